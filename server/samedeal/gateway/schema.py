"""The protocol as a JSON Schema, made from the requests' handlers and the messages' structs."""

from typing import Any, get_args

import msgspec

from samedeal.bot_levels import LEVELS
from samedeal.model.room import SEATS
from samedeal.protocol.base import PUSHES, Error
from samedeal.protocol.rooms import REACTION_NAMES
from samedeal.runtime.requests import ROUTES
from samedeal.text import MAX_NAME
from samedeal_rules import GAMES, HINTS, MAX_MOVES
from samedeal_rules.shuffle import LONGEST_SEED

_CONSTANTS = {
    "GAME_NAMES": list(GAMES),
    "BOT_LEVELS": list(LEVELS),
    "REACTION_NAMES": REACTION_NAMES,
    "MAX_NAME": MAX_NAME,
    "MAX_SEED": LONGEST_SEED,
    "MAX_MOVES": MAX_MOVES,
    "MAX_HINTS": HINTS,
    "SEATS": SEATS,
}


def schema_json() -> bytes:
    return msgspec.json.encode(_schema())


def _schema() -> dict[str, Any]:
    """It describes any frame. `Requests` and `Replies` hold each request's by its name, `Pushes` by type."""
    groups: dict[str, dict[str, Any]] = {
        "Requests": {name: route.struct for name, route in ROUTES.items()},
        "Replies": {name: route.reply for name, route in ROUTES.items()},
        "Pushes": {str(push.__struct_config__.tag): push for push in PUSHES},
    }
    structs = {
        Error,
        *(each for group in groups.values() for one in group.values() for each in _choices(one)),
    }
    ordered = sorted(structs, key=lambda struct: struct.__name__)
    references, definitions = msgspec.json.schema_components(ordered)
    reference = dict(zip(ordered, references, strict=True))
    for title, group in groups.items():
        properties = {
            name: {"anyOf": [reference[each] for each in _choices(group[name])]} for name in sorted(group)
        }
        definitions[title] = {
            "title": title,
            "type": "object",
            "properties": properties,
            "required": sorted(group),
        }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Frame",
        "description": "A frame of Same Deal's protocol 1.",
        "anyOf": list(references),
        "x-constants": _CONSTANTS,
        "$defs": dict(sorted(definitions.items())),
    }


def _choices(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) or (annotation,)
