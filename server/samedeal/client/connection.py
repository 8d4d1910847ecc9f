"""A connection that outlives its sockets: it reconnects, returns to its rooms, and sends again."""

import asyncio
import random
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from samedeal.client.links import room_code, series_code, socket_url
from samedeal.client.seat import Seat
from samedeal.client.series import Series
from samedeal.client.standings import Expander
from samedeal.client.wire import Frame, Refused, Wire

PROTOCOL = 1
FIRST_RETRY_S, LONGEST_RETRY_S = 0.1, 3.0
NOT_REPEATABLE = frozenset({"add_bot", "create_club", "delete_me", "sign_out"})
"""Requests that would do more, or fail, if they arrived twice."""


@asynccontextmanager
async def connect(
    url: str,
    *,
    name: str | None = None,
    token: str | None = None,
    bot: bool | None = None,
    passphrase: str | None = None,
    recovery: str | None = None,
    patience_s: float = 60,
    on_push: Callable[[Frame], None] | None = None,
) -> AsyncIterator["Client"]:
    """Signs in at the server of `url`, as the player of `token` or `recovery`, or else as a new one.

    A new player is marked as a bot unless `bot` is false. An existing one is marked only if it is true.
    """
    if bot is None:
        bot = not token and recovery is None
    client = Client(socket_url(url), patience_s, on_push)
    hello: Frame = {"type": "hello", "protocol": PROTOCOL, "name": name, "token": token, "bot": bot or None}
    hello |= {"passphrase": passphrase, "recovery": recovery}
    async with client._connected(hello):
        yield client


class Client:
    """Made by `connect`."""

    player: str
    name: str
    token: str

    def __init__(self, url: str, patience_s: float, on_push: Callable[[Frame], None] | None) -> None:
        self._url = url
        self._patience_s = patience_s
        self._on_push = on_push
        self._seats: dict[str, Seat] = {}
        self._series: dict[str, Series] = {}
        self._subscriptions: dict[tuple[str, str], Frame] = {}
        """The requests that bring pushes, to repeat on a new socket, by type and code."""
        self._standings = Expander()
        self._wire: Wire
        self._failure: Exception | None = None
        self._settled = asyncio.Event()
        """Set while there is a working socket, or once there never will be."""

    async def join(self, room: str) -> Seat:
        """Takes a seat, or returns to one, by the room's link or code."""
        return self._seats[(await self.request("join", room=room_code(room)))["room"]]

    async def create(self, game: str, **settings: object) -> Seat:
        """Makes a room, and sits in it as its host."""
        if settings.get("play") is False:
            raise ValueError('A host who does not play has no seat: use request("create", …).')
        return self._seats[(await self.request("create", game=game, **settings))["room"]]

    async def find_match(self, game: str) -> Seat:
        """Takes a seat in a rated match. The client must have connected with `bot=False`."""
        return self._seats[(await self.request("find_match", game=game))["room"]]

    async def create_series(self, game: str, **settings: object) -> Series:
        return self._series[(await self.request("create_series", game=game, **settings))["series"]]

    async def join_series(self, series: str) -> Series:
        """Becomes a member, or returns, by the series' link or code."""
        return self._series[(await self.request("join_series", series=series_code(series)))["series"]]

    async def request(self, kind: str, /, **fields: object) -> Frame:
        """Any request of the protocol. Gives its reply, or raises Refused or ConnectionError."""
        request: Frame = {**fields, "type": kind}
        if kind in ("create", "create_series"):
            request.setdefault("key", secrets.token_hex(8))
        async with self._patiently():
            reply = await self._ask_until_answered(request)
            if (
                kind in ("create", "join", "rematch", "play_on", "find_match")
                and fields.get("play") is not False
            ):
                self._seats.setdefault(reply["room"], Seat(self.request, self.player, reply))
                self._subscriptions["join", reply["room"]] = {"type": "join", "room": reply["room"]}
            elif kind in ("create", "watch"):
                watched = request if kind == "watch" else {"type": "watch", "room": reply["room"]}
                self._subscriptions["watch", reply["room"]] = watched
            elif kind == "leave":
                self._forget(room_code(str(fields["room"])))
            elif kind in ("create_series", "join_series"):
                code = reply["series"]
                self._series.setdefault(code, Series(self.request, self.join, self.player, reply))
                self._subscriptions["join_series", code] = {"type": "join_series", "series": code}
            elif kind == "follow_series":
                self._subscriptions[kind, reply["series"]] = request
            elif kind in ("leave_series", "unfollow_series") and fields.get("player") in (None, self.player):
                self._forget(series_code(str(fields["series"])))
            return reply

    async def _ask_until_answered(self, request: Frame) -> Frame:
        while True:
            await self._settled.wait()
            if self._failure:
                raise self._failure
            wire = self._wire
            try:
                return await wire.ask(request)
            except ConnectionError:
                if request["type"] in NOT_REPEATABLE:
                    raise
                if wire is self._wire and not self._failure:
                    self._settled.clear()

    @asynccontextmanager
    async def _patiently(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self._patience_s):
                yield
        except TimeoutError:
            raise ConnectionError(
                f"The server at {self._url} was away or too busy for {self._patience_s:g} s."
            ) from None

    @asynccontextmanager
    async def _connected(self, hello: Frame) -> AsyncIterator[None]:
        async with self._patiently():
            await self._sign_in(hello)
        keeper = asyncio.create_task(self._stay_connected(hello.get("passphrase")))
        try:
            yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])
            self._give_up(ConnectionError("The client is closed."))
            await self._wire.close()

    async def _sign_in(self, hello: Frame) -> None:
        wire = await Wire.open(self._url, self._hear)
        try:
            given = {field: value for field, value in hello.items() if value is not None}
            welcome = await wire.ask(given | {"compact": True})
            self.player, self.name, self.token = welcome["player"], welcome["name"], welcome["token"]
            for subscription in list(self._subscriptions.values()):
                # A seat that was lost meanwhile is reported by the next request about it.
                with suppress(Refused):
                    await wire.ask(subscription)
        except BaseException:
            await wire.close()
            raise
        self._wire = wire
        self._settled.set()

    async def _stay_connected(self, passphrase: str | None) -> None:
        hello = {"type": "hello", "protocol": PROTOCOL, "token": self.token, "passphrase": passphrase}
        retry_s = FIRST_RETRY_S
        try:
            while True:
                await self._wire.wait_closed()
                self._settled.clear()
                self._wake_seats()
                # The jitter keeps a crowd that was cut off together from coming back together.
                await asyncio.sleep(random.uniform(0, retry_s))
                try:
                    await self._sign_in(hello)
                    retry_s = FIRST_RETRY_S
                except ConnectionError:
                    retry_s = min(2 * retry_s, LONGEST_RETRY_S)
        except Exception as error:  # The token is void, or `on_push` failed: tell whoever asks next.
            self._give_up(error)

    def _give_up(self, failure: Exception) -> None:
        self._failure = failure
        self._settled.set()
        self._wake_seats()

    def _wake_seats(self) -> None:
        for seat in self._seats.values():
            seat._wake()
        for series in self._series.values():
            series._cut_off()

    def _forget(self, code: str) -> None:
        """Of a room or a series."""
        self._standings.forget(code)
        for kind in ("join", "watch", "join_series", "follow_series"):
            self._subscriptions.pop((kind, code), None)

    def _hear(self, frame: Frame) -> None:
        if seat := self._seats.get(frame.get("room", "")):
            seat._hear(frame)
        if frame["type"] == "series" and (series := self._series.get(frame["series"])):
            series._hear(frame)
        if frame["type"] == "kicked":
            self._forget(frame["room"])
        if self._on_push and frame.get("push"):
            self._on_push(self._standings.expand(frame))
