"""The rules of compression, one sentence at a time."""

import pytest

import sumfw
from sumfw_plugins.selectors.phrases.splitting import parts_of
from support import needs

# The part in bars is cut.
CUTS = [
    "|However, t|he county council closed the old bridge to all heavy lorries.",
    "|On Monday, t|he county council closed the old bridge to all heavy lorries.",
    "|In a statement, t|he county council said that the bridge is not safe for lorries.",
    "The county council| also| closed the old bridge to all heavy lorries and buses.",
    "The Tarnwick Port Authority| (TPA)| closed the river to all barges and boats.",
    "The old bridge|, which was built in 1962,| carries about 18,000 vehicles a day.",
    "Anna Berg|, a retired teacher,| started a petition to keep the free ferry.",
    "The barge pilot, Peter Holt|, also known as Red Pete|, has been arrested by the police.",
    "The three villages| — Eskby, Holt and Marr —| lost their only road to the coast.",
    "The storm damaged forty buildings in the town|, including two schools|.",
    "The council closed the bridge to all traffic|, forcing drivers onto a long detour|.",
    "The council closed the bridge to all traffic|, and the police set up a detour|.",
    "The council closed the bridge to all traffic|; the police set up a detour|.",
    "|The car maker |Volta said that it would close two of its plants in Spain.",
]
KEPT = [
    "The old bridge, which was not built for lorries, carries 18,000 vehicles a day.",
    "The barge had a broken radar at the time of the crash, according to the police.",
    "The owner ignored the fault for nine whole days, the investigators said.",
    "The owner (allegedly) ignored the fault in the radar for nine whole days.",
    "The council did not close the old bridge to heavy lorries on Monday.",
    "The council will reopen the bridge to lorries, if the load tests succeed.",
    "The council will reopen the bridge to heavy lorries after the load tests.",
    "The drivers who ignored the signs on the bridge were fined by the police.",
    '"The bridge, which was built in 1962, is safe for all cars," the engineer said.',
    "The yard designs and builds steel barges for the rivers of the north.",
    "The council may close the bridge to lorries and build a tunnel under the river.",
    "The council closed the bridge to all traffic; the police did not agree.",
]


def parts(sentence):
    needs("parser")
    return parts_of(0, sentence, sumfw.load_parser()(sentence))


def readings(sentence):
    found = parts(sentence)
    texts = {
        role: [part.text for part in found if part.role.name == role]
        for role in ("LINE", "SUBJECT", "PREDICATE")
    }
    lines = texts["LINE"] + [f"{s} {p}." for s in texts["SUBJECT"] for p in texts["PREDICATE"]]
    return [line[0].upper() + line[1:] for line in lines]


@pytest.mark.parametrize("marked", CUTS)
def test_an_aside_is_cut(marked):
    before, _, after = marked.split("|")
    expected = "T" + after if after.startswith("he ") else before + after
    assert readings(marked.replace("|", "")) == [expected]


@pytest.mark.parametrize("sentence", KEPT)
def test_negation_attribution_conditions_and_quotes_stay(sentence):
    assert readings(sentence) == [sentence]


def test_quotes_and_brackets_are_cut_in_pairs():
    sentence = 'The bridge (known as "the Iron Lady") was called "a wreck (or worse)" by Anna Berg.'
    assert readings(sentence) == ['The bridge was called "a wreck (or worse)" by Anna Berg.']


def test_each_of_two_predicates_is_offered_alone():
    both = "The council closed the bridge to lorries and hired a ferry for commuters."
    assert readings(both) == [
        both,
        "The council closed the bridge to lorries.",
        "The council hired a ferry for commuters.",
    ]


def test_the_circumstances_of_a_short_sentence_are_optional():
    assert readings("On March 3, the council closed the bridge after a barge struck it.") == [
        "On March 3, the council closed the bridge after a barge struck it.",
        "On March 3, the council closed the bridge.",
        "The council closed the bridge after a barge struck it.",
        "The council closed the bridge.",
    ]


def test_a_long_sentence_loses_its_last_circumstance():
    core = "The county council closed the old bridge to cars, buses and heavy lorries"
    assert readings(f"{core} after a gravel barge struck the central pier.") == [f"{core}."]


def test_a_sentence_of_under_ten_words_stays_whole():
    sentence = "The council (a new one) closed it on Monday."
    assert readings(sentence) == [sentence]


@pytest.mark.parametrize(
    "sentence",
    ["She expects divers to inspect the pier of the old bridge.", "The bridge after the crash."],
)
def test_a_pronoun_subject_or_a_caption_gives_nothing(sentence):
    assert parts(sentence) == []


def test_a_main_clause_that_is_parsed_as_a_description_stays():
    needs("parser")
    from spacy.tokens import Doc

    text = "The old yard on the river Ald, closed its gates for good."
    doc = Doc(
        sumfw.load_parser().vocab,
        words=text.replace(",", " ,").replace(".", " .").split(),
        spaces=[place not in (6, 12, 13) for place in range(14)],
        heads=[2, 2, 2, 2, 6, 6, 3, 2, 2, 10, 8, 8, 11, 2],
        deps="det amod ROOT prep det compound pobj punct acl poss dobj prep pobj punct".split(),
        tags="DT JJ NN IN DT NN NNP , VBN PRP$ NNS IN VB .".split(),
        pos="DET ADJ NOUN ADP DET NOUN PROPN PUNCT VERB PRON NOUN ADP NOUN PUNCT".split(),
    )
    assert [part.text for part in parts_of(0, text, doc)] == [text]
