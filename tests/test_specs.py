"""The spelling of a component with its options, and options that may be None."""

import random
from dataclasses import make_dataclass
from typing import Optional

import numpy as np
import pytest

import sumfw
from sumfw.plugin.options import checked
from sumfw.plugin.specs import parse_spec, split_outside_brackets, write_spec

PIECES = [*'ab=,,()+|""\\ \n\t\x00é橋', "k=", ",k=", '="', "\\u12"]


def texts(seed, count=3000):
    rng = random.Random(seed)
    return ["".join(rng.choices(PIECES, k=rng.randint(0, 9))) for _ in range(count)]


def test_any_text_gives_a_spec_that_can_be_written_again_or_a_usage_error():
    read, refused = 0, 0
    for text in texts(0):
        for spec in (text, f"m({text})", f"m(k={text})"):
            try:
                name, values = parse_spec(spec)
            except sumfw.UsageError:
                refused += 1
            else:
                read += 1
                assert parse_spec(write_spec(name, values)) == (name, values)
    assert min(read, refused) > 1000


def test_any_values_are_read_back_also_among_other_specs():
    for first, second in zip(texts(1), texts(2), strict=True):
        values = {"first": first, "second": second}
        spec = write_spec("m", values)
        assert parse_spec(spec) == ("m", values)
        for separator in ",+":
            assert split_outside_brackets(separator.join([spec] * 3), separator) == [spec] * 3


@pytest.mark.parametrize(
    ("spec", "values"),
    [
        ("table(ignore=a,b)", {"ignore": "a,b"}),
        ("table(ignore=a, b, sheet=Q1)", {"ignore": "a, b", "sheet": "Q1"}),
        ('table(ignore="a,sheet=b)")', {"ignore": "a,sheet=b)"}),
        ("table(sheet=Q1 (old, kept),)", {"sheet": "Q1 (old, kept)"}),
    ],
)
def test_a_value_may_hold_commas(spec, values):
    assert parse_spec(spec) == ("table", values)


def estimator(annotation, default=None):
    members = {"estimate": lambda self, corpus, *_: sumfw.Saliency(np.ones(len(corpus)))}
    field = ("tag", annotation, sumfw.option(default, "A tag."))
    return make_dataclass("Tagged", [field], namespace=members, frozen=True)


# Where annotations are deferred, a field's type is its spelling.
@pytest.mark.parametrize(
    "annotation",
    [str | None, Optional[str], "str | None", "None | str", "Optional[str]"],  # noqa: UP045
    ids=repr,
)
def test_an_option_may_be_none(annotation):
    tagged = estimator(annotation)
    for tag, signed in [(None, "Tagged(tag=)"), ("a,b", 'Tagged(tag="a,b")')]:
        assert signed in sumfw.summarize(["The bridge closed."], estimator=tagged(tag)).signature
    assert checked(tagged, "t", {"tag": ""}) == {"tag": None}
    with pytest.raises(sumfw.UsageError, match="tag must be text, not 3"):
        checked(tagged, "t", {"tag": 3})


@pytest.mark.parametrize("annotation", [list[str], str | int, "tuple | None"], ids=repr)
def test_an_option_of_another_type_is_a_named_error(annotation):
    with pytest.raises(sumfw.UsageError, match="the option tag needs a default, and a type of"):
        sumfw.summarize(["The bridge closed."], estimator=estimator(annotation)())
