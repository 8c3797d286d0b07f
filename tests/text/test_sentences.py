import json
import random
import re
from pathlib import Path

import pytest
import regex
import sentencex

import sumfw
from sumfw.model import limits
from sumfw.text import sentences
from sumfw_plugins.languages.english import ENGLISH
from support import corpus_of

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("sentences.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_hard_texts_split_as_a_reader_would(case):
    assert corpus_of(case["text"], language=case["language"]).sentences == case["sentences"]


@pytest.mark.parametrize(
    "sentences",
    [
        ['He said "it is over.', "The crew left.", "Nobody came back."],
        ['"Really?" she asked.', "Yes."],
        ["Run `a.b. C()` first.", "Then stop."],
        ["The bridge opened in 1931.", "It closed in 2020."],
        ['She said, "Stop. Go home."', "They went."],
        ["It shut at 10 a.m. Central European Time.", "It opens at 9 p.m. EST or 6 a.m. Monday."],
        [
            "It works for me.",
            "Service was ok.",
            "Bob said no.",
            "Cats may.",
            "See No. 5 in Fig. A.",
        ],
        ["Use os.Exit to leave.", "Version 2.5 has it."],
    ],
)
def test_marks_and_code_do_not_move_boundaries(sentences):
    assert corpus_of(" ".join(sentences)).sentences == sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["The crane has a max. reach of ten metres.", "It is red."],
        ["Max. load is 5 t at a min. dia. of 3 sq. ft. in all.", "Turn it to max.", "Then wait."],
        ["Allow 10 min. per side, or std. timing.", "I asked Max.", "He agreed."],
        ["it works on my pc.", "the battery is bad."],
    ],
)
def test_a_short_form_before_lower_case_ends_no_sentence(sentences):
    assert corpus_of(" ".join(sentences), language="en").sentences == sentences


ENGLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
EMOJI = [ENGLAND, "🇳🇴", "🇳🇴🇸🇪", "👍🏽", "🐦\u200d⬛", "🙂\u200d↔\ufe0f", "👩\u200d👩\u200d👧"]


@pytest.mark.parametrize("emoji", EMOJI, ids=ascii)
@pytest.mark.parametrize("stop", ["!", ""])
def test_an_emoji_stays_whole_with_its_sentence(emoji, stop):
    sentences = [f"We won the match{stop} {emoji}", "The crowd went home."]
    assert corpus_of(" ".join(sentences), language="en").sentences == sentences


def test_no_grapheme_is_cut_in_any_text():
    rng = random.Random(2)
    pieces = [*EMOJI, *"word Word The 橋 . ! 。 ) *\ufe0f\u20e3 !\ufe0f .\u0301 。\u3099".split()]
    for _ in range(200):
        text = "word " + "".join(rng.choice(pieces) + rng.choice(["", " "]) for _ in range(30))
        corpus = corpus_of(text, language="en")
        edges = {0, *(grapheme.end() for grapheme in regex.finditer(r"\X", text))}
        assert edges.issuperset([*corpus.start, *corpus.end]), ascii(text)


def test_a_footnote_mark_belongs_to_neither_sentence():
    corpus = corpus_of("The dam is old.[1] It leaks.")
    assert corpus.sentences == ["The dam is old.", "It leaks."]


def test_offsets_count_code_points_in_the_untouched_text():
    text = "  😀 Café  opens\r\nat nine. Ünd?\r\n\r\n\r\nLast one."
    corpus = corpus_of(text)
    spans = [text[a:b] for a, b in zip(corpus.start, corpus.end, strict=True)]
    assert spans == ["😀 Café  opens\r\nat nine.", "Ünd?", "Last one."]
    assert corpus.paragraph.tolist() == [0, 0, 1]


def test_no_word_is_lost_or_repeated_in_any_text():
    rng = random.Random(0)
    pieces = [
        *"word Word é 橋 Dr. e.g. . ! ? ... ( ) \" ' ` 。".split(),
        "\n",
        "\n\n",
        "\r\n",
    ]
    for _ in range(300):
        text = "word " + "".join(rng.choice(pieces) + rng.choice(["", " "]) for _ in range(60))
        corpus = corpus_of(text)
        assert (corpus.start[1:] >= corpus.end[:-1]).all(), text
        assert [c for c in "".join(corpus.sentences) if c.isalpha()] == [
            c for c in text if c.isalpha()
        ]


def test_given_sentences_are_not_split_again():
    topic = sumfw.Topic.from_dict({"documents": [{"sentences": ["One. Two.", "three"]}]})
    assert sumfw.Corpus(topic).sentences == ["One. Two.", "three"]


@pytest.mark.parametrize(
    "text",
    ["The dam held today. " * 3000, "[" + "1. 2, " * 9000 + "]", "a.b " * 20_000],
    ids=["sentences", "numbers", "no boundary"],
)
def test_the_splitter_sees_a_long_paragraph_in_bounded_windows(text, monkeypatch):
    sizes, segment = [], sentencex.segment
    monkeypatch.setattr(sentencex, "segment", lambda c, t: sizes.append(len(t)) or segment(c, t))
    corpus_of(text)
    assert max(sizes) <= 3000
    assert sum(sizes) < 1.5 * len(text)


def test_sentences_across_window_edges_stay_whole():
    sentences = [f"Crew {n} left the pier at dawn." for n in range(1000)]
    assert corpus_of(" ".join(sentences)).sentences == sentences


def test_a_topic_past_a_limit_is_refused_by_that_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SENTENCES", 3)
    with pytest.raises(sumfw.InputError, match="limit of 3 sentences"):
        corpus_of("One is here. Two is here. Three is here. Four is here.")
    with pytest.raises(sumfw.InputError, match="limit of 64 MiB"):
        corpus_of("é" * (2**25 + 1))


def test_the_short_cuts_for_ascii_and_plain_breaks_change_no_sentence():
    rng = random.Random(1)
    pieces = [
        *"cafe cafe Word me. it's . ! ? ( ) [ ] \" ' ` * - 1.".split(),
        "\n",
        "\n \n",
        *[" tea "] * 3,
    ]
    for _ in range(300):
        text = "cafe " + "".join(rng.choice(pieces) + rng.choice(["", " "]) for _ in range(60))
        slow = corpus_of(text.replace("tea", "teä").replace("\n", "\r")).sentences
        fast = corpus_of(text).sentences
        assert [sentence.replace("ä", "a") for sentence in slow] == fast, text


@pytest.mark.parametrize("seed", range(3))
def test_a_paragraph_that_plainly_is_one_sentence_is_split_as_any_other(seed, monkeypatch):
    rng = random.Random(seed)
    pieces = ["The", "A", "a)", "bridge", "U.S", "[1]", "2", "`x`", "é", ":)", *"  \"'()-*_.!?\n"]
    texts = ["The " * rng.randrange(2) + "".join(rng.choices(pieces, k=5)) for _ in range(400)]
    document = sumfw.Document("d", "\n\n".join(texts))
    assert sum(bool(sentences._LONE_SENTENCE.fullmatch(text)) for text in texts) > 10
    quick = list(sentences.split(document, [], "en", ENGLISH))
    monkeypatch.setattr(sentences, "_LONE_SENTENCE", re.compile("(?!)"))
    assert quick == list(sentences.split(document, [], "en", ENGLISH))
