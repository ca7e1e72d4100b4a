"""Rules, settings and members as events hold them."""

from typing import Any

from khufu.engine import HOUSE_RULES, Rules
from khufu.tables.events import Snapshot
from khufu.tables.model import Member, Settings, Table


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


def snapshot_of(table: Table) -> Snapshot:
    # A person who left keeps their tally in case they return, and one who was removed stays barred.
    kept = [
        member._asdict()
        for member in table.members.values()
        if member.present or (not member.bot and (member.points or member.status == "removed"))
    ]
    settings = dump_settings(table.settings)
    return Snapshot(table.kind, settings, kept, table.host, table.locked, table.hosts_away)


def restore(snapshot: Snapshot, seq: int) -> Table:
    members = {fields["id"]: Member(**fields) for fields in snapshot.members}
    settings, hosts_away = load_settings(snapshot.settings), tuple(snapshot.hosts_away)
    return Table(seq, snapshot.kind, settings, members, snapshot.host, snapshot.locked, hosts_away=hosts_away)
