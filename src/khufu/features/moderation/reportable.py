"""The names and messages that a viewer can see in one place, which are all that they can report there."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple, cast

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import refusals
from khufu.common.days import FIRST_ZONE, day_of
from khufu.engine import DAILY_GAMES, Message
from khufu.features import challenges, circles, daily, racing
from khufu.features.moderation.reports import CopiedLine, Origin
from khufu.features.racing import Recording
from khufu.live.table import LiveTable
from khufu.server.identity import Viewer
from khufu.server.services import Services
from khufu.server.tables import doors
from khufu.tables.chat import PHRASES, Line

_LINES_AROUND = 5


class ReportableView(TypedDict):
    """`text` is null for a name."""

    subject: str
    name: Message | str
    text: str | None


class Reportable(NamedTuple):
    """A name, or with `line` a message. `label` is the name as the viewer's page has it, if that differs."""

    origin: Origin
    player_id: str
    name: str
    table_code: str | None = None
    label: str = ""
    line: CopiedLine | None = None
    lines_around: Sequence[CopiedLine] = ()

    @property
    def subject(self) -> str:
        """Names it in a request. It tells nothing of the player, and differs from place to place."""
        what = f"line {self.line.line_id}" if self.line else f"name {self.name}"
        source = f"{self.player_id} {self.origin} {self.table_code} {what}"
        return blake2b(source.encode(), digest_size=12).hexdigest()

    def json(self) -> ReportableView:
        name = self.label or self.name or Message("Anonymous")
        return {"subject": self.subject, "name": name, "text": self.line.text if self.line else None}


async def seen_by(
    services: Services, viewer: Viewer, origin: Origin, code: str, *, lately: bool = False
) -> list[Reportable]:
    """`code` is that of a table, an event, a challenge or a circle, or a daily deal's `GAME/DAY`.

    `lately` adds those who may have been in sight a moment ago, since an event's standings keep changing.
    """
    read, now = services.database.read, services.clock.now()
    if origin in ("table", "event"):
        found = _at_table(await _table(services, viewer, code), viewer, lately)
    elif origin == "challenge":
        found = await read(_in_challenge, await challenges.linked(services, code), viewer.player_id)
    elif origin == "circle":
        found = [
            Reportable(origin, *each) for each in await read(circles.names_in, code, viewer.player_id, now)
        ]
    elif not services.policy.public_leaderboards:
        found = []
    elif origin == "daily":
        found = await read(_on_daily_leaderboard, code, now)
    else:
        found = [Reportable(origin, each.player_id, each.name) for each in await racing.leaders(services)]
    others = {each.subject: each for each in found if each.player_id not in ("", viewer.player_id)}
    return list(others.values())


async def _table(services: Services, viewer: Viewer, typed_code: str) -> LiveTable:
    live = await doors.find(services, viewer, typed_code)
    if live.kind.alone:
        raise refusals.not_found()
    await live.refresh()
    return live


def _at_table(live: LiveTable, viewer: Viewer, lately: bool) -> list[Reportable]:
    """The latest message first, and then the names."""
    table, kind, roster = live.table, live.kind, live.roster
    own = roster.member_of(viewer.player_id, table)
    kind.check_admission(table, own)
    origin = cast(Origin, kind.noun)
    labels = roster.names(table, viewer.language)
    names = {
        member: Reportable(
            origin, each.player_id or each.maker_id or "", each.name, live.code, labels[member]
        )
        for member, each in roster.people.items()
    }
    chat = live.audience.chat if kind.hears_chat(table, own) and not table.chat_off else []
    shown = names.keys() if lately else {*kind.members_in_sight(table, own), *(line.member for line in chat)}
    return _messages(chat, names)[::-1] + [name for member, name in names.items() if member in shown]


def _messages(chat: Sequence[Line], names: dict[str, Reportable]) -> list[Reportable]:
    """Those that were typed. A set phrase is only copied with them."""
    said = [(line, names[line.member]) for line in chat if line.kind == "said" and line.member in names]
    copies = [
        CopiedLine(line.id, line.at, by.player_id, by.name, line.text or str(PHRASES.get(line.key or "", "")))
        for line, by in said
    ]
    return [
        by._replace(line=copies[n], lines_around=copies[max(0, n - _LINES_AROUND) : n + _LINES_AROUND + 1])
        for n, (line, by) in enumerate(said)
        if line.text
    ]


def _in_challenge(connection: Connection, recording: Recording, player_id: str) -> list[Reportable]:
    """Its maker sees who has answered. Anyone else sees only the maker."""
    maker = recording.player_id
    if maker != player_id:
        return [Reportable("challenge", maker or "", recording.link_name)]
    answers = challenges.answers_to(connection, [recording.code])
    return [
        Reportable("challenge", each.player_id or "", each.name) for each in answers if each.score is not None
    ]


def _on_daily_leaderboard(connection: Connection, key: str, now: int) -> list[Reportable]:
    game, _, typed_day = key.partition("/")
    if game not in DAILY_GAMES:
        raise refusals.no_such_game()
    board = daily.leaderboard(connection, daily.day_in(typed_day, day_of(now, FIRST_ZONE)), game, None, now)
    return [Reportable("daily", entry.player_id, entry.name, entry.code) for entry in board.entries]
