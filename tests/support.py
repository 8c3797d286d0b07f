"""Helpers that tests and benchmarks share."""

import os
import random
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

import pytest

import sumfw
from sumfw.model.budget import Budget

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("SUMFW_DATA") or ROOT.parent / "shared" / "data")


def unavailable(what, reason):
    """Skip, unless SUMFW_TEST_NEEDS lists `what`: then it must be there."""
    required = os.environ.get("SUMFW_TEST_NEEDS", "").split(",")
    (pytest.fail if what in required else pytest.skip)(reason)


def needs(*modules):
    """Skip or fail without these modules; "parser" stands for the spaCy model."""
    for module in modules:
        if module == "parser":
            try:
                sumfw.load_parser()
            except sumfw.UsageError as error:
                unavailable(module, str(error))
        elif find_spec(module) is None:
            unavailable(module, f"{module} is not installed")


def data_file(name):
    if not (DATA / name).exists():
        unavailable("data", f"{name} is not in {DATA}; set SUMFW_DATA")
    return DATA / name


def example(name):
    return next(sumfw.read(str(files("sumfw") / "examples" / f"{name}.json")))


def corpus_of(*documents, **fields):
    listed = [
        sumfw.Document(f"d{n}", d) if isinstance(d, str) else d for n, d in enumerate(documents, 1)
    ]
    return sumfw.Corpus(sumfw.Topic("t", listed, **fields))


def context_for(corpus, limit=250, unit="words", seed=0):
    return sumfw.Context(corpus, Budget(unit, limit), seed)


def estimate(name, corpus, representation=None, **options):
    """An estimator's result, by default on unigram tf-idf."""
    estimator = sumfw.component("estimator", name, **options)
    return estimator.estimate(corpus, representation or corpus.tfidf(), context_for(corpus))


_WORDS = (
    "river bridge council ferry repair crack barge engineer traffic school market price rain wind "
    "harbour signal tunnel budget vote crew café naïve 2024 B12 the of and is was to not"
)


def random_topic(seed, documents=4):
    """Seeded nonsense with repeats, odd spacing and metadata."""
    rng, words, said = random.Random(seed), _WORDS.split(), []

    def sentence():
        if not said or rng.random() > 0.15:
            body = rng.choice([" ", " ", "  "]).join(rng.choices(words, k=rng.randint(2, 14)))
            said.append(body[0].upper() + body[1:] + rng.choice("..!?"))
        return rng.choice(said[-3:])

    listed = [
        sumfw.Document(
            f"d{n}",
            "".join(
                sentence() + rng.choice([" ", "\n\n", "\r\n"]) for _ in range(rng.randint(1, 6))
            ),
            votes=rng.choice([None, -1, 3, 9]),
        )
        for n in range(documents)
    ]
    return sumfw.Topic(f"t{seed}", listed, query=rng.choice([None, "bridge repair price"]))
