"""The work that a request asks for. It runs in a worker, and gives the text of the reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sumfw.engine import briefing, pipeline
from sumfw.engine.api import topic_of
from sumfw.engine.system import prepared
from sumfw.engine.writing import writer_for, written
from sumfw.kit.escaping import one_line, to_json
from sumfw.model.brief import Brief
from sumfw.model.errors import InputError, UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Style, Summary
from sumfw.model.topic import Topic
from sumfw.plugin.source import Source
from sumfw.reading.coding import checked_in, codes_in
from sumfw.reading.loader import TOPIC_OPTION, Loader
from sumfw.reading.merging import main_question, merge, questions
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

    def run(self, policy: Policy) -> str | bytes:
        arguments = {**self.arguments, **_IMPLIED[self.function]}
        documents, query = arguments.pop("documents"), arguments.pop("query")
        top, to_check = arguments.pop("top", None), arguments.pop("to_check", 0)
        arguments |= _coding_files(arguments, policy)
        if self.to == "codes":
            arguments["save_codes"] = True
        arguments["options"] = options = dict(arguments["options"] or {})
        wanted = options.pop(TOPIC_OPTION, None)
        system = guard.system_for(arguments, policy)
        read = self._topics(documents, options, None if wanted is None else str(wanted), policy)
        topics = [topic_of(topic, query) for topic in read]
        if self.function == "brief":
            return self._written(briefing.brief_each(topics, prepared(system)), to_check)
        topic = main_question(topics)
        if self.function == "keywords":
            return self._listed(pipeline.keywords(topic, system.request, top, None))
        return self._written([pipeline.summarize_topic(topic, prepared(system))])

    def _topics(
        self, documents: list[Any], options: dict[str, Any], wanted: str | None, policy: Policy
    ) -> list[Topic]:
        """One, or one for each open question of a survey."""
        given = topic_of(documents, None)
        if not self.files and not self.uploads:
            if not documents:
                raise UsageError(f"give documents{' or files' * bool(policy.root)}")
            return [given]
        inputs, notes = guard.files_under(policy.root, self.files) if self.files else ({}, [])
        files: dict[str, Any] = {**inputs, **self.uploads}
        found = Loader(options=options).found_in(files, wanted is None)
        topics = questions(found, list(files), wanted)
        if documents:
            read = main_question(topics)
            topics = [merge([("files", read), ("documents", replace(given, kind=None))])]
        first = replace(topics[0], warnings=(*topics[0].warnings, *notes))
        if not first.documents and first.warnings:
            raise InputError(f"there is no text to read ({'; '.join(first.warnings[:3])})")
        return [first, *topics[1:]]

    def _written(self, results: Sequence[Summary | Brief], to_check: int = 0) -> str | bytes:
        if self.to == "json":
            return "".join(to_json(r.to_dict() | _next_checks(r, to_check)) for r in results)
        output = written(writer_for(self.to), results, Style(cite=True))
        if isinstance(output, bytes):
            return output
        if self.to == "text" and to_check:
            output += "".join(to_json(_next_checks(result, to_check)) for result in results)
        return output + self._notes([note for result in results for note in result.warnings])

    def _listed(self, keywords: Keywords) -> str:
        if self.to == "json":
            return to_json(keywords.to_dict())
        lists = (keywords.overall, *keywords.aspects)
        text = "".join(f"{one_line(', '.join(term for term, _ in terms))}\n" for terms in lists)
        return text + self._notes(keywords.warnings)

    def _notes(self, warnings: Sequence[str]) -> str:
        """A page shows its own warnings, and a prompt has a budget to keep."""
        notes = list(dict.fromkeys(warnings))[:_NOTES_SHOWN] if self.to == "text" else ()
        return "".join(f"(warning: {one_line(note)})\n" for note in notes)


def _next_checks(result: Summary | Brief, count: int) -> dict[str, list[str]]:
    return {"to_check": result.to_check(count)} if count and isinstance(result, Brief) else {}


def _coding_files(arguments: dict[str, Any], policy: Policy) -> dict[str, Any]:
    """The codes and the checks of the files under the root that a request names."""
    found: dict[str, Any] = {}
    for name, read in (("codes", codes_in), ("checked", checked_in)):
        if file := arguments.pop(f"{name}_file", None):
            ((label, path),) = guard.files_under(policy.root, [file])[0].items()
            if arguments.get(name) or not isinstance(path, Path):
                raise UsageError(f"{name}_file must name a file, and stands in place of {name}")
            found[name] = read(Source(label, path))
    return found
