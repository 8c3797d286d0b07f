"""The results that a writer must be able to show."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from sumfw.engine import api
from sumfw.model.brief import Brief
from sumfw.model.errors import UsageError
from sumfw.model.summary import Style, Summary
from sumfw.model.topic import Block, Document, Topic
from sumfw.plugin import contracts
from sumfw.plugin.blame import Breach
from sumfw.testing._inputs import COUNTED, TOPICS
from sumfw.testing._subjects import Subject, Trial

_ESCAPE = "\x1b]0;title\x07"
_PROSE, _CODE = f"The pump printed {_ESCAPE} and stopped, so run this:\n\n", f"reset{_ESCAPE}"
_UNRULY = Topic(
    f"id{_ESCAPE}",
    [
        Document(
            f"d{_ESCAPE}",
            _PROSE + _CODE,
            title=_ESCAPE,
            author=f"name{_ESCAPE}",
            blocks=[Block("code", len(_PROSE), len(_PROSE + _CODE))],
        )
    ],
    query=f"Why {_ESCAPE}?",
)
_STYLES = {
    "": Style(),
    ", with citations": Style(cite=True),
    ", without citations": Style(cite=False),
    ", explained": Style(explain=True),
}


def writer_trials(subject: Subject) -> Iterator[Trial]:
    for given, topic in {
        **TOPICS,
        **COUNTED,
        "terminal escape codes in every field": _UNRULY,
    }.items():
        results: dict[str, Summary | Brief] = {
            "a summary": api.summarize(topic, words=40),
            "a brief": api.brief(topic),
        }
        if getattr(subject.entry.target, "editable", False):
            results = {"a brief": api.brief(topic, save_codes=True)}
        for (form, result), (manner, style) in product(results.items(), _STYLES.items()):
            yield Trial(f"{form} of {given}{manner}", partial(_write, result, style), {})


def _write(result: Summary | Brief, style: Style, writer: Any) -> object:
    try:
        text = contracts.write(writer, result, style)
    except UsageError as error:
        if style == Style():
            raise
        return error
    if not text.strip():
        raise Breach("wrote nothing")
    if isinstance(text, str) and re.search("[\x07\x1b]", text):
        raise Breach("passed on a control character; see sumfw.kit.printable")
    return text
