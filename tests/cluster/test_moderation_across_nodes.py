"""An admin on one node, and the players on the other."""

from tests.support.moderation import act, make_admin, report, said, undo
from tests.support.players import Player


def test_acts_reach_another_node_even_without_redis(cluster, visitor):
    here, there = cluster.nodes
    admin, ann, bob = make_admin(Player(here.url), here), visitor(), visitor()
    code = ann.new_table()
    anns, bobs = ann.sit_on(there, code, "Ann"), bob.sit_on(there, code, "Bob")
    bobs.do("say", text="Rude")
    anns.until(lambda: said(anns) == ["Rude"])
    subject = report(ann, "table", code, text="Rude")

    act(admin, subject, "hide", "silence", "reset_name")
    assert bobs.refusal("say", text="More") == "forbidden"
    anns.until(lambda: said(anns) == [] and anns.view["members"][-1]["name"] == "Anonymous")
    undo(admin, 3)
    anns.until(lambda: said(anns) == ["Rude"] and anns.view["members"][-1]["name"] == "Bob")

    cluster.redis.stop()
    act(admin, subject, "ban")
    bobs.until(lambda: bobs.closed)
    assert bobs.closed == "forbidden"
    admin.close()
