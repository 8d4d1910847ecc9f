"""Other people for a page to meet, who speak the protocol directly."""

import json
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.processes import wait_until


class Person:
    def __init__(self, socket, **hello):
        self._socket = socket
        welcome = self.do("hello", protocol=1, **hello)
        self.id, self.token = welcome["player"], welcome["token"]

    def do(self, kind, /, **fields):
        self._socket.send(json.dumps({"type": kind, **fields}))
        while (reply := json.loads(self._socket.recv(60))).get("push"):
            pass
        if reply.get("reason") == "no_deal_yet":
            return self.do(kind, **fields)
        assert reply["type"] != "error", reply
        return reply

    def play(self, room, moves):
        for seq, move in enumerate(moves, self.do("table", room=room)["moves"]):
            self.do("move", room=room, seq=seq, move=move)

    def begin(self, room):
        self.do("join", room=room)
        self.do("start", room=room)


class People(ExitStack):
    def __init__(self, server):
        super().__init__()
        self.server = server

    def __call__(self, name=None, **hello):
        socket = connect(self.server.ws_url, proxy=None, max_size=None, max_queue=None, close_timeout=1)
        return Person(self.enter_context(socket), name=name, **hello)

    def behind(self, page):
        """The page's own player, as if on another device."""
        token = page.wait_for_function("() => JSON.parse(localStorage['samedeal.token'] ?? 'null')")
        return self(token=token.json_value())


def room_of(page):
    page.wait_for_url("**/r/**")
    return page.url.split("/r/")[1][:8]


def play_match(game, winner, loser):
    """A rated match of a game with a stock, which is won by making its only move."""
    room = winner.do("find_match", game=game)["room"]
    assert loser.do("find_match", game=game)["room"] == room
    wait_until(lambda: winner.do("lookup", room=room)["you"] == "playing", "the match to start")
    winner.play(room, ["deal"])
    for person in (winner, loser):
        person.do("resign", room=room)
    wait_until(lambda: winner.do("lookup", room=room)["rated"], "the match to be rated")
    return room
