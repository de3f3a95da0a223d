"""Bodies in and out. Routes read their own, so that none is parsed before its size is known."""

from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Annotated, Any, Self

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, PlainValidator
from pydantic_core import to_json

from rummicore import Rules, Table, Tile, TooLarge, parse_tiles

MAX_JSON_BYTES = 16 * 1024


async def read_bytes(request: Request, limit: int) -> bytes:
    """Counts what arrives: a chunked body declares no length."""
    chunks, size = [], 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > limit:
            raise TooLarge(f"the body is over the limit of {limit:,} bytes")
        chunks.append(chunk)
    return b"".join(chunks)


def answer(body: object, status: int = 200) -> Response:
    return Response(to_json(body), status, media_type="application/json")


class Body(BaseModel):
    """A JSON body. An unknown field, such as `seat` or `restored`, is refused."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    async def read(cls, request: Request) -> Self:
        data = await read_bytes(request, MAX_JSON_BYTES)
        return cls.model_validate_json(data.removeprefix(BOM_UTF8))


def read_by(parse: Callable[[Any], object]) -> PlainValidator:
    """Leaves a field to the library, for which a wrong type is a TypeError."""

    def validate(value: object) -> object:
        try:
            return parse(value)
        except TypeError as error:
            raise ValueError(error) from None

    return PlainValidator(validate)


TableField = Annotated[Table, read_by(Table)]
TilesField = Annotated[tuple[Tile, ...], read_by(parse_tiles)]
RulesField = Annotated[Rules, read_by(Rules.from_dict)]
