"""Hints, "Can I win?", the review and accuracy. docs/coach.md describes the answers.

While the kernels compile, each answers `{ready: false}` at once, so that the page can say so.
"""

from collections.abc import Iterable

from khufu import coach
from khufu.engine import Deal, Game, Message, Move, Rules
from khufu.live import codes, limits, refusals
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.services.rounds import PastRound, past_round
from khufu.store import accuracies
from khufu.store.accuracies import FEWEST_MOVES_JUDGED
from khufu.tables.commands import OpenSolo, TakeHelp
from khufu.tables.model import SOLO_MEMBER, Board, Round
from khufu.tables.refusal import RefusalError
from khufu.tables.views import Json, rules_view

_WARMING_UP = {"ready": False}


async def hint(services: Services, viewer: Viewer, code: str, draft: OpenSolo | None) -> Json:
    board = await _helped_board(services, viewer, code, draft)
    if board is None:
        return _WARMING_UP
    if board.state == "playing":
        advice = await services.searches.run(coach.hint, board.view)
    else:
        advice = coach.Hint(None, Message("The game is over."))
    move = advice.move and str(advice.move)
    return {"ready": True, "last": board.last_command, "move": move, "reason": advice.reason}


async def outlook(
    services: Services, viewer: Viewer, code: str, draft: OpenSolo | None, with_moves: bool
) -> Json:
    board = await _helped_board(services, viewer, code, draft)
    if board is None:
        return _WARMING_UP
    game = _game_on(board)
    found = await services.searches.run(coach.outlook, game)
    return {
        "ready": True,
        "last": board.last_command,
        "state": found.state,
        "reason": found.reason,
        "undo": found.undo,
        "moves": _going_on(game, len(game.moves), found.moves) if with_moves else None,
    }


async def review(services: Services, viewer: Viewer, code: str, number: int, member: str | None) -> Json:
    game = _game_on(_board_of((await _ended_round(services, viewer, code, number)).round, member))
    if not services.searches.ready:
        return _WARMING_UP
    await services.limits.spend_search(viewer.player_id, viewer.address)
    found = await services.searches.run(coach.review, game)
    point = found.turning_point
    return {
        "ready": True,
        **rules_view(game.rules),
        "cards": game.deal.codes,
        "moves": [str(move) for move in game.moves],
        "score": game.score,
        "verdict": found.verdict,
        "reason": found.reason,
        "best_score": found.best_score,
        "best_moves": _going_on(game, 0, found.best_moves),
        "still_winnable": bool(found.remaining_moves),
        "turning_point": point
        and {"index": point.index, "mistake": point.mistake, "explanation": point.explanation},
    }


async def accuracy(services: Services, viewer: Viewer, code: str, number: int, member: str | None) -> Json:
    """It also answers `{ready: false}` while the solver is wanted for play."""
    past = await _ended_round(services, viewer, code, number)
    member = member or next(iter(past.played_as), None)
    game = _game_on(_board_of(past.round, member))
    if len(game.moves) < FEWEST_MOVES_JUDGED:
        return {"ready": True, "accuracy": None, "costs": []}
    if not (services.searches.ready and services.searches.has_room):
        return _WARMING_UP
    await services.limits.spend_search(viewer.player_id, viewer.address)
    found = await services.searches.run(coach.accuracy, game)
    if past.round.mode == "solo":
        await services.database.write(accuracies.keep, past.code, len(game.moves), found.percent)
    return {"ready": True, "accuracy": found.percent, "costs": found.costs}


async def _ended_round(services: Services, viewer: Viewer, code: str, number: int) -> PastRound:
    past = await past_round(services, viewer, code, number)
    if past.round.phase != "ended":
        raise RefusalError("not_over", Message("A game can be reviewed once it has ended."))
    return past


async def _helped_board(
    services: Services, viewer: Viewer, code: str, draft: OpenSolo | None
) -> Board | None:
    """The viewer's board, once it is stored that they had help. None while the solver warms up.

    A game that nobody has moved in may be a draft on another node, so it is named as its socket names it.
    """
    if not codes.is_solo(code):
        raise RefusalError("forbidden", Message("The coach helps only in games alone."))
    if ready := services.searches.ready:
        await services.limits.spend_search(viewer.player_id, viewer.address)
    live = await services.tables.find(code, (viewer.player_id, draft) if draft else None)
    await live.refresh()
    round_ = live.audience.table.round
    if round_ is None or not live.audience.roster.members_of(viewer.player_id):
        raise refusals.not_found()
    if round_.ranked and round_.phase != "ended":
        raise RefusalError("ranked", Message("There is no help in a ranked game."))
    if not ready:
        return None
    if not live.table.seq:
        await services.limits.spend(limits.NEW_GAMES, viewer.address)
    async with counting_new_guest(services, viewer):
        await live.ask(TakeHelp(), viewer.player_id)
    assert live.table.round
    return live.table.round.boards[SOLO_MEMBER]


def _board_of(round_: Round, member: str | None) -> Board:
    for key, board in round_.boards.items():
        if key == member or len(round_.boards) == 1:
            return board
    raise RefusalError("not_found", Message("Name a member who played this round."))


def _game_on(board: Board) -> Game:
    return _game(board.start.rules, board.start.deal, (step.move for step in board.steps))


def _game(rules: Rules, deal: Deal, moves: Iterable[Move]) -> Game:
    game = Game(rules, deal)
    for move in moves:
        game.play(move)
    return game


def _going_on(game: Game, start: int, moves: Iterable[Move]) -> list[str]:
    """Moves that follow the game's first few, spelled as a board's history spells them."""
    line = _game(game.rules, game.deal, (*game.moves[:start], *moves))
    return [str(move) for move in line.moves[start:]]
