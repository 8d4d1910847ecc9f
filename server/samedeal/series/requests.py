"""The requests about a series, and what other subjects tell it."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, Unpack

from samedeal.bots.places import IN_A_ROOM, Bots
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.kinds import kind_of
from samedeal.model.room import Mode, Room
from samedeal.rooms.frames import ok
from samedeal.runtime.fields import (
    Code,
    Count,
    Flag,
    GameName,
    Key,
    Name,
    PlayerId,
    RaceSettings,
    between,
    one_of,
)
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.runtime.requests import request
from samedeal.series.followers import Followers
from samedeal.series.frames import series_frame
from samedeal.series.rounds import Rounds
from samedeal.series.series import MOST_ROUNDS, Series, SeriesState
from samedeal.series.transactions import SeriesTransactions
from samedeal.store import keys
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal.wire import Frame

_DAY_MS = 86_400_000
_LISTED, _LISTED_FOR_A_HOST, _IN_A_PROFILE = 50, 5, 20
_EVERY_SERIES = 2**31


class SeriesSettings(RaceSettings, total=False):
    mode: Annotated[str, one_of([Mode.LIVE])] | None
    name: Name | None
    rounds: Annotated[int, between(1, MOST_ROUNDS)] | None
    handicap_s: Annotated[int, between(0, 120)] | None
    pause_s: Annotated[int, between(5, 600)] | None
    starts_at: Count | None


@dataclass
class SeriesRequests:
    store: Store
    transactions: SeriesTransactions
    followers: Followers
    rounds: Rounds
    bots: Bots
    limits: Limits

    @request("create_series")
    async def create(
        self,
        connection: Connection,
        game: GameName,
        key: Key | None = None,
        **settings: Unpack[SeriesSettings],
    ) -> Frame:
        players, host, now, play = (
            self.store.players,
            connection.player,
            self.store.db.now(),
            settings.pop("play", None),
        )
        code = key is not None and await players.claimed_code(host, f"series {key}")
        if code and await self.store.series.exists(code):
            return await self.join(connection, code)
        series = Series(new_code(), game, host, address=keys.digest(connection.address))
        _configure(series, dict(settings), now)
        await self.limits.spend(NEW_ROOMS, connection.address)
        if key is not None:
            series.code = await players.claim_code(host, f"series {key}", series.code)
        series.join(host, now, play=play is not False, bot=connection.bot)
        await self.transactions.create(series, now)
        return await self.join(connection, series.code)

    @request("join_series")
    async def join(self, connection: Connection, series: Code, play: Flag | None = None) -> Frame:
        async def edit(found: Series, now: int) -> None:
            found.join(connection.player, now, play=play, bot=connection.bot)
            if found.is_member(connection.player) or found.host == connection.player:
                await self._note(connection.player, series, now)

        async with self.followers.following(connection, series) as follower:
            follower.joined, follower.rev = True, None
            joined = await self.transactions.change(series, edit)
            follower.rev = joined.rev
            return await self._frame(joined)

    @request("follow_series")
    async def follow(self, connection: Connection, series: Code) -> Frame:
        async with self.followers.following(connection, series) as follower:
            found = await self.transactions.read(series)
            follower.rev = found.rev
            return await self._frame(found)

    @request("unfollow_series")
    async def unfollow(self, connection: Connection, series: Code) -> Frame:
        self.followers.unfollow(connection, series)
        return ok()

    @request("lookup_series")
    async def lookup(self, connection: Connection, series: Code) -> Frame:
        return await self._frame(await self.transactions.read(series))

    @request("configure_series")
    async def configure(
        self,
        connection: Connection,
        series: Code,
        game: GameName | None = None,
        host: PlayerId | None = None,
        **settings: Unpack[SeriesSettings],
    ) -> Frame:
        sender, play = connection.player, settings.pop("play", None)

        def edit(found: Series, now: int) -> None:
            found.require_host(sender)
            _configure(found, dict(settings), now)
            if play is not None:
                found.join(sender, now, play=play, bot=connection.bot)
            if host not in (None, sender) and not (
                host and found.is_member(host) and not found.members[host].bot
            ):
                raise Refusal("not_a_member")
            found.game, found.address = game or found.game, keys.digest(connection.address)
            if host not in (None, sender):
                found.host, found.host_away_from = host, None

        changed = await self.transactions.change(series, edit)
        if host:
            await self.rounds.update_room(changed)
        return await self._frame(changed)

    @request("next_round")
    async def next_round(self, connection: Connection, series: Code) -> Frame:
        return await self._frame(await self.rounds.start(series, connection.player, connection.address))

    @request("end_series")
    async def end(self, connection: Connection, series: Code) -> Frame:
        def edit(found: Series, now: int) -> None:
            found.require_host(connection.player)
            found.end(now)

        return await self._frame(await self.transactions.change(series, edit))

    @request("leave_series")
    async def leave(self, connection: Connection, series: Code, player: PlayerId | None = None) -> Frame:
        removed = None if player == connection.player else player

        def edit(found: Series, now: int) -> None:
            if removed is None:
                return found.leave(connection.player)
            found.require_host(connection.player)
            if removed not in found.removed:
                if removed not in found.members:
                    raise Refusal("no_such_player")
                found.leave(removed, for_good=True)
            return None

        if removed is None:
            self.followers.unfollow(connection, series)
        await self.rounds.update_room(await self.transactions.change(series, edit), removed)
        await self.store.series.forget(removed or connection.player, series)
        if removed:
            await self.bots.free(removed)
        return ok()

    async def add_bot(self, connection: Connection, series: str, level: str) -> Frame:
        bot = None

        async def edit(found: Series, now: int) -> None:
            nonlocal bot
            found.require_host(connection.player)
            if sum(bool(member.level) and not member.left for member in found.members.values()) >= IN_A_ROOM:
                raise Refusal("too_many_bots", limit=IN_A_ROOM)
            bot = bot or await self.bots.make(level, connection.player, connection.address)
            found.join(bot, now, play=True, bot=True, level=level)

        return await self._frame(await self.transactions.change(series, edit))

    async def seat_taken(self, room: Room, connection: Connection) -> None:
        """Someone who takes a seat in a round becomes a member."""

        async def edit(series: Series, now: int) -> None:
            if not series.is_member(connection.player):
                series.join(connection.player, now, play=True, bot=connection.bot)
                await self._note(connection.player, series.code, now)

        if room.series:
            await self.transactions.change_if_there(room.series, edit)

    async def close(self, code: str) -> None:
        """For the operator: it ends, and loses its name and its place in the list."""

        def edit(series: Series, now: int) -> None:
            series.name, series.chosen["public"] = None, False
            series.end(now)

        if room := (await self.transactions.change(code, edit)).room:
            await self.rounds.rooms.change_if_there(room, lambda draft: kind_of(draft.room).close(draft))

    async def player_deleted(self, player: str) -> None:
        for code in await self.store.series.of(player, _EVERY_SERIES):
            if series := await self.transactions.change_if_there(
                code, lambda found, now: found.leave(player)
            ):
                await self.rounds.update_room(series)

    async def of_player(self, player: str) -> list[Frame]:
        return await self._named(
            await self.store.series.summaries(await self.store.series.of(player, _IN_A_PROFILE))
        )

    async def public(self) -> list[Frame]:
        """Those under way first, then tournaments by their start."""
        listed, hosted = [], Counter[str]()
        for each in await self.store.series.summaries(await self.store.series.listed(2 * _LISTED)):
            hosted[each["host"]] += 1
            over = each["state"] == SeriesState.FINISHED and not each["next_at"]
            listed += (
                [each] if each["public"] and not over and hosted[each["host"]] <= _LISTED_FOR_A_HOST else []
            )
        listed.sort(key=lambda each: (each["state"] != SeriesState.PLAYING, each["next_at"] or 0))
        return await self._named(listed[:_LISTED])

    async def _named(self, summaries: list[Frame]) -> list[Frame]:
        names = await self.store.players.names({each["host"] or "" for each in summaries})
        return [each | {"host_name": names[each["host"] or ""]} for each in summaries]

    async def _note(self, player: str, code: str, now: int) -> None:
        await self.store.players.write(player, "ZADD", "series", now, code)

    async def _frame(self, series: Series) -> Frame:
        return await series_frame(series, self.store.players)


def _configure(series: Series, given: dict[str, Any], now: int) -> None:
    """Null returns a setting to its default, but turns off the last call and the limit on idleness."""
    if (starts_at := given.get("starts_at", series.starts_at)) != series.starts_at:
        if starts_at is not None and not now - _DAY_MS < starts_at <= now + 30 * _DAY_MS:
            expected = "a moment within the next 30 days, in milliseconds since 1970"
            raise Refusal("bad_field", field="starts_at", expected=expected, value=starts_at)
        series.scheduled = starts_at is not None
    for name, value in given.items():
        if name in ("name", "rounds", "pause_s", "starts_at", "seed"):
            setattr(series, name, value)
        elif name == "handicap_s":
            series.handicap_s = value or 0
        elif value is not None or name in ("last_call_s", "idle_s"):
            series.chosen[name] = value
        else:
            series.chosen.pop(name, None)
