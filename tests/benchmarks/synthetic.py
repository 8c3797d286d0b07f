"""Large inputs for the benchmarks. As a script, it writes the large topics into a folder."""

import json
import random
import re
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import topics_of

_FUNCTION_WORDS = ["the", "of", "and", "to", "in", "was", "for", "with", "on", "by"]
_SYLLABLES = [c + v for c in "bdfgklmnprtvz" for v in "aiou"]
SIZES = 10_000, 100_000
LAYOUTS = {
    "documents": lambda rows: [" ".join(rows[i : i + 20]) for i in range(0, len(rows), 20)],
    "one document": lambda rows: [
        "\n\n".join(" ".join(rows[i : i + 5]) for i in range(0, len(rows), 5))
    ],
    "one paragraph": lambda rows: [" ".join(rows)],
}


def word(number):
    syllables = []
    while number:
        number, digit = divmod(number, len(_SYLLABLES))
        syllables.append(_SYLLABLES[digit])
    return "".join(syllables) + "n"


def sentences(count):
    """Distinct, of 12 to 28 words. Zipf's law has no last rank, so the vocabulary grows."""
    rng, rows = np.random.default_rng(0), {}
    while len(rows) < count:
        ranks = rng.zipf(1.25, rng.integers(12, 29)).tolist()
        words = (_FUNCTION_WORDS[r - 1] if r <= 10 else word(r) for r in ranks)
        rows[" ".join(words).capitalize() + "."] = None
    return list(rows)


def syndicated(count, stories=100):
    """Each has the words of one of a few stories as its first half, as news from one wire has."""
    rng = np.random.default_rng(0)
    shared = rng.integers(100, 5000, (stories, 10))[rng.integers(stories, size=count)]
    rows = np.hstack([shared, rng.integers(100, 5000, (count, 10))]).tolist()
    return [" ".join(map(word, row)).capitalize() + "." for row in rows]


def write_threads(path, count):
    """The beer threads over and over, each time with a tenth of their long words made new."""
    rng, threads = random.Random(0), topics_of("beer_threads")

    def varied(text):
        return re.sub(
            r"[a-z]{5,}", lambda m: word(rng.randrange(10**7)) if rng.random() < 0.1 else m[0], text
        )

    with path.open("w", encoding="utf-8") as stream:
        for number in range(count):
            thread = threads[number % len(threads)]
            documents = [replace(d, text=varied(d.text)) for d in thread.documents]
            record = replace(thread, id=f"t{number}", documents=documents).to_dict()
            stream.write(json.dumps(record) + "\n")


if __name__ == "__main__":
    for size in SIZES:
        rows = sentences(size)
        for layout, arrange in LAYOUTS.items():
            Path(sys.argv[1], f"{layout}{size}").write_text(json.dumps(arrange(rows)))
