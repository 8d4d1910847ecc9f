"""What `/metrics` reports. With several workers, each writes files that any of them can sum."""

import asyncio
import os
from time import monotonic

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_MEASURE_S = 0.25
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

CONNECTIONS = Gauge("samedeal_connections", "Open WebSocket connections", multiprocess_mode="livesum")
ROOMS = Gauge(
    "samedeal_rooms", "Rooms followed, once for each worker that follows", multiprocess_mode="livesum"
)
ROOMS_CREATED = Counter("samedeal_rooms_created", "Rooms made", ["mode"])
MOVES = Counter("samedeal_moves", "Moves stored and acknowledged")
REFUSALS = Counter("samedeal_refusals", "Error replies", ["code"])
DROPPED = Counter("samedeal_dropped_connections", "Connections that the server ended or refused", ["why"])
COMMIT = Histogram("samedeal_commit_seconds", "Time to store a group of writes", buckets=_SECONDS)
LOOP_LAG = Histogram("samedeal_event_loop_lag_seconds", "How late a timer fires", buckets=_SECONDS)
DEAL_POOL = Gauge("samedeal_deal_pool", "Proven deals in stock", ["game"], multiprocess_mode="livemostrecent")


moves_stored = 0
"""Since `MOVES` was last brought up to date, which costs too much to do for each move."""


async def measure() -> float:
    began = monotonic()
    await asyncio.sleep(_MEASURE_S)
    LOOP_LAG.observe(max(0, monotonic() - began - _MEASURE_S))
    _count_moves()
    return 0


def _count_moves() -> None:
    global moves_stored
    MOVES.inc(moves_stored)
    moves_stored = 0


def exposition() -> bytes:
    _count_moves()
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
