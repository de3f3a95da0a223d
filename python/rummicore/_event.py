"""What happened in a game."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self, TypeAlias

from rummicore import _core, _schema
from rummicore._core import Table, Tile
from rummicore._enums import EventKind
from rummicore._errors import InvalidValue
from rummicore._types import EventFields, Place

_Dict: TypeAlias = dict[str, Any]


class TileMove(NamedTuple):
    """Where a tile of the new table came from. `source` is None for a tile from the rack."""

    tile: Tile
    source: Place | None
    target: Place


class Event:
    """One step of a game. Actions and `Game.events` give them.

    It is safe to show to everyone, unless it came from the drawing seat's own `events(seat)`.
    """

    __slots__ = ("_fields",)

    def __init__(self, _fields: EventFields, /) -> None:
        self._fields = _fields

    @property
    def kind(self) -> EventKind:
        """What was done, and so why any tiles were drawn."""
        return self._fields[0]

    @property
    def seat(self) -> int:
        """Who acted or ran out of time. For a pause or resume, whose clock it is."""
        return self._fields[1]

    @property
    def revision(self) -> int:
        """The game's revision after the event. The first event has 1."""
        return self._fields[2]

    @property
    def time(self) -> float:
        """When it happened, in the clock's seconds."""
        return self._fields[3]

    @property
    def before(self) -> Table:
        """The table before the event."""
        return self._fields[4]

    @property
    def table(self) -> Table:
        """The table after the event."""
        return self._fields[5]

    @property
    def drawn(self) -> int:
        """How many tiles were drawn."""
        return self._fields[6]

    @property
    def drawn_tiles(self) -> tuple[Tile, ...]:
        """The tiles drawn. Empty but in the drawing seat's own `events(seat)`."""
        return self._fields[7]

    @property
    def played(self) -> tuple[Tile, ...]:
        """The tiles laid from the rack, sorted."""
        return _core.played(self.before, self.table)

    @property
    def moves(self) -> tuple[TileMove, ...]:
        """A move for each tile of `table`, as laid; none if the table did not change.

        A tile of `before` that is no move's source was not put back, and went into the pool.
        """
        if self.before == self.table:
            return ()
        return tuple(map(TileMove._make, _core.origins(self.before, self.table)))

    def to_dict(self) -> _Dict:
        """Every attribute, as values that JSON can hold. Tiles are lists of strings."""
        return {
            "kind": self.kind.value,
            "seat": self.seat,
            "revision": self.revision,
            "time": self.time,
            "before": [[str(tile) for tile in meld] for meld in self.before],
            "table": [[str(tile) for tile in meld] for meld in self.table],
            "drawn": self.drawn,
            "drawn_tiles": [str(tile) for tile in self.drawn_tiles],
            "played": [str(tile) for tile in self.played],
            "moves": [
                {"tile": str(tile), "source": source and list(source), "target": list(target)}
                for tile, source, target in self.moves
            ],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. Raises SaveError for data that is no event.

        `played` and `moves` follow from the two tables, so they are not read.
        """
        return cls(_schema.read("the event", _read, data))

    def _stored(self) -> _Dict:
        kind, seat, revision, time, before, table, drawn, tiles = self._fields
        text = " ".join(map(str, tiles))
        values = (kind.value, seat, revision, time, str(before), str(table), drawn, text)
        return dict(zip(_READERS, values, strict=True))

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, Event) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fields)

    def __repr__(self) -> str:
        return f"Event.from_dict({self._stored()})"

    def __reduce__(self) -> tuple[object, ...]:
        return Event.from_dict, (self._stored(),)


_READERS: dict[str, _schema.Reader[Any]] = {
    "kind": lambda kind: EventKind(_schema.one_of(EventKind)(kind)),
    "seat": _schema.seat,
    "revision": _schema.counter,
    "time": _schema.seconds,
    "before": _schema.table,
    "table": _schema.table,
    "drawn": _schema.tile_count,
    "drawn_tiles": _schema.tiles,
}


def _read(data: object) -> EventFields:
    fields = _schema.record(**_READERS)(data)
    if len(fields["drawn_tiles"]) not in (0, fields["drawn"]):
        raise InvalidValue("drawn_tiles must be empty or have as many tiles as drawn says")
    _core.origins(fields["before"], fields["table"])  # Refuses tables that no game could have.
    return tuple(fields.values())
