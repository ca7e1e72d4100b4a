"""A device's side of an upload, as docs/device.md describes it."""

import secrets
import time


def actions(*steps, at=None):
    """Each step is a move, or an action's type. They are a second apart, and begin at `at`."""
    at = at or int(time.time() * 1000) - 1000 * len(steps)
    types = ("undo", "redo", "restart", "give_up", "help", "pause", "resume", "set_aside")
    return [
        {"id": secrets.token_hex(4), "ms": 1000 * count, "at": at + 1000 * count}
        | ({"type": step} if step in types else {"type": "move", "move": step})
        for count, step in enumerate(steps)
    ]


def played(*steps, game="pyramid", deal=1, at=None, **more):
    return {
        "code": secrets.token_hex(12),
        "game": game,
        "deal": deal,
        "actions": actions(*steps, at=at),
    } | more


def post_games(player, *games, owner="guest", now=None, **options):
    batch = {"owner": owner, "now": now or int(time.time() * 1000), "games": games}
    return player.http.post("/api/logs", json=batch, **options)


def upload(player, *games, **how):
    return post_games(player, *games, **how).raise_for_status().json()["games"]


def stored_log(player, code):
    return player.http.get(f"/api/logs/{code}").raise_for_status().json()["game"]
