"""From what the user gave as checked to each document's known codes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sumfw.engine.checked_rows import checks_in_rows
from sumfw.model.codes import Checks, Code, name_key
from sumfw.model.errors import InputError, UsageError
from sumfw.model.rows import Rows
from sumfw.model.topic import Topic
from sumfw.reading.merging import some

Given = Mapping[str, Sequence[str] | Mapping[str, bool]]


def as_checked(given: object) -> Rows | Given | None:
    """A table of rows; or, by id, a row's codes or whether it has each of some."""
    if given is None or isinstance(given, Rows):
        return given
    if not isinstance(given, Mapping):
        raise UsageError(f"checked must give each row's codes by its id, not {given!r:.60}")
    return {str(name): _codes_of(name, codes) for name, codes in given.items()}


def _codes_of(row: object, codes: Any) -> Sequence[str] | Mapping[str, bool]:
    if isinstance(codes, Mapping):
        if all(value in (0, 1) for value in codes.values()):
            return {str(name): bool(value) for name, value in codes.items()}
    elif isinstance(codes, Iterable):
        names = [codes] if isinstance(codes, str) else list(codes)
        if all(isinstance(name, str) for name in names):
            return names
    raise UsageError(f"the checked row {row!r:.60} needs a list of codes, not {codes!r:.60}")


def checks_of(
    checked: Rows | Given | None, codes: Sequence[Code], whole: Topic, counted: Topic, seed: int
) -> tuple[Checks, list[str]]:
    """The checks of the documents that are `counted`, and any notes on them.

    The `whole` topic also has those that a filter left out. Without codes, the checks name them.
    """
    if not checked:
        return {}, []
    notes: list[str] = []
    if isinstance(checked, Rows):
        checked, notes = checks_in_rows(checked, codes, whole, counted, seed)
    ids = {document.id for document in whole.documents}
    if unknown := [repr(name[:60]) for name in checked if name not in ids]:
        raise InputError(f"the checked rows have ids that no text has: {some(unknown)}")
    used = list(dict.fromkeys(name for names in checked.values() for name in names))
    names = {name_key(name): name for name in [code.name for code in codes] or used}
    if unknown := [repr(name[:60]) for name in used if name_key(name) not in names]:
        raise InputError(
            f"the checked rows have {some(unknown)}, which is no code: add it to the codes, or "
            f"rename or delete it in the rows. Codes: {some(list(names.values()))}"
        )
    own = (document for document in counted.documents if document.id in checked)
    checks = {d.id: _known(checked[d.id], names, bool(d.text.strip())) for d in own}
    if not checks:
        return {}, ["none of the counted rows is marked as checked"]
    lacking = [name for name in names.values() if all(name not in row for row in checks.values())]
    return checks, [*notes, f"no row was checked for {some(lacking)}"] if lacking else notes


def _known(
    given: Sequence[str] | Mapping[str, bool], names: dict[str, str], has_text: bool
) -> dict[str, bool]:
    """A count needs words to show, so an empty text has no code."""
    if not isinstance(given, Mapping):
        given = dict.fromkeys(names, False) | dict.fromkeys(map(name_key, given), True)
    return {names[name_key(name)]: has and has_text for name, has in given.items()}
