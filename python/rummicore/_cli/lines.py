"""Reads a stream of text a line at a time, however it was saved, in constant memory."""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain

MAX_LINE = 1 << 20
_CHUNK = 1 << 16

# UTF-32 comes first, because its little-endian mark begins as UTF-16's does.
_WIDE_ENCODINGS = ["utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"]


def _encoding(head: bytes) -> str:
    """Goes by the byte-order mark or, without one, by the zeros around a first ASCII character."""
    for encoding in _WIDE_ENCODINGS:
        first = head.decode(encoding, "replace")[:1]
        if first == "\ufeff" or "\0" < first < "\x7f":
            return encoding
    return "utf-8"


def _decoded(read: Callable[[int], bytes]) -> Iterator[str]:
    head, more = b"", b""
    while len(head) < 4 and (more := read(_CHUNK)):
        head += more
    decoder = codecs.getincrementaldecoder(_encoding(head))("replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    # After the end of input, a terminal would wait for more.
    for chunk in chain([head], iter(lambda: read(_CHUNK), b"") if more else []):
        yield newlines.decode(chunk)
    yield newlines.decode(b"", final=True)


def read_lines(read: Callable[[int], bytes]) -> Iterator[str | None]:
    """Yields each line as soon as it is whole, or None as soon as it passes `MAX_LINE`."""
    pieces: list[str] = []
    length = 0
    for text in _decoded(read):
        for index, piece in enumerate(text.split("\n")):
            if index > 0:
                if length <= MAX_LINE:
                    yield "".join(pieces)
                pieces, length = [], 0
            if length <= MAX_LINE:
                pieces.append(piece)
                length += len(piece)
                if length > MAX_LINE:
                    yield None
    if 0 < length <= MAX_LINE:
        yield "".join(pieces)
