"""Seeded random input gives a result or an `InputError`; what was written is read back."""

import csv
import io
import random
from contextlib import suppress
from datetime import datetime, timedelta

import pytest

import sumfw
from sumfw.kit import iso_date
from sumfw.model.dates import moment

DATE_PARTS = [*"/.-:,+ TZ", "0", "1", "12", "31", "99", "2024", "9" * 11, "٢٠٢٤", "²", "March"]
DATE_PARTS += ["Mon", "pm", "GMT", "UTC+", "e9", "nan", "inf", "(x)", "\0", "h", " ", " "]
TABLE_PARTS = [*',;\t"\n\r <>&', "\n", ",", "text", "score", "date", "id", "parent", "sep=", "-1"]
TABLE_PARTS += ["4.5", "1/2/24", "It boils very fast.", "<p>", "</p>", "&#0;", "&#9999999;", "★"]
TEXT_PARTS = [*',;|"\n ', "boils"]
XML_PARTS = ["<row ", "/>", '"', "&", "&#x0E;", "&#xD83D;", "\x1b", "<", "\n", ' Id="x"', "-", ""]


def soup(chance, parts, most):
    return "".join(chance.choices(parts, k=chance.randint(1, most)))


def damaged(chance, text, parts):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(parts) + text[at + chance.choice([0, 0, 1, 9]) :]
    return text


def topics(path):
    with suppress(sumfw.InputError):
        return list(sumfw.read(path))
    return []


def test_any_date_that_is_read_can_be_ordered_and_read_again():
    chance, read = random.Random(1), []
    for _ in range(6000):
        spelled = chance.choice(["", "14 March 2024 ", "14.3.24 "]) + soup(chance, DATE_PARTS, 7)
        with suppress(sumfw.InputError):
            read.append(iso_date(spelled, chance.choice([None, True, False])))
    assert len(read) > 500
    assert [moment(iso_date(iso)) for iso in read] == list(map(moment, read))


@pytest.mark.parametrize(
    "form", ["%d. %m. %Y %H:%M", "%a %d/%m/%y %I:%M %p", "%Y%m%d%H%M", "%B %d, %Y at %H:%M"]
)
def test_any_time_is_read_back_from_its_spelling(form):
    chance = random.Random(2)
    for _ in range(200):
        time = datetime(1975, 1, 1) + timedelta(minutes=chance.randrange(30_000_000))
        assert datetime.fromisoformat(iso_date(time.strftime(form), day_first=True)) == time


def test_any_table_is_read_or_refused(write, samples):
    chance, read = random.Random(3), 0
    clean = (samples / "reviews.csv").read_text(encoding="utf-8")
    for _ in range(400):
        for text in (soup(chance, TABLE_PARTS, 30), damaged(chance, clean, TABLE_PARTS)):
            read += bool(topics(write("a.csv", text)))
    assert read > 100


@pytest.mark.parametrize("separator", ",;\t|")
def test_any_text_that_a_csv_writer_saved_is_read_back(write, read, facts, separator):
    chance = random.Random(4)
    for _ in range(100):
        texts = [f"It {soup(chance, TEXT_PARTS, 8)}." for _ in range(4)]
        saved = io.StringIO()
        csv.writer(saved, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
        assert facts(read(write("a.csv", saved.getvalue())), "text") == [(t,) for t in texts]


def test_any_damaged_dump_is_read_or_refused(write, samples):
    chance = random.Random(5)
    clean = (samples / "Posts.xml").read_text(encoding="utf-8")
    outcomes = [topics(write("Posts.xml", damaged(chance, clean, XML_PARTS))) for _ in range(300)]
    assert 20 < sum(map(bool, outcomes)) < 300
