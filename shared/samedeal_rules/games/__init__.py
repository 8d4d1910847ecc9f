"""The games. Every module or package in this folder lists its own in `VARIANTS`, and is found here."""

import importlib
import pkgutil

from ..refusals import REASONS as _SHARED_REASONS
from ..variant import Variant


def _discover() -> dict[str, Variant]:
    modules = [
        importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    ]
    variants: list[Variant] = [variant for module in modules for variant in module.VARIANTS]
    variants.sort(key=lambda variant: (variant.order, variant.name))
    return {variant.name: variant for variant in variants}


_VARIANTS = _discover()
GAMES: tuple[str, ...] = tuple(_VARIANTS)
REASONS = _SHARED_REASONS | {
    reason: sentence for variant in _VARIANTS.values() for reason, sentence in variant.reasons.items()
}
"""Every reason for which any game refuses a move."""


def variant_named(game: str) -> Variant:
    if game not in _VARIANTS:
        raise ValueError(f"There is no game {game!r}. The games are {', '.join(GAMES)}.")
    return _VARIANTS[game]


def start_score(game: str) -> int:
    """The score before the first move. Each move costs one point."""
    return variant_named(game).start_score
