"""The steps of a match, on a node whose clock can be moved."""

from tests.support.deals import stock_distinct

GAME = "spider1"


async def find(player):
    return await player.do("find_match", game=GAME)


async def begin(node, room, *players):
    node.skip(5)
    await players[0].do("lookup", room=room)  # Any read applies the deadlines, sooner than the timer would.
    return [await player.push("table", room=room) for player in players]


async def record_a_game(node, player):
    """A match that is left waiting for its second player."""
    await stock_distinct(node)
    room = (await find(player))["room"]
    await begin(node, room, player)
    await player.play(room, ["deal"])
    await player.do("resign", room=room)
    return room


async def play_match(node, winner, loser):
    await stock_distinct(node)
    room = (await find(winner))["room"]
    assert (await find(loser))["room"] == room
    await begin(node, room, winner, loser)
    await winner.play(room, ["deal"])
    for player in (winner, loser):
        await player.do("resign", room=room)
    await winner.push("room", room=room, rated=True)
    return room
