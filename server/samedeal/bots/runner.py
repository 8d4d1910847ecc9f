"""Plays the bots that hosts have added. Each is a job that any node may take, and take over."""

import asyncio
from contextlib import suppress
from time import monotonic

from samedeal.bots.bots import SHARES
from samedeal.model.room import Room, State
from samedeal.runtime.child import Child, ChildEnded
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S, Tasks

_RENEW_S = 2
_WRITE_PATIENCE_S = 30


class BotRunner:
    def __init__(self, store: Store, tasks: Tasks, own_url: str) -> None:
        self._store = store
        self._tasks = tasks
        self._url = own_url
        self._process = Child("samedeal.client.hosted_bots")
        self._jobs: set[str] = set()
        self._renewed_at = 0.0

    async def work(self) -> float:
        if not self._jobs:
            await self._process.stop()
        elif monotonic() - self._renewed_at > _RENEW_S:
            await self._store.bot_jobs.renew(list(self._jobs))
            self._renewed_at = monotonic()
        if space := SHARES.playing - len(self._jobs):
            jobs, _ = await self._store.bot_jobs.take(space)
            for job in set(jobs) - self._jobs:
                self._jobs.add(job)
                self._tasks.spawn(self._play(job))
        return 0.5

    async def stop(self) -> None:
        await self._process.stop()

    async def _play(self, job: str) -> None:
        code, bot = job.split()
        try:
            room = await self._once_started(code)
            level = room and room.bots.get(bot)
            with suppress(ChildEnded):  # The job is not finished, and so falls due again.
                if level:
                    token = await self._store.sign_in.issue_token(bot)
                    await self._process.ask({"url": self._url, "token": token, "room": code, "level": level})
                    await self._store.sign_in.void_token(bot, token)
                await self._store.bot_jobs.finish([job])
        finally:
            self._jobs.discard(job)

    async def _once_started(self, code: str) -> Room | None:
        """A job is queued before the write that starts its race, which may be slow, or may fail."""
        give_up_at = monotonic() + _WRITE_PATIENCE_S
        while True:
            snapshot = await self._store.rooms.read(code)
            room = snapshot.room() if snapshot else None
            if (room and room.state != State.LOBBY) or monotonic() > give_up_at:
                return room
            await asyncio.sleep(RETRY_S)
