"""Opponents. A bot is a function from a `View` to the new table, or to None to draw.

A view holds no hidden tile, so a bot cannot cheat. These three keep no state and use no chance.

>>> from rummicore import Game
>>> game = Game.from_position("r3 r4 r5", ["r6 k1", "b2"], opened=[True, True])
>>> greedy(game.view(0))
Table('r3 r4 r5 r6')
"""

from collections.abc import Sequence
from typing import Literal

from rummicore import _arguments, _core
from rummicore._core import Move, Table, Tile, best_move, check_turn, is_valid_meld
from rummicore._errors import InvalidValue, SearchLimit
from rummicore._result import score_racks
from rummicore._series import Bot
from rummicore._view import View

__all__ = ["Bot", "expert", "greedy", "novice"]

# A tenth of the solver's own budget, so that a turn is short in the largest box too.
_MAX_NODES = 2_000_000

# A rival with so few tiles may go out at any turn.
_NEARLY_OUT = 1
# `expert` then sheds what it can, if that saves the cost of this many of the highest tiles.
_WORTH_SHEDDING = 9
# A rival who has so many tiles when the pool is empty is waiting for the table to grow.
_HOARD = 8


def novice(view: View) -> Table | None:
    """Lays melds from its rack and adds to the ends of melds. It never rearranges the table."""
    if not _has_opened(view):
        return _table(_search(view, view.table, view.rack))
    melds, rack = [tuple(meld) for meld in view.table], sorted(view.rack)
    if laid := _search(view, Table(), rack):
        melds += map(tuple, laid.table)
        for tile in laid.played:
            rack.remove(tile)
    _lengthen(view, melds, rack)
    return Table(melds) if len(rack) < len(view.rack) else None


def greedy(view: View) -> Table | None:
    """Plays as many tiles as it can, and leaves as many melds whole as that allows."""
    _require_seat(view)
    try:
        return _table(_solve(view, view.table, view.rack))
    except SearchLimit:
        return novice(view)


def expert(view: View) -> Table | None:
    """Opens with little, then draws until it can go out, so that its rivals get no tiles to use.

    It sheds its costliest tiles when the pool is empty, or a rival is nearly out and much is at
    stake.
    """
    opened = _has_opened(view)
    try:
        most = _solve(view, view.table, view.rack, keep_table=False)
    except SearchLimit:
        return novice(view)
    if most is None:
        return None
    if len(most.played) == len(view.rack):
        tidier = _search(view, view.table, view.rack)
        return (tidier if tidier and len(tidier.played) == len(view.rack) else most).table

    seats = enumerate(view.rack_sizes)
    rivals = [size for seat, size in seats if seat != view.seat and not view.resigned[seat]]
    if view.pool_size == 0:
        is_standoff = opened and len(rivals) == 1 and rivals[0] >= _HOARD
        return ((is_standoff and _one_tile(view)) or _costliest(view) or most).table
    if min(rivals, default=0) <= _NEARLY_OUT and (shed := _costliest(view)):
        saved = score_racks([(), shed.played], rules=view.rules).scores[0]
        if saved >= _WORTH_SHEDDING * view.rules.numbers:
            return shed.table
    return None if opened else _small_opening(view, most)


def _require_seat(view: View) -> int:
    if not isinstance(view, View):
        raise _arguments.wrong_type("a bot is given a View", view)
    if view.seat is None:
        raise InvalidValue("a spectator has no rack to play from")
    return view.seat


def _has_opened(view: View) -> bool:
    seat = _require_seat(view)
    return view.opened[seat]


def _solve(
    view: View,
    table: Table,
    rack: Sequence[Tile],
    goal: Literal["tiles", "cost"] = "tiles",
    keep_table: bool = True,
) -> Move | None:
    return best_move(
        table,
        rack,
        opened=_has_opened(view),
        goal=goal,
        keep_table=keep_table,
        rules=view.rules,
        max_nodes=_MAX_NODES,
    )


def _search(
    view: View, table: Table, rack: Sequence[Tile], goal: Literal["tiles", "cost"] = "tiles"
) -> Move | None:
    """As `_solve`, but a spent budget counts as no move."""
    try:
        return _solve(view, table, rack, goal)
    except SearchLimit:
        return None


def _table(move: Move | None) -> Table | None:
    return None if move is None else move.table


def _lengthen(view: View, melds: list[tuple[Tile, ...]], rack: list[Tile]) -> None:
    # Under strict order, a meld is valid only if the new tile truly continues it.
    in_order = view.rules.replace(strict_order=True)
    for row, meld in enumerate(melds):
        meld = _core.tidy(meld, view.rules)
        while fit := next(
            (
                (tile, longer)
                for tile in rack
                for longer in ((*meld, tile), (tile, *meld))
                if is_valid_meld(longer, rules=in_order)
            ),
            None,
        ):
            rack.remove(fit[0])
            melds[row] = meld = fit[1]


def _costliest(view: View) -> Move | None:
    return _search(view, view.table, view.rack, "cost")


def _one_tile(view: View) -> Move | None:
    """Keeps the game from being blocked, and gives away as little as can be."""
    highest_first = sorted(set(view.rack), key=lambda tile: (-(tile.number or 0), tile))
    return next(filter(None, (_search(view, view.table, [tile]) for tile in highest_first)), None)


def _small_opening(view: View, most: Move) -> Table:
    """An opening with no meld to spare, and with no joker if it can do without."""
    numbered = [tile for tile in view.rack if not tile.is_joker]
    opening = _search(view, Table(), numbered) or _search(view, Table(), view.rack)
    if opening is None:
        return most.table
    melds = sorted(opening.table, key=len, reverse=True)
    for meld in melds.copy():
        fewer = melds.copy()
        fewer.remove(meld)
        if check_turn((), view.rack, fewer, opened=False, rules=view.rules):
            melds = fewer
    return Table([*view.table, *melds])
