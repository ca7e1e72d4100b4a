import pytest

from khufu import Deal
from khufu.tables import commands
from khufu.tables.kinds.friends import MEMBERS_AT_ONCE
from khufu.tables.model import Settings
from tests.tables.harness import Harness

SIT = commands.Join("name", wants_seat=True)
WATCH = commands.Join("name", wants_seat=False)


def test_eight_sit_in_colours_of_their_own_and_the_rest_watch():
    table = Harness(*"abcdefgh")
    assert sorted(member.colour for member in table.table.seated) == list(range(8))
    assert table.refusal("i", SIT) == "table_full"
    for number in range(MEMBERS_AT_ONCE - 8):
        table.do(f"watcher{number}", WATCH)
    assert table.refusal("i", WATCH) == "table_crowded"


def test_a_bot_gives_its_seat_to_a_person_but_only_between_rounds():
    table = Harness(*"abcdef")
    table.add_bots(2)
    table.sit("g")
    assert [bool(member.bot) for member in table.table.seated].count(True) == 1
    table.start()
    table.sit("h")
    assert table.table.members["h"].status == "waiting"
    assert table.refusal("i", SIT) == "table_full"
    table.wait_for_the_end()
    assert [member.id for member in table.table.seated] == list("abcdefgh")


@pytest.mark.parametrize(
    "action",
    [
        commands.Start(1, Deal.numbered(1)),
        commands.SetUp(Settings()),
        commands.AddBot("bot", "steady"),
        commands.Remove("ann"),
        commands.MakeHost("bo"),
        commands.Lock(True),
    ],
    ids=lambda action: type(action).__name__,
)
def test_only_the_host_hosts(action):
    table = Harness("ann", "bo")
    assert (table.refusal("bo", action), table.refusal(None, action)) == ("not_host", "not_member")


def test_the_table_outlives_its_hosts():
    table = Harness("ann")
    table.add_bots(1)
    table.do("watcher", WATCH)
    table.sit("bo")
    table.do("ann", commands.Lock(True))
    hosts = []
    for _ in range(3):
        table.do(table.table.host, commands.Leave())
        hosts.append(table.table.host)
    table.sit("cy")
    assert [*hosts, table.table.host] == ["bo", "watcher", None, "cy"]


def test_the_removed_stay_out_and_a_lock_keeps_out_strangers_alone():
    table = Harness("ann", "bo", "cy")
    table.start()
    table.do("ann", commands.Remove("bo"))
    assert table.round.boards["bo"].state == "gave_up"
    table.wait_for_the_end()
    table.start()
    assert (table.refusal("bo", SIT), table.refusal("bo", commands.Say("hi"))) == ("removed", "not_member")
    table.do("ann", commands.Lock(True))
    assert table.refusal("di", WATCH) == "locked"
    table.do("cy", WATCH)
    table.do("cy", SIT)
    assert table.table.members["cy"].seated


def test_the_host_hands_over_only_to_a_person_who_is_there():
    table = Harness("ann", "bo", "cy")
    table.add_bots(1)
    table.do("cy", commands.Leave())
    bot = table.table.seated[-1].id
    refusals = [table.refusal("ann", commands.MakeHost(member)) for member in (bot, "cy", "nobody")]
    assert refusals == ["not_allowed", "no_such_member", "no_such_member"]
    table.do("ann", commands.MakeHost("bo"))
    assert (table.table.host, table.lines[-1].member, table.lines[-1].key) == ("bo", "bo", "host")
    assert table.refusal("ann", commands.MakeHost("ann")) == "not_host"
