import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samedeal_rules import BadRecord, verify_record
from tests.support.records import WIN, crowd, race, record, row

RACE = race()
FORGERIES = [
    (("seed",), "another", "does not match the commitment"),
    (("commitment",), "0" * 64, "does not match the commitment"),
    (("game",), "spider2", "does not match the commitment"),
    (("format",), 3, "reads formats 1 to 2"),
    (("format",), 1, "rank is given as null, but the results give 5"),
    (("players", 4, "rank"), 5, "rank is given as 5, but the results give null"),
    (("total",), 6, "total is 6"),
    (("rank_by",), "score", "out of order"),
    (("time_limit_s",), 60, "past the time limit"),
    (("players", 1, "replay", 4, 1), "t1-t1", "move 5, 't1-t1', is illegal"),
    (("players", 1, "replay", 4, 0), 1, "time runs backwards at move 5"),
    (("players", 1, "replay"), [], "moves is given as"),
    (("players", 1, "score"), 499, "score is given as 499"),
    (("players", 2, "progress"), 99, "progress is given as 99"),
    (("players", 2, "status"), "won", "status is given as 'won'"),
    (("players", 0, "status"), "resigned", "but the replay gives won"),
    (("players", 0, "time_ms"), 1000, "time_ms is given as 1000"),
    (("players", 3, "rank"), 4, "rank is given as 4, but the results give 3"),
    (("players", 3, "player"), "cy", "listed twice"),
    (("players", 0, "flagged"), True, "it is flagged, but"),
    (("players", 0, "hints_used"), 4, "a game has 3 hints"),
    (("max_hints",), 4, "max_hints is 4"),
    (("max_undos",), "0", "max_undos must be a whole number"),
    (("max_undos",), 0, "undos in the replay is 1, but max_undos is 0"),
    (("players", 0, "undos_used"), 0, "undos_used is given as 0"),
    (("players",), RACE["players"][::-1], "out of order"),
]


def forged(path, value):
    page = place = copy.deepcopy(RACE)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    return page


def test_an_honest_record_passes_whole_or_by_the_page():
    assert verify_record([RACE]).moves == 2 * len(WIN) + 62
    pages = crowd(230)
    assert (verify_record(pages).places, verify_record(pages[1:2]).places) == (range(1, 231), range(101, 201))
    with pytest.raises(BadRecord, match="starts at offset 200"):
        verify_record(pages[::2])


@pytest.mark.parametrize(("path", "value", "complaint"), FORGERIES, ids=lambda part: str(part)[:30])
def test_each_kind_of_forgery_is_named(path, value, complaint):
    with pytest.raises(BadRecord, match=complaint):
        verify_record([forged(path, value)])


def test_a_game_is_held_to_the_house_rules_and_every_page_to_the_same_ones():
    hinted = row("ann", 1, [WIN[0], "undo"]) | {"hints_used": 1, "undos_used": 1}
    assert verify_record([record([hinted], max_undos=1, max_hints=1, series="7K3M9QXD", round=2)]).moves == 2
    with pytest.raises(BadRecord, match="a game has 0 hints"):
        verify_record([record([hinted], max_hints=0, match=True)])
    first, second = crowd(101)
    with pytest.raises(BadRecord, match="pages differ in max_undos"):
        verify_record([first, second | {"max_undos": 0}])


CHEAT = row("script", None, WIN, ms_a_move=10, flagged=True)
DAILY = {"mode": "open", "rank_by": "score", "date": "2031-03-09"}


def test_a_flagged_win_has_no_rank_and_takes_nobodys():
    assert verify_record([record([row("ann", 1, WIN[:3]), CHEAT, row("bob", None, [])])]).total == 3
    with pytest.raises(BadRecord, match="rank is given as 1"):
        verify_record([record([CHEAT | {"rank": 1}])])


def test_format_1_is_held_to_the_ranking_that_it_was_made_with():
    idler, ann = row("bob", 2, []), row("ann", 3, ["deal"])
    assert verify_record([record([CHEAT | {"rank": 1}, idler, ann], format=1)]).total == 3
    assert verify_record([record([idler | {"rank": 1}, CHEAT], format=1, **DAILY)]).total == 2
    with pytest.raises(BadRecord, match="rank is given as 1"):
        verify_record([record([CHEAT | {"rank": 1}], format=1, **DAILY)])


@pytest.mark.parametrize(
    ("rows", "outcomes"),
    [
        ([row("ann", 1, WIN), row("bob", 2, WIN[:3])], ["won", "lost"]),
        ([row("ann", 1, WIN[:3]), row("bob", 1, WIN[:3])], ["drawn", "drawn"]),
        ([row("ann", 1, WIN[:3]), CHEAT], ["won", "lost"]),
        ([CHEAT, row("bob", None, [])], ["drawn", "drawn"]),
    ],
)
def test_a_matchs_outcome_follows_from_its_games(rows, outcomes):
    def match(*claimed, **fields):
        players = [each | {"outcome": outcome} for each, outcome in zip(rows, claimed, strict=True)]
        return [record(players, mode="open", match=True, **fields)]

    assert verify_record(match(*outcomes, rated=True)) == verify_record(match(None, None, rated=False))
    for forgery in (("lost", "won"), ("won", "won"), (outcomes[0], None), (None, None)):
        with pytest.raises(BadRecord, match="outcome is given as"):
            verify_record(match(*forgery, rated=True))


PATHS = [(name,) for name in RACE] + [("players", 2, name) for name in RACE["players"][2]]
PATHS += [
    ("players", 2),
    ("players", 2, "replay", 0),
    ("players", 2, "replay", 0, 0),
    ("players", 2, "replay", 0, 1),
]
ANY = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())


@settings(max_examples=300)
@given(st.sampled_from(PATHS), ANY | st.lists(ANY, max_size=2) | st.dictionaries(st.text(), ANY, max_size=1))
def test_any_value_anywhere_gives_one_clean_line_or_leaves_the_results_as_they_were(path, value):
    try:
        verified = verify_record([forged(path, value)])
    except BadRecord as error:
        assert str(error).isprintable()
        assert len(str(error)) < 400
    else:
        assert (verified.moves, verified.seed) == (2 * len(WIN) + 62, RACE["seed"])


def test_moves_made_in_an_outage_do_not_make_a_win_too_fast():
    honest = row("ann", 1, WIN, ms_a_move=10) | {"outage_ms": 60_000}
    assert not verify_record([record([honest])]).unflagged
    assert verify_record([record([honest | {"outage_ms": 0}])]).unflagged
