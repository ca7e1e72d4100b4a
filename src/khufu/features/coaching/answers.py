"""Hints, "Can I win?", the review and accuracy.

A game is either sent whole, which stores nothing, or named by its table's code. While the kernels compile,
each question is answered `{ready: false}` at once, so that the page can say so.
"""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, cast

import orjson
from pydantic import BaseModel, Field
from sqlalchemy import Connection, update
from typing_extensions import TypedDict

from khufu import coach
from khufu.coach.dealing.goal_play import goal_hint, moves_for_the_goal
from khufu.coach.dealing.puzzle_making import puzzle_from
from khufu.coach.ideas import IDEAS
from khufu.coach.judging.accuracy import MOST_A_MOVE_TAKES, Accuracy
from khufu.common import refusals
from khufu.common.asked import House, MoveText, Strict
from khufu.common.limits import ENTRIES_A_ROUND, FEWEST_MOVES_JUDGED
from khufu.common.refusals import RefusalError
from khufu.engine import DECK, Deal, Game, Message, Move, Rules, View
from khufu.engine.layouts import set_of
from khufu.engine.runs import Goal
from khufu.features import daily, puzzles
from khufu.server.identity import Viewer
from khufu.server.jobs.search_pool import NotReady
from khufu.server.services import Services
from khufu.server.tables import doors
from khufu.server.tables.past_rounds import PastRound, past_round
from khufu.store.schema import results
from khufu.tables.commands import SeeSolution, TakeHelp
from khufu.tables.model import SOLO_MEMBER, Board, Round
from khufu.tables.results import KeptMistake, Result, results_of
from khufu.tables.view_types import SetupView
from khufu.tables.views import rules_view

_NOT_READY: NotReady = {"ready": False}
_MISTAKES_SHOWN = 3
_Verdict = Literal["winnable", "unwinnable", "unknown"]
_Judged = Accuracy | None | Literal["not_ready"]
"""None if the player made too few of the moves."""


class GameSent(Strict):
    game: Annotated[str, Field(max_length=40)]
    house: House
    deal: int | Annotated[str, Field(max_length=200)]
    moves: Annotated[list[MoveText], Field(max_length=ENTRIES_A_ROUND)]

    def start(self) -> Game:
        return Game(Rules.named(self.game, **self.house), Deal.parse(str(self.deal)))


class InRun(BaseModel):
    """The board is one of a run, which may have a goal."""

    goal: Goal | None = None


class HintAsked(GameSent):
    """`seen` are the slots whose cards the player has seen, as before an undo."""

    seen: Annotated[
        list[Annotated[int, Field(ge=0, lt=len(DECK))]], Field(max_length=len(DECK), default_factory=list)
    ]
    run: InRun | None = None


class JudgingAsked(GameSent):
    """`coached` are the indexes of the moves that the coach showed, which are not scored."""

    coached: Annotated[list[int], Field(max_length=ENTRIES_A_ROUND, default_factory=list)]
    run: InRun | None = None


class OutlookAsked(GameSent):
    with_moves: bool = False
    """A way to win names unseen cards, so it is sent only when asked for."""


class HintAnswer(TypedDict):
    """`move` is null when nothing is left to gain, and `idea` when no idea explains it."""

    ready: Literal[True]
    move: str | None
    reason: Message
    idea: str | None
    idea_name: Message | None


class OutlookAnswer(TypedDict):
    """`undo` counts the moves back to a winnable position. `moves` is a win, only if it was asked for."""

    ready: Literal[True]
    state: Literal["winnable", "no_longer_winnable", "never_winnable", "unknown"]
    reason: Message | None
    undo: int | None
    moves: list[str] | None


class StoredHint(HintAnswer):
    """`last` is the board's last command, to tell a stale answer."""

    last: str | None


class StoredOutlook(OutlookAnswer):
    """`last` is the board's last command, to tell a stale answer."""

    last: str | None


class TurningPointView(TypedDict):
    """The move after which no win was left. `index` is into the review's `moves`."""

    index: int
    mistake: bool
    explanation: Message


class MistakeView(TypedDict):
    """`cost` is the share of the chance of winning that the move at `index` gave away."""

    index: int
    better: str
    idea: str | None
    idea_name: Message | None
    cost: float
    reason: Message


class ReviewAnswer(SetupView):
    """`mistakes` are the costliest three. `accuracy` is null if the player made too few of the moves.

    `other_goal` says that the board was played for a level's points or cards, and not to be cleared.
    """

    ready: Literal[True]
    cards: Sequence[str]
    moves: list[str]
    score: int
    verdict: _Verdict
    reason: Message | None
    best_score: int
    best_moves: list[str]
    still_winnable: bool
    turning_point: TurningPointView | None
    accuracy: int | None
    costs: Sequence[float]
    coached: list[int]
    mistakes: list[MistakeView]
    other_goal: bool


class AccuracyAnswer(TypedDict):
    """`accuracy` is a percentage, or null for too short a game. Each move's cost is from 0 to 0.5."""

    ready: Literal[True]
    accuracy: int | None
    costs: Sequence[float]


# A game that is sent


async def hint(
    services: Services, viewer: Viewer, sent: GameSent, seen: Iterable[int], run: InRun | None
) -> HintAnswer | NotReady:
    start = await _start_of(services, sent)
    if not await _may_search(services, viewer):
        return _NOT_READY
    game = await _played(start, sent.moves)
    return await _hint(services, View.of(game.position, set_of(set(seen))), run)


async def outlook(services: Services, viewer: Viewer, asked: OutlookAsked) -> OutlookAnswer | NotReady:
    start = await _start_of(services, asked)
    if not await _may_search(services, viewer):
        return _NOT_READY
    return await _outlook(services, await _played(start, asked.moves), asked.with_moves)


async def review(services: Services, viewer: Viewer, sent: JudgingAsked) -> ReviewAnswer | NotReady:
    start = await _start_of(services, sent)
    if not await _may_search(services, viewer):
        return _NOT_READY
    return await _review(services, await _played(start, sent.moves), sent.coached, sent.run)


async def accuracy(services: Services, viewer: Viewer, sent: JudgingAsked) -> AccuracyAnswer | NotReady:
    start = await _start_of(services, sent)
    return _accuracy_answer(await _judged(services, viewer, start, sent.moves, sent.coached, sent.run))


async def _start_of(services: Services, sent: GameSent) -> Game:
    start = sent.start()
    await daily.check_not_secret(services, start.deal)
    return start


# A game that is stored


async def stored_hint(services: Services, viewer: Viewer, code: str) -> StoredHint | NotReady:
    round_ = await _helped_round(services, viewer, code)
    if round_ is None:
        return _NOT_READY
    board, run = round_.boards[SOLO_MEMBER], round_.run
    if round_.phase == "ended" or (run and not run.state_on(board).can_move):
        answer = _hint_answer(coach.Hint(None, Message("The game is over.")))
    else:
        answer = await _hint(services, board.view, _in_run(round_))
    return {**answer, "last": board.last_command}


async def stored_outlook(
    services: Services, viewer: Viewer, code: str, with_moves: bool
) -> StoredOutlook | NotReady:
    round_ = await _helped_round(services, viewer, code)
    if round_ is None:
        return _NOT_READY
    board = round_.boards[SOLO_MEMBER]
    game = await _played(Game(round_.rules, round_.deal), _moves_on(board))
    return {**await _outlook(services, game, with_moves), "last": board.last_command}


async def stored_review(
    services: Services, viewer: Viewer, code: str, number: int, member: str | None
) -> ReviewAnswer | NotReady:
    past = await _ended_round(services, viewer, code, number)
    round_, board = past.round, _board_of(past.round, member)
    if not await _may_search(services, viewer):
        return _NOT_READY
    game = await _played(Game(round_.rules, round_.deal), _moves_on(board))
    answer = await _review(services, game, board.coached, _in_run(round_))
    if round_.run and round_.run.terms.level is not None:
        live = await services.tables.find(past.code)
        await live.refresh()
        await live.ask(SeeSolution(), viewer.player_id)
    return answer


async def stored_accuracy(
    services: Services, viewer: Viewer, code: str, number: int, member: str | None
) -> AccuracyAnswer | NotReady:
    past = await _ended_round(services, viewer, code, number, or_left=True)
    round_ = past.round
    board = _board_of(round_, member or next(iter(past.played_as), None))
    start, moves = Game(round_.rules, round_.deal), _moves_on(board)
    found = await _judged(services, viewer, start, moves, board.coached, _in_run(round_))
    if found != "not_ready" and round_.mode == "solo":
        for result in results_of(round_):
            await services.database.write(_keep_accuracy, past.code, result, found)
            if found and found.mistakes:
                game = await _played(Game(round_.rules, round_.deal), moves)
                puzzle = await services.searches.run(puzzle_from, game, found.mistakes[0])
                await services.database.write(puzzles.keep_own, past.code, puzzle, services.clock.now())
    return _accuracy_answer(found)


async def _ended_round(
    services: Services, viewer: Viewer, code: str, number: int, *, or_left: bool = False
) -> PastRound:
    """With `or_left`, a game alone that was set aside will do, since it counts as a loss."""
    past = await past_round(services, viewer, code, number)
    await daily.check_not_secret(services, past.round.deal)
    if past.round.phase != "ended" and not (or_left and past.round.set_aside and not past.round.run):
        raise RefusalError("not_over", Message("A game can be reviewed once it has ended."))
    return past


async def _helped_round(services: Services, viewer: Viewer, code: str) -> Round | None:
    """The viewer's round, once it is stored that they had help. None while the solver warms up."""
    live = await doors.find(services, viewer, code)
    if not live.kind.alone:
        raise RefusalError("forbidden", Message("The coach helps only in games alone."))
    await live.refresh()
    round_ = live.table.round
    if round_ is None or not live.roster.members_of(viewer.player_id):
        raise refusals.not_found()
    if round_.ranked and round_.phase != "ended":
        raise RefusalError("ranked", Message("There is no help in a ranked game."))
    await daily.check_not_secret(services, round_.deal)
    if not await _may_search(services, viewer):
        return None
    await live.ask(TakeHelp(), viewer.player_id)
    return live.table.round


def _board_of(round_: Round, member: str | None) -> Board:
    for key, board in round_.boards.items():
        if key == member or len(round_.boards) == 1:
            return board
    raise RefusalError("not_found", Message("Name a member who played this round."))


def _in_run(round_: Round) -> InRun | None:
    return InRun(goal=round_.run.terms.goal) if round_.run else None


def _moves_on(board: Board) -> list[Move]:
    return [step.move for step in board.steps]


# The answers


async def _hint(services: Services, view: View, run: InRun | None) -> HintAnswer:
    search = services.searches.run
    return _hint_answer(await (search(goal_hint, view, run.goal) if run else search(coach.hint, view)))


def _hint_answer(found: coach.Hint) -> HintAnswer:
    return {
        "ready": True,
        "move": str(found.move) if found.move else None,
        "reason": found.reason,
        "idea": found.idea,
        "idea_name": _name_of(found.idea),
    }


def _name_of(idea: str | None) -> Message | None:
    return IDEAS[idea].name if idea else None


async def _outlook(services: Services, game: Game, with_moves: bool) -> OutlookAnswer:
    found = await services.searches.run(coach.outlook, game)
    return {
        "ready": True,
        "state": found.state,
        "reason": found.reason,
        "undo": found.undo,
        "moves": await _spelled(Game.at(game.position), found.moves) if with_moves else None,
    }


async def _review(services: Services, game: Game, coached: Sequence[int], run: InRun | None) -> ReviewAnswer:
    found = await services.searches.run(coach.review, game, _not_scored(game, coached, run))
    point = found.turning_point
    return {
        "ready": True,
        **rules_view(game.rules),
        "cards": game.deal.codes,
        "moves": [str(move) for move in game.moves],
        "score": game.score,
        "verdict": cast(_Verdict, found.verdict.value),
        "reason": found.reason,
        "best_score": found.best_score,
        "best_moves": await _spelled(Game(game.rules, game.deal), found.best_moves),
        "still_winnable": bool(found.remaining_moves),
        "turning_point": {"index": point.index, "mistake": point.mistake, "explanation": point.explanation}
        if point
        else None,
        "accuracy": found.accuracy if _has_accuracy(game.moves, coached) else None,
        "costs": found.costs,
        "coached": [index for index in sorted(set(coached)) if 0 <= index < len(game.moves)],
        "mistakes": [_mistake_view(mistake) for mistake in found.mistakes[:_MISTAKES_SHOWN]],
        "other_goal": bool(run and run.goal and run.goal.kind in ("points", "rank")),
    }


def _mistake_view(mistake: coach.Mistake) -> MistakeView:
    return {
        "index": mistake.index,
        "better": str(mistake.better),
        "idea": mistake.idea,
        "idea_name": _name_of(mistake.idea),
        "cost": mistake.cost,
        "reason": mistake.reason,
    }


def _has_accuracy(moves: Sequence[Move | str], coached: Sequence[int]) -> bool:
    return len(set(range(len(moves))).difference(coached)) >= FEWEST_MOVES_JUDGED


def _not_scored(game: Game, coached: Sequence[int], run: InRun | None) -> set[int]:
    return {*coached, *moves_for_the_goal(game, run.goal if run else None)}


async def _judged(
    services: Services,
    viewer: Viewer,
    start: Game,
    moves: Sequence[Move | str],
    coached: Sequence[int],
    run: InRun | None,
) -> _Judged:
    """It is also not ready while the solver is wanted for play."""
    is_judged = _has_accuracy(moves, coached)
    if is_judged and not (services.searches.has_room and await _may_search(services, viewer)):
        return "not_ready"
    game = await _played(start, moves)
    if not is_judged:
        return None
    return await services.searches.run(coach.accuracy, game, _not_scored(game, coached, run))


def _accuracy_answer(found: _Judged) -> AccuracyAnswer | NotReady:
    if found == "not_ready":
        return _NOT_READY
    if found is None:
        return {"ready": True, "accuracy": None, "costs": []}
    costs = [min(cost, MOST_A_MOVE_TAKES) for cost in found.costs]
    return {"ready": True, "accuracy": found.percent, "costs": costs}


async def _may_search(services: Services, viewer: Viewer) -> bool:
    """Counts a search against the viewer's limits, unless the solver is still warming up."""
    if ready := services.searches.ready:
        await services.limits.spend_search(viewer.player_id, viewer.address)
    return ready


async def _played(game: Game, moves: Iterable[Move | str]) -> Game:
    """The same game after these moves. There may be thousands, so they are played in a thread."""

    def play() -> None:
        for move in moves:
            game.play(move)

    with refusals.of_bad_moves():
        await asyncio.to_thread(play)
    return game


async def _spelled(start: Game, moves: Iterable[Move]) -> list[str]:
    """As a board's history spells them."""
    return [str(move) for move in (await _played(start, moves)).moves]


def _keep_accuracy(connection: Connection, code: str, result: Result, found: Accuracy | None) -> None:
    """With the mistakes, unless the game has gone on since it had this result."""
    mistakes = [
        KeptMistake(index=each.index, better=str(each.better), idea=each.idea, cost=each.cost)
        for each in (found.mistakes if found else ())
    ]
    connection.execute(
        update(results)
        .filter_by(table_code=code, moves=result.moves, ms=result.ms, score=result.score)
        .values(accuracy=found.percent if found else None, mistakes=orjson.dumps(mistakes).decode())
    )
