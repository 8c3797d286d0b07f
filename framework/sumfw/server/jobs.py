"""The work that a request asks for. It runs in a worker, and gives the text of the reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.engine import briefing, pipeline
from sumfw.engine.api import topic_of
from sumfw.engine.request import Request
from sumfw.engine.system import System, prepared
from sumfw.engine.writing import writer_for, written
from sumfw.kit.escaping import one_line, to_json
from sumfw.model.brief import Brief
from sumfw.model.errors import InputError, UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Style, Summary
from sumfw.model.topic import Topic
from sumfw.plugin.context import Progress
from sumfw.plugin.source import Source
from sumfw.reading.coding import checked_in, codes_in
from sumfw.reading.loader import TOPIC_OPTION, Loader
from sumfw.reading.merging import main_question, merge, questions
from sumfw.server import guard
from sumfw.server.policy import Policy
from sumfw.server.uploads import Reading, Uploads
from sumfw.server.wording import plain

_NOTES_SHOWN = 10
_NOT_OF_THE_REQUEST = ("documents", "query", "top", "to_check", "column", "members")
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
    uploads: Uploads = field(default_factory=Uploads)

    @property
    def key(self) -> str | None:
        return self.uploads.key

    def run(self, policy: Policy, progress: Progress) -> str | bytes:
        arguments = {**self.arguments, **_IMPLIED[self.function]}
        own = {name: arguments.pop(name, None) for name in _NOT_OF_THE_REQUEST}
        arguments |= _coding_files(arguments, policy)
        if self.to == "codes":
            arguments["save_codes"] = True
        system = guard.system_for(arguments, policy)
        progress("opening", 0, 1)
        reading = self._reading(own["documents"], dict(arguments["options"] or {}), policy)
        progress("opening", 1, 1)
        topics = [topic_of(t, own["query"]) for t in _asked(reading.topics, own["column"])]
        if self.function == "brief":
            briefs = _briefs(topics, system, reading, progress)
            if self.uploads.files:
                briefs = [plain(brief, is_page=self.to == "html") for brief in briefs]
            return self._written(briefs)
        topic = main_question(topics)
        if self.function == "keywords":
            return self._listed(pipeline.keywords(topic, system.request, own["top"], None))
        return self._written([pipeline.summarize_topic(topic, prepared(system))])

    def _reading(self, documents: list[Any], options: dict[str, Any], policy: Policy) -> Reading:
        given = topic_of(documents, None)
        if self.uploads.files:
            reading = self.uploads.read(options, policy)
        elif self.files:
            reading = Reading(self._topics_under(policy.root, options))
        elif documents:
            return Reading([given])
        else:
            raise UsageError(f"give documents{' or files' * bool(policy.root)}")
        if documents:
            read = main_question(reading.topics)
            return Reading([merge([("files", read), ("documents", replace(given, kind=None))])])
        check_text(reading.topics)
        return reading

    def _topics_under(self, root: Path | None, options: dict[str, Any]) -> list[Topic]:
        inputs, notes = guard.files_under(root, self.files)
        wanted = options.pop(TOPIC_OPTION, None)
        found = Loader(options=options).found_in(inputs, wanted is None)
        first, *others = questions(found, list(inputs), None if wanted is None else str(wanted))
        return [replace(first, warnings=(*first.warnings, *notes)), *others]

    def _added(self, result: Summary | Brief) -> dict[str, object]:
        """What a request asked for beside a brief."""
        added: dict[str, object] = {}
        if isinstance(result, Brief) and (count := self.arguments.get("to_check")):
            added["to_check"] = result.to_check(count)
        if isinstance(result, Brief) and self.arguments.get("members"):
            added["members"] = result.segments
        return added

    def _written(self, results: Sequence[Summary | Brief]) -> str | bytes:
        if self.to == "json":
            return "".join(to_json(r.to_dict() | self._added(r)) for r in results)
        output = written(writer_for(self.to), results, Style(cite=True))
        if isinstance(output, bytes):
            return output
        if self.to == "text":
            output += "".join(map(to_json, filter(None, map(self._added, results))))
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


def check_text(topics: list[Topic]) -> list[Topic]:
    """The topics, if they hold any text."""
    first = topics[0]
    if not any(document.text.strip() for topic in topics for document in topic.documents):
        notes = f" ({'; '.join(first.warnings[:3])})" if first.warnings else ""
        raise InputError(f"there is no text to read{notes}")
    return topics


def _asked(topics: list[Topic], column: str | None) -> list[Topic]:
    if asked := [topic for topic in topics if column in (None, topic.column)]:
        return asked
    read = (topic.column for topic in topics if topic.column)
    raise InputError(f"no question was read from {column!r}", option="column", choices=read)


def _briefs(
    topics: list[Topic], system: System, reading: Reading, progress: Progress
) -> list[Brief]:
    def analyse(topic: Topic, request: Request) -> Corpus:
        corpus = reading.corpus_of(topic, request)
        progress("splitting", 1, 1)
        return corpus

    briefs = briefing.brief_each(topics, prepared(system), progress, analyse)
    progress("writing", 0, 1)
    return briefs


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
