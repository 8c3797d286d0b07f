"""What is not prose yields no sentences, and prose that looks like it stays. All is invented."""

import random

import pytest

import sumfw
from support import corpus_of

LEAD, AFTER = "The export fails with this:", "Nothing else has changed."
PRINTED = {
    "python": """Traceback (most recent call last):
  File "/srv/shop/export.py", line 41, in write_report
    rows = load_orders(path)
           ^^^^^^^^^^^^^^^^^
  File "/srv/shop/orders.py", line 12, in load_orders
    if path is not None and not done:
!KeyError: 'the total is missing'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "<stdin>", line 1, in <module>
!shop.errors.Refused: no such order""",
    "java": """!Exception in thread "main" java.lang.IllegalStateException: the cart is empty
\tat org.shop.Cart.total(Cart.java:41)
\tat java.base/jdk.internal.reflect.Accessor.invoke0(Native Method)
\tat org.shop.Main$1.<init>(Main.java:9) ~[shop.jar:1.2]
!Caused by: java.io.IOException: the disk is full
\tat org.shop.Store.save(Store.java:7)
\t... 12 more""",
    "javascript": """!TypeError: Cannot read properties of undefined
    at total (/srv/shop/cart.js:41:7)
    at Array.map (<anonymous>)
    at async Promise.all (index 0)
    at /srv/shop/main.js:3:1
    at Module._compile (node:internal/modules/cjs/loader:1105:14)""",
    "go": """!panic: runtime error: index out of range

goroutine 1 [running]:
main.total({0xc000012345, 0x3})
\t/srv/shop/cart.go:41 +0x1d
main.main()
\t/srv/shop/main.go:9 +0x25
exit status 2""",
    "rust": """!thread 'main' panicked at 'the cart is empty', src/main.rs:2:5
stack backtrace:
   0: rust_begin_unwind
             at /rustc/library/std/src/panicking.rs:584:5
   1: shop::main
             at ./src/main.rs:2:5
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.""",
    "c#": r"""!System.NullReferenceException: Object reference not set to an instance of an object.
   at Shop.Cart.Total(Int32 id, String name) in C:\src\Cart.cs:line 41
   --- End of inner exception stack trace ---
   at Shop.Program.Main()""",
    "gdb": """(gdb) bt
#0  0x00007ffff7a42428 in raise (sig=6) at raise.c:54
#1  total (cart=0x0) at cart.c:41""",
    "log with levels": """2025-03-01 10:00:00,123 INFO The worker has started.
2025-03-01 10:00:01,456 [main] ERROR Could not open the file.
[2025-03-01 10:00:02] shop.ERROR: Could not reach the database.
2025-03-01 10:00:03,123 - shop - WARNING - The pool is empty.""",
    "log without levels": """2025-03-01T10:00:00Z Opening the wallet
2025-03-01T10:00:01Z Loaded 12 keys""",
    "syslog": "Mar  1 10:00:00 till shop[412]: The service has stopped.",
    "build log": "[INFO] Scanning for projects...\n[ERROR] The build has failed.",
    "prompt": "$ shop export --all\nwrote 0 rows",
    "commands": "pip install -U shop\nshop export --all",
}


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n"])
@pytest.mark.parametrize("indented", [True, False])
@pytest.mark.parametrize("kind", PRINTED)
def test_printed_text_is_its_lead_ins_code_and_only_messages_are_sentences(kind, indented, gap):
    lines = [line if indented else line.strip() for line in PRINTED[kind].split("\n")]
    printed = ("\r\n" if "\r" in gap else "\n").join(line.removeprefix("!") for line in lines)
    text = gap.join([LEAD, printed, AFTER])
    corpus = corpus_of(text)
    assert corpus.sentences == [LEAD, *(line[1:] for line in lines if line[:1] == "!"), AFTER]
    assert [text[a:b] for a, b in zip(corpus.start, corpus.end, strict=True)] == corpus.sentences
    assert corpus.code_after(0) == printed


NEW, OLD = "The move is now set for 14 May.", "The move is set for 30 April."
OUTLOOK = "From: Desk <desk@example.org>\nSent: Monday, April 7, 2025\nTo: Staff\nSubject: Move"
SAVED = "From: desk@example.org\nDate: 7 April 2025\nSubject: Move\nTo: Ann,\n kai@example.org"
FORWARD = f"---------- Forwarded message ---------\n{SAVED}"
SIGNATURE = "Pat Example\nHead of Sites | Example Build Ltd.\nTel: 01632 960000"
NOTICE = (
    "This message and its attachments are confidential and meant only for the\nnamed recipient.\n"
    "If you received it by mistake, please tell the sender."
)
APA = """Berg, A., & Lund, K. (2019). Salt in the diet. Journal of Food, 12(3), 45-67.
Okafor, N. (2021). Why we eat what we eat, and how to
stop. Example Press.
van Dam, P. (2004). Bread. Food Review, 4, 1-9."""


@pytest.mark.parametrize(
    "rest",
    [
        f"{OUTLOOK}\n\n{OLD}",
        f"{OUTLOOK}\n\n{OLD}".replace("\n", "\n\n"),
        f"________________\n{OUTLOOK}\n{OLD}\n\n{OUTLOOK}\n\n{OLD}",
        f"-----Original Message-----\n{OLD}",
        f"{SAVED}\n\n{OLD}",
        f"On Monday, Desk wrote:\n> {OLD} Crates come first.\n> Pack them.",
        f"On Mon, 7 Apr 2025 at 09:12, Desk <desk@example.org>\nwrote:\n> {OLD}",
        f"On Mon, 7 Apr 2025 at 09:12, Desk <desk@example.org> wrote:\n\n{OLD}",
        "Best,\nPat\nSenior engineer, platform team\nExample Inc.\n+1 555 010 2233",
        f"Disclaimer\n\n{NOTICE}",
        "References\nFood Agency. Salt for adults. Oslo: FA; 2012.\nFood Board (1999) Salt. Oslo",
        f"Kind regards\n{SIGNATURE}",
        f"-- \n{SIGNATURE}\nWe build to last",
        SIGNATURE,
        NOTICE,
        f"{SIGNATURE}\n\n{NOTICE}\n\n{OUTLOOK}\n\n{OLD}",
        APA,
        f"References\n\n{APA}",
        "Bibliography\n[1] Berg AB, Lund K. Salt. J Food. 2019;12(3):45-67.\n[2] Food Agency, 2020",
        '7. References\n[1] A. Berg and K. Lund, "Salt in the diet,"\nin Proc. Food, 2019.',
        "Works Cited\nBerg, Ann. Salt in the Diet. Example Press, 2019.",
        "References\nAnn Berg and Kai Lund. 2019. Salt in the diet.\nIn Food, pages 45-67.",
    ],
)
def test_old_mail_footers_and_bibliographies_yield_no_sentences(rest):
    assert corpus_of(f"{NEW}\n\n{rest}").sentences == [NEW]


@pytest.mark.parametrize(
    "text",
    [
        f"{OUTLOOK}\n\n{NEW}\n\n{AFTER}",
        f"Pat Example\n\n{OUTLOOK}\n\n{NEW}\n\n{AFTER}",
        f"{OUTLOOK}\n\n{NEW} {AFTER}\n\n{OUTLOOK}\n\n{OLD}",
        f"{SAVED}\n\n{NEW}\n\n{SAVED}\n\n{AFTER}",
        f"{NEW}\n\n{FORWARD}\n\n{AFTER}",
        f"{NEW * 5}\n\n{AFTER}\n\n{FORWARD}\n\n{OLD}",
        f"{NEW} The mail read:\n\n{OUTLOOK}\n\n{AFTER}",
        f"{NEW}\n\n-----Original Message-----\n> {OLD}\n{AFTER}",
        f"{NEW}\n\nThanks,\nPat\n\n{AFTER}",
        f"{NEW}\n\n{NOTICE}\n{AFTER}",
        f"{NEW}\n\nReferences\n{APA}\n{AFTER}",
    ],
)
def test_a_mails_own_words_stay(text):
    found = " ".join(corpus_of(text).sentences)
    assert NEW in found and AFTER in found
    assert not any(piece in found for piece in (OLD, "example.org", "confidential", "Berg"))


@pytest.mark.parametrize(
    "text",
    [
        "The train leaves\nat 10:30\nat noon (or later)\nat Example Ltd. (the owner)",
        "From: Oslo\nTo: Bergen\nDate: 3 May\nThe trip was slow.",
        "[14/03/2024, 10:30:01] Ann: the lift is stuck\n[14/03/2024, 10:30:09] Kai Lund: again",
        "2024-03-14 10:30:01 The pump stopped.\n2024-03-14 10:42:00 The crew left.",
        "00:00:05 Welcome to the show\n00:00:09 Today we bake bread",
        "WARNING: do not open the lid while it is hot\nERROR is all that it shows",
        "Here is my view:\ngit is better than the rest\n$5 is too much\n$ signs are everywhere.",
        "#1 best kettle (by far) at home\n#2 is the toaster",
        "This message appears whenever the disk is full. The sender is not told.",
        "This email is confidential, the minister wrote on Monday.",
        "Best\nBattery Life\nScreen Size",
        "--\nThe second part of my answer is about yeast.",
        "Thanks\nGreat Value For Money",
        "Pros\nFast Boil\nCustomer service phone 0800 123 4567",
        "Disclaimer: I give no warranty and this is not legal advice. You can return it.",
        "Thanks\nThe new build works for me",
        "Berg, A. (2019) found that salt is a risk.\nLund, K. (2020) did not.\nDam, P. (2021) did.",
        "Sources\nThe river rises in the hills. It was dammed in 1931.",
        "References\n1. Ask each referee first.\n2. Give their full names.",
    ],
)
def test_prose_that_looks_like_something_else_loses_no_word(text):
    found = " ".join(corpus_of(f"{NEW}\n\n{text}").sentences)
    assert [word for word in text.split() if word.isalpha() and word not in found] == []


def test_repetition_drops_a_doubtful_notice_and_never_an_ordinary_sentence():
    notice = "The views expressed here are those of the author."
    common = "The firm accepts no liability for the crash."
    assert corpus_of(f"{NEW}\n{notice}").sentences == [NEW, notice]
    texts = (f"{first}\n{common}\n{notice}" for first in (NEW, OLD))
    assert corpus_of(*texts).sentences == [NEW, common, OLD, common]


def test_a_notice_is_found_in_a_mail_that_lost_its_line_breaks():
    assert corpus_of(" ".join([NEW, *NOTICE.split()])).sentences == [NEW]


def test_an_answer_under_a_quote_that_a_reader_marked_stays(tmp_path):
    path = tmp_path / "reply.txt"
    path.write_text(f"{NEW}\n\n-----Original Message-----\n> {OLD}\n\n{AFTER}")
    (topic,) = sumfw.read(path)
    assert sumfw.Corpus(topic).sentences == [NEW, AFTER]


def test_a_log_alone_is_refused_with_the_cause():
    with pytest.raises(sumfw.InputError, match="logs"):
        sumfw.summarize(PRINTED["log with levels"])


def test_any_mix_of_such_lines_gives_sentences_in_order_at_their_own_offsets():
    rng = random.Random(0)
    whole = [*PRINTED.values(), OUTLOOK, FORWARD, SIGNATURE, NOTICE, APA, LEAD, "References\n--"]
    lines = "\n".join(whole).replace("!", "").split("\n")
    for _ in range(300):
        picked = (rng.choice(lines) + rng.choice(["\n", "\n\n", "\r", " "]) for _ in range(12))
        text = "".join(picked)
        corpus = corpus_of(text, NEW)
        own = corpus.document == 0
        starts, ends = corpus.start[own], corpus.end[own]
        assert (starts[1:] >= ends[:-1]).all(), text
        spans = [" ".join(text[a:b].split()) for a, b in zip(starts, ends, strict=True)]
        assert spans == corpus.sentences[:-1], text
