"""Moves, hints and resigning."""

from collections.abc import Callable

from samedeal.errors import Refusal, Unavailable
from samedeal.rooms.draft import Draft
from samedeal.rooms.frames import moved_frame
from samedeal.rooms.house import House
from samedeal.rooms.lifecycle import end_game
from samedeal.rooms.tables import own_table_frame, table_of
from samedeal.rooms.visitor import Visitor
from samedeal.store.model import Entry, Seat, extend_chain
from samedeal.wire import Frame
from samedeal_rules import HINTS, MAX_MOVES, Game, IllegalMove
from samedeal_rules.pace import is_inhuman


def move_quickly(
    house: House,
    visitor: Visitor,
    code: str,
    seq: int,
    move: str,
    done: Callable[[Frame | None], None],
    gather: bool,
) -> bool:
    """Stores an ordinary move with one script and no task, and passes the reply to `done`.

    It never refuses. Whenever it returns False or passes None, `make_move` decides.
    """
    table = visitor.tables.get(code)
    if table is None or table.ahead is not None:
        return False
    seat, game, player = table.seat, table.game, visitor.player
    if seq != seat.moves or seat.status != "playing" or seat.paused_at or seq + 1 >= MAX_MOVES:
        return False

    def on_stored(stored: Seat | None, at: int) -> None:
        if stored is None:
            return done(None)
        table.stored(stored)
        house.moves_stored += 1
        if hub := house.hubs.get(code):
            hub.hear_own_move(visitor, stored, move, piles, at)
        return done(moved_frame(table.room, player, stored, move, piles))

    try:
        piles = table.play(move)
        if game.won:
            return False
        event = {"quick": house.node, "move": (player, move, piles)}
        table.writer.send(seat, move, game.progress, game.runs, event, on_stored, gather=gather)
    except (IllegalMove, Unavailable):
        return False
    return True


async def make_move(house: House, visitor: Visitor, room: str, seq: int, move: str) -> Frame:
    player = visitor.player

    async def edit(draft: Draft) -> None:
        table = await table_of(house.store, visitor, draft, move)
        seat = table.seat
        if seq < seat.moves and table.game.history[seq] == move:
            return
        if seat.status != "playing":
            raise Refusal("game_over")
        if seq != seat.moves:
            raise Refusal("out_of_sync", moves=seat.moves, seq=seq)
        draft.news = {"move": (player, move, table.play(move)), "by": f"{house.node}:{id(visitor)}"}
        seat = _after_move(seat, table.game, draft.now, check_pace=house.settings.rate_limits)
        draft.put(player, seat)
        draft.logs[player] = Entry(draft.now, seat.time_ms, seat.progress, move).encode()

    draft = await house.ledger.change(room, edit, player)
    if "move" not in draft.news:
        return await own_table_frame(house.store, visitor, draft)
    house.moves_stored += 1
    visitor.tables[room].stored(draft.seats[player])
    return moved_frame(draft.room, player, draft.seats[player], move, draft.news["move"][2])


def _after_move(seat: Seat, game: Game, now: int, *, check_pace: bool) -> Seat:
    seat = seat._replace(
        time_ms=seat.elapsed_ms(now),
        chain=extend_chain(seat.chain, game.history[-1]),
        moves=game.moves,
        progress=game.progress,
        runs=game.runs,
    )
    if game.won:
        flagged = check_pace and is_inhuman(game.history, seat.time_ms)
        return seat._replace(status="won", ended_at=now, flagged=flagged)
    return seat._replace(status="timeout", ended_at=now) if game.moves == MAX_MOVES else seat


async def table(house: House, visitor: Visitor, room: str) -> Frame:
    return await own_table_frame(house.store, visitor, await house.ledger.read(room, visitor.player))


async def hint(house: House, visitor: Visitor, room: str) -> Frame:
    suggested: str | None = None

    async def edit(draft: Draft) -> None:
        nonlocal suggested
        seat = _running_seat(draft, visitor.player)
        paid_for = seat.hinted_at_move == seat.moves
        if seat.hints >= HINTS and not paid_for:
            raise Refusal("no_hints_left")
        suggested = (await table_of(house.store, visitor, draft)).game.hint()
        if suggested and not paid_for:
            draft.put(visitor.player, seat._replace(hints=seat.hints + 1, hinted_at_move=seat.moves))

    seat = (await house.ledger.change(room, edit, visitor.player)).seats[visitor.player]
    visitor.tables[room].stored(seat)
    return {"type": "hint", "room": room, "move": suggested, "hints_left": HINTS - seat.hints}


async def resign(house: House, visitor: Visitor, room: str) -> Frame:
    def edit(draft: Draft) -> None:
        _running_seat(draft, visitor.player)
        end_game(draft, visitor.player, "resigned", draft.now)

    return await own_table_frame(house.store, visitor, await house.ledger.change(room, edit, visitor.player))


def _running_seat(draft: Draft, player: str) -> Seat:
    seat = draft.seat_of(player)
    if seat.status != "playing":
        raise Refusal("not_started" if seat.active else "game_over")
    return seat
