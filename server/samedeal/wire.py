"""Frames as bytes on the wire, so that a broadcast is encoded once for all who get it."""

from typing import Any

import msgspec

from samedeal.protocol.base import Message

Frame = dict[str, Any]

_TEXT = 0x81  # A whole text frame. A server does not mask.


_to_json = msgspec.json.Encoder().encode


def encode(frame: Message | Frame) -> bytes:
    payload = _to_json(frame)
    size = len(payload)
    if size < 126:
        return b"%c%c%b" % (_TEXT, size, payload)
    if size < 65536:
        return b"%c\x7e%b%b" % (_TEXT, size.to_bytes(2), payload)
    return b"%c\x7f%b%b" % (_TEXT, size.to_bytes(8), payload)


def encode_push(frame: Message | Frame) -> bytes:
    if isinstance(frame, dict):
        return encode({**frame, "push": True})
    frame.push = True
    return encode(frame)
