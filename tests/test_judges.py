"""Judges as a kind of component."""

from dataclasses import dataclass

import pytest

import sumfw
from sumfw import Label
from sumfw.testing import check
from support import corpus_of, example

TEXTS = ["The lid is plastic.", "A plastic lid.", "Plastic again."]


@dataclass(frozen=True)
class Grumpy:
    """Takes every clause for a complaint and any lid for its thing."""

    def judge(self, corpus, context):
        for sentence, start, end in reversed(corpus.clauses):
            yield Label(sentence, start, end, "complaint")
            if (at := corpus.sentences[sentence].find("lid")) >= 0:
                yield Label(sentence, at, at + 3, "thing", "negative")


@dataclass(frozen=True)
class Fixed:
    """Says what it is told to."""

    def judge(self, corpus, context):
        return SAID[0]


SAID = [None]


def test_themes_follow_the_judge_that_was_asked_for():
    result = sumfw.brief(TEXTS[:2], judge=Grumpy())
    assert [(p.label, p.negative) for p in result.sections[0].points] == [("lid", ["d1", "d2"])]
    assert "|judge:Grumpy|" in result.signature


def test_labels_are_computed_once_and_come_in_the_order_of_the_text():
    corpus = corpus_of(*TEXTS)
    context = sumfw.Context(corpus, sumfw.Budget("words", 9), judge=Grumpy())
    assert [label.sentence for label in context.labels()] == [0, 0, 1, 1, 2]
    assert context.labels() is context.labels()


@pytest.mark.parametrize(
    ("said", "message"),
    [
        (None, "returned NoneType, not a list"),
        (["complaint"], "returned str, not a sumfw.Label"),
        ([Label(0, 0, 3, "rant")], "gave the tag 'rant'; the tags are agrees, blank"),
        ([Label(0, 0, 3, "thing", "good")], "gave the side 'good'"),
        ([Label(0, 0, 3, "thing", None, float("nan"))], "not from 0 to 1"),
        *(
            ([Label(*place, "praise")], "lies outside the corpus")
            for place in [(3, 0, 1), (-1, 0, 1), (0, 0, 20), (0, 2, 2), (0, -1, 2)]
        ),
        ([Label(0, 0, 2.5, "praise")], "cannot be interpreted as an integer"),
    ],
)
def test_a_bad_label_names_the_judge(said, message):
    SAID[0] = said
    with pytest.raises(sumfw.PluginError, match=f"Fixed.*{message}"):
        sumfw.brief(TEXTS, judge=Fixed())


@dataclass(frozen=True)
class Coder(Grumpy):
    """Assigns codes and chooses names as it is told to."""

    def assign(self, corpus, codes, context):
        return SAID[0]

    def choose(self, choices, context):
        return SAID[0]


@pytest.mark.parametrize(
    ("method", "said", "message"),
    [
        ("assign", ["Lid"], "returned list, not the codes by document"),
        ("assign", {"d9": []}, "a document that the topic does not have"),
        ("assign", {"d1": ["Lid", "Buy now"]}, "a code that was not asked for"),
        ("choose", [], "made 0 choices, of 1"),
        ("choose", [2], "not among the candidates"),
        ("choose", [-1], "not among the candidates"),
        ("choose", ["lid"], "cannot be interpreted as an integer"),
    ],
)
def test_bad_codes_and_choices_name_the_judge(method, said, message):
    SAID[0] = said
    context = sumfw.Context(corpus_of(*TEXTS), sumfw.Budget("words", 9), judge=Coder())
    asked = {"assign": sumfw.Code("Lid"), "choose": sumfw.Choice(["lid", "plastic"], TEXTS)}
    with pytest.raises(sumfw.PluginError, match=f"Coder.*{message}"):
        getattr(context, method)([asked[method]])


def test_the_checks_pass_a_sound_judge_and_fail_another():
    check(Grumpy)
    SAID[0] = [Label(0, 0, 10**6, "praise")]
    with pytest.raises(sumfw.PluginError, match="lies outside"):
        check(Fixed)


def test_a_judge_is_not_asked_unless_a_section_needs_it():
    SAID[0] = None
    assert sumfw.brief(example("news"), judge=Fixed()).sections


def test_the_command_line_lists_judges_and_takes_one_by_name(cli):
    assert "--judge" in cli("plugins").out
    assert "|judge:small@" in cli("brief", "--judge", "small", "--to", "json").json["signature"]
    assert "unknown judge 'big'. Available: llm, small" in cli("brief", "--judge", "big").err


@pytest.mark.parametrize("rest", [["d1", "d2"], ["d1", "d2", "d2", "d3"], ["d1", "d2", "d9"]])
def test_a_rest_must_hold_each_uncounted_document_once(rest):
    @dataclass(frozen=True)
    class Lossy:
        def find(self, corpus, representation, saliency, context):
            return sumfw.Findings("Lossy", rest={"other": rest})

    with pytest.raises(sumfw.PluginError, match="each uncounted document once"):
        sumfw.brief(TEXTS, sections=[Lossy()])


@pytest.mark.parametrize(
    "clauses",
    [
        ["Cheap", "but it leaks."],
        ["It is not only cheap but also quiet."],
        ["The lid is nice", "the cord is short", "a pity."],
        ["Red, green and blue lids cost 1,200 in all."],
        ["The lid opens wide", "and the cord is far too short."],
    ],
)
def test_sentences_are_cut_into_clauses(clauses):
    text = {3: "{}; {} - {}", 2: "{}, {}", 1: "{}"}[len(clauses)].format(*clauses)
    corpus = corpus_of(sumfw.Document("d", text, presplit=True))
    assert [corpus.sentences[n][start:end] for n, start, end in corpus.clauses] == clauses
