"""Signing in."""

from samedeal.protocol.base import Message, pushed


class Welcome(Message, tag="welcome"):
    player: str
    name: str
    token: str
    now: int
    rooms: list[str]
    named: bool
    name_locked: bool
    has_recovery: bool
    private: bool
    public_url: str | None
    lan_url: str | None
    lan_urls: list[str]
    build: str


@pushed
class Renamed(Message, tag="renamed"):
    """The receiver's own name has changed, on any of their devices or by the operator."""

    name: str


class Pong(Message, tag="pong"):
    now: int


class PairCode(Message, tag="pair"):
    code: str
    expires_at: int


class RecoveryCode(Message, tag="recovery"):
    code: str
