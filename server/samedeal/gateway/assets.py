"""The built page's files, read once. Their address holds a hash of them all, so none is ever stale."""

import asyncio
import gzip
import hashlib
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import brotli
import orjson

_BUILT = Path(__file__).parent.parent / "static"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_NOT_FOR_THE_PAGE = {"index.html", "manifest.webmanifest", "preloads.json", "sw.js", "icons/preview.png"}
_PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": partial(gzip.compress, mtime=0),
}


class Asset:
    def __init__(self, suffix: str, content: bytes, *, lasting: bool = True) -> None:
        self.content_type = _TYPES[suffix]
        self.content = content
        self._lasting = lasting
        # Brotli takes milliseconds, which is too long for a page that is made for one request.
        self._encodings = () if suffix == ".png" else ("br", "gzip") if lasting else ("gzip",)
        self._packed: dict[str, asyncio.Future[bytes]] = {}

    async def packed(self, accepted: str) -> tuple[str | None, bytes]:
        """The smallest form that an Accept-Encoding header allows, and its name."""
        for name in self._encodings:
            if re.search(rf"\b{name}\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", accepted):
                return name, await self._pack(name)
        return None, self.content

    async def _pack(self, name: str) -> bytes:
        if not self._lasting:
            return _PACKERS[name](self.content)
        # Once, and in a thread: a bundle takes Brotli a tenth of a second, which play must not wait for.
        if name not in self._packed:
            self._packed[name] = asyncio.get_running_loop().run_in_executor(
                None, _PACKERS[name], self.content
            )
        return await asyncio.shield(self._packed[name])


class Assets:
    def __init__(self) -> None:
        folder = Path(os.environ.get("SAMEDEAL_PAGE_DIR") or _BUILT)
        self._preloads = orjson.loads((folder / "preloads.json").read_bytes())
        self.files: dict[str, Asset] = {}
        digest = hashlib.sha256()
        for path in sorted(path for path in folder.rglob("*") if path.suffix in _TYPES):
            name, content = path.relative_to(folder).as_posix(), path.read_bytes()
            self.files[name] = Asset(path.suffix, content)
            digest.update(b"%b %d %b" % (name.encode(), len(content), content))
        self.build = digest.hexdigest()[:10]
        self.prefix = f"/static/{self.build}"

    def fill(self, name: str, values: dict[str, str]) -> Asset:
        """A template with each `{{name}}` replaced, in one pass so that no value is read as a template."""
        values = {"static": self.prefix, "build": self.build, **values}
        text = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], self.files[name].content.decode())
        return Asset(Path(name).suffix, text.encode(), lasting=False)

    def worker(self) -> Asset:
        """The service worker, which names this release's files. So each release has another worker."""
        kept = [f"{self.prefix}/{name}" for name in self.files if name not in _NOT_FOR_THE_PAGE]
        return self.fill("sw.js", {"files": " ".join(kept)})

    def route(self, path: str, query: str) -> dict[str, Any] | None:
        """The page's route for an address, which may end in the punctuation of a sentence."""
        for route in self._preloads["routes"]:
            if re.fullmatch(rf"{route['path']}[\W_]*", unquote(path)) and re.search(
                route["query"], f"?{query}"
            ):
                return dict(route)
        return None

    def page(self, values: dict[str, str], route: dict[str, Any], accept_language: str) -> Asset:
        """The HTML, which names every script that this address needs, so that all come in one round trip."""
        first, by_language = self._preloads["first"], route["files"]
        wanted = [tag.strip()[:2].lower() for tag in accept_language.split(",")]
        language = next((code for code in wanted if code in by_language), "en")
        rest = [file for file in by_language[language].split() if file not in first]
        return self.fill("index.html", {**values, "first": self._links(first), "preloads": self._links(rest)})

    def _links(self, files: list[str]) -> str:
        return "\n".join(f'<link rel="modulepreload" href="{self.prefix}/{file}">' for file in files)
