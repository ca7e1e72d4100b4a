"""Work that is cancelled before it has begun leaves nothing in the log."""

import asyncio
import gc
from types import SimpleNamespace

from khufu.common.clock import Clock
from khufu.live.node import Background
from khufu.live.scheduler import Scheduler
from khufu.tables.model import Table
from tests.support.loops import run_async


def never_awaited(recwarn, start_and_cancel):
    gc.collect()
    recwarn.clear()
    run_async(start_and_cancel())
    gc.collect()
    return [str(each.message) for each in recwarn if "never awaited" in str(each.message)]


def test_a_table_closes_just_as_its_deal_is_due(recwarn):
    async def start_and_cancel():
        node = SimpleNamespace(clock=Clock(), line_up=None, choose_move=None)
        scheduler = Scheduler("code", node, ask=None, gone=frozenset)
        scheduler.follow(Table(deals_at=0))
        assert len(asyncio.all_tasks()) == 2
        scheduler.stop()

    assert not never_awaited(recwarn, start_and_cancel)


def test_the_server_stops_just_as_background_work_is_given(recwarn):
    async def start_and_cancel():
        Background(Clock()).do(asyncio.sleep(0)).cancel()

    assert not never_awaited(recwarn, start_and_cancel)
