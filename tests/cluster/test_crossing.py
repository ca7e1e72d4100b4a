"""One table, with a player on each node."""

import re
from itertools import pairwise

import redis

from khufu.store import logs
from khufu.tables.log.facts import PlayBegan
from tests.support.events import host_event, places, score
from tests.support.players import PATIENCE
from tests.support.racers import assert_up_to_date, await_play, start_round
from tests.support.servers.services import wait_for
from tests.support.stored import connected


def split_table(cluster, players):
    code = players[0].new_table()
    return [
        player.sit_on(node, code, name)
        for player, node, name in zip(players, cluster.nodes, ("Ann", "Bob"), strict=True)
    ]


def test_presence_chat_selections_and_moves_cross(cluster, visitor):
    players = visitor(), visitor()
    ann, bob = tabs = split_table(cluster, players)
    for tab in tabs:
        tab.until(lambda tab=tab: len(tab.here) == 2)
    bob.do("say", text="Hello 🂡")
    ann.until(lambda: (ann.chat[-1]["name"], ann.chat[-1]["text"]) == ("Bob", "Hello 🂡"))

    start_round(tabs, "together")
    await_play(tabs)
    ann.socket.send('{"type": "select", "place": 27}')
    bob.until(lambda: {"type": "selection", "member": ann.view["you"], "place": 27} in bob.heard)
    assert bob.refusal("move", move="draw") == "not_your_turn"
    ann.play("draw")
    bob.until(lambda: bob.board == ann.board)
    for player, tab in zip(players, tabs, strict=True):
        assert_up_to_date(player, tab)

    bob.socket.close()
    ann.until(lambda: ann.here == [ann.view["you"]])


def test_the_bus_carries_moves_but_no_name_and_no_chat(cluster, visitor):
    ann, bob = tabs = split_table(cluster, (visitor(), visitor()))
    with redis.from_url(cluster.redis.url) as client, client.pubsub() as bus:
        bus.subscribe(f"khufu:{ann.view['code']}")
        heard = [bus.get_message(timeout=PATIENCE)]
        bob.do("say", text="A private word")
        bob.do("sit", name="Roberta")
        start_round(tabs, "together")
        await_play(tabs)
        ann.play("draw")
        while '"move":"draw"' not in str(heard[-1]["data"]):
            heard.append(bus.get_message(timeout=PATIENCE))
    assert not re.search("private|Roberta|cards", str(heard))
    bob.until(lambda: bob.board == ann.board)


def test_a_command_sent_to_both_nodes_counts_once(cluster, visitor):
    player = visitor()
    code = player.new_game().view["code"]
    tabs, after = [player.open(f"/ws/{code}", node.url) for node in cluster.nodes], None
    for number in range(20):
        sent = [tab.send("move", id=f"draw {number}", move="draw", round=1, after=after) for tab in tabs]
        assert [tab.answer(sent[0])["type"] for tab in tabs] == ["ack", "ack"]
        after = sent[0]
    assert [tab.board["moves"] for tab in tabs] == [20, 20]


def test_bots_and_clocks_act_once_and_outlive_their_node(cluster, visitor):
    players, host = (visitor(), visitor()), visitor()
    watched = split_table(cluster, players)
    # Nobody on the other node knows of this table, so only its sweep can find it.
    unwatched = host.sit_on(cluster.nodes[0], host.new_table(), "Cy")
    for tab in (watched[0], unwatched):
        tab.do("add_bot", level="steady")

    def entries(tab):
        with connected(cluster.database_url) as connection:
            return logs.entries(connection, tab.view["code"], 1)

    def bot_moves(tab):
        bot = next(member["id"] for member in tab.view["members"] if member["bot"])
        return [entry.at for entry in entries(tab) if entry.actor == bot]

    start_round(watched)
    await_play(watched)
    wait_for(lambda: len(bot_moves(watched[1])) >= 2)
    start_round([unwatched])
    cluster.nodes[0].kill()

    before = len(bot_moves(watched[1]))
    wait_for(lambda: len(bot_moves(watched[1])) > before and len(bot_moves(unwatched)) >= 1)
    assert host.open(f"/ws/{unwatched.view['code']}").round["phase"] == "playing"
    assert_up_to_date(players[1], watched[1])
    for tab in (watched[1], unwatched):
        # A bot that both nodes ran would move twice in one of its pauses, which last 880 ms or more.
        assert all(later - earlier > 800 for earlier, later in pairwise(bot_moves(tab)))
        assert sum(isinstance(event, PlayBegan) for entry in entries(tab) for event in entry.facts) == 1


def test_an_event_has_one_ranking_on_both_nodes(cluster, visitor):
    teacher = visitor()
    host = host_event(teacher)
    code = host.view["code"]
    ann, bob = tabs = [visitor().sit_on(node, code, "Sam") for node in cluster.nodes]
    host.do("rename", member=bob.view["you"], name="Bob")
    host.do("start", round=1)
    await_play(tabs)
    score(bob)
    ann.until(
        lambda: [(row["name"], row["place"]) for row in places(ann)["near"]] == [("Bob", 1), ("Sam", 2)]
    )
    host.until(lambda: [row["away"] for row in places(host)["leaders"]] == [False, False])
