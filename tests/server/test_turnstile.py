import asyncio
from collections import Counter

from khufu.server.http.turnstile import Turnstile
from tests.support.loops import run_async


def test_a_crowd_passes_in_order_and_leaves_every_turn_to_others_too():
    async def rush():
        turnstile, turns, passed = Turnstile(), 0, {}

        async def arrive(number):
            await turnstile.pass_through()
            passed[number] = turns

        crowd = asyncio.gather(*map(arrive, range(50)))
        while not crowd.done():
            turns += 1
            await asyncio.sleep(0)
        return passed

    passed = run_async(rush())
    assert list(passed) == list(range(50))
    assert set(Counter(passed.values()).values()) == {1}
