from samedeal.players.stats import medals
from samedeal.protocol.stats import Medal
from samedeal.store.players.history import Result
from tests.support.wins import winning_line

SEED, WIN = winning_line("freecell")


def daily(date, game="spider1", status="won", moves=100, flagged=False):
    return Result("ROOM", game, "open", date, False, status, moves, 100, 60_000, flagged, 0)


def february(**fields):
    return [daily(f"2028-02-{day:02}", **fields) for day in range(1, 30)]


def test_a_medal_needs_a_game_that_counts_on_every_day_of_the_month():
    assert medals(february()) == [Medal("spider1", "2028-02", "gold")]
    all_but_the_first = february()[1:]
    assert medals([daily("2028-02-01", status="resigned"), *all_but_the_first])[0].metal == "silver"
    for first in ({"moves": 0, "status": "resigned"}, {"flagged": True}, {"game": "spider2"}):
        assert medals([daily("2028-02-01", **first), *all_but_the_first]) == []
    of_a_club = Result.decode(daily("2028-02-01")._replace(club_deal=True).encode(), 0)
    assert medals([of_a_club, *all_but_the_first]) == []


async def test_a_loss_ends_a_win_streak_and_the_best_one_stays(crowd):
    ann = await crowd()
    assert (await ann.do("stats"))["games"] == {}
    for moves in (WIN, WIN, WIN[:3], WIN):
        room = (await ann.do("create", game="freecell", mode="solo", seed=SEED, practice=True))["room"]
        await ann.begin(room)
        for seq, move in enumerate(moves):
            await ann.do("move", room=room, seq=seq, move=move, time_ms=seq * 1000)
        if moves != WIN:
            await ann.do("resign", room=room)
        await ann.do("profile")  # Files a game that has only just ended.
    form = (await ann.do("stats"))["games"]["freecell"]
    assert (form["win_streak"], form["best_win_streak"]) == (1, 2)
    assert [(game["won"], game["moves"]) for game in form["recent"]][1:3] == [(True, len(WIN)), (False, 3)]


async def test_a_host_hears_once_of_tries_at_their_challenge(crowd):
    host = await crowd()
    room = (await host.do("create", game="freecell", mode="open", seed=SEED))["room"]
    for player in (host, await crowd(), await crowd()):
        await player.do("join", room=room)
        await player.do("start", room=room)
        await player.do("move", room=room, seq=0, move=WIN[0])
        await player.do("resign", room=room)
    (pushed,) = (await host.push("notices"))["notices"]
    assert (pushed["kind"], pushed["room"], pushed["game"]) == ("try", room, "freecell")
    assert (await host.do("notices"))["notices"] == [pushed]
