"""What the compiler cannot check in the page's three languages."""

import json
import re

from samedeal.errors import REASONS
from tests.page.test_page import node


def test_no_language_lacks_a_string_a_slot_a_plural_or_a_reason():
    texts = json.loads(node("describe-texts.ts"))
    english = {key: entry for area in texts["en"].values() for key, entry in area.items()}
    keys = [key for area in texts["en"].values() for key in area]
    assert [key for key in english if keys.count(key) > 1] == [], "two areas define one key"
    for language in ("uk", "ru"):
        for name, area in texts[language].items():
            assert area.keys() == texts["en"][name].keys(), (language, name)
            for key, entry in area.items():
                slots = [set(re.findall(r"\{\w+\}", str(each))) for each in (entry, english[key])]
                assert slots[0] == slots[1], (language, key)
                assert isinstance(entry, str) or entry.keys() == {"one", "few", "many", "other"}, key
    assert {f"reason.{reason}" for reason in REASONS} - english.keys() == set()
