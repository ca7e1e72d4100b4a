"""Rules and deals as they appear in a link, such as `/play/pyramid?deal=7&passes=2&clear_all=1`."""

from collections.abc import Mapping

from khufu.engine import HOUSE_RULES, Deal, Rules
from khufu.engine.notation import plain
from khufu.tables.commands import OpenSolo

_SWITCHES = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}
_COUNTS = {"1": 1, "2": 2, "3": 3}


def rules_in(game: str, query: Mapping[str, str]) -> Rules:
    house = {
        rule: (_COUNTS if rule in ("passes", "draw") else _SWITCHES).get(text.lower(), text.lower())
        for rule in HOUSE_RULES
        if (text := plain(query.get(rule, "")))
    }
    return Rules.named(game, **house)


def draft_in(query: Mapping[str, str]) -> OpenSolo | None:
    """The game that a socket's address names, if it names one."""
    if "game" not in query:
        return None
    return OpenSolo(rules_in(query["game"], query), Deal.parse(query.get("deal", "")))
