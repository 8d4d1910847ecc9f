"""The manual's commands, frames and links hold. tests/rules and tests/client run its Python examples."""

import asyncio
import json
import re
import shlex
from pathlib import Path

import jsonschema

import samedeal.node  # noqa: F401 - it imports every request
from samedeal.cli import _commands
from samedeal.gateway.schema import schema_json
from samedeal.runtime.requests import ROUTES
from samedeal.store.contests.deals import Deal
from tests.support.processes import RedisProcess
from tests.support.processes import samedeal as run
from tests.support.wins import winning_line

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def found(pattern):
    return [(path, each) for path, text in PAGES.items() for each in re.findall(pattern, text, re.MULTILINE)]


async def test_every_command_runs_as_it_is_written(local, own_redis, tmp_path):
    """Only the examples' server, codes and folders are replaced, by ones that the test has made."""
    node, ann = local.server, await local()
    node.go_to("2031-03-09T12:00Z")
    await node.store.deals.add("freecell", Deal(*winning_line("freecell")), daily=True)
    await ann.do("daily", game="freecell")
    node.skip(86_400)
    finished, race = await ann.solo(), await ann.create(time_limit_s=1)
    await ann.do("resign", room=finished)
    (tmp_path / "samedeal-7K3M9QXD.json").write_bytes((await local.get(f"/api/rooms/{finished}/record"))[2])

    async def start_the_race():
        await ann.until(lambda: len(ann.order) == 2)
        await ann.do("start", room=race)

    lines = found(r"^samedeal (.*?)(?: +#.*)?$")
    with RedisProcess() as empty:
        for _, line in lines:
            real = {
                "/r/7K3M9QXD": f"/r/{race if line.startswith('bot') else finished}",
                "https://cards.example.org": node.url,
                "rediss://:password@redis.example.org": empty.url,
                "/var/backups/samedeal": str(tmp_path),
            }
            command = re.sub(
                "|".join(map(re.escape, real)), lambda example, real=real: real[example[0]], line
            )
            assert "example" not in command.replace(str(tmp_path), ""), line
            env = {"SAMEDEAL_REDIS_URL": own_redis.url}
            if line.startswith("bot"):
                starting = asyncio.create_task(start_the_race())
            done = await asyncio.to_thread(run, *shlex.split(command), env=env, cwd=tmp_path)
            assert done.returncode == 0, (line, done.stderr)
    assert starting.done() and len(lines) > 5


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
