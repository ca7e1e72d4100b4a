"""Hints, "Can I still win?" and the review. docs/coach.md describes the answers.

While the kernels compile, each answers `{ready: false}` at once, so that the page can say so.
"""

from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, ConfigDict

from khufu import coach
from khufu.engine import Deal, Game, Message, Move, Rules
from khufu.live import codes, refusals
from khufu.services import limits, links
from khufu.services.jobs.restocking import restocking
from khufu.tables.commands import RefusalError, TakeHelp
from khufu.tables.model import SOLO_MEMBER, Board
from khufu.tables.views import Json, rules_view
from khufu.web.context import AppServices, Services
from khufu.web.identity import CurrentViewer, Viewer
from khufu.web.render.wording import language_of, said
from khufu.web.routes.tables import past_round

router = APIRouter(prefix="/api", lifespan=restocking)

_WARMING_UP = {"ready": False}


class OutlookAsked(BaseModel):
    model_config = ConfigDict(strict=True)

    moves: bool = False
    """A way to win names unseen cards, so it is sent only when asked for."""


class ReviewAsked(BaseModel):
    model_config = ConfigDict(strict=True)

    member: str | None = None


@router.post("/games/{code}/hint")
async def hint(request: Request, code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    board = await _helped_board(request, code, viewer, services)
    if board is None:
        return _WARMING_UP
    if board.state == "playing":
        advice = await services.thinking.run(coach.hint, board.view)
    else:
        advice = coach.Hint(None, Message("The game is over."))
    move = advice.move and str(advice.move)
    return said(
        {"ready": True, "last": board.last_command, "move": move, "reason": advice.reason},
        language_of(request),
    )


@router.post("/games/{code}/outlook")
async def outlook(
    request: Request,
    code: str,
    viewer: CurrentViewer,
    services: AppServices,
    asked: OutlookAsked | None = None,
) -> Json:
    board = await _helped_board(request, code, viewer, services)
    if board is None:
        return _WARMING_UP
    game = _game(board.start.rules, board.start.deal, (step.move for step in board.steps))
    found = await services.thinking.run(coach.outlook, game)
    return said(
        {
            "ready": True,
            "last": board.last_command,
            "state": found.state,
            "reason": found.reason,
            "undo": found.undo,
            "moves": _going_on(game, len(game.moves), found.moves) if asked and asked.moves else None,
        },
        language_of(request),
    )


@router.post("/tables/{code}/rounds/{number}/review")
async def review(
    request: Request,
    code: str,
    number: Annotated[int, Path(ge=1, lt=2**31)],
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> Json:
    round_ = (await past_round(code, number, viewer, services))["round"]
    if round_["phase"] != "ended":
        raise RefusalError("not_over", "A game can be reviewed once it has ended.")
    played = _recap_board(round_["recap"]["boards"], asked.member if asked else None)
    await services.limits.spend_search(request, viewer.player_id)
    if not services.thinking.ready:
        return _WARMING_UP
    rules = Rules.named(round_["rules"]["game"], **round_["rules"]["house"])
    game = _game(rules, Deal.parse(str(round_["deal"])), played["moves"])
    found = await services.thinking.run(coach.review, game)
    point = found.turning_point
    return said(
        {
            "ready": True,
            **rules_view(rules),
            "cards": game.deal.codes,
            "moves": played["moves"],
            "score": game.score,
            "verdict": found.verdict,
            "reason": found.reason,
            "best_score": found.best_score,
            "best_moves": _going_on(game, 0, found.best_moves),
            "still_winnable": bool(found.remaining_moves),
            "turning_point": point
            and {"index": point.index, "mistake": point.mistake, "explanation": point.explanation},
        },
        language_of(request),
    )


async def _helped_board(request: Request, code: str, viewer: Viewer, services: Services) -> Board | None:
    """The viewer's board, once it is stored that they had help. None while the solver warms up.

    A game that nobody has moved in may be a draft on another node, so it is named as its socket names it.
    """
    if not codes.is_solo(code):
        raise RefusalError("forbidden", "The coach helps only in games alone.")
    await services.limits.spend_search(request, viewer.player_id)
    draft = links.draft_in(request.query_params)
    live = await services.hall.table(code, (viewer.player_id, draft) if draft else None)
    await live.refresh()
    round_ = live.audience.table.round
    if round_ is None or not live.audience.roster.members_of(viewer.player_id):
        raise refusals.not_found()
    if round_.ranked and round_.phase != "ended":
        raise RefusalError("ranked", "There is no help in a ranked game.")
    if not services.thinking.ready:
        return None
    if not live.table.seq:
        await services.limits.spend(limits.NEW_GAMES, services.limits.address_of(request))
    await live.ask(TakeHelp(), viewer.player_id)
    assert live.table.round
    return live.table.round.boards[SOLO_MEMBER]


def _recap_board(boards: list[Json], member: str | None) -> Json:
    for board in boards:
        if board["member"] == member or len(boards) == 1:
            return board
    raise RefusalError("not_found", "Name a member who played this round.")


def _game(rules: Rules, deal: Deal, moves: Iterable[Move | str]) -> Game:
    game = Game(rules, deal)
    for move in moves:
        game.play(move)
    return game


def _going_on(game: Game, start: int, moves: Iterable[Move]) -> list[str]:
    """Moves that follow the game's first few, spelled as a board's history spells them."""
    line = _game(game.rules, game.deal, (*game.moves[:start], *moves))
    return [str(move) for move in line.moves[start:]]
