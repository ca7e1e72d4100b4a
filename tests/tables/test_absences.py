"""Nobody waits long for someone who has gone, and a host who returns is the host again."""

from khufu import Deal
from khufu.tables import commands
from khufu.tables.log.apply import replay
from khufu.tables.results import NO_PLACE, results_of
from tests.tables.harness import Harness


def states(table):
    return [board.state for board in table.round.boards.values()]


def test_the_creator_is_host_however_late_they_sit_and_no_lock_keeps_them_out():
    table = Harness("bo", creator="ann")
    table.do("bo", commands.Lock(True))
    table.start()
    table.sit("ann")
    assert (table.table.host, table.table.hosts_away) == ("ann", ())
    assert replay(table.log) == table.table


def test_hosts_who_were_away_get_the_role_back_and_the_first_has_the_best_claim():
    table = Harness("ann", "bo", "cy", "di")
    for host, to in (("ann", "bo"), ("bo", "cy"), ("cy", "di")):
        table.do(None, commands.PassHost(host, to))
    table.do(None, commands.PassHost("di", "bo"))
    assert table.table.hosts_away == ("ann",)
    table.do("bo", commands.MakeHost("cy"))
    assert table.table.hosts_away == ("ann",)
    table.do("ann", commands.Leave())
    table.sit("ann")
    assert (table.table.host, table.table.hosts_away) == ("cy", ())
    assert [line.member for line in table.lines if line.key == "host"] == ["bo", "cy", "di", "bo", "cy"]


def test_someone_away_keeps_their_seat_and_is_not_dealt_in():
    table = Harness("ann", "bo")
    assert table.refusal("ann", commands.Start(1, Deal.numbered(1), frozenset(["ann", "bo"]))) == "no_players"
    table.do("ann", commands.Start(1, Deal.numbered(1), frozenset(["bo"])))
    assert (table.round.players, len(table.table.seated)) == (("ann",), 2)


def test_a_race_ends_for_the_absent_only_when_they_alone_keep_a_person_waiting():
    table = Harness("ann", "bo", "cy")
    table.add_bots(1)
    table.start()
    table.play("cy", "3c+Ts")
    table.do(None, commands.EndRoundForAbsent(1, frozenset(["ann", "bo", "cy"])))
    table.give_up("ann")
    table.do(None, commands.EndRoundForAbsent(1, frozenset(["cy"])))
    assert states(table) == ["gave_up", "playing", "playing", "playing"]
    table.give_up("bo")
    table.do(None, commands.EndRoundForAbsent(1, frozenset(["cy"])))
    assert states(table) == ["gave_up", "gave_up", "timed_out", "playing"]
    table.wait_for_the_end()
    assert table.now - table.round.starts_at < 10_000
    assert table.table.members["cy"].score == 2


def test_a_host_who_has_finished_can_end_the_race():
    table = Harness("ann", "bo")
    table.start()
    table.play("bo", "3c+Ts")
    assert table.refusal("ann", commands.EndRound(1)) == "not_allowed"
    table.give_up("ann")
    assert table.refusal("bo", commands.EndRound(1)) == "not_host"
    assert table.refusal("ann", commands.EndRound(2)) == "stale"
    table.do("ann", commands.EndRound(1))
    assert (states(table), table.table.members["bo"].wins) == (["gave_up", "timed_out"], 1)


def test_a_leader_who_is_removed_does_not_win_even_with_a_finished_board():
    table = Harness("ann", "bo", "cy", "di")
    table.start()
    for leader in ("bo", "cy"):
        table.play(leader, "3c+Ts", "As+Qh")
    table.give_up("cy")
    table.play("ann", "3c+Ts")
    table.do("ann", commands.Remove("bo"))
    table.do("ann", commands.Remove("cy"))
    table.wait_for_the_end()
    places = [(row.member, row.place) for row in results_of(table.round)]
    assert places == [("ann", 1), ("di", 2), ("bo", NO_PLACE), ("cy", NO_PLACE)]
    assert (table.lines[-1].member, table.table.members["ann"].wins) == ("ann", 1)

    table.start()
    table.play("di", "3c+Ts")
    table.give_up("di")
    table.give_up("ann")
    table.do("ann", commands.Remove("di"))
    assert [(row.member, row.place) for row in results_of(table.round)] == [("di", 1), ("ann", 2)]
