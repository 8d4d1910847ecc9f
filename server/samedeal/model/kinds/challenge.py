"""Rooms in which any number of people play once each, when they like."""

from typing import ClassVar

from samedeal.errors import Refusal
from samedeal.model.draft import Draft
from samedeal.model.kinds.kind import DAY_S, Kind, KindName

OVERTIME_MS = 3_600_000
"""How long a game may run on after its room has closed."""


class Challenge(Kind):
    name: ClassVar[KindName] = "challenge"
    invitation = "{host} challenges you at {game}"

    def set_up(self, now: int) -> None:
        super().set_up(now)
        room, open_for_s = self.room, self.room.chosen.get("open_for_s", 7 * DAY_S)
        room.sealed, room.open_for_s = True, open_for_s
        room.closes_at = now + open_for_s * 1000
        room.ends_at = room.closes_at + OVERTIME_MS

    def depends_on_counts(self, now: int) -> bool:
        return self.room.is_closed(now)


class Daily(Challenge):
    name = "daily"

    @property
    def streak_day(self) -> str | None:
        """A club's own deal is none: its days turn in the club's time zone."""
        return None if self.room.club else self.room.date

    def title(self, host: str, game: str) -> str:
        return f"The daily {game} of {self.room.date}"

    def check_seat(self, draft: Draft, *, bot: bool) -> None:
        super().check_seat(draft, bot=bot)
        if bot:
            raise Refusal("no_bots")

    def close(self, draft: Draft) -> None:
        raise Refusal("daily_stays_open")

    def check_rematch(self) -> None:
        raise Refusal("daily_once")
