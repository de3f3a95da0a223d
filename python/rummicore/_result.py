"""The end of a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from rummicore import _arguments, _core, _schema
from rummicore._core import Rules
from rummicore._enums import Ending
from rummicore._errors import InvalidValue
from rummicore._types import TilesLike


@dataclass(frozen=True, init=False, repr=False)
class Result:
    """Who won a game, how, and what each seat scored. The scores sum to zero."""

    winner: int
    scores: tuple[int, ...]
    ending: Ending

    def __init__(self, winner: int, scores: Iterable[int], ending: str) -> None:
        winner = _arguments.integer("winner", winner)
        checked = tuple(_core.check_scores(_arguments.by_seat("scores", scores), winner))
        if ending not in list(Ending):
            raise InvalidValue(f"ending must be one of {', '.join(Ending)}")
        vars(self).update(winner=winner, scores=checked, ending=Ending(ending))

    def to_dict(self) -> dict[str, Any]:
        """Every attribute, as values that JSON can hold."""
        return {"winner": self.winner, "scores": list(self.scores), "ending": self.ending.value}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. Raises SaveError for data that is no result."""
        return _schema.read("the result", lambda data: cls(**read_fields(data)), data)

    def __repr__(self) -> str:
        return f"Result(winner={self.winner}, scores={self.scores}, ending={self.ending.value!r})"


read_fields = _schema.record(
    winner=_schema.seat, scores=_schema.by_seat(_schema.score), ending=_schema.one_of(Ending)
)


def score_racks(racks: Iterable[TilesLike], *, rules: Rules | None = None) -> Result:
    """Score a game from the racks left at its end, one a seat.

    One empty rack went out; with none the game was blocked. Raises InvalidPosition for two empty
    racks, for tiles that the box lacks, and for more racks than the rules have seats.
    """
    return Result(*_core.score_racks(_arguments.by_seat("racks", racks), rules))
