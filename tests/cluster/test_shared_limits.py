import pytest
from redis import Redis as Client

from khufu.common import limits
from khufu.common.clock import Clock
from khufu.common.refusals import RefusalError
from khufu.server import rate_limits
from tests.support.loops import run_async
from tests.support.servers.services import Redis


def test_a_limit_is_not_prolonged_when_the_clock_of_redis_steps_back():
    async def use_it_up(counter):
        for _ in range(10):
            await counter.spend(limits.DOWNLOADS, "ann")
        with pytest.raises(RefusalError):
            await counter.spend(limits.DOWNLOADS, "ann")

    async def before_and_after(url):
        counter = rate_limits.RateLimits(url, Clock())
        await use_it_up(counter)
        # What a step back of an hour does to every key.
        with Client.from_url(url) as client:
            (key,) = client.keys()
            client.expire(key, client.ttl(key) + 3600)
        await use_it_up(counter)

    with Redis() as redis:
        run_async(before_and_after(redis.url))
