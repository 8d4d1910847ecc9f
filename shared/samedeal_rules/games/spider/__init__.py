"""Spider, with one, two or four suits."""

from .rules import Spider

VARIANTS = (Spider("spider1", "S" * 8), Spider("spider2", "SH" * 4), Spider("spider4", "SHDC" * 2))
