"""Who is behind each member of a table, and what they are called."""

from collections.abc import Iterable, Sequence
from itertools import count

from khufu.engine.messages import Language, Message
from khufu.live import codes
from khufu.store.logs import Person
from khufu.tables.model import Table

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


class Roster:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people: dict[str, Person] = {}
        self._by_player: dict[str | None, list[str]] = {}
        for person in people:
            self.add(*person)

    def add(self, member: str, player_id: str | None, name: str) -> None:
        known = self.people.get(member)
        if known and known.name != name:
            # To the end, behind anyone who has that name already.
            self.people[member] = self.people.pop(member)._replace(name=name)
        elif not known:
            self.people[member] = Person(member, player_id, name)
            self._by_player.setdefault(player_id, []).append(member)

    def members_of(self, player_id: str) -> Sequence[str]:
        """More than one only if a guest and the account that they signed in to had both joined."""
        return self._by_player.get(player_id, ())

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
            person.member: person.name or say(Message("Former player")) for person in self.people.values()
        }
        if table.kind == "solo":
            return dict.fromkeys(wanted, say(Message("You")))
        wanted |= {
            member.id: say(_BOT_NAMES[member.colour]) for member in table.members.values() if member.bot
        }
        names: dict[str, str] = {}
        taken: set[str] = set()
        for member in sorted(wanted, key=lambda member: not self._keeps_label(member, table)):
            numbered = (wanted[member] + (f" ({number})" if number > 1 else "") for number in count(1))
            names[member] = next(name for name in numbered if name.casefold() not in taken)
            taken.add(names[member].casefold())
        return names

    def _keeps_label(self, member: str, table: Table) -> bool:
        """Not a bot that is gone even from the results, nor the seat that someone gave up on signing in."""
        if table.has(member):
            return True
        if person := self.people.get(member):
            return not (person.player_id and any(map(table.has, self.members_of(person.player_id))))
        return table.round is not None and member in table.round.players
