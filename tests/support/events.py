"""An event over the protocol, on a steered server."""

from tests.support.racing import play_steadily


def host_event(player, **plan):
    """The host's tab."""
    code = player.http.post("/api/events").raise_for_status().json()["code"]
    tab = player.open(f"/ws/{code}")
    if plan:
        tab.do("plan", **{"game": "pyramid", "time_limit": 300, "rounds": 3, **plan})
    return tab


def places(tab):
    """The latest that the tab has been sent."""
    return next((each for each in reversed(tab.heard) if each["type"] == "places"), None)


def await_places(server, tab, condition):
    tab.sync()
    while not (places(tab) and condition(places(tab))):
        server.advance(1)
        tab.sync()
    return places(tab)


def score(tab, least=1):
    while tab.board["score"] < least and tab.board["state"] == "playing":
        play_steadily(tab, 1)


def await_end(server, *tabs):
    """Lets time pass until the first tab's round has ended. All of them keep talking meanwhile."""
    while tabs[0].round["phase"] != "ended":
        server.advance(2)
        # Or the break, and the next round too, could pass during one slow write.
        tabs[0].settle()
        for tab in tabs:
            tab.sync()
