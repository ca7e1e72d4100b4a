"""The bus of a cluster, on Redis or Valkey pub/sub."""

import asyncio
import logging
import secrets
from collections import deque

import orjson
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from khufu.store.bus import SUBSCRIBED, Bus, Listener, Note

_log = logging.getLogger("khufu")

_PREFIX = "khufu:"
_OUTBOX_SIZE = 10_000
_RETRY_SECONDS = 0.5
_SILENT_SECONDS = 10


class RedisBus(Bus):
    """Never waits for Redis and never fails with it. Notes carry their sender's id as `node`."""

    shared = True

    def __init__(self, url: str) -> None:
        self.connected = False
        self._node = secrets.token_hex(6)
        self._redis = Redis.from_url(
            url, socket_connect_timeout=2, socket_timeout=5, retry=Retry(NoBackoff(), 0)
        )
        self._listeners: dict[str, Listener] = {}
        self._changed: set[str] = set()
        self._outbox: deque[tuple[str, bytes]] = deque(maxlen=_OUTBOX_SIZE)
        self._has_work = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected())

    def publish(self, topic: str, note: Note) -> None:
        if self.connected:
            self._outbox.append((_PREFIX + topic, orjson.dumps(note | {"node": self._node})))
            self._has_work.set()

    def subscribe(self, topic: str, listener: Listener) -> None:
        self._listeners[_PREFIX + topic] = listener
        self._changed.add(_PREFIX + topic)
        self._has_work.set()

    def unsubscribe(self, topic: str) -> None:
        self._listeners.pop(_PREFIX + topic, None)
        self._changed.add(_PREFIX + topic)
        self._has_work.set()

    async def close(self) -> None:
        await _stop(self._task)
        await self._redis.aclose()

    async def _stay_connected(self) -> None:
        reported = False
        while True:
            try:
                await self._connect_and_work()
            except (RedisError, OSError) as error:
                if self.connected or not reported:
                    _log.warning("Redis is unreachable, so other nodes' moves show late: %r", error)
                self.connected, reported = False, True
            await asyncio.sleep(_RETRY_SECONDS)

    async def _connect_and_work(self) -> None:
        async with self._redis.pubsub() as pubsub:
            await pubsub.subscribe(_PREFIX, *self._listeners)
            self.connected = True
            tasks = [asyncio.create_task(self._hear(pubsub)), asyncio.create_task(self._tell(pubsub))]
            try:
                await asyncio.gather(*tasks)
            finally:
                await _stop(*tasks)

    async def _tell(self, pubsub: PubSub) -> None:
        while True:
            self._has_work.clear()
            changed, self._changed = self._changed, set()
            if wanted := [channel for channel in changed if channel in self._listeners]:
                await pubsub.subscribe(*wanted)
            if unwanted := changed.difference(wanted):
                await pubsub.unsubscribe(*unwanted)
            if self._outbox:
                pipeline = self._redis.pipeline(transaction=False)
                while self._outbox:
                    pipeline.publish(*self._outbox.popleft())
                await pipeline.execute()
            await self._has_work.wait()

    async def _hear(self, pubsub: PubSub) -> None:
        while True:
            # Every node publishes more often than this, and hears itself: silence means a dead connection.
            async with asyncio.timeout(_SILENT_SECONDS):
                message = await pubsub.get_message(timeout=None)
            listener = message and self._listeners.get(message["channel"].decode())
            if not listener or message["type"] not in ("subscribe", "message"):
                continue
            try:
                note = orjson.loads(message["data"]) if message["type"] == "message" else {"type": SUBSCRIBED}
                if note.get("node") != self._node:
                    listener(note)
            except Exception:
                _log.exception("A note from another node could not be used")


async def _stop(*tasks: asyncio.Task[None]) -> None:
    """Once is not enough: on Python 3.11, Redis's client can swallow a cancellation."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=0.2)
