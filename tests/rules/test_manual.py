import re
from pathlib import Path

import samedeal_rules

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def test_the_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["game"].history == ["t1-t6"]


def test_every_public_name_is_described():
    assert [name for name in samedeal_rules.__all__ if not re.search(rf"`{name}\b", MANUAL)] == []
