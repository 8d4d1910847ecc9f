"""The name of every key. Those that one script or command touches share a {hash tag}."""

import hashlib

FORMAT_KEY = "sd:format"
RESTORING = "sd:restoring"
HEALTH = "sd:health"
DUE = "sd:due"
FINISHING = "sd:finishing"
BOT_JOBS = "sd:bots"
BOT_SLOTS = "sd:temp:bot-slots"
PUBLIC = "sd:public"
RECENT = "sd:recent"
SERIES_DUE = "sd:series:due"
CLUBS_DUE = "sd:clubs:due"
SERIES_PUBLIC = "sd:series:public"
REPORTS = "sd:reports"
ADMIN_LOG = "sd:admin:log"
NODES = "sd:nodes"
BANNING = "sd:banning"
ERASING = "sd:erasing"
ERASED = "sd:erased"
NAMES = "sd:names"
PASSPHRASE = "sd:passphrase"
CALENDAR = "sd:calendar"
PLAYERS_CHANNEL = "sd:players"


def room(code: str, part: str = "room") -> str:
    """The `room` key's name is also that of the room's channel."""
    return f"sd:{{{code}}}:{part}"


def log(code: str, player: str) -> str:
    return room(code, f"log:{player}")


def player(player_id: str, part: str) -> str:
    return f"sd:player:{{{player_id}}}:{part}"


def series(code: str) -> str:
    """Also the name of its channel."""
    return f"sd:series:{{{code}}}:series"


def report(name: str) -> str:
    return f"sd:report:{digest(name)}"


def review(question: str) -> str:
    return f"sd:temp:review:{digest(question)}"


def recap(name: str) -> str:
    return f"sd:temp:recap:{digest(name)}"


def admin(kind: str, secret: str) -> str:
    return f"sd:temp:admin:{kind}:{digest(secret)}"


def club(code: str, part: str = "group") -> str:
    return f"sd:club:{{{code}}}:{part}"


def token(digest: str) -> str:
    return f"sd:token:{digest}"


def pair(digest: str) -> str:
    return f"sd:pair:{digest}"


def recovery(digest: str) -> str:
    return f"sd:recovery:{digest}"


def rating(game: str, part: str) -> str:
    return f"sd:rating:{{{game}}}:{part}"


def matches(game: str, part: str) -> str:
    return f"sd:match:{{{game}}}:{part}"


def outages(tag: int, part: str) -> str:
    return f"sd:temp:outages:{{{tag}}}:{part}"


def node(node_id: str) -> str:
    return f"sd:node:{node_id}"


def pool(game: str) -> str:
    return f"sd:pool:{game}"


def pool_stamp(pool_key: str) -> str:
    return f"sd:pool:stamp:{{{pool_key}}}"


def dailies(game: str) -> str:
    return f"sd:dailies:{game}"


def counter(what: str, who: str) -> str:
    return f"sd:count:{what}:{digest(who)}"


class Digest(str):
    """What `digest` gave, read back from the store."""


def digest(text: str) -> str:
    """Stands in for a secret, an address or a user's text, none of which belongs in a key."""
    return text if isinstance(text, Digest) else hashlib.sha256(text.encode()).hexdigest()[:32]
