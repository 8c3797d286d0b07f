import json

import pytest

import sumfw

TEXT = "Acme sells kettles. Acme kettles boil fast. See Hdbk. Nine for the Acme warranty."


def terms(text, **arguments):
    return [term.lower() for term, _ in sumfw.keywords(text, **arguments).overall]


def test_a_stop_word_is_no_keyword_in_any_case_and_the_languages_own_stay():
    assert "acme" in terms(TEXT)
    assert not {"acme", "the"} & set(terms(TEXT, stop_words=["ACME"]))
    assert "acme" in terms(TEXT)


def test_a_stop_word_of_several_tokens_goes_whole():
    assert terms("COVID-19 spreads. COVID-19 spreads.", stop_words=["covid-19"]) == ["spreads"]


def test_they_are_added_to_a_detected_language():
    found = terms("Die Brücke ist gesperrt. Die Fähre ist voll.", stop_words=["brücke"])
    assert set(found) == {"gesperrt", "fähre", "voll"}


@pytest.mark.parametrize("spelled", ["Hdbk.", "Hdbk", "hdbk."])
def test_an_abbreviation_ends_no_sentence(spelled):
    assert len(sumfw.summarize(TEXT).candidates) == 4
    assert len(sumfw.summarize(TEXT, abbreviations=[spelled]).candidates) == 3


def test_the_signature_tells_lists_apart_but_not_their_order():
    lists = [], ["a", "b"], ["b", " a", ""], ["a", "c"]
    none, one, same, other = (sumfw.brief(TEXT, stop_words=words).signature for words in lists)
    assert one == same
    assert len({none, one, other, sumfw.brief(TEXT, abbreviations=["a", "b"]).signature}) == 4


@pytest.mark.parametrize("given", ["acme,kettles", [1], 7])
def test_python_takes_only_a_list_of_strings(given):
    with pytest.raises(sumfw.UsageError, match="stop_words must be a list of strings"):
        sumfw.summarize(TEXT, stop_words=given)


@pytest.mark.parametrize("command", ["run", "brief", "keywords", "batch"])
def test_a_file_and_a_list_with_commas_are_the_same(cli, tmp_path, command):
    (tmp_path / "t.jsonl").write_text(json.dumps({"id": "t", "documents": [TEXT]}))
    (tmp_path / "mine").write_bytes("# Ours\r\nacme\r\n\r\ncafé\r\n".encode("utf-8-sig"))
    line = command, "t.jsonl", *(() if command == "batch" else ("--to", "json"))
    listed, filed = (
        cli(*line, "--stop-words", value, "--abbreviations", "Hdbk.").json
        for value in ("café, acme", "mine")
    )
    assert listed == filed
    assert "|stop-words:" in listed["signature"]
    assert "|abbreviations:" in listed["signature"]


def test_a_missing_file_is_not_taken_for_a_word(cli):
    result = cli("run", "--example", "news", "--stop-words", "mine.txt")
    assert result.code == 2
    assert "--stop-words: there is no file mine.txt" in result.err
