"""The process that does a server's jobs. It reads pickles on stdin, and answers on stdout.

It is sent a job and the policy. It answers with any number of `Step`s, each of which waits to
hear whether to go on, and then with the job's output or its error.
"""

import logging
import math
import os
import pickle
import signal
import sys
from collections.abc import Mapping
from typing import IO, Any, Protocol

from sumfw.plugin.context import Progress
from sumfw.server.policy import Policy, Refusal

Step = tuple[str, int, int]
"""A task, how much of it is done, and its total."""

_GRACE_SECONDS = 2


class Work(Protocol):
    @property
    def arguments(self) -> Mapping[str, Any]: ...

    @property
    def key(self) -> str | None:
        """A worker that has done work of the same key is quicker at this."""

    def run(self, policy: Policy, progress: Progress) -> str | bytes: ...


def send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _main() -> None:
    import sumfw.server.jobs  # noqa: F401  # Imports are not taken from the first job's time.

    logging.getLogger("sumfw").disabled = True  # The server has reported the same broken plugins.
    # Whatever a plugin prints or reads must not get between the messages.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    send(outgoing, None)
    while incoming.peek(1):
        work, policy, is_followed = pickle.load(incoming)
        send(outgoing, _outcome(work, policy, (incoming, outgoing) if is_followed else None))


def _outcome(work: Work, policy: Policy, pipes: tuple[IO[bytes], IO[bytes]] | None) -> object:
    def progress(task: str, done: int, total: int) -> None:
        if pipes:
            incoming, outgoing = pipes
            _end_after(2 * policy.seconds)  # The client may be slow to take the news.
            send(outgoing, (task, int(done), int(total)))
            if isinstance(answer := pickle.load(incoming), Refusal):
                raise answer
            _end_after(policy.seconds)

    _limit_memory(policy.memory * 2**20)
    _end_after(policy.seconds)
    try:
        return work.run(policy, progress)
    except Exception as error:
        return error.with_traceback(None)
    finally:
        _end_after(None)


def _end_after(seconds: float | None) -> None:
    """This ends the worker if the server was killed, and so cannot."""
    if sys.platform != "win32":
        signal.alarm(0 if seconds is None else math.ceil(seconds) + _GRACE_SECONDS)


def _limit_memory(size: int) -> None:
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        soft = size if hard == resource.RLIM_INFINITY else min(size, hard)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


if __name__ == "__main__":
    _main()
