import pytest

from tests.faults.checks import check_records
from tests.faults.harness import check, run
from tests.faults.stages import ClusterStage, PrivateStage, SingleStage


async def test_nothing_is_lost_or_counted_twice_in_a_round_of_every_fault():
    with SingleStage(seed=7) as stage:
        history = await run(stage, len(stage.FAULTS))
        assert (len(history.faults), history.moves > 50) == (13, True)
        assert min(history.rounds, history.leagues, history.matches, history.handlers_cut_short) > 0

        # The checks can fail.
        stage.ask_store(f"sd:player:{{{stage.racers[-1].id}}}:stats", "HINCRBY", "spider1 played", 1)
        with pytest.raises(AssertionError, match=stage.racers[-1].id):
            await check(stage)
        moves = max((moves for race in history.acknowledged.values() for moves in race.values()), key=len)
        moves.append("deal")
        with pytest.raises(AssertionError, match="exactly once"):
            check_records(stage.nodes[0], history.acknowledged)


async def test_totals_and_ratings_count_once_on_a_cluster():
    with ClusterStage(seed=7) as stage:
        stage.FAULTS = ("kill_nodes_amid_handlers", "kill_redis")
        history = await run(stage, 2)
        assert min(history.rounds, history.matches) > 0


async def test_the_private_redis_mends_a_torn_move_and_a_deleted_folder_under_load():
    with PrivateStage(seed=7) as stage:
        stage.FAULTS = ("tear_the_log", "delete_the_folder")
        assert (await run(stage, 2)).moves > 2
