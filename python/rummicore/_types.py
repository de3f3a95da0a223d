"""The forms that callers may give tiles in, for annotations."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rummicore._core import Tile

TileLike: TypeAlias = Tile | str
MeldLike: TypeAlias = str | Iterable[TileLike]
TableLike: TypeAlias = str | Iterable[MeldLike]
TilesLike: TypeAlias = str | Iterable[TileLike | MeldLike]
TurnLike: TypeAlias = tuple[TableLike, TilesLike, TableLike, bool] | Sequence[object]
