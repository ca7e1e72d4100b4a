"""The daily deal: one deal for everyone, one ranked attempt each, and no card before its time."""

import json
from datetime import date

import pytest
from sqlalchemy import update

from khufu import Game, play_out
from khufu.features.daily.calendar import month_of
from khufu.features.daily.queries import Attempt
from khufu.store.schema import results
from tests.support import stored
from tests.support.accounts import history, sign_up, stats
from tests.support.days import keep_clear_of_midnight, start
from tests.support.players import fetch
from tests.support.servers.services import wait_for
from tests.support.solving import daily_deal, win_of

DAY = 24 * 3600


def standing(player, day=None):
    games = player.http.get("/api/daily", params={"day": day} if day else {}).raise_for_status().json()
    return games["games"][1]


def ranking(player, day):
    return [(row["name"], row["score"], row["you"]) for row in standing(player, day)["leaderboard"]]


def test_everyone_gets_the_same_winnable_deal_and_a_restart_keeps_it(own_server, new_player):
    first = start(new_player(own_server))
    own_server.restart()
    second = start(new_player(own_server), day=first.round["daily"])
    assert second.round["cards"] == first.round["cards"]
    second.play(*win_of("pharaoh", daily_deal(own_server, "pharaoh")))
    assert second.board["state"] == "won"


def test_a_ranked_attempt_has_no_undo_no_help_and_shows_no_unseen_card(server, new_player):
    player = new_player()
    keep_clear_of_midnight(server, player)
    tab = start(player)
    code = tab.view["code"]
    tab.play("draw")
    assert [tab.refusal(kind) for kind in ("undo", "restart")] == ["ranked", "ranked"]
    asked = [
        *(player.http.post(f"/api/games/{code}/{question}") for question in ("hint", "outlook")),
        player.http.post(f"/api/tables/{code}/rounds/1/review"),
        player.http.get(f"/api/tables/{code}/rounds/1"),
        player.http.get(f"/t/{code}/rounds/1"),
    ]
    assert {answer.status_code for answer in asked} == {403}
    assert start(player).view["code"] == code

    sign_up(player)
    paths = ("/today/deals", "/api/daily", f"/t/{code}", "/api/history", "/api/games/unfinished", "/stats")
    shown = [player.http.get(path).raise_for_status().text for path in (*paths, "/api/account/export")]
    deal = daily_deal(server, "pharaoh")
    for text in (*shown, json.dumps(tab.heard)):
        assert not [card for card in deal.codes[36:] if f'"{card}"' in text or f" {card} " in text]


def test_the_higher_score_leads_then_the_sooner_and_practice_changes_nothing(own_server, new_player):
    players = {name: new_player(own_server) for name in ("Slow", "<b>Quick</b>", "Quitter")}
    keep_clear_of_midnight(own_server, players["Slow"])
    for name, player in players.items():
        player.http.patch("/api/preferences", json={"public_name": name})
    slow, quick, quitter = map(start, players.values())
    day, win = slow.round["daily"], win_of("pharaoh", daily_deal(own_server, "pharaoh"))
    quitter.play("draw")
    quitter.do("give_up")
    own_server.advance(10)
    quick.play(*win)
    # The clock is the server's, whatever the browser claims.
    for move in win:
        slow.do("move", move=move, ms=0)
    practice = start(players["Quitter"], day=day)
    assert not practice.round["ranked"]
    practice.play(*win)
    expected = [("<b>Quick</b>", 28, False), ("Slow", 28, False), ("Quitter", 0, True)]
    assert ranking(players["Quitter"], day) == expected
    assert "&lt;b&gt;Quick" in players["Slow"].http.get("/daily", params={"day": day}).text


def go_to_ten_to_midnight(server, player):
    server.advance((player.http.get("/api/daily").json()["next_in"] / 1000 - 600) % DAY)


def first_scoring_moves(server):
    game = Game("pharaoh", daily_deal(server, "pharaoh"))
    for move in win_of("pharaoh", game.deal):
        if not game.score:
            game.play(move)
    return [str(move) for move in game.moves], game.score


def test_a_score_shows_at_once_and_can_be_resumed_past_midnight_and_absence_is_not_play(
    own_server, new_player
):
    player = new_player(own_server)
    go_to_ten_to_midnight(own_server, player)
    tab = start(player)
    code, day, (moves, score) = tab.view["code"], tab.round["daily"], first_scoring_moves(own_server)
    own_server.advance(2)
    tab.play(*moves)
    assert ranking(player, day) == [("", score, True)]
    assert (standing(player)["unfinished"], standing(player)["result"]) == (code, None)
    assert [(game["outcome"], game["score"]) for game in history(player)] == [("playing", score)]

    own_server.advance(15 * 60)
    assert (standing(player)["unfinished"], standing(player)["unfinished_yesterday"]) == (None, code)
    assert f'href="/t/{code}"' in player.http.get("/today/deals").text

    own_server.advance(60 * 60)
    back = player.open(f"/ws/{code}")
    back.until(lambda: back.board["state"] == "timed_out")
    assert standing(player)["unfinished_yesterday"] is None
    assert ranking(player, day) == [("", score, True)]
    assert stats(player)["ms"] < 10 * 60_000


def test_a_break_counts_on_the_leaderboard_but_not_as_time_played(own_server, new_player):
    player = new_player(own_server)
    go_to_ten_to_midnight(own_server, player)
    tab = start(player)
    own_server.advance(30 * 60)
    player.open(f"/ws/{tab.view['code']}").play(*win_of("pharaoh", daily_deal(own_server, "pharaoh")))
    assert standing(player, tab.round["daily"])["result"]["ms"] >= 30 * 60_000
    assert stats(player)["ms"] < 10 * 60_000


def test_giving_up_without_a_move_is_no_streak_day_and_no_leaderboard_row(new_player):
    player = new_player()
    tab = start(player)
    tab.do("give_up")
    day = tab.round["daily"]
    assert not [you for _, _, you in ranking(player, day) if you]
    assert player.http.get("/api/daily").json()["streak"] == {"current": 0, "best": 0}
    assert "Share your result" not in player.http.get("/daily", params={"day": day}).text
    practice = start(player, day=day)
    assert not practice.round["ranked"]
    practice.do("give_up")
    assert standing(player, day)["unfinished"] is None


def test_the_bots_set_marks_and_a_time_that_no_hand_could_make_is_left_off(own_server, new_player):
    player = new_player(own_server.wait_for_solver())
    tab = start(player)
    day, deal = tab.round["daily"], daily_deal(own_server, "pharaoh")
    before = wait_for(lambda: (found := standing(player, day))["bots"] and found)
    assert [each["bot"] for each in before["bots"]] == ["casual", "steady", "expert"]
    assert before["bots"][1]["score"] == play_out(Game("pharaoh", deal), "steady").score
    assert before["fewest_moves"] is None

    win = win_of("pharaoh", deal)
    tab.play(*win)
    after = standing(player, day)
    assert after["fewest_moves"] == len(win)
    # However long that took on this machine, a script can do it in 50 ms.
    with stored.connected(own_server.settings["database_url"]) as connection:
        connection.execute(update(results).values(score_ms=50))
    assert (standing(player, day)["players"], ranking(player, day)) == (0, [])
    page = player.http.get("/daily", params={"day": day}).text
    assert "Too fast for the leaderboard" in page
    assert "Expert bot" in page


def test_a_day_is_won_by_any_deal_at_any_time_or_by_its_challenge():
    def attempt(day, ranked, outcome):
        return Attempt("", "pharaoh", day, 0, ranked, outcome, 4, 9000, 20)

    days = {
        "2026-02-01": [(True, "won")],
        "2026-02-02": [(True, "lost"), (False, "won")],
        "2026-02-03": [(True, "lost")],
    }
    attempts = {(day, "pharaoh"): [attempt(day, *each) for each in tries] for day, tries in days.items()}
    month = month_of(attempts, {"2026-02-01", "2026-02-09", "2026-03-01"}, date(2026, 2, 14))
    assert [day.date.day for week in month.weeks for day in week if day and day.won] == [1, 2, 9]
    assert (month.won, month.needs) == (3, {"bronze": 10, "silver": 20, "gold": 28})


def test_a_past_day_can_be_played_with_undo_and_is_not_ranked(new_player):
    player = new_player()
    tab = start(player, day="2025-03-01")
    tab.play("draw")
    tab.do("undo")
    tab.do("give_up")
    past = standing(player, "2025-03-01")
    assert (past["result"]["ranked"], past["leaderboard"]) == (False, [])


@pytest.mark.parametrize(
    ("asked", "status", "words"),
    [
        ({"game": "giza"}, 404, "Pyramid, Pharaoh and Open Stock only"),
        ({"game": "pyramid", "day": "2999-01-01"}, 404, "not out yet"),
        ({"game": "pyramid", "day": "1999-01-01"}, 404, "go back to"),
        ({"game": "pyramid", "day": "yesterday"}, 400, "is written like"),
    ],
)
def test_other_games_and_days_are_refused(new_player, asked, status, words):
    answer = new_player().http.post("/api/daily", json=asked)
    assert answer.status_code == status
    assert words in answer.json()["reason"]


@pytest.mark.parametrize("path", ["/", "/today/deals", "/solver", "/rules", "/stats", "/account"])
def test_any_first_page_gives_the_cookie_so_that_its_requests_are_one_players(server, path):
    assert "khufu_session" in fetch(server.url + path).cookies
