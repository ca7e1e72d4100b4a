"""Beat my result: a link to a finished board, and the races against it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import codes, limits, refusals
from khufu.common.refusals import RefusalError
from khufu.engine import Deal, Message, Rules
from khufu.features import daily, racing, stats
from khufu.features.challenges import queries
from khufu.features.challenges.queries import Answer
from khufu.features.racing import Recording
from khufu.server import dealing
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services
from khufu.server.tables import doors
from khufu.server.tables.handler import TableHandler
from khufu.server.tables.past_rounds import past_round
from khufu.store import logs
from khufu.store.writes import Accepted
from khufu.tables.commands import LineUp, OpenTable, Rival
from khufu.tables.kinds.challenge import Challenge
from khufu.tables.log import facts
from khufu.tables.model import SOLO_MEMBER, Board, Settings
from khufu.tables.view_types import House

_LINKS_LISTED = 20
_SECONDS_TO_SPARE = 15 * 60
"""The time limit is this much longer than the recording took."""


class ChallengeReply(TypedDict):
    name: str
    score: int
    ms: int
    won: bool


class ChallengeResult(TypedDict):
    score: int
    goal: int
    ms: int
    assisted: bool
    answers: list[ChallengeReply]


class _Listed(TypedDict):
    code: str
    game: str
    at: int


class SentChallenge(_Listed, ChallengeResult):
    pass


class ReceivedChallenge(_Listed):
    name: str
    played: bool


class ChallengeAnswer(TypedDict):
    """`result` is null until you have raced it. `sent_back` is true if yours went to a challenge's sender.

    `after_daily` is true until `secret_until`, for a daily deal whose day has not closed.
    """

    code: str
    name: str
    game: str
    house: House
    own: bool
    sent_back: bool
    table: str | None
    after_daily: bool
    secret_until: int | None
    result: ChallengeResult | None


class SharedBoard(NamedTuple):
    """A finished game alone, which its player has offered under `name` to the group `among`."""

    table_code: str
    player_id: str
    name: str
    among: str


class ChallengeHandler(TableHandler):
    kind = Challenge()

    def keep(self, connection: Connection, run: Sequence[Accepted]) -> None:
        for code, _, decision, *_ in run:
            if any(isinstance(fact, facts.RoundEnded) for fact in decision.facts):
                queries.keep_reply(connection, code, decision.round, decision.now)


async def make_link(services: Services, viewer: Viewer, table_code: str, number: int) -> str:
    """The code of the link to the viewer's board in a round. The same board gives the same link."""
    checks.not_banned(services, viewer)
    past = await past_round(services, viewer, table_code, number)
    round_, member = past.round, next(iter(past.played_as), None)
    if member is None or round_.mode == "together":
        raise RefusalError("not_playing", Message("Only a board of your own can be sent as a challenge."))
    await daily.check_not_secret(services, round_.deal)
    board = round_.boards[member]
    if board.state == "playing":
        raise RefusalError("not_over", Message("Finish the game first, then send it as a challenge."))
    _check_length(board)
    read, now = services.database.read, services.clock.now()
    if sent_back := await read(queries.link, past.code, now):
        return sent_back.code
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    code = codes.derived_invitation(f"{viewer.player_id} {past.code} {number} {board.last_command}")
    if past.code in (await read(stats.history_of, viewer.player_id)).retries:
        round_ = round_._replace(boards={**round_.boards, member: board._replace(assisted=True)})
    name = viewer.preferences.nickname
    await services.database.write(queries.keep_link, code, viewer.player_id, round_, member, now, name=name)
    return code


def _check_length(board: Board) -> None:
    most = Challenge.moves_a_board
    if not 0 < len(board.steps) <= most:
        reason = Message("A challenge needs between 1 and {most} moves.", most=most)
        raise RefusalError("not_allowed", reason)


async def rename_link(services: Services, viewer: Viewer, typed_code: str, name: str) -> None:
    recording = await linked(services, typed_code)
    if recording.player_id != viewer.player_id:
        raise RefusalError("forbidden", Message("Only a board of your own can be sent as a challenge."))
    checks.new_name(services, viewer, name, recording.link_name)
    await services.database.write(queries.rename_link, recording.code, name)


async def linked(services: Services, typed_code: str) -> Recording:
    code = codes.as_stored(typed_code)
    if code and (recording := await services.database.read(queries.link, code, services.clock.now())):
        return recording
    raise RefusalError("not_found", Message("There is no challenge at this link. It may have expired."))


async def accept(services: Services, viewer: Viewer, typed_code: str, name: str) -> str:
    """The code of the viewer's race against a link. Everyone has one try."""
    checks.new_name(services, viewer, name, viewer.preferences.nickname)
    recording = await linked(services, typed_code)
    if recording.player_id == viewer.player_id:
        raise RefusalError("not_allowed", Message("This is your own challenge. Send its link to a friend."))
    return await _answer(services, viewer, name, recording)


async def race_board(services: Services, viewer: Viewer, name: str, board: SharedBoard) -> str:
    """As `accept`, for a board that becomes a link when it is first raced.

    It may be of a daily deal that is still secret, if the caller knows that the viewer has finished it too.
    """
    loaded = await services.database.read(logs.load, board.table_code)
    round_ = loaded.table.round if loaded else None
    if round_ is None:
        raise refusals.not_found()
    _check_length(round_.boards[SOLO_MEMBER])
    code = codes.derived_invitation(f"{board.player_id} {board.table_code} among {board.among}")
    await services.database.write(
        queries.keep_link, code, board.player_id, round_, SOLO_MEMBER, services.clock.now(), name=board.name
    )
    return await _answer(services, viewer, name, await linked(services, code), round_.daily)


async def _answer(
    services: Services, viewer: Viewer, name: str, recording: Recording, day: str | None = None
) -> str:
    """Given the `day` of a daily deal, the race keeps its cards secret. Otherwise they must be no secret."""
    read = services.database.read
    if earlier := await read(queries.answers_to, [recording.code], by=viewer.player_id):
        return earlier[-1].code
    if day is None:
        await daily.check_not_secret(services, recording.deal)
    code = codes.derived_invitation(f"{viewer.player_id} answers {recording.code}")
    rival = await read(racing.as_rival, recording)
    await _start(services, viewer, name, code, recording.rules, recording.deal, rival, day=day)
    return code


async def send_back(services: Services, viewer: Viewer, table_code: str) -> str:
    """After an answer: the code of a table with a new deal of that game.

    Its result becomes a link, which the sender of the challenge finds on their Race page.
    """
    past, code = await past_round(services, viewer, table_code, 1), codes.invitation()
    people = await services.database.read(logs.people, past.code)
    name = next((person.name for person in people if person.player_id == viewer.player_id), "")
    deal = await dealing.deal_at_once(services, past.round.rules, "winnable")
    await _start(services, viewer, name, code, past.round.rules, deal)
    await services.database.write(queries.address_reply, code, past.code)
    return code


async def _start(
    services: Services,
    viewer: Viewer,
    name: str,
    code: str,
    rules: Rules,
    deal: Deal,
    *rivals: Rival,
    day: str | None = None,
) -> None:
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    longest = max((rival.script.ms // 1000 for rival in rivals if rival.script), default=0)
    settings = Settings(rules, "race", longest + _SECONDS_TO_SPARE)
    live = await doors.seat(services, viewer, code, OpenTable(settings, kind=Challenge.name), name)
    with refusals.unless_stale():
        await live.ask(LineUp(1, deal, live.table.people, rivals, day))


def challenge_json(connection: Connection, recording: Recording, player_id: str, now: int) -> ChallengeAnswer:
    """What a link's page shows. The result is for its maker, and for whoever has raced it."""
    is_own = recording.player_id == player_id
    answers = queries.answers_to(connection, [recording.code], by=None if is_own else player_id)
    secret_until = daily.secret_until(connection, recording.deal, now)
    may_know = is_own or any(answer.score is not None for answer in answers)
    return {
        "code": recording.code,
        "name": recording.link_name,
        "game": recording.rules.game,
        "house": recording.rules.house_rules,
        "own": is_own,
        "sent_back": is_own and queries.reaches_a_sender(connection, recording.code),
        "table": answers[-1].code if answers and not is_own else None,
        "after_daily": secret_until is not None,
        "secret_until": secret_until,
        "result": _result_json(recording, answers) if may_know else None,
    }


def sent_json(connection: Connection, player_id: str, now: int) -> list[SentChallenge]:
    """The player's latest links, and who has answered each."""
    latest = queries.latest_links(connection, player_id, _LINKS_LISTED)
    # A secret deal cannot be sent, so its link is a circle's, whose first race has no result yet.
    links = [
        link for link in latest if link.deal.number or not daily.secret_until(connection, link.deal, now)
    ]
    answers = queries.answers_to(connection, [link.code for link in links])
    return [
        {"code": link.code, "game": link.rules.game, "at": link.created_at, **_result_json(link, answers)}
        for link in links
    ]


def received_json(connection: Connection, player_id: str, now: int) -> list[ReceivedChallenge]:
    """The latest links that were sent back to the player. Their results show only on their own pages."""
    links = queries.sent_back_to(connection, player_id, _LINKS_LISTED, now)
    answers = queries.answers_to(connection, [link.code for link in links], by=player_id)
    played = {answer.link for answer in answers if answer.score is not None}
    return [
        {
            "code": link.code,
            "game": link.rules.game,
            "at": link.created_at,
            "name": link.link_name,
            "played": link.code in played,
        }
        for link in links
    ]


def _result_json(recording: Recording, answers: Sequence[Answer]) -> ChallengeResult:
    mark = recording.score, -recording.score_ms
    return {
        "score": recording.score,
        "goal": recording.rules.winning_score,
        "ms": recording.score_ms,
        "assisted": recording.assisted,
        "answers": [
            {
                "name": each.name,
                "score": each.score,
                "ms": each.score_ms,
                "won": (each.score, -each.score_ms) > mark,
            }
            for each in answers
            if each.link == recording.code and each.score is not None and each.score_ms is not None
        ],
    }
