import asyncio
import gzip
import json
import re
from http.client import IncompleteRead

import brotli
import pytest
from websockets.exceptions import InvalidStatus

from samedeal.errors import Unavailable
from samedeal.gateway.assets import Assets
from samedeal_rules import verify_record


async def raw(server, request, *, half_close=False):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request)
    if half_close:
        writer.write_eof()
    try:
        return await asyncio.wait_for(reader.read(), 30)
    finally:
        writer.close()


async def test_the_page_has_a_strict_policy_and_is_never_cached_while_its_files_always_are(crowd):
    status, headers, page = await crowd.get("/?game=spider1&seed=x")
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    files = re.findall(r'(?:src|href)="([^"]+)"', page.decode())
    files += [icon["src"] for icon in (await crowd.json("/manifest.webmanifest"))["icons"]]
    assert [path for path in files if (await crowd.get(path))[0] != 200] == []

    script = f"{Assets().prefix}/icons/icon.svg"
    _, headers, plain = await crowd.get(script, **{"Accept-Encoding": "gzip;q=0"})
    assert "immutable" in headers["Cache-Control"]
    for accepted, unpack in (("gzip, br", brotli.decompress), ("br;q=0, gzip", gzip.decompress)):
        assert unpack((await crowd.get(script, **{"Accept-Encoding": accepted}))[2]) == plain


@pytest.mark.parametrize(
    "path", ["/static/0123456789/icons/icon.svg", "/icons/icon.svg", "/../pyproject.toml", "/api/rooms"]
)
async def test_nothing_else_is_served_not_even_another_builds_files(crowd, path):
    assert (await crowd.get(path))[0] == 404


async def test_a_rooms_link_previews_with_the_hosts_name_as_text(crowd):
    host = await crowd(name='"><b>{{static}}')
    page = (await crowd.get(f"/r/{await host.create()}"))[2].decode()
    assert (
        'og:title" content="&quot;&gt;&lt;b&gt;{{static}} invites you to a race at one-suit Spider"' in page
    )
    assert (await crowd.get("/r/ZZZZZZZZ"))[0] == 200


async def test_a_series_link_previews_with_its_name_and_host(crowd):
    series = await (await crowd(name="Ann")).do("create_series", game="spider1", name="<Fridays>")
    page = (await crowd.get(f"/s/{series['series'].lower()}/tv"))[2].decode()
    assert 'content="&lt;Fridays&gt;: Ann invites you to a series of races at one-suit Spider"' in page
    assert (await crowd.get("/s/ZZZZZZZZ"))[0] == 200


async def test_head_keep_alive_and_old_or_broken_requests(server):
    answer = await raw(server, b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n")
    assert (answer.count(b"200 OK"), answer.count(b"\r\n\r\nok\n")) == (2, 1)
    for request, status in [
        (b"POST / HTTP/1.0\r\n\r\n", b"405"),
        (b"\x16\x03\x01 hello\r\n\r\n", b"400"),
        (b"GET /ws HTTP/1.1\r\nHost: x\r\n\r\n", b"426"),
        (b"GET /" + b"a" * 9000, b"400"),
    ]:
        assert (await raw(server, request)).split()[1] == status


async def test_the_api_gives_a_record_that_verifies_and_errors_that_name_their_cause(crowd):
    room, ann, bob = await crowd.race()
    await ann.play(room, ["t1-t6", "undo"])
    await ann.do("end", room=room, in_s=0)
    record = await crowd.json(f"/api/rooms/{room.lower()}/record")
    assert ([row["player"] for row in record["players"]], verify_record([record]).moves) == (
        [ann.id, bob.id],
        2,
    )
    assert len((await crowd.json(f"/api/rooms/{room}/leaderboard?offset=1&limit=&x=y"))["rows"]) == 1
    for path, status, cause in [
        (f"{room}/leaderboard?limit=101", 400, "from 1 to 100, not 101"),
        (f"{room}/record?offset=soon", 400, "'offset'"),
        ("ZZZZZZZZ/record", 404, "no room"),
    ]:
        got, _, body = await crowd.get(f"/api/rooms/{path}")
        assert (got, cause in json.loads(body)["message"]) == (status, True)


@pytest.mark.parametrize("node_settings", [{"public_url": "https://cards.example"}])
async def test_only_our_own_pages_may_open_a_socket(local):
    for origin in (local.server.url, "https://cards.example", None):
        await (await local.socket(origin=origin)).hello()
    for origin in (
        "https://other.example",
        "null",
        "https://cards.example.other.example",
        "http://127.0.0.1:1",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            await local.socket(origin=origin)


async def test_requests_are_read_as_rfc_9112_says(server):
    for request in (
        b"GET http://cards.example/healthz HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /healthz HTTP/1.1\nHost: x\n\n",
        b"GET /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nhi",
    ):
        answer = await raw(server, request, half_close=True)
        assert re.fullmatch(rb"HTTP/1.1 200 OK\r\nDate: [^\r]+ GMT\r\n.*\r\n\r\nok\n", answer, re.S), answer
    page = await raw(server, b"GET http://cards.example HTTP/1.0\r\nHost: x\r\n\r\n")
    assert b'content="http://cards.example/"' in page
    for request, status in [
        (b"GET / HTTP/1.1\r\n\r\n", b"400"),
        (b"GET http://[ HTTP/1.0\r\n\r\n", b"400"),
        (b"GET / HTTP/1.0\r\nName: \x01\r\n\r\n", b"400"),
        (b"GET / HTTP/1.0\r\nName: %b\r\n\r\n" % (b"a" * 66_000), b"431"),
        (b"HEAD / HTTP/1.0\r\nContent-Length: 2000\r\n\r\n" + b"a" * 2000, b"413"),
    ]:
        assert (await raw(server, request)).split()[1] == status


async def test_a_sibling_sites_many_cookies_stop_neither_the_page_nor_the_socket(crowd):
    cookies = {
        "Cookie": "; ".join(
            f'tracker{count}={{"ключ": {"x" * 2900}}}'.encode().decode("latin-1") for count in range(3)
        )
    }
    assert (await crowd.get("/", **cookies))[0] == 200
    await (await crowd.socket(origin=crowd.server.url, additional_headers=cookies)).hello()


async def test_a_client_can_tell_that_a_records_download_was_cut_short(local, monkeypatch):
    room, ann, _ = await local.race()
    await ann.do("end", room=room, in_s=0)

    async def fail(*_):
        await asyncio.sleep(0.05)
        raise Unavailable

    monkeypatch.setattr(local.server.store.rooms, "log", fail)
    with pytest.raises((IncompleteRead, ConnectionResetError)):
        await local.get(f"/api/rooms/{room}/record")
    with pytest.raises(ConnectionResetError):
        await raw(local.server, b"GET /api/rooms/%b/record HTTP/1.0\r\n\r\n" % room.encode())
