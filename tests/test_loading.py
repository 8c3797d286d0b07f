import gzip
import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

import sumfw
from sumfw.model import limits
from support import ROOT

SAMPLES = ROOT / "tests" / "plugins" / "readers" / "samples"
BRIDGE, FERRY = "The bridge closed on Monday.", "A ferry runs every hour."
BINARY = b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4


def save(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def sources(cli, *arguments):
    return [source["id"] for source in cli("run", *arguments, "--to", "json").json["sources"]]


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize(
    "name", ["mail.txt", "guide.md", "article.html", "reviews.csv", "reddit.json", "Posts.xml"]
)
def test_a_file_saved_another_way_gives_the_same_summaries(cli, name, form):
    save(name, SAVED[form]((SAMPLES / name).read_text(encoding="utf-8")))
    clean = cli("batch", SAMPLES / name)
    assert clean.code == 0
    other = cli("batch", name)
    if name == "mail.txt":  # Its offsets are the file's own, so they count each carriage return.
        assert (other.json["summary"], other.err) == (clean.json["summary"], clean.err)
    else:
        assert other == clean


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("mark", ["€", "£", "’", "é", "½", "°"])
def test_one_sign_in_english_text_is_read_as_it_was_written(tmp_path, mark, encoding):
    text = (
        f"We found a room for about 100{mark} a night, and the staff were very kind to all of us."
    )
    (tmp_path / "a.txt").write_text(text, encoding=encoding)
    assert next(sumfw.read(tmp_path)).documents[0].text == text


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("Windows-1250", ["Příliš mnoho schůzek a málo času.", "Káva v kuchyňce je výborná."]),
        ("Windows-1250", ["Obsługa była bardzo miła.", "Paczka dotarła późno, proszę ją zwrócić."]),
        ("Windows-1251", ["Мост закрыт на ремонт до июня.", "Паром ходит каждый час."]),
        ("Windows-1252", ["El niño está muy contento.", "El envío llegó tarde."]),
        ("Windows-1252", ["José was kind to us.", "Zoë was très helpful."]),
        ("cp932", ["この商品はとても良いです。", "配達が遅れました。"]),
    ],
)
def test_a_table_in_an_old_encoding_is_read_with_a_notice(tmp_path, encoding, texts):
    table = "comment\n" + "".join(f'"{text}"\n' for text in texts)
    (topic,) = sumfw.read(save(tmp_path / "a.csv", table.encode(encoding)))
    assert [document.text for document in topic.documents] == texts
    assert sum(f"a.csv: read as {encoding};" in note for note in topic.warnings) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["The log shows \x01 and \x02.", "A \0café ~{ab~} +AGE- 👍."])
def test_unicode_is_read_whatever_it_holds_and_with_no_notice(tmp_path, text, encoding):
    (topic,) = sumfw.read(save(tmp_path / "a.txt", text.encode(encoding)))
    assert (topic.documents[0].text, list(topic.warnings)) == (text, [])


def zipped():
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("a.txt", BRIDGE)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("a.png", BINARY, "an image (PNG); turn it into text"),
        ("a.csv", BINARY, "an image (PNG)"),
        ("a.jsonl", BINARY, "an image (PNG)"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "save it as .xlsx"),
        ("a.zip", zipped(), "a zip archive; unpack it"),
        ("a.csv.gz", gzip.compress(BRIDGE.encode(), mtime=0), "gzip; unpack it"),
        ("a.mbox", gzip.compress(BRIDGE.encode(), mtime=0), "gzip; unpack it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_text_is_named_by_its_type(cli, name, content, advice):
    code, _, err = cli("run", save(name, content))
    assert code == 2
    assert advice in err
    assert "encoding" not in err


def test_an_encoding_can_be_named(cli):
    text = "Мост закрыт на ремонт до июня."
    save("a.txt", text.encode("cp1251"))
    assert cli("run", "a.txt", "--encoding", "cp1251").out == f"{text}\n"
    assert "a.txt: it is not in utf-8" in cli("run", "a.txt", "--encoding", "utf-8").err
    assert "unknown encoding" in cli("run", "a.txt", "--encoding", "klingon").err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", bytes(100), "binary"),
        ("a.json", '{"documents": [\n "One.",\n "Tw', "line 3, column 2: not valid JSON"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", "[" + "1" * 5000 + "]", "too many digits"),
        ("a.txt", "", "no text"),
        ("a.md", " \n\n", "no text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_file_exits_2_with_its_name_and_the_cause(cli, name, content, cause):
    code, out, err = cli("run", save(name, content))
    assert (code, out) == (2, "")
    assert err.startswith(f"sumfw: error: {name}: ")
    assert cause in err


def test_a_missing_file_is_named(cli):
    assert cli("run", "gone.txt") == (2, "", "sumfw: error: gone.txt: No such file or directory\n")


def test_a_damaged_file_in_a_folder_is_not_passed_over(cli):
    save("news/a.txt", BRIDGE)
    code, _, err = cli("run", Path(save("news/b.pdf", "%PDF-1.4 cut")).parent)
    assert code == 2
    assert "b.pdf: it is damaged" in err


def test_a_folder_of_any_mix_is_one_topic(cli):
    Path("mix/sub").mkdir(parents=True)
    for name in ("mail.txt", "article.html", "reviews.csv", "discourse.json"):
        shutil.copy(SAMPLES / name, "mix")
    shutil.copy(SAMPLES / "guide.md", "mix/sub")
    result = cli("run", "mix", "--to", "json", "--words", "1000").json
    assert {source["id"] for source in result["sources"]} >= {
        *("2", "article.html", "mail.txt", "r1", "sub/guide.md")
    }
    assert result["warnings"] == []


def test_unknown_types_are_skipped_with_one_note(cli):
    save("news/a.txt", BRIDGE)
    for name in ("b.png", "c.py", ".hidden.txt", "~$lock.docx", ".git/notes.txt"):
        save(f"news/{name}", BINARY)
    result = cli("run", "news", "--to", "json")
    assert result.json["summary"] == BRIDGE
    assert result.json["warnings"] == ["news: skipped 2 files of unknown type: b.png, c.py"]
    assert "skipped 2 files" in result.err


def test_the_note_on_skipped_files_is_no_topic_of_a_batch(cli):
    save("set/a.json", json.dumps([BRIDGE]))
    save("set/b.png", BINARY)
    code, out, err = cli("batch", "set")
    assert (code, [json.loads(line)["id"] for line in out.splitlines()]) == (0, ["a"])
    assert "skipped a file of unknown type: b.png" in err


def test_a_folder_with_nothing_to_read_says_what_it_skipped(cli):
    code, _, err = cli("run", Path(save("photos/b.png", BINARY)).parent)
    assert code == 2
    assert "no text" in err
    assert "b.png" in err


def test_the_folder_that_a_browser_saves_beside_a_page_is_not_read(cli):
    save("news/story.html", (SAMPLES / "article.html").read_bytes())
    save("news/story_files/frame.html", "<html><body></body></html>")
    assert sources(cli, "news") == ["story.html"]


@pytest.mark.parametrize("name", ["b.txt", "b.pdf", "b.json"])
def test_an_empty_file_among_others_warns(cli, name):
    code, out, err = cli("run", save("a.txt", BRIDGE), save(name, ""))
    assert (code, out) == (0, f"{BRIDGE}\n")
    assert f"no text to summarize in {name}" in err


def test_files_with_one_name_stay_apart_and_a_file_given_twice_counts_once(cli):
    first, second = save("may/a.txt", BRIDGE), save("june/a.txt", FERRY)
    assert sources(cli, first, second, first) == ["a.txt", "june/a.txt"]


def test_tables_in_a_folder_may_share_ids_and_keep_their_replies(cli):
    save("posts/a.csv", f"id,parent,text\n1,,{BRIDGE}\n")
    save("posts/b.csv", f"id,parent,text\n1,,{FERRY}\n2,1,It is free for bicycles.\n")
    (topic,) = sumfw.read("posts")
    assert [(d.id, d.parent) for d in topic.documents] == [
        ("1", None),
        ("b.csv:1", None),
        ("2", "b.csv:1"),
    ]


def test_topics_of_separate_inputs_merge_but_not_those_of_one(cli):
    first = save("set/a.json", json.dumps({"query": "bridge", "documents": [BRIDGE]}))
    second = save("set/b.json", json.dumps({"query": "ferry", "documents": [FERRY]}))
    merged = cli("run", first, second)
    assert sorted(merged.out.splitlines()) == [FERRY, BRIDGE]
    assert "different queries" in merged.err
    assert "only a batch takes; choose with --topic: 'a', 'b'" in cli("run", "set").err
    assert cli("run", "set", "--topic", "b").out == f"{FERRY}\n"
    assert "no topic has the id 'c'. Ids: a, b" in cli("run", "set", "--topic", "c").err


def test_two_topics_with_one_id_are_not_merged(cli):
    lines = (json.dumps({"id": "t", "documents": [text]}) for text in (BRIDGE, FERRY))
    code, _, err = cli("run", save("a.jsonl", "\n".join(lines)))
    assert code == 2
    assert "several topics with one id" in err
    assert "several topics with one id (t)" in cli("run", "a.jsonl", "--topic", "t").err


def test_a_result_does_not_show_where_its_files_lie(cli):
    for folder, text in {"may": BRIDGE, "june": FERRY}.items():
        save(f"{folder}/a.csv", f"sku,opinion\nk,{text}\n")
        save(f"{folder}/b.png", BINARY)
    shutil.copy(SAMPLES / "rest-issue.json", "may")
    result = cli("run", Path("may").resolve(), Path("june").resolve(), "--to", "json")
    assert len(result.json["warnings"]) >= 4
    assert "june:row 2" in result.out
    assert Path.cwd().name not in result.out


@pytest.mark.parametrize("reader", ["table", "csv"])
def test_from_takes_a_reader_or_an_extension(cli, reader):
    save("export.dat", f"text,votes\n{BRIDGE},3\n")
    assert cli("run", "export.dat", "--from", reader).out == f"{BRIDGE}\n"


def test_an_unknown_reader_lists_the_known_ones(cli):
    code, _, err = cli("run", save("a.txt", BRIDGE), "--from", "epub")
    assert code == 2
    assert "markdown" in err


@pytest.mark.parametrize("inputs", [["big.txt"], ["-"], ["two"], ["two/a.txt", "two/b.txt"]])
def test_text_over_the_limit_is_refused(cli, monkeypatch, inputs):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**14)
    half = f"{BRIDGE}\n".encode() * 400
    for name, content in {"big.txt": half * 2, "two/a.txt": half, "two/b.txt": half}.items():
        save(name, content)
    code, _, err = cli("run", *inputs, stdin=half * 2)
    assert code == 2
    assert "over the limit" in err
