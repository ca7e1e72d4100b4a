"""No unseen card or winning line of a daily deal leaves the server until its day has closed everywhere."""

import json
import random
import re

import pytest
from sqlalchemy import update

from khufu import Game
from khufu.store.schema import recordings
from tests.support import stored
from tests.support.days import (
    FIRST,
    HOUR,
    LAST,
    go_to,
    keep_clear_of_midnight,
    move_to,
    next_winter_monday,
    play_daily,
    start,
)
from tests.support.servers.server import SteeredServer
from tests.support.solving import ask_solver, daily_deal
from tests.support.uploads import played, upload

CLOSES = 24 + 12 + 1
"""In hours from the day's start in UTC: the last zone's midnight, and its hour of overtime."""


def cards_in(text):
    return set(re.findall(r"(?<![\w./#-])[A2-9TJQK][cdhs](?![\w-])", text))


def asked_everywhere(player, code, game):
    """What every route that knows of this game answers, by its path."""
    round_ = f"/api/tables/{code}/rounds/1"
    pages = (
        "/",
        "/today/deals",
        "/stats",
        f"/t/{code}",
        f"/t/{code}/rounds/1",
        f"/play/{game}?resume={code}",
    )
    data = ("logs", f"logs/{code}", "daily", "history", "stats", "games/unfinished")
    questions = (f"{round_}/review", f"{round_}/accuracy", f"{round_}/challenge")
    questions += (f"/api/games/{code}/hint", f"/api/games/{code}/outlook")
    paths = (*pages, round_, *(f"/api/{path}" for path in data))
    got = {path: player.http.get(path, follow_redirects=True) for path in paths}
    return got, {path: player.http.post(path, json={"moves": True}) for path in questions}


@pytest.mark.parametrize(("seed", "game"), list(enumerate(["pyramid", "pharaoh", "open-stock"])))
def test_whatever_is_played_no_route_shows_an_unseen_card_until_the_day_closes(
    tmp_path, new_player, seed, game
):
    dice = random.Random(seed)
    with SteeredServer(tmp_path, seed=seed + 1) as server:
        player = new_player(server.wait_for_solver())
        day = next_winter_monday(player)
        # The day begins in the first zone, goes round the world, and is yesterday in the last.
        for hour, zone in (
            (-13.9, FIRST),
            (11, FIRST),
            (23, ""),
            (25.5, ""),
            (35, LAST),
            (CLOSES - 0.1, LAST),
        ):
            go_to(server, player, day, hour)
            tab = start(move_to(player, zone), game, day=str(day))
            deal, code = daily_deal(server, game), tab.view["code"]
            if hour < 0:
                first, seen = code, cards_in(json.dumps(tab.heard))
            board = Game(game, deal)
            for _ in range(dice.choice([0, 3, 12])):
                board.play(move := dice.choice(board.legal_moves))
                tab.play(move)
            seen |= {str(card) for card in board.view.cards if card}
            assert len(seen) < 52
            for ends in (False, True):
                if ends:
                    tab.do("give_up")
                answers, refusals = asked_everywhere(player, code, game)
                for path, answer in (answers | refusals).items():
                    assert cards_in(answer.text) <= seen, (hour, path)
                assert {answer.status_code for answer in refusals.values()} == {403}
                assert {answer.status_code for answer in answers.values()} == {200, 403}
                assert cards_in(json.dumps([tab.heard, player.open(f"/ws/{code}").heard])) <= seen
            assert cards_in(player.http.get("/api/account/export").raise_for_status().text) <= seen

        server.advance(0.1 * HOUR)
        assert len(ask_solver(player, f"/api/tables/{first}/rounds/1/review")["best_moves"]) > 14
        assert player.http.get(f"/api/tables/{first}/rounds/1").json()["round"]["deal"] == str(deal)
        assert player.http.get(f"/api/logs/{code}").json()["game"]["deal"] == str(deal)
        assert player.http.get(f"/t/{code}").headers["location"] == f"/play/{game}?resume={code}"
        assert cards_in(player.http.get("/api/account/export").text) == set(deal.codes)


def test_giving_up_without_a_move_shows_nothing_and_the_pages_say_when_the_review_opens(
    own_server, new_player
):
    player = new_player(own_server)
    day = next_winter_monday(player)
    go_to(own_server, player, day, 12.5)
    tab = start(player)
    tab.do("give_up")
    code = tab.view["code"]
    refusal = player.http.post(f"/api/tables/{code}/rounds/1/review").json()
    assert refusal.get("code") == "ranked"
    assert "secret for 25 more hours" in refusal["reason"]

    second = start(player)
    second.play("draw", "draw")
    second.do("undo")
    second.do("give_up")
    paths = ("/today/deals", f"/t/{code}/rounds/1", f"/t/{second.view['code']}/rounds/1", "/stats")
    buttons = re.compile("data-deal-again|to-review|to-challenge|Replay and review")
    pages = [player.http.get(path).raise_for_status().text for path in paths]
    assert not any(map(buttons.search, pages))
    assert all("The review opens in 25 hours" in page for page in pages[:3])

    own_server.advance(25 * HOUR)
    pages = [player.http.get(path).text for path in (f"/daily?day={day}", *paths[1:])]
    assert all(buttons.search(page) and "The review opens" not in page for page in pages)


def test_a_device_that_holds_the_deal_keeps_its_moves_but_gets_no_help(own_server, new_player):
    player = new_player(own_server.wait_for_solver())
    keep_clear_of_midnight(own_server, player)
    play_daily(player)
    second, deal = start(player), str(daily_deal(own_server, "pharaoh"))
    kept = played("draw", "help", "draw", code=second.view["code"], game="pharaoh", deal=deal)
    dealt_again = played("draw", "give_up", game="pharaoh", deal=deal)
    assert [answer["outcome"] for answer in upload(player, kept, dealt_again)] == ["stored"] * 2
    second.until(lambda: second.board["moves"] == 2)

    sent = {"game": "pharaoh", "deal": deal, "moves": ["draw"]}
    for question in ("hint", "outlook", "review", "accuracy"):
        assert player.http.post(f"/api/coach/{question}", json=sent).status_code == 403
    _, refusals = asked_everywhere(player, dealt_again["code"], "pharaoh")
    assert {answer.status_code for answer in refusals.values()} == {403}


def test_a_link_to_a_daily_deal_opens_only_once_the_day_has_closed(own_server, new_player):
    ann, bob = new_player(own_server), new_player(own_server)
    day = next_winter_monday(ann)
    go_to(own_server, ann, day, 12)
    play_daily(bob)
    # No such link can be made now, but an earlier release may have stored one.
    tab = ann.new_game("pharaoh", 1)
    tab.play("draw")
    tab.do("give_up")
    link = ann.http.post(f"/api/tables/{tab.view['code']}/rounds/1/challenge").json()["code"]
    cards = str(daily_deal(own_server, "pharaoh"))
    with stored.connected(own_server.settings["database_url"]) as connection:
        connection.execute(update(recordings).values(cards=cards))

    for hour in (13, CLOSES - 0.5):
        go_to(own_server, ann, day, hour)
        assert bob.http.post(f"/api/challenges/{link}/accept").status_code == 403
    assert "secret for 1 more hour." in bob.http.get(f"/c/{link}").text
    own_server.advance(HOUR / 2)
    assert bob.http.post(f"/api/challenges/{link}/accept").status_code == 200
