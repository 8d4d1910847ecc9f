"""The cookie that keeps a player's token, and who may set and use it."""

import asyncio
import re
import urllib.request
from urllib.error import HTTPError

import pytest
from websockets.exceptions import InvalidStatus

PUBLIC = "https://cards.example"


@pytest.fixture
def node_settings():
    return {"public_url": PUBLIC}


async def set_cookie(server, origin, token, method="PUT"):
    """The Set-Cookie header, or the status of the refusal."""
    headers = {"Origin": origin} if origin else {}
    request = urllib.request.Request(f"{server.url}/api/cookie", token.encode(), headers, method=method)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with await asyncio.to_thread(opener.open, request) as response:
            cookie, cleared = response.headers.get_all("Set-Cookie")
            assert re.match(r"(__Host-samedeal|samedeal-\d+)=; Max-Age=0; Path=/;", cleared)
            return cookie
    except HTTPError as error:
        with error:
            assert "Set-Cookie" not in error.headers
            return error.code


async def test_only_our_own_page_sets_the_cookie_or_signs_in_by_it(local):
    server, player, stranger = local.server, await local(), await local()
    here, token = server.url, player.token
    attributes = "Max-Age=34560000; Path=/ws; HttpOnly; SameSite=Strict"
    plain, secure = f"samedeal-ws-{server.port}={token}", f"__Secure-samedeal-ws={token}"
    assert await set_cookie(server, here, token) == f"{plain}; {attributes}"
    assert await set_cookie(server, PUBLIC, token) == f"{secure}; {attributes}; Secure"
    assert (await set_cookie(server, PUBLIC, "", "DELETE")).startswith("__Secure-samedeal-ws=; Max-Age=0;")
    assert await set_cookie(server, here, "a; Domain=example") == 400
    assert await set_cookie(server, here, token, "POST") == 405

    async def who(origin, cookies, **hello):
        socket = await local.socket(origin=origin, additional_headers={"Cookie": cookies})
        return (await socket.hello(**hello)).id

    assert [await who(here, f"a=b; {plain}"), await who(PUBLIC, secure)] == [player.id] * 2
    site_wide = f"samedeal-{server.port}={token}"
    assert [await who(here, site_wide), await who(PUBLIC, f"__Host-samedeal={token}")] == [player.id] * 2
    assert await who(here, f"{plain}; {site_wide}") == player.id
    assert await who(here, plain, token=stranger.token) == stranger.id
    for origin, cookies in [
        (None, plain),
        ("http://cards.example", secure),
        (PUBLIC, f"samedeal-ws={token}"),
        (here, f"samedeal-ws-{server.port}={stranger.token}; {plain}"),
        (here, f"samedeal-ws-{server.port}=forgotten"),
    ]:
        assert await who(origin, cookies) not in (player.id, stranger.id)

    for origin in ("https://blog.cards.example", f"{PUBLIC}:8443", "http://127.0.0.1:1", "null"):
        assert await set_cookie(server, origin, token) == 403
        with pytest.raises(InvalidStatus, match="403"):
            await who(origin, f"{plain}; {secure}")
    assert await set_cookie(server, None, token) == 403
