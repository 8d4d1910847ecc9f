import pytest

from samedeal.store.client.connection import connect


@pytest.fixture
async def db(own_redis):
    async with connect(own_redis.url) as connected:
        yield connected
