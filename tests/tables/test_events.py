"""The rules of an event, and what its viewers are sent whatever its people do."""

import json
import re
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from khufu import Deal, Rules
from khufu.common.refusals import RefusalError
from khufu.engine.messages import ENGLISH
from khufu.features.events.hosting import Results
from khufu.features.events.results_csv import results_csv
from khufu.tables import commands
from khufu.tables.decide import ENTRIES_A_ROUND
from khufu.tables.kinds.event import rules
from khufu.tables.kinds.event.rules import PLAYERS, is_over
from khufu.tables.kinds.event.standings import Standings, ranking
from khufu.tables.log import facts
from khufu.tables.log.apply import replay
from khufu.tables.model import Settings, Table
from khufu.tables.views import Onlooker
from tests.tables.harness import Harness, table_view
from tests.tables.test_random_commands import PEOPLE, games, houses, may_see

KEY = "the key"
people = st.sampled_from(PEOPLE[:5])


class Event(Harness):
    def __init__(self, *players, game="pyramid", rounds=2, **house):
        self.table, self.now, self.log, self.lines = Table(), 1_000_000, [], []
        planned = Settings(Rules.named(game, **house), rounds=rounds)
        self.do(None, commands.OpenTable(planned, kind="event", host_key=KEY, chat_off=True))
        self.do("host", commands.Join("", wants_seat=False, host_key=KEY))
        for player in players:
            self.sit(player)

    def line_up(self, deal=2):
        return commands.LineUp(self.table.next_round, Deal.numbered(deal), self.table.people)

    def take(self, player):
        """Draws until a move scores, and makes it."""
        before = self.round.boards[player].position.score
        while (position := self.round.boards[player].position).score == before:
            self.play(player, str(position.legal_moves[0]))


def cards_in(sent):
    return set(re.findall(r"\b[2-9ATJQK][cdhs]\b", json.dumps(sent, default=str)))


def test_cards_over_all_rounds_rank_first_and_then_less_time():
    event = Event("slow", "quick", "steady", "idle", "asleep")
    event.start()
    for player in ("quick", "slow", "steady"):
        event.take(player)
    event.wait_for_the_end()
    event.do(None, event.line_up())
    event.wait()
    event.take("steady")
    live = ranking(event.table)
    event.wait_for_the_end()

    assert live == ranking(event.table)
    assert [row[:2] for row in live] == [("steady", 1), ("quick", 2), ("slow", 3), ("idle", 4), ("asleep", 4)]
    assert is_over(event.table)


def test_the_host_holds_a_round_ends_early_and_adds_one_more():
    event = Event("ann", rounds=5)
    event.start()
    event.wait_for_the_end()
    event.do("host", rules.Hold())
    assert event.refusal(None, event.line_up()) == "stale"
    event.start()
    event.wait_for_the_end()
    assert event.refusal("host", rules.Plan(event.table.settings._replace(rounds=1))) == "bad_settings"
    event.do("host", rules.Plan(event.table.settings._replace(rounds=2)))
    assert (is_over(event.table), event.table.deals_at) == (True, None)
    event.start()
    assert (event.round.number, event.table.settings.rounds) == (3, 3)


def test_boards_are_kept_while_even_those_who_have_finished_are_away():
    event = Event("ann", "bob")
    event.start()
    event.give_up("ann")
    event.do(None, commands.EndRoundForAbsent(1, frozenset({"ann", "bob"})))
    assert event.table.in_play
    event.do(None, commands.EndRoundForAbsent(1, frozenset({"bob"})))
    assert not event.table.in_play


def test_500_fit_and_their_moves_do_not_shut_out_the_host():
    event = Event(*map(str, range(PLAYERS)))
    assert event.refusal("late", commands.Join("late", wants_seat=True)) == "table_full"
    event.start()
    event.play("0", *["draw"] * 24)
    boards = dict.fromkeys(event.round.players, event.round.boards["0"])
    event.table = event.table._replace(
        seq=event.table.seq + PLAYERS * 24, round=event.round._replace(boards=boards)
    )
    assert event.table.seq > event.round.first_seq + ENTRIES_A_ROUND
    event.do("host", commands.Lock(locked=True))
    assert event.table.locked


class RandomEvent(RuleBasedStateMachine):
    @initialize(game=games, house=houses, seated=st.integers(1, 4))
    def open_event(self, game, house, seated):
        self.event = Event(*PEOPLE[:seated], game=game, **house)
        self.event.start(seated)

    def attempt(self, actor, action):
        self.event.now += 250
        with suppress(RefusalError):
            self.event.do(actor, action)

    @rule(person=people, key=st.sampled_from([None, None, KEY, "wrong"]), leaves=st.booleans())
    def come_or_go(self, person, key, leaves):
        self.attempt(person, commands.Leave() if leaves else commands.Join(person, True, host_key=key))

    @rule(data=st.data(), impostor=st.none() | people, other=people, game=games, rounds=st.integers(0, 4))
    def host(self, data, impostor, other, game, rounds):
        table = self.event.table
        actions = [
            commands.Start(table.next_round, Deal.numbered(table.seq)),
            rules.Plan(Settings(Rules.named(game), rounds=rounds)),
            commands.Remove(other),
            rules.LetBack(other),
            commands.Rename(other, "Renamed"),
            commands.Lock(not table.locked),
            rules.SwitchChat(not table.chat_off),
            commands.EndRound(table.next_round - 1),
            rules.Hold(),
            commands.AddBot("bot", "casual"),
        ]
        self.attempt(impostor or table.host, data.draw(st.sampled_from(actions)))

    @precondition(lambda self: self.event.table.in_play)
    @rule(data=st.data(), choices=st.lists(st.integers(0, 9), min_size=1, max_size=8))
    def play(self, data, choices):
        player = data.draw(st.sampled_from(self.event.round.players))
        for choice in choices:
            if moves := self.event.round.boards[player].position.legal_moves:
                self.attempt(player, self.event.on_board(player, commands.Play, moves[choice % len(moves)]))

    @rule()
    def wait(self):
        if self.event.table.in_play:
            self.event.wait()
        else:
            self.attempt(None, self.event.line_up(self.event.table.seq))

    @invariant()
    def a_player_is_sent_only_the_cards_of_their_own_board(self):
        table, round_ = self.event.table, self.event.round
        # Even a round that has ended shows no more.
        unfinished = round_._replace(phase="playing") if round_.phase == "ended" else round_
        for viewer in [*table.members, "stranger"]:
            view = table_view(table, viewer, {})
            plays = table.has(viewer) and viewer in round_.players
            assert cards_in(view) == (may_see(unfinished, viewer) if plays else set())
            assert view["event"]["host_key"] == (KEY if viewer == table.host else None)

    @invariant()
    def the_projector_the_places_and_the_csv_hold_no_card_and_no_key(self):
        table = self.event.table
        names, places = {member: member for member in table.members}, Standings(table, frozenset())
        shown = [table_view(table, viewer, names, on_projector=True) for viewer in [*table.members, None]]
        shown += [
            places.message_for(Onlooker(*each))
            for each in ((None, names, True), (table.host, names), (PEOPLE[0], names))
        ]
        results = Results(0, ranking(table), names, {member: [] for member in names})
        shown.append(results_csv(results, ENGLISH, ",").decode())
        assert not cards_in(shown)
        assert KEY not in str(shown)

    @invariant()
    def the_host_has_no_seat_and_no_round_is_dealt_after_the_last(self):
        table = self.event.table
        assert table.host is None or table.members[table.host].status == "watching"
        assert table.deals_at is None or not (table.in_play or is_over(table))

    @invariant()
    def the_final_results_lose_nobody(self):
        table, before = self.event.table, getattr(self, "final", set())
        self.final = {(row.member, row.score, row.ms) for row in ranking(table)} if is_over(table) else set()
        assert is_over(table) == (not table.in_play and table.round.number >= table.settings.rounds)
        assert not is_over(table) or before <= self.final

    def teardown(self):
        if event := getattr(self, "event", None):
            last = max(at for at, entry in enumerate(event.log) if isinstance(entry.facts[0], facts.Snapshot))
            assert replay(event.log) == replay(event.log[last:]) == event.table


TestRandomEvent = RandomEvent.TestCase
TestRandomEvent.settings = settings(max_examples=20, stateful_step_count=25)
