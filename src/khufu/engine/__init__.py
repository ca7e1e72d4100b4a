"""Cards, rules, deals, moves, positions, and what a player may see of them."""

from khufu.engine.cards import DECK, KING, LAST_DEAL, TARGET, Card
from khufu.engine.deals import Deal
from khufu.engine.errors import DealError, IllegalMoveError, MalformedMoveError, PositionError, RulesError
from khufu.engine.game import Game
from khufu.engine.layouts import Layout, Slot, set_of, slots_in
from khufu.engine.messages import Message, MessageError, Plural, in_turn, message_of
from khufu.engine.moves import DRAW, REDEAL, Move
from khufu.engine.piles import Piles
from khufu.engine.position import Position
from khufu.engine.rules import DAILY_GAMES, DEFAULT_GAME, GAMES, HOUSE_RULES, Rules
from khufu.engine.view import View

__all__ = [
    "DAILY_GAMES",
    "DECK",
    "DEFAULT_GAME",
    "DRAW",
    "GAMES",
    "HOUSE_RULES",
    "KING",
    "LAST_DEAL",
    "REDEAL",
    "TARGET",
    "Card",
    "Deal",
    "DealError",
    "Game",
    "IllegalMoveError",
    "Layout",
    "MalformedMoveError",
    "Message",
    "MessageError",
    "Move",
    "Piles",
    "Plural",
    "Position",
    "PositionError",
    "Rules",
    "RulesError",
    "Slot",
    "View",
    "in_turn",
    "message_of",
    "set_of",
    "slots_in",
]
