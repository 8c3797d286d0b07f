"""Gets each passage its answers: from memory, or in a few requests at a time."""

import json
import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sumfw import Context, SumfwError
from sumfw.kit import counted
from sumfw_plugins.judges.llm import memory
from sumfw_plugins.judges.llm.chat import MALFORMED, Chat, Fault
from sumfw_plugins.judges.llm.questions import (
    LONGEST_LINE,
    REQUEST_BYTES,
    Passage,
    Question,
    key_of,
    message_of,
    numbers_of,
    packed,
    size_of,
)
from sumfw_plugins.judges.llm.server import Server

Outcome = list[Any] | Fault
"""A passage's checked answers, one for each line, or why it has none."""

TOO_LONG = "a sentence is too long to send"
_RETRIES_EACH, _RETRIES_BESIDES = 3, 40  # The requests that may be made beyond those announced
_ANSWERED_PER_LOST = 4  # With more than a fifth unjudged, counts would mislead.
_EARLY_LOSSES = 10  # So many may fail before that share is held against a run that goes on.

# A child of sumfw's own logger, which the workers of a batch turn off.
_log = logging.getLogger("sumfw.llm")
# Within one brief nothing is asked twice, not even what failed.
_FAULTS: WeakKeyDictionary[Context, dict[str, Fault]] = WeakKeyDictionary()


class _Request(NamedTuple):
    """Its passages are by their keys."""

    question: Question
    passages: dict[str, Passage]

    def only(self, keys: Sequence[str]) -> "_Request":
        return _Request(self.question, {key: self.passages[key] for key in keys})


def ask(
    server: Server, wanted: Mapping[Question, Sequence[Passage]], context: Context
) -> dict[Question, dict[Passage, Outcome]]:
    """What became of each passage. It raises an error if the server fails, or too many do."""
    keyed = {question: _keyed(server, question, own) for question, own in wanted.items()}
    every = {key: passage for own in keyed.values() for key, passage in own.items()}
    faults = _FAULTS.setdefault(context, {})
    faults.update({k: Fault(TOO_LONG) for k, passage in every.items() if _is_too_long(passage)})
    found: dict[str, Outcome] = {**faults, **memory.recall(every, context)}
    requests = [
        request
        for question, own in keyed.items()
        for request in _requests(question, {k: own[k] for k in own if k not in found}, server.batch)
    ]
    if requests:
        _announce(server, requests)
        answered = sum(isinstance(outcome, list) for outcome in found.values())
        found |= _Run(server, requests, answered).outcomes(context)
    faults.update({key: fault for key, fault in found.items() if isinstance(fault, Fault)})
    return {q: {passage: found[key] for key, passage in own.items()} for q, own in keyed.items()}


def _keyed(server: Server, question: Question, passages: Sequence[Passage]) -> dict[str, Passage]:
    setting = json.dumps([server.url.rstrip("/"), server.model, question.opening()])
    return {key_of(setting, passage): passage for passage in passages}


def _is_too_long(passage: Passage) -> bool:
    return max(map(size_of, passage.lines)) > LONGEST_LINE


def _requests(question: Question, passages: dict[str, Passage], lines: int) -> Iterator[_Request]:
    sized = ((key, len(passage.lines), passage.size) for key, passage in passages.items())
    return map(_Request(question, passages).only, packed(sized, lines, REQUEST_BYTES))


def _announce(server: Server, requests: Sequence[_Request]) -> None:
    tasks = Counter(request.question.task for request in requests)
    parts = [f"{number:,} to {task}" for task, number in tasks.items()]
    why = f": {', '.join(parts)}" if parts[1:] else f", to {next(iter(tasks))}"
    _log.warning("llm will send %s to %s%s", counted(len(requests), "request"), server.host, why)


class _Run:
    """Sends requests. One that fails is sent again in halves, down to a single passage."""

    def __init__(self, server: Server, requests: list[_Request], answered: int) -> None:
        self._server, self._requests, self._answered = server, requests, answered
        self._lock, self._is_over = Lock(), False
        self._retries = _RETRIES_EACH * len(requests) + _RETRIES_BESIDES
        self._lost: list[Fault] = []
        self._found: dict[str, Outcome] = {}

    def outcomes(self, context: Context) -> dict[str, Outcome]:
        total, task = len(self._requests), f"asking {self._server.model}"
        context.progress(task, 0, total)
        waiting, ended = iter(self._requests), SimpleQueue[Exception | None]()
        with closing(Chat(self._server)) as chat:
            try:
                # An executor's threads would hold up Ctrl-C until their answers came.
                for _ in range(min(self._server.parallel, total)):
                    work = partial(self._work, waiting, ended, chat, context)
                    Thread(target=work, daemon=True).start()
                for done in range(1, total + 1):
                    if error := ended.get():
                        raise error
                    context.progress(task, done, total)
            finally:
                self._is_over = True
        self._check_losses(0)
        return self._found

    def _work(
        self,
        waiting: Iterator[_Request],
        ended: SimpleQueue[Exception | None],
        chat: Chat,
        context: Context,
    ) -> None:
        try:
            for request in waiting:
                self._settle(request, chat, context)
                ended.put(None)
        except Exception as error:
            ended.put(error)

    def _settle(self, request: _Request, chat: Chat, context: Context, again: bool = True) -> None:
        if self._is_over:
            return
        answers, fault = _send(request, chat)
        with self._lock:
            memory.keep(answers, context)
            self._found |= answers
            self._answered += len(answers)
        failed = [key for key in request.passages if key not in answers]
        is_alone = len(request.passages) == 1
        if failed and request.question.is_needed and (again or not is_alone):
            for part in filter(None, (failed[: len(failed) // 2], failed[len(failed) // 2 :])):
                self._spend_retry(fault)
                self._settle(request.only(part), chat, context, again=not is_alone)
        elif failed:
            with self._lock:
                self._found |= dict.fromkeys(failed, fault)
                self._lost += [fault] if request.question.is_needed else []
                self._check_losses(_EARLY_LOSSES)

    def _spend_retry(self, fault: Fault) -> None:
        with self._lock:
            self._retries -= 1
            if self._retries < 0:
                raise self._stop("too many requests had to be repeated", fault)

    def _check_losses(self, spared: int) -> None:
        if len(self._lost) > max(spared, self._answered / _ANSWERED_PER_LOST):
            causes = Counter(fault.cause for fault in self._lost)
            commonest = max(self._lost, key=lambda fault: causes[fault.cause])
            tried = counted(len(self._lost) + self._answered, "passage")
            raise self._stop(f"{len(self._lost):,} of {tried} went unjudged", commonest)

    def _stop(self, why: str, fault: Fault) -> SumfwError:
        said = f". The server said: {fault.said}" if fault.said else ""
        return SumfwError(f"llm: stopped, as {why}: {fault.cause}{said}")


def _send(request: _Request, chat: Chat) -> tuple[dict[str, list[Any]], Fault]:
    """The answers that are in form, by their passages' keys, and why any others are missing."""
    question, passages = request.question, list(request.passages.values())
    try:
        reply = chat.ask([*question.opening(), message_of(passages)], question.schema(passages))
    except Fault as fault:
        return {}, Fault(fault.cause, fault.said)  # Without its traceback, which holds the context
    numbers, answers = numbers_of(passages), {}
    # If a number is missing or added, the others may have slipped to their neighbours' lines.
    if set(filter(str.isdigit, reply)) == set(numbers):
        given = map(reply.__getitem__, numbers)
        for key, passage in request.passages.items():
            own = list(islice(given, len(passage.lines)))
            try:
                answers[key] = [question.checked(answer, passage) for answer in own]
            except ValueError:
                continue
    return answers, Fault(MALFORMED)
