"""Drives the pure table with a clock of its own, keeping the log as the database would."""

import json

import pytest

from khufu import Deal, Move, Rules
from khufu.coach import choose_move
from khufu.common.refusals import RefusalError
from khufu.tables import commands
from khufu.tables.chat import lines_of
from khufu.tables.clocks import bot_turns
from khufu.tables.commands import Command
from khufu.tables.decide import decide
from khufu.tables.kinds import kind_of
from khufu.tables.log import facts
from khufu.tables.model import Settings, Table
from khufu.tables.views import Onlooker


class Harness:
    def __init__(
        self, *people, game="pyramid", mode="race", time_limit=300, creator=None, kind="friends", **house
    ):
        self.table, self.now, self.log, self.lines = Table(), 1_000_000, [], []
        self.do(
            None, commands.OpenTable(Settings(Rules.named(game, **house), mode, time_limit), creator, kind)
        )
        for person in people:
            self.sit(person)

    @property
    def round(self):
        return self.table.round

    def do(self, actor, action):
        decision = decide(self.table, Command(f"c{len(self.log)}", actor, action), self.now)
        if decision:
            stored = json.loads(json.dumps(facts.encode(decision.facts)))
            self.log.append(decision.entry._replace(facts=facts.decode(stored)))
            self.lines += lines_of(decision, kind_of(decision.table).announcements(self.table, decision))
            self.table = decision.table

    def refusal(self, actor, action):
        with pytest.raises(RefusalError) as refused:
            self.do(actor, action)
        return refused.value.code

    def sit(self, person):
        self.do(person, commands.Join(person, wants_seat=True))

    def add_bots(self, count, level="steady"):
        for _ in range(count):
            self.do(self.table.host, commands.AddBot(f"bot{len(self.log)}", level))

    def start(self, deal=1):
        self.do(self.table.host, commands.Start(self.table.next_round, Deal.numbered(deal)))
        self.wait()

    def on_board(self, person, kind, *args, **options):
        board = self.round and self.round.board_of(person)
        return kind(*args, round=self.table.next_round - 1, after=board and board.last_command, **options)

    def play(self, person, *moves):
        for move in moves:
            self.now += 100
            self.do(person, self.on_board(person, commands.Play, Move.parse(move)))

    def give_up(self, person):
        self.do(person, self.on_board(person, commands.GiveUp))

    def wait(self):
        """Let time pass until the next clock or bot has acted."""
        self.now = max(self.now, due_at(self.table))
        self.do(None, commands.Tick())
        for turn in list(bot_turns(self.table)):
            if turn.due_at <= self.now:
                if turn.script:
                    move = turn.script.move_after(len(turn.board.steps))
                else:
                    move = choose_move(turn.board.view, "casual" if turn.level == "casual" else "steady")
                action = (commands.Play, move) if move else (commands.GiveUp,)
                self.do(turn.member, self.on_board(turn.member, *action, by_bot=True))

    def wait_for_the_end(self):
        while self.table.in_play:
            self.wait()


def due_at(table):
    return kind_of(table).due_at(table)


def table_view(table, viewer, names, now=0, on_projector=False):
    return kind_of(table).view(table, Onlooker(viewer, names, on_projector), now)
