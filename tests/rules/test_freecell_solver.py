"""FreeCell against Debian's `freecell-solver-bin`, which we did not write."""

import re
import subprocess
import time

import pytest

from samedeal_rules import Game, solve
from samedeal_rules.cards import SUITS
from tests.deploy.tools import tool

NUMBERS = [1, 2, 617, 1941, 6182, 10692, 31465, 32000, 32768, 57148, 250_001, 999_999, 1_000_000]
STEP = re.compile(
    r"Move (a card|\d+ cards) from (stack|freecell) (\d) to (stack|freecell|the foundations) ?(\d?)"
)


def their_layout(number):
    return subprocess.check_output([tool("make-microsoft-freecell-board"), "-t", str(number)], text=True)


def their_moves(layout):
    """Each move in our notation, with its cards."""
    printed = subprocess.check_output([tool("fc-solve"), "-m", "-l", "lg", "-"], input=layout, text=True)
    piles = {"stack": [line.split() for line in layout.splitlines()], "freecell": [[], [], [], []]}
    for count, kind, source, target_kind, target in STEP.findall(printed):
        pile, count = piles[kind][int(source)], 1 if count == "a card" else int(count.split()[0])
        cards, pile[-count:] = pile[-count:], []
        if target:
            piles[target_kind][int(target)].extend(cards)
        letters = {"stack": "t", "freecell": "r"}
        to = f"{letters[target_kind]}{int(target) + 1}" if target else f"f{SUITS.index(cards[0][1]) + 1}"
        yield cards, f"{letters[kind]}{int(source) + 1}-{to}"


@pytest.mark.parametrize("number", NUMBERS)
def test_a_numbered_deal_has_their_layout_and_their_solution_wins_it(number):
    game, layout = Game("freecell", str(number)), their_layout(number)
    columns = [pile["up"] for name, pile in game.view().items() if name[0] == "t"]
    assert columns == [line.split() for line in layout.splitlines()]
    for cards, move in their_moves(layout):
        # Here a safe card has gone home by itself.
        in_play = {card for name, pile in game.view().items() if name[0] != "f" for card in pile["up"]}
        if count := len(in_play.intersection(cards)):
            game.play(f"{move}x{count}" if count > 1 else move)
    assert game.won


@pytest.mark.parametrize("seed", ["0", "01", "1000001", "+1", "1.0", "١"])
def test_any_other_seed_is_shuffled(seed):
    assert Game("freecell", seed).view()["t1"]["up"][:3] != ["JD", "KD", "2S"]


def test_the_deal_that_cannot_be_won_is_given_up_in_time():
    began = time.process_time()
    assert solve("freecell", "11982", give_up=lambda: time.process_time() > began + 0.3) is None
    assert time.process_time() < began + 2
