"""Who is behind each member of a table, and what they are called."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from khufu.common import codes
from khufu.engine.messages import Language, Message
from khufu.store.logs import Person
from khufu.tables.kinds import kind_of
from khufu.tables.model import RECORDING, Member, Table
from khufu.tables.views import FORMER

# Translators: the bots are named after Egyptian gods.
_BOT_NAMES = (
    Message("Anubis"),
    Message("Bastet"),
    Message("Horus"),
    Message("Isis"),
    Message("Thoth"),
    Message("Hathor"),
    Message("Sobek"),
    Message("Sekhmet"),
)
_BOT_LEVELS = {
    "casual": Message("Casual bot"),
    "steady": Message("Steady bot"),
    "expert": Message("Expert bot"),
}


class Roster:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people: dict[str, Person] = {}
        self._by_player: dict[str | None, list[str]] = {}
        for person in people:
            self.add(*person)

    def add(self, member: str, player_id: str | None, name: str, maker_id: str | None = None) -> None:
        known = self.people.get(member)
        if known and known.name != name:
            # To the end, behind anyone who has that name already.
            self.people[member] = self.people.pop(member)._replace(name=name)
        elif not known:
            self.people[member] = Person(member, player_id, name, maker_id)
            self._by_player.setdefault(player_id, []).append(member)

    def members_of(self, player_id: str) -> Sequence[str]:
        """More than one only if a guest and the account that they signed in to had both joined."""
        return self._by_player.get(player_id, ())

    def bears_name_of(self, player_id: str) -> bool:
        """As a member's, or as a recording's."""
        return any(player_id in (person.player_id, person.maker_id) for person in self.people.values())

    def member_of(self, player_id: str, table: Table) -> str | None:
        members = self.members_of(player_id)
        if not members:
            unclaimed = (member for member in table.hosts_away if member not in self.people)
            return next((member for member in unclaimed if codes.is_reserved_for(member, player_id)), None)
        if len(members) == 1:
            return members[0]
        statuses = {member: table.members[member].status for member in members if member in table.members}
        return min(members, key=lambda member: (not table.has(member), statuses.get(member) != "removed"))

    def names(self, table: Table, language: Language) -> dict[str, str]:
        """A name for every member, each unlike the others. The second Sam is `Sam (2)`, whoever leaves."""
        say = language.say
        wanted = {
            person.member: person.name or say(_for_no_name(person, table)) for person in self.people.values()
        }
        wanted |= {
            member.id: say(self._bot_name(member, table)) for member in table.members.values() if member.bot
        }
        names: dict[str, str] = {}
        taken: set[str] = set()
        numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        for member in sorted(wanted, key=lambda member: not self._keeps_label(member, table)):
            untried = numbers[wanted[member].casefold()]
            numbered = (wanted[member] + (f" ({number})" if number > 1 else "") for number in untried)
            names[member] = next(name for name in numbered if name.casefold() not in taken)
            taken.add(names[member].casefold())
        return names

    def _bot_name(self, member: Member, table: Table) -> Message:
        """Among strangers, the name itself says that this is no person."""
        if member.bot != RECORDING:
            return _BOT_NAMES[member.colour] if kind_of(table).hosted else _BOT_LEVELS[member.bot or ""]
        maker = self.people[member.id].name if member.id in self.people else ""
        # Translators: a recording makes the moves that a person made earlier, as a rival in a race.
        return Message("{name}’s recording", name=maker) if maker else Message("Recording")

    def _keeps_label(self, member: str, table: Table) -> bool:
        """Not a bot that is gone even from the results, nor the seat that someone gave up on signing in."""
        if table.has(member):
            return True
        if person := self.people.get(member):
            return not (person.player_id and any(map(table.has, self.members_of(person.player_id))))
        return table.round is not None and member in table.round.players


def _for_no_name(person: Person, table: Table) -> Message:
    return kind_of(table).name_for(table.members.get(person.member)) if person.player_id else FORMER
