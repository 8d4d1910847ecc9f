import pytest

from samedeal_rules import Game, IllegalMove, MalformedMove, parse_move
from samedeal_rules.pace import is_inhuman
from tests.rules.boards import run, spider

TEN = "AH " * 10
KINGS = ["KD"] * 7


def refusal(game, move):
    before = game.view()
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert (game.view(), game.moves) == (before, 0)
    return refused.value


def test_a_deal_onto_an_empty_column_is_refused():
    assert refusal(spider(run("S", "Q"), stock=TEN), "deal").reason == "empty_column"


def test_with_fewer_than_ten_cards_on_the_table_only_undo_helps():
    game = spider(run("S", "9"), stock=TEN)
    assert "Only undo helps" in str(refusal(game, "deal"))
    assert game.hint() is None


def test_the_hint_splits_a_tidy_run_to_fill_the_gap_and_then_deals():
    game = spider("9S 8S", "KH QH", *KINGS, "", stock=TEN)
    assert game.hint() in ("t1-t10", "t2-t10")
    game.play(game.hint())
    assert game.hint() == "deal"


@pytest.mark.parametrize(("stock", "hint"), [(TEN, "deal"), ("", None)])
def test_a_six_that_can_only_shuttle_between_two_sevens_is_not_hinted(stock, hint):
    assert spider("[KC] 7S 6S", "[KC] 7S", "KD", *KINGS, stock=stock).hint() == hint


def test_one_deal_completes_two_runs_and_turns_the_cards_under_both():
    game = spider(
        f"[4C] {run('S', low='2')}", f"[9D] {run('H', low='2')}", "KD", *KINGS, stock="AS AH" + " 5C" * 8
    )
    changed = game.play("deal")
    assert [changed[name]["up"] for name in ("t1", "t2", "f1", "f2")] == [["4C"], ["9D"], ["AS"], ["AH"]]
    assert game.runs == 2


def test_undo_takes_back_a_turned_card_and_a_removed_run_exactly():
    game = spider(f"[4C] {run('S', low='2')}", "[9D] AS")
    before = game.view(), game.progress
    assert game.play("t2-t1").keys() == {"t1", "t2", "f1"}
    game.play("undo")
    assert (game.view(), game.progress, game.score) == (*before, 498)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("undo", "nothing_to_undo"),
        ("t1-t1", "same_pile"),
        ("t1-t11", "no_such_pile"),
        ("t1-f1", "columns_only"),
        ("t5-t1", "empty_pile"),
        ("t1-t5x2", "not_a_run"),
        ("t1-t5x3", "not_enough_cards"),
        ("t1-t2", "onto_ace"),
        ("t3-t4", "king_needs_gap"),
        ("t1-t4", "wrong_rank"),
        ("deal", "stock_empty"),
    ],
)
def test_a_refused_spider_move_names_its_reason(move, reason):
    assert refusal(spider("[2C] 7H 6S", "AS", "KS", "9S"), move).reason == reason


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("f1-t1", "from_foundation"),
        ("r1-t1", "from_reserve"),
        ("stock-t1", "from_stock"),
        ("t1-r2", "bad_target"),
    ],
)
def test_a_refused_shady_lanes_move_names_its_reason(move, reason):
    assert refusal(Game("shady-lanes", "any"), move).reason == reason


@pytest.mark.parametrize(
    "text", ["", "t1", "t01-t2", "t0-t1", "t1-t100", "t1-t2x1", "t1-t2x14", "t١-t2", "deal\n"]
)
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMove):
        parse_move(text)


def test_leafing_and_undoing_at_any_speed_is_no_inhuman_pace():
    assert is_inhuman(["t1-t2"] * 100, 2000)
    assert not is_inhuman(["t1-t2"] * 100 + ["deal", "undo"] * 500, 25_000)
