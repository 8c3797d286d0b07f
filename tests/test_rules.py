"""The reading rules hold for every selector, and for one that knows nothing of them."""

from dataclasses import dataclass

import numpy as np
import pytest

import sumfw
from sumfw import Block, Document, Phrase, Selection
from sumfw.analysis import neighbours
from sumfw.analysis.repeats import Said
from sumfw.vectors import ranking
from support import context_for, corpus_of, example, needs, random_topic


@dataclass(frozen=True)
class Naive:
    """The best scores that fit, with no Draft."""

    ordered: bool = False

    def select(self, corpus, representation, saliency, context):
        chosen, left = {}, context.budget.capacity
        for index in ranking(saliency.scores).tolist():
            text = corpus.sentences[index]
            if context.budget.cost(text) <= left and text not in chosen:
                chosen[text] = index
                left -= context.budget.cost(text)
        return Selection(list(chosen.values()), self.ordered)


@dataclass(frozen=True)
class Favour:
    """Scores the sentences that hold these words far above the others."""

    words: str = ""

    def estimate(self, corpus, representation, context):
        return sumfw.Saliency(np.array([1 + 99.0 * (self.words in s) for s in corpus.sentences]))


@pytest.fixture(
    params=["greedy", "mmr", "coverage", "ilp", "concept-ilp", Naive(), Naive(True)], ids=str
)
def lines(request):
    def summarize(documents, favour="", **how):
        summary = sumfw.summarize(
            documents, estimator=Favour(favour), selector=request.param, **how
        )
        return summary.text.split("\n")

    return summarize


PROP, LEANS = "Buy a sack from the old mill.", "This rye flour feeds the starter twice a day."
OTHERS = [
    "Warm the proofing box overnight before baking.",
    "Sharp blades open the crust with ease.",
]


def test_a_line_that_leans_comes_after_its_prop(lines):
    assert lines([f"{PROP} {LEANS}", *OTHERS], "rye", words=16) == [PROP, LEANS]


def test_a_line_that_leans_stays_out_where_its_prop_does_not_fit(lines):
    assert LEANS not in lines([f"{PROP} {LEANS}", *OTHERS], "rye", words=12)
    assert LEANS not in lines([f"{PROP} {LEANS}", *OTHERS], "rye", sentences=1)


def test_a_line_that_leans_on_a_pleasantry_or_on_another_post_stays_out(lines):
    posts = [Document("a", OTHERS[0], votes=3), Document("b", LEANS, votes=1)]
    assert lines(posts, "rye") == OTHERS[:1]
    assert lines([f"Thanks for asking! {LEANS}", OTHERS[0]], "rye") == OTHERS[:1]


def test_a_review_or_a_best_answer_may_open_with_this(lines):
    assert LEANS in lines([Document("a", LEANS, rating=5), OTHERS[0]], "rye")
    assert LEANS in lines([Document("a", LEANS, accepted=True), OTHERS[0]], "rye")


@pytest.mark.parametrize(
    "empty",
    [
        "Of course not.",
        "No, it really does not do that.",
        "Thanks a lot for the detailed answer!",
        "If you get stuck, feel free to DM me any time.",
        "Happy to chat more about all of this.",
        "More at https://a.org/x if needed.",
        "The steps for the dough are as follows.",
        "There are several ways to do it.",
        "You can do the following:",
    ],
)
def test_a_line_that_says_nothing_stays_out(lines, empty):
    assert lines([empty, OTHERS[0]], empty) == OTHERS[:1]
    assert lines([empty]) == [empty]


@pytest.mark.parametrize(
    "full",
    [
        "Yes, rye flour ferments faster than wheat.",
        "No starter survives a week at that heat.",
        "Here is the mill that sells stone-ground rye by the sack.",
        "Call me old-fashioned, but a wet dough needs a tin.",
    ],
)
def test_a_line_that_only_opens_like_one_is_kept(full):
    assert full in sumfw.summarize([full, OTHERS[0]]).text


def test_a_downvoted_or_outvoted_claim_stays_out_while_others_remain(lines):
    claim = "The float test is {}a reliable sign of a ready starter."
    posts = [
        Document("no", claim.format("not "), votes=20),
        Document("yes", claim.format(""), votes=2),
        Document("bad", OTHERS[0], votes=-3),
    ]
    assert lines(posts, "is a reliable") == lines(posts, "proofing") == [posts[0].text]
    assert lines(posts[2:]) == OTHERS[:1]


def test_the_readmes_first_command_does_not_end_in_a_downvoted_claim():
    text = sumfw.summarize(example("thread"), method="tfidf+spqas+greedy").text
    assert "always dense" not in text
    assert (
        "always dense"
        in sumfw.summarize(example("thread"), method="lead", rules=False, ratio=1).text
    )


def test_one_point_is_made_once(lines):
    said = [
        "The lid broke after a month.",
        "Sadly, the lid broke after just a month.",
        "The lid on mine broke after a month of use.",
    ]
    found = lines([*said, *OTHERS], "lid", sentences=3)
    assert (len(found), sum("lid" in line for line in found)) == (3, 1)


@pytest.mark.parametrize(
    "pair",
    [
        ("The blast at the plant killed 12 workers.", "The blast at the plant killed 31 workers."),
        ("The lid broke within the first month.", "The lid never broke within the first month."),
    ],
)
def test_another_number_or_a_negation_makes_another_point(lines, pair):
    assert set(lines(pair)) == set(pair)


def test_a_changed_verdict_makes_another_point():
    pair = ["The phone battery life is great.", "The phone battery life is terrible."]
    assert sumfw.summarize(pair, selector="mmr").text.split("\n") == pair


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("similarity", [0.3, 0.8, 1])
def test_looking_only_at_rare_terms_misses_no_repeat(seed, similarity):
    corpus = sumfw.Corpus(random_topic(seed, documents=25))
    said = Said(corpus, similarity, points=True)
    for index in range(len(corpus)):
        assert (index in said) == any(said.alike(index, other) for other in range(index))
        said.add(index)


def alike_sentences(count):
    """Any two have half of their words in common, and none repeats another."""
    own = ("".join("bcdfghjklm"[int(digit)] + "o" for digit in str(n)) for n in range(count))
    text = "Bridge council river ferry {0}x {0}y {0}z {0}w."
    return [text.format(word) for word in own]


def test_a_repeat_is_found_among_more_lines_than_are_compared():
    texts = alike_sentences(300)
    corpus = corpus_of(*texts, "The " + texts[0].lower())
    said = Said(corpus, 0.8, points=True)
    for index in range(300):
        assert index not in said
        said.add(index)
    assert 300 in said


@pytest.mark.parametrize("large_matrix", [0, 10**9])
@pytest.mark.parametrize(("lines", "expected"), [(200, 30), (201, 21)])
def test_only_a_long_summary_gets_a_sample_of_its_support(
    monkeypatch, large_matrix, lines, expected
):
    monkeypatch.setattr(neighbours, "_LARGE_MATRIX", large_matrix)
    texts = [*alike_sentences(250), *["The harbour wall collapsed in the storm overnight."] * 30]
    summary = sumfw.summarize(texts, estimator=Favour("harbour"), sentences=lines)
    (line,) = (sentence for sentence in summary.sentences if "harbour" in sentence.text)
    assert len(line.support) == expected


def test_a_lazy_draft_refuses_what_an_eager_one_does():
    text = "Thanks for the tip! It helped. Rye flour feeds the starter. This makes it rise."
    corpus = sumfw.Corpus(sumfw.Topic("t", [sumfw.Document("d", text)]))
    context = sumfw.Context(corpus, sumfw.Budget("words", 50))
    eager, lazy = (
        sumfw.Draft(corpus, sumfw.Saliency(corpus.lengths), context, lazy=way)
        for way in (False, True)
    )
    assert lazy.sound.all()
    assert [lazy.add(index) for index in (0, 1, 3)] == [False, False, True]
    assert lazy.chosen == [2, 3]
    assert list(map(lazy.allows, range(4))) == eager.sound.tolist() == [False, False, True, True]


def test_the_only_sentence_that_matches_the_query_is_there(lines):
    buses = "The council opened new bus routes. Bus tickets will not rise this year."
    match = "The lighting in the library is too dim."
    assert lines([buses, match], "us", query="lighting", words=10) == [match]
    assert lines([buses, match], "us", query="lighting", words=7) != [match]


def test_one_option_turns_the_rules_off_and_is_signed(cli):
    documents = [f"{PROP} {LEANS}", *OTHERS]
    how = {"estimator": Favour("rye"), "sentences": 1}
    assert sumfw.summarize(documents, rules=False, **how).text == LEANS
    result = cli("run", "--example", "news", "--no-rules", "--to", "json").json
    assert result["signature"].endswith("|rules:off")


def test_a_selector_that_only_offers_a_line_that_leans_still_gets_a_summary():
    class Stubborn:
        def select(self, corpus, representation, saliency, context):
            draft = sumfw.Draft(corpus, saliency, context)
            draft.add(1)
            return draft.selection()

    assert sumfw.summarize(f"{PROP} {LEANS}", words=9, selector=Stubborn()).text == PROP


def test_a_draft_refuses_to_assume_more_than_the_budget():
    corpus = corpus_of(PROP)
    draft = sumfw.Draft(corpus, sumfw.Saliency(np.ones(1)), context_for(corpus, 5))
    with pytest.raises(ValueError, match="over the 5"):
        draft.assume([0], 6)


def test_shortened_lines_keep_the_rules_too():
    needs("parser")
    summary = sumfw.summarize(example("thread"), selector="phrase-ilp", words=400)
    assert "always dense" not in summary.text
    assert "the light on.\nThat alone fixed my winter loaves." in summary.text


@pytest.mark.parametrize("with_prop", [True, False])
def test_a_shortened_line_that_leans_comes_after_its_prop_or_stays_out(with_prop):
    class Shortening:
        def select(self, corpus, representation, saliency, context):
            part = [Phrase(1, 0, LEANS.index(" twice")), "."]
            return Selection([0, part] if with_prop else [2, part])

    summary = sumfw.summarize([f"{PROP} {LEANS}", OTHERS[0]], selector=Shortening())
    expected = [PROP, "This rye flour feeds the starter."] if with_prop else [PROP, OTHERS[0]]
    assert summary.text.split("\n") == expected


@pytest.mark.parametrize(("joint", "quoted"), [(", and ", True), (" because nobody ", False)])
def test_a_selectors_own_words_are_marked_as_not_a_quote(joint, quoted):
    class Inventive:
        def select(self, corpus, representation, saliency, context):
            return Selection([[Phrase(0, 0, 10), joint, Phrase(1, 0, 12)]])

    summary = sumfw.summarize([PROP, OTHERS[0]], selector=Inventive())
    assert (
        summary.sentences[0].quoted
        == summary.to_dict()["sentences"][0].get("quoted", True)
        == quoted
    )
    assert any("selector Inventive" in warning for warning in summary.warnings) != quoted
    for to in ("text", "markdown"):
        assert ("not a quote" in summary.render(to)) != quoted


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The bridge closed today.", {"today": "2024-03-06"}),
        ("A barge struck it last night.", {"last night": "2024-03-05"}),
        ("The bridge closed on Monday.", {"on Monday": "2024-03-04"}),
        ("The bridge closed on Wednesday.", {"on Wednesday": "2024-03-06"}),
        ("The bridge closed last Wednesday.", {"last Wednesday": "2024-02-28"}),
        ("Officials said the bridge will be closed on Monday.", {"on Monday": "2024-03-11"}),
        ("The bridge will reopen, the mayor said Tuesday.", {"Tuesday": "2024-03-05"}),
        ("On Friday, the council will vote on the repaired pier.", {"On Friday": "2024-03-08"}),
        ("The market opens on Friday.", {}),
        ("The market opened every Friday, USA Today reported.", {}),
        ("The pier cracked on Friday, 9 February.", {}),
        ("Sales rose on Black Friday.", {}),
    ],
)
def test_what_a_relative_day_meant(sentence, expected):
    (line,) = sumfw.summarize(Document("d", sentence, date="2024-03-06T23:30:00-08:00")).sentences
    assert dict(line.dates) == expected


def test_the_day_stands_beside_the_quote_and_only_with_citations():
    summary = sumfw.summarize(Document("wire", "The bridge closed on Monday.", date="2024-03-06"))
    assert summary.render() == "The bridge closed on Monday.\n"
    cited = "The bridge closed on Monday. [wire, 2024-03-06; on Monday = 2024-03-04]\n"
    assert summary.render(cite=True) == cited
    assert "(#sources) *(on Monday = 2024-03-04)*" in summary.render("markdown")
    assert not sumfw.summarize(Document("d", "It rained today.", date="2024-03")).sentences[0].dates


def with_code(name, prose, code):
    return Document(
        name, f"{prose}\n\n{code}", blocks=[Block("code", len(prose) + 2, len(prose + code) + 2)]
    )


@pytest.mark.parametrize(("unit", "limit"), [("chars", 200), ("chars", 600), ("words", 40)])
@pytest.mark.parametrize("selector", ["coverage", "ilp", Naive()], ids=str)
def test_the_budget_covers_code(unit, limit, selector):
    listing = "\n".join(f"step_{n} = run({n})" for n in range(200))
    posts = [
        with_code("a", "Set the page size before the export starts:", listing),
        with_code("b", PROP, "mill.buy()"),
    ]
    summary = sumfw.summarize([*posts, *OTHERS], selector=selector, **{unit: limit})
    shown = "\n".join(part for s in summary.sentences for part in (s.text, s.code) if part)
    assert len(shown if unit == "chars" else shown.split()) <= limit
    (cut,) = (s.code for s in summary.sentences if s.text.endswith(":"))
    assert cut.endswith("\n…")
    assert listing.startswith(cut[:-1])


def test_a_bare_lead_in_has_its_code_on_its_line():
    summary = sumfw.summarize(with_code("a", "Turn the limit off like so:", "size = 0\nrun()"))
    assert summary.render() == "Turn the limit off like so: size = 0 run()\n"


def test_a_budget_with_an_unknown_unit_is_refused():
    with pytest.raises(sumfw.UsageError, match="unit must be one of words"):
        sumfw.Budget("lines", 3)


@pytest.mark.parametrize(
    ("language", "claim", "denial"),
    [
        (
            "de",
            "Die alte Brücke bleibt lange gesperrt.",
            "Die alte Brücke bleibt nicht lange gesperrt.",
        ),
        ("ru", "Старый мост закрыт надолго.", "Старый мост не закрыт надолго."),
        ("zh", "老桥已经关闭很久了。", "老桥已经没关闭很久了。"),
    ],
)
def test_a_denial_is_no_repeat_in_other_languages_either(language, claim, denial):
    summary = sumfw.summarize([claim, denial], language=language, selector="greedy")
    assert summary.text == f"{claim}\n{denial}"
