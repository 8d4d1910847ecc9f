"""One Redis and one server for all the tests that need nothing special of them."""

import pytest

from tests.support.processes import RedisProcess, ServerProcess


@pytest.fixture(scope="session")
def redis_url():
    with RedisProcess() as redis:
        yield redis.url


@pytest.fixture(scope="session")
def server(redis_url):
    with ServerProcess("--no-rate-limits", redis_url=redis_url) as running:
        yield running
        assert "Traceback" not in running.log, running.log
