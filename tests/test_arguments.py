"""One declaration gives the arguments of Python, the command line and the servers."""

import inspect
import math
import typing
from dataclasses import dataclass

import numpy as np
import pytest

import reference_page
import sumfw
from sumfw.engine.request import Request
from sumfw.plugin.options import checked

TEXTS = ["The bridge closed on Monday. It opens again in May."]


def keywords_of(function):
    return set(inspect.signature(function).parameters) - {"documents", "progress"}


@pytest.mark.parametrize(
    ("function", "command"),
    [(sumfw.summarize, "run"), (sumfw.brief, "brief"), (sumfw.keywords, "keywords")],
)
def test_each_argument_in_python_has_a_flag_with_help(function, command):
    flags = reference_page.flags(dict(reference_page.commands())[f"sumfw {command}"])
    assert {"query", "language", "where"} < keywords_of(function)
    assert keywords_of(function) <= {flag.name for flag in flags if flag.help}


def test_a_function_is_known_by_its_own_name_and_types():
    hints = typing.get_type_hints(sumfw.summarize)
    assert (hints["words"], hints["return"]) == (int | None, sumfw.Summary)
    with pytest.raises(TypeError, match=r"^brief\(\) got an unexpected keyword argument 'words'"):
        sumfw.brief(TEXTS, words=5)


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("words", 2.5, "a whole number of 1 or more"),
        ("words", True, "a whole number of 1 or more"),
        ("ratio", True, "above 0 and at most 1"),
        ("ratio", 0, "above 0 and at most 1"),
        ("seed", None, "a whole number from 0 to 4294967295"),
        ("rules", "perhaps", "true or false"),
        ("method", 3, "text"),
        ("language", ["de"], "text"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_by_name(name, value, allowed):
    with pytest.raises(sumfw.UsageError) as raised:
        sumfw.summarize(TEXTS, **{name: value})
    assert str(raised.value) == f"{name} must be {allowed}, not {value!r}"


def test_numbers_of_numpy_become_plain_ones():
    request = Request(words=np.int64(5), seed=np.uint32(7), rules=np.False_)
    assert repr((request.words, request.seed, request.rules)) == "(5, 7, False)"


def test_a_whole_option_may_have_any_numbers_as_bounds():
    @dataclass(frozen=True)
    class Bounded:
        size: int = sumfw.option(1, "A size.", low=0.5, high=math.inf)

    assert checked(Bounded, "b", {"size": "1"}) == {"size": 1}
    with pytest.raises(sumfw.UsageError, match=r"b\.size must be a whole number"):
        checked(Bounded, "b", {"size": 0})
