"""The options that choose the rules: a preset, and one for each field of `Rules`."""

import argparse
from collections.abc import Callable

from rummicore import Rules

PRESETS: dict[str, Callable[[], Rules]] = {
    "standard": Rules,
    "classic": Rules.classic,
    "xp": Rules.xp,
}


def _seconds(text: str) -> float | None:
    try:
        return None if text.lower() == "none" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected seconds or none, not {text!r}") from None


def _help(field: str, default: object) -> str:
    meaning: str = getattr(Rules, field).__doc__.rstrip(".").replace("`", "")
    return f"{meaning[0].lower()}{meaning[1:]} (standard: {default})"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    group.add_argument(
        "--rules",
        dest="preset",
        choices=PRESETS,
        default="standard",
        help="the Korean sheet (the default), the English sheet, or the box of 160 tiles; "
        "the options below change it",
    )
    for field, default in Rules().to_dict().items():
        option, meaning = f"--{field.replace('_', '-')}", _help(field, default)
        if isinstance(default, bool):
            added = group.add_argument(option, action=argparse.BooleanOptionalAction, help=meaning)
        elif field == "turn_seconds":
            added = group.add_argument(option, type=_seconds, metavar="SECONDS", help=meaning)
        else:
            added = group.add_argument(option, type=int, metavar="N", help=meaning)
        added.default = argparse.SUPPRESS


def chosen(args: argparse.Namespace) -> Rules:
    changes = {field: getattr(args, field) for field in Rules().to_dict() if field in args}
    return PRESETS[args.preset]().replace(**changes)
