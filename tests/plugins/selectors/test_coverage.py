import random
import re
from dataclasses import replace

import numpy as np
import pytest

import sumfw
from sumfw import Document
from sumfw_plugins.selectors._concepts import shared_concepts
from sumfw_plugins.selectors.coverage import search
from support import corpus_of, random_topic

CROWD = [
    "Feed the starter twice a day with rye flour.",
    "Rye flour twice a day keeps the starter lively.",
    "The starter wants rye flour, and twice a day is best.",
]
LONER = "Warm the proofing box to a steady heat overnight."


def crowd(**metadata):
    return [Document(f"c{n}", text, **metadata) for n, text in enumerate(CROWD)]


def sources(documents, **request):
    return [s.spans[0].document for s in sumfw.summarize(documents, **request).sentences]


def test_a_concept_weighs_the_best_score_of_each_source_that_has_it():
    corpus = corpus_of("Rye flour. Rye.", "Rye flour salt.")
    concepts = shared_concepts(corpus, np.array([0.5, 1, 0.25]), unigram=0.3, lone=0.2)
    assert dict(zip(concepts.names, concepts.weights, strict=True)) == pytest.approx(
        {
            "Rye": 1.25 * 0.3,
            "flour": 0.75 * 0.3,
            "salt": 0.25 * 0.3 * 0.2,
            "Rye flour": 0.75,
            "flour salt": 0.25 * 0.2,
        }
    )


@pytest.mark.parametrize("texts", [[LONER, *CROWD], ["\n\n".join([LONER, *CROWD])]])
def test_what_many_documents_or_paragraphs_say_comes_first(texts):
    assert sumfw.summarize(texts, sentences=1).text in CROWD


@pytest.mark.parametrize("merit", [{"accepted": True}, {"votes": 30}])
def test_the_best_answer_is_heard_even_against_the_crowd(merit):
    documents = [*crowd(votes=2), Document("best", LONER, **merit)]
    assert sources(documents, sentences=1) == ["best"]
    assert sources(documents, sentences=2)[0] == "best"
    assert sources(documents, sentences=1, selector="coverage(metadata=false)") != ["best"]


def test_downvoted_answers_are_left_out_while_others_remain():
    assert sources([*crowd(votes=-2), Document("ok", LONER, votes=0)]) == ["ok"]
    assert sources(crowd(votes=-2))


@pytest.mark.parametrize("votes", [(3, 20), (20, 3)])
def test_a_claim_gives_way_to_its_better_voted_denial(votes):
    claims = [
        f"The float test is {word}a reliable sign of a ready starter." for word in ("", "not ")
    ]
    documents = [Document(f"a{n}", claims[n], votes=votes[n]) for n in range(2)]
    summary = sumfw.summarize([Document("best", LONER, accepted=True), *documents])
    assert summary.text == f"{LONER}\n{claims[np.argmax(votes)]}"


def test_the_maintainers_verdict_ends_an_issues_summary():
    def post(name, day, text, role=None):
        return Document(name, text, date=f"2024-05-{day:02}", role=role)

    posts = [
        post(
            "q", 1, "The export crashes on large files. The export of small files works.", "asker"
        ),
        post("u", 2, "Same here, the export crashes on large files. Thanks for looking at it!"),
        post("m1", 3, "Could you attach one of the large files that crash?", "maintainer"),
        post("w", 4, "Splitting large files avoids the export crash for now."),
        post("m2", 9, "A streaming writer was released in version 2.4 today.", "maintainer"),
    ]
    assert sources(posts, sentences=2) == ["w", "m2"]


def test_news_runs_by_date_and_ends_with_the_latest_development():
    latest = Document("new", f"{LONER} {CROWD[0]}", date="2024-06-01")
    summary = sumfw.summarize([latest, *crowd(date="2024-05-01")], sentences=2)
    assert summary.sentences[0].text in CROWD
    assert summary.sentences[1].text == LONER


def test_each_sizeable_band_of_ratings_gets_a_sentence():
    texts = [*CROWD, *(f"The {n} loaves rose well with rye flour." for n in range(20))]
    reviews = [Document(f"r{n}", text, rating=5) for n, text in enumerate(texts)]
    angry = Document("angry", LONER, rating=1)
    assert "angry" in sources([*reviews[:5], angry], sentences=2)
    assert "angry" not in sources([*reviews, angry], sentences=2)


@pytest.mark.parametrize(
    "weak",
    [
        "I feed the starter rye flour twice daily.",
        "Do feed the starter rye flour twice daily?",
        "So feed the starter rye flour twice daily.",
        "Do feed the starter rye flour twice daily",
    ],
    ids=["personal", "a question", "no antecedent", "no stop"],
)
def test_a_weak_kind_of_sentence_loses_to_its_plain_twin(weak):
    # The weak one comes first and is a word shorter, so it would win on its concepts alone.
    plain = "Always feed the starter rye flour twice daily now."
    assert sumfw.summarize([weak, plain], sentences=1).text == plain


def test_pleasantries_and_lead_ins_are_not_chosen_while_content_is_left():
    noise = "Thanks for the rye flour and starter tip! Feed the starter like so:\n\n"
    assert sumfw.summarize([noise + LONER, noise + CROWD[0]]).text == f"{LONER}\n{CROWD[0]}"


class Exhaustive(search.Cover):
    """Looks at every sentence for every pick."""

    def take(self, pool, most=np.inf):
        draft, picks = self._draft, 0
        rows = [i for i in np.flatnonzero(pool).tolist() if not draft.sound[i] or draft.allows(i)]
        while picks < most:
            fitting = (i for i in rows if draft.open[i] and draft.costs[i] <= draft.left)
            values = {i: value for i in fitting if (value := self._value(i)) is not None}
            if not values:
                break
            picks += self._add(max(values, key=values.get), [])
        return picks


@pytest.mark.parametrize("seed", range(8))
def test_looking_only_at_the_best_bounds_changes_no_pick(seed, monkeypatch):
    openers = ["", "", "But ", "And ", "Thanks, ", "I say ", "Rye flour wins. This: ", "("]
    rng, topic = random.Random(seed), random_topic(seed, documents=30)
    documents = [
        replace(d, text=re.sub(r"^|(?<=\. )", lambda _: rng.choice(openers), d.text), blocks=())
        for d in topic.documents
    ]
    monkeypatch.setattr(search, "_SHORTEST_LIST", 1)
    found = sumfw.summarize(documents, words=400).text
    monkeypatch.setattr("sumfw_plugins.selectors.coverage.Cover", Exhaustive)
    assert found == sumfw.summarize(documents, words=400).text
