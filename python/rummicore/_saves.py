"""The JSON envelope that saved games and matches share."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

from rummicore import _schema
from rummicore._arguments import wrong_type
from rummicore._errors import SaveError, TooLarge

T = TypeVar("T")
JsonText: TypeAlias = str | bytes | bytearray

VERSION = 1
MAX_BYTES = 16 * 2**20


def require_small(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"a save is at most {MAX_BYTES // 2**20} MiB")


def dump(noun: str, fields: Mapping[str, object]) -> str:
    header = {"format": f"rummicore.{noun}", "version": VERSION}
    text = json.dumps({**header, **fields}, separators=(",", ":"))
    require_small(len(text))
    return text


def load(noun: str, reader: _schema.Reader[T], text: JsonText) -> T:
    data = _parse(_decode(text))
    found = data.get("format") if isinstance(data, dict) else None
    if found != f"rummicore.{noun}":
        for other in ("game", "match"):
            if found == f"rummicore.{other}":
                raise SaveError(f"this is a saved {other}: load it with {other.title()}.from_json")
        raise SaveError(f'this is not a saved {noun}: it lacks "format": "rummicore.{noun}"')
    header = _schema.record(version=_schema.integer(1, 2**53))
    if (version := _schema.read(f"the saved {noun}", header, data)["version"]) > VERSION:
        raise SaveError(
            f"the saved {noun} has version {version}, which is newer than the version {VERSION} "
            "that this release reads: upgrade rummicore"
        )
    return _schema.read(f"the saved {noun}", reader, data)


def _decode(text: JsonText) -> str:
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("a save must be text or bytes", text)
    require_small(len(text))
    if isinstance(text, str):
        if not text.isascii():
            require_small(len(text.encode(errors="surrogatepass")))
        return text.lstrip("\ufeff")
    if text.startswith(b"RUMMGAME"):
        raise SaveError("this is a snapshot, not JSON: load it with Game.from_bytes")
    try:
        return text.decode(json.detect_encoding(text)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not {error.encoding.upper()}"
        raise SaveError(f"the save is not Unicode text, or is cut short: {cause}") from None


def _parse(text: str) -> Any:
    if not text or text.isspace():
        raise SaveError("the save is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        is_cut = text.lstrip().startswith("{") and (
            error.pos == len(text) or not text.rstrip().endswith("}")
        )
        problem = "is cut short or damaged" if is_cut else "is not valid JSON"
        raise SaveError(f"the save {problem}: {error}") from None
    except RecursionError:
        raise SaveError("the save is nested too deep") from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError("the save holds a number with too many digits") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise SaveError(f"the save has the key {key[:40]!r} twice")
        fields[key] = value
    return fields
