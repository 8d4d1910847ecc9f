"""Shady Lanes, a Russian two-deck patience."""

from .rules import ShadyLanes

VARIANTS = (ShadyLanes("shady-lanes", "SHDC" * 2),)
