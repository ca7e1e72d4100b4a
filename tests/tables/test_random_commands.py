"""Several people send whatever commands they like, in any order."""

import json
import re
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from khufu import Deal, Move, Rules
from khufu.common.refusals import RefusalError
from khufu.engine import DAILY_GAMES, DECK, GAMES
from khufu.tables import commands
from khufu.tables.log import facts
from khufu.tables.log.apply import replay
from khufu.tables.model import SEATS, SOLO_MEMBER, Settings, Table
from khufu.tables.views import recap_view
from tests.tables.harness import Harness, due_at, table_view

HOUR = 3_600_000
PEOPLE = [f"person{number}" for number in range(10)]
people = st.sampled_from(PEOPLE)
games = st.sampled_from(list(GAMES))
houses = st.sampled_from([{}, {"covered_partner": True}, {"face_down": True}])
modes = st.sampled_from(["race", "together"])


def cards_in(view):
    return set(re.findall(r"\b[2-9ATJQK][cdhs]\b", json.dumps(view, default=str)))


def may_see(round_, viewer):
    """Worked out from the moves alone, without the engine's own idea of what has been seen."""
    if round_ is None or round_.phase == "countdown":
        return set()
    codes, rules, slots = round_.deal.codes, round_.rules, round_.rules.layout.slots
    if round_.phase == "ended" and not round_.daily:
        return set(codes)
    board = round_.board_of(viewer)
    moves = [step.move for step in board.steps] if board else []
    gone = {str(card) for move in moves for card in move.cards}
    face_down = {
        codes[place]
        for place, slot in enumerate(slots)
        if rules.face_down and slot.area == "pyramid" and any(codes[at] not in gone for at in slot.covered_by)
    }
    stock = list(codes[len(slots) :])
    for move in moves:
        if move.kind == "draw":
            del stock[: rules.draw * rules.layout.wastes]
        elif stock and stock[0] in map(str, move.cards):
            del stock[0]
    return set(codes) - face_down - set(stock[bool(board) and rules.open_stock :])


class RandomCommands(RuleBasedStateMachine):
    @initialize(game=games, house=houses, mode=modes, seated=st.integers(1, 8), started=st.booleans())
    def open_table(self, game, house, mode, seated, started):
        self.harness = Harness(*PEOPLE[:seated], game=game, mode=mode, creator=PEOPLE[3], **house)
        if started:
            self.harness.start(seated)

    def attempt(self, actor, action):
        self.harness.now += 250
        with suppress(RefusalError):
            self.harness.do(actor, action)

    @rule(person=people, wants_seat=st.booleans())
    def join(self, person, wants_seat):
        self.attempt(person, commands.Join(person, wants_seat))

    @rule(person=people, action=st.sampled_from([commands.Leave(), commands.Say("hi"), commands.Resume()]))
    def small_talk(self, person, action):
        self.attempt(person, action)

    @rule(data=st.data(), impostor=st.none() | st.none() | people, game=games, mode=modes, house=houses)
    def host(self, data, impostor, game, mode, house):
        table = self.harness.table
        actions = [
            commands.Start(table.next_round, Deal.numbered(table.seq)),
            commands.AddBot(f"bot{table.seq}", "casual"),
            commands.SetUp(Settings(Rules.named(game, **house), mode, 30)),
            commands.Remove(data.draw(st.sampled_from([*table.members, "nobody"]))),
            commands.MakeHost(data.draw(st.sampled_from([*table.members, "nobody"]))),
            commands.Lock(not table.locked),
            commands.EndRound(table.next_round - 1),
        ]
        self.attempt(impostor or table.host, data.draw(st.sampled_from(actions)))

    @rule(to=people)
    def stand_in_for_the_host(self, to):
        self.attempt(None, commands.PassHost(self.harness.table.host, to))

    @precondition(lambda self: self.harness.table.in_play)
    @rule(data=st.data(), choices=st.lists(st.integers(0, 9), min_size=1, max_size=12))
    def play(self, data, choices):
        racer = data.draw(st.sampled_from(self.harness.round.players))
        for choice in choices:
            round_ = self.harness.round
            person = round_.turn.member if round_.turn else racer
            if moves := round_.board_of(person).position.legal_moves:
                self.attempt(person, self.harness.on_board(person, commands.Play, moves[choice % len(moves)]))

    @rule(person=people, cards=st.lists(st.sampled_from(DECK), min_size=1, max_size=2))
    def flail(self, person, cards):
        self.attempt(person, self.harness.on_board(person, commands.Play, Move.take(*cards)))

    @rule(person=people, kind=st.sampled_from([commands.GiveUp, commands.Undo, commands.Restart]))
    def back_out(self, person, kind):
        self.attempt(person, self.harness.on_board(person, kind))

    @precondition(lambda self: self.harness.table.in_play)
    @rule()
    def wait(self):
        self.harness.wait()

    @invariant()
    def no_view_holds_a_card_that_its_viewer_may_not_see(self):
        table = self.harness.table
        for viewer in [*table.members, "stranger"]:
            assert cards_in(table_view(table, viewer, {})) == may_see(table.round, viewer)

    @invariant()
    def rivals_are_not_told_which_face_down_cards_went_together(self):
        round_ = table_view(self.harness.table, "stranger", {})["round"]
        if round_ and round_["rules"]["face_down"]:
            assert not any(progress["gone"] for progress in round_["progress"])

    @invariant()
    def the_table_can_always_go_on(self):
        table = self.harness.table
        present = [member.id for member in table.members.values() if member.present and not member.bot]
        assert table.host in present if present else table.host is None
        assert len({table.host, *table.hosts_away}) == 1 + len(table.hosts_away)
        assert len({member.colour for member in table.seated}) == len(table.seated) <= SEATS
        assert (due_at(table) is not None) == table.in_play

    def teardown(self):
        if harness := getattr(self, "harness", None):
            starts = [
                at for at, entry in enumerate(harness.log) if isinstance(entry.facts[0], facts.Snapshot)
            ]
            assert replay(harness.log) == replay(harness.log[starts[-1] :]) == harness.table


class DailyDeal(RuleBasedStateMachine):
    """A first or a later try at the deal of 2 January 1970, while that day goes round the world."""

    CLOSES_AT = (2 * 24 + 12 + 1) * HOUR

    @initialize(game=st.sampled_from(DAILY_GAMES), ranked=st.booleans(), number=st.integers(1, 99))
    def start(self, game, ranked, number):
        self.harness, self.seen = Harness(), set()
        self.harness.table, self.harness.now = Table(), 24 * HOUR
        deal = Deal(Deal.numbered(number).cards)
        self.harness.do(SOLO_MEMBER, commands.OpenSolo(GAMES[game], deal, "1970-01-02", ranked))

    def attempt(self, *action):
        with suppress(RefusalError):
            self.harness.do(SOLO_MEMBER, self.harness.on_board(SOLO_MEMBER, *action))

    @rule(choice=st.integers(0, 9))
    def play(self, choice):
        if moves := self.harness.round.boards[SOLO_MEMBER].position.legal_moves:
            self.attempt(commands.Play, moves[choice % len(moves)])

    @rule(kind=st.sampled_from([commands.GiveUp, commands.Undo, commands.Redo, commands.Restart]))
    def back_out(self, kind):
        self.attempt(kind)

    @rule(hours=st.integers(1, 13))
    def wait(self, hours):
        self.harness.now += hours * HOUR
        self.harness.do(None, commands.Tick())

    @invariant()
    def no_view_holds_an_unseen_card_until_the_day_closes(self):
        table, now = self.harness.table, self.harness.now
        self.seen |= may_see(table.round, SOLO_MEMBER)
        views = table_view(table, SOLO_MEMBER, {}, now), recap_view(table.round, {}, now)
        assert cards_in(views) == (self.seen if now < self.CLOSES_AT else set(table.round.deal.codes))


TestDailyDeal = DailyDeal.TestCase
TestDailyDeal.settings = settings(max_examples=60, stateful_step_count=40)
TestRandomCommands = RandomCommands.TestCase
TestRandomCommands.settings = settings(max_examples=60, stateful_step_count=40)
