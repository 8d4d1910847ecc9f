"""What is left of a player who deletes themselves."""

import asyncio

import pytest
import redis

from samedeal.store import keys
from samedeal.store.players.players import Players
from tests.store.everything import use_everything
from tests.support.player import eventually


async def test_the_name_and_every_key_go_from_redis_and_from_its_files(local, own_redis):
    def is_in_the_files():
        try:
            files = b"".join(path.read_bytes() for path in own_redis.folder.glob("appendonlydir/*"))
        except FileNotFoundError:
            return True  # A rewrite has just replaced them.
        return "Ганна".encode() in files or "ганна".encode() in files

    store = redis.Redis.from_url(own_redis.url)
    store.config_set("aof-use-rdb-preamble", "no")  # A snapshot might compress the name.
    ann = (await use_everything(local)).ann
    store.set(keys.player(ann.id, "key:of-format-1"), "CODE")
    store.sadd(keys.NAMES, f"{ann.id} ганна before")  # As a rename or a deletion that was cut short leaves.
    assert is_in_the_files()
    await ann.do("delete_me")
    await eventually(lambda: asyncio.to_thread(lambda: not is_in_the_files()))
    assert (store.keys(keys.player(ann.id, "*")), store.scard(keys.NAMES)) == ([], 1)


@pytest.mark.parametrize("deleted", ["before the game is noted", "after the game is noted"])
async def test_a_seat_that_was_being_taken_is_taken_back(local, monkeypatch, deleted):
    room, host = await local.lobby(1)
    player = await local()
    other_tab, note_game, seated = await local(token=player.token), Players.note_game, asyncio.Event()

    async def note_and_delete(*arguments):
        if deleted.startswith("after"):
            await note_game(*arguments)
        await other_tab.do("delete_me")
        if deleted.startswith("before"):
            await note_game(*arguments)
        seated.set()

    async def seats_are(*players):
        return (await local.server.store.rooms.read(room)).seats.keys() == {each.id for each in players}

    monkeypatch.setattr(Players, "note_game", note_and_delete)
    monkeypatch.setattr("samedeal.store.players.players._IN_FLIGHT_MS", 600_000)
    await player.send("join", room=room)
    await seated.wait()
    await eventually(lambda: seats_are(host, player))
    local.server.skip(600)
    await eventually(lambda: seats_are(host))
