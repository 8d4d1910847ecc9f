"""The types of requests' fields. Each says what it expects, in the words that an error quotes."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Annotated, Any, TypedDict

import orjson
from msgspec import Meta

from samedeal.bot_levels import LEVELS
from samedeal.errors import Refusal
from samedeal.model.room import Mode
from samedeal.text import clean_name, is_player_id, read_code
from samedeal_rules import GAMES, HINTS, MAX_MOVES, MalformedMove, normalize_seed, parse_move, read_seed
from samedeal_rules.ranking import RANK_BY
from samedeal_rules.shuffle import LONGEST_SEED

NOBODY = "-"
"""Stands for text that cannot be a code or an id, so that it is simply not found, and reaches no key."""

_END = r"$(?!\n)"
"""The very end of the text, in a form that the schema's readers understand too."""
_LONGEST_QUOTE = 40
_DAY_S = 86_400


def expect(description: str, tidy: Callable[[Any], Any] | None = None, **checks: Any) -> Meta:
    """`checks` are msgspec's. `tidy` then gives the value to use, and may refuse."""
    return Meta(description=description, extra={"tidy": tidy}, **checks)


def between(low: int, high: int = 2**53) -> Meta:
    return expect(f"a whole number from {low:,}" + (f" to {high:,}" if high < 2**53 else ""), ge=low, le=high)


def one_of(choices: Iterable[str]) -> Meta:
    return expect(f"one of {', '.join(choices)}", pattern=rf"^(?:{'|'.join(choices)}){_END}")


def quote(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = orjson.dumps(value).decode()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def bad_field(field: str, expected: str, value: object) -> Refusal:
    return Refusal("bad_field", field=field, expected=expected, value=quote(value))


def missing_field(field: str, expected: str) -> Refusal:
    return Refusal("missing_field", field=field, expected=expected)


def tidy_code(text: str) -> str:
    return read_code(text) or NOBODY


def tidy_player(text: str) -> str:
    return text if is_player_id(text) or text == "solver" else NOBODY


def _move(text: str) -> str:
    try:
        return parse_move(text).text
    except MalformedMove:
        raise Refusal("bad_move", value=quote(text)) from None


def _seed(value: str | int) -> str:
    seed = normalize_seed(str(value))
    if not 0 < len(seed) <= LONGEST_SEED:
        raise Refusal("bad_seed")
    return seed


def seed_for(game: str, typed: str | int | None) -> str | None:
    """What a `seed` field means once its game is known: in FreeCell, `#617` is deal 617."""
    try:
        return None if typed is None else read_seed(game, str(typed))
    except ValueError:
        raise bad_field("seed", "a deal from 1 to 1,000,000", typed) from None


def _protocol(value: int) -> int:
    if value != 1:
        raise Refusal("unsupported_protocol", value=value)
    return value


Protocol = Annotated[int, expect("the number 1", _protocol)]
Flag = Annotated[bool, expect("true or false")]
Text = Annotated[str, expect("text")]
Code = Annotated[str, expect("a code of 8 characters", tidy_code)]
PlayerId = Annotated[str, expect("a player's id", tidy_player)]
Name = Annotated[str, expect("text", clean_name)]
MoveText = Annotated[str, expect("a move, such as t1-t6", _move)]
GameName = Annotated[str, one_of(GAMES)]
Level = Annotated[str, one_of(LEVELS)]
Key = Annotated[str | int, expect("text or a whole number", str)]
Date = Annotated[date, expect("a date, as YYYY-MM-DD")]
Month = Annotated[str, expect("a month, as YYYY-MM", pattern=r"^(?!0000)[0-9]{4}-(?:0[1-9]|1[0-2])" + _END)]
Count = Annotated[int, between(0)]
MoveCount = Annotated[int, between(0, MAX_MOVES)]
Limit = Annotated[int, between(1, 100)]


class RaceSettings(TypedDict, total=False):
    """Null returns a setting to its default."""

    seed: Annotated[str | int, expect("text or a whole number", _seed)] | None
    rank_by: Annotated[str, one_of(RANK_BY)] | None
    time_limit_s: Annotated[int, between(1, _DAY_S)] | None
    countdown_s: Annotated[int, between(0, 30)] | None
    public: Flag | None
    watch_delay_s: Annotated[int, between(0, 600)] | None
    sealed: Flag | None
    max_undos: Annotated[int, between(0, 1000)] | None
    max_hints: Annotated[int, between(0, HINTS)] | None
    late_join: Flag | None
    last_call_s: Annotated[int, between(1, 3600)] | None
    idle_s: Annotated[int, between(1, 3600)] | None
    play: Flag | None


class RoomSettings(RaceSettings, total=False):
    mode: Annotated[str, one_of(Mode)] | None
    open_for_s: Annotated[int, between(1, 30 * _DAY_S)] | None
