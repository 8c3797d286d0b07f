"""Times two releases topic by topic, in turns, so that both meet the machine in the same state."""

import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np

import sumfw

ROUNDS = 9


def seconds(path, *prefixes):
    """The default's time for a data set under each prefix of a command: the topics' medians."""
    count = sum(1 for _ in sumfw.read(path))
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        workers = [
            stack.enter_context(
                subprocess.Popen([*prefix, sys.executable, __file__, path], **pipes)
            )
            for prefix in prefixes
        ]
        times = [
            [[_ask(worker, number) for worker in workers] for number in range(count)]
            for _ in range(ROUNDS)
        ]
    return np.median(times, axis=0).sum(axis=0)


def _ask(worker, number):
    print(number, file=worker.stdin)
    return float(worker.stdout.readline())


if __name__ == "__main__":
    topics = list(sumfw.read(sys.argv[1]))
    for line in sys.stdin:
        start = time.perf_counter()
        sumfw.summarize(topics[int(line)])
        print(time.perf_counter() - start, flush=True)
