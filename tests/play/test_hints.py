from samedeal_rules import Game
from tests.rules.test_dead_ends import Q6
from tests.rules.test_winning_hints import TRAP


async def test_a_hint_to_deal_names_the_card_and_holds_until_that_card_is_played(crowd):
    player, game = await crowd(), Game("shady-lanes", "q3")
    room = await player.solo(game="shady-lanes", seed="q3", max_hints=1)
    while not game.full_hint().look_for:
        await player.play(room, [move := game.hint()], game.moves)
        game.play(move)
    first, paid_at = await player.do("hint", room=room), game.moves
    assert (first["move"], first["hints_left"]) == ("deal", 0)
    assert first["look_for"] == dict(zip(("card", "to"), game.full_hint().look_for, strict=True))
    hint, seq = first, paid_at
    while hint["move"] == "deal":
        await player.play(room, ["deal"], seq)
        hint, seq = await player.do("hint", room=room), seq + 1
    assert (hint["move"][:7], hint["look_for"]) == ("waste-f", None)
    await player.play(room, [hint["move"]], seq)
    assert await player.refused("hint", room=room) == "no_hints_left/no_hints_left"


async def test_a_bare_deal_costs_no_hint_and_word_of_a_dead_end_is_free(crowd):
    player, moves = await crowd(), Q6.split()
    room = await player.solo(game="klondike3", seed="h141")
    hint = await player.do("hint", room=room)
    assert (hint["move"], hint["look_for"], hint["hints_left"]) == ("deal", None, 3)

    room = await player.solo(game="spider2", seed="q6", max_hints=0)
    assert (await player.do("dead_end", room=room))["stuck"] is False
    await player.play(room, moves)
    reply = await player.do("dead_end", room=room)
    assert (reply["moves"], reply["stuck"]) == (len(moves), True)
    assert await (await crowd()).refused("dead_end", room=room) == "forbidden/not_seated"
    await player.do("resign", room=room)
    assert await player.refused("dead_end", room=room) == "game_over/game_over"


async def test_a_freecell_hint_lies_on_a_win(crowd):
    player, game = await crowd(), Game("freecell", "1")
    room = await player.solo(game="freecell", seed="1")
    await player.play(room, TRAP)
    game.play_all(TRAP)
    for _ in range(3):
        move = (await player.do("hint", room=room))["move"]
        assert move == game.hint()
        await player.play(room, [move], game.moves)
        game.play(move)
