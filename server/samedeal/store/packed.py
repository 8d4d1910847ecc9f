"""The compressed forms of a finished room and of its logs. Nothing is lost in either."""

import zlib
from itertools import accumulate, pairwise
from typing import NamedTuple

import msgspec

from samedeal.model.seat import Seat

# Part of format 2: with other bytes here, no packed room could be read.
_COMMON_TEXT = (
    b' deal undo t1-t2 t3-t4x2 t5-t6 t7-t8x3 t9-t10 t2-t1 t4-t3 t6-t5 t8-t7 t10-t9 "resigned","timeout",'
    b'"open","solo","score","countdown_s":0,"game":"shady-lanes","game":"klondike","game":"freecell",'
    b'{"code":"","game":"spider1","seed":"","host":null,"created_at":17,"state":"finished",'
    b'"seed_shown":false,"proven":true,"date":null,"unranked":false,"series":null,"round":null,"match":null,'
    b'"chosen":{},"mode":"live","rank_by":"time","time_limit_s":1800,"countdown_s":5,"open_for_s":null,'
    b'"public":false,"watch_delay_s":0,"sealed":false,"play":true,"max_undos":null,"max_hints":3,'
    b'"late_join":false,"last_call_s":null,"idle_s":null,"starts_at":17,"closes_at":null,"ends_at":17,'
    b'"idle_from":null,"opens_at":{},"host_nodes":[],"host_left":false,"deputy_at":null,"deputy":null,'
    b'"kicked":[],"bots":{},"watchers":{},"rematch":null,"next_room":null,"rev":4,"version":'
    b',100,8,"won",0,-1,17,false,false,[],0,[]],"'
)
_decode_seats = msgspec.json.Decoder(dict[str, Seat]).decode
_decode_columns = msgspec.msgpack.Decoder(tuple[bytes, bytes, bytes]).decode


class PackedRoom(NamedTuple):
    """All of a small room but its logs."""

    doc: bytes
    seats: dict[str, Seat]
    proof: str


def pack_room(room: PackedRoom) -> bytes:
    return _deflate(b"\n".join([room.doc, msgspec.json.encode(room.seats), room.proof.encode()]))


def unpack_room(packed: bytes) -> PackedRoom:
    doc, seats, proof = _inflate(packed).split(b"\n")
    return PackedRoom(doc, _decode_seats(seats), proof.decode())


def pack_log(log: bytes) -> bytes:
    """Each column is stored as the change from the line before, which is small or zero.

    The low byte of a move's duration is noise, and is kept apart so that it does not spoil the rest.
    """
    words = log.split()
    at, time_ms, progress = ([int(word) for word in words[column::4]] for column in range(3))
    durations = _changes(time_ms)
    numbers = [
        *_changes([moment - clock for moment, clock in zip(at, time_ms, strict=True)]),
        *_changes(progress),
        *(duration >> 8 for duration in durations),
    ]
    low_bytes = bytes(duration & 255 for duration in durations)
    moves = b" ".join(words[3::4]).replace(b"-t", b">").replace(b" t", b"<")
    return msgspec.msgpack.encode((low_bytes, _deflate(msgspec.msgpack.encode(numbers)), _deflate(moves)))


def unpack_log(packed: bytes) -> tuple[list[str], list[str]]:
    """The log's lines, and their moves."""
    low_bytes, deflated_numbers, deflated_moves = _decode_columns(packed)
    numbers, count = msgspec.msgpack.decode(_inflate(deflated_numbers)), len(low_bytes)
    origins, progress = accumulate(numbers[:count]), accumulate(numbers[count : 2 * count])
    times = accumulate((high << 8) + low for high, low in zip(numbers[2 * count :], low_bytes, strict=True))
    moves = _inflate(deflated_moves).decode().replace("<", " t").replace(">", "-t").split()
    lines = [
        f"{origin + time_ms} {time_ms} {percent} {move}"
        for origin, time_ms, percent, move in zip(origins, times, progress, moves, strict=True)
    ]
    return lines, moves


def _changes(values: list[int]) -> list[int]:
    return [value - before for before, value in pairwise([0, *values])]


def _deflate(plain: bytes) -> bytes:
    compressor = zlib.compressobj(wbits=-15, zdict=_COMMON_TEXT)
    return compressor.compress(plain) + compressor.flush()


def _inflate(deflated: bytes) -> bytes:
    return zlib.decompressobj(wbits=-15, zdict=_COMMON_TEXT).decompress(deflated)
