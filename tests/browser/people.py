"""Other people for a page to meet, who speak the protocol directly."""

import json
from contextlib import ExitStack

from websockets.sync.client import connect


class Person:
    def __init__(self, socket, **hello):
        self._socket = socket
        welcome = self.do("hello", protocol=1, **hello)
        self.id, self.token = welcome["player"], welcome["token"]

    def do(self, kind, /, **fields):
        self._socket.send(json.dumps({"type": kind, **fields}))
        while (reply := json.loads(self._socket.recv(60))).get("push"):
            pass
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
