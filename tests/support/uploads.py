"""A device's side of an upload, as docs/reference/logs.md describes it."""

import secrets
import time
from itertools import cycle, islice
from typing import get_args

from khufu.tables.log.device_types import ActionType

_ACTIONS_A_BATCH = 110


def actions(*steps, at=None):
    """Each step is a move, an action's type, or the next board's deal. They are a second apart from `at`."""
    at = at or int(time.time() * 1000) - 1000 * len(steps)
    return [
        {"id": secrets.token_hex(6), "ms": 1000 * count, "at": at + 1000 * count} | _action(step)
        for count, step in enumerate(steps)
    ]


def _action(step):
    if isinstance(step, int):
        return {"type": "next_board", "deal": step}
    return {"type": step} if step in get_args(ActionType) else {"type": "move", "move": step}


def played(*steps, game="pyramid", deal=1, at=None, **more):
    return {
        "code": secrets.token_hex(12),
        "game": game,
        "deal": deal,
        "actions": actions(*steps, at=at),
    } | more


def long_game(moves):
    """Tut's Tomb has no end of passes, and nothing is ever taken."""
    one_pass = [*["draw"] * 24, "redeal"]
    return played(*islice(cycle(one_pass), moves), game="tuts-tomb")


def in_batches(game):
    """As the page sends a game of nothing but moves and next boards."""
    sent = game["actions"]
    return [
        game | {"after": sent[first - 1]["id"] if first else None, "actions": sent[first:][:_ACTIONS_A_BATCH]}
        for first in range(0, len(sent), _ACTIONS_A_BATCH)
    ]


def post_games(player, *games, owner="guest", now=None, **options):
    batch = {"owner": owner, "now": now or int(time.time() * 1000), "games": games}
    return player.http.post("/api/logs", json=batch, **options)


def upload(player, *games, **how):
    return post_games(player, *games, **how).raise_for_status().json()["games"]


def stored_log(player, code):
    return player.http.get(f"/api/logs/{code}").raise_for_status().json()["game"]


class KeptGame:
    """A game alone, played as the page plays it: each action is uploaded, and no socket is opened."""

    def __init__(self, player, game, deal, house):
        self.player, self.code = player, secrets.token_hex(12)
        self._head = {"code": self.code, "game": game, "deal": deal, "house": house}
        self._last, self._ms, self._is_stored = None, 0, False

    def play(self, *moves):
        for first in range(0, len(moves), _ACTIONS_A_BATCH):
            self._upload([_action(str(move)) for move in moves[first : first + _ACTIONS_A_BATCH]])
        return self

    def do(self, kind, **fields):
        self._upload([{"type": kind, **fields}])
        return self

    def set_aside(self):
        """Nothing happens if the device has changed hands meanwhile."""
        if self._is_stored:
            self._post([{"type": "set_aside"}])

    def _upload(self, steps):
        answer = self._post(steps)
        assert answer["outcome"] == "stored", answer
        self._last, self._is_stored = answer["last"], True

    def _post(self, steps):
        """Its clock is far out, so that the server dates each action by its own, which tests move."""
        sent = []
        for step in steps:
            self._ms += 100
            sent.append({"id": secrets.token_hex(6), "ms": self._ms, "at": 1} | step)
        (answer,) = upload(self.player, self._head | {"after": self._last, "actions": sent}, now=1)
        return answer
