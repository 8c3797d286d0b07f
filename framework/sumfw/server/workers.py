"""Jobs run in processes, as only a process can be stopped in the middle of its work."""

import logging
import math
import os
import signal
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import anyio
from anyio import to_process

from sumfw.server.guard import check_numbers
from sumfw.server.jobs import Job
from sumfw.server.policy import Policy, Refusal

_ENVIRONMENT = {
    # The workers share the cores.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # Nothing of a client's texts reaches the disk, unless the operator names a place for it.
    "SUMFW_CACHE": "off",
    # They start with `python -m`, which would import from the folder that is being served.
    "PYTHONSAFEPATH": "1",
}
_GRACE_SECONDS = 2


class Workers:
    def __init__(self, policy: Policy) -> None:
        self._policy, self._admitted = policy, 0
        self._turns = anyio.Semaphore(policy.jobs)
        self._processes = anyio.CapacityLimiter(policy.jobs)
        for name, value in _ENVIRONMENT.items():
            os.environ.setdefault(name, value)

    @contextmanager
    def admitting(self) -> Iterator[None]:
        """Holds one of the places for requests, whether they arrive, wait or run."""
        if self._admitted >= (most := self._policy.requests):
            raise Refusal(f"the server is busy with {most} requests (--max-requests)", 503)
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    async def run(self, job: Job) -> str | bytes:
        check_numbers(job.arguments)
        policy = self._policy
        try:
            async with self._turn():
                # A new worker's imports are not taken from the job's time.
                await to_process.run_sync(_start, limiter=self._processes)
                with anyio.move_on_after(policy.seconds):
                    return await to_process.run_sync(
                        _work, job, policy, cancellable=True, limiter=self._processes
                    )
        except anyio.BrokenWorkerProcess:
            raise Refusal("the worker died on this request", 500) from None
        except MemoryError:
            limit = f"{policy.memory} MiB of memory (--max-memory)"
            raise Refusal(f"the work needs more than the limit of {limit}", 413) from None
        raise Refusal(f"the work was stopped after {policy.seconds:g} s (--max-seconds)", 422)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        with anyio.move_on_after(self._policy.seconds) as waiting:
            await self._turns.acquire()
        if waiting.cancelled_caught:
            raise Refusal(f"no worker was free for {self._policy.seconds:g} s (--jobs)", 503)
        try:
            yield
        finally:
            self._turns.release()


def _start() -> None:
    logging.getLogger("sumfw").disabled = True  # The server has reported the same broken plugins.


def _work(job: Job, policy: Policy) -> str | bytes:
    if sys.platform == "win32":
        return job.run(policy)
    if sys.platform == "linux":
        _limit_memory(policy.memory * 2**20)
    # This ends the worker if the server was killed, and so cannot.
    signal.alarm(math.ceil(policy.seconds) + _GRACE_SECONDS)
    try:
        return job.run(policy)
    finally:
        signal.alarm(0)


def _limit_memory(size: int) -> None:
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    soft = size if hard == resource.RLIM_INFINITY else min(size, hard)
    resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
