"""Finish, on a board that has moves but can score no more."""

import pytest

from khufu import Deal, Game, Move
from khufu.engine import GAMES
from khufu.tables import commands
from khufu.tables.commands import Command
from khufu.tables.decide import decide
from khufu.tables.model import SOLO_MEMBER, Table
from khufu.tables.results import results_of
from tests.tables.harness import Harness, table_view


@pytest.fixture(scope="module")
def only_a_king_left():
    """A game of Pharaoh whose last move would be a king of the reserve."""
    for number in range(1, 100):
        game = Game("pharaoh", Deal.numbered(number))
        kings = {Move.take(card) for card in game.deal.cards[28:35] if card.rank == 13}
        while others := [move for move in game.legal_moves if move not in kings]:
            game.play(others[0])
        if len(game.legal_moves) == 1 and game.position.play(game.legal_moves[0]).over:
            return game
    raise AssertionError("no such deal")


@pytest.mark.parametrize("mode", ["race", "together"])
def test_finish_at_a_table_is_out_of_moves(only_a_king_left, mode):
    table = Harness("ann", game="pharaoh", mode=mode)
    table.start(only_a_king_left.deal.number)
    table.play("ann", *map(str, only_a_king_left.moves))
    assert table_view(table.table, "ann", {})["round"]["board"]["stuck"]
    table.give_up("ann")
    assert [row.outcome for row in results_of(table.round)] == ["lost"]


def test_finish_alone_is_out_of_moves_and_undo_takes_back_only_that(only_a_king_left):
    opening = commands.OpenSolo(GAMES["pharaoh"], only_a_king_left.deal)
    table = decide(Table(), Command("", SOLO_MEMBER, opening), 0).table

    def after(table, kind, *args):
        action = kind(*args, round=1, after=table.round.boards[SOLO_MEMBER].last_command)
        return decide(table, Command(str(table.seq), SOLO_MEMBER, action), 0).table

    for move in only_a_king_left.moves:
        table = after(table, commands.Play, move)
    table = after(table, commands.GiveUp)
    assert [row.outcome for row in results_of(table.round)] == ["lost"]
    board = after(table, commands.Undo).round.boards[SOLO_MEMBER]
    assert (board.state, board.position) == ("playing", only_a_king_left.position)
