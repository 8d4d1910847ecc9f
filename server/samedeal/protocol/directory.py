"""Finding rooms, and inviting people to them."""

from typing import Literal

from samedeal.protocol.base import Message
from samedeal.protocol.rooms import ListedRoom, LookedUpRoom
from samedeal.protocol.series import SeriesSummary


class PublicRooms(Message, tag="rooms"):
    rooms: list[ListedRoom]
    series: list[SeriesSummary]
    recent: list[LookedUpRoom]


class CodeKind(Message, tag="code"):
    code: str
    kind: Literal["room", "series", "club"]


class Qr(Message, tag="qr"):
    rows: list[str]
