"""An asyncio client for a Same Deal server. What `__all__` names is public; docs/bots.md is its manual."""

from samedeal.client.connection import Client, connect
from samedeal.client.seat import Seat, Table
from samedeal.client.series import Series
from samedeal.client.wire import Refused

__all__ = ["Client", "Refused", "Seat", "Series", "Table", "connect"]
