"""What an operator can do, with or without a node running. Each action is logged."""

from samedeal.errors import Refusal
from samedeal.live.events import Events
from samedeal.live.standings import read_top
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.rooms.transactions import Transactions
from samedeal.store.moderation import BAN_LEASE_MS, Complaint
from samedeal.store.store import Store
from samedeal_rules import GAMES

STRIKE_DAYS = 30
_HAND_OVER = "hand-over"


async def players_of(store: Store, code: str) -> dict[str, str]:
    board = await read_top(store, code)
    if board is None:
        raise Refusal("no_such_room")
    return await store.players.names([*(row.player for row in board.page), *board.waiting])


async def rename(store: Store, player: str, name: str) -> None:
    """The player cannot change it back."""
    await _require(store, player)
    await store.players.rename(player, name, lock=True)
    await store.moderation.dismiss(Complaint(player).id)
    await store.moderation.log({"action": "rename", "player": player})


async def ban(store: Store, player: str, *, and_strike: bool = False) -> int:
    """Gives the number of games struck. If this process dies midway, any node does the rest."""
    await _require(store, player)
    now = store.now()
    job = f"{player}:{now - STRIKE_DAYS * 86_400_000 if and_strike else ''}"
    await store.moderation.bans.add({job: now + BAN_LEASE_MS})
    await store.players.ban(player)
    await store.moderation.log({"action": "ban", "player": player})
    struck = await _complete_ban(store, job)
    await store.moderation.bans.add({f"{player}:{_HAND_OVER}": now})
    await store.moderation.bans.finish([job])
    return struck


async def resume_bans(store: Store, events: Events) -> float:
    """A node's background work: it completes a ban that was cut short, and hands over what was owned."""

    async def resume(job: str) -> None:
        player, _, rest = job.partition(":")
        if rest != _HAND_OVER and await store.players.banned([player]):
            await _complete_ban(store, job)
        await events.player_banned(player)

    return await store.moderation.bans.work(resume)


async def _complete_ban(store: Store, job: str) -> int:
    """Idempotent. Reports of results that are not struck stay open."""
    player, _, since = job.partition(":")
    for game in GAMES:
        await store.ratings.ladder.remove(game, player)
        await store.open_matches.withdraw(game, player)  # Or their recorded games would go on taking points.
    await store.moderation.dismiss(Complaint(player).id)
    return await _strike_all(store, player, int(since), job) if since else 0


async def _strike_all(store: Store, player: str, since: int, job: str) -> int:
    """Strikes the games that ended since then, those still running, and any that has been reported."""
    reported = {complaint.room for complaint in await store.moderation.about(player) if complaint.room}
    transactions, struck = Transactions(store), set()

    def edit(draft: Draft) -> None:
        room, seat = draft.room, draft.seats.get(player)
        if seat is None or not (seat.started or room.match):
            return
        if (seat.ended_at or draft.now) >= since or room.code in reported:
            kind_of(room).strike(draft, player)
            struck.add(room.code)

    # A game moves from the first list to the second when it ends.
    unfinished = await store.players.games(player)
    for code in dict.fromkeys([*unfinished, *await store.history.rooms_since(player, since), *reported]):
        await store.moderation.bans.renew([job])
        await transactions.change_if_there(code, edit, player)
    await store.moderation.log({"action": "strike", "player": player, "games": len(struck)})
    return len(struck)


async def unban(store: Store, player: str) -> None:
    await _require(store, player)
    await store.players.ban(player, banned=False)
    for game in GAMES:
        await store.ratings.show(game, player)
    await store.moderation.log({"action": "unban", "player": player})


async def strike(store: Store, code: str, player: str) -> None:
    """Takes a result off its board and its record. The finished job then puts right all that it led to."""

    def edit(draft: Draft) -> None:
        if player not in draft.seats:
            raise Refusal("no_such_player")
        kind_of(draft.room).strike(draft, player)

    room = (await Transactions(store).change(code, edit, player)).room
    await store.history.remove(player, room.game, code, room.struck[player])  # At once, with no node running.
    await store.moderation.log({"action": "strike", "player": player, "room": code})


async def close(store: Store, code: str) -> None:
    """Ends a room now. The games in it stand as they are."""
    await Transactions(store).change(code, lambda draft: kind_of(draft.room).close(draft))
    await store.moderation.log({"action": "close", "room": code})


async def _require(store: Store, player: str) -> None:
    if await store.players.get(player) is None:
        raise Refusal("unknown_player")
