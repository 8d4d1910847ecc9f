"""Seeded races between bots, with a person's slips: long thinks, runs of undos, and giving up."""

from random import Random

from samedeal.bot_levels import LEVELS
from samedeal.model.seat import Status
from samedeal.moments.logs import Ending, GameLog
from samedeal_rules import Game


def log_of(game, seed, timed_moves, *, resigned_at=None, flagged=False):
    played, log = Game(game, seed), GameLog()
    for time_ms, move in timed_moves:
        played.play_all([move])
        log.add(time_ms, played.progress, move)
    if played.won:
        log.ending = Ending(log.times[-1], Status.WON, flagged)
    elif resigned_at is not None:
        log.ending = Ending(resigned_at, Status.RESIGNED)
    return log


def bot_log(game, seed, number, *, most_moves=400):
    chance = Random(f"{seed} {number}")
    level = LEVELS[chance.choice(["easy", "medium"] if game != "spider1" else list(LEVELS))]
    line = list(level.play_out(game, seed, habit=number).history)[: chance.choice([30, *[most_moves] * 5])]
    moves = []
    for count, move in enumerate(line):
        if count > 8 and chance.random() < 0.012:
            back = chance.randint(2, 7)
            moves += ["undo"] * back + line[count - back : count]
        moves.append(move)
    time_ms, timed = 0, []
    for move in moves:
        pause_s = 0.4 if move == "undo" else level.pause(game, move, chance)
        time_ms += round(1000 * pause_s) + 25_000 * (chance.random() < 0.008)
        timed.append((time_ms, move))
    return log_of(game, seed, timed, resigned_at=time_ms + chance.randint(1, 30_000))


def bot_race(game, seed, racers):
    return {f"p{number:02}": bot_log(game, seed, number) for number in range(racers)}
