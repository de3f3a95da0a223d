"""The games of a simulation. Each follows from its number alone, so any worker can play any."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from rummicore._arguments import Seed
from rummicore._core import Rules, Table, expand_seed
from rummicore._errors import BotError, IllegalBotMove, IllegalMove, RummicoreError
from rummicore._game import Game
from rummicore._result import Result
from rummicore._simulation import Tally
from rummicore._text import printable
from rummicore._types import TableLike
from rummicore._view import View

Bot: TypeAlias = Callable[[View], TableLike | None]


def _stopped_clock() -> float:
    return 0.0


def _where(error: Exception) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"at {os.path.basename(frame.filename)}:{frame.lineno}"


@dataclass(frozen=True)
class Series:
    names: tuple[str, ...]
    bots: tuple[Bot, ...]
    rules: Rules
    seed: Seed

    def play(self, numbers: range) -> Tally:
        tally = Tally(len(self.bots))
        for number in numbers:
            tally.record(self._game(number), first=number % len(self.bots))
        return tally

    def play_remotely(self, numbers: range) -> Tally | BotError:
        """A failure is returned, with its cause as text: a bot's own exception may not pickle."""
        try:
            return self.play(numbers)
        except BotError as error:
            if error.__cause__ is not None:
                import traceback

                error.add_note("".join(traceback.format_exception(error.__cause__)).rstrip())
            error.__cause__ = error.__context__ = None
            return error.with_traceback(None)

    def _game(self, number: int) -> Result:
        seats, seed = len(self.bots), expand_seed(self.seed, number)
        game = Game(seats, rules=self.rules, seed=seed, first=0, clock=_stopped_clock)
        while (result := game.result) is None:
            self._turn(game, number, (game.current + number) % seats)
        return result

    def _turn(self, game: Game, number: int, bot: int) -> None:
        seat = game.current
        view = game.view(seat)
        try:
            answer = self.bots[bot](view)
        except Exception as error:
            deed = f"raised {type(error).__name__} {_where(error)}: {error}"
            raise self._blame(BotError(), bot, deed, number, view) from error
        if answer is None:
            game.draw(seat)
            return
        try:
            table = Table(answer)
        except (RummicoreError, TypeError) as error:
            deed = f"returned neither a table nor None: {error}"
            raise self._blame(BotError(), bot, deed, number, view) from None
        try:
            game.play(seat, table)
        except IllegalMove as error:
            deed = f'made the illegal move "{table}": {error}'
            raise self._blame(IllegalBotMove(error.verdict), bot, deed, number, view) from None

    def _blame(self, error: BotError, bot: int, deed: str, number: int, view: View) -> BotError:
        error.bot, error.seed, error.game, error.view = self.names[bot], self.seed, number + 1, view
        seed = self.seed.hex() if isinstance(self.seed, bytes) else self.seed
        opened = "opened" if view.opened[view.current] else "not opened"
        error._message = printable(
            f"the bot {error.bot} {deed} (seed {seed}, game {error.game}, seat {view.seat}, "
            f'{opened}, table "{view.table}", rack "{" ".join(map(str, view.rack))}")'
        )
        return error
