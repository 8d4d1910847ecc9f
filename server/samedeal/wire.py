"""Frames as bytes on the wire, so that a broadcast is encoded once for all who get it."""

from typing import Any

import msgspec

from samedeal.protocol.base import Message

JsonObject = dict[str, Any]

_TEXT = 0x81  # A whole text frame. A server does not mask.


_to_json = msgspec.json.Encoder().encode


def encode(frame: Message) -> bytes:
    return _framed(_to_json(frame))


def _framed(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return b"%c%c%b" % (_TEXT, size, payload)
    if size < 65536:
        return b"%c\x7e%b%b" % (_TEXT, size.to_bytes(2), payload)
    return b"%c\x7f%b%b" % (_TEXT, size.to_bytes(8), payload)


def encode_push(frame: Message) -> bytes:
    return _framed(_to_json(frame)[:-1] + b',"push":true}')
