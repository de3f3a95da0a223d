"""Readers of JSON values from outside. Each gives a checked value or says what is wrong."""

import math
import reprlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from rummicore._arguments import wrong_type
from rummicore._core import Rules, Table, Tile, parse_tiles
from rummicore._errors import RummicoreError, SaveError

T = TypeVar("T")
Reader: TypeAlias = Callable[[Any], T]


class _Mismatch(Exception):
    def __init__(self, cause: str, path: str = "") -> None:
        self.cause, self.path = cause, path


def _expected(what: str, value: object) -> _Mismatch:
    # Python refuses to print an integer of thousands of digits.
    is_huge = isinstance(value, int) and value.bit_length() > 256
    return _Mismatch(f"expected {what}, not {'a huge number' if is_huge else reprlib.repr(value)}")


def _at(step: str, reader: Reader[T], value: object) -> T:
    try:
        return reader(value)
    except _Mismatch as error:
        raise _Mismatch(error.cause, step + error.path) from None
    except (RummicoreError, TypeError) as error:
        raise _Mismatch(str(error), step) from None


def read(what: str, reader: Reader[T], data: object) -> T:
    """Reads a dict, or raises SaveError with the place and the cause."""
    if not isinstance(data, Mapping):
        raise wrong_type(f"{what} must be a dict", data)
    try:
        return _at("", reader, data)
    except _Mismatch as error:
        place = f" at {error.path.removeprefix('.')}" if error.path else ""
        raise SaveError(f"{what} is invalid{place}: {error.cause}") from None


def integer(least: int, most: int) -> Reader[int]:
    def reader(value: Any) -> int:
        # JSON does not tell 3.0 from 3, and some languages write every number so.
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            raise _expected(f"a whole number from {least} to {most}", value)
        return int(value)

    return reader


def seconds(value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) < 2**53:
        raise _expected("a number of seconds", value)
    return float(value)


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value)
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise _expected("text", value)
    return value


def seed(value: object) -> bytes:
    digits = text(value)
    if len(digits) != 64 or digits.strip("0123456789abcdefABCDEF"):
        raise _Mismatch("expected 64 hexadecimal digits")
    return bytes.fromhex(digits)


def table(value: object) -> Table:
    if not isinstance(value, str | list | tuple):
        raise _expected("a table", value)
    return Table(value)


def tiles(value: object) -> tuple[Tile, ...]:
    if not isinstance(value, str | list | tuple):
        raise _expected("tiles", value)
    return parse_tiles(value)


def rules(value: Any) -> Rules:
    """A missing or unknown field is refused: either would be a guess at how the game goes on."""
    record(**dict.fromkeys(Rules().to_dict(), lambda field: field))(value)
    fields = dict(value)
    whole = {key: int(n) for key, n in fields.items() if isinstance(n, float) and n.is_integer()}
    return Rules.from_dict(fields | whole)


def one_of(choices: Iterable[str]) -> Reader[str]:
    names = [str(choice) for choice in choices]

    def reader(value: object) -> str:
        if not isinstance(value, str) or value not in names:
            raise _expected(f"one of {', '.join(names)}", value)
        return value

    return reader


def optional(inner: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else inner(value)


def each(inner: Reader[T], most: float = math.inf) -> Reader[tuple[T, ...]]:
    def reader(value: object) -> tuple[T, ...]:
        if not isinstance(value, list | tuple):
            raise _expected("a list", value)
        if len(value) > most:
            raise _Mismatch(f"expected at most {most} items, not {len(value)}")
        return tuple(_at(f"[{index}]", inner, item) for index, item in enumerate(value))

    return reader


def by_seat(inner: Reader[T]) -> Reader[tuple[T, ...]]:
    return each(inner, most=8)


def record(**readers: Reader[Any]) -> Reader[dict[str, Any]]:
    """Reads these keys. Others are ignored, so that a later release can add some."""

    def reader(value: object) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise _expected("an object", value)
        for key in readers:
            if key not in value:
                raise _Mismatch(f"the key {key!r} is missing")
        return {key: _at(f".{key}", inner, value[key]) for key, inner in readers.items()}

    return reader


def require_one_a_seat(fields: Mapping[str, Any], *keys: str) -> None:
    """Checks that these lists are all as long as the first."""
    seats = len(fields[keys[0]])
    for key in keys:
        if len(fields[key]) != seats:
            raise _Mismatch(f"expected {seats} items, one a seat, not {len(fields[key])}", key)


seat = integer(0, 7)
tile_count = integer(0, 255)
counter = integer(0, 2**32 - 1)
score = integer(-(2**31), 2**31 - 1)
