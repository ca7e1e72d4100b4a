"""Commands on a board: moves, giving up, undo and redo."""

from khufu.common.refusals import RefusalError
from khufu.engine import IllegalMoveError, Message, Move, Position, message_of
from khufu.tables import commands
from khufu.tables.clocks import bot_pace
from khufu.tables.commands import BoardAction
from khufu.tables.log import facts
from khufu.tables.model import SOLO_MEMBER, Board, Member, Round
from khufu.tables.rules import seating, tries
from khufu.tables.rules.decision import Decision

# A game may reach the server late, over a poor connection.
_CLOCK_SLACK = 60_000
_ONWARD = (commands.Play, commands.GiveUp)


def act(decision: Decision, action: BoardAction) -> None:
    member, round_ = decision.member, decision.round
    board = _board_for(decision, action, member, round_)
    tries.check(round_, action)
    script = round_.scripts.get(member.id)
    if round_.mode == "solo":
        ms = own_clock(decision, action.ms)
    elif script:
        ms = script.time_after(len(board.steps))
    else:
        # Racing bots hurry once every person has finished, but their clocks still run at their usual pace.
        pace = bot_pace(member, board) if action.by_bot and round_.mode == "race" else 0
        ms = max(decision.now - round_.starts_at, board.ms + pace)
    if isinstance(action, commands.NextBoard):
        tries.deal_next(decision, action.deal, ms)
        return
    if round_.set_aside:
        decision.record(facts.SetAside(set_aside=False))
    if isinstance(action, commands.EndRun):
        decision.record(facts.RunEnded(member.id, ms))
    elif not isinstance(action, _ONWARD):
        _go_back_or_forward(decision, action, board, ms)
    elif board.state != "playing":
        raise RefusalError("game_over", Message("The game is over."))
    elif round_.ends_at is not None and round_.starts_at + ms > round_.ends_at:
        if not action.by_bot:
            raise RefusalError("time_up", Message("The time is up."))
        decision.record(facts.BoardEnded(member.id, "timed_out", round_.ends_at - round_.starts_at))
    elif isinstance(action, commands.Play):
        _move(decision, action, member, board, ms)
    else:
        if round_.mode == "together" and not action.by_bot and not board.stuck:
            decision.require_host()
        decision.end_board(
            member.id, "timed_out" if script and script.state == "timed_out" else "gave_up", ms
        )


def _board_for(decision: Decision, action: BoardAction, member: Member, round_: Round) -> Board:
    if action.round != round_.number:
        raise RefusalError("stale", Message("That was meant for another round."))
    board = round_.board_of(member.id)
    hosts_shared_board = round_.mode == "together" and member.id == decision.table.host
    if board is None or not (hosts_shared_board or (member.seated and member.id in round_.players)):
        raise RefusalError("not_playing", Message("You are watching this round."))
    if round_.phase == "countdown":
        raise RefusalError("countdown", Message("The round has not begun yet."))
    # Others keep moving on a shared board, and whoever gives it up means that whatever they have just done.
    ends_shared_board = (
        round_.mode == "together" and isinstance(action, commands.GiveUp) and not action.by_bot
    )
    if action.after != board.last_command and not ends_shared_board:
        raise RefusalError("stale", Message("The board had changed before that arrived."))
    return board


def _move(decision: Decision, action: commands.Play, member: Member, board: Board, ms: int) -> None:
    move, turn, by_stand_in = action.move, decision.round.turn, action.by_bot and not member.bot
    if turn and turn.member != member.id:
        raise RefusalError("not_your_turn", Message("It is not your turn."))
    position, coached = board.position, action.coached and _may_be_coached(board)
    try:
        decision.record(
            facts.Moved(member.id, str(position.in_dealing_order(move)), ms, by_stand_in, coached)
        )
    except IllegalMoveError:
        raise RefusalError("illegal", _why_illegal(position, move)) from None
    if turn and move.cards:
        seating.pass_turn(decision)
    elif turn:
        seating.give_turn(decision, member.id, by_stand_in=by_stand_in)


def _may_be_coached(board: Board) -> bool:
    """The lesson shows a game's first pair, and the way to it. Anything more counts as help."""
    return board.assisted or all(len(step.move.cards) < 2 for step in board.steps)


def _why_illegal(position: Position, move: Move) -> Message:
    """For the move as it was sent. In dealing order, it would tell which of two unseen cards lies first."""
    try:
        position.play(move)
    except IllegalMoveError as error:
        return message_of(error)
    raise AssertionError("the order of a pair's cards made it legal")


def _go_back_or_forward(decision: Decision, action: BoardAction, board: Board, ms: int) -> None:
    member = decision.member.id
    if decision.round.ranked:
        raise RefusalError("ranked", Message("There is no undo in a ranked game."))
    if board.state == "won":
        raise RefusalError("game_over", Message("The game is won."))
    if isinstance(action, commands.Redo):
        if not board.undone or board.state != "playing":
            raise RefusalError("illegal", Message("There is no move to redo."))
        decision.record(facts.Redone(member, ms))
        return
    ended = board.ended_by_choice
    made = len(board.steps) - decision.round.moves_given
    moves = action.steps - ended if isinstance(action, commands.Undo) else made
    if moves > made or not (moves or ended):
        raise RefusalError("illegal", Message("There is no move to undo."))
    decision.record(facts.Undone(member, moves, ms))


def own_clock(decision: Decision, claimed: int | None) -> int:
    """The time played. The browser knows when its player was away, but ranked play is timed here."""
    round_ = decision.round
    passed = decision.now - round_.starts_at
    claimed = passed if round_.ranked else min(claimed or 0, passed + _CLOCK_SLACK)
    return max(claimed, round_.boards[SOLO_MEMBER].ms)
