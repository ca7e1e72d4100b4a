"""Four players race and chat through nginx, on both nodes, while a part of the cluster crashes."""

import signal
from contextlib import closing

import pytest
from sqlalchemy import insert

from khufu.common.refusals import StorageError
from khufu.store.database import Database
from khufu.store.schema import log
from tests.support.racers import Crowd
from tests.support.servers.services import wait_for


@pytest.fixture
def crowd(cluster, visitor):
    wait_for(lambda: not any(map(cluster.sockets_on, cluster.nodes)))
    crowd = Crowd([visitor() for _ in range(4)])
    assert all(map(cluster.sockets_on, cluster.nodes))
    yield crowd
    logs = cluster.logs()
    secrets = [racer.player.http.cookies["khufu_session"] for racer in crowd.racers]
    secrets += [
        crowd.racers[0].code,
        cluster.postgres.password,
        cluster.redis.password,
        cluster.metrics_token,
    ]
    assert not [secret for secret in secrets if secret in logs]
    assert "Traceback" not in logs, logs


def assert_all_is_well(crowd, cluster):
    crowd.assert_nothing_lost_or_doubled(cluster.database_url)
    tabs = [racer.tab for racer in crowd.racers]
    assert all(
        (tab.round["progress"], tab.chat[-100:]) == (tabs[0].round["progress"], tabs[0].chat[-100:])
        for tab in tabs
    )
    for tab in tabs:
        tab.until(lambda tab=tab: len(tab.here) == len(tabs))


def test_restarting_redis(cluster, crowd):
    with crowd:
        crowd.wait_for_progress()
        cluster.redis.stop()
        crowd.wait_for_progress()
    # The nodes still find each other's moves in the database.
    crowd.assert_nothing_lost_or_doubled(cluster.database_url)
    with crowd:
        cluster.mend()
        crowd.wait_for_progress()
    assert_all_is_well(crowd, cluster)
    assert not any(racer.reconnections or racer.refusals["unavailable"] for racer in crowd.racers)


def test_a_redis_that_hangs(cluster, crowd):
    with crowd:
        cluster.redis.process.send_signal(signal.SIGSTOP)
        try:
            crowd.wait_for_progress()
        finally:
            cluster.redis.process.send_signal(signal.SIGCONT)
        crowd.wait_for_progress()
    assert_all_is_well(crowd, cluster)


def test_a_node_that_freezes_in_a_transaction_does_not_hold_up_the_others_for_ever(cluster, visitor):
    tab = visitor().new_game()
    next_entry = {
        "table_code": tab.view["code"],
        "seq": 2,
        "at": 0,
        "command_id": "",
        "format": 1,
        "events": "",
    }
    node = Database(cluster.database_url)
    with closing(node), pytest.raises(StorageError), node.transaction() as frozen:  # noqa: PT012
        frozen.execute(insert(log), next_entry)
        tab.play("draw")
    assert tab.board["history"] == ["draw"]


def test_restarting_postgresql(cluster, crowd):
    http = crowd.racers[0].player.http
    with crowd:
        crowd.wait_for_progress()
        cluster.postgres.stop()
        # A racer whose commit was under way is cut off instead, since a refusal might be untrue.
        wait_for(lambda: all(racer.refusals["unavailable"] or racer.cut_off for racer in crowd.racers))
        assert [http.get(path).status_code for path in ("/healthz", "/")] == [503, 503]
        cluster.mend()
        crowd.wait_for_progress()
    assert_all_is_well(crowd, cluster)
    assert http.get("/healthz").status_code == 200


def test_killing_a_node(cluster, crowd):
    with crowd:
        crowd.wait_for_progress()
        cluster.nodes[1].kill()
        crowd.wait_for_progress()
    assert_all_is_well(crowd, cluster)
    assert 0 < sum(bool(racer.reconnections) for racer in crowd.racers) < 4
