"""The games. Every module or package in this folder lists its own in `VARIANTS`, and is found here."""

import importlib
import pkgutil

from ..refusals import REASONS as _SHARED_REASONS
from ..shuffle import LONGEST_SEED, normalize_seed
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


def read_seed(game: str, typed: str) -> str:
    """The seed that a person means by what they typed. Raises ValueError, with a sentence for them."""
    seed = normalize_seed(typed)
    if not 0 < len(seed) <= LONGEST_SEED:
        raise ValueError(f"A seed has 1 to {LONGEST_SEED} characters, not {len(seed)}.")
    return variant_named(game).read_seed(seed)


def start_score(game: str) -> int:
    """The score before the first move. Each move costs one point."""
    return variant_named(game).start_score
