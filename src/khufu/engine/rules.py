"""Rules as data, and the catalogue of games."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from khufu.engine.errors import RulesError
from khufu.engine.layouts import ALL_PLACES, PYRAMID, PYRAMID_AND_COLUMNS, PYRAMID_AND_RESERVE, Layout
from khufu.engine.messages import Message

HOUSE_RULES = ("passes", "open_stock", "covered_partner", "clear_all")
_STOCK_RULES = ("passes", "open_stock")
UNLIMITED = "unlimited"


@dataclass(frozen=True)
class Rules:
    """One game with its house rules. `passes` is None when they are unlimited."""

    game: str
    name: str
    layout: Layout
    passes: int | None
    open_stock: bool = False
    covered_partner: bool = False
    clear_all: bool = False

    @staticmethod
    def named(game: str, /, **house_rules: int | str | None) -> "Rules":
        """A game of the catalogue, such as `Rules.named("pyramid", passes="unlimited", clear_all=True)`."""
        if game not in GAMES:
            name, names = repr(game), ", ".join(GAMES)
            raise RulesError(
                Message("There is no game called {name}. The games are {names}.", name=name, names=names)
            )
        plain = GAMES[game]
        changes = {rule: _checked(plain, rule, value) for rule, value in house_rules.items()}
        return replace(plain, **changes) if changes else plain

    @property
    def title(self) -> Message:
        """`name`, to be said in the player's language."""
        return Message(self.name)

    @property
    def house_rules(self) -> dict[str, int | str]:
        """How these rules differ from the plain game, as `named` takes it."""
        plain = GAMES[self.game]
        return {
            rule: UNLIMITED if value is None else value
            for rule in HOUSE_RULES
            if (value := getattr(self, rule)) != getattr(plain, rule)
        }

    @cached_property
    def goal(self) -> int:
        """The set of places to clear."""
        return ALL_PLACES if self.clear_all else self.layout.pyramid

    @property
    def winning_score(self) -> int:
        return self.goal.bit_count()


def _checked(plain: Rules, rule: str, value: int | str | None) -> Any:
    if rule not in HOUSE_RULES:
        name, names = repr(rule), ", ".join(HOUSE_RULES)
        raise RulesError(
            Message("There is no house rule called {name}. They are {names}.", name=name, names=names)
        )
    if rule in _STOCK_RULES and not plain.layout.stock and value is not False:
        raise RulesError(
            Message(
                "{game} has no stock, so it cannot take the house rule {rule}.", game=plain.title, rule=rule
            )
        )
    if rule != "passes":
        if not isinstance(value, bool):
            raise RulesError(
                Message("The house rule {rule} is true or false, not {value}.", rule=rule, value=repr(value))
            )
        return value
    if value is None or value == UNLIMITED:
        return None
    if type(value) is not int or not 1 <= value <= 3:
        raise RulesError(
            # Translators: passes and 'unlimited' are what a program sends, and stay as they are.
            Message("The house rule passes is 1, 2, 3 or 'unlimited', not {value}.", value=repr(value))
        )
    return value


GAMES = {
    rules.game: rules
    for rules in (
        Rules("pyramid", str(Message("Pyramid")), PYRAMID, passes=3),
        Rules("pharaoh", str(Message("Pharaoh")), PYRAMID_AND_RESERVE, passes=1),
        Rules("standard", str(Message("Standard Pyramid")), PYRAMID, passes=1),
        Rules("relaxed", str(Message("Relaxed Pyramid")), PYRAMID, passes=2),
        Rules("tuts-tomb", str(Message("Tut's Tomb")), PYRAMID, passes=None),
        Rules("giza", str(Message("Giza")), PYRAMID_AND_COLUMNS, passes=1, clear_all=True),
        Rules("open-stock", str(Message("Open Stock")), PYRAMID, passes=3, open_stock=True),
    )
}
DEFAULT_GAME = "pyramid"
