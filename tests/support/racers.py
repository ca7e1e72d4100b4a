"""Players who race and chat without a pause, whatever befalls the server, and note what it acknowledged."""

import json
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select
from websockets.exceptions import WebSocketException

from khufu.store import logs
from khufu.store.schema import chat
from tests.support.players import PATIENCE
from tests.support.servers.services import wait_for
from tests.support.stored import connected, query

# Just within the limits on commands and on chat.
_PAUSE_SECONDS = 0.1
_DRAWS_AT_ONCE = 3
_CHAT_SECONDS = 0.6


def start_round(tabs, mode="race", time_limit=3600):
    """The first tab is the host's. With unlimited passes a board ends only when no pair can come."""
    # Nobody is dealt in until the host's node has heard that they are here.
    tabs[0].until(lambda: {tab.view["you"] for tab in tabs} <= set(tabs[0].here))
    tabs[0].do("set_up", game="pyramid", house={"passes": "unlimited"}, mode=mode, time_limit=time_limit)
    tabs[0].do("start", round=1)


def await_play(tabs):
    for tab in tabs:
        tab.await_play()


def assert_up_to_date(player, tab):
    """Without reconnecting, the tab comes to show what a new one does."""
    fresh = player.open(f"/ws/{tab.view['code']}")

    def shown(each):
        each.sync()
        return each.view | {"now": None}, each.chat[-100:]

    try:
        wait_for(lambda: shown(tab) == shown(fresh))
    except AssertionError:
        assert shown(tab) == shown(fresh)
    fresh.socket.close()


class Racer:
    """Like the browser, it pipelines its commands, and sends again those that were not acknowledged."""

    def __init__(self, player, tab):
        self.player, self.tab, self.code = player, tab, tab.view["code"]
        self.before_the_race = [message["id"] for message in tab.heard if message["type"] == "ack"]
        self.acknowledged = []
        self.refusals = Counter()
        self.reconnections = self.cut_off = 0
        self._said_at = 0

    def run(self, stopping):
        while not stopping.wait(_PAUSE_SECONDS):
            pending, deadline = self._next_commands(), time.monotonic() + 5 * PATIENCE
            while self._send(pending):
                assert time.monotonic() < deadline, (pending, self.refusals)
                time.sleep(_PAUSE_SECONDS)

    def _next_commands(self):
        commands, board = [], self.tab.board
        if time.monotonic() - self._said_at > _CHAT_SECONDS:
            self._said_at = time.monotonic()
            commands.append({"type": "say", "id": secrets.token_hex(6), "text": secrets.token_hex(8)})
        if board["state"] != "playing":
            return commands
        position, after = self.tab.seen.imagine(), board["last"]
        takes = [str(move) for move in position.legal_moves if move.cards]
        turns = ["draw"] * min(_DRAWS_AT_ONCE, len(board["stock"])) or ["redeal"]
        # Stopping short of the goal keeps the round open.
        for move in takes[:1] if takes and board["score"] < 6 else turns:
            commands.append(
                {"type": "move", "id": secrets.token_hex(6), "move": move, "round": 1, "after": after}
            )
            after = commands[-1]["id"]
        return commands

    def _send(self, pending):
        """Takes what is acknowledged out of `pending`, and returns the rest."""
        try:
            if self.tab is None:
                self.tab = self.player.open(f"/ws/{self.code}")
                self.reconnections += 1
            for command in pending:
                self.tab.socket.send(json.dumps(command))
            for command in list(pending):
                answer = self.tab.answer(command["id"])
                if answer["type"] == "ack":
                    self.acknowledged.append(command)
                    pending.remove(command)
                else:
                    assert answer["code"] in ("unavailable", "stale", "too_many"), answer
                    self.refusals[answer["code"]] += 1
        except (OSError, WebSocketException):
            self.cut_off += len(pending) * (self.tab is not None)
            self.tab = None
        return pending

    def count(self, kind):
        return sum(command["type"] == kind for command in self.acknowledged)


class Crowd:
    """The players sit down in fours, and play for as long as the `with` block lasts."""

    def __init__(self, players):
        self.racers, tables = [], []
        for first in range(0, len(players), 4):
            four, code = players[first : first + 4], players[first].new_table()
            tables.append([player.sit(code, f"Racer {seat}") for seat, player in enumerate(four)])
            start_round(tables[-1])
            self.racers += map(Racer, four, tables[-1])
        for tabs in tables:
            await_play(tabs)

    def __enter__(self):
        self._stopping, self._threads = threading.Event(), ThreadPoolExecutor(len(self.racers))
        self._running = [self._threads.submit(racer.run, self._stopping) for racer in self.racers]
        return self

    def __exit__(self, failure, *_):
        self._stopping.set()
        self._threads.shutdown()
        for running in self._running * (failure is None):
            running.result()

    def wait_for_progress(self, commands=8):
        """Until every racer has had so many more acknowledged."""
        goals = [len(racer.acknowledged) + commands for racer in self.racers]

        def reached():
            for running in filter(lambda running: running.done(), self._running):
                running.result()
            return all(
                len(racer.acknowledged) >= goal for racer, goal in zip(self.racers, goals, strict=True)
            )

        wait_for(reached)

    def assert_nothing_lost_or_doubled(self, database_url):
        for racer in self.racers:
            racer.tab.sync()
            me = racer.tab.view["you"]
            with connected(database_url) as connection:
                stored = [entry.command_id for entry in logs.entries(connection, racer.code, 1, actor=me)]
            acknowledged = [command["id"] for command in racer.acknowledged]
            assert stored == racer.before_the_race + acknowledged
            said = select(chat.c.text).where(
                chat.c.table_code == racer.code, chat.c.member == me, chat.c.kind == "said"
            )
            texts = [command["text"] for command in racer.acknowledged if command["type"] == "say"]
            assert [text for (text,) in query(database_url, said.order_by(chat.c.id))] == texts
            assert_up_to_date(racer.player, racer.tab)
            assert racer.tab.board["moves"] == racer.count("move")
