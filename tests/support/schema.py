"""Holds the frames that the tests receive to the published schema."""

import json
from functools import cache

from jsonschema import Draft202012Validator

import samedeal.node  # noqa: F401 (it registers every request)
from samedeal.gateway.schema import schema_json

_shapes_seen = set()


@cache
def validator_for(kind):
    schema = json.loads(schema_json())
    choices = [
        choice
        for choice in schema["anyOf"]
        if (name := choice["$ref"].rpartition("/")[2])
        and not name.endswith("Request")
        and schema["$defs"][name]["properties"]["type"]["enum"] == [kind]
    ]
    assert choices, f"the schema has no frame of type {kind}"
    return Draft202012Validator(schema | {"anyOf": choices})


def _shape(value):
    if isinstance(value, dict):
        return frozenset((key, _shape(each)) for key, each in value.items() if key != "piles")
    return frozenset(map(_shape, value[:3])) if isinstance(value, list) else type(value)


def hold_to_schema(frame):
    """Validating is slow, so it is done once for each combination of fields and of their values' types."""
    if (shape := (frame["type"], _shape(frame))) not in _shapes_seen:
        validator_for(frame["type"]).validate(frame)
        _shapes_seen.add(shape)
