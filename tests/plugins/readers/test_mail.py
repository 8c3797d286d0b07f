"""Mailboxes and single mails. The people and their messages are invented."""

import base64

import pytest

import sumfw
from sumfw.model import limits

SEPARATOR = b"From ann@example.org Mon Mar  4 10:00:00 2024\n"


def mail(name, body="The crates arrive on Monday.", subject="Office move", day=4, **fields):
    fields = {
        "From": "Ann Lee <ann@example.org>",
        "Date": f"{day} Mar 2024 10:00:00 +0100",
        "Subject": subject,
        "Message-ID": f"<{name}>",
    } | {key.replace("_", "-"): value for key, value in fields.items()}
    head = "".join(f"{key}: {value}\n" for key, value in fields.items() if value)
    return head.encode() + b"\n" + (body if isinstance(body, bytes) else body.encode()) + b"\n"


@pytest.fixture
def box(tmp_path):
    def read(*mails, name="in.mbox", separator=SEPARATOR):
        (tmp_path / name).write_bytes(b"".join(separator + one + b"\n" for one in mails))
        return list(sumfw.read(tmp_path / name))

    return read


def sentences(topic):
    return list(sumfw.Corpus(topic).sentences)


def shape(topics):
    return {topic.id: [(d.id, d.parent) for d in topic.documents] for topic in topics}


THREADS = [
    mail("c", subject="Crates (was: Office move)", day=6, In_Reply_To="<b>"),
    mail("a"),
    mail("x", subject="Lunch", day=5),
    mail("b", subject="Re: Office move", day=5, References="<a>\n <lost>"),
    mail("d", subject="AW: [staff] RE: office move", day=7),
    mail("y", subject="Lunch", day=8),
    mail("a"),
]
SHAPE = {
    "office-move": [("a", None), ("b", "a"), ("c", "b"), ("d", None)],
    "lunch": [("x", None)],
    "lunch-2": [("y", None)],
}


def test_a_mailbox_is_threaded_by_ids_and_then_by_the_subjects_of_replies(box):
    topics = box(*THREADS)
    assert shape(topics) == SHAPE
    first = topics[0]
    assert (first.kind, first.query, first.warnings) == ("conversation", "Office move", ())
    assert first.documents[0].author == "Ann Lee"
    assert first.documents[0].date == "2024-03-04T10:00:00+01:00"


@pytest.mark.parametrize("suffix", [".eml", ""])
def test_a_folder_of_mails_gives_the_threads_of_its_mailbox(tmp_path, box, suffix):
    (tmp_path / "mails").mkdir()
    for number, one in enumerate(THREADS):
        (tmp_path / "mails" / f"{number}{suffix}").write_bytes(one.replace(b"\n", b"\r\n"))
    assert list(sumfw.read(tmp_path / "mails")) == box(*THREADS)


def test_mails_that_answer_each_other_make_no_circle(box):
    topics = box(mail("a", In_Reply_To="<b>"), mail("b", day=5, References="<b> <a>"))
    assert shape(topics) == {"office-move": [("a", None), ("b", "a")]}


@pytest.mark.parametrize(
    "separator",
    [
        b"From - Mon Mar 04 10:00:00 2024\r\n",
        b"From 17@xxx Mon Mar 04 10:00:00 +0000 2024\n",
        b"From \n",
    ],
)
def test_the_separators_of_mail_programs_are_known_without_an_extension(box, separator):
    assert shape(box(*THREADS, name="Inbox", separator=separator)) == SHAPE


def test_a_list_archive_is_read_without_quotes_signatures_and_footers(box):
    body = (
        "On Mon, Mar 4, 2024 at 9:00 AM Bo wrote:\n> Can we move in May?\n\n"
        "From May on the lift is free.\n\n>From June it is not.\n\n-- \nAnn Lee sends regards.\n\n"
        "_______________________________________________\nStaff mailing list\nWrite to us here.\n"
        "-------------- next part --------------\nAn HTML attachment was scrubbed...\nURL: <x>"
    )
    one = mail("a", body, "[Staff] Move", From="ann at example.org (=?utf-8?q?Ann_L=C3=A9e?=)")
    separator = b"From ann at example.org  Mon Mar  4 10:00:00 2024\n"
    (topic,) = box(one, name="2024-March.txt", separator=separator)
    assert sentences(topic) == ["From May on the lift is free.", "From June it is not."]
    assert (topic.query, topic.documents[0].author) == ("Move", "Ann Lée")


@pytest.mark.parametrize(
    ("kind", "coding", "body", "text"),
    [
        (
            "plain; charset=koi8-r",
            "base64",
            base64.b64encode("Мост закрыт.".encode("koi8-r")),
            "Мост закрыт.",
        ),
        (
            "plain; charset=ISO-8859-1",
            "quoted-printable",
            b"The caf=E9=92s sh=\nut.",
            "The café’s shut.",
        ),
        ("plain", "8bit", "The café is shut.".encode(), "The café is shut."),
        ("plain", "8bit", "The café is shut.\0".encode(), "The café is shut."),
        (
            "plain; format=flowed; delsp=yes",
            "7bit",
            b"The lift is bro \nken.",
            "The lift is broken.",
        ),
    ],
)
def test_a_body_is_decoded_as_its_headers_say(box, kind, coding, body, text):
    (topic,) = box(mail("a", body, Content_Type=f"text/{kind}", Content_Transfer_Encoding=coding))
    assert topic.documents[0].text == text


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("iso-8859-1", "utf-8", "The café’s shut."),
        ("martian", "utf-8", "The café’s shut."),
        ("utf-8", "Windows-1252", "The café’s shut."),
        ("us-ascii", "Windows-1251", "Мост закрыт на ремонт до июня."),
        ("iso-8859-1", "Windows-1250", "Příliš mnoho schůzek a málo času na práci."),
        ("iso-8859-2", "ISO-8859-2", "Příliš mnoho schůzek."),
        ("windows-1250", "Windows-1250", "The rooms were clean and the staff kind. Dziękuję."),
        ("gb2312", "gb18030", "Please thank 朱镕基 for the visit to the bridge."),
        ("iso-2022-jp", "iso2022_jp_2", "配達は五月です。"),
    ],
)
def test_a_right_or_wrong_charset_gives_the_text_and_one_notice(box, label, encoding, text):
    body, kind = text.encode(encoding), f"text/plain; charset={label}"
    (topic,) = box(*(mail(name, body, Content_Type=kind, References="<z>") for name in "ab"))
    assert [document.text for document in topic.documents] == [text, text]
    notices = [note.partition(";")[0] for note in topic.warnings]
    assert notices == ([] if encoding == "utf-8" else [f"in.mbox: read as {encoding}"])


def test_a_header_in_an_old_encoding_is_read(box):
    (topic,) = box(mail("a", subject="Café für Jürgen").decode().encode("cp1252"))
    assert topic.query == "Café für Jürgen"


def test_of_the_mime_parts_only_one_form_of_the_body_is_read(box):
    body = (
        "--m\nContent-Type: multipart/alternative; boundary=a\n\n"
        "--a\nContent-Type: text/plain\n\nThe plain form.\n"
        "--a\nContent-Type: text/html\n\n<p>The rich form.</p>\n--a--\n"
        "--m\nContent-Disposition: attachment\n\nAn attached note.\n"
        "--m\nContent-Type: image/png\n\nPNG\n--m\n\nThe text under the picture.\n--m--"
    )
    (topic,) = box(mail("a", body, Content_Type="multipart/mixed; boundary=m"))
    assert sentences(topic) == ["The plain form.", "The text under the picture."]


def test_a_mail_in_html_alone_is_read_through_its_layout(box):
    body = (
        "<html><head><title>A title here.</title></head><body><table><tr><td>We move in May."
        '</td></tr></table><div class="gmail_signature">Ann runs the office.</div>'
        "<div>On Monday Bo wrote:</div><blockquote>When do we move?</blockquote></body></html>"
    )
    assert sentences(*box(mail("a", body, Content_Type="text/html"))) == ["We move in May."]


def test_outlooks_old_mail_and_automatic_replies_yield_nothing(box):
    body = (
        "We move in May.\n\nFrom: Bo <bo@example.org>\nSent: Monday\nSubject: Move\n\nIs it April?"
    )
    away = mail("b", "I am away until June.", In_Reply_To="<a>", Auto_Submitted="auto-replied")
    assert sentences(*box(mail("a", body), away)) == ["We move in May."]


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (b"only garbage\n", "no mail headers"),
        (mail("z", "abcde", Content_Transfer_Encoding="base64"), "text is damaged"),
        (mail("z", Content_Type="multipart/mixed; boundary=gone"), "structure is damaged"),
        (
            mail("z", "Content-Type: message/rfc822\n\n" * 2000, Content_Type="message/rfc822"),
            "structure",
        ),
    ],
    ids=["headers", "base64", "boundary", "depth"],
)
def test_a_damaged_message_costs_only_itself(box, damaged, cause):
    damaged = damaged.replace(b"Subject: ", b"Subject: Re: ")
    topics = box(mail("a"), damaged, mail("b", day=5, In_Reply_To="<a>"))
    assert shape(topics) == {"office-move": [("a", None), ("b", "a")]}
    (warning,) = topics[0].warnings
    assert warning.startswith("in.mbox: the message at line 9 was left out")
    assert cause in warning


def test_a_mail_whose_date_is_unreadable_is_kept_with_a_warning(box):
    (topic,) = box(mail("a", Date="some day"))
    assert topic.documents[0].date is None
    assert "no date" in topic.warnings[0]


def test_a_mailbox_may_be_larger_than_a_topic(box, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2000)
    assert len(box(*(mail(f"m{n}", subject=f"Crate {n}") for n in range(50)))) == 50


def test_what_is_no_mailbox_is_refused_and_prose_stays_prose(box):
    with pytest.raises(sumfw.InputError, match="not a mailbox"):
        box(b"Some words.", separator=b"")
    (topic,) = box(b"Note: we were open.", name="a.txt", separator=b"From Monday to Friday\n")
    assert topic.kind is None


@pytest.mark.parametrize(
    "opening",
    [
        "Von: Bo <bo@example.org>\nGesendet: Montag, 4. März 2024 09:12\nAn: Ann\nBetreff: Move",
        "De\xa0: Bo\nEnvoyé\xa0: lundi 4 mars 2024 09:12\nÀ\xa0: Ann\nObjet\xa0: Move",
        "De: Bo\nEnviado el: lunes, 4 de marzo de 2024 9:12\nPara: Ann\nAsunto: Move",
        "От: Bo\nОтправлено: 4 марта 2024 г. 9:12\nКому: Ann\nТема: Move",
        "发件人：Bo\n发送时间：2024年3月4日 9:12\n收件人：Ann\n主题：Move",
        "-----Oorspronkelijk bericht-----\nVan: Bo",
        "Am 04.03.2024 um 09:12 schrieb Bo <bo@example.org>:",
        "Il giorno 4 mar 2024, alle ore 09:12, Bo <bo@example.org> ha scritto:",
    ],
)
def test_old_mail_under_headers_in_any_language_yields_nothing(box, opening):
    new = "The move of the office has been put off to May."
    body = f"{new}\n\n{opening}\n\nThe move is fixed for the end of April, as you know."
    assert sentences(*box(mail("a", body))) == [new]


@pytest.mark.parametrize(
    "rule",
    [
        "---------- Forwarded message ---------\nFrom: Cy Low <cy@example.org>\nSubject: Lift",
        "-------- Weitergeleitete Nachricht --------\nBetreff: Lift\nVon: Cy Low <cy@example.org>",
    ],
)
def test_a_forwarded_mail_is_its_writers(box, rule):
    (topic,) = box(mail("a", f"This is bad news.\n\n{rule}\n\nI will shut the lift in May."))
    assert sentences(topic) == ["This is bad news.", "I will shut the lift in May."]
    assert [d.author for d in topic.documents] == ["Ann Lee", "Cy Low (forwarded by Ann Lee)"]
    assert topic.documents[0].text == "This is bad news."


@pytest.mark.parametrize(
    "stub",
    ["Your program does not support HTML, so please open this in a browser.", "Voir en ligne"],
)
def test_a_stub_does_not_stand_in_for_the_mail(box, stub):
    body = f"--a\n\n{stub}\n--a\nContent-Type: text/html\n\n<p>The pool shuts in June.</p>\n--a--"
    (topic,) = box(mail("a", body, Content_Type="multipart/alternative; boundary=a"))
    assert sentences(topic) == ["The pool shuts in June."]


BY_RULE = {"Auto_Submitted": "auto-generated", "X_MS_Exchange_Inbox_Rules_Loop": "bo@example.org"}


@pytest.mark.parametrize(
    ("subject", "fields", "kept"),
    [
        ("Automatic reply: Office move", {}, False),
        ("Automaattinen vastaus: Office move", BY_RULE, False),
        ("Re: Office move", {"X_Autoreply": "yes"}, False),
        ("Re: Automatic reply: Office move", {}, True),
        ("FW: Office move", BY_RULE, True),
        ("Re: Office move", {"Auto_Submitted": "auto-generated"}, True),
    ],
)
def test_only_a_programs_own_reply_is_left_out(box, subject, fields, kept):
    (topic,) = box(mail("a"), mail("b", "I am away.", subject, 5, In_Reply_To="<a>", **fields))
    assert ("I am away." in sentences(topic)) == kept


def test_the_targets_of_links_and_pictures_are_no_part_of_a_sentence(box):
    body = (
        "The rota<https://example.org/a?b=1> is new.\n\n[cid:image001.png@01DA]\n\n"
        "Tell Bo<mailto:bo@example.org> or see <https://example.org/c> today."
    )
    expected = ["The rota is new.", "Tell Bo or see <https://example.org/c> today."]
    assert sentences(*box(mail("a", body))) == expected
