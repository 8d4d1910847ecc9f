"""Positions drawn as text, for cases that no short game reaches."""

from samedeal_rules import Game
from samedeal_rules.cards import CODES, FACE_DOWN, RANKS


def run(suit, high="K", low="A"):
    return " ".join(rank + suit for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1][::-1])


def spider(*columns, stock=""):
    """Columns are written bottom first, with face-down cards in brackets; the stock in dealing order."""
    game = Game("spider4", "drawn")
    table = game._table
    cards = [
        [CODES[c.strip("[]")] + FACE_DOWN * c.startswith("[") for c in column.split()] for column in columns
    ]
    table.piles = [bytearray(pile) for pile in cards + [[]] * (18 - len(cards))]
    table.piles.append(bytearray(CODES[card] for card in reversed(stock.split())))
    table.points = 50
    game._positions[0] = table.fingerprint()
    return game
