"""News of a player reaches every socket of theirs."""

import asyncio

from samedeal.live.connection import PLAYER_GONE
from samedeal.results.history import History


async def test_a_socket_that_was_still_signing_in_is_signed_out_too(local, monkeypatch):
    phone = await local()
    laptop = await local(pair=(await phone.do("pair"))["code"])
    held, released, unfinished = asyncio.Event(), asyncio.Event(), History.unfinished

    async def slowly(*arguments):
        held.set()
        await released.wait()
        return await unfinished(*arguments)

    monkeypatch.setattr(History, "unfinished", slowly)
    second_tab = await local.socket()
    await second_tab.send("hello", protocol=1, token=laptop.token)
    await held.wait()
    await phone.do("sign_out", others=True)
    assert await laptop.closed() == PLAYER_GONE
    released.set()
    assert await second_tab.closed() == PLAYER_GONE
