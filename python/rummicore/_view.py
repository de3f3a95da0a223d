"""All that one seat may know."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from rummicore import _result, _schema
from rummicore._core import Rules, Table, Tile, check_turn, read_meld
from rummicore._enums import Reason
from rummicore._errors import InvalidValue
from rummicore._result import Result


@dataclass(frozen=True)
class View:
    """A game as one seat sees it at one moment: no seed, no pool and no other rack.

    A spectator's `seat` is None, and their `rack` is empty. Times are in seconds.
    """

    seat: int | None
    rules: Rules
    table: Table
    rack: tuple[Tile, ...]
    rack_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    resigned: tuple[bool, ...]
    pool_size: int
    current: int
    deadline: float | None
    time_left: float | None
    revision: int
    result: Result | None

    def to_dict(self) -> dict[str, Any]:
        """Every attribute, as values that JSON can hold. Tiles are lists of strings."""
        return vars(self) | {
            "rules": self.rules.to_dict(),
            "table": [[str(tile) for tile in meld] for meld in self.table],
            "rack": [str(tile) for tile in self.rack],
            "rack_sizes": list(self.rack_sizes),
            "opened": list(self.opened),
            "resigned": list(self.resigned),
            "result": self.result and self.result.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. Raises SaveError for data that is no view."""
        return cls(**_schema.read("the view", _read, data))

    def to_svg(self, players: Iterable[str] | None = None) -> str:
        """A picture of the seats, the table and the rack. `players` are the names, by seat."""
        from rummicore import _pictures

        return _pictures.of_view(self, players)

    def _repr_svg_(self) -> str:
        return self.to_svg()


_read_fields = _schema.record(
    seat=_schema.optional(_schema.seat),
    rules=_schema.rules,
    table=_schema.table,
    rack=_schema.tiles,
    rack_sizes=_schema.by_seat(_schema.tile_count),
    opened=_schema.by_seat(_schema.flag),
    resigned=_schema.by_seat(_schema.flag),
    pool_size=_schema.tile_count,
    current=_schema.seat,
    deadline=_schema.optional(_schema.seconds),
    time_left=_schema.optional(_schema.seconds),
    revision=_schema.counter,
    result=_schema.optional(lambda data: Result(**_result.read_fields(data))),
)


def _read(data: object) -> dict[str, Any]:
    fields = _read_fields(data)
    _schema.require_one_a_seat(fields, "rack_sizes", "opened", "resigned")
    seat, sizes, result = fields["seat"], fields["rack_sizes"], fields["result"]
    if max(seat or 0, fields["current"]) >= len(sizes):
        raise InvalidValue(f"seat and current must be among the {len(sizes)} seats")
    if len(fields["rack"]) != (0 if seat is None else sizes[seat]):
        raise InvalidValue("rack does not have the size that rack_sizes gives for the seat")
    if result and len(result.scores) != len(sizes):
        raise InvalidValue("result must have a score for each seat")
    _require_possible(fields["table"], fields["rack"], fields["rules"])
    return fields


def _require_possible(table: Table, rack: tuple[Tile, ...], rules: Rules) -> None:
    """A bot trusts a view, and would answer an impossible one with an illegal play."""
    verdict = check_turn(table, rack, table, opened=True, rules=rules)
    if verdict.reason == Reason.IMPOSSIBLE_POSITION:
        raise InvalidValue(verdict.message)
    for meld in table:
        read_meld(meld, rules=rules)
