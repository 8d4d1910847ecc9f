"""Checks a finished room's record against the rules, trusting nothing in it. See docs/fair-play.md."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from .game import HINTS, MAX_MOVES, Game
from .games import GAMES
from .moves import UNDO, MalformedMove
from .pace import is_inhuman
from .ranking import RANK_BY, UNRANKED, outcome, result_key, sort_key
from .refusals import IllegalMove
from .shuffle import commitment

FORMAT = 2
PAGE_SIZE = 100

_MODES = ("live", "open", "solo")
_LONGEST_QUOTE = 70
_KIND_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}
# Every page of one record says the same in these.
_SHARED = (
    *("format", "room", "game", "mode", "seed", "commitment", "rank_by", "time_limit_s", "total", "date"),
    *("max_undos", "max_hints", "late_join", "last_call_s", "idle_s", "match", "series", "round"),
    "practice",
)


class BadRecord(ValueError):
    """The first thing that is wrong with a record, as a sentence."""


@dataclass(frozen=True)
class Verified:
    """What was checked. `places` counts from 1, and covers all `total` only if every page was given."""

    room: str
    game: str
    seed: str
    commitment: str
    total: int
    places: range
    moves: int
    # The places of wins that are too fast for a person but not flagged: the server had that check off.
    unflagged: tuple[int, ...]


def verify_record(pages: Iterable[object]) -> Verified:
    """Checks consecutive pages of one record, each as parsed from JSON. Raises BadRecord."""
    audit = None
    for page in pages:
        if not isinstance(page, dict) or not {"format", "players"} & page.keys():
            raise BadRecord("This is not a record: one is a JSON object with a format, a seed and players.")
        fields = _Fields(page, "The record")
        _check_room(fields)
        audit = audit or _Audit(fields)
        audit.add(fields)
    if audit is None:
        raise BadRecord("The record has no pages.")
    return audit.result()


def _quote(value: object) -> str:
    """Short, on one line and free of control characters, whatever the record holds."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = "null" if value is None else str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


@dataclass
class _Fields:
    """A JSON object, and how complaints name it."""

    values: dict[str, Any]
    label: str

    def wrong(self, complaint: str) -> BadRecord:
        return BadRecord(f"{self.label}: {complaint}.")

    def get(self, name: str, kind: type, *, or_null: bool = False) -> Any:
        if name not in self.values:
            raise self.wrong(f"{name} is missing")
        value = self.values[name]
        if type(value) is not kind and not (or_null and value is None):
            raise self.wrong(f"{name} must be {_KIND_NAMES[kind]}, not {_quote(value)}")
        return value

    def one_of(self, name: str, allowed: Collection[str]) -> None:
        if (value := self.get(name, str)) not in allowed:
            raise self.wrong(f"{name} is {_quote(value)}, which is none of {', '.join(allowed)}")

    def expect(self, name: str, actual: int) -> None:
        if (claimed := self.get(name, int)) != actual:
            raise self.wrong(f"{name} is given as {_quote(claimed)}, but the replay gives {actual}")


def _check_room(page: _Fields) -> None:
    if not 1 <= (version := page.get("format", int)) <= FORMAT:
        raise page.wrong(f"its format is {_quote(version)}, and this version reads formats 1 to {FORMAT}")
    page.one_of("game", GAMES)
    page.one_of("mode", _MODES)
    page.one_of("rank_by", RANK_BY)
    page.get("room", str)
    seed = page.get("seed", str)
    if any("\ud800" <= character <= "\udfff" for character in seed):
        raise page.wrong(f"the seed {_quote(seed)} is not valid Unicode")
    if page.get("commitment", str) != commitment(page.values["game"], seed):
        raise page.wrong(f"the seed {_quote(seed)} does not match the commitment for {page.values['game']}")
    if (limit := page.get("time_limit_s", int, or_null=True)) is not None and limit < 1:
        raise page.wrong(f"time_limit_s is {_quote(limit)}")
    for name, most in ("max_undos", MAX_MOVES), ("max_hints", HINTS):
        if page.values.get(name) is not None and not 0 <= page.get(name, int) <= most:
            raise page.wrong(f"{name} is {_quote(page.values[name])}")
    if page.values.get("date") is not None:
        page.get("date", str)
        if (page.values["mode"], page.values["rank_by"]) != ("open", "score"):
            raise page.wrong("it has a date, but a daily is an open room that is ranked by score")
    if page.values.get("practice") and (page.values["mode"] != "solo" or page.get("total", int) > 1):
        raise page.wrong("it is a practice game, and not a solo one")
    if page.values.get("match") and page.get("total", int) > 2:
        raise page.wrong("it is a match, and has more than two players")
    total, offset, count = page.get("total", int), page.get("offset", int), len(page.get("players", list))
    if offset < 0 or not min(PAGE_SIZE, total - offset) <= count <= total - offset:
        raise page.wrong(
            f"it lists {count} players from offset {_quote(offset)}, but total is {_quote(total)}"
        )


class _Audit:
    """Goes through the players in order, remembering what the next one must agree with."""

    def __init__(self, first_page: _Fields) -> None:
        self._room = first_page.values
        self._offset: int = self._room["offset"]
        self._place = self._offset
        self._players: set[str] = set()
        self._previous: tuple[int, int | None] | None = None
        self._sides: list[tuple[_Fields, int]] = []
        """A match's rows, each with its sort key."""
        self._moves = 0
        self._unflagged: list[int] = []

    def result(self) -> Verified:
        self._check_outcomes()
        return Verified(
            **{name: self._room[name] for name in ("room", "game", "seed", "commitment", "total")},
            places=range(self._offset + 1, self._place + 1),
            moves=self._moves,
            unflagged=tuple(self._unflagged),
        )

    def add(self, page: _Fields) -> None:
        for name in _SHARED:
            if page.values.get(name) != self._room.get(name):
                raise page.wrong(f"its pages differ in {name}")
        if page.values["offset"] != self._place:
            raise page.wrong(f"a page starts at offset {page.values['offset']}, and not at {self._place}")
        for values in page.values["players"]:
            self._place += 1
            if not isinstance(values, dict):
                raise page.wrong(f"player {self._place} must be an object, not {_quote(values)}")
            row = _Fields(values, f"Player {self._place}")
            row.label += f" ({_quote(row.get('name', str) or row.get('player', str))})"
            self._check_player(row)

    def _check_player(self, row: _Fields) -> None:
        if (player := row.get("player", str)) in self._players:
            raise row.wrong(f"the id {_quote(player)} is listed twice")
        self._players.add(player)
        game, time_ms = self._replay(row)
        self._moves += game.moves
        row.expect("moves", game.moves)
        row.expect("score", game.score)
        row.expect("progress", game.progress)
        row.expect("time_ms", time_ms)
        endings = ["won"] if game.won else ["timeout"] if game.moves == MAX_MOVES else ["resigned", "timeout"]
        if (status := row.get("status", str)) not in endings:
            raise row.wrong(
                f"status is given as {_quote(status)}, but the replay gives {' or '.join(endings)}"
            )
        self._check_house_rules(row, game)
        # The clock stood still in an outage, but the player may have moved on.
        outage_ms = row.get("outage_ms", int) if "outage_ms" in row.values else 0
        flagged = row.get("flagged", bool)
        too_fast = game.won and is_inhuman(game.history, time_ms + outage_ms)
        if flagged and not too_fast:
            raise row.wrong("it is flagged, but the replay is not a win at an inhuman pace")
        if too_fast and not flagged and not self._room.get("practice"):
            self._unflagged.append(self._place)
        rank_by, result = self._room["rank_by"], {"moves": game.moves, "progress": game.progress}
        key = sort_key(rank_by, **result, time_ms=time_ms, flagged=flagged)
        if self._room.get("match"):
            self._sides.append((row, key))
        # Format 1 ranked every game but a daily's flagged wins.
        if self._room["format"] == 1 and not (flagged and self._room.get("date")):
            key = result_key(rank_by, **result, time_ms=time_ms)
        self._check_rank(row, key)

    def _check_outcomes(self) -> None:
        """A match has no outcome until it is rated, and none to check once a game has been struck."""
        claims = [row.values.get("outcome") for row, _ in self._sides]
        if len(claims) < 2 or (claims == [None, None] and not self._room.get("rated")):
            return
        for claimed, (row, key), (_, rival_key) in zip(claims, self._sides, self._sides[::-1], strict=True):
            if claimed != (actual := outcome(key, rival_key)):
                raise row.wrong(f"outcome is given as {_quote(claimed)}, but the results give {actual}")

    def _check_house_rules(self, row: _Fields, game: Game) -> None:
        """Older records have none of these fields but `hints_used`."""
        most_hints, most_undos = self._room.get("max_hints"), self._room.get("max_undos")
        most_hints = HINTS if most_hints is None else most_hints
        if not 0 <= (hints := row.get("hints_used", int)) <= most_hints:
            raise row.wrong(f"hints_used is {_quote(hints)}, but a game has {most_hints} hints")
        undos = game.history.count(UNDO)
        if most_undos is not None and undos > most_undos:
            raise row.wrong(f"the count of undos in the replay is {undos}, but max_undos is {most_undos}")
        if "undos_used" in row.values:
            row.expect("undos_used", undos)

    def _replay(self, row: _Fields) -> tuple[Game, int]:
        game, clock, limit_s = Game(self._room["game"], self._room["seed"]), 0, self._room["time_limit_s"]
        for number, entry in enumerate(row.get("replay", list), start=1):
            if type(entry) is not list or [type(part) for part in entry] != [int, str]:
                raise row.wrong(f"move {number} must be a pair of a time in milliseconds and a move")
            time_ms, move = entry
            if time_ms < clock:
                raise row.wrong(f"time runs backwards at move {number}, from {clock} to {_quote(time_ms)} ms")
            if limit_s is not None and time_ms > limit_s * 1000:
                raise row.wrong(
                    f"move {number} is at {_quote(time_ms)} ms, past the time limit of {limit_s} s"
                )
            clock = time_ms
            try:
                game.play(move)
            except (IllegalMove, MalformedMove) as refusal:
                raise BadRecord(
                    f"{row.label}: move {number}, {_quote(move)}, is illegal. {refusal}"
                ) from None
        return game, clock

    def _check_rank(self, row: _Fields, key: int) -> None:
        claimed = row.get("rank", int, or_null=True)
        if key >= UNRANKED:
            rank = None
        elif self._previous is None:
            # The first row of a later page may tie with rows that were not given.
            rank = claimed if claimed and 1 <= claimed <= self._place else self._place
        else:
            key_before, rank_before = self._previous
            if rank_before is None:
                raise row.wrong("it is out of order: games that do not count come last")
            if key < key_before:
                raise row.wrong("it is out of order: its result beats the one listed before it")
            rank = rank_before if key == key_before else self._place
        if claimed != rank:
            raise row.wrong(f"rank is given as {_quote(claimed)}, but the results give {_quote(rank)}")
        self._previous = key, rank
