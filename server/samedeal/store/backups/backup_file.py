"""The backup file: gzipped JSON lines, made of a header, records, and a checksum of all before it.

Values are written out in full, not in Redis's DUMP form, which one Redis or Valkey cannot read from another.
A byte that is not UTF-8 is written as a lone surrogate, `\\udc80` to `\\udcff`.
"""

import gzip
import hashlib
import io
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any, NamedTuple

from samedeal.errors import Fatal
from samedeal.store.client.formats import FORMAT, MIGRATING, too_new

KINDS = {"string": 1, "list": 1, "set": 1, "hash": 2, "zset": 2}
"""How many strings make one item of each kind of key."""

_LONGEST_LINE = 64 << 20
_STRINGS_PER_RECORD = 1000
_CHARACTERS_PER_RECORD = 1 << 20
"""A record ends with the item that passes this. JSON may write a character as six."""
_GZIP = b"\x1f\x8b"
_UTF16 = (b"\xff\xfe", b"\xfe\xff")


class Record(NamedTuple):
    """Items to add to a key. A large key takes several records."""

    key: str
    kind: str
    items: list[str]
    """For a hash, each field and then its value. For a sorted set, each score and then its member."""
    lifetime_ms: int | None = None
    """What was left of it. None is for ever."""


def as_text(stored: bytes) -> str:
    return stored.decode(errors="surrogateescape")


def as_bytes(item: str) -> bytes:
    return item.encode(errors="surrogateescape")


class Writer:
    def __init__(self, output: gzip.GzipFile) -> None:
        self._output = output
        self._digest = hashlib.sha256()

    def add(self, record: Record) -> None:
        items, step, start, size = record.items, KINDS[record.kind], 0, 0
        for end in range(step, len(items) + 1, step):
            size += sum(map(len, items[end - step : end]))
            if end in (len(items), start + _STRINGS_PER_RECORD) or size > _CHARACTERS_PER_RECORD:
                self.line(record._replace(items=items[start:end]))
                start, size = end, 0

    def line(self, content: object) -> None:
        text = json.dumps(content, separators=(",", ":")).encode()
        self._digest.update(text)
        self._output.write(text + b"\n")

    def seal(self) -> None:
        self.line({"sha256": self._digest.hexdigest()})


@contextmanager
def writing(file: IO[bytes], store_format: int) -> Iterator[Writer]:
    """If the block fails, the file gets no checksum, and so cannot be taken for a whole backup."""
    with gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=6) as output:
        writer = Writer(output)
        now = datetime.now(UTC).isoformat(timespec="seconds")
        writer.line({"samedeal": "backup", "format": store_format, "made": now})
        yield writer
        writer.seal()


@contextmanager
def new_file(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name only once it is whole and on disk."""
    with tempfile.TemporaryDirectory(prefix=".samedeal-backup-", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def check(file: IO[bytes], name: str) -> None:
    """Read the whole file, and raise `Fatal` unless it is a complete backup that this release can restore."""
    for _ in read(file, name):
        pass


def read(file: IO[bytes], name: str) -> Iterator[Record]:
    """The records of a seekable file. Damage may show only at its end, so `check` it before using any."""
    digest = hashlib.sha256()
    lines = _lines(file)
    try:
        header = next(lines, "")
        if (found := _format_of(header, name)) < FORMAT:
            yield Record(MIGRATING, "string", [str(found)])
        digest.update(header.encode())
        for line in lines:
            content = json.loads(line)
            if isinstance(content, dict):
                if content != {"sha256": digest.hexdigest()} or next(lines, None):
                    raise ValueError("its checksum does not match")
                return
            digest.update(line.encode())
            yield _record(content)
        raise EOFError
    except EOFError:
        raise Fatal(
            f"{name} is cut short: copy it again, or use another backup. Nothing was changed."
        ) from None
    except (ValueError, RecursionError, zlib.error, gzip.BadGzipFile) as error:
        cause = error if type(error) is ValueError else "part of it cannot be read"
        raise Fatal(f"{name} is damaged: {cause}. Nothing was changed.") from None


def _lines(file: IO[bytes]) -> Iterator[str]:
    """A browser may have unpacked the file, and an editor may have saved it again."""
    file.seek(0)
    start = file.read(2)
    file.seek(0)
    unpacked = gzip.GzipFile(fileobj=file, mode="rb") if start == _GZIP else file
    text = io.TextIOWrapper(unpacked, "utf-16" if start in _UTF16 else "utf-8-sig", errors="replace")
    try:
        while line := text.readline(_LONGEST_LINE):
            if line.strip():
                yield line.strip()
    finally:
        if not text.closed:
            text.detach()  # Or it would close the file.


def _format_of(line: str, name: str) -> int:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    if (
        not isinstance(header, dict)
        or header.get("samedeal") != "backup"
        or type(header.get("format")) is not int
    ):
        raise Fatal(
            f"{name} is {'not a backup' if line else 'empty, not a backup'} made by `samedeal backup`."
        )
    if header["format"] > FORMAT:
        raise Fatal(too_new(name, header["format"]))
    return int(header["format"])


def _record(content: Any) -> Record:
    match content:
        case [str(key), str(kind), [_, *_] as items, None | int() as lifetime_ms] if (
            key.startswith("sd:")
            and kind in KINDS
            and len(items) % KINDS[kind] == 0
            and all(isinstance(item, str) for item in items)
        ):
            as_bytes("".join([key, *items]))  # Raises for a surrogate that stands for no byte.
            return Record(key, kind, items, lifetime_ms)
    raise ValueError("it holds a line that is not a record")
