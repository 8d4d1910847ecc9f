"""Adds a game to a server, as a contributor would: one new file in the games' folder."""

from pathlib import Path
from shutil import copytree, ignore_patterns

import samedeal_rules

SOURCE = Path(__file__).with_name("toy.py").read_text(encoding="utf-8")


def server_with_toy(folder, source=SOURCE):
    """The environment variables under which a server has the toy game. It copies the rules to `folder`."""
    rules = Path(samedeal_rules.__file__).parent
    package = copytree(rules, folder / rules.name, ignore=ignore_patterns("__pycache__"))
    (package / "games" / "toy.py").write_text(source, encoding="utf-8")
    return {"PYTHONPATH": str(folder)}
