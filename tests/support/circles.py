"""What a `Player` does in a circle."""

from khufu import Game, solve
from tests.support.days import start
from tests.support.solving import daily_deal


def ask(player, code, action, **body):
    return player.http.post(f"/api/circles/{code}/{action}", json=body)


def found(founder, name="Ann", **others):
    """The code of a new circle, which each of `others` has joined under that name."""
    made = founder.http.post("/api/circles", json={"name": "Family", "your_name": name})
    code = made.raise_for_status().json()["code"]
    for name, player in others.items():
        ask(player, code, "join", name=name).raise_for_status()
    return code


def circle_of(player, code):
    return player.http.get(f"/api/circles/{code}").raise_for_status().json()


def members_of(player, code):
    """By name."""
    return {member["name"]: member for member in circle_of(player, code)["members"]}


def play_today(server, player, code, cards, seconds=60, *, ends=True):
    """Follows a winning line of the circle's deal until it has at least `cards`. Gives the tab."""
    game = circle_of(player, code)["game"]
    tab = start(player, game)
    deal = daily_deal(server, game)
    server.advance(seconds)
    for move in solve(Game(game, deal)).moves:
        tab.play(move)
        if tab.board["score"] >= cards:
            break
    if ends and tab.board["state"] == "playing":
        tab.do("give_up")
    return tab
