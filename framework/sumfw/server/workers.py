"""Jobs run in processes, as only a process can be stopped in the middle of its work.

The pool is our own because a job must get back to the process that has its file in memory.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import anyio
from anyio import to_thread

from sumfw.server.guard import check_numbers
from sumfw.server.pace import Pace
from sumfw.server.policy import FILES_KEPT, Policy, Refusal
from sumfw.server.worker import Step, Work, send

Listener = Callable[[Step], Awaitable[bool]]
"""Is told of a job's progress, and says whether anyone still waits for it."""

_IDLE_SECONDS = 3600  # Then a worker ends, and with it what it remembers of clients' files.


def _environment(jobs: int) -> dict[str, str]:
    defaults = {
        # The workers share the cores.
        "OMP_NUM_THREADS": str(max((os.cpu_count() or 1) // jobs, 1)),
        "OPENBLAS_NUM_THREADS": "1",
        # Nothing of a client's texts reaches the disk, unless the operator names a place for it.
        "SUMFW_CACHE": "off",
        # They start with `python -m`, which would import from the folder that is being served.
        "PYTHONSAFEPATH": "1",
    }
    return defaults | dict(os.environ)


class _Worker:
    """A process that starts when it is needed. `keys` are those of the latest work that it did."""

    def __init__(self, environment: dict[str, str]) -> None:
        self.is_busy, self.keys = False, deque[str](maxlen=FILES_KEPT)
        self._environment = environment
        self._process: subprocess.Popen[bytes] | None = None
        self._expiry: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = subprocess.Popen(
                [sys.executable, "-m", "sumfw.server.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=self._environment,
            )
            await self.ask()

    async def ask(self, *messages: object) -> Any:
        """Its next message, after these have been sent to it."""
        assert self._process and self._process.stdin and self._process.stdout
        outgoing, incoming = self._process.stdin, self._process.stdout

        def exchange() -> Any:
            for message in messages:
                send(outgoing, message)
            return pickle.load(incoming)

        try:
            own_thread = anyio.CapacityLimiter(1)
            return await to_thread.run_sync(exchange, abandon_on_cancel=True, limiter=own_thread)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Refusal("the worker died on this request", 500) from None

    def take(self) -> None:
        self.is_busy = True
        if self._expiry:
            self._expiry.cancel()

    def release(self, key: str | None) -> None:
        self.is_busy = False
        if self._process:
            self._expiry = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.stop)
            if key and key in self.keys:
                self.keys.remove(key)
            if key:
                self.keys.append(key)

    def stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:  # Leaving closes its pipes, and waits for it.
                self._process.kill()
            self._process.wait()
        self._process = None
        self.keys.clear()


class Workers:
    def __init__(self, policy: Policy) -> None:
        self._policy, self._admitted = policy, 0
        environment = _environment(policy.jobs)
        self._workers = [_Worker(environment) for _ in range(policy.jobs)]
        self._freed = asyncio.Event()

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

    async def run(self, work: Work, listener: Listener | None = None) -> str | bytes:
        """With a listener, the time limit is that from one step to the next."""
        check_numbers(work.arguments)
        key = work.key
        worker = await self._take(key)
        try:
            await worker.start()
            outcome = await self._outcome(worker, work, listener)
        except BaseException:
            worker.stop()
            raise
        finally:
            worker.release(key)
            self._freed.set()
            self._freed.clear()
        if isinstance(outcome, MemoryError):
            worker.stop()  # Or the files that it keeps would crowd out the next job too.
            limit = f"{self._policy.memory} MiB of memory (--max-memory)"
            raise Refusal(f"the work needs more than the limit of {limit}", 413)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _outcome(
        self, worker: _Worker, work: Work, listener: Listener | None
    ) -> str | bytes | Exception:
        policy = self._policy
        pace = Pace(policy.minutes)
        message: object = (work, policy, bool(listener))
        while True:
            with anyio.move_on_after(policy.seconds) as working:
                answer: Step | str | bytes | Exception = await worker.ask(message)
            if working.cancelled_caught:
                limit = f"{policy.seconds:g} s (--max-seconds)"
                raise Refusal(f"the work was stopped after {limit}", 422)
            if not isinstance(answer, tuple):
                return answer
            assert listener
            # The worker stops by itself, and so keeps the files that it has read.
            message = Refusal("the client has left", 408)
            with anyio.move_on_after(policy.seconds):
                if await listener(answer):
                    message = pace.refusal(answer)

    async def _take(self, key: str | None) -> _Worker:
        """The one that knows this key, if it is soon free; else the one with least to lose."""
        seconds = self._policy.seconds
        with anyio.move_on_after(seconds):
            with anyio.move_on_after(seconds / 2):
                while (own := [w.is_busy for w in self._workers if key in w.keys]) and all(own):
                    await self._freed.wait()
            while not (free := [worker for worker in self._workers if not worker.is_busy]):
                await self._freed.wait()
            worker = min(free, key=lambda worker: (key not in worker.keys, len(worker.keys)))
            worker.take()
            return worker
        raise Refusal(f"no worker was free for {seconds:g} s (--jobs)", 503)
