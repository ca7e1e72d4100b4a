"""What a client may send over its socket. docs/protocol.md describes each message."""

from typing import Annotated, Literal, NamedTuple

import orjson
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from khufu.engine import DECK, MalformedMoveError, Move, Rules, RulesError, message_of
from khufu.live import codes, refusals
from khufu.live.limits import check_depth
from khufu.live.user_text import ChatText, Name
from khufu.tables import commands
from khufu.tables.commands import Action
from khufu.tables.model import DealChoice, Settings
from khufu.tables.phrases import Phrase
from khufu.tables.refusal import RefusalError

Id = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^[ -~]+$")]
House = dict[str, bool | int | str | None]
MoveText = Annotated[str, Field(max_length=20)]
Duration = Annotated[float, Field(ge=0, le=1e12)]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True)


class Ping(_Message):
    type: Literal["ping"]


class Select(_Message):
    type: Literal["select"]
    place: Annotated[int, Field(ge=0, lt=len(DECK))] | None


class CommandMessage(_Message):
    id: Id

    def action(self) -> Action:
        raise NotImplementedError


class Start(_Message):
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
    type: Literal["resume", "leave", "rematch", "hold"]

    def action(self) -> Action:
        kinds = {
            "resume": commands.Resume,
            "leave": commands.Leave,
            "rematch": commands.Rematch,
            "hold": commands.Hold,
        }
        return kinds[self.type]()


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
    house: House = {}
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
    type: Literal["remove", "let_back", "make_host"]
    member: Id

    def action(self) -> Action:
        kinds = {"remove": commands.Remove, "let_back": commands.LetBack, "make_host": commands.MakeHost}
        return kinds[self.type](self.member)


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


class _Plan(CommandMessage):
    type: Literal["plan"]
    game: str
    house: House = {}
    time_limit: int
    rounds: int

    def action(self) -> Action:
        rules = Rules.named(self.game, **self.house)
        return commands.Plan(Settings(rules, "race", self.time_limit, "winnable", self.rounds))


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
        return commands.SwitchChat(off=not self.allowed)


class Asked(NamedTuple):
    """A command as the table takes it, or why it cannot be. `id` is None if not even that could be read."""

    id: str | None
    action: Action | RefusalError


Incoming = (
    Ping
    | Select
    | Start
    | _OnBoard
    | _Pause
    | _Bare
    | _Join
    | _Say
    | _SayPhrase
    | _SetUp
    | _AddBot
    | _OnMember
    | _Lock
    | _EndRound
    | _Plan
    | _Rename
    | _AllowChat
)
INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


def read(text: str) -> Ping | Select | Start | Asked:
    try:
        check_depth(text)
        message = INCOMING.validate_json(text)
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
