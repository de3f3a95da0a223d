"""Reads lines. Signals take effect only while it waits, so that none splits a change of state."""

import io
import shutil
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Self

from rummicore import _sheet
from rummicore._cli.play.stopwatch import Stopwatch

_PROMPT = "> "
_TICK_SECONDS = 0.2
_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Leave(Exception):
    """The players want to stop: by a command, a signal or the end of input."""


class _TimeUp(Exception):
    pass


def _optional(module: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        return None


class Keyboard:
    def __init__(self, clock: Stopwatch) -> None:
        self.signal: int | None = None
        self._clock = clock
        self._is_waiting = False
        self._on_tick: Callable[[bool], bool] | None = None
        self._is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self._readline = _optional("readline") if self._is_terminal else None
        self._can_tick = hasattr(signal, "setitimer")
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def __enter__(self) -> Self:
        self._handlers = {number: signal.signal(number, self._stop) for number in _STOPS}
        if self._can_tick:
            self._handlers[signal.SIGALRM] = signal.signal(signal.SIGALRM, self._tick)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def command(self, on_tick: Callable[[bool], bool]) -> str | None:
        """Reads a line while the clock runs. None if `on_tick` gave up the wait by returning False.

        `on_tick` is told whether the cursor is surely still on the prompt's line.
        """
        self._on_tick = on_tick
        with self._clock.running():
            try:
                return self._line(_PROMPT)
            except _TimeUp:
                print()
                return None
            finally:
                self._on_tick = None

    def answer(self, question: str) -> str:
        """Reads a line with the clock stopped. Keys pressed too early do not answer it."""
        if self._is_terminal and (termios := _optional("termios")):
            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
        return self._line(question).strip().lower()

    def forget(self) -> None:
        """The up arrow must not show one player what another tried."""
        if self._readline:
            self._readline.clear_history()

    def _line(self, prompt: str) -> str:
        # The ticks also wake readline for a signal that came just before it began to wait.
        self._set_timer(_TICK_SECONDS)
        try:
            self._is_waiting = True
            if self.signal is not None:
                raise Leave
            line = input(prompt)
        except EOFError:
            raise Leave from None
        except SystemError:
            # When one handler raises, `input` runs any other that is due with the error still set.
            if self._is_waiting:
                raise
            raise (_TimeUp if self.signal is None else Leave) from None
        finally:
            self._is_waiting = False
            self._set_timer(0)
        if not self._is_terminal:
            print()
        return line

    def _set_timer(self, seconds: float) -> None:
        if self._can_tick:
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def _stop(self, number: int, _: object) -> None:
        self.signal = number
        self._interrupt(Leave)

    def _tick(self, *_: object) -> None:
        if self._is_waiting and (on_tick := self._on_tick):
            typed = self._readline.get_line_buffer() if self._readline else ""
            columns = shutil.get_terminal_size().columns
            fits = _sheet.width(_PROMPT + typed) < columns
            if not on_tick(fits):
                self._interrupt(_TimeUp)

    def _interrupt(self, cause: type[Exception]) -> None:
        if self._is_waiting:
            self._is_waiting = False
            raise cause
