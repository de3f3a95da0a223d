"""The service, and two routes to compare `/check` with."""

from typing import Annotated

import baseline
from fastapi import APIRouter, FastAPI, Request, Response
from server import checks, errors, games
from server.app import lifespan
from server.wire import MAX_JSON_BYTES, Body, answer, read_by, read_bytes

TILES = {f"{color}{number}": (color, number) for color in "kbor" for number in range(1, 14)}
TILES["J"] = None


def tiles(text):
    return [TILES[tile] for tile in text.split()]


def table(text):
    return [tiles(row) for row in text.split("|") if row]


class Turn(Body):
    before: Annotated[list, read_by(table)]
    rack: Annotated[list, read_by(tiles)]
    after: Annotated[list, read_by(table)]
    opened: bool


async def empty(request: Request) -> Response:
    await read_bytes(request, MAX_JSON_BYTES)
    return Response(b"{}", media_type="application/json")


async def plain_python(request: Request) -> Response:
    turn = await Turn.read(request)
    return answer({"reason": baseline.check_turn(turn.before, turn.rack, turn.after)})


# Routes are tried in order, so these go first: finding them costs no more than finding /check.
router = APIRouter()
router.post("/empty")(empty)
router.post("/plain")(plain_python)
router.post("/check")(checks.check)

app = FastAPI(lifespan=lifespan, exception_handlers=errors.HANDLERS, openapi_url=None)
for each in router, checks.router, games.router:
    app.include_router(each)
