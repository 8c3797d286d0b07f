"""The kinds of component. A new kind is a row here, and a hook."""

from typing import NamedTuple

from sumfw.model.preset import Preset
from sumfw.text.language import Language


class Kind(NamedTuple):
    """Its hook returns classes that have `method`, or else instances of `value`.

    `reserved` holds the built-in names of release 0.1.0. A built-in that came later gives way to
    a plugin of its name, which may well be older.
    """

    name: str
    flag: str
    method: str = ""
    value: type | None = None
    reserved: str = ""

    @property
    def plural(self) -> str:
        return f"{self.name}s"

    @property
    def hook(self) -> str:
        return f"sumfw_register_{self.plural}"


_TABLE = (
    Kind("representer", "--repr", "represent", reserved="tf tfidf lsa doc2vec vae minilm"),
    Kind(
        "estimator",
        "--est",
        "estimate",
        reserved="focus spqas vaes-a vaes-zero lexrank maqas dsdr mds-sparse ra-mds abs-phrase "
        "manifold lead random best-answer",
    ),
    Kind("selector", "--sel", "select", reserved="greedy mmr coverage concept-ilp ilp phrase-ilp"),
    Kind("judge", "--judge", "judge"),
    Kind("section", "--section", "find"),
    Kind(
        "reader",
        "--from",
        "read",
        reserved="text markdown table html pdf docx json jsonl github stackexchange reddit "
        "discourse duc",
    ),
    Kind("writer", "--to", "write", reserved="text json markdown html"),
    Kind("metric", "--metric", "score", reserved="rouge rouge-score"),
    Kind("language", "--language", value=Language),
    Kind(
        "preset",
        "--method",
        value=Preset,
        reserved="default semantic spqas vaes-a vaes-zero lexrank maqas dsdr mds-sparse ra-mds "
        "abs-phrase pkutm lead random best-answer",
    ),
)
KINDS = {kind.name: kind for kind in _TABLE}
# The kinds that are classes with options, each with its method.
METHODS = {kind.name: kind.method for kind in _TABLE if kind.method}
STAGES = ("representer", "estimator", "selector")
