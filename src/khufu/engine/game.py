"""A game in play: a position with its past and, after an undo, its future."""

from khufu.engine.deals import Deal
from khufu.engine.errors import DealError, IllegalMoveError
from khufu.engine.messages import Message, Plural
from khufu.engine.moves import Move
from khufu.engine.notation import read
from khufu.engine.position import Position
from khufu.engine.rules import DEFAULT_GAME, Rules
from khufu.engine.text import position_text
from khufu.engine.view import View


class Game:
    """One deal under one set of rules, such as `Game("pharaoh", Deal.numbered(2))`."""

    def __init__(self, rules: Rules | str, deal: Deal) -> None:
        self.rules = Rules.named(rules) if isinstance(rules, str) else rules
        self.deal = deal
        self._positions = [Position.start(self.rules, deal)]
        self._moves: list[Move] = []
        self._undone: list[Move] = []

    @staticmethod
    def parse(text: str | bytes, rules: Rules | str = DEFAULT_GAME) -> "Game":
        """Read a typed position or deal with every card known. `DealError` names a fault and where it is."""
        rules = Rules.named(rules) if isinstance(rules, str) else rules
        reading = read(text, rules)
        view = View.from_reading(reading, rules)
        if unknown := view.unknown.bit_count():
            raise DealError(
                Plural(
                    "{count} card is unknown, and a Game needs them all; read it with View.parse.",
                    "{count} cards are unknown, and a Game needs them all; read it with View.parse.",
                    unknown,
                )
            )
        return Game(rules, Deal.from_reading(reading)) if reading.is_deal else Game.at(view.imagine())

    @staticmethod
    def at(position: Position) -> "Game":
        """A game that starts from a position, and cannot be undone past it."""
        game = Game(position.rules, position.deal)
        game._positions = [position]
        return game

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and the one after the last."""
        return tuple(self._positions)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led here."""
        return tuple(self._moves)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def points(self) -> int:
        return self.position.points

    @property
    def view(self) -> View:
        """What a player sees now."""
        return View.of(self.position)

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def over(self) -> bool:
        return self.position.over

    def play(self, move: Move | str) -> None:
        """Make a move, or raise `MalformedMoveError` or `IllegalMoveError` and change nothing."""
        self._advance(Move.parse(move) if isinstance(move, str) else move)
        self._undone.clear()

    def undo(self) -> None:
        if not self._moves:
            raise IllegalMoveError(Message("There is no move to undo."))
        self._positions.pop()
        self._undone.append(self._moves.pop())

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMoveError(Message("There is no move to redo."))
        self._advance(self._undone.pop())

    def _advance(self, move: Move) -> None:
        self._positions.append(self.position.play(move))
        self._moves.append(self.position.in_dealing_order(move))

    def __str__(self) -> str:
        """The board with every card, seen or not. Print `view` for what a player sees."""
        return position_text(self.position, self.deal.cards)

    def _repr_svg_(self) -> str:
        return self.view._repr_svg_()

    def __repr__(self) -> str:
        return f"<Game {self.rules.game} {self.deal!r} after {len(self._moves)} moves>"
