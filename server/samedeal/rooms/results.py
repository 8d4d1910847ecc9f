"""Leaderboards, tracks and records."""

from collections.abc import AsyncIterator

import orjson

from samedeal.errors import Refusal
from samedeal.rooms.frames import ranked_row
from samedeal.rooms.house import House
from samedeal.rooms.visitor import Visitor
from samedeal.store.rooms import Board, Ranked
from samedeal.wire import Frame
from samedeal_rules import commitment
from samedeal_rules.records import FORMAT, PAGE_SIZE


async def read_board(house: House, code: str, offset: int, limit: int, player: str = "") -> Board:
    board = await house.store.rooms.board(code, offset, limit, player=player)
    if board is None:
        raise Refusal("no_such_room")
    return board


async def named_rows(house: House, board: Board, rows: list[Ranked]) -> list[Frame]:
    names = await house.store.players.names(row.player for row in rows)
    return [ranked_row(board.room, row, names[row.player]) for row in rows]


def own_row(board: Board, visitor: Visitor) -> Frame | None:
    if board.you is None:
        return None
    rank, others = board.you.rank, board.ranked - 1
    percentile = None if rank is None else 100 * (others - rank + 1) // others if others else 100
    return ranked_row(board.room, board.you, visitor.name) | {"percentile": percentile}


async def leaderboard(
    house: House, visitor: Visitor | None, room: str, offset: int = 0, limit: int = PAGE_SIZE
) -> Frame:
    board = await read_board(house, room, offset, limit, visitor.player if visitor else "")
    rows = await named_rows(house, board, board.page)
    reply: Frame = {"type": "leaderboard", "room": room, "total": board.total, "rows": rows}
    return reply | {"you": own_row(board, visitor)} if visitor else reply


async def tracks(house: House, visitor: Visitor, room: str, limit: int = 8) -> Frame:
    board = await read_board(house, room, 0, limit, visitor.player)
    shown = board.page + ([board.you] if board.you and board.you not in board.page else [])
    rows = await named_rows(house, board, shown)
    for row, (player, seat, _) in zip(rows, shown, strict=True):
        row["track"] = await house.tracks.of(board.room, player, seat)
    return {"type": "tracks", "room": room, "tracks": rows}


async def record(house: House, code: str, offset: int = 0) -> AsyncIterator[bytes]:
    """Any refusal comes before the first piece. Each later one is a player, as a page can be large."""
    if (await house.ledger.read(code)).room.state != "finished":
        raise Refusal("not_finished")
    board = await read_board(house, code, offset, PAGE_SIZE)
    room, rows = board.room, await named_rows(house, board, board.page)
    head = {
        "format": FORMAT,
        "room": code,
        "game": room.game,
        "mode": room.mode,
        "date": room.date,
        "seed": room.seed,
        "commitment": commitment(room.game, room.seed),
        "rank_by": room.rank_by,
        "time_limit_s": room.time_limit_s,
        "total": board.total,
        "offset": offset,
        "players": [],
    }
    yield orjson.dumps(head).removesuffix(b"]}")
    for index, (row, (player, seat, _)) in enumerate(zip(rows, board.page, strict=True)):
        lines, _ = await house.store.rooms.log(code, player, seat)
        yield (b"," if index else b"") + orjson.dumps(row | {"replay": timed_moves(lines)})
    yield b"]}"


def timed_moves(lines: list[str]) -> list[tuple[int, str]]:
    return [(int(parts[1]), parts[3]) for parts in map(str.split, lines)]
