"""Every test's frames are held to the schema, by tests/support/schema.py. These test the schema itself."""

import pytest
from jsonschema import Draft202012Validator, ValidationError

from samedeal.runtime.requests import ROUTES
from tests.support.schema import validator_for


async def test_the_served_schema_has_every_request_and_takes_a_whole_race(crowd):
    schema = await crowd.json("/api/schema.json")
    Draft202012Validator.check_schema(schema)
    assert schema["$defs"]["Requests"]["required"] == schema["$defs"]["Replies"]["required"] == sorted(ROUTES)
    room, ann, bob = await crowd.race()
    await ann.play(room, ["t1-t6"])
    for player in (ann, bob):
        await player.do("resign", room=room)
    for kind in ("leaderboard", "tracks", "lookup", "profile", "today", "rooms"):
        await ann.do(kind, room=room)
    for frame in [*ann.frames, {"type": "move", "room": room, "seq": 0, "move": "deal"}]:
        Draft202012Validator(schema).validate(frame)


@pytest.mark.parametrize("frame", [{"type": "pong"}, {"type": "pong", "now": "noon"}])
def test_a_missing_or_ill_typed_field_does_not_fit(frame):
    with pytest.raises(ValidationError):
        validator_for("pong").validate(frame)
