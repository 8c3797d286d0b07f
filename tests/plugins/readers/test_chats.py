"""Slack, Telegram, WhatsApp, Zoom, IRC and transcripts. People and words are invented."""

import json
import zipfile

import pytest

import sumfw


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path

    return write


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str) else json.dumps(content))
    return path


def one(*paths, **options):
    (topic,) = sumfw.read(*paths, **options)
    return topic


def said(topic):
    assert topic.kind == "conversation"
    return [(d.author, d.text) for d in topic.documents]


def slack(ts, user, text, **fields):
    return {"type": "message", "ts": f"17095464{ts}.000100", "user": user, "text": text, **fields}


ROOT = "1709546410.000100"
EXPORT = {
    "channels.json": [{"id": "C1", "name": "general", "members": ["U1"]}],
    "dms.json": [],
    "general/2024-03-04.json": [
        slack("00", "U2", "<@U2> has joined the channel", subtype="channel_join"),
        slack(10, "U1", "<@U2> can we ship on *Friday*?", thread_ts=ROOT),
        slack(11, "U3", "Build 7 passed.", bot_id="B1"),
    ],
    "general/2024-03-05.json": [slack(20, "U2", "No, Monday.", thread_ts=ROOT)],
    "quiet/2024-03-04.json": [slack(30, "U1", "joined", subtype="channel_join")],
    "random/2024-03-04.json": [slack(40, "U1", "Lunch is here.")],
    "users.json": [
        {"id": "U1", "name": "ann", "profile": {"real_name": "Ann Lee"}},
        {"id": "U2", "name": "bo", "profile": {"real_name": ""}},
    ],
}


def test_a_slack_export_gives_a_topic_for_each_channel_as_a_folder_or_a_zip(save, tmp_path):
    for name, content in EXPORT.items():
        save(f"export/{name}", content)
    general, random = topics = list(sumfw.read(tmp_path / "export"))
    assert (general.id, random.id, general.warnings) == ("general", "random", ())
    assert said(general) == [("Ann Lee", "@bo can we ship on Friday?"), ("bo", "No, Monday.")]
    assert [d.parent for d in general.documents] == [None, ROOT]
    assert general.documents[0].date == "2024-03-04T10:00:10Z"
    assert list(sumfw.read(zipped(tmp_path / "export.zip", EXPORT))) == topics
    assert one(tmp_path / "export/general", tmp_path / "export/users.json") == general
    assert "give users.json too" in one(tmp_path / "export/general").warnings[0]
    assert "no messages" in one(tmp_path / "export/users.json").warnings[0]


def test_a_reply_of_slacks_api_is_put_in_order_and_says_that_it_is_a_page(save):
    profile = {"real_name": "Ann Lee"}
    messages = [slack(20, "U1", "Second."), slack(10, "U1", "First.", user_profile=profile)]
    topic = one(save("history", {"ok": True, "messages": messages, "has_more": True}))
    assert said(topic) == [("Ann Lee", "First."), ("Ann Lee", "Second.")]
    assert topic.warnings == ("history: it holds only one page of the messages",)
    with pytest.raises(sumfw.InputError, match="error from the API: not_in_channel"):
        one(save("a.json", {"ok": False, "error": "not_in_channel"}))


def test_slacks_markup_is_read_as_it_is_shown(save):
    text = (
        "&gt; Is it down?\n"
        "<!here> _see_ <https://a.example/x_y_z|the log> in <#C1|ops> ~now~ :tada:\n"
        "Run `a *b* c` at 10:30:15 if x &lt; y &amp;lt; z.```make all```"
    )
    topic = one(save("day.json", [slack(10, "U1", text)]))
    assert list(sumfw.Corpus(topic).sentences) == [
        "@here see the log in #ops 🎉",
        "Run `a *b* c` at 10:30:15 if x < y &lt; z.",
    ]


def test_a_list_of_documents_stays_one_whatever_its_name(save):
    assert one(save("users.json", [{"id": "a", "Text": "It works."}])).documents[0].text


def test_telegram_gives_a_topic_for_each_chat(save):
    def message(number, text, **fields):
        return {"id": number, "type": "message", "from": "Ann", "text": text, **fields}

    styled = [
        "Use ",
        {"type": "code", "text": "-v"},
        {"type": "strikethrough", "text": " not"},
        ".",
    ]
    messages = [
        {"id": 1, "type": "service", "action": "invite_members", "text": ""},
        message(2, "How?", date="2024-03-04T11:00:00", date_unixtime="1709546400"),
        message(3, "", photo="a.jpg", reply_to_message_id=2),
        message(4, styled, date="2024-03-04T11:05:00", reply_to_message_id=3),
    ]
    chat = {"name": "Release crew", "type": "private_group", "id": 7, "messages": messages}
    topic = one(save("result.json", chat))
    assert (topic.id, said(topic)) == ("release-crew", [("Ann", "How?"), ("Ann", "Use `-v`.")])
    assert [(d.date, d.parent) for d in topic.documents] == [
        ("2024-03-04T10:00:00Z", None),
        ("2024-03-04T11:05:00", "2"),
    ]
    account = {"chats": {"list": [chat, {**chat, "messages": []}, chat]}}
    assert [t.id for t in sumfw.read(save("all", account))] == ["release-crew", "release-crew-3"]


@pytest.mark.parametrize(
    "stamp",
    [
        "14/03/2024, 21:15 - ",
        "3/14/24, 9:15\u202fPM - ",
        "14/3/24 9:15 p.\xa0m. - ",
        "14.03.24, 21:15 - ",
        "14-03-2024 21:15 - ",
        "2024/3/14 下午9:15 - ",
        "[14/03/2024, 21:15:00] ",
        "[3/14/24, 9:15:00\u202fPM] ",
        "[14.3.2024 klo 21.15.00] ",
        "[2024-03-14, 21:15:00] ",
        "[21:15, 14/03/2024] ",
        "[2024/3/14\u200921:15:00] ",
    ],
)
def test_whatsapp_is_read_in_the_spelling_of_any_locale(save, stamp):
    topic = one(save("a.txt", f"{stamp}Ann: Friday?\nOr: later\n{stamp}+44 7700 900123: No.\n"))
    assert said(topic) == [("Ann", "Friday?\n\nOr: later"), ("+44 7700 900123", "No.")]
    assert {d.date for d in topic.documents} == {"2024-03-14T21:15:00"}


def test_whatsapps_notices_are_left_out_and_captions_stay(save, tmp_path):
    android = [
        "Messages and calls are end-to-end encrypted.",
        'Ann changed the subject to "Plan: B"',
        "Ann: <Medien ausgeschlossen>",
        "Bo: This message was deleted",
        "Bo: IMG-20240314-WA0001.jpg (file attached)\nThe new door.",
        "Ann: It is red. <This message was edited>",
    ]
    expected = [("Bo", "The new door."), ("Ann", "It is red.")]
    assert (
        said(one(save("a.txt", "".join(f"14/03/2024, 09:15 - {m}\n" for m in android)))) == expected
    )
    ios = [
        "Crew: \u200eAnn added you",
        "Ann: \u200e<attached: 001.jpg>",
        "Ann: plan.pdf • \u200e3 pages \u200edocument omitted",
        "~\u202fBo: The new door. \u200eimage omitted",
        "Ann: It is red. \u200e<This message was edited>",
    ]
    text = "".join(f"\u200e[14/03/2024, 09:15:02] {m}\r\n" for m in ios)
    assert said(one(zipped(tmp_path / "a.zip", {"001.jpg": "", "_chat.txt": text}))) == expected


def test_whatsapps_dates_are_not_guessed(save):
    path = save("a.txt", "01/02/24, 09:15 - Ann: Friday?\n02/02/24, 09:15 - Bo: No.\n")
    topic = one(path)
    assert [d.date for d in topic.documents] == [None, None]
    assert "the option whatsapp.dates" in topic.warnings[0]
    assert one(path, options={"whatsapp.dates": "mdy"}).documents[0].date == "2024-01-02T09:15:00"
    path = save("b.txt", "05/02/24, 09:15 - Ann: Friday?\n01/03/24, 09:15 - Bo: No.\n")
    assert one(path).documents[0].date == "2024-02-05T09:15:00"


@pytest.mark.parametrize(
    ("name", "opening", "line", "notice"),
    [
        (
            "a.log",
            "--- Log opened Mon Mar 04 09:00:00 2024",
            "09:15 <@{}> {}",
            "09:15 -!- cy has quit",
        ),
        ("a.log", "", "2024-03-04 09:15:00\t{}\t{}", "2024-03-04 09:15:00\t-->\tcy has joined"),
        ("a", "**** BEGIN LOGGING AT Sun Mar  3 09:00:00 2024", "Mar 04 09:15:00 <{}>\t{}", ""),
        ("2024-03-04.txt", "", "[09:15:00] <{}> {}", "[09:15:00] *** Joins: cy (cy@example.org)"),
    ],
)
def test_the_logs_of_irc_clients_give_the_same(save, name, opening, line, notice):
    talk = [("ann", "is it \x02down\x02?"), ("bo", "Ann: it is"), ("ann", "note: thanks")]
    topic = one(save(name, "\n".join([opening, notice, *(line.format(*t) for t in talk)])))
    assert said(topic) == [("ann", "is it down?"), *talk[1:]]
    assert [d.parent for d in topic.documents] == [None, f"{name}:3", None]
    assert {d.date for d in topic.documents} == {"2024-03-04T09:15:00"}


TALK = [
    ("Ann Lee", "I think we ship on Friday"),
    ("Speaker 2", "no that is too early.\nNote: the tests fail."),
    ("Ann Lee", "ok Monday then"),
    ("Speaker 2", "yes, that will do for us"),
]


@pytest.mark.parametrize(
    ("turn", "time"),
    [
        ("{}: {}\n", None),
        ("{}:\n{}\n\n", None),
        ("[00:01:02] {}: {}\n", "00:01:02"),
        ("{} (1:02): {}\n", "1:02"),
        ("{}  1:02\n{}\n\n", "1:02"),
    ],
)
def test_a_transcript_gives_its_turns(save, turn, time):
    text = "Release meeting\nDate: 4 March\n\n" + "".join(turn.format(*t) for t in TALK)
    topic = one(save("a.txt", text))
    assert (topic.id, said(topic)) == ("a", TALK)
    assert {d.extra.get("recording_time") for d in topic.documents} == {time}


@pytest.mark.parametrize(
    "text",
    [
        "The pump is old.\nNote: it leaks at night.\nWarning: it is very hot.\nNote: it is loud.",
        "Q: Is it free to use?\nA: It is free for all.\nQ: Is it fast enough?\nA: It is very fast.",
        "Host: alpha\nPort: 80\nHost: beta\nPort: 81\nHost: gamma\n",
        "host: the first of them\nport: the usual one\nhost: the second of them\n",
        "Dish: Soup of the day\nPrice: Four pounds a bowl\nTaste: Far too much salt\n" * 3,
        "Mast: a pole for a sail.\nKeel: the spine of a boat.\nBow: the front of a boat.",
        "Link: Home, https://a.example\nNeeds: numpy >= 2 or so\n" * 2,
        "Pros: it boils very fast\nCons: the lid is loose\n" * 3,
        "[2024-03-14 09:15:02] INFO: it started\n[2024-03-14 09:15:03] ERROR: it died\n" * 2,
        "14/03/2024, 09:15 - Diary: we left the harbour.\n15/03/2024, 09:15 - Diary: it rained.",
        "2024-03-04 09:15:00\tnorth\tdry\n2024-03-04 09:16:00\tsouth\twet\n" * 2,
        "<p> One.</p>\n<li> Two.</li>\n<p> Three.</p>",
    ],
)
def test_notes_faqs_records_and_logs_are_no_conversations(save, text):
    assert [d.text for d in one(save("a.txt", text)).documents] == [text]


def test_a_folder_of_texts_stays_one_topic(save, tmp_path):
    for name in ("a.txt", "b.txt"):
        save(f"notes/{name}", "".join(f"{who}: {text}\n" for who, text in TALK))
    assert said(one(tmp_path / "notes")) == TALK * 2
    save("notes/c.txt", "The bridge is shut.")
    mixed = one(tmp_path / "notes")
    assert (mixed.id, mixed.kind, len(mixed.documents)) == ("notes", None, 9)


@pytest.mark.parametrize("stamp", ["", "[14/03/2024, 09:15:02] "])
@pytest.mark.parametrize("name", ["Zoe\u0308", "प्रिया"])
def test_hard_spaces_colours_and_marks_in_names_lose_no_message(save, stamp, name):
    talk = [(name, "can we ship it today"), ("Bo", "no, not before May"), (name, "then in May")]
    lines = (f"\x1b[32m{stamp}{who}:\xa0{text}\x1b[0m\r" for who, text in talk)
    assert said(one(save("a.txt", "".join(lines)))) == talk


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("I am :-1: on it.", "I am 👎 on it."),
        ("Friday :x: Monday :white_check_mark:", "Friday ❌ Monday ✅"),
        (":+1::skin-tone-3:", "👍"),
        ("The plan is :no-go: and `a[:x:]` fails.", "The plan is :no-go: and `a[:x:]` fails."),
        ("Set ~`a_b` or c_d~ *_e_* to ~5 or ~9.", "Set e to ~5 or ~9."),
    ],
)
def test_slacks_emoji_stay_and_its_struck_words_go(save, written, shown):
    assert one(save("day.json", [slack(10, "U1", written)])).documents[0].text == shown


def test_a_message_shared_in_slack_is_its_writers(save):
    def share(text, ts="1709540000.000100", **fields):
        return {"is_share": True, "text": text, "ts": ts, **fields}

    preview = {"title": "A page", "text": "Buy our kettles."}
    messages = [
        slack(10, "U1", "", attachments=[share("It is off.", author_name="Cy")]),
        slack(11, "U1", "See this.", attachments=[preview, share("It is on.", author_id="U2")]),
        slack(12, "U2", "Again.", attachments=[share("See this.", "1709546411.000100")]),
    ]
    assert said(one(save("day.json", messages), save("users.json", EXPORT["users.json"]))) == [
        ("Cy (forwarded by Ann Lee)", "It is off."),
        ("Ann Lee", "See this."),
        ("bo (forwarded by Ann Lee)", "It is on."),
        ("bo", "Again."),
    ]


def telegram(save, *messages):
    listed = [{"id": n, "type": "message", "from": "Ann", **m} for n, m in enumerate(messages)]
    return one(save("result.json", {"name": "a", "type": "group", "id": 7, "messages": listed}))


def test_a_message_forwarded_in_telegram_is_its_writers(save):
    topic = telegram(save, *({"text": "No.", "forwarded_from": w} for w in ("Cy", None, "Ann")))
    authors = ["Cy (forwarded by Ann)", "someone (forwarded by Ann)", "Ann"]
    assert [d.author for d in topic.documents] == authors


def test_telegrams_rich_messages_are_read(save):
    def plain(text):
        return {"type": "plain", "text": text}

    styled = [plain("It opens at "), {"type": "strikethrough", "text": plain("nine ")}]
    styled += [{"type": "bold", "text": plain("ten")}, {"type": "empty"}, plain(".")]
    blocks = [
        {"type": "heading", "level": 1, "text": plain("The sale is here.")},
        {"type": "paragraph", "text": {"type": "concat", "text": styled}},
        {"type": "list", "items": [{"task_state": "none", "text": plain("Bring a bag.")}]},
        {"type": "quote", "blocks": [{"type": "paragraph", "text": plain("Is it free?")}]},
        {"type": "photo", "caption": {"text": plain("The stall is new."), "credit": plain("Bo")}},
    ]
    topic = telegram(save, {"rich_message": {"blocks": blocks}})
    expected = ["It opens at ten.", "Bring a bag.", "The stall is new."]
    assert list(sumfw.Corpus(topic).sentences) == expected


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("On ~Friday~ *Saturday* with ```-v```.", "On Saturday with `-v`."),
        ("Um sechs. <Diese Nachricht wurde bearbeitet.>", "Um sechs."),
        ("Às seis. <Mensagem editada>", "Às seis."),
        ("В шесть. <Сообщение изменено>", "В шесть."),
        ("Sign it <your name here>", "Sign it <your name here>"),
        ("Ask <Ann Lee>", "Ask <Ann Lee>"),
        ("live location shared", None),
        ("Se eliminó este mensaje.", None),
    ],
)
def test_what_whatsapp_adds_to_a_message_is_left_out(save, written, shown):
    chat = f"14/03/2024, 09:15 - Bo: When?\n14/03/2024, 09:16 - Ann: {written}\n"
    assert said(one(save("a.txt", chat)))[1:] == ([("Ann", shown)] if shown else [])


def test_a_whatsapp_export_with_an_unknown_stamp_is_not_taken_for_prose(save):
    with pytest.raises(sumfw.InputError, match="only be read as plain text"):
        one(save("WhatsApp Chat with Bo.txt", "[14 Mar ’24 @ 21:10] Ann: It is red.\n"))


@pytest.mark.parametrize(
    "form",
    [
        "09:00:12 From {} To Everyone:\n\t{}\n",
        "2024-03-14 09:00:12 From {} to Hosts and panelists:\n\t{}\n\n",
        "09:00:12\t From  {} : {}\n",
        "09:00:12 Von {} an Alle:\n\t{}\n",
        "00:00:12\t{}:\t{}\n",
    ],
)
def test_zooms_chat_gives_messages_and_replies_but_no_reactions(save, form):
    talk = [
        ("Ann To", "The posters still show the old date."),
        ("bo | Acme (he/him)", 'Reacted to "The posters still sh..." with 👍'),
        ("bo | Acme (he/him)", 'Replying to "The posters still sh..."\n\t\n\tNote: I have more.'),
    ]
    topic = one(save("a.txt", "".join(form.format(*message) for message in talk)))
    assert said(topic) == [talk[0], (talk[2][0], "Note: I have more.")]
    assert [d.parent for d in topic.documents] == [None, "a.txt:1"]


def test_zooms_direct_messages_are_left_out_with_a_notice(save):
    chat = "09:00:12 From Ann to Everyone:\n\tHello.\n"
    topic = one(save("a.txt", chat + "09:00:15 From Bo to Ann(Direct Message):\n\tI quit.\n"))
    assert said(topic) == [("Ann", "Hello.")]
    assert "left out 1 direct message" in topic.warnings[0]


@pytest.mark.parametrize(
    "header",
    [
        "[{}] 09:00:04",
        "{} — Yesterday at 10:02 AM",
        "{} — 14/03/2024 10:02",
        "{} — heute um 10:02 Uhr",
        "[Yesterday 10:02 AM] {}",
        "{}, [14.03.2024 10:02]",
        "{}   0:04",
    ],
)
def test_a_line_that_a_program_puts_above_a_turn_gives_any_name(save, header):
    talk = [
        ("Ann Lee", "I think we ship on Friday."),
        ("bo_77", "Cy: is that too early for you?"),
        ("Ann Lee", "Let us talk again at 10:30"),
        ("cy from the print shop", "Yes, that will do for us."),
        ("bo_77", "Then we are all agreed on it."),
    ]
    text = "".join(f"{header.format(who)}\n{words}\n" for who, words in talk)
    assert said(one(save("a.txt", text))) == talk


@pytest.mark.parametrize("divider", ["Yesterday", "Thursday, March 14th", "--- 14/03/2024 ---"])
def test_a_divider_of_days_is_no_part_of_a_message(save, divider):
    talk = [("Ann", "When did it fail for you?"), ("Bo | Acme", "Yesterday")]
    talk += [("Ann", "I can come on these days:\nMonday\nFriday"), ("Bo | Acme", "Come on Monday")]
    first, *others = (f"{who}: {words}" for who, words in talk)
    assert said(one(save("a.txt", "\n".join([first, divider, *others])))) == talk
