"""Races at tables without a host, on a steered server."""

import json
import re

from khufu.coach import choose_move


def begin(server, *tabs):
    """Lets the gathering and the countdown pass."""
    if tabs[0].view["deals_at"]:
        server.advance(6)
    for tab in tabs:
        tab.until(lambda tab=tab: tab.round and tab.round["phase"] != "ended")
        tab.await_play()


def play_steadily(tab, moves):
    for _ in range(moves):
        if tab.board["state"] == "playing" and (move := choose_move(tab.seen, "steady")):
            tab.play(move)


def finish(server, *tabs):
    """Everyone gives up, and any rivals play out."""
    for tab in tabs:
        if tab.board["state"] == "playing":
            tab.do("give_up")
    await_end(server, *tabs)


def await_end(server, *tabs):
    for tab in tabs:
        while tab.round["phase"] != "ended":
            server.advance(0.06)
            # Or the time limit could pass during one slow write.
            tab.settle()


def race_once(server, player, moves=12, thinking=5):
    tab = player.race_now()
    begin(server, tab)
    server.advance(thinking)
    play_steadily(tab, moves)
    finish(server, tab)
    return tab


def rating(player):
    return player.http.get("/api/rating").raise_for_status().json()


def link_to(player, tab, number=1):
    made = player.http.post(f"/api/tables/{tab.code}/rounds/{number}/challenge")
    return made.raise_for_status().json()["code"]


def accept(player, link):
    accepted = player.http.post(f"/api/challenges/{link}/accept").raise_for_status()
    return player.open(f"/ws/{accepted.json()['code']}")


def rivals(tab):
    return [
        (member["name"], member["bot"]) for member in tab.view["members"] if member["id"] != tab.view["you"]
    ]


def named(player, name):
    """Among friends and in public alike."""
    player.http.patch("/api/preferences", json={"nickname": name, "public_name": name}).raise_for_status()
    return player


def cards_heard(tab):
    """In any message, but for the random ids that could spell one."""
    texts = (json.dumps(each.get("round") or each.get("board") or each.get("progress")) for each in tab.heard)
    return set(re.findall(r'(?<=["+])[2-9ATJQK][cdhs](?=["+])', "".join(texts)))
