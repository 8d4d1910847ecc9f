"""What rooms from before format 3 still owe their players."""

from samedeal.model.kinds import kind_of
from samedeal.results import upgrade
from samedeal.store import keys
from tests.matches.playing import play_match
from tests.results.test_strikes import rating_of, told
from tests.support.deals import stock_winnable
from tests.support.player import eventually


async def test_older_public_wins_become_best_games(local, monkeypatch):
    monkeypatch.setattr(upgrade, "_A_PAGE", 2)
    node, (*winners, loser, private) = local.server, await local.several(5)
    node.go_to("2031-03-09T12:00Z")
    await stock_winnable(node, count=2)
    daily, solo = (await loser.do("daily", game="spider1"))["room"], await private.solo(seed=None)
    for player in (*winners, loser):
        await player.begin(daily)
    for player, room in (*((winner, daily) for winner in winners), (private, solo)):
        await player.play(room, await node.store.rooms.proof(room))
    await loser.play(daily, ["deal"])

    async def are_filed():
        return not await node.store.rooms.ended(daily)

    await eventually(are_filed)
    await node.store.db.call("DEL", *(keys.player(winner.id, "wins") for winner in winners))
    for room in (daily, solo, daily, "00000000"):
        await upgrade.upgrade_results(node.store, node.transactions, room)
    pages = [await loser.do("player", player=player.id) for player in (*winners, loser, private)]
    assert [[game["room"] for game in page["best_games"]] for page in pages] == [[daily]] * 3 + [[], []]


async def test_a_match_from_which_an_older_release_struck_a_game_is_annulled_once(local):
    node, (cheat, ann) = local.server, await local.several(2)
    fair, struck = await play_match(node, ann, cheat), await play_match(node, cheat, ann)
    await node.transactions.change(struck, lambda draft: kind_of(draft.room).expel(draft, cheat.id))
    for room in (fair, struck, struck):
        await upgrade.upgrade_results(node.store, node.transactions, room)
    assert (await told(ann, struck))["refund"] > 0
    assert [await rating_of(player) for player in (ann, cheat)] == [(1611, 1), (1389, 1)]
