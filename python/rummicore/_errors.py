"""Every exception of the package."""

from rummicore._core import Verdict

TYPE_CHECKING = False  # Importing typing would slow `import rummicore`.
if TYPE_CHECKING:
    from rummicore._view import View


class RummicoreError(Exception):
    """The base of every error that rummicore raises, but for `TypeError`."""


class NotationError(RummicoreError, ValueError):
    """Text is unknown or ambiguous as tiles. The message quotes it and says what to write."""


class InvalidRules(RummicoreError, ValueError):
    """Some settings make no game. The message names the field."""


class InvalidMeld(RummicoreError, ValueError):
    """Tiles form neither run nor group. The message says why."""


class InvalidPosition(RummicoreError, ValueError):
    """A position cannot arise with this box and these rules."""


class IllegalMove(RummicoreError, ValueError):
    """A game refused a play. `verdict` says why."""

    verdict: Verdict

    def __init__(self, verdict: Verdict, message: str | None = None) -> None:
        # The verdict's repr shows the rack, so it stays out of `args`, which logs and replies show.
        super().__init__(message or str(verdict))
        self.verdict = verdict

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.verdict, str(self)), vars(self)


class InvalidValue(RummicoreError, ValueError):
    """A seat, seed, score, time, place or count is out of range. It is private: catch a base."""


class NotYourTurn(RummicoreError):
    """A seat acted out of turn."""


class StaleAction(RummicoreError):
    """An action was meant for another revision of the game."""


class TimeExpired(RummicoreError):
    """An action came after the deadline. Call `tick` to apply the timeout."""


class GameOver(RummicoreError):
    """An action came after the end."""


class SaveError(RummicoreError, ValueError):
    """Saved data is cut, foreign, newer, or describes an impossible game."""


class TooLarge(RummicoreError, ValueError):
    """Input is past one of the stated limits."""


class SearchLimit(RummicoreError):
    """The solver spent its budget before it had any answer."""


class BotError(RummicoreError):
    """A bot failed in a simulation. One that made an illegal move raises an IllegalMove too.

    `bot` is its name, `seed` the simulation's, `game` counts from 1, and `view` is what it saw.
    """

    bot: str
    seed: int | bytes
    game: int
    view: "View"
    _message: str | None = None

    def __str__(self) -> str:
        return self._message or super().__str__()


class IllegalBotMove(BotError, IllegalMove):
    """The name is private: catch one of its bases."""
