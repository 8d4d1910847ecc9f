"""From a client's frame to its reply. Whatever goes wrong becomes an error that names the cause."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from time import monotonic
from typing import Any

import orjson
import structlog

from samedeal import metrics
from samedeal.errors import Refusal, Unavailable, error_frame
from samedeal.gateway.fields import quote, read_fields
from samedeal.gateway.routes import ROUTES
from samedeal.rooms.house import House
from samedeal.rooms.visitor import Visitor
from samedeal.wire import Frame
from samedeal_rules import IllegalMove

log = structlog.get_logger()

_LONGEST_ID = 64


def parse(message: bytes | None) -> Frame:
    """None stands for a binary frame."""
    if message is None:
        raise Refusal("binary_frame")
    try:
        request = orjson.loads(message)
    except orjson.JSONDecodeError:
        raise Refusal("not_an_object") from None
    if type(request) is not dict:
        raise Refusal("not_an_object")
    given = request.get("id")
    if not (given is None or type(given) is int or (type(given) is str and len(given) <= _LONGEST_ID)):
        expected = f"a whole number, or text of up to {_LONGEST_ID} characters"
        raise Refusal("bad_field", field="id", expected=expected, value=quote(given))
    return request


async def answer(house: House, visitor: Visitor, request: Frame) -> Frame:
    kind = request.get("type")
    try:
        if kind is None:
            raise Refusal("missing_field", field="type", expected="the name of a request")
        if type(kind) is not str or kind not in ROUTES:
            raise Refusal("unknown_type", type=quote(kind))
        if not visitor.player and kind != "hello":
            raise Refusal("hello_first")
        handler, fields = ROUTES[kind]
        values: dict[str, Any] = read_fields(fields, request)
        if kind == "hello":
            async with house.door:
                return await handler(house, visitor, **values)
        code = values.get("room") or values.get("club")
        if code is None or code in visitor.follows:
            return await handler(house, visitor, **values)
        async with trying_code(house, visitor.address, visitor.player, code):
            return await handler(house, visitor, **values)
    except Exception as error:
        return refuse(error)


@asynccontextmanager
async def trying_code(house: House, address: str, player: str, code: str) -> AsyncIterator[None]:
    await house.limits.check_guess(address, player, code)
    try:
        yield
    except Refusal as refusal:
        if refusal.reason in ("no_such_room", "no_such_club"):
            await house.limits.note_wrong_code(address)
        raise


def refuse(error: Exception) -> Frame:
    if isinstance(error, IllegalMove):
        frame = error_frame("illegal_move", error.reason, str(error))
    elif isinstance(error, Refusal):
        frame = error.frame()
        if isinstance(error, Unavailable):
            _note_trouble(error.cause, int(monotonic() // 60))
    else:
        log.error("a request failed", exc_info=error)
        frame = Refusal("server_fault").frame()
    metrics.REFUSALS.labels(frame["code"]).inc()
    return frame


@lru_cache(maxsize=8)
def _note_trouble(cause: str, minute: int) -> None:
    """The cache makes it one line a minute for each cause, and not one for each request."""
    log.warning("requests are being refused", cause=cause)
