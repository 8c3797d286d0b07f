"""A JSON list of objects as a table."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

from sumfw import InputError
from sumfw_plugins.readers.table.grid import MAX_CELLS
from sumfw_plugins.readers.table.sheet import Column, Sheet


def sheet_of_records(records: Sequence[Mapping[str, Any]]) -> Sheet:
    """The keys of `attributes`, in which JSON:API replies hold a row, count as the row's own."""
    spellings: dict[str, str] = {}
    rows = []
    for record in records:
        inner = record.get("attributes") if "type" in record else None
        if isinstance(inner, Mapping):
            record = {"id": record.get("id"), **inner}
        rows.append({spellings.setdefault(k.strip().lower(), k): v for k, v in record.items()})
    header = list(spellings.values())
    if len(header) * len(rows) > MAX_CELLS:
        raise InputError(f"its rows have {len(header):,} different keys, too many for a table")
    cells = [(n, [_cell(row.get(name)) for name in header]) for n, row in enumerate(rows, 1)]
    return Sheet([Column(name) for name in header], cells, records=dict(enumerate(rows, 1)))


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return json.dumps(value, ensure_ascii=False)
