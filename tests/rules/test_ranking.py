from hypothesis import given
from hypothesis import strategies as st

from samedeal_rules import MAX_MOVES
from samedeal_rules.ranking import MAX_TIME_MS, RANK_BY, points, ranks, sort_key, team_totals

GAMES = st.fixed_dictionaries(
    {
        "moves": st.integers(0, 2) | st.integers(0, MAX_MOVES),
        "progress": st.sampled_from([0, 1, 99, 100]),
        "time_ms": st.integers(0, 2) | st.integers(0, MAX_TIME_MS),
        "flagged": st.booleans(),
    }
).map(lambda game: game | {"flagged": game["flagged"] and game["progress"] == 100})


def as_the_manual_says(rank_by, *, moves, progress, time_ms, flagged):
    if not moves:
        return (2,)
    by_time = progress == 100 and rank_by == "time"
    return int(flagged), -progress, (time_ms, moves) if by_time else (moves, time_ms)


@given(st.sampled_from(RANK_BY), GAMES, GAMES)
def test_sort_keys_keep_the_manuals_order_as_doubles(rank_by, one, other):
    keys = [float(sort_key(rank_by, **game)) for game in (one, other)]
    plain = [as_the_manual_says(rank_by, **game) for game in (one, other)]
    assert (keys[0] < keys[1], keys[0] == keys[1]) == (plain[0] < plain[1], plain[0] == plain[1])


def test_a_game_that_does_not_count_comes_last_with_no_rank_and_no_point():
    games = {
        "idler": {"moves": 0, "progress": 0, "time_ms": 0},
        "script": {"moves": 90, "progress": 100, "time_ms": 900, "flagged": True},
        "lost": {"moves": 7, "progress": 0, "time_ms": 9000},
        "tie-b": {"moves": 7, "progress": 5, "time_ms": 9000},
        "tie-a": {"moves": 7, "progress": 5, "time_ms": 9000},
        "winner": {"moves": 99, "progress": 100, "time_ms": 99_000},
    }
    ranked = ranks({player: sort_key("time", **game) for player, game in games.items()})
    assert list(ranked) == ["winner", "tie-a", "tie-b", "lost", "script", "idler"]
    assert list(ranked.values()) == [1, 2, 2, 4, None, None]
    assert points(ranked) == {"winner": 4, "tie-a": 2, "tie-b": 2, "lost": 1}
    del ranked["tie-a"]
    assert points(ranked) == {"winner": 3, "tie-b": 2, "lost": 1}


def test_a_team_has_the_points_of_its_best_members():
    teams = {"a": "Red", "b": "Blue", "c": "Blue", "d": "Blue", "e": None, "f": "Green"}
    totals = team_totals({"a": 6, "b": 1, "c": 4, "d": 3, "e": 9}, teams, best=2)
    assert list(totals.items()) == [("Blue", 7), ("Red", 6), ("Green", 0)]
