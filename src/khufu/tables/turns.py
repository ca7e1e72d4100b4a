"""Whose turn it is in Together."""

from khufu.tables import events
from khufu.tables.decision import Decision
from khufu.tables.model import SHARED_BOARD

TURN_CLOCK = 30_000
AWAY_TURN_CLOCK = 8_000
"""For someone whose last move a bot had to make, so that the others do not wait long every time."""


def give(decision: Decision, member: str, *, by_stand_in: bool = False) -> None:
    steps = decision.round.boards[SHARED_BOARD].steps
    away = next((step.by_stand_in for step in reversed(steps) if step.member == member), False)
    clock = 0 if by_stand_in else AWAY_TURN_CLOCK if away else TURN_CLOCK
    decision.record(events.TurnGiven(member, decision.now + clock, by_stand_in))


def pass_on(decision: Decision) -> None:
    """Give the turn to the next player who still has a seat. With none left, the board is given up."""
    round_ = decision.round
    board, players = round_.boards[SHARED_BOARD], round_.players
    if board.state != "playing":
        return
    # Each round opens with the next player.
    first = players.index(round_.turn.member) + 1 if round_.turn else (round_.number - 1) % len(players)
    for player in players[first:] + players[:first]:
        if decision.table.members[player].seated:
            give(decision, player)
            return
    decision.end_board(players[0], "gave_up")
