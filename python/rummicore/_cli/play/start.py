"""Chooses between the saved match and a new one, and says how the sitting ended."""

import argparse
import signal
import sys

from rummicore import Match, Rules, SaveError, TooLarge, _arguments
from rummicore._cli import terminal
from rummicore._cli.outcome import BadInput, Exit
from rummicore._cli.play.keyboard import Keyboard, Leave
from rummicore._cli.play.save_file import SaveFile
from rummicore._cli.play.screen import Screen
from rummicore._cli.play.sitting import Sitting
from rummicore._cli.play.state import State
from rummicore._cli.simulate import BUILT_IN
from rummicore._simulate import told_apart

_PERSON, _OPPONENT, _GAMES = "You", "greedy", 3


def run(args: argparse.Namespace) -> Exit:
    if sys.stdin is None or sys.stdout is None:
        raise BadInput("play needs standard input and output")
    file = SaveFile(args.save)
    state, is_resumed = _chosen(args, file)
    file.write(state.to_json())
    screen = Screen()
    with Keyboard(state.clock) as keyboard:
        try:
            with screen.own_page():
                Sitting(state, file, screen, keyboard).run(is_resumed)
        except Leave:
            pass
        finally:
            farewell = _finish(state, file)
    if keyboard.signal != getattr(signal, "SIGHUP", -1):
        print("\n".join(map(terminal.printable, farewell)))
    return Exit.YES if keyboard.signal is None else Exit.INTERRUPTED


def _finish(state: State, file: SaveFile) -> list[str]:
    match = state.match
    if not match.is_over:
        file.write_anywhere(state.to_json())
        return [f"Saved in {file.path}", f"To go on: {file.resume_command}"]
    file.remove()
    winners = [name for name, rank in zip(match.players, match.ranks, strict=True) if rank == 1]
    return [*str(match).split("\n"), f"{' and '.join(winners)} won the match."]


def _chosen(args: argparse.Namespace, file: SaveFile) -> tuple[State, bool]:
    try:
        data = file.read()
        saved = None if data is None else State.from_json(data)
    except (SaveError, TooLarge) as error:
        raise BadInput(
            f"{file.path}: {error}. It is left as it is: move it, or name another file with --save"
        ) from None
    if saved is None or args.new:
        names, bots = _seats(args.players)
        games = _GAMES if args.games is None else args.games
        return State(Match(names, games=games, rules=args.rules, seed=args.seed), bots), False
    if difference := _difference(args, saved):
        raise BadInput(
            f"{file.path} holds an unfinished match of {', '.join(saved.match.players)}, with "
            f"{difference}. Resume it with {file.resume_command}, drop it with --new, or keep "
            "both with --save FILE"
        )
    return saved, True


def _seats(players: list[str]) -> tuple[tuple[str, ...], tuple[str | None, ...]]:
    names = [name.strip() for name in players]
    if not all(names):
        raise BadInput("a player's name must not be empty")
    if all(name.lower() in BUILT_IN for name in names):
        names.insert(0, _PERSON)
    if len(names) == 1:
        names.append(_OPPONENT)
    bots = tuple(name.lower() if name.lower() in BUILT_IN else None for name in names)
    return told_apart(names), bots


def _difference(args: argparse.Namespace, saved: State) -> str | None:
    """What the command asks for that the saved match lacks."""
    match = saved.match
    if args.players and _seats(args.players) != (match.players, saved.bots):
        return "other players"
    if args.games not in (None, match.games):
        return "another number of games"
    if args.seed is not None and _arguments.seed(args.seed) != match._seed:
        return "another seed"
    names_rules = args.preset != "standard" or any(field in args for field in Rules().to_dict())
    return "other rules" if names_rules and args.rules != match.rules else None
