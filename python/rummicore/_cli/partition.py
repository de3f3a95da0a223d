"""Arrange all of some tiles as valid melds."""

import argparse

from rummicore import partition
from rummicore._cli import terminal
from rummicore._cli.outcome import Exit

EXAMPLES = """
rummicore partition "r3 r4 r5 r6 k6 b6"
rummicore partition r1-5 kbo5 J --json
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tiles", nargs="+", metavar="TILES", help="the tiles, in any order")


def run(args: argparse.Namespace) -> Exit:
    table = partition(" ".join(args.tiles), rules=args.rules)
    if args.json:
        terminal.show_json({"table": None if table is None else str(table)})
    elif table is None:
        terminal.show("the tiles cannot all be in melds", label="no partition", style=terminal.RED)
    else:
        terminal.show(str(table))
    return Exit.NO if table is None else Exit.YES
