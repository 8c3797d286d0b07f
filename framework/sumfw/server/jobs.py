"""The work that a request asks for. It runs in a worker, and gives the text of the reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sumfw.engine import briefing, pipeline
from sumfw.engine.api import topic_of
from sumfw.engine.system import prepared
from sumfw.kit.escaping import one_line, to_json
from sumfw.model.brief import Brief
from sumfw.model.errors import InputError, UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Summary
from sumfw.model.topic import Topic
from sumfw.reading.loader import Loader
from sumfw.reading.merging import merge
from sumfw.server import guard
from sumfw.server.policy import Policy

_NOTES_SHOWN = 10
# Keywords need no selector, so a preset's slow one is no reason to refuse them.
_IMPLIED: dict[str, dict[str, Any]] = {
    "summarize": {},
    "brief": {"brief": True},
    "keywords": {"selector": "greedy"},
}


@dataclass(frozen=True)
class Job:
    """A function with its arguments. `files` are names under the root; `to` is a writer."""

    function: str
    arguments: Mapping[str, Any]
    to: str = "json"
    files: Sequence[str] = ()
    uploads: Mapping[str, bytes] = field(default_factory=dict)

    def run(self, policy: Policy) -> str:
        arguments = {**self.arguments, **_IMPLIED[self.function]}
        documents, query = arguments.pop("documents"), arguments.pop("query")
        top = arguments.pop("top", None)
        system = guard.system_for(arguments, policy)
        topic = topic_of(self._topic(documents, policy), query)
        if self.function == "keywords":
            return self._written(pipeline.keywords(topic, system.request, top, None))
        system = prepared(system)
        if self.function == "brief":
            return self._written(briefing.brief_topic(topic, system))
        return self._written(pipeline.summarize_topic(topic, system))

    def _topic(self, documents: list[Any], policy: Policy) -> Topic:
        given = topic_of(documents, None)
        if not self.files and not self.uploads:
            if not documents:
                raise UsageError(f"give documents{' or files' * bool(policy.root)}")
            return given
        inputs, notes = guard.files_under(policy.root, self.files) if self.files else ({}, [])
        read = Loader(options=self.arguments["options"]).topic_from({**inputs, **self.uploads})
        topic = merge([("files", read), ("documents", given)]) if documents else read
        topic = replace(topic, warnings=(*topic.warnings, *notes))
        if not topic.documents and topic.warnings:
            raise InputError(f"there is no text to read ({'; '.join(topic.warnings[:3])})")
        return topic

    def _written(self, result: Summary | Brief | Keywords) -> str:
        if self.to == "json":
            return to_json(result.to_dict())
        if isinstance(result, Keywords):
            lists = (result.overall, *result.aspects)
            text = "".join(f"{one_line(', '.join(term for term, _ in terms))}\n" for terms in lists)
        else:
            text = result.render(self.to, cite=True)
        # A page shows its own warnings, and a prompt has a budget to keep.
        notes = result.warnings[:_NOTES_SHOWN] if self.to == "text" else ()
        return text + "".join(f"(warning: {one_line(note)})\n" for note in notes)
