"""Reads a request's fields, and says exactly what is wrong with one."""

import re
from collections.abc import Callable, Collection
from datetime import date
from typing import Any, NamedTuple

import orjson

from samedeal.errors import Refusal
from samedeal.text import clean_name, is_player_id, read_code
from samedeal_rules import MalformedMove, normalize_seed, parse_move
from samedeal_rules.shuffle import LONGEST_SEED

NOBODY = "-"
"""Stands for text that cannot be a code or an id, so that it is simply not found, and reaches no key."""

_LONGEST_QUOTE = 40


class Field(NamedTuple):
    expected: str
    read: Callable[[Any], Any]
    """Gives the value to use, or None if it is not as expected."""
    required: bool = True
    nullable: bool = False
    """Null is passed on, and not taken as leaving the field out."""


def optional(field: Field) -> Field:
    return field._replace(required=False)


def setting(field: Field) -> Field:
    return field._replace(required=False, nullable=True)


def read_fields(fields: dict[str, Field], request: dict[str, Any]) -> dict[str, Any]:
    values = {}
    for name, field in fields.items():
        given = request.get(name)
        if given is not None:
            if (value := field.read(given)) is None:
                raise Refusal("bad_field", field=name, expected=field.expected, value=quote(given))
            values[name] = value
        elif field.required:
            raise Refusal("missing_field", field=name, expected=field.expected)
        elif field.nullable and name in request:
            values[name] = None
    return values


def quote(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = orjson.dumps(value).decode()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def integer(low: int, high: int = 2**53) -> Field:
    expected = f"a whole number from {low:,}" + (f" to {high:,}" if high < 2**53 else "")
    return Field(expected, lambda value: value if type(value) is int and low <= value <= high else None)


def one_of(choices: Collection[str]) -> Field:
    return _text(f"one of {', '.join(choices)}", lambda text: text if text in choices else None)


def text_up_to(length: int) -> Field:
    return _text(f"text of 1 to {length} characters", lambda text: text if 0 < len(text) <= length else None)


def _text(expected: str, read: Callable[[str], Any]) -> Field:
    return Field(expected, lambda value: read(value) if type(value) is str else None)


def _move(text: str) -> str:
    try:
        return parse_move(text).text
    except MalformedMove:
        raise Refusal("bad_move", value=quote(text)) from None


def _seed(value: object) -> str | None:
    if type(value) not in (str, int):
        return None
    seed = normalize_seed(str(value))
    if not 0 < len(seed) <= LONGEST_SEED:
        raise Refusal("bad_seed")
    return seed


def _date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None


def _protocol(value: object) -> int | None:
    if type(value) is int and value != 1:
        raise Refusal("unsupported_protocol", value=value)
    return 1 if type(value) is int else None


PROTOCOL = Field("the number 1", _protocol)
FLAG = Field("true or false", lambda value: value if type(value) is bool else None)
SECRET = _text("text", str)
CODE = _text("a code of 8 characters", lambda text: read_code(text) or NOBODY)
PLAYER = _text("a player's id", lambda text: text if is_player_id(text) or text == "solver" else NOBODY)
NAME = _text("text", clean_name)
MOVE = _text("a move, such as t1-t6", _move)
SEED = Field("text or a whole number", _seed)
DATE = _text("a date, as YYYY-MM-DD", _date)
MONTH = _text("a month, as YYYY-MM", lambda text: _date(f"{text}-01"))
KEY = Field("text or a whole number", lambda value: str(value) if type(value) in (str, int) else None)
