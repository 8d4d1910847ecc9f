"""Runs callbacks at about their time, with one timer for all that fall due together."""

import asyncio
from collections.abc import Callable
from math import ceil

_SLOTS_A_SECOND = 250


class Ticker:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.now = self._loop.time
        self._slots: dict[int, list[Callable[[], None]]] = {}

    def call_at(self, when: float, callback: Callable[[], None]) -> None:
        slot = ceil(max(when, self.now()) * _SLOTS_A_SECOND)
        if slot not in self._slots:
            self._slots[slot] = []
            self._loop.call_at(slot / _SLOTS_A_SECOND, self._run, slot)
        self._slots[slot].append(callback)

    def _run(self, slot: int) -> None:
        for callback in self._slots.pop(slot):
            try:
                callback()
            except Exception as error:  # One room's fault must not silence the others in its slot.
                self._loop.call_exception_handler({"message": "a tick failed", "exception": error})
