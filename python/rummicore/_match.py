"""Several games, added up."""

import threading
from collections.abc import Iterable
from typing import Any, Literal, Self

from rummicore import _arguments, _core, _saves, _schema, _sheet
from rummicore._arguments import Players, Seed
from rummicore._clock import Clock
from rummicore._core import Rules, Standings
from rummicore._errors import GameOver, InvalidValue
from rummicore._game import Game
from rummicore._result import Result

_RANKINGS = ("points", "wins")
_MOST_GAMES = 2**31 - 1


class Match:
    """The score sheet of several games between the same players. `str` prints it.

    `games` is how many are played; None is no limit. With a `seed`, the match deals the same games
    every time. `rank_by` is "points", or "wins" for games won and then points.
    """

    def __init__(
        self,
        players: Players,
        *,
        games: int | None = None,
        rules: Rules | None = None,
        seed: Seed | None = None,
        rank_by: Literal["points", "wins"] = "points",
    ) -> None:
        self._rules = _arguments.rules(rules)
        self._players = _arguments.names(players, self._rules)
        self._standings = Standings(self._rules, len(self._players))
        self._games = None if games is None else _arguments.integer("games", games)
        if self._games is not None and not 1 <= self._games <= _MOST_GAMES:
            raise InvalidValue(f"games must be from 1 to {_MOST_GAMES}, or None")
        if rank_by not in _RANKINGS:
            raise InvalidValue('rank_by must be "points" or "wins"')
        self._rank_by = rank_by
        self._seed = _arguments.seed(seed)
        self._dealt = 0
        self._recorded: list[tuple[tuple[int, ...], int | None]] = []
        self._lock = threading.RLock()

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._players

    @property
    def rules(self) -> Rules:
        """The rules of every game."""
        return self._rules

    @property
    def games(self) -> int | None:
        """How many games the match has; None for no limit."""
        return self._games

    @property
    def rank_by(self) -> Literal["points", "wins"]:
        """What the ranks go by."""
        return self._rank_by

    @property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """Each recorded game's scores, by seat."""
        with self._lock:
            return tuple(scores for scores, _ in self._recorded)

    @property
    def totals(self) -> tuple[int, ...]:
        """The sums of the scores, by seat."""
        return tuple(self._standings.totals)

    @property
    def wins(self) -> tuple[int, ...]:
        """The games won, by seat."""
        return tuple(self._standings.wins)

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks from 1, by seat. Equal players share one: 1, 1, 3."""
        return tuple(self._standings.ranks(self._rank_by == "wins"))

    @property
    def is_over(self) -> bool:
        """Whether all the match's games are recorded."""
        return len(self._recorded) == self._games

    def new_game(self, *, first: int | None = None, clock: Clock | None = None) -> Game:
        """Deal the next game; no deal is given twice. Raises GameOver after the last."""
        with self._lock:
            self._require_unfinished()
            if self._dealt == _MOST_GAMES:
                raise GameOver(f"a match deals at most {_MOST_GAMES} games")
            index, self._dealt = self._dealt, self._dealt + 1
        seed = _core.expand_seed(self._seed, index)
        try:
            return Game(self._players, rules=self._rules, seed=seed, first=first, clock=clock)
        except BaseException:
            # A bad `first` or clock must not use up a deal.
            with self._lock:
                if self._dealt == index + 1 > len(self._recorded):
                    self._dealt = index
            raise

    def record(self, result_or_scores: Result | Iterable[int]) -> None:
        """Add a game's Result, or scores by seat that sum to zero, of which the highest won."""
        if isinstance(result_or_scores, Result):
            self._record(result_or_scores.scores, result_or_scores.winner)
        elif result_or_scores is None:
            raise TypeError("record needs a Result or scores, not None: is the game over?")
        else:
            self._record(_arguments.by_seat("scores", result_or_scores), None)

    def _record(self, scores: Iterable[int], winner: int | None) -> None:
        checked = _core.check_scores(list(scores), winner)
        with self._lock:
            self._require_unfinished()
            self._standings = self._standings.after(checked, winner)
            self._recorded.append((tuple(checked), winner))
            self._dealt = max(self._dealt, len(self._recorded))

    def _require_unfinished(self) -> None:
        if self.is_over:
            raise GameOver("the match is over")

    def to_json(self) -> str:
        """The whole match, but not a game under way. It holds the seed."""
        with self._lock:
            recorded = [{"scores": scores, "winner": winner} for scores, winner in self._recorded]
            dealt = self._dealt
        fields = {
            "players": self._players,
            "rules": self._rules.to_dict(),
            "seed": self._seed.hex(),
            "games": self._games,
            "rank_by": self._rank_by,
            "dealt": dealt,
            "recorded": recorded,
        }
        return _saves.dump("match", fields)

    @classmethod
    def from_json(cls, text: _saves.JsonText) -> Self:
        """Load what `to_json` gave. Raises SaveError with the cause, or TooLarge past 16 MiB."""
        return _saves.load("match", cls._read, text)

    @classmethod
    def _read(cls, data: object) -> Self:
        fields = _read_fields(data)
        dealt, recorded = fields.pop("dealt"), fields.pop("recorded")
        match = cls(**fields)
        for number, game in enumerate(recorded, start=1):
            try:
                match._record(game["scores"], game["winner"])
            except (InvalidValue, GameOver) as error:
                raise InvalidValue(f"game {number} cannot be recorded: {error}") from None
        if dealt < len(recorded):
            raise InvalidValue("dealt must be at least the number of games recorded")
        match._dealt = dealt
        return match

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_json, (self.to_json(),)

    def __str__(self) -> str:
        rows = [["", *self._players]]
        with self._lock:
            for number, scores in enumerate(self.scores, start=1):
                rows.append([f"game {number}", *map(_sheet.signed, scores)])
            rows.append(["total", *map(_sheet.signed, self.totals)])
            if self._rank_by == "wins":
                rows.append(["wins", *map(str, self.wins)])
            rows.append(["rank", *map(str, self.ranks)])
        return _sheet.render(rows)

    def __repr__(self) -> str:
        return f"<Match of {len(self._players)} players with totals {self.totals}>"


_read_fields = _schema.record(
    players=_schema.by_seat(_schema.text),
    rules=_schema.rules,
    seed=_schema.seed,
    games=_schema.optional(_schema.integer(1, _MOST_GAMES)),
    rank_by=_schema.one_of(_RANKINGS),
    dealt=_schema.integer(0, _MOST_GAMES),
    recorded=_schema.each(
        _schema.record(scores=_schema.by_seat(_schema.score), winner=_schema.optional(_schema.seat))
    ),
)
