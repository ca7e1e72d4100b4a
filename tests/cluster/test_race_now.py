"""Race now, with a racer on each node."""

from tests.support.racing import rating, rivals


def test_two_who_tap_on_different_nodes_meet_and_are_each_rated_once(cluster, new_player):
    players = [new_player(node) for node in cluster.nodes]
    winner, loser = tabs = [player.race_now() for player in players]
    assert winner.view["code"] == loser.view["code"]
    for tab in tabs:
        tab.until(lambda tab=tab: tab.round and tab.round["phase"] == "playing")
        assert [bot for _, bot in rivals(tab)] == [None]
    loser.send("leave")
    winner.until(lambda: not rivals(winner))
    winner.do("give_up")
    winner.until(lambda: winner.round["phase"] == "ended")
    ((gain,), (loss,)) = [[each["change"] for each in rating(player)["changes"]] for player in players]
    assert gain == -loss > 0
