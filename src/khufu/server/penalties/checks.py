"""Holds a player to the operator's settings and to the acts in force. Each check raises its refusal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.live.table import LiveTable
from khufu.server.identity import Viewer
from khufu.server.penalties.notices import refusal_for
from khufu.server.penalties.refused_words import letters_of
from khufu.server.services import Services
from khufu.store import acts, players
from khufu.store.acts import Act, Kind
from khufu.tables.commands import Join, Rename, Say
from khufu.tables.kinds import TableKind

Speech = Say | Join | Rename
"""The commands that put a player's words before others."""


def not_banned(services: Services, viewer: Viewer) -> None:
    _none_in_force(services, viewer.acts, "ban")


async def may_enter(services: Services, viewer: Viewer, code: str, kind: TableKind) -> None:
    """Nothing keeps a player from their games alone."""
    if not kind.alone:
        not_banned(services, viewer)
        _none_in_force(services, await services.database.read(acts.closures, code), "close", at=kind)


def new_name(services: Services, viewer: Viewer, name: str, old: str) -> None:
    """Anyone may keep the one that they have, or go without."""
    if name and name != old:
        _none_in_force(services, viewer.acts, "ban", "silence")
        _fit_name(services, name, viewer.acts)


async def allowed_speech(services: Services, player_id: str, live: LiveTable, asked: Speech) -> Speech:
    """A socket outlasts an act, so this asks the database every time."""

    def read(connection: Connection) -> tuple[list[Act], dict[str, Any]]:
        found = acts.against(connection, player_id) + acts.closures(connection, live.code)
        return found, players.preferences(connection, player_id) if found else {}

    found, chosen = await services.database.read(read)
    _none_in_force(services, found, "close", "ban", at=live.kind)
    if isinstance(asked, Say):
        _none_in_force(services, found, "silence")
        if not (asked.phrase or services.policy.free_chat):
            raise RefusalError("not_allowed", Message("Only the set phrases can be sent here."))
        return asked
    if isinstance(asked, Rename):
        _none_in_force(services, found, "silence")
        _fit_name(services, asked.name)
        return asked
    known = live.roster.people.get(live.member_of(player_id) or "")
    if acts.in_force(found, services.clock.now(), "silence"):
        # They may still play, but a name of their choosing would be a way to talk.
        own = asked.name if asked.name == chosen.get("nickname") else chosen.get("public_name", "")
        return replace(asked, name=known.name if known else own)
    if not known or known.name != asked.name:
        _fit_name(services, asked.name, found)
    return asked


def _none_in_force(
    services: Services, found: Sequence[Act], *kinds: Kind, at: TableKind | None = None
) -> None:
    now = services.clock.now()
    if act := acts.in_force(found, now, *kinds):
        raise refusal_for(act, now, at)


def _fit_name(services: Services, name: str, against: Sequence[Act] = ()) -> None:
    """Nor may a player take again a name that an admin has reset."""
    reset = {letters_of(act.name) for act in against if act.kind == "reset_name" and act.undone_at is None}
    if letters_of(name) in reset or services.policy.refused_words.refuses(name):
        raise RefusalError("not_allowed", Message("That name cannot be used here. Choose another."))
