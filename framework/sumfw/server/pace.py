"""Tells early whether a job that reports its progress will end within the limit."""

from time import monotonic

from sumfw.server.policy import Refusal
from sumfw.server.worker import Step

_SECONDS_TO_TELL = 5


class Pace:
    def __init__(self, minutes: float) -> None:
        self._minutes, self._start = minutes, monotonic()
        self._first: Step = ("", 0, 0)  # Of the task in hand, which was first heard of at `_since`.
        self._since = self._start

    def refusal(self, step: Step) -> Refusal | None:
        """For a job that is past the limit, or that its task, at its pace, would take there."""
        (task, done, total), now = step, monotonic()
        first_task, first_done, first_total = self._first
        seconds = now - self._start
        if (task, total) != (first_task, first_total) or done < first_done:
            self._first, self._since = step, now
        elif done > first_done and now - self._since >= _SECONDS_TO_TELL:
            seconds += (now - self._since) * (total - done) / (done - first_done)
        if seconds <= 60 * self._minutes:
            return None
        limit = f"{self._minutes:g} minutes (--max-minutes)"
        return Refusal(f"the work would take longer than the limit of {limit}", 422)
