"""What a `Player` does with an account."""

import secrets

from tests.support.games import playout

PASSWORD = "a long password"


def post(player, action, **body):
    return player.http.post(f"/api/account/{action}".rstrip("/"), json=body)


def sign_up(player, username=None):
    """The new account's `username` and `recovery_code`. Without a name, it takes one that is free."""
    created = post(player, "", username=username or f"user {secrets.token_hex(6)}", password=PASSWORD)
    return created.raise_for_status().json()


def sign_in(player, account, password=PASSWORD, **answer):
    post(player, "sign-in", username=account["username"], password=password, **answer).raise_for_status()
    return player


def username_of(player):
    return player.boot("/account")["username"]


def history(player, **query):
    return player.http.get("/api/history", params=query).raise_for_status().json()["games"]


def stats(player):
    return player.http.get("/api/stats").raise_for_status().json()


def play_through(player, game, *, won):
    deal, moves = playout(game, won=won)
    return player.deal(game, deal).play(*moves)


def give_up(player, deal, game="pyramid", **house):
    return player.deal(game, deal, **house).play("draw").do("give_up")


def start_round(host, *others):
    """Takes seated tabs, and returns once all of them may move."""
    host.do("start", round=(host.round or {"number": 0})["number"] + 1)
    for tab in (host, *others):
        tab.await_play(host.round["number"])
