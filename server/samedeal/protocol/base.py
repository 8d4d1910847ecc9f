"""What all messages share.

A field is always sent, unless its default is `UNSET`. Any other default would make it optional too.
"""

from typing import Any, Literal, TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

S = TypeVar("S", bound=Struct)


class Message(Struct, kw_only=True):
    """A frame from the server. A subclass's `tag` is its `type`."""

    id: int | str | UnsetType = UNSET
    push: Literal[True] | UnsetType = UNSET


M = TypeVar("M", bound=type[Message])

PUSHES: list[type[Message]] = []


def pushed(message: M) -> M:
    """Marks a message that can come unasked. Replies are known from their handlers' annotations."""
    PUSHES.append(message)
    return message


def extend(base: Struct, subclass: type[S], **more: Any) -> S:
    return subclass(**asdict(base), **more)


class Ok(Message, tag="ok"):
    """The request was carried out."""


class Error(Message, tag="error"):
    code: str
    reason: str
    message: str
    retry_ms: int | UnsetType = UNSET


class Named(Struct):
    player: str
    name: str
