import itertools

import pytest

from samedeal.reviews import reviews, searches
from samedeal.reviews.search import last_winnable
from samedeal_rules import Game, solve
from tests.support.player import eventually
from tests.support.wins import winning_line

DEAL = {"game": "freecell", "seed": "1"}
THROWN_AWAY = ["t1-r4", "t1-r3", "t2-r1", "t5-r2", "t3-t1"]
HOPELESS = "h36"


async def review_of(player, room, /, **fields):
    async def done():
        reply = await player.do("review", room=room, **fields)
        return reply["state"] == "done" and reply

    return await eventually(done)


async def lose(player, moves, **deal):
    room = await player.solo(**deal)
    await player.play(room, moves) if moves else None
    await player.do("resign", room=room)
    return room


async def test_a_review_names_the_move_that_lost_and_a_win_instead_once_nobody_can_use_it(crowd):
    room, loser, rival = await crowd.race(2, **DEAL)
    played = [THROWN_AWAY[0], "undo", *THROWN_AWAY]
    await loser.play(room, played[:3])
    await loser.do("hint", room=room)
    await loser.play(room, played[3:], 3)
    await loser.do("resign", room=room)
    for asker in (loser, rival):
        assert await asker.refused("review", room=room, player=loser.id) == "forbidden/not_finished"
    await rival.do("resign", room=room)

    review = await review_of(loser, room)
    at, line = review["at"], [step["move"] for step in review["steps"]]
    assert (review["won"], review["moves"], review["hints"]) == (False, len(played), [3])
    assert review["move"] == played[at]
    game = Game(**DEAL)
    game.play_all(played[:at] + line)
    assert (game.won, game.score) == (True, review["steps"][-1]["score"])
    assert solve(**DEAL, after=played[: at + 1], give_up=lambda: False) is None

    stranger = await crowd()
    assert await stranger.do("review", room=room, player=loser.id) | {"id": 0} == review | {"id": 0}
    assert await stranger.refused("review", room=room) == "not_found/no_such_player"
    gave_up = await review_of(rival, room)
    assert (gave_up["at"], gave_up["move"], gave_up["steps"][-1]["progress"]) == (0, None, 100)


async def test_a_won_game_is_compared_with_the_solvers_and_a_hopeless_deal_blames_no_move(crowd):
    player, (seed, win) = await crowd(), winning_line("freecell")
    room = await player.solo(game="freecell", seed=seed)
    await player.play(room, win)

    async def with_proof():
        reply = await player.do("review", room=room)
        assert (reply["state"], reply["won"], reply["at"]) == ("done", True, None)
        return reply["solver_moves"]

    assert await eventually(with_proof) == len(solve("freecell", seed, give_up=lambda: False))
    review = await review_of(player, await lose(player, ["deal"], game="klondike3", seed=HOPELESS))
    assert [review[name] for name in ("at", "move", "steps", "solver_moves")] == [None, None, [], None]


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_new_reviews_are_limited_and_kept_ones_are_free(local, monkeypatch):
    monkeypatch.setattr(reviews, "NEW_REVIEWS", reviews.NEW_REVIEWS._replace(most=1))
    player, other = await local.several(2)
    first, second = [await lose(player, moves, **DEAL) for moves in ([], THROWN_AWAY[:1])]
    await review_of(player, first)
    assert await player.refused("review", room=second) == "rate_limited/too_many_reviews"
    with monkeypatch.context() as patch:
        patch.setattr(searches, "MOST_AT_ONCE", 0)
        assert await other.refused("review", room=second, player=player.id) == "rate_limited/solver_busy"
        assert (await player.do("review", room=first))["state"] == "done"
    assert (await review_of(other, second, player=player.id))["at"] == 1


@pytest.mark.parametrize("proven", [True, False])
async def test_the_search_finds_every_turning_point_of_200_moves_within_its_time(proven):
    """The solver here needs a longer look at the positions from `hard` on, and uses all its time."""
    for last, hard in itertools.product(range(-1 + proven, 201), (0, 3, 100, 201)):
        spent, found = [], []

        async def probe(after, cpu_s, last=last, hard=hard, spent=spent, found=found):
            spent.append(cpu_s)
            wins = after <= last and (after < hard or cpu_s > 0.5)
            found += [after] * wins
            return wins

        assert await last_winnable(200, probe, deal_is_proven=proven) == last
        assert found == sorted(set(found))
        assert sum(spent) <= 13
