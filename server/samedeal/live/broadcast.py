"""A live race as scenes, for the spectators on one node who asked for them.

A move is only appended to a list here. All the rest is done a few times a second, once for the whole crowd.
"""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from samedeal.live.standings import Standings
from samedeal.model.seat import Seat
from samedeal.moments.directing import Camera, Commentator, order_at, players_of, scene_of
from samedeal.moments.logs import GameLog
from samedeal.moments.race import Race
from samedeal.protocol.broadcast import Finish, Moment, Parted, Scene, SceneFrame
from samedeal.rooms.game_logs import collect_in_slices, deal_of, read_log
from samedeal.store.store import Store

_MOMENTS_KEPT = 4


class Audience(NamedTuple):
    """Those who are sent the same scenes."""

    delay_s: int
    cards: bool


class Story:
    """The logs of a running race, and its moments so far."""

    def __init__(self, standings: Standings, store: Store) -> None:
        self.logs: dict[str, GameLog] = {}
        self.moments: list[Moment] = []
        self._standings = standings
        self._store = store
        self._race = Race(deal_of(standings.room))

    def hear(self, player: str, seat: Seat, move: str) -> None:
        if (log := self.logs.get(player)) and seat.moves == len(log.moves) + 1:
            log.add(seat.time_ms, seat.progress, move)

    async def catch_up(self) -> int | None:
        """Finds the moments up to now. Returns the race's clock, or None while it does not run."""
        store, standings = self._store, self._standings
        now, outages = store.now(), store.outages.of_room(standings.room.code)
        await store.rooms.catch_up(standings.room.code)
        room = standings.room
        paused = now >= outages.complete_until or not outages.clock_is_current(room, room.outage_end)
        if paused and not room.finished:
            return None
        seats = dict(standings.seats)
        if not any(seat.started for seat in seats.values()):
            return None
        for player in self.logs.keys() - seats.keys():
            del self.logs[player]
        for player, seat in seats.items():
            if player not in self.logs or len(self.logs[player].moves) < seat.moves:
                self.logs[player] = await read_log(store.rooms, standings.room.code, player, seat)
            self.logs[player].end_as(seat)
        clock_ms = now - max(seat.origin for seat in seats.values())
        self.moments += await collect_in_slices(self._race.read(self.logs, clock_ms))
        return clock_ms

    def is_over(self, clock_ms: int) -> bool:
        endings = [log.ending for log in self.logs.values()]
        return self._standings.room.finished and all(e and e.time_ms <= clock_ms for e in endings)


class Show:
    """The scenes for one audience."""

    def __init__(self, code: str, rank_by: str, audience: Audience, story: Story) -> None:
        self.over = False
        self.restart = True
        """Whether the next frame must build on no earlier one."""
        self._code = code
        self._audience = audience
        self._story = story
        self._rank_by = rank_by
        self._camera = Camera()
        self._commentator = Commentator()
        self._read = 0
        self._players: list[str] = []
        self._so_far: Scene | None = None
        """The last scene, with every ending so far and the last few moments."""

    @property
    def focus(self) -> list[str]:
        return self._camera.focus

    def next_scene(self, live_clock_ms: int) -> Scene:
        story, clock_ms = self._story, live_clock_ms - 1000 * self._audience.delay_s
        fresh = []
        while self._read < len(story.moments) and story.moments[self._read].time_ms <= clock_ms:
            fresh.append(story.moments[self._read])
            self._read += 1
        standing = [moment for moment in fresh if all(player in story.logs for player in players_of(moment))]
        told = self._commentator.choose(clock_ms, standing)
        ends = [moment for moment in fresh if isinstance(moment, Finish)]
        order = order_at(self._rank_by, story.logs, clock_ms)
        self._camera.aim(story.logs, order, clock_ms, told)
        return scene_of(story.logs, clock_ms, order, self.focus, ends, list(self._allowed(told)))

    def frame(self, scene: Scene) -> SceneFrame | None:
        """The push that brings the audience to this scene, or None if they have nothing to learn."""
        players = list(self._story.logs)
        last, regrouped, was_over = self._so_far, players != self._players, self.over
        self.over = self._story.is_over(scene.clock_ms)
        if last and not (self.restart or regrouped or self.over != was_over or _has_news(scene, last)):
            return None
        ends, moments = (last.ends, last.moments) if last else ([], [])
        moments = [*moments, *scene.moments][-_MOMENTS_KEPT:]
        self._so_far, self._players = replace(scene, ends=ends + scene.ends, moments=moments), players
        if self.restart:
            self.restart = False
            return self.first_frame()
        return self._frame(scene, first=False, with_players=regrouped)

    def first_frame(self) -> SceneFrame | None:
        return self._frame(self._so_far, first=True, with_players=True) if self._so_far else None

    def _frame(self, scene: Scene, *, first: bool, with_players: bool) -> SceneFrame:
        players = self._players if with_players else UNSET
        return SceneFrame(
            room=self._code,
            delay_s=self._audience.delay_s,
            tables=self._audience.cards,
            over=self.over,
            scene=scene,
            first=first,
            players=players,
        )

    def _allowed(self, moments: list[Moment]) -> Iterable[Moment]:
        """Only a parting names cards or piles."""
        for moment in moments:
            hidden = isinstance(moment, Parted) and not self._audience.cards
            yield replace(moment, plays=None) if hidden else moment


def _has_news(scene: Scene, last: Scene) -> bool:
    return bool(scene.ends or scene.moments) or (scene.rows, scene.focus) != (last.rows, last.focus)
