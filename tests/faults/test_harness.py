import pytest

from tests.faults.harness import Stage


async def test_nothing_is_lost_in_two_rounds_of_every_fault():
    with Stage(seed=7) as stage:
        history = await stage.run(14)
        assert (len(history.faults), history.moves > 50) == (7, True)

        moves = max((moves for race in history.acknowledged.values() for moves in race.values()), key=len)
        moves.append("deal")
        with pytest.raises(AssertionError, match="exactly once"):
            stage._check_records()
