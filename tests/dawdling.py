"""Work for a server's worker, which must be able to import it."""

import time
from types import MappingProxyType


class Dawdling:
    """Work of `steps` half seconds."""

    arguments, key = MappingProxyType({}), None

    def __init__(self, steps):
        self.steps = steps

    def run(self, policy, progress):
        for step in range(self.steps):
            progress("reading", step, self.steps)
            time.sleep(0.5)
        return "done"
