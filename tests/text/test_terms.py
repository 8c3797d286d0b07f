import random
import re
import tracemalloc

import numpy as np
import pytest
import Stemmer
from sklearn.feature_extraction.text import TfidfVectorizer

import sumfw
from sumfw.model.words import count_words
from sumfw.text import tokens
from sumfw_plugins.languages.english import ENGLISH
from support import context_for, corpus_of, example, random_topic


def stems(text):
    words = [word for word in re.findall("[a-z]+", text.lower()) if word not in ENGLISH.stop_words]
    return Stemmer.Stemmer("english").stemWords(words)


@pytest.mark.parametrize("ngrams", [1, 2])
@pytest.mark.parametrize("name", ["tf", "tfidf"])
def test_term_vectors_equal_scikit_learns(name, ngrams):
    plain = [re.sub("[^A-Za-z]+", " ", s) for s in sumfw.Corpus(example("news")).sentences]
    query = "Who closed the bridge to traffic on Mars?"
    corpus = corpus_of(*plain, query=query, comments=plain[:2])
    ours = sumfw.component("representer", name, ngrams=ngrams).represent(
        corpus, context_for(corpus)
    )
    theirs = TfidfVectorizer(
        tokenizer=stems, token_pattern=None, ngram_range=(1, ngrams), use_idf=name == "tfidf"
    ).fit(plain)
    columns = [theirs.vocabulary_[" ".join(stems(term))] for term in ours.terms]
    assert sorted(columns) == list(range(len(theirs.vocabulary_)))
    expected = theirs.transform([*plain, query]).toarray()[:, columns]
    np.testing.assert_allclose(ours.vectors.toarray(), expected[:-1], atol=1e-12)
    np.testing.assert_allclose(ours.query, expected[-1], atol=1e-12)
    np.testing.assert_allclose(ours.comments.toarray(), expected[:2], atol=1e-12)


def test_stems_are_the_same_for_words_that_were_seen_before():
    corpus = corpus_of("A text.")
    for text in ("Running dogs, well-fed", "- well-fed cats running", "dogs, dogs, dogs,"):
        words = re.findall("[a-z]+", text.lower())
        assert corpus.stems(text) == Stemmer.Stemmer("english").stemWords(words)


def test_ascii_is_cut_as_any_other_text():
    rng = random.Random(0)
    for _ in range(2000):
        chunk = "".join(rng.choices("aB1'.,+#_-", k=7))
        assert tokens._ASCII_TOKEN.findall(chunk) == tokens._TOKEN.findall(chunk)


def test_numbers_codes_and_content_words_are_terms():
    terms = corpus_of("In 2024 the research on B12, C++ and fire cost 2.5 million.").counts().terms
    assert set(terms) == {"2024", "research", "B12", "C++", "fire", "cost", "2.5", "million"}


def test_a_term_is_named_by_its_commonest_spelling():
    corpus = corpus_of("Running is fun. She runs daily. He runs too.")
    assert "runs" in corpus.counts().terms
    assert corpus.counts().vectors.sum(axis=0).max() == 3


def test_hindi_words_keep_their_vowel_marks():
    assert "रास्ते" in corpus_of("बसें दूसरे रास्ते से जाएँगी।", language="hi").counts().terms


def test_a_script_without_spaces_gives_character_pairs():
    assert set(corpus_of("大桥关闭。").counts().terms) == {"大桥", "桥关", "关闭"}


def test_concepts_keep_a_stop_word_beside_a_content_word():
    names = set(corpus_of("It is in the river.").concepts().names)
    assert names == {"river", "the river"}


@pytest.mark.parametrize(
    ("text", "words"), [("a  b\tc-d", 3), ("大桥关闭", 4), ("B线 bus 改道", 5), ("", 0)]
)
def test_a_word_is_a_spaced_token_or_an_unspaced_character(text, words):
    assert count_words(text) == words


def test_a_web_address_gives_no_terms():
    corpus = corpus_of("Reset the router (https://www.example.com/a.html) or see www.example.org.")
    assert set(corpus.counts().terms) == {"Reset", "router", "see"}


def test_a_hyphenated_name_is_one_keyword_and_its_word_still_matches_a_query():
    text = (
        "COVID-19 cases rose. Tests for SARS-CoV-2 and covid-19 are free. COVID-19 tests ran out."
    )
    terms = {term for term, _ in sumfw.keywords(text, top=20).overall}
    assert {"COVID-19", "SARS-CoV-2"} <= terms
    assert not {"19", "2", "COVID", "CoV", "SARS", "covid-19"} & terms
    assert corpus_of(text, query="covid").counts().query.any()


@pytest.mark.parametrize("copies", [3, 400])
def test_similar_sentences_are_those_with_a_cosine_of_a_half(copies):
    corpus = corpus_of("The lid broke. " * copies + "The lid broke early. Tea is hot.")
    rows = corpus.tfidf().vectors.toarray()
    for index in (0, copies, copies + 1):
        cosines = enumerate(rows @ rows[index])
        expected = {other: c for other, c in cosines if c >= 0.5 and other != index}
        assert corpus.similar(index) == pytest.approx(expected)


def test_asking_for_the_similar_of_many_equal_sentences_keeps_no_pairs():
    corpus = corpus_of("The lid broke. " * 1000)
    corpus.tfidf()
    tracemalloc.start()
    sizes = {len(corpus.similar(index)) for index in range(100)}
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sizes == {999}
    assert peak < 1_000_000


def test_looking_only_at_rare_terms_finds_every_similar_sentence(monkeypatch):
    corpus = sumfw.Corpus(random_topic(3, documents=90))
    expected = [corpus.similar(index) for index in range(len(corpus))]
    monkeypatch.setattr("sumfw.analysis.neighbours._LARGE_MATRIX", 0)
    monkeypatch.setattr("sumfw.analysis.neighbours._SMALL_MATRIX", 0)
    corpus = sumfw.Corpus(corpus.topic)
    assert sum(map(len, expected)) > len(corpus)
    for index, similar in enumerate(expected):
        assert corpus.similar(index) == pytest.approx(similar)
