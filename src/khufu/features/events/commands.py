"""What only an event's host sends over a socket."""

from typing import Literal

from khufu.common.asked import House, Id
from khufu.common.user_text import Name
from khufu.engine import Rules
from khufu.live.incoming import CommandMessage
from khufu.tables import commands
from khufu.tables.commands import Action
from khufu.tables.kinds.event.rules import Hold, LetBack, Plan, SwitchChat
from khufu.tables.model import Settings


class _Plan(CommandMessage):
    type: Literal["plan"]
    game: str
    house: House
    time_limit: int
    rounds: int

    def action(self) -> Action:
        rules = Rules.named(self.game, **self.house)
        return Plan(Settings(rules, "race", self.time_limit, "winnable", self.rounds))


class _Rename(CommandMessage):
    type: Literal["rename"]
    member: Id
    name: Name

    def action(self) -> Action:
        return commands.Rename(self.member, self.name)


class _AllowChat(CommandMessage):
    type: Literal["allow_chat"]
    allowed: bool

    def action(self) -> Action:
        return SwitchChat(off=not self.allowed)


class _Hold(CommandMessage):
    type: Literal["hold"]

    def action(self) -> Action:
        return Hold()


class _LetBack(CommandMessage):
    type: Literal["let_back"]
    member: Id

    def action(self) -> Action:
        return LetBack(self.member)


ALL = (_Plan, _Hold, _Rename, _LetBack, _AllowChat)
