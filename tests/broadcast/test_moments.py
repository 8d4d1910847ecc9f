"""The moments of worked games, and those of seeded races held to a plain recount."""

from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from math import inf

import pytest

from samedeal.model.seat import Status
from samedeal.moments.coaching import coach, move_for_move
from samedeal.moments.directing import Camera, Commentator, order_at
from samedeal.moments.logs import Deal, GameLog
from samedeal.moments.race import Race
from samedeal.moments.recap import recap_scenes
from samedeal.protocol.broadcast import (
    Breakthrough,
    Finish,
    LastCard,
    Lead,
    Parted,
    Play,
    Stuck,
    Think,
    Undos,
)
from samedeal_rules import GAMES, Game
from samedeal_rules.moves import without_undone
from tests.support.races import bot_race, log_of
from tests.support.wins import winning_line

RACES = [(game, "night", 4) for game in GAMES] + [("spider1", "duel", 2), ("klondike1", "crowd", 24)]


def paced(moves, every_ms=1000):
    return [(every_ms * count, move) for count, move in enumerate(moves, 1)]


def moments(deal, logs):
    return [moment for found in Race(deal).read(logs, inf) for moment in found]


def of_kind(found, kind):
    return [moment for moment in found if isinstance(moment, kind)]


def test_a_pause_a_run_of_undos_and_a_dead_end_in_one_game():
    fills_the_cells = ["t1-r1", "t1-r2", "t1-r3", "t1-r4"]
    timed = [*paced([*fills_the_cells, *["undo"] * 4]), (30_000, "t2-r1")]
    log = log_of("freecell", "1", timed, resigned_at=31_000)
    assert moments(Deal("freecell", "1", "time"), {"ann": log}) == [
        Stuck("ann", 5000, 4, 0),
        Think("ann", 28_000, 8, 20),
        Undos("ann", 30_000, 0, 4),
        Finish("ann", 31_000, 9, Status.RESIGNED, log.progress[-1], 1),
    ]


def test_the_stock_runs_out_once_however_often_it_is_turned_over():
    log = log_of("klondike3", "x", paced(["deal"] * 18), resigned_at=19_000)
    assert of_kind(moments(Deal("klondike3", "x", "time"), {"ann": log}), LastCard) == [
        LastCard("ann", 8000, 8)
    ]


def test_games_part_at_the_first_move_that_stands_and_makes_another_table():
    seed, win = winning_line("freecell")
    deal, ann = Deal("freecell", seed, "time"), log_of("freecell", seed, paced(win))
    table = Game("freecell", seed)
    table.play_all(win[:3])
    view = table.view()
    column = next(name for name in ("t8", "t7") if not win[3].startswith(name))
    cell = next(name for name in ("r1", "r2", "r3", "r4") if not view[name]["up"])
    bob = log_of(
        "freecell", seed, paced(["t1-r4", "undo", *win[:3], f"{column}-{cell}"], 500), resigned_at=99_000
    )
    [parted] = of_kind(moments(deal, {"ann": ann, "bob": bob}), Parted)
    assert (parted.player, parted.rival, parted.shared, parted.moves, parted.rival_moves) == (
        "ann",
        "bob",
        3,
        3,
        5,
    )
    assert parted.plays[0].move == win[3]
    assert parted.plays[1] == Play(f"{column}-{cell}", view[column]["up"][-1], None)

    slower = log_of("freecell", seed, paced(win, 1500))
    assert not of_kind(moments(deal, {"ann": ann, "bob": slower}), Parted)


def test_a_flagged_win_and_a_game_with_no_move_take_nobodys_rank():
    seed, win = winning_line("freecell")
    logs = {
        "script": log_of("freecell", seed, paced(win, 10), flagged=True),
        "ann": log_of("freecell", seed, paced(win)),
        "idler": log_of("freecell", seed, [], resigned_at=5),
    }
    ends = of_kind(moments(Deal("freecell", seed, "time"), logs), Finish)
    assert [(end.player, end.rank) for end in ends] == [("idler", None), ("script", None), ("ann", 1)]


@cache
def race(game, seed, racers):
    deal, logs = Deal(game, seed, "time"), bot_race(game, seed, racers)
    return deal, logs, moments(deal, logs)


def table_after(deal, moves):
    game = Game(deal.game, deal.seed)
    game.play_all(moves)
    return game


def made_by(log, time_ms):
    return sum(time <= time_ms for time in log.times[1:])


def standing_at(logs, time_ms):
    """Each player's result so far, lowest first, worked out afresh."""
    results = {}
    for player, log in logs.items():
        if made := made_by(log, time_ms):
            won = log.progress[made] == 100
            results[player] = (-log.progress[made], 0 if won else made, log.times[made])
    return results


@pytest.mark.parametrize("spec", RACES, ids=str)
def test_every_moment_of_a_bot_race_is_true(spec):
    deal, logs, found = race(*spec)
    assert [moment.time_ms for moment in found] == sorted(moment.time_ms for moment in found)
    for moment in found:
        log, made, now = logs[moment.player], moment.moves, moment.time_ms
        game = table_after(deal, log.moves[:made])
        match moment:
            case Lead():
                others = {p: -result[0] for p, result in standing_at(logs, now).items() if p != moment.player}
                assert (made, moment.progress) == (made_by(log, now), game.progress)
                assert moment.progress > moment.rival_progress == others[moment.rival] == max(others.values())
                for who, gain in ((log, moment.gain), (logs[moment.rival], moment.rival_gain)):
                    assert gain == who.progress[made_by(who, now)] - who.progress[made_by(who, now - 20_000)]
            case Parted():
                rival = logs[moment.rival]
                lines = [without_undone(each.moves[: made_by(each, now)]) for each in (log, rival)]
                assert [line[moment.shared] for line in lines] == [play.move for play in moment.plays]
                assert lines[0][: moment.shared + 1] != lines[1][: moment.shared + 1]
                assert game.progress == table_after(deal, rival.moves[: moment.rival_moves]).progress
                if deal.game.startswith("spider"):
                    assert lines[0][: moment.shared] == lines[1][: moment.shared]
            case Breakthrough():
                assert moment.before == table_after(deal, log.moves[: made - moment.count]).progress
                assert moment.progress == game.progress >= moment.before + 8
            case Think():
                assert made == made_by(log, now) and now - log.times[made] == 1000 * moment.seconds
            case Undos():
                before = made_by(log, now - 1)
                assert log.moves[before - moment.count : before] == ["undo"] * moment.count
                assert log.moves[before - moment.count - 1] != "undo"
                assert game.view() == table_after(deal, log.moves[:before]).view()
            case Stuck():
                assert game.is_stuck() and moment.progress == game.progress
            case LastCard():
                assert not game.view()["stock"]["down"]
                assert table_after(deal, log.moves[: made - 1]).view()["stock"]["down"]
            case Finish():
                results = standing_at(logs, now)
                assert (made, moment.status == Status.WON) == (len(log.moves), game.won)
                assert moment.rank == 1 + sum(result < results[moment.player] for result in results.values())
    assert sorted(end.player for end in of_kind(found, Finish)) == sorted(logs)


@pytest.mark.parametrize("spec", RACES[:-1], ids=str)
def test_a_small_race_leaves_out_no_run_of_undos_and_no_long_pause(spec):
    _, logs, found = race(*spec)
    for player, log in logs.items():
        own = [moment for moment in found if moment.player == player]
        runs = [len(list(run)) for move, run in groupby(log.moves) if move == "undo"]
        assert [undos.count for undos in of_kind(own, Undos)] == [count for count in runs if count >= 4]
        pauses = pairwise([*log.times[1:], log.ending.time_ms])
        told = {moment.time_ms for moment in own if isinstance(moment, Think | Stuck)}
        assert {start + 20_000 for start, end in pauses if end - start > 20_000} <= told


def test_the_bot_races_have_every_kind_of_moment():
    kinds = Counter(type(moment) for spec in RACES for moment in race(*spec)[2])
    assert kinds.keys() == {Parted, Lead, Breakthrough, Think, Undos, Stuck, LastCard, Finish}


@pytest.mark.parametrize("spec", RACES[-2:], ids=str)
def test_a_race_read_as_it_grows_has_the_same_moments_and_calm_cuts(spec):
    deal, whole, expected = race(*spec)
    live, camera, commentator = Race(deal), Camera(), Commentator()
    logs, found, cuts, told = {player: GameLog() for player in whole}, [], [], []
    for now in range(0, max(log.ending.time_ms for log in whole.values()) + 1000, 1000):
        for player, log in logs.items():
            source = whole[player]
            for index in range(len(log.moves), source.moves_by(now)):
                log.add(source.times[index + 1], source.progress[index + 1], source.moves[index])
            log.ending = source.ending if source.ending.time_ms <= now else None
        fresh = [moment for some in live.read(logs, now) for moment in some]
        found += fresh
        focus, said = camera.focus, commentator.choose(now, fresh)
        camera.aim(logs, order_at("time", logs, now), now, said)
        cuts += [now] * (camera.focus != focus)
        told += said
    assert found == expected
    assert len(cuts) > len(whole) // 4
    assert all(later - earlier >= 8000 for earlier, later in pairwise(cuts))
    assert [end for end in of_kind(found, Finish) if (end.status, end.rank) == (Status.WON, 1)] == [
        end for end in of_kind(told, Finish) if (end.status, end.rank) == (Status.WON, 1)
    ]


def recap_of(logs, found):
    """The players in the order of the result, and the scenes."""
    results = standing_at(logs, inf)
    order = sorted(logs, key=lambda player: (results[player], player))
    return order, list(recap_scenes("time", {player: logs[player] for player in order}, found))


@pytest.mark.parametrize("spec", RACES, ids=str)
def test_a_recap_lasts_half_a_minute_on_one_clock_and_ends_with_the_result(spec):
    _, logs, found = race(*spec)
    order, scenes = recap_of(logs, found)
    assert 24_000 <= scenes[-1][0] <= 31_000
    assert all(a[1].clock_ms <= b[1].clock_ms and a[0] < b[0] for a, b in pairwise(scenes))
    for _, scene in scenes[::5]:
        for n, moves, progress in scene.rows:
            assert (moves, progress) == (
                made_by(logs[order[n]], scene.clock_ms),
                logs[order[n]].progress[moves],
            )
    assert [n for n, _, _ in scenes[-1][1].rows] == list(range(len(order)))
    assert [end for _, scene in scenes for end in scene.ends] == of_kind(found, Finish)
    told = [moment for _, scene in scenes for moment in scene.moments]
    assert 1 <= len(told) <= 6 and order[0] in [end.player for end in of_kind(told, Finish)]


@pytest.mark.parametrize("spec", RACES, ids=str)
def test_a_recap_slows_for_its_moments_and_cuts_to_them_but_not_within_eight_seconds(spec):
    _, logs, found = race(*spec)
    order, scenes = recap_of(logs, found)
    lasts = [later - at for (at, _), (later, _) in pairwise(scenes)]
    cuts = [0] + [at for (_, last), (at, scene) in pairwise(scenes) if scene.focus != last.focus]
    assert all(later - at >= 8000 for at, later in pairwise(cuts))
    assert {scene.focus[0] for _, scene in scenes} == {0}
    for (at, scene), length in zip(scenes, lasts, strict=False):
        for moment in scene.moments:
            assert length >= 2000
            just_cut = at - max(cut for cut in cuts if cut <= at) < 8000
            assert order.index(moment.player) in scene.focus or just_cut

    first = next(moment for _, scene in scenes for moment in scene.moments)
    slow = [s.clock_ms for (_, s), length in zip(scenes, lasts, strict=False) if min(lasts) < length < 2000]
    lead_up = [at for at in logs[first.player].times[1:] if at < first.time_ms][-3:]
    assert [at for at in slow if at < first.time_ms] == lead_up


def test_coaching_names_at_most_three_moments_each_at_a_position_of_the_players_own_game():
    kinds = set()
    for spec in RACES:
        deal, logs, _ = race(*spec)
        results = standing_at(logs, inf)
        best, *rest = sorted(logs, key=results.get)
        for player in rest[:3]:
            pair = {player: logs[player], best: logs[best]}
            coaching = coach(player, logs[player], best, moments(deal, pair), None)
            assert len(coaching) <= 3
            for each in coaching:
                kinds.add(type(each.moment))
                assert 0 <= each.at <= len(logs[player].moves)
                if isinstance(each.moment, Lead):
                    assert (each.moment.player, each.at) == (best, made_by(logs[player], each.moment.time_ms))
    assert kinds == {Lead, Undos, Parted, Think}


def test_games_ranked_by_score_are_compared_move_for_move():
    seed, win = winning_line("freecell")
    hasty = log_of("freecell", seed, paced([*["t1-r1", "undo"] * 10, *win], 300))
    careful = log_of("freecell", seed, paced(win, 9000))
    logs = {"hasty": move_for_move(hasty, second=False), "careful": move_for_move(careful, second=True)}
    lead = of_kind(moments(Deal("freecell", seed, "score"), logs), Lead)[-1]
    assert (lead.player, lead.moves) == ("careful", lead.rival_moves)
