"""What every kind of table answers. The defaults suit a few players who all see each other."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Set
from typing import Protocol

from khufu.common.refusals import RefusalError, not_found
from khufu.engine import Message
from khufu.tables import chat, clocks, commands, views
from khufu.tables.log import facts
from khufu.tables.log.snapshots import snapshot_of
from khufu.tables.model import Member, Table
from khufu.tables.rules import rounds
from khufu.tables.rules.decision import Decision
from khufu.tables.view_types import TableView, WayView

RACER_AWAY_SECONDS = 30


class Bulletin(Protocol):
    """How things stand at one moment, as a message for each viewer."""

    def message_for(self, viewer: views.Onlooker) -> Mapping[str, object]: ...


class TableKind(ABC):
    name: str
    """As a table stores it."""
    noun = "table"
    """What reports call it."""
    closed_by_admin = Message("An admin has closed this table.")
    alone = False
    """It has one seat and no chat, so no penalty applies there."""
    hosted = False
    """Its link lets anyone in, and a host runs it. Otherwise the server seats its players and deals."""
    rated = False
    free_chat = False
    """Otherwise there are only the set phrases."""
    shows_rivals = True
    """Everyone is told at once of each arrival and each take. Otherwise they get a `bulletin` a second."""
    countdown = 3_000
    moves_a_board = 2_000
    """In company each board has a limit of its own, so that nobody can use up another's moves. 0 is none."""

    # Decisions

    def decide(self, decision: Decision, action: commands.Action) -> None:
        """On anything but an action on a board."""
        match action:
            case commands.OpenTable(settings, creator, _, deals_at, host_key, chat_off):
                table = Table(kind=self.name, settings=settings, host_key=host_key, chat_off=chat_off)
                decision.record(snapshot_of(table._replace(hosts_away=(creator,) if creator else ())))
                if deals_at is not None:
                    decision.record(facts.DealScheduled(deals_at))
            case commands.Say(phrase=phrase):
                member = decision.member
                if decision.table.chat_off:
                    raise RefusalError("not_allowed", Message("The host has turned chat off."))
                if not (phrase or self.free_chat):
                    raise RefusalError("not_allowed", Message("Only the set phrases can be sent here."))
                decision.record(facts.Said(member.id))
            case commands.Tick():
                rounds.tick(decision)
            case _:
                self.act(decision, action)

    @abstractmethod
    def act(self, decision: Decision, action: commands.Action) -> None:
        """On the actions that are this kind's own. It raises `not_here()` for any other."""

    def entries_used(self, table: Table) -> int:
        """Those that count towards the limit of a round."""
        return table.seq - (table.round.first_seq if table.round else 0)

    def check_admission(self, table: Table, member: str | None) -> None:
        """Refuses someone who may neither see nor join the table."""
        if not table.has(member):
            raise not_found()

    def is_locked_out(self, table: Table, member: str | None) -> bool:
        """Whether only the host's lock keeps someone from seeing it."""
        return False

    def answers_to_code(self, table: Table, now: int) -> bool:
        """Whether someone who has never joined may still find it by a short code."""
        return True

    def announcements(self, before: Table, decision: Decision) -> Iterable[chat.Announcement]:
        """The table's own lines in the chat."""
        return chat.announcements(before, decision, arrivals=self.hosted)

    # Views

    def view(self, table: Table, viewer: views.Onlooker, now: int) -> TableView:
        way: WayView = {"hosted": self.hosted, "rated": self.rated, "free_chat": self.free_chat}
        return views.table_view(table, viewer, way, now)

    def bulletin(self, table: Table, away: frozenset[str], deleted: frozenset[str]) -> Bulletin:
        """Only for a kind that does not show rivals."""
        raise NotImplementedError

    def hears_chat(self, table: Table, member: str | None) -> bool:
        return not self.alone

    def members_in_sight(self, table: Table, member: str | None) -> list[str]:
        """Those whose names this viewer is shown."""
        return [*filter(table.has, table.members), *(table.round.players if table.round else ())]

    def name_for(self, member: Member | None) -> Message:
        """Of a person who has none."""
        return Message("Anonymous")

    def title(self, code: str) -> Message | None:
        """What a player's history calls the table, if it has a name."""
        return None

    def address(self, code: str) -> str:
        return f"/t/{code}"

    # The schedule

    def bot_turns(self, table: Table) -> Iterable[clocks.BotTurn]:
        return clocks.bot_turns(table)

    def due_at(self, table: Table) -> int | None:
        """When the table next needs the server."""
        times = (*(turn.due_at for turn in self.bot_turns(table)), clocks.tick_due_at(table), table.deals_at)
        return min((time for time in times if time is not None), default=None)

    def counts_absences(self, here: set[str]) -> bool:
        return False

    def after_absences(
        self, table: Table, here: Set[str], seconds_away: Mapping[str, float]
    ) -> Iterable[commands.Action]:
        """What the server asks, so that those who are here do not wait long for those who are not."""
        return ()

    def before_deal(self, gone: frozenset[str]) -> commands.Action | None:
        """What the server asks before it deals unasked."""
        return None

    def after_ban(self, member: Member) -> commands.Action | None:
        """What the server asks on behalf of a member who has been banned."""
        return None


def not_here() -> RefusalError:
    return RefusalError("not_allowed", Message("That cannot be done at this kind of table."))


def long_away(seconds_away: Mapping[str, float]) -> frozenset[str]:
    return frozenset(member for member, seconds in seconds_away.items() if seconds >= RACER_AWAY_SECONDS)
