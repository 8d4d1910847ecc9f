"""The manual's commands, frames and links hold. tests/rules and tests/client run its Python examples."""

import json
import re
import shlex
from pathlib import Path

import jsonschema

import samedeal.node  # noqa: F401 - it imports every request
from samedeal.cli import _commands
from samedeal.gateway.schema import schema_json
from samedeal.runtime.requests import ROUTES

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def found(pattern):
    return [(path, each) for path, text in PAGES.items() for each in re.findall(pattern, text, re.MULTILINE)]


def test_every_command_is_taken_as_it_is_written():
    lines = found(r"^samedeal (.*?)(?: +#.*)?$")
    assert lines
    for _, line in lines:
        command, words = _commands, shlex.split(line)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context(command.name, words).close()


def test_every_flag_beside_a_command_is_one_of_its_own():
    for path, line in found(r"`samedeal ([a-z][^`]*)`"):
        command, words = _commands, line.split()
        while hasattr(command, "commands") and words and words[0] != "…":
            command = command.commands[words.pop(0)]
        flags = {flag for parameter in command.params for flag in parameter.opts} | {"--help"}
        assert set(re.findall(r"--[\w-]+", line)) <= flags, (path.name, line)


def test_every_frame_fits_the_schema():
    frames = found(r"^```json\n([^`]*)```")
    assert frames
    for _, frame in frames:
        jsonschema.validate(json.loads(frame), json.loads(schema_json()))


def test_every_request_is_described():
    protocol = "".join(text for path, text in PAGES.items() if path.name.startswith("protocol"))
    assert [name for name in ROUTES if not re.search(rf"`{name}\b", protocol)] == []


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", PAGES.get(page, ""), re.MULTILINE)
        return {"", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)}

    broken = []
    for path, link in found(r"\]\((?!https?:)([^)]*)\)"):
        name, _, anchor = link.partition("#")
        target = (path.parent / name).resolve() if name else path
        if not target.exists() or anchor not in anchors(target):
            broken.append(f"{path.name}: {link}")
    assert broken == []
