"""A play in the making."""

from typing import Literal, TypeAlias

from rummicore import _arguments, _core
from rummicore._core import Meld, Table, Tile, Verdict, check_turn, is_valid_meld, parse_tiles
from rummicore._enums import Reason
from rummicore._errors import IllegalMove, InvalidValue
from rummicore._step import Step
from rummicore._types import Place, TilesLike
from rummicore._view import View

_Rows: TypeAlias = list[list[Tile]]
Target: TypeAlias = Place | int | None

# With the tiles of any box, so many rows still fit the limit on a table's size.
_MOST_ROWS = 1024


class Draft:
    """A seat's own copy of the table, to arrange and then give to `game.play(seat, draft.table)`.

    A place is `(row, index)`, both from 0. Rows keep their numbers: one that is emptied stays, and
    a new one comes last. Where tiles go `to`, name the place that the first of them is to have,
    or a row for its end, or nothing for a new row. A step that is refused changes nothing.
    """

    def __init__(self, view: View) -> None:
        if not isinstance(view, View):
            raise _arguments.wrong_type("a Draft is made from a View", view)
        if view.seat is None:
            raise InvalidValue("a spectator has no rack to draft a play from")
        self._view, self._opened = view, view.opened[view.seat]
        self._held = view.rack
        self._history = [tuple(view.table)]

    @property
    def rows(self) -> tuple[Meld, ...]:
        """Every row by its number, the empty ones too."""
        return self._history[-1]

    @property
    def table(self) -> Table:
        """The table to play: the rows that hold tiles."""
        return Table(self.rows)

    @property
    def rack(self) -> tuple[Tile, ...]:
        """The tiles not yet laid."""
        rack = list(self._held)
        for tile in self.verdict.played:
            rack.remove(tile)
        return tuple(rack)

    @property
    def verdict(self) -> Verdict:
        """The judgement of the draft as it stands. Its `meld_index` is a row's number."""
        return self._judge(self.rows)

    @property
    def invalid_rows(self) -> tuple[int, ...]:
        """The numbers of the rows that hold tiles but no meld."""
        rules, rows = self._view.rules, enumerate(self.rows)
        return tuple(number for number, row in rows if row and not is_valid_meld(row, rules=rules))

    @property
    def points(self) -> int | None:
        """An opening's points so far: those of its valid melds, or 0 while an old meld is changed.

        None if the seat has opened.
        """
        view = self._view
        return None if self._opened else _core.opening_points(view.table, self.table, view.rules)

    def add(self, tiles: TilesLike, to: Target = None) -> int:
        """Lay tiles from the rack, and give their row. Raises IllegalMove if it lacks one."""
        laid = list(parse_tiles(tiles))
        if not laid:
            raise InvalidValue("name at least one tile to add")
        return self._put(self._editable(), laid, to)

    def move(self, source: Place, to: Target = None, *, count: int = 1) -> int:
        """Move `count` tiles, from `source` rightwards, and give their new row.

        `to` is read once they have been lifted.
        """
        rows = self._editable()
        return self._put(rows, _lift(rows, source, count), to)

    def split(self, place: Place) -> int:
        """Move the tile at `place` and all to its right to a new row, and give that row."""
        rows = self._editable()
        row, index = _place(rows, place)
        if index == 0:
            raise InvalidValue("a split must leave at least one tile in the row")
        return self._put(rows, _lift(rows, (row, index), len(rows[row]) - index), None)

    def merge(self, row: int, other: int) -> None:
        """Move all the tiles of row `other` to the end of `row`."""
        rows = self._editable()
        row, other = _row(rows, row), _row(rows, other)
        if row == other:
            raise InvalidValue("a row cannot be merged with itself")
        tiles, rows[other] = rows[other], []
        self._put(rows, tiles, row)

    def apply(self, step: Step) -> None:
        """Make one of a move's `steps`. They start from the view's table, and go in order."""
        if not isinstance(step, Step):
            raise _arguments.wrong_type("apply takes one Step", step)
        rows, tiles = self._editable(), list(step.tiles)
        if step.source is not None and _lift(rows, step.source, len(tiles)) != tiles:
            raise InvalidValue(f"the step expects {Meld(tiles)} at {step.source}")
        rows.extend([] for _ in range(len(rows), step.target[0]))
        self._put(rows, tiles, step.target)

    def take_back(self, place: Place, *, count: int = 1) -> None:
        """Return tiles to the rack. Raises IllegalMove for one that must stay on the table."""
        rows = self._editable()
        _lift(rows, place, count)
        self._keep(rows)

    def tidy(self) -> None:
        """Put each row's tiles in reading order. No meld loses points, and no tile changes row."""
        self._keep([list(_core.tidy(row, self._view.rules)) for row in self.rows])

    def undo(self) -> bool:
        """Take back the last step that changed the table, and tell whether there was one."""
        has_step = len(self._history) > 1
        if has_step:
            self._history.pop()
        return has_step

    def reset(self) -> None:
        """Go back to the view's table. This too can be undone."""
        self._keep([list(meld) for meld in self._history[0]])

    def sort_rack(self, by: Literal["color", "number"] = "color") -> None:
        """Sort the rack, with jokers last. Tiles that are taken back return to their place."""
        if by not in ("color", "number"):
            raise InvalidValue('a rack is sorted by "color" or by "number"')
        self._held = (
            tuple(sorted(self._held)) if by == "color" else _core.sort_by_number(self._held)
        )

    def __copy__(self) -> "Draft":
        draft = Draft(self._view)
        draft._held, draft._history = self._held, self._history.copy()
        return draft

    def __repr__(self) -> str:
        return f"<Draft of seat {self._view.seat}: {str(self.table)!r}>"

    def _judge(self, rows: tuple[Meld, ...]) -> Verdict:
        view = self._view
        return check_turn(view.table, view.rack, rows, opened=self._opened, rules=view.rules)

    def _editable(self) -> _Rows:
        return [list(row) for row in self.rows]

    def _put(self, rows: _Rows, tiles: list[Tile], to: Target) -> int:
        if to is None:
            to = len(rows) if len(rows) < _MOST_ROWS else rows.index([])
        row, index = _arguments.place(to) if isinstance(to, tuple | list) else (to, None)
        if row == len(rows) < _MOST_ROWS:
            rows.append([])
        row = _row(rows, row)
        index = len(rows[row]) if index is None else index
        if not 0 <= index <= len(rows[row]):
            raise InvalidValue(f"in row {row}, tiles can go at an index from 0 to {len(rows[row])}")
        rows[row][index:index] = tiles
        self._keep(rows)
        return row

    def _keep(self, rows: _Rows) -> None:
        melds = tuple(map(Meld, rows))
        verdict = self._judge(melds)
        if verdict.reason in _LOST_OR_MADE:
            raise IllegalMove(verdict)
        if melds != self.rows:
            self._history.append(melds)


_LOST_OR_MADE = (Reason.IMPOSSIBLE_POSITION, Reason.TABLE_TILE_MISSING, Reason.TILE_NOT_IN_RACK)


def _row(rows: _Rows, row: int) -> int:
    if not 0 <= (row := _arguments.integer("a row", row)) < len(rows):
        raise InvalidValue(
            f"a row must be from 0 to {len(rows) - 1}" if rows else "there is no row"
        )
    return row


def _place(rows: _Rows, place: Place) -> Place:
    row, index = _arguments.place(place)
    size = len(rows[_row(rows, row)])
    if not 0 <= index < size:
        where = f"has tiles at the indices 0 to {size - 1}" if size else "is empty"
        raise InvalidValue(f"row {row} {where}")
    return row, index


def _lift(rows: _Rows, place: Place, count: int) -> list[Tile]:
    row, index = _place(rows, place)
    if not 1 <= (count := _arguments.integer("count", count)) <= len(rows[row]) - index:
        raise InvalidValue(f"from {(row, index)}, count must be from 1 to {len(rows[row]) - index}")
    lifted = rows[row][index : index + count]
    del rows[row][index : index + count]
    return lifted
