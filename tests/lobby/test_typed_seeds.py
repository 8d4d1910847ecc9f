"""A FreeCell deal's number is read as people write it, wherever it is typed."""

from samedeal.cli import main
from samedeal_rules import Game


async def test_a_room_takes_a_deals_number_as_people_write_it(crowd):
    host = await crowd()
    room = await host.do("create", game="freecell", seed="Game #0617")
    assert room["seed"] == "617"
    assert (await host.do("configure", room=room["room"], seed="11,982"))["seed"] == "11982"
    assert (await host.do("configure", room=room["room"], game="spider1", seed="#5"))["seed"] == "#5"
    assert (await host.do("configure", room=room["room"], game="freecell"))["seed"] == "5"
    assert await host.refused("configure", room=room["room"], seed=0) == "bad_request/bad_field"
    assert await host.refused("create", game="freecell", seed="1,000,001") == "bad_request/bad_field"


def test_so_does_the_solve_command(capsys):
    assert main(["solve", "freecell", "#0617"]) == 0
    game = Game("freecell", "617")
    game.play_all(capsys.readouterr().out.split())
    assert game.won
