import pytest

from samedeal.matches import matchmaker
from samedeal.store.client.connection import connect


@pytest.fixture
def no_wait(monkeypatch):
    """A recorded game is taken at once."""
    monkeypatch.setattr(matchmaker, "_WAIT_FOR_LIVE_S", 0)


@pytest.fixture
async def db(own_redis):
    async with connect(own_redis.url) as connected:
        yield connected
