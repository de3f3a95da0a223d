"""Names for annotations: the forms that callers may give tiles in, and what the core gives back."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rummicore._core import Table, Tile
from rummicore._enums import EventKind

TileLike: TypeAlias = Tile | str
MeldLike: TypeAlias = str | Iterable[TileLike | Iterable[TileLike]]
TableLike: TypeAlias = MeldLike
TilesLike: TypeAlias = Tile | MeldLike
PositionLike: TypeAlias = tuple[TableLike, TilesLike, bool] | Sequence[object]
TurnLike: TypeAlias = tuple[TableLike, TilesLike, TableLike, bool] | Sequence[object]

Place: TypeAlias = tuple[int, int]
EventFields: TypeAlias = tuple[EventKind, int, int, float, Table, Table, int, tuple[Tile, ...]]
ResultFields: TypeAlias = tuple[int, list[int], str]
