import asyncio

import pytest

from khufu.web.hosting.turnstile import Turnstile
from tests.support.loops import run_async


async def pass_through(turnstile, passed, name):
    async with turnstile:
        passed.append(name)


def test_tasks_and_callbacks_pass_in_the_order_they_came():
    async def scenario():
        turnstile, passed = Turnstile(), []
        turnstile.enter(lambda: passed.append("at once"))
        first = asyncio.create_task(pass_through(turnstile, passed, "first"))
        await asyncio.sleep(0)
        turnstile.enter(lambda: (passed.append("second"), turnstile.leave()))
        third = asyncio.create_task(pass_through(turnstile, passed, "third"))
        await asyncio.sleep(0)
        assert passed == ["at once"]
        turnstile.leave()
        await asyncio.gather(first, third)
        return passed, turnstile.taken

    assert run_async(scenario()) == (["at once", "first", "second", "third"], False)


@pytest.mark.parametrize("steps", range(3))
def test_a_task_that_is_cancelled_at_any_moment_blocks_nobody(steps):
    async def scenario():
        turnstile, passed = Turnstile(), []
        turnstile.enter(lambda: None)
        doomed, other = (asyncio.create_task(pass_through(turnstile, passed, name)) for name in "ab")
        await asyncio.sleep(0)
        turnstile.leave()
        for _ in range(steps):
            await asyncio.sleep(0)
        doomed.cancel()
        await asyncio.wait_for(other, 30)
        return passed[-1], turnstile.taken

    assert run_async(scenario()) == ("b", False)
