"""What signing in and deleting an account do at the tables."""

from contextlib import suppress

from sqlalchemy import Connection, select

from khufu.common.refusals import RefusalError
from khufu.features.accounts.guests import SharedTable
from khufu.live.registry import TableRegistry
from khufu.server.services import Services
from khufu.store.schema import members, tables
from khufu.tables.commands import Leave, PassHost
from khufu.tables.kinds import KINDS
from khufu.tables.model import SOLO_MEMBER, Table


async def keep_one_seat(tables: TableRegistry, player_id: str, shared: SharedTable) -> None:
    """The guest's member stays, unless the account's has more to lose: a board in play, or the only seat."""
    live = await tables.find(shared.code)
    await live.refresh()
    present = [member for member in live.roster.members_of(player_id) if live.table.has(member)]
    present.sort(key=lambda member: (_stake(live.table, member), member == shared.guest_member), reverse=True)
    for spare in present[1:]:
        with suppress(RefusalError):
            if live.kind.hosted:
                await live.ask(PassHost(spare, present[0]))
            await live.ask(Leave(), member=spare)


def _stake(table: Table, member_id: str) -> tuple[bool, bool, bool]:
    member, round_ = table.members[member_id], table.round
    board = round_.board_of(member_id) if round_ and member_id in round_.players else None
    playing = member.seated and board is not None and board.state == "playing"
    return playing, member.seated, member.status == "waiting"


async def leave_every_table(services: Services, player_id: str) -> None:
    """An empty chair would make every later race wait for its time limit."""
    for code, member in await services.database.read(_seats_that_matter, player_id):
        with suppress(RefusalError):
            live = await services.tables.find(code)
            if live.table.has(member):
                await live.ask(Leave(), member=member)


def _seats_that_matter(connection: Connection, player_id: str) -> list[tuple[str, str]]:
    """The code and the member's id at each table that the player joined, and where play may go on."""
    hosted = [name for name, kind in KINDS.items() if kind.hosted]
    rows = connection.execute(
        select(members.c.table_code, members.c.member)
        .join(tables, tables.c.code == members.c.table_code)
        .where(members.c.player_id == player_id, members.c.member != SOLO_MEMBER)
        .where(tables.c.kind.in_(hosted) | tables.c.due_at.is_not(None))
    )
    return [(code, member) for code, member in rows]
