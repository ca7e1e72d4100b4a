"""A race against the recording behind a friend's link, or a board that is played to send back."""

from khufu.tables import commands
from khufu.tables.kinds.base import TableKind, not_here
from khufu.tables.rules import rounds, seating
from khufu.tables.rules.decision import Decision


class Challenge(TableKind):
    """Nobody leaves it, since its link must lead back to the one try."""

    name = "challenge"
    countdown = 5_000  # It is dealt before its page has loaded.

    def act(self, decision: Decision, action: commands.Action) -> None:
        match action:
            case commands.Join(by_server=True):
                seating.seat_before_deal(decision)
            case commands.LineUp():
                rounds.line_up(decision, action, self.countdown)
            case _:
                raise not_here()
