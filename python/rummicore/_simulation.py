"""What a simulation found."""

import math
from dataclasses import dataclass
from typing import Any

from rummicore import _intervals, _sheet
from rummicore._arguments import Seed
from rummicore._enums import Ending
from rummicore._intervals import Interval
from rummicore._result import Result


@dataclass(frozen=True)
class Simulation:
    """Wins and scores, each a tuple in the order of the bots. `str` prints them as a table.

    `seed` repeats the simulation, and `blocked` counts the games in which nobody went out.
    Intervals are 95% confidence intervals, as `(low, high)`.
    """

    names: tuple[str, ...]
    games: int
    seed: Seed
    blocked: int
    wins: tuple[int, ...]
    win_rates: tuple[float, ...]
    win_intervals: tuple[Interval, ...]
    mean_scores: tuple[float, ...]
    score_intervals: tuple[Interval, ...]

    def to_dict(self) -> dict[str, Any]:
        """Every attribute, as values that JSON can hold. An infinite bound is None."""
        return {name: _plain(value) for name, value in vars(self).items()}

    def __str__(self) -> str:
        rows = [["", "wins", "win rate", "95% interval", "mean score", "95% interval"]]
        for bot, name in enumerate(self.names):
            wins = [str(self.wins[bot]), f"{self.win_rates[bot]:.1%}"]
            wins.append("{:.1%} to {:.1%}".format(*self.win_intervals[bot]))
            scores = [f"{self.mean_scores[bot]:+.1f}"]
            scores.append("{:+.1f} to {:+.1f}".format(*self.score_intervals[bot]))
            rows.append([name, *wins, *scores])
        games = _sheet.counted(self.games, "game")
        return f"{games}, {self.blocked} blocked, seed {_plain(self.seed)}\n{_sheet.render(rows)}"


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, bytes):
        return value.hex()
    return None if isinstance(value, float) and math.isinf(value) else value


class Tally:
    """Sums by bot. They are integers, so the order of adding cannot change them."""

    def __init__(self, bots: int) -> None:
        self.games = self.blocked = 0
        self.wins, self.scores, self.squares = [0] * bots, [0] * bots, [0] * bots

    def record(self, result: Result, first: int) -> None:
        """Adds a game in which the bot `first` had seat 0."""
        self.games += 1
        self.blocked += result.ending is Ending.BLOCKED
        for seat, score in enumerate(result.scores):
            bot = (seat + first) % len(self.wins)
            self.wins[bot] += seat == result.winner
            self.scores[bot] += score
            self.squares[bot] += score**2

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.blocked += other.blocked
        for bot in range(len(self.wins)):
            self.wins[bot] += other.wins[bot]
            self.scores[bot] += other.scores[bot]
            self.squares[bot] += other.squares[bot]

    def summary(self, names: tuple[str, ...], seed: Seed) -> Simulation:
        games = self.games
        return Simulation(
            names=names,
            games=games,
            seed=seed,
            blocked=self.blocked,
            wins=tuple(self.wins),
            win_rates=tuple(wins / games for wins in self.wins),
            win_intervals=tuple(_intervals.of_rate(wins, games) for wins in self.wins),
            mean_scores=tuple(total / games for total in self.scores),
            score_intervals=tuple(
                _intervals.of_mean(total, squares, games)
                for total, squares in zip(self.scores, self.squares, strict=True)
            ),
        )
