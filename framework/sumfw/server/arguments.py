"""The JSON of a request: the arguments of `summarize`, `brief` and `keywords`.

These give both servers their schemas, and check types. `Request` checks the values.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Required

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
    model_validator,
    with_config,
)
from typing_extensions import TypedDict

from sumfw.model.topic import KINDS
from sumfw.server.guard import check_depth

_FAULTS_SHOWN = 3
_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_NAMES = BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)
_DOCUMENT = {
    "anyOf": [{"type": "string"}, {"type": "object", "properties": {"text": {"type": "string"}}}]
}

Short = Annotated[str, Field(max_length=1000)]
Several = Annotated[list[Short], _ONE_OR_MORE, Field(max_length=1000)]
Documents = Annotated[list[Annotated[Any, WithJsonSchema(_DOCUMENT)]], _ONE_OR_MORE]


def about(description: str, default: Any = None) -> Any:
    return Field(default, description=description)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    documents: Documents = about(
        "Texts about one thing: strings, or objects with `text` and any of id, title, url, date, "
        "author, rating, votes, parent and keys of your own.",
        [],
    )
    query: str | None = about("A question to focus on.")
    language: Short | None = about("The texts' language, such as `de`. Default: detected.")
    stop_words: list[Short] | None = about("More words to ignore.")
    abbreviations: list[Short] | None = about("More abbreviations, which end no sentence.")
    kind: Short | None = about(f"One of {', '.join(KINDS)}. Default: told from the input.")
    since: Short | None = about("Leave out documents from before this date.")
    until: Short | None = about("Leave out documents from after this date.")
    where: Several | None = about("Conditions on fields or columns, such as `rating<=2`.")
    method: Short | None = about("A preset, or `REPR+EST+SEL`.")
    representer: Short | None = about("Replaces the method's first stage.")
    estimator: Short | None = about("Replaces the method's second stage.")
    options: dict[Short, Short | bool | int | float | None] | None = about(
        'Options of components and readers, such as {"table.text_column": "Review"}.'
    )
    seed: int = about("For methods that draw at random.", 0)

    @model_validator(mode="before")
    @classmethod
    def _shallow(cls, given: object) -> object:
        check_depth(given)
        return given


class Summarize(Arguments):
    words: int | None = about("The most words. Give one budget at most; the default is 250 words.")
    sentences: int | None = about("The most sentences.")
    chars: int | None = about("The most characters.")
    tokens: int | None = about("The most tokens of a language model.")
    ratio: float | None = about("The share of the sentences to keep.")
    tokenizer: Short | None = about("What counts `tokens`, among those that the server offers.")
    selector: Short | None = about("Replaces the method's third stage.")
    rules: bool = about("False turns the reading rules off.", True)


@with_config(extra="forbid")
class Code(TypedDict, total=False):
    name: Required[Short]
    description: str
    examples: list[str]


class Brief(Arguments):
    sections: Several | None = about("Default: those that suit the kind of topic.")
    judge: Short | None = about(
        "What says which words complain, ask or praise. Default: the server's."
    )
    points: int | None = about("The most points in a section.")
    keep_duplicates: bool = about("Count copied articles and repeated rows each time.", False)
    codes: Annotated[list[Short | Code], _NAMES] | None = about(
        "Your own themes to count, each also at zero: names, or objects with examples."
    )
    checked: dict[Short, list[Short] | dict[Short, bool]] | None = about(
        "By id, the codes of the texts that a person checked. The first 30 or more of "
        "`to_check` give each code an estimate with an interval."
    )
    by: Short | None = about("Split counts by a column, `week`, `month`, `quarter` or `nps`.")
    save_codes: bool = about("Also give the themes as `codes`, for the next call.", False)
    to_check: Annotated[int, Field(ge=0)] = about("Also list so many ids to check next.", 0)


class Keywords(Arguments):
    top: int = about("How many terms.", 10)


def complaint(errors: Sequence[Any]) -> str:
    """pydantic's findings on one line. They would otherwise repeat the whole request."""
    faults = (f"{'.'.join(map(str, e['loc'])):.80}: {e['msg']}" for e in errors[:_FAULTS_SHOWN])
    return "; ".join(faults)
