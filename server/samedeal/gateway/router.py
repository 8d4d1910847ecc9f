"""From a client's frame to its reply. Whatever goes wrong becomes an error that names the cause."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import lru_cache
from time import monotonic

import orjson
import structlog
from msgspec import UNSET

from samedeal import metrics
from samedeal.errors import Refusal, Unavailable
from samedeal.live.connection import Connection
from samedeal.protocol.base import Error, Message
from samedeal.runtime.fields import bad_field, missing_field, quote
from samedeal.runtime.limits import Limits
from samedeal.runtime.requests import ROUTES, Handler
from samedeal.wire import JsonObject
from samedeal_rules import IllegalMove

log = structlog.get_logger()

_LONGEST_ID = 64
_SIGN_INS_AT_ONCE = 32
_NEEDED_TO_PLAY = ("hello", "ping", "join", "table", "move", "resign")


def parse(message: bytes | None) -> JsonObject:
    """None stands for a binary frame. Text that is not UTF-8 raises UnicodeDecodeError."""
    if message is None:
        raise Refusal("binary_frame")
    try:
        request = orjson.loads(message)
    except orjson.JSONDecodeError:
        message.decode()
        raise Refusal("not_an_object") from None
    if type(request) is not dict:
        raise Refusal("not_an_object")
    given = request.get("id")
    if not (given is None or type(given) is int or (type(given) is str and len(given) <= _LONGEST_ID)):
        expected = f"a whole number, or text of up to {_LONGEST_ID} characters"
        raise bad_field("id", expected, given)
    return request


class Router:
    def __init__(self, handlers: dict[str, Handler], limits: Limits) -> None:
        self._handlers = handlers
        self._limits = limits
        self.sign_ins = asyncio.Semaphore(_SIGN_INS_AT_ONCE)
        """A crowd that reconnects together signs in by turns, so those already in can play meanwhile."""

    async def answer(self, connection: Connection, request: JsonObject) -> Message:
        kind = request.get("type")
        try:
            if kind is None:
                raise missing_field("type", "the name of a request")
            if type(kind) is not str or kind not in self._handlers:
                raise Refusal("unknown_type", type=quote(kind))
            if not connection.player and kind != "hello":
                raise Refusal("hello_first")
            values = ROUTES[kind].read(request)
            code = next((values[name] for name in ROUTES[kind].codes if name in values), None)
            guard: AbstractAsyncContextManager[None] = self.sign_ins if kind == "hello" else nullcontext()
            if code and code not in connection.follows:
                guard = self._limits.guessing(connection.address, connection.player, code)
            async with guard:
                return await self._handlers[kind](connection, **values)
        except Exception as error:
            return refuse(error)


def may_wait(request: JsonObject) -> bool:
    return type(kind := request.get("type")) is str and kind in ROUTES and ROUTES[kind].waits


def is_optional(request: JsonObject) -> bool:
    """A game goes on though someone else at the same address has spent its budget."""
    return request.get("type") not in _NEEDED_TO_PLAY


def refuse(error: Exception) -> Error:
    if isinstance(error, IllegalMove):
        reply = Error("illegal_move", error.reason, str(error))
    elif isinstance(error, Refusal):
        reply = Error(error.code, error.reason, str(error), error.retry_ms or UNSET)
        if isinstance(error, Unavailable):
            _note_trouble(error.cause, int(monotonic() // 60))
    else:
        log.error("a request failed", exc_info=error)
        return refuse(Refusal("server_fault"))
    metrics.REFUSALS.labels(reply.code).inc()
    return reply


@lru_cache(maxsize=8)
def _note_trouble(cause: str, minute: int) -> None:
    """The cache makes it one line a minute for each cause, and not one for each request."""
    log.warning("requests are being refused", cause=cause)
