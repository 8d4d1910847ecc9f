"""`verify`, `solve` and `admin`."""

import asyncio
import json

import pytest

from samedeal.cli import main, record_source
from samedeal.cli.record_source import MAX_MIB
from samedeal_rules import Game
from tests.support.processes import samedeal
from tests.support.records import race

TEXT = json.dumps(race(), ensure_ascii=False, indent=3)
AS_SAVED = {
    "compact": json.dumps(race()).encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 big-endian, no mark": TEXT.encode("utf-16-be"),
    "code page": TEXT.encode("cp1251", errors="replace"),
}
WRONG = {
    "is empty": b"\n",
    "cut short": TEXT[: TEXT.index('"players"')].encode(),
    "web page": b"<!doctype html>",
    "not JSON": bytes(range(256)),
    "not a record": b"[1, 2]",
    "nests too deep": b"[" * 100_000,
    "twice": TEXT.replace('"seed"', '"seed": "x", "seed"').encode(),
    "score is given as 1": TEXT.replace('"score": 500', '"score": 1').encode(),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_verify_reads_a_record_however_it_was_saved(how, tmp_path, capsys):
    (path := tmp_path / "my race.json").write_bytes(AS_SAVED[how])
    assert main(["verify", str(path)]) == 0
    assert "5 players" in capsys.readouterr().out


@pytest.mark.parametrize("complaint", [*WRONG, f"over {MAX_MIB} MiB", "No such file"])
def test_verify_refuses_a_wrong_file_in_one_line(complaint, tmp_path, capsys):
    path = tmp_path / "race.json"
    if complaint != "No such file":
        with path.open("wb") as file:
            file.write(WRONG[complaint]) if complaint in WRONG else file.truncate(2**32)
    assert main(["verify", str(path)]) == 1
    said = capsys.readouterr().err
    assert (complaint in said, said.count("\n")) == (True, 1), said


def test_verify_does_not_take_a_missing_file_for_a_server_to_tell_the_passphrase(monkeypatch, capsys):
    monkeypatch.setattr(record_source, "connect", lambda *_, **__: pytest.fail("it connected"))
    assert main(["verify", "mistyped.json", "--passphrase", "our words"]) == 1
    assert "Cannot read mistyped.json" in capsys.readouterr().err


async def test_verify_takes_a_rooms_link_or_its_records_address(crowd, server):
    room, player = await crowd.race(1)
    await player.play(room, ["t1-t6"])
    assert "has not finished" in samedeal("verify", f"{server.url}/r/{room}").stderr
    await player.do("resign", room=room)
    for address in (f"{server.url}/r/{room.lower()}", f"{server.url}/api/rooms/{room}/record"):
        assert samedeal("verify", address).stdout.startswith(
            f"Verified room {room}, spider1: 1 player, 1 move."
        )


def test_solve_prints_a_line_that_wins(capsys):
    assert main(["solve", "Shady Lanes", " Guide-433 "]) == 0
    game = Game("shady-lanes", "guide-433")
    for move in capsys.readouterr().out.split():
        game.play(move)
    assert game.won


async def test_admin_renames_strikes_and_bans_on_a_running_server(crowd, server):
    room, rude, other = await crowd.race()

    async def admin(*arguments):
        result = await asyncio.to_thread(samedeal, "admin", *arguments, *server.store_flags)
        return result.stdout if result.returncode == 0 else result.stderr

    assert rude.id in await admin("players", f"{server.url}/r/{room}")
    await admin("rename", rude.id, "Polite")
    await other.sees(rude, name="Polite")
    assert (await crowd(token=rude.token, name="Rude Again")).welcome["name"] == "Polite"
    url = (await admin("link", "--public-url", "https://cards.example.org")).split()[0]
    page, _, key = url.partition("#key=")
    assert page == "https://cards.example.org/admin"
    assert (await other.do("admin_login", key=key))["session"]
    await rude.do("end", room=room, in_s=0)
    assert (await rude.do("profile"))["total"] == 1
    await admin("strike", room, rude.id)
    assert [row["player"] for row in (await crowd.json(f"/api/rooms/{room}/record"))["players"]] == [other.id]
    assert (await rude.do("profile"))["total"] == 0

    assert await admin("ban", rude.id) == "Banned Polite.\n"
    assert await rude.closed() == 4001
    assert await (await crowd.socket()).refused("hello", protocol=1, token=rude.token) == "forbidden/banned"
    await admin("unban", rude.id)
    await crowd(token=rude.token)
    assert (await admin("ban", other.id, "--strike")).endswith("Games struck: 1.\n")
    assert (await crowd.json(f"/api/rooms/{room}/record"))["players"] == []
    assert "is not a player's id" in await admin("ban", "Polite")


async def test_admin_takes_the_address_of_a_dailys_page(crowd, server, capsys):
    player = await crowd()
    daily = await player.do("daily", game="spider1")
    await player.begin(daily["room"])
    await player.do("resign", room=daily["room"])

    async def admin(*arguments):
        status = await asyncio.to_thread(main, ["admin", *arguments, *server.store_flags])
        return status, "".join(capsys.readouterr())

    for page in ("daily", "daily/spider1", f"daily/spider1/{daily['date']}"):
        status, said = await admin("players", f"{server.url}/{page}")
        assert (status, player.id in said, daily["room"] in said) == (0, True, True)
    assert "Nobody has opened" in (await admin("players", f"{server.url}/daily/spider1/2001-01-01"))[1]
    assert daily["room"] in (await admin("strike", f"{server.url}/daily/spider1", player.id))[1]
    assert player.id not in (await admin("players", daily["room"]))[1]
