import asyncio

from khufu.store.redis_bus import RedisBus
from tests.support.loops import run_async
from tests.support.servers.services import Redis


def test_a_bus_closes_at_any_point_of_its_sending():
    """Before Python 3.12, a cancellation is lost if it meets the end of one of the Redis client's writes."""

    async def closes(url, turns):
        bus, subscribed = RedisBus(url), asyncio.Event()
        bus.subscribe("table", lambda _: subscribed.set())
        await subscribed.wait()
        bus.unsubscribe("table")
        bus.publish("table", {"type": "news"})
        for _ in range(turns):
            await asyncio.sleep(0)
        done, _ = await asyncio.wait([asyncio.create_task(bus.close())], timeout=10)
        return bool(done)

    with Redis() as redis:
        for turns in range(12):
            assert run_async(closes(redis.url, turns)), turns
