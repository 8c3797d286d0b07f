from dataclasses import replace

import numpy as np
import pytest

import sumfw
from sumfw import Document
from support import example

CLAIM = "The old bridge will close for 3 weeks in May."
FOUR = "The dam held. Crews left at dusk. Rain fell all night. Schools reopen."


def test_a_lone_string_is_one_document():
    summary = sumfw.summarize(CLAIM)
    assert str(summary) == CLAIM
    assert summary.sentences[0].spans == (sumfw.Span("d1", 0, len(CLAIM)),)


@pytest.mark.parametrize(
    ("other", "supports"),
    [
        ("In May the old bridge closes for three weeks.", True),
        ("The old bridge will not close for 3 weeks in May.", False),
        ("The old bridge won’t close for 3 weeks in May.", False),
        ("The old bridge will close for 5 weeks in May.", False),
        ("Rye flour keeps a starter lively.", False),
    ],
)
def test_support_is_similar_wording_with_the_same_negation_and_numbers(other, supports):
    (sentence,) = sumfw.summarize([CLAIM, other], sentences=1, method="lead").sentences
    assert sentence.support == (("d1", "d2") if supports else ("d1",))


@pytest.mark.parametrize(("ratio", "count"), [(0.1, 1), (0.5, 2), (0.74, 2), (1, 4)])
def test_a_ratio_is_rounded_down_to_at_least_one_sentence(ratio, count):
    assert len(sumfw.summarize(FOUR, ratio=ratio).sentences) == count


def test_a_budget_of_characters_counts_line_breaks():
    texts = ["The dam held.", "Crews left."]
    assert len(sumfw.summarize(texts, chars=25).sentences) == 2
    assert len(sumfw.summarize(texts, chars=24).sentences) == 1


def test_a_stage_is_a_name_a_spelling_or_an_instance():
    requests = [
        {"estimator": "spqas", "options": {"spqas.solver": "paper"}},
        {"estimator": "spqas(solver=paper)"},
        {"estimator": sumfw.component("estimator", "spqas", solver="paper")},
        {"method": "tfidf(ngrams=1)+spqas(solver=paper)+greedy"},
    ]
    first, *others = (sumfw.summarize(example("thread"), **request) for request in requests)
    assert "solver=paper" in first.signature
    assert others == [first] * 3


def test_the_signature_spells_a_method_that_gives_the_same_summary():
    summary = sumfw.summarize(example("thread"), words=50, options={"focus.power": 3})
    fields = dict(field.split(":", 1) for field in summary.signature.split("|"))
    method = "+".join(fields[stage] for stage in ("repr", "est", "sel"))
    assert sumfw.summarize(example("thread"), words=int(fields["words"]), method=method) == summary


def test_an_estimator_alone_selects_greedily_and_beside_a_preset_does_not():
    assert "|sel:greedy" in sumfw.summarize(FOUR, estimator="lead").signature
    assert "|sel:coverage" in sumfw.summarize(FOUR, method="default", estimator="lead").signature


def test_no_plugin_sees_the_references():
    class Spy:
        def estimate(self, corpus, representation, context):
            seen.append(corpus.topic.references)
            return sumfw.Saliency(np.ones(len(corpus)))

    seen = []
    sumfw.summarize(replace(example("news"), references=["The answer."]), estimator=Spy())
    assert seen == [()]


def test_vectors_are_computed_once_and_only_if_read():
    class Counting:
        def represent(self, corpus, context):
            calls.append(1)
            return corpus.tfidf()

    calls = []
    sumfw.summarize(FOUR, representer=Counting(), estimator="lead")
    assert calls == []
    sumfw.summarize(FOUR, representer=Counting(), estimator="lexrank", selector="mmr")
    assert calls == [1]


def test_since_leaves_out_older_documents_and_reports_undated_ones():
    documents = [
        Document("old", "The bridge closed.", date="2024-03-01"),
        Document("new", "The bridge reopened.", date="2024-05-01T08:00:00Z"),
        Document("undated", "The ferry runs."),
    ]
    summary = sumfw.summarize(documents, since="1 May 2024")
    assert [d.id for d in summary.sources] == ["new", "undated"]
    assert "without a date" in summary.warnings[0]
    with pytest.raises(sumfw.InputError, match="no document is dated 2025-01-01 or later"):
        sumfw.summarize(documents, since="2025-01-01")


def test_a_reply_follows_its_post_and_the_best_answer_leads():
    posts = [
        Document("a", "Ferries run hourly.", votes=2),
        Document("reply", "Tickets cost more.", votes=50, parent="a"),
        Document("b", "Buses are quicker.", votes=5),
    ]
    assert [s.spans[0].document for s in sumfw.summarize(posts).sentences] == ["b", "a", "reply"]


def test_an_undated_opening_post_comes_before_the_verdict():
    verdict = Document("m", "A fix was released today.", date="2024-05-01", role="maintainer")
    summary = sumfw.summarize([Document("q", "The export crashes at once.", role="asker"), verdict])
    assert [s.spans[0].document for s in summary.sentences] == ["q", "m"]


@pytest.mark.parametrize("estimator", ["focus", "lexrank", "maqas", "random"])
def test_keywords_are_words_that_people_wrote(estimator):
    texts = ["Ferries and bakeries closed.", "Ferries closed early.", "Ferries stayed."]
    terms = [term for term, _ in sumfw.keywords(texts, estimator=estimator).overall]
    assert terms[0] == "Ferries"
    assert "bakeries" in terms


def test_a_topic_survives_its_own_format():
    topic = replace(example("thread"), comments=["Nice."], references=["Short."], language="en")
    assert sumfw.Topic.from_dict(topic.to_dict()) == topic


@pytest.mark.parametrize("documents", [b"bytes", {"a": "text"}, 7, [7], [], [" "]])
def test_what_is_not_text_is_refused(documents):
    with pytest.raises((sumfw.UsageError, sumfw.InputError), match=r"text|strings"):
        sumfw.summarize(documents)


def test_what_read_gives_can_go_straight_in_if_it_is_one_topic():
    topic = sumfw.Topic("t", [sumfw.Document("a", "The bridge closed today.")])
    assert sumfw.summarize(iter([topic])).text == "The bridge closed today."
    with pytest.raises(sumfw.UsageError, match="2 topics"):
        sumfw.summarize([topic, topic])
