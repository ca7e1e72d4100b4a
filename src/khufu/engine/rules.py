"""Rules as data, and the catalogue of games."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from khufu.engine.errors import RulesError
from khufu.engine.layouts import (
    ALL_SLOTS,
    PYRAMID,
    PYRAMID_AND_COLUMNS,
    PYRAMID_AND_RESERVE,
    PYRAMID_ON_ITS_TIP,
    Layout,
)
from khufu.engine.messages import Message

HOUSE_RULES = ("passes", "open_stock", "covered_partner", "clear_all", "draw", "face_down")
UNLIMITED = "unlimited"
_SWITCHES = ("open_stock", "covered_partner", "clear_all", "face_down")
_WITHOUT_A_STOCK = {"passes": 1, "open_stock": False, "draw": 1}

GAMES: dict[str, "Rules"] = {}


@dataclass(frozen=True)
class Rules:
    """One game with its house rules. However it is made, it is valid or raises `RulesError`.

    `passes` is None when they are unlimited. A draw turns `draw` cards onto each waste, from left to right.
    `shows_points` is for games that people know by their points, and changes no move.
    """

    game: str
    name: str
    layout: Layout
    passes: int | None
    open_stock: bool = False
    covered_partner: bool = False
    clear_all: bool = False
    draw: int = 1
    face_down: bool = False
    shows_points: bool = False

    def __post_init__(self) -> None:
        if self.passes == UNLIMITED:  # type: ignore[comparison-overlap]  # As `house_rules` spells it.
            object.__setattr__(self, "passes", None)
        if plain := GAMES.get(self.game):
            _check_variant(self, plain)
        _check_values(self)

    @staticmethod
    def named(game: str, /, **house_rules: int | str | None) -> "Rules":
        """A game of the catalogue, such as `Rules.named("pyramid", passes="unlimited", clear_all=True)`."""
        if game not in GAMES:
            name, names = repr(game), ", ".join(GAMES)
            raise RulesError(
                Message("There is no game called {name}. The games are {names}.", name=name, names=names)
            )
        plain = GAMES[game]
        changes: dict[str, Any] = house_rules
        for rule, value in changes.items():
            _check_house_rule(plain, rule, value)
        return replace(plain, **changes) if changes else plain

    @property
    def title(self) -> Message:
        """`name`, to be said in the player's language."""
        return Message(self.name)

    @property
    def house_rules(self) -> dict[str, int | str]:
        """How these rules differ from the plain game, as `named` takes it."""
        plain = GAMES.get(self.game, self)
        return {
            rule: UNLIMITED if value is None else value
            for rule in HOUSE_RULES
            if (value := getattr(self, rule)) != getattr(plain, rule)
        }

    @cached_property
    def goal(self) -> int:
        """The set of slots to clear."""
        return ALL_SLOTS if self.clear_all else self.layout.pyramid

    def __hash__(self) -> int:
        return hash((self.game, self.passes))  # Caches are keyed by rules, and are asked in inner loops.

    @property
    def winning_score(self) -> int:
        return self.goal.bit_count()


def _check_house_rule(plain: Rules, rule: str, value: object) -> None:
    if rule not in HOUSE_RULES:
        name, names = repr(rule), ", ".join(HOUSE_RULES)
        raise RulesError(
            Message("There is no house rule called {name}. They are {names}.", name=name, names=names)
        )
    if rule in _WITHOUT_A_STOCK and not plain.layout.stock and value is not False:
        raise _no_stock(plain, rule)
    if rule == "draw" and plain.layout.wastes > 1:
        raise RulesError(
            # Translators: draw is what a program sends, and stays as it is.
            Message("{game} has several wastes, so it cannot take the house rule draw.", game=plain.title)
        )
    if rule == "draw" and (type(value) is not int or value not in (1, 3)):
        # Translators: draw is what a program sends, and stays as it is.
        raise RulesError(Message("The house rule draw is 1 or 3, not {value}.", value=repr(value)))


def _check_variant(rules: Rules, plain: Rules) -> None:
    """Games are stored and linked as an id with house rules, so nothing else may differ under that id."""
    if rules.layout != plain.layout:
        raise RulesError(Message("Another layout makes another game than {game}.", game=plain.title))
    for rule in HOUSE_RULES:
        if getattr(rules, rule) != getattr(plain, rule):
            _check_house_rule(plain, rule, getattr(rules, rule))


def _check_values(rules: Rules) -> None:
    for rule in _SWITCHES:
        if not isinstance(value := getattr(rules, rule), bool):
            raise RulesError(
                Message("The house rule {rule} is true or false, not {value}.", rule=rule, value=repr(value))
            )
    if rules.passes is not None and not _is_up_to_three(rules.passes):
        raise RulesError(
            # Translators: passes and 'unlimited' are what a program sends, and stay as they are.
            Message("The house rule passes is 1, 2, 3 or 'unlimited', not {value}.", value=repr(rules.passes))
        )
    if not _is_up_to_three(rules.draw):
        raise RulesError(Message("A draw turns 1, 2 or 3 cards, not {value}.", value=repr(rules.draw)))
    for rule, neutral in _WITHOUT_A_STOCK.items():
        if not rules.layout.stock and getattr(rules, rule) != neutral:
            raise _no_stock(rules, rule)
    if rules.face_down and rules.covered_partner:
        raise RulesError(
            Message("A face-down card cannot be a covered partner: choose one of the two rules.")
        )


def _is_up_to_three(value: object) -> bool:
    return type(value) is int and 1 <= value <= 3


def _no_stock(rules: Rules, rule: str) -> RulesError:
    return RulesError(
        Message("{game} has no stock, so it cannot take the house rule {rule}.", game=rules.title, rule=rule)
    )


GAMES.update(
    (rules.game, rules)
    for rules in (
        Rules("pyramid", str(Message("Pyramid")), PYRAMID, passes=3),
        Rules("pharaoh", str(Message("Pharaoh")), PYRAMID_AND_RESERVE, passes=1),
        Rules("standard", str(Message("Standard Pyramid")), PYRAMID, passes=1),
        Rules("relaxed", str(Message("Relaxed Pyramid")), PYRAMID, passes=2),
        Rules("tuts-tomb", str(Message("Tut's Tomb")), PYRAMID, passes=None),
        Rules("giza", str(Message("Giza")), PYRAMID_AND_COLUMNS, passes=1, clear_all=True),
        Rules(
            "open-stock", str(Message("Open Stock")), PYRAMID, passes=3, open_stock=True, shows_points=True
        ),
        Rules("apophis", str(Message("Apophis")), PYRAMID.with_wastes(3), passes=3),
        Rules("king-tut", str(Message("King Tut")), PYRAMID, passes=None, draw=3),
        Rules("triangle", str(Message("Triangle")), PYRAMID_ON_ITS_TIP, passes=3, open_stock=True),
    )
)
TAGLINES = {
    "pyramid": Message("The classic. Go through the spare cards three times."),
    "pharaoh": Message("Seven cards wait face up to help. The rest come only once."),
    "standard": Message("The spare cards come only once. No second chances."),
    "relaxed": Message("Go through the spare cards twice."),
    "tuts-tomb": Message("Go through the spare cards as often as you like."),
    "giza": Message("Nothing is hidden. Plan ahead and clear all 52 cards."),
    "open-stock": Message("Two spare cards show at once, as in Microsoft’s Pyramid."),
    "apophis": Message("Three spare cards turn up at once, and you can use any."),
    "king-tut": Message("Spare cards come in threes, for ever. Only the third is free."),
    "triangle": Message("The pyramid stands on its tip. Start from one free card."),
}
VARIANTS = {"pyramid": ("standard", "relaxed", "tuts-tomb", "king-tut")}
"""By a game, those that differ from it only in how the stock is gone through. They share its tile."""
DEFAULT_GAME = "pyramid"
DAILY_GAMES = ("pyramid", "pharaoh", "open-stock")


RACE_NOW_DEALS = {"pyramid": "winnable", "pharaoh": "easy"}
"""Few games, since each has its own queue. A sound player seldom wins Pharaoh's medium and hard deals."""
