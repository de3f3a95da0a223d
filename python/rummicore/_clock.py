"""The source of time."""

import time
from collections.abc import Callable
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]


class SteadyClock:
    """The wall time at its start plus the monotonic time since.

    A deadline then means the same after a restart, and setting the system clock ends no turn.
    """

    __slots__ = ("_offset", "lead")

    def __init__(self, lead: float = 0.0) -> None:
        self.lead = lead
        self._offset = time.time() - time.monotonic() + lead

    def now(self) -> float:
        return self._offset + time.monotonic()


def chosen(clock: Clock | None) -> Clock:
    if clock is None:
        return SteadyClock().now
    if not callable(clock):
        raise TypeError(
            f"clock must be a callable that returns seconds, not {type(clock).__name__}"
        )
    return clock


def pickled(clock: Clock) -> Clock | float:
    """The clock if a pickle can carry it, or else how far it is ahead of the wall time."""
    import pickle

    if isinstance(steady := getattr(clock, "__self__", None), SteadyClock):
        return steady.lead
    try:
        pickle.dumps(clock)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return float(clock()) - time.time()
    return clock


def unpickled(clock: Clock | float) -> Clock:
    """A clock that was left behind is carried on, since the deadline is in its time."""
    return SteadyClock(clock).now if isinstance(clock, float | int) else clock
