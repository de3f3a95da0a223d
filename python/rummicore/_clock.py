"""The source of time."""

import time
from collections.abc import Callable
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]


class SteadyClock:
    """The wall time at its start plus the monotonic time since.

    A deadline then means the same after a restart, and setting the system clock ends no turn.
    """

    __slots__ = ("_offset",)

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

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


def is_portable(clock: Clock) -> bool:
    """Whether a pickle can carry the clock. The default's time is this machine's alone."""
    import pickle

    if isinstance(getattr(clock, "__self__", None), SteadyClock):
        return False
    try:
        pickle.dumps(clock)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return False
    return True
