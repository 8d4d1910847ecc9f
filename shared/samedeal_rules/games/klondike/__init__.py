"""Klondike, turning one card or three."""

from .rules import Klondike

VARIANTS = (Klondike("klondike1", "turn-one Klondike", 1), Klondike("klondike3", "turn-three Klondike", 3))
