"""The web client's files, read once. Their address holds a hash of them all, so none is ever stale."""

import gzip
import hashlib
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import brotli

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# Only type casts, and comments that begin a line, are dropped: no string can be mistaken for either.
_COMMENT = re.compile(rb"^[ \t]*(?:/\*.*?\*/|//[^\n]*)|/\*\* @type .*?\*/ ?", re.MULTILINE | re.DOTALL)
_INDENT = re.compile(rb"^\s+", re.MULTILINE)
_PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": partial(gzip.compress, mtime=0),
}


class Asset:
    def __init__(self, suffix: str, content: bytes, *, lasting: bool = True) -> None:
        self.content_type = _TYPES[suffix]
        self.content = content
        # Brotli takes milliseconds, which is too long for a page that is made for one request.
        self._encodings = () if suffix == ".png" else ("br", "gzip") if lasting else ("gzip",)
        self._packed: dict[str, bytes] = {}

    def encoded(self, accepted: str) -> tuple[str | None, bytes]:
        """The smallest form that an Accept-Encoding header allows, and its name."""
        for name in self._encodings:
            if re.search(rf"\b{name}\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", accepted):
                if name not in self._packed:
                    self._packed[name] = _PACKERS[name](self.content)
                return name, self._packed[name]
        return None, self.content


class Assets:
    def __init__(self) -> None:
        package = Path(__file__).parent.parent
        installed = package / "client_web"
        folder = installed if installed.is_dir() else package.parent.parent / "client_web"
        self.files: dict[str, Asset] = {}
        digest = hashlib.sha256()
        for path in sorted(path for path in folder.rglob("*") if path.suffix in _TYPES):
            name, content = path.relative_to(folder).as_posix(), path.read_bytes()
            if path.suffix in (".js", ".css"):
                content = _INDENT.sub(b"", _COMMENT.sub(b"", content))
            self.files[name] = Asset(path.suffix, content)
            digest.update(b"%b %d %b" % (name.encode(), len(content), content))
        self.build = digest.hexdigest()[:10]
        self.prefix = f"/static/{self.build}"

    def fill(self, name: str, values: dict[str, str]) -> Asset:
        """A template with each `{{name}}` replaced, in one pass so that no value is read as a template."""
        values = {"static": self.prefix, "build": self.build, **values}
        text = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], self.files[name].content.decode())
        return Asset(Path(name).suffix, text.encode(), lasting=False)
