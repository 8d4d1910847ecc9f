"""People who play evenings, matches and club days at random, and what the manual says must then show."""

import asyncio
from dataclasses import dataclass, field
from datetime import date, timedelta

from samedeal.moderation import actions
from samedeal.store import keys
from samedeal_rules import verify_record
from tests.support import recount
from tests.support.deals import stock_winnable
from tests.support.player import eventually
from tests.support.wins import winning_line

GAME = "spider1"
SEED, WIN = winning_line(GAME)
STYLES = ("idle", "tie", "tie", "some", "some", "win", "flagged")


@dataclass
class Title:
    """A finished series or month."""

    rooms: list[str]
    barred: set[str]
    holders: set[str] = field(default_factory=set)


class World:
    def __init__(self, crowd, chance):
        self.crowd, self.node, self.chance = crowd, crowd.server, chance
        self.people, self.banned = {}, {}
        self.records = {}
        """Of every finished room."""
        self.rounds, self.evenings, self.out_of_series = [], [], set()
        self.today, self.days, self.months, self.out_of_club = date(2031, 1, 30), {}, {}, set()
        self.members, self.members_today, self.members_on = set(), set(), {}

    async def begin(self):
        self.node.go_to(f"{self.today}T08:00:00Z")
        self.host = await self.crowd()
        settings = {"game": GAME, "countdown_s": 0, "rounds": 2}
        self.series = (await self.host.do("create_series", **settings))["series"]
        self.club = (await self.host.do("create_club", name="Club", game=GAME))["club"]
        await self.arrive(self.host)
        for _ in range(4):
            await self.arrive()

    async def arrive(self, person=None):
        person = person or await self.crowd()
        self.people[person.id] = person
        if person.id not in self.out_of_series:
            await person.do("join_series", series=self.series)
        if person.id not in self.out_of_club:
            await person.do("join_club", club=self.club)
            self.members.add(person.id)
            self.members_today.add(person.id)

    async def round(self):
        rank_by = self.chance.choice(["time", "score"])
        await self.host.do("configure_series", series=self.series, seed=SEED, rank_by=rank_by)
        frame = await self.host.do("next_round", series=self.series)
        room, self.rounds = frame["room"], self.rounds[: frame["round"] - 1]
        await self.host.do("lookup", room=room)  # A read starts the clocks, sooner than the timer would.
        seated = [row["player"] for row in (await self.host.do("leaderboard", room=room))["rows"]]
        await self.play(room, [person for player, person in self.people.items() if player in seated])
        await self.host.until(lambda: any(room in each["rooms"] for each in self.host.pushes("series")))
        await self.read(room)
        self.rounds.append(room)
        if frame["final"]:
            self.evenings.insert(0, self.award(Title(self.rounds[:], set()), self.out_of_series))

    async def match(self):
        await stock_winnable(self.node)
        pair = self.chance.sample(list(self.people.values()), 2)
        for person in pair:
            room = (await person.do("find_match", game=GAME))["room"]
        self.node.skip(3)
        await self.play(room, pair)
        await pair[0].push("room", room=room, rated=True)
        await self.read(room)

    async def day(self):
        await stock_winnable(self.node)
        room = (await self.host.do("daily", game=GAME))["room"]
        people = self.chance.sample(list(self.people.values()), min(4, len(self.people)))
        for person in people:
            await person.begin(room)
        await self.play(room, people)
        if self.chance.random() < 0.3:
            await self.leave_club()
        month, self.today = self.today.month, self.today + timedelta(days=1)
        self.days.setdefault(month, []).append(room)
        self.members_on[room], self.members_today = self.members_today, set(self.members)
        self.node.go_to(f"{self.today}T08:00:00Z")
        await self.read(room)
        if self.today.month != month:
            self.months[month] = self.award(Title(self.days[month], set()), self.out_of_club)

    async def play(self, room, people):
        styles = {person: self.chance.choice(STYLES) for person in people}
        is_round = (await self.host.do("lookup", room=room))["kind"] == "round"
        win = WIN if is_round else await self.node.store.rooms.proof(room)
        for person in people:
            await person.do("join", room=room)
        self.node.skip(-30)  # A game's clock never runs back, so these moves are all at 0 ms.
        for person in (each for each in people if styles[each] == "tie"):
            await person.play(room, win[:2])
        self.node.skip(30)
        for style in ("flagged", "some", "win"):
            self.node.skip(20 * (style != "flagged"))
            games = [
                person.play(room, win[: self.chance.randint(1, 20)] if style == "some" else win)
                for person in people
                if styles[person] == style
            ]
            await asyncio.gather(*games)
        for person in people:
            await person.ask("resign", room=room)

    async def strike(self):
        games = [(room, player) for room, record in self.records.items() for player in self.by_age(record)]
        if games:
            room, player = self.chance.choice(games[-12:] if self.chance.random() < 0.5 else games)
            await actions.strike(self.node.store, room, player)
            await self.struck(room)

    async def ban(self):
        if person := self.guest():
            self.banned[person.id] = self.people.pop(person.id)
            await actions.ban(self.node.store, person.id)
            await person.closed()
            for room in self.records if self.chance.random() < 0.3 else ():
                if person.id in recount.ranks(self.records[room]):
                    await actions.strike(self.node.store, room, person.id)
                    await self.struck(room)

    async def unban(self):
        if self.banned:
            player, person = self.banned.popitem()
            await actions.unban(self.node.store, player)
            await self.arrive(await self.crowd(token=person.token))

    async def remove(self):
        if (person := self.guest()) is None:
            return
        if self.chance.random() < 0.5:
            await self.host.do("leave_series", series=self.series, player=person.id)
            self.out_of_series.add(person.id)
        elif person.id in self.members:
            await self.host.do("leave_club", club=self.club, player=person.id)
            self.out_of_club.add(person.id)
            self.members.remove(person.id)

    async def leave_club(self):
        if person := self.guest():
            await person.do("leave_club", club=self.club)
            self.members.discard(person.id)

    async def delete(self):
        if person := self.guest():
            await self.people.pop(person.id).do("delete_me")
            self.members.discard(person.id)
            await self.arrive()

    def guest(self):
        return self.chance.choice(list(self.people.values())[1:]) if len(self.people) > 3 else None

    def by_age(self, record):
        """Its players in an order that does not depend on their ids, which are random."""
        return [row["player"] for row in sorted(record["players"], key=lambda row: row["joined_at"])]

    async def read(self, room):
        self.records[room] = record = await self.crowd.json(f"/api/rooms/{room}/record")
        verify_record([record])
        recount.check_record(record)

    async def struck(self, room):
        await self.read(room)
        for titles, removed in (
            (self.evenings, self.out_of_series),
            (self.months.values(), self.out_of_club),
        ):
            for title in titles:
                if room in title.rooms:
                    self.award(title, removed)
        await self.settle()

    def award(self, title, removed):
        """Whoever is removed or banned keeps a title that they hold, and gets no new one."""
        title.barred |= (removed | self.banned.keys()) - title.holders
        is_series = removed is self.out_of_series
        title.holders = recount.champions(self.ranks(title.rooms), title.barred, firsts_break_ties=is_series)
        return title

    def ranks(self, rooms):
        return [recount.ranks(self.records[room], self.members_on.get(room)) for room in rooms]

    async def settle(self):
        """Waits for the finished job to be done, and then checks all that shows."""
        db = self.node.store.db

        async def is_done():
            self.node.skip(2)
            await self.node.finished.work()
            return not await db.call("EXISTS", keys.FINISHING)

        await eventually(is_done)
        await self.check(self.chance.sample(list(self.people), 2))

    async def check(self, players):
        series = await self.host.do("lookup_series", series=self.series)
        assert series["rooms"] == self.rounds
        rounds = [self.records[room] for room in self.rounds]
        recount.check_series(series, rounds, self.out_of_series | self.banned.keys())
        assert [ids(title["players"]) for title in series["champions"]] == [t.holders for t in self.evenings][
            :20
        ]

        club = await self.host.do("club", club=self.club)
        days, barred = self.ranks(self.days.get(self.today.month, [])), self.out_of_club | self.banned.keys()
        recount.check_table(club["table"], days, barred, firsts_break_ties=False)
        months = [title.holders for title in reversed(self.months.values())]
        assert [ids(title["players"]) for title in club["champions"]] == months

        for person in self.people.values():
            person.forget()
        for player, person in ((each, self.people[each]) for each in players):
            recount.check_history(player, await person.do("profile"), self.records)
            frames = [await person.do(kind, game=GAME) for kind in ("ratings", "rating_history")]
            recount.check_rating(player, *frames, self.records.values())
            settled = {p for p in self.people if recount.rated(p, GAME, self.records.values())[1] >= 5}
            assert ids(frames[0]["rows"]) == settled
        for room in self.chance.sample(list(self.records), min(2, len(self.records))):
            for kind, rows in (("leaderboard", "rows"), ("tracks", "tracks")):
                recount.check_rows(
                    (await self.host.do(kind, room=room))[rows], recount.ranks(self.records[room])
                )


def ids(rows):
    return {row["player"] for row in rows}
