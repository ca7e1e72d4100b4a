"""Rules, settings, terms and members as facts hold them."""

from dataclasses import asdict
from typing import Any

from khufu.engine import HOUSE_RULES, Rules
from khufu.engine.runs import Goal
from khufu.tables.log.facts import Snapshot
from khufu.tables.model import Member, Settings, Table, Terms

_MEMBER_FIELDS = ("id", "status", "colour", "bot", "wins", "points", "ms")
"""As they are stored, where a member's `score` is called `points`."""


def dump_rules(rules: Rules) -> dict[str, Any]:
    """Every rule is spelled out, so that a stored game does not follow a later change of the catalogue."""
    return {"game": rules.game, **{rule: getattr(rules, rule) for rule in HOUSE_RULES}}


def load_rules(stored: dict[str, Any]) -> Rules:
    plain = dump_rules(Rules.named(stored["game"]))
    return Rules.named(
        stored["game"], **{rule: value for rule, value in stored.items() if value != plain[rule]}
    )


def dump_settings(settings: Settings) -> dict[str, Any]:
    return {**settings._asdict(), "rules": dump_rules(settings.rules)}


def load_settings(stored: dict[str, Any]) -> Settings:
    return Settings(**stored)._replace(rules=load_rules(stored["rules"]))


def dump_terms(terms: Terms) -> dict[str, Any]:
    return {**terms._asdict(), "deals": list(terms.deals), "goal": terms.goal and asdict(terms.goal)}


def load_terms(stored: dict[str, Any]) -> Terms:
    goal = stored["goal"] and Goal(**stored["goal"])
    return Terms(**stored)._replace(deals=tuple(stored["deals"]), goal=goal)


def snapshot_of(table: Table) -> Snapshot:
    # A person who left keeps their tally in case they return, and one who was removed stays barred.
    kept = [
        dict(zip(_MEMBER_FIELDS, member, strict=True))
        for member in table.members.values()
        if member.present or (not member.bot and (member.score or member.status == "removed"))
    ]
    return Snapshot(
        kind=table.kind,
        settings=dump_settings(table.settings),
        members=kept,
        host=table.host,
        locked=table.locked,
        hosts_away=table.hosts_away,
        host_key=table.host_key,
        chat_off=table.chat_off,
    )


def restore(snapshot: Snapshot, seq: int) -> Table:
    return Table(
        seq=seq,
        kind=snapshot.kind,
        settings=load_settings(snapshot.settings),
        members={fields["id"]: _load_member(fields) for fields in snapshot.members},
        host=snapshot.host,
        locked=snapshot.locked,
        hosts_away=tuple(snapshot.hosts_away),
        host_key=snapshot.host_key,
        chat_off=snapshot.chat_off,
    )


def _load_member(stored: dict[str, Any]) -> Member:
    return Member(*(stored.get(name, 0) for name in _MEMBER_FIELDS))
