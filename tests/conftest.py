"""A shared server for the tests that need nothing special of it, and a node apiece for those that do."""

import time

import pytest
from hypothesis import settings
from structlog.testing import capture_logs

from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import RedisProcess, ServerProcess, redis_binary
from tests.support.relay import Relay

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Tests that ask for more time go first, or one worker would be left running them at the end."""
    items.sort(key=lambda item: item.get_closest_marker("timeout") is None)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol():
    """No test begins just before midnight in the servers' time zone, when the daily turns."""
    if (left_s := 86_400 - time.time() % 86_400) < 90:
        time.sleep(left_s + 1)
    return (yield)


@pytest.fixture(scope="session", autouse=True)
def _redis_is_installed():
    """Fetching one cannot be done from inside an async test."""
    redis_binary()


@pytest.fixture(scope="session")
def redis_url():
    with RedisProcess() as redis:
        yield redis.url


@pytest.fixture(scope="session")
def server(redis_url):
    with ServerProcess("--no-rate-limits", redis_url=redis_url) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture
async def crowd(server):
    async with Crowd(server) as players:
        yield players


@pytest.fixture
def relay(server):
    with Relay(server.port) as between:
        yield between


@pytest.fixture
def own_redis():
    with RedisProcess() as redis:
        yield redis


@pytest.fixture
def node_settings():
    return {}


@pytest.fixture
async def local(own_redis, node_settings):
    """A crowd on a node of this test's own. `local.server.skip(seconds)` moves its clock."""
    with capture_logs() as logs:
        async with local_node(own_redis.url, **node_settings) as node, Crowd(node) as players:
            yield players
    for entry in logs:
        if entry["log_level"] == "error":
            raise AssertionError(entry) from entry.get("exc_info")
