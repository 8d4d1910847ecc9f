import redis
from structlog.testing import capture_logs

from samedeal.store import keys


async def test_a_game_with_an_extra_stored_move_is_named_as_damaged_and_can_be_resigned(local, own_redis):
    player = await local()
    await player.play(room := await player.solo(), ["t1-t6"])
    redis.Redis.from_url(own_redis.url).append(keys.log(room, player.id), "1 1 0 undo\n")
    await player.play(room, ["deal"], 1)
    again = await local(token=player.token)
    with capture_logs() as logs:
        assert await again.refused("table", room=room) == "damaged/damaged"
        await again.ask("resign", room=room)
    assert any("damaged" in entry["event"] for entry in logs)
    assert (await again.do("profile"))["unfinished"] == []
