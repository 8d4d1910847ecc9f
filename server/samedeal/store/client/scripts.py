"""The Lua scripts in lua/. Each touches the keys of one slot.

A script whose reply is lost may have run, and is never resent here. When the client repeats its request,
a script that changes a game or a room finds that its precondition no longer holds, and stores nothing.
`count` counts again, and the jobs that `claim` took are due again when their lease ends.
"""

import hashlib
from pathlib import Path
from typing import NamedTuple

from samedeal.store.client.clock import TOLERANCE_MS

_FOLDER = Path(__file__).parents[1] / "lua"
_PRELUDE = (_FOLDER / "prelude.lua").read_bytes().replace(b"CLOCK_TOLERANCE_MS", b"%d" % TOLERANCE_MS)


class Script(NamedTuple):
    source: bytes
    sha: str


def _load(name: str) -> Script:
    flags, body = (_FOLDER / f"{name}.lua").read_bytes().split(b"\n", 1)
    source = b"\n".join([flags, _PRELUDE, body])
    return Script(source, hashlib.sha1(source, usedforsecurity=False).hexdigest())


ALL = {path.stem: _load(path.stem) for path in _FOLDER.glob("*.lua") if path.stem != "prelude"}
