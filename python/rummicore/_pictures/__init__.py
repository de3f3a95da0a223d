"""Values as SVG. Loaded by the first call of a `to_svg`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rummicore import _arguments, _core, _sheet
from rummicore._core import Meld, Move, Table, Tile
from rummicore._errors import InvalidValue
from rummicore._pictures import markup, tiles
from rummicore._pictures.board import Board

if TYPE_CHECKING:
    from rummicore._view import View


def of_tile(tile: Tile) -> str:
    return markup.document(tiles.WIDTH + 4, tiles.HEIGHT + 6, str(tile), tiles.draw(tile, 2, 2))


def of_meld(meld: Meld) -> str:
    board = Board()
    board.lay([meld], empty="no tiles")
    return board.svg(str(meld) or "no tiles")


def of_table(table: Table) -> str:
    board = Board()
    board.lay(table, empty="empty table")
    return board.svg(str(table) or "empty table")


def of_move(move: Move) -> str:
    origins = _core.origins(move.before, move.table)
    played = " ".join(map(str, move.played))
    board = Board()
    board.lay(move.table, marked={target for _, source, target in origins if source is None})
    return board.svg(f"{move.table}, playing {played}")


def of_view(view: "View", players: Iterable[str] | None) -> str:
    seats = len(view.rack_sizes)
    listed = None if players is None else _arguments.by_seat("players", players)
    names = _arguments.names(seats if listed is None else listed, view.rules)
    if len(names) != seats:
        raise InvalidValue(f"players must have a name for each of the {seats} seats")
    lead = view.current if view.result is None else view.result.winner
    board = Board()
    cards = [(name, _standing(view, seat)) for seat, name in enumerate(names)]
    board.cards([*cards, ("Pool", _sheet.counted(view.pool_size, "tile"))], lit=lead)
    board.lay(view.table, empty="empty table")
    label = f"table: {view.table or 'empty'}"
    if view.seat is not None:
        rack = sorted(view.rack)
        board.rack(rack)
        label += f"; rack: {' '.join(map(str, rack)) or 'empty'}"
    return board.svg(label)


def _standing(view: "View", seat: int) -> str:
    facts = [_sheet.counted(view.rack_sizes[seat], "tile")]
    if view.resigned[seat]:
        facts.append("resigned")
    if view.result is not None:
        score = _sheet.signed(view.result.scores[seat])
        facts.append(f"won {score}" if seat == view.result.winner else score)
    elif not view.resigned[seat]:
        if not view.opened[seat]:
            facts.append("not opened")
        if seat == view.current:
            facts.append("to play")
    return ", ".join(facts)
