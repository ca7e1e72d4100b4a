import time

import httpx
import pytest

from khufu import Deal, Game, Rules

DEAL = Deal.numbered(1)


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=120) as opened:
        yield opened


def solved(client, **asked):
    while not (answer := client.post("/api/solver/solve", json=asked).json())["ready"]:
        time.sleep(0.1)
    return answer


def test_a_solution_replays_under_the_rules_that_were_asked_for(client):
    house = {"passes": 1, "covered_partner": True}
    answer = solved(client, game="relaxed", house=house, deal=1, question="best")
    game = Game(Rules.named("relaxed", **house), DEAL)
    for move in answer["moves"]:
        game.play(move)
    assert (answer["rules"]["house"], answer["cards"]) == (house, list(DEAL.codes))
    assert game.score == answer["score"] >= 25


def test_a_new_server_says_that_it_is_not_ready_instead_of_waiting(own_server):
    assert httpx.post(f"{own_server.url}/api/solver/solve", json={"deal": 1}, timeout=60).json() == {
        "ready": False
    }


def test_a_faulty_deal_is_read_as_far_as_it_goes(client):
    reading = client.post("/api/solver/read", json={"deal": "10♦ 2x 9h"}).json()
    assert (reading["number"], reading["problem"]) == (None, "“2x” is not a card.")
    assert reading["cards"] == ["Td", None, "9h"]


def test_a_position_is_read_in_its_parts_and_answered(client):
    text = "Stock: 7 ?\nK\n6 --\nWaste: ?*0 5\nPass: 3\nGone: A"
    assert client.post("/api/solver/read", json={"deal": text}).json() == {
        "number": None,
        "cards": ["K", "6", *["--"] * 26, "7", "??"],
        "wastes": [["5"]],
        "pass": 3,
        "gone": ["A"],
        "problem": None,
    }
    answer = solved(client, deal=text)
    assert (answer["verdict"], answer["chance"], answer["moves"]) == ("winnable", 1, ["draw", "6c+7c", "Kc"])
    assert [answer["cards"][place] for place in answer["stock"]] == ["7c", None]
    assert (len(answer["gone"]), answer["pass"]) == (47, 3)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('{"deal": 0}', "from 1 to"),
        ('{"deal": "7h 8d"}', "2 cards instead of 52"),
        ('{"deal": "7h 8d \\ud800"}', "is not a card"),
        ('{"deal": "%s"}' % ("7h " * 2000), "over 4,000 characters"),
        ('{"deal": 1, "game": "klondike"}', "no game called"),
        ('{"deal": 1, "game": "giza", "house": {"passes": 2}}', "Giza has no stock"),
        ('{"deal": 1, "question": "longest"}', "question"),
        ('{"deal": 1, "question": "rank", "rank": "X"}', "rank"),
        ('{"deal": 1, "question": "points", "need": 0}', "need"),
        ("{}", "deal"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_request_is_told_why(client, body, reason):
    answer = client.post("/api/solver/solve", content=body, headers={"content-type": "application/json"})
    assert answer.status_code == 400
    assert reason in answer.json()["reason"]


def test_a_link_with_markup_stays_text(client):
    page = client.get("/solver", params={"deal": "</script><b>", "question": '"><b>'})
    assert page.status_code == 200
    assert "<b>" not in page.text
