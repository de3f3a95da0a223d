"""A score sheet as text in columns."""

import unicodedata
from collections.abc import Sequence

from rummicore._text import printable

_WIDEST_CELL = 24


def signed(score: int) -> str:
    return f"{score:+}" if score else "0"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def cell(text: str) -> str:
    """A user's text, made printable and cut short if it is long."""
    return _fitted(printable(unicodedata.normalize("NFC", text)))


def render(rows: Sequence[Sequence[str]]) -> str:
    """Aligns the first column left and the others right."""
    cells = [[cell(text) for text in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for label, *values in cells:
        line = label + " " * (widths[0] - width(label))
        for value, room in zip(values, widths[1:], strict=True):
            line += " " * (2 + room - width(value)) + value
        lines.append(line)
    return "\n".join(lines)


def width(text: str) -> int:
    """The columns that a terminal gives to printable text."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _fitted(text: str) -> str:
    if width(text) <= _WIDEST_CELL:
        return text
    text = text[:_WIDEST_CELL]
    while width(text) > _WIDEST_CELL - 3:
        text = text[:-1]
    return f"{text}..."
