"""A function over a stream of topics, in order: in this process, or on Dask workers."""

import logging
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from typing import Any, TypeVar

from sumfw.model.errors import SumfwError, UsageError, require
from sumfw.plugin.options import checked_count

A = TypeVar("A")
B = TypeVar("B")

# Dask spends milliseconds on a task, so quick topics travel in chunks of about this much work.
_CHUNK_SECONDS, _LARGEST_CHUNK, _CHUNKS_PER_WORKER = 0.6, 150, 3
_CONNECT_SECONDS = 10
_SETTINGS = {
    # Sampling the workers' stacks costs a few per cent, for a dashboard that is off.
    "distributed.worker.profile.enabled": False,
    # So do the health checks of every process, which by default come up to fifty times a second.
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "5s",
    # Dask would keep its last thousand messages, with all the topics in them.
    "distributed.admin.low-level-log-length": 0,
    # A local cluster would drop for good a worker that is down 15 s after an earlier death, and
    # with none left the batch would wait for ever.
    "distributed.deploy.lost-worker-timeout": "30 days",
}


def check(jobs: int, scheduler: str | None) -> int:
    """The count of jobs, if that many can run."""
    jobs = checked_count("jobs", jobs)
    if jobs > 1 or scheduler:
        require("distributed", install="sumfw[cluster]")
    return jobs


def ordered_map(
    function: Callable[[A], B],
    items: Iterable[A],
    crashed: Callable[[A], B],
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[B, None, None]:
    """`function` of each item, with a bounded number in flight.

    The work of a worker that dies is done again. `crashed` stands in for an item that keeps
    killing its workers.
    """
    jobs = check(jobs, scheduler)
    if jobs == 1 and not scheduler:
        yield from map(function, items)
        return
    with ExitStack() as stack:
        client = _connect(stack, jobs, scheduler)
        workers = max(jobs, sum(client.nthreads().values()))
        yield from _stream(client, workers * _CHUNKS_PER_WORKER, function, iter(items), crashed)


def _connect(stack: ExitStack, jobs: int, scheduler: str | None) -> Any:
    from concurrent.futures import ThreadPoolExecutor

    import dask
    import distributed

    stack.enter_context(dask.config.set(_SETTINGS))
    if scheduler:
        try:
            client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from None
        stack.enter_context(client)
        if not client.nthreads():
            logging.getLogger("sumfw").warning("waiting for a worker to join %s", scheduler)
        return client
    # Ctrl-C reaches the workers too, and each would print a traceback. They inherit deafness from
    # the thread that starts them, and end when the cluster is closed.
    with ThreadPoolExecutor(1, initializer=_block_interrupts) as starter:
        return starter.submit(_start_workers, stack, jobs).result()


def _block_interrupts() -> None:
    from multiprocessing import resource_tracker

    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its start, if left for later, would lift the block.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _start_workers(stack: ExitStack, jobs: int) -> Any:
    import distributed

    # Dask starts each worker with one BLAS and OpenMP thread, so the cores are not oversubscribed.
    cluster = distributed.LocalCluster(
        n_workers=jobs,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        memory_limit=None,
        silence_logs=logging.CRITICAL,
    )
    stack.enter_context(cluster)
    return stack.enter_context(distributed.Client(cluster, set_as_default=False))


def _stream(
    client: Any,
    window: int,
    function: Callable[[A], B],
    items: Iterator[A],
    crashed: Callable[[A], B],
) -> Iterator[B]:
    def submit(chunk: list[A]) -> tuple[list[A], Any]:
        return chunk, client.submit(_work, pickle.dumps((function, chunk)), pure=False)

    def alone(item: A) -> B:
        _, results, _ = _collect(*submit([item]))
        result: B = results[0] if results else crashed(item)
        return result

    flying: deque[tuple[list[A], Any]] = deque()
    size, failure = 1, None
    while True:
        while len(flying) < window and failure is None:
            chunk: list[A] = []
            try:
                chunk.extend(islice(items, size))
            except SumfwError as error:  # What was read before it is still delivered.
                failure = error
            if not chunk:
                break
            flying.append(submit(chunk))
        if not flying:
            break
        chunk, results, seconds = _collect(*flying.popleft())
        if not results:
            # Dask blames a death on every task that the worker held, the waiting ones too. So
            # the others are brought home first, and each suspect runs with nothing else in flight.
            others = [_collect(*flying.popleft()) for _ in range(len(flying))]
            for sent, home, _ in [(chunk, results, seconds), *others]:
                yield from home or map(alone, sent)
            continue
        size = max(1, min(int(_CHUNK_SECONDS * len(chunk) / seconds), 4 * size, _LARGEST_CHUNK))
        yield from results
    if failure:
        raise failure


def _collect(chunk: list[A], future: Any) -> tuple[list[A], list[Any], float]:
    """The chunk, its results and their seconds. There are no results if its workers died."""
    from distributed import KilledWorker

    try:
        results, seconds = future.result()
        return chunk, results, seconds
    except KilledWorker:
        return chunk, [], 0.0
    finally:
        future.release()  # Or the next death would have a finished chunk computed again.


def _work(parcel: bytes) -> tuple[list[Any], float]:
    """The chunk arrives pickled, as Dask would otherwise walk through it looking for tasks."""
    logging.getLogger("sumfw").disabled = True  # The client has reported the same broken plugins.
    start = time.perf_counter()
    function, chunk = pickle.loads(parcel)
    return list(map(function, chunk)), max(time.perf_counter() - start, 1e-6)
