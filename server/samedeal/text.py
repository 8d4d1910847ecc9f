"""Names and codes: as people type them, and as the server makes them."""

import secrets
import unicodedata

import regex

from samedeal.errors import Refusal

MAX_NAME = 24
# An emoji family is one character of seven code points; a tower of accents is not a name.
_MAX_NAME_CODE_POINTS = 10 * MAX_NAME
_DROPPED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]")
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\u2800]")
_CHARACTER = regex.compile(r"\X")

_CODE_LENGTH = 8
_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILАВСЕНКМОРТХУІ", "011ABCEHKM0PTXY1")
"""Letters that the alphabet leaves out, and Cyrillic ones that look like its own."""
_SEPARATORS = regex.compile(r"[\s\p{Pd}\p{Cf}]")
_CODE = regex.compile(f"[{_CROCKFORD}]+")
_PLAYER_ID = regex.compile(r"[0-9a-f]{12}")

_MOODS = (
    "Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Daring Deft Eager Fair Gentle Glad Golden "
    "Happy Jolly Keen Kind Lively Lucky Mellow Merry Nimble Plucky Quick Quiet Silver Sunny Swift Witty"
)
_ANIMALS = (
    "Badger Beaver Bison Crane Deer Dolphin Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur "
    "Llama Lynx Marten Moose Otter Owl Panda Puffin Raven Robin Seal Stork Swan Tiger Walrus Wren"
)


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", _DROPPED.sub("", typed)).strip()
    too_long = len(name) > _MAX_NAME_CODE_POINTS or len(_CHARACTER.findall(name)) > MAX_NAME
    if too_long or not _VISIBLE.search(name):
        raise Refusal("bad_name")
    return name


def friendly_name(mood: str = "") -> str:
    return f"{mood or secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def is_friendly_name(name: str) -> bool:
    """Whether `friendly_name()` could have made it."""
    mood, _, animal = name.partition(" ")
    return mood in _MOODS.split() and animal in _ANIMALS.split()


def new_code(length: int = _CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CROCKFORD) for _ in range(length))


def read_code(typed: str, length: int = _CODE_LENGTH) -> str | None:
    """A code in its stored form, or None if the text cannot be one."""
    code = _SEPARATORS.sub("", typed).upper().translate(_LOOK_ALIKES)
    return code if len(code) == length and _CODE.fullmatch(code) else None


def new_player_id() -> str:
    return secrets.token_hex(6)


def is_player_id(text: str) -> bool:
    return _PLAYER_ID.fullmatch(text) is not None
