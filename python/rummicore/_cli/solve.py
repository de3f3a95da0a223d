"""Find the best move.

Prints the tiles to play and the new table, and with --keep-table the steps to it.
"""

import argparse

from rummicore import Table, best_move, parse_tiles
from rummicore._cli import terminal
from rummicore._cli.outcome import Exit, read

EXAMPLES = """
rummicore solve --table "r3 r4 r5" --rack "r6 k1"
rummicore solve --rack "r9 r10 J k1 k2 k3" --opening
rummicore solve --table "r3-5 | kbo13" --rack "r13 r2 J" --goal cost --json
rummicore solve --table "r3-8 | kbo9" --rack "r6" --keep-table
"""

_NO_MOVE: dict[str, object] = {
    "table": None,
    "played": [],
    "optimal": True,
    "kept": None,
    "steps": [],
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--table", default="", help="the melds on the table (default: none)")
    parser.add_argument("--rack", required=True, metavar="TILES", help="the player's rack")
    parser.add_argument("--opening", action="store_true", help="the player has not yet opened")
    parser.add_argument(
        "--goal",
        choices=["tiles", "cost"],
        default="tiles",
        help="play the most tiles (the default), or shed the most rack cost",
    )
    parser.add_argument(
        "--keep-table",
        action="store_true",
        help="of the best moves, take one that leaves the most melds whole, and print its steps",
    )
    parser.add_argument("--svg", metavar="FILE", help="also draw the move in FILE, if there is one")


def run(args: argparse.Namespace) -> Exit:
    move = best_move(
        read("--table", Table, args.table),
        read("--rack", parse_tiles, args.rack),
        opened=not args.opening,
        goal=args.goal,
        keep_table=args.keep_table,
        rules=args.rules,
    )
    if args.svg is not None and move is not None:
        with open(args.svg, "w", encoding="utf-8") as file:
            print(move.to_svg(), file=file)
    if args.json:
        terminal.show_json(_NO_MOVE if move is None else move.to_dict())
    elif move is None:
        terminal.show("nothing can be played", label="no move", style=terminal.RED)
    else:
        terminal.show(" ".join(map(str, move.played)), label="play")
        for number, step in enumerate(move.steps if args.keep_table else (), 1):
            terminal.show(str(step), label=f"step {number}")
        terminal.show(str(move.table), label="table")
        if not move.optimal:
            terminal.complain("the search ran out of budget, so a better move may exist")
    return Exit.NO if move is None else Exit.YES
