"""FreeCell, with the classic numbered deals."""

from .rules import FreeCell

VARIANTS = (FreeCell("freecell", "SHDC"),)
