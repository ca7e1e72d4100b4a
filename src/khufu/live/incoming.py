"""What a client may send over its socket. docs/reference/protocol.md describes each message."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, NamedTuple

import orjson
from pydantic import Field, TypeAdapter, ValidationError

from khufu.common import codes, refusals
from khufu.common.asked import House, Id, MoveText, Strict
from khufu.common.limits import check_depth
from khufu.common.refusals import RefusalError
from khufu.common.user_text import ChatText, Name
from khufu.engine import DECK, MalformedMoveError, Move, Rules, RulesError, message_of
from khufu.tables import commands
from khufu.tables.chat import Phrase
from khufu.tables.commands import Action
from khufu.tables.model import DealChoice, Settings

Duration = Annotated[float, Field(ge=0, le=1e12)]


class Ping(Strict):
    type: Literal["ping"]


class Select(Strict):
    type: Literal["select"]
    place: Annotated[int, Field(ge=0, lt=len(DECK))] | None


class CommandMessage(Strict):
    id: Id

    def action(self) -> Action:
        raise NotImplementedError


class Start(Strict):
    """The only command that needs something from the server first: a deal."""

    type: Literal["start"]
    id: Id
    round: int


class _OnBoard(CommandMessage):
    type: Literal["move", "give_up", "undo", "redo", "restart"]
    round: int
    after: Id | None
    ms: Duration | None = None
    move: MoveText = ""
    steps: Annotated[int, Field(ge=1)] = 1

    def action(self) -> Action:
        round_, after, ms = self.round, self.after, None if self.ms is None else round(self.ms)
        if self.type == "move":
            return commands.Play(Move.parse(self.move), round=round_, after=after, ms=ms)
        if self.type == "undo":
            return commands.Undo(self.steps, round=round_, after=after, ms=ms)
        kind = {"give_up": commands.GiveUp, "redo": commands.Redo, "restart": commands.Restart}[self.type]
        return kind(round=round_, after=after, ms=ms)


class _Pause(CommandMessage):
    type: Literal["pause"]
    ms: Duration

    def action(self) -> Action:
        return commands.Pause(round(self.ms))


class _Bare(CommandMessage):
    type: Literal["resume", "leave", "rematch"]

    def action(self) -> Action:
        return {"resume": commands.Resume, "leave": commands.Leave, "rematch": commands.Rematch}[self.type]()


class _Join(CommandMessage):
    type: Literal["sit", "watch"]
    name: Name

    def action(self) -> Action:
        return commands.Join(self.name, wants_seat=self.type == "sit")


class _Say(CommandMessage):
    type: Literal["say"]
    text: ChatText

    def action(self) -> Action:
        return commands.Say(self.text)


class _SayPhrase(CommandMessage):
    type: Literal["phrase"]
    key: Phrase

    def action(self) -> Action:
        return commands.Say(phrase=self.key)


class _SetUp(CommandMessage):
    type: Literal["set_up"]
    game: str
    house: House
    mode: Literal["race", "together"]
    time_limit: int | None
    deals: DealChoice = "any"

    def action(self) -> Action:
        return commands.SetUp(
            Settings(Rules.named(self.game, **self.house), self.mode, self.time_limit, self.deals)
        )


class _AddBot(CommandMessage):
    type: Literal["add_bot"]
    level: Literal["casual", "steady", "expert"] = "steady"

    def action(self) -> Action:
        return commands.AddBot(codes.member_id(), self.level)


class _OnMember(CommandMessage):
    type: Literal["remove", "make_host"]
    member: Id

    def action(self) -> Action:
        return {"remove": commands.Remove, "make_host": commands.MakeHost}[self.type](self.member)


class _Lock(CommandMessage):
    type: Literal["lock"]
    locked: bool

    def action(self) -> Action:
        return commands.Lock(self.locked)


class _EndRound(CommandMessage):
    type: Literal["end_round"]
    round: int

    def action(self) -> Action:
        return commands.EndRound(self.round)


class Asked(NamedTuple):
    """A command as the table takes it, or why it cannot be. `id` is None if not even that could be read."""

    id: str | None
    action: Action | RefusalError


_OF_EVERY_TABLE = (
    Ping,
    Select,
    Start,
    _OnBoard,
    _Pause,
    _Bare,
    _Join,
    _Say,
    _SayPhrase,
    _SetUp,
    _AddBot,
    _OnMember,
    _Lock,
    _EndRound,
)


class Reader:
    """`more` are the commands that features add."""

    def __init__(self, more: Sequence[type[CommandMessage]]) -> None:
        self.models = (*_OF_EVERY_TABLE, *more)
        union: Any = reduce(or_, self.models)
        self.adapter: TypeAdapter[Ping | Select | Start | CommandMessage] = TypeAdapter(
            Annotated[union, Field(discriminator="type")]
        )

    def read(self, text: str) -> Ping | Select | Start | Asked:
        try:
            check_depth(text)
            message = self.adapter.validate_json(text)
        except RefusalError as refusal:
            return Asked(_id_in(text), refusal)
        except ValidationError as error:
            return Asked(_id_in(text), refusals.malformed(error.errors()))
        if not isinstance(message, CommandMessage):
            return message
        try:
            return Asked(message.id, message.action())
        except (MalformedMoveError, RulesError) as error:
            return Asked(message.id, RefusalError("malformed", message_of(error)))


def _id_in(text: str) -> str | None:
    try:
        command_id = orjson.loads(text)["id"]
    except (orjson.JSONDecodeError, KeyError, TypeError):
        return None
    return command_id[:40] if isinstance(command_id, str) else None
