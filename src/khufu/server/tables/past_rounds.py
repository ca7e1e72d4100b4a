"""Looks back at a round, for whoever may."""

from collections.abc import Sequence
from typing import NamedTuple

from khufu.common import codes, refusals
from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.live.roster import Roster
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services
from khufu.store import logs
from khufu.tables.kinds import TableKind, kind_of
from khufu.tables.model import Round
from khufu.tables.rules.tries import on_its_own_clock
from khufu.tables.view_types import MemberView, RoundView
from khufu.tables.views import members_view, recap_view, round_view


class PastRound(NamedTuple):
    """`view` has its recap. `played_as` are the viewer's members who played it.

    `rounds` is how many its table has had, if it is a board of a try.
    """

    code: str
    kind: TableKind
    round: Round
    view: RoundView
    members: list[MemberView]
    played_as: Sequence[str]
    rounds: int = 0


async def past_round(services: Services, viewer: Viewer, typed_code: str, number: int) -> PastRound:
    code = codes.as_stored(typed_code)
    kind = await services.database.read(logs.kind_of_table, code) if code else None
    if code is None or kind is None:
        raise refusals.not_found()
    return await services.features.handlers[kind].past_round(services, viewer, code, number)


async def whole_round(services: Services, viewer: Viewer, code: str, number: int) -> PastRound:
    """With every board."""
    latest = await services.database.read(logs.load, code)
    if latest is None:
        raise refusals.not_found()
    kind = kind_of(latest.table)
    roster = Roster(latest.people)
    then = await services.database.read(logs.load_round, code, number)
    round_ = then.table.round if then else None
    played = [member for member in roster.members_of(viewer.player_id) if round_ and member in round_.players]
    if not played:
        await checks.may_enter(services, viewer, code, kind)
        # Whoever played a round keeps it, even if they have since been locked out of the table.
        kind.check_admission(latest.table, roster.member_of(viewer.player_id, latest.table))
    if then is None or round_ is None:
        raise RefusalError("not_found", Message("This table has no such round."))
    if round_.run:
        round_ = on_its_own_clock(round_)
    names, now = roster.names(then.table, viewer.language), services.clock.now()
    view = round_view(round_, played[0] if played else None, names, now)
    view["recap"] = recap_view(round_, names, now)
    if view["recap"] is None:
        raise RefusalError("ranked", Message("A ranked round can be replayed once it has ended."))
    rounds = latest.table.next_round - 1 if round_.run else 0
    return PastRound(code, kind, round_, view, members_view(then.table, names), played, rounds)
