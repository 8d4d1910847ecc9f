"""One game, read a move at a time, and the moments that need no rival to be seen."""

from collections.abc import Iterator

from samedeal.moments.logs import Deal, GameLog
from samedeal.protocol.broadcast import Breakthrough, LastCard, Moment, Play, Stuck, Think, Undos
from samedeal_rules import Game, View, parse_move
from samedeal_rules.moves import DEAL, UNDO

THINK_S = 20
UNDO_RUN = 4
BURST_MOVES = 6
BURST_GAIN = 8
"""A breakthrough gains this much on the player's best so far, within `BURST_MOVES`."""
_BURST_REST = 25
_OPENING = 10
_HOME_STRAIGHT = 80
"""Every game goes quickly in its opening moves, and from this progress on."""
_STALLED_MOVES = 20
_MOVES_BETWEEN_UNDO_CHECKS = 20
_MOST_DEAD_END_CHECKS = 20
"""Each can take milliseconds. So only a player who stops, turns back, stalls or gives up is checked."""


class Racer:
    def __init__(self, deal: Deal, player: str, log: GameLog) -> None:
        self.player = player
        self.log = log
        self.made = 0
        """How many of the log's moves have been read."""
        self.thinking = False
        self.ended = False
        self.standing: list[int] = []
        """Where in the log the moves are that have not been undone."""
        self._deal = deal
        self._game: Game | None = None
        self._best = [0]
        self._undos = 0
        self._burst_at = -_BURST_REST
        self._stock_ran_out_at: int | None = None
        self._checks = 0
        self._checked_at = -_MOVES_BETWEEN_UNDO_CHECKS
        self._stuck_with_best = -1

    @property
    def progress(self) -> int:
        return self.log.progress[self.made]

    @property
    def sort_key(self) -> int:
        return self.log.sort_key(self._deal.rank_by, self.made)

    def gain_since(self, time_ms: int) -> int:
        return self.progress - self.log.progress[min(self.made, self.log.moves_by(time_ms))]

    def before_move(self, time_ms: int) -> Iterator[Moment]:
        """What the next move brings to light. Lazy, so that a racer far behind costs nothing."""
        if self.log.moves[self.made] != UNDO:
            yield from self._run_of_undos(time_ms)
        elif not self._undos and self.made - self._checked_at >= _MOVES_BETWEEN_UNDO_CHECKS:
            yield from self._dead_end(time_ms)

    def move(self) -> None:
        if self.log.moves[self.made] == UNDO:
            self.standing.pop()
            self._undos += 1
        else:
            self.standing.append(self.made)
            self._undos = 0
        self.made += 1
        self.thinking = False
        self._best.append(max(self._best[-1], self.progress))

    def after_move(self, time_ms: int) -> Iterator[Moment]:
        made, start = self.made, self.made - BURST_MOVES
        rested = start >= _OPENING and made - self._burst_at >= _BURST_REST
        if rested and self._best[start] + BURST_GAIN <= self.progress < _HOME_STRAIGHT:
            self._burst_at = made
            yield Breakthrough(
                self.player, time_ms, made, self.log.progress[start], self.progress, BURST_MOVES
            )
        if self.log.moves[made - 1] == DEAL and self._stock_ran_out_at is None:
            self._catch_up()
            if self._stock_ran_out_at == made:
                yield LastCard(self.player, time_ms, made)
        if made % _STALLED_MOVES == 0 and self._best[made - _STALLED_MOVES] == self._best[made]:
            yield from self._dead_end(time_ms)

    def on_think(self, time_ms: int) -> Iterator[Moment]:
        yield next(self._dead_end(time_ms), None) or Think(self.player, time_ms, self.made, THINK_S)

    def before_end(self, time_ms: int) -> Iterator[Moment]:
        yield from self._run_of_undos(time_ms)
        yield from self._dead_end(time_ms)

    def _run_of_undos(self, time_ms: int) -> Iterator[Moment]:
        if self._undos >= UNDO_RUN:
            back_to = self.standing[-1] + 1 if self.standing else 0
            yield Undos(self.player, time_ms, back_to, self._undos)

    def _dead_end(self, time_ms: int) -> Iterator[Moment]:
        """Told once, and again only after the player has got further than ever."""
        if self.made and self._checks < _MOST_DEAD_END_CHECKS and self._best[-1] > self._stuck_with_best:
            self._checks, self._checked_at = self._checks + 1, self.made
            if self._catch_up().is_stuck():
                self._stuck_with_best = self._best[-1]
                yield Stuck(self.player, time_ms, self.made, self.progress)

    def _catch_up(self) -> Game:
        game = self._game = self._game or Game(self._deal.game, self._deal.seed)
        for move in self.log.moves[game.moves : self.made]:
            if move != DEAL or self._stock_ran_out_at is not None:
                game.play_all([move])
            elif not game.play(move)["stock"]["down"]:
                self._stock_ran_out_at = game.moves
        return game


def play_of(view: View, move: str) -> Play:
    """`view` is the table before the move."""
    parsed = parse_move(move)
    if not parsed.count:
        return Play(move, None, None)
    onto = view[parsed.target]["up"]
    return Play(move, view[parsed.source]["up"][-parsed.count], onto[-1] if onto else None)
