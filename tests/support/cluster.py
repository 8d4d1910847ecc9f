"""A real cluster of three primaries, on loopback."""

from contextlib import ExitStack, contextmanager

import redis

from tests.support.processes import RedisProcess, free_port, wait_until

SLOTS_EACH = 5462


def client_of(store):
    return redis.Redis.from_url(store.url, decode_responses=True)


def introduce(stores):
    """Has them meet at their present ports, and waits until each can serve."""
    clients = [client_of(store) for store in stores]
    for client in clients:
        for other in stores:
            client.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)

    def knows_all(client):
        ports = {node[2][1] for node in client.execute_command("CLUSTER", "SLOTS")}
        return ports == {store.port for store in stores} and client.cluster("info")["cluster_state"] == "ok"

    wait_until(lambda: all(map(knows_all, clients)), "the cluster")


@contextmanager
def cluster(binary=None):
    with ExitStack() as stack:
        stores = []
        for index in range(3):
            bus = free_port()
            flags = ("--cluster-enabled", "yes", "--cluster-port", bus, "--cluster-node-timeout", 5000)
            stores.append(store := stack.enter_context(RedisProcess(*flags, binary=binary)))
            store.bus_port = bus
            slots = index * SLOTS_EACH, min(16383, (index + 1) * SLOTS_EACH - 1)
            client_of(store).execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
        introduce(stores)
        yield stores
