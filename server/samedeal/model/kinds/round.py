"""A round of a series."""

from samedeal.errors import Refusal
from samedeal.model.kinds.live import Live
from samedeal.model.seat import Seat


class Round(Live):
    name = "round"

    def is_listed(self, seats: dict[str, Seat]) -> bool:
        """Its series is listed in its place."""
        return False

    def check_rematch(self) -> None:
        raise Refusal("series_goes_on")
