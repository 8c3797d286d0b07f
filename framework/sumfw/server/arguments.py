"""The JSON of a request: the arguments of `summarize`, `brief` and `keywords`.

These give both servers their schemas, and check types. `Request` checks the values.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Required, TypeVar, cast

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
    create_model,
    model_validator,
    with_config,
)
from typing_extensions import TypedDict

from sumfw.engine.arguments import Argument, Briefing, Filters, Scoring, Summarizing, declared
from sumfw.server.guard import check_depth

_FAULTS_SHOWN = 3
_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_NAMES = BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)
_DOCUMENT = {
    "anyOf": [{"type": "string"}, {"type": "object", "properties": {"text": {"type": "string"}}}]
}

Short = Annotated[str, Field(max_length=1000)]
Several = Annotated[list[Short], _ONE_OR_MORE, Field(max_length=1000)]
# An option may list the questions of a survey.
Options = dict[Short, Annotated[str, Field(max_length=20_000)] | bool | int | float | None]
Documents = Annotated[list[Annotated[Any, WithJsonSchema(_DOCUMENT)]], _ONE_OR_MORE]
Model = TypeVar("Model", bound=type[BaseModel])


@with_config(extra="forbid")
class Code(TypedDict, total=False):
    name: Required[Short]
    description: str
    examples: list[str]


# A type in JSON, by the argument's name or else by how it is spelled. None of them names a file.
_BY_NAME: dict[str, Any] = {
    "stop_words": list[Short],
    "abbreviations": list[Short],
    "options": Options,
    "codes": Annotated[list[Short | Code], _NAMES],
    "checked": dict[Short, list[Short] | dict[Short, bool]],
}
_BY_SPELLING: dict[Any, Any] = {str: Short, list[str]: Several, int: int, float: float, bool: bool}


def about(description: str, default: Any = None) -> Any:
    return Field(default, description=description)


def _field(name: str, argument: Argument) -> tuple[Any, Any]:
    spelled = _BY_NAME.get(name) or _BY_SPELLING[argument.type]
    or_null = spelled | None if argument.default is None else spelled
    return or_null, about(argument.help, argument.default)


def _taking(*groups: type) -> Callable[[Model], Model]:
    """Add these arguments to a model, but for any that it describes in its own way."""

    def extend(model: Model) -> Model:
        added: dict[str, Any] = {
            name: _field(name, argument)
            for group in groups
            for name, argument in declared(group).items()
            if name not in model.__annotations__
        }
        return cast(Model, create_model(model.__name__, __base__=model, **added))

    return extend


class Shallow(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _shallow(cls, given: object) -> object:
        check_depth(given)
        return given


@_taking(Filters, Scoring)
class Arguments(Shallow):
    documents: Documents = about(
        "Texts about one thing: strings, or objects with `text` and any of id, title, url, date, "
        "author, rating, votes, parent and keys of your own.",
        [],
    )
    query: str | None = about("A question to focus on.")


@_taking(Summarizing)
class Summarize(Arguments):
    tokenizer: Short | None = about("What counts `tokens`, among those that the server offers.")


@_taking(Briefing)
class Brief(Arguments):
    judge: Short | None = about(
        "What says which words complain, ask or praise. Default: the server's."
    )
    to_check: Annotated[int, Field(ge=0)] = about("Also list so many ids to check next.", 0)


class Keywords(Arguments):
    top: int = about("How many terms.", 10)


def complaint(errors: Sequence[Any]) -> str:
    """pydantic's findings on one line. They would otherwise repeat the whole request."""
    faults = (f"{'.'.join(map(str, e['loc'])):.80}: {e['msg']}" for e in errors[:_FAULTS_SHOWN])
    return "; ".join(faults)
