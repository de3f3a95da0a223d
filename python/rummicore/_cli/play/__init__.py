"""Play a match in the terminal, against bots or people at one keyboard.

A PLAYER is a person's name, or one of the bots novice, greedy and expert. The match is saved as
you play, and the same command resumes it. Type help in the game for its commands.
"""

import argparse

from rummicore._cli import extra
from rummicore._cli.outcome import BadInput, Exit

EXAMPLES = """
rummicore play
rummicore play Ann novice --turn-seconds none
rummicore play Ann Bo expert --games 4 --save family.json
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players", nargs="*", metavar="PLAYER", help="in seat order (default: You greedy)"
    )
    parser.add_argument("--games", type=int, metavar="N", help="games in the match (default: 3)")
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same games every time")
    parser.add_argument(
        "--save", metavar="FILE", help="where the match is kept (default: in your state folder)"
    )
    parser.add_argument("--new", action="store_true", help="drop the saved match and start anew")


def run(args: argparse.Namespace) -> Exit:
    if args.json:
        raise BadInput("play is for people, and writes no JSON")
    if not extra.is_installed():
        raise BadInput(f"play needs the extra cli: {extra.HOW_TO_INSTALL}")
    from rummicore._cli.play import start

    return start.run(args)
