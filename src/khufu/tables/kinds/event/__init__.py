"""An event: hundreds play, each told only of their own board and standing. It has no bots."""

from collections.abc import Iterator, Mapping, Set

from khufu.engine import Message
from khufu.tables import commands, views
from khufu.tables.kinds.base import TableKind, long_away
from khufu.tables.kinds.event import rules
from khufu.tables.kinds.event.standings import Standings
from khufu.tables.model import Member, Table
from khufu.tables.rules import seating
from khufu.tables.rules.decision import Decision
from khufu.tables.view_types import TableView

_OPEN_AFTERWARDS = 24 * 3_600_000


class Event(TableKind):
    name = noun = "event"
    closed_by_admin = Message("An admin has closed this event.")
    hosted = free_chat = True
    shows_rivals = False
    countdown = rules.COUNTDOWN
    moves_a_board = 500

    def act(self, decision: Decision, action: commands.Action) -> None:
        rules.act(decision, action)

    def entries_used(self, table: Table) -> int:
        boards = table.round.boards.values() if table.round else ()
        return super().entries_used(table) - sum(len(board.steps) for board in boards)

    def check_admission(self, table: Table, member: str | None) -> None:
        """Its lock only stops joining, so that it never blanks the projector."""
        seating.check_not_removed(table, member)

    def answers_to_code(self, table: Table, now: int) -> bool:
        """Not from a day after its end. Old events would make guessing pay."""
        return not (table.round and rules.is_over(table) and now - table.round.starts_at > _OPEN_AFTERWARDS)

    def announcements(self, before: Table, decision: Decision) -> tuple[()]:
        return ()

    def view(self, table: Table, viewer: views.Onlooker, now: int) -> TableView:
        """The only member is the viewer, and the only cards are those of their own board."""
        member = viewer.member
        own = {member: table.members[member]} if member and table.has(member) else {}
        player = member if own and not viewer.on_projector else None
        view = super().view(table._replace(members=own, round=None), viewer, now)
        view["round"] = table.round and views.own_round_view(table.round, player)
        view["event"] = {
            "rounds": table.settings.rounds,
            "over": rules.is_over(table),
            "chat": not table.chat_off,
            "host_key": table.host_key if player and player == table.host else None,
        }
        return view

    def bulletin(self, table: Table, away: frozenset[str], deleted: frozenset[str]) -> Standings:
        return Standings(table, away, deleted)

    def hears_chat(self, table: Table, member: str | None) -> bool:
        return table.has(member)

    def members_in_sight(self, table: Table, member: str | None) -> list[str]:
        if member and member == table.host:
            return super().members_in_sight(table, member)
        return list(filter(table.has, Standings(table).in_sight_of(member)))

    def name_for(self, member: Member | None) -> Message:
        """Only hosts watch. A player has no name once an admin has reset it."""
        return Message("Host") if member and member.status == "watching" else super().name_for(member)

    def title(self, code: str) -> Message:
        """Its code, as the big screen showed it."""
        shown = f"{code[:3]} {code[3:]}".upper()
        return Message("Event {code}", code=shown)

    def address(self, code: str) -> str:
        return f"/e/{code}"

    def bot_turns(self, table: Table) -> tuple[()]:
        return ()

    def counts_absences(self, here: set[str]) -> bool:
        return bool(here)

    def after_absences(
        self, table: Table, here: Set[str], seconds_away: Mapping[str, float]
    ) -> Iterator[commands.Action]:
        if table.round and rules.waits_only_for(table, away := long_away(seconds_away)):
            yield commands.EndRoundForAbsent(table.round.number, away)

    def after_ban(self, member: Member) -> commands.Action | None:
        """Or their name would stay on the big screen. Their score waits for them."""
        return commands.Leave() if member.seated else None
