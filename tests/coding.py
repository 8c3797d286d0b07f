"""An invented survey whose true codes are known, for the tests of codes, checks and rows."""

import csv
import io
import random
from pathlib import Path

SAID = {
    "Crashes": [
        "The app crashes when I open it",
        "It keeps crashing during payments",
        "Crashed twice today",
        "After the update it crashes at the start",
    ],
    "Slow": [
        "The app is very slow",
        "Pages take ages to load",
        "Too slow to load my balance",
        "Loading is slow in the evening",
    ],
    "Fees": [
        "The fees are too high",
        "High fees for every transfer",
        "The monthly fee is too expensive",
    ],
    None: ["N/A", "Great app", "Nothing"],
}
CODES = ["Crashes", "Slow"]
HEADER = ["ticket", "country", "date", "comment"]


def survey(size=80, seed=0):
    """The rows, and each row's true codes by the id that sumfw gives it."""
    rng, rows, truth = random.Random(seed), [], {}
    for number in range(size):
        matter = rng.choice(list(SAID))
        day = f"2025-{rng.randint(1, 6):02}-{rng.randint(1, 28):02}"
        rows.append([f"{number:03}", rng.choice(["DE", "FR"]), day, rng.choice(SAID[matter])])
        truth[f"row {number + 2}"] = [matter] if matter in CODES else []
    return rows, truth


def save(rows, name="survey.csv", header=HEADER, **dialect):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, **dialect).writerows([header, *rows])
    return name


def records(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def points(record):
    return {point["label"]: point for point in record["sections"][0]["points"]}
