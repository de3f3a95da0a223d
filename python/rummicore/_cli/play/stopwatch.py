"""The clock of a game at one keyboard."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopwatch:
    """Runs only while a person thinks, so that no bot, help page or change of seats costs time."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._started: float | None = None

    def __call__(self) -> float:
        return self.seconds + (0 if self._started is None else time.monotonic() - self._started)

    @contextmanager
    def running(self) -> Iterator[None]:
        self._started = time.monotonic()
        try:
            yield
        finally:
            self.seconds, self._started = self(), None
