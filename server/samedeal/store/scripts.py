"""The Lua scripts in lua/. Each is safe to run twice, and touches the keys of one slot."""

import hashlib
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent / "lua"


class Script(NamedTuple):
    source: bytes
    sha: str


def _load(name: str) -> Script:
    flags, body = (_FOLDER / f"{name}.lua").read_bytes().split(b"\n", 1)
    source = b"\n".join([flags, (_FOLDER / "prelude.lua").read_bytes(), body])
    return Script(source, hashlib.sha1(source, usedforsecurity=False).hexdigest())


ALL = {path.stem: _load(path.stem) for path in _FOLDER.glob("*.lua") if path.stem != "prelude"}
