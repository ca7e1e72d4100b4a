"""How each fact changes a table. Playing and loading both go through here."""

from collections.abc import Iterable
from functools import reduce

from khufu.engine import Card, Deal, Move, Position
from khufu.engine.runs import Tally
from khufu.tables.log import facts
from khufu.tables.log.facts import Entry, Fact
from khufu.tables.log.snapshots import load_rules, load_settings, load_terms, restore
from khufu.tables.model import (
    SHARED_BOARD,
    SOLO_MEMBER,
    Board,
    BoardState,
    Member,
    Phase,
    PuzzleTerms,
    Round,
    Script,
    Step,
    Table,
    Try,
    Turn,
)
from khufu.tables.trail import Trail

_BOARD_FACTS = (facts.Moved, facts.Undone, facts.Redone, facts.BoardEnded, facts.Paused, facts.Helped)
_RUN_FACTS = (facts.BoardOfRun, facts.RunEnded, facts.SolutionSeen)


def replay(entries: Iterable[Entry]) -> Table:
    """The table after a run of entries that starts with a snapshot."""
    return reduce(apply, entries, Table())


def apply(table: Table, entry: Entry) -> Table:
    table = table._replace(seq=entry.seq)
    for fact in entry.facts:
        table = apply_fact(table, fact, entry.at, entry.command_id)
    return table


def apply_fact(table: Table, fact: Fact, at: int, command_id: str) -> Table:
    if isinstance(fact, _BOARD_FACTS):
        round_ = _round_of(table)
        key = round_.board_key(fact.member)
        board = _board_after(round_.boards[key], fact, at, command_id)
        if round_.run:
            phase = "ended" if round_.run.state_on(board).met else round_.phase
        else:
            phase = _solo_phase(board) if round_.mode == "solo" else round_.phase
        return table._replace(round=round_._replace(boards={**round_.boards, key: board}, phase=phase))
    if isinstance(fact, _RUN_FACTS):
        return table._replace(round=_try_after(_round_of(table), fact, at, command_id))
    match fact:
        case facts.Snapshot():
            return restore(fact, table.seq)
        case facts.RoundDealt():
            return table._replace(round=_dealt(fact, table.seq))
        case facts.PuzzleSet(name, moves, right):
            for move in moves:
                table = apply_fact(table, facts.Moved(SOLO_MEMBER, move, 0), at, command_id)
            round_, terms = _round_of(table), PuzzleTerms(name, tuple(moves), tuple(right))
            boards = {SOLO_MEMBER: round_.boards[SOLO_MEMBER]._replace(last_command=None)}
            return table._replace(round=round_._replace(puzzle=terms, boards=boards))
        case facts.DealScheduled(deals_at):
            return table._replace(deals_at=deals_at)
        case facts.RematchAsked(member):
            return table._replace(rematch=table.rematch | {member})
        case facts.Scripted(member, moves, times, state, ms, rating, assisted):
            round_ = _round_of(table)
            scripts = {**round_.scripts, member: Script(moves, times, state, ms, rating, assisted)}
            return table._replace(round=round_._replace(scripts=scripts))
        case facts.PlayBegan():
            return table._replace(round=_round_of(table)._replace(phase="playing"))
        case facts.TurnGiven(member, until, by_stand_in):
            return table._replace(round=_round_of(table)._replace(turn=Turn(member, until, by_stand_in)))
        case facts.SetAside(set_aside):
            return table._replace(round=_round_of(table)._replace(set_aside=set_aside))
        case facts.RoundEnded(winners):
            return _with_finalists(_ended(table, winners))
        case facts.RoundCalledOff():
            # The boards of the round before are no longer here. What they scored is in the members.
            round_ = _round_of(table)
            earlier = round_._replace(number=round_.number - 1, phase="ended", players=(), boards={})
            return table._replace(round=earlier)
        case facts.StatusChanged(member_id, status, colour, bot):
            known = table.members.get(member_id) or Member(member_id, status, colour, bot)
            placed = known._replace(status=status, colour=colour)
            if table.finalists is not None and known.status == "removed" and placed.seated:
                table = table._replace(finalists=table.finalists | {member_id})
            return table._replace(members={**table.members, member_id: placed})
        case facts.HostPassed(host, hosts_away):
            return table._replace(host=host, hosts_away=tuple(hosts_away))
        case facts.Disqualified(member):
            round_ = _round_of(table)
            return table._replace(round=round_._replace(disqualified=round_.disqualified | {member}))
        case facts.Reinstated(member):
            return table._replace(round=_reinstated(_round_of(table), member))
        case facts.SettingsChanged(settings):
            return _with_finalists(table._replace(settings=load_settings(settings)))
        case facts.LockChanged(locked):
            return table._replace(locked=locked)
        case facts.ChatSwitched(off):
            return table._replace(chat_off=off)
        case facts.Said() | facts.Renamed():
            return table
    raise TypeError(f"no rule for {fact!r}")


def _round_of(table: Table) -> Round:
    if table.round is None:
        raise ValueError("the log has a fact of a round before any round was dealt")
    return table.round


def _dealt(fact: facts.RoundDealt, seq: int) -> Round:
    rules = load_rules(fact.rules)
    deal = Deal(tuple(map(Card.parse, fact.cards.split())), fact.deal_number)
    start = Position.start(rules, deal)
    board = Board(start, acted_at=fact.starts_at, state=_state_of(start))
    return Round(
        number=fact.number,
        mode=fact.mode,
        rules=rules,
        deal=deal,
        ranked=fact.ranked,
        daily=fact.daily,
        starts_at=fact.starts_at,
        ends_at=fact.ends_at,
        players=tuple(fact.players),
        boards=dict.fromkeys([SHARED_BOARD] if fact.mode == "together" else fact.players, board),
        phase=_solo_phase(board) if fact.mode == "solo" else "countdown",
        first_seq=seq,
    )


def _solo_phase(board: Board) -> Phase:
    """A round alone follows its board, so Undo can reopen it."""
    return "playing" if board.state == "playing" else "ended"


def _state_of(position: Position) -> BoardState:
    if not position.over:
        return "playing"
    return "won" if position.won else "lost"


def _board_after(board: Board, fact: Fact, at: int, command_id: str) -> Board:
    steps, undone, seen_before, assisted = board.steps, board.undone, board.seen_before, board.assisted
    match fact:
        case facts.Moved():
            move, ms = Move.parse(fact.move), fact.ms
            step = Step(move, board.position.play(move), ms, fact.member, fact.covered, fact.coached)
            steps, undone = steps.plus(step), Trail()
        case facts.Paused(ms=ms):
            return board._replace(ms=ms)
        case facts.Helped():
            return board._replace(assisted=True)
        case facts.BoardEnded(state=state, ms=ms):
            return board._replace(state=state, ms=ms, acted_at=at, last_command=command_id)
        case facts.Redone(ms=ms):
            steps, undone = steps.plus(undone[-1]._replace(ms=ms)), undone.first(len(undone) - 1)
        case facts.Undone(moves=moves, ms=ms):
            kept = len(steps) - moves
            seen_before, assisted = seen_before | board.position.seen, True
            steps, undone = steps.first(kept), undone.extended(reversed(steps[kept:]))
        case _:
            raise TypeError(f"no rule for {fact!r}")
    state = _state_of(steps.end[-1].position if steps.end else board.start)
    return Board(board.start, at, steps, undone, state, command_id, ms, seen_before, assisted)


def _try_after(round_: Round, fact: Fact, at: int, command_id: str) -> Round:
    board = round_.boards[SOLO_MEMBER]
    match fact:
        case facts.BoardOfRun(terms, first_deal, earlier, ms, assisted):
            run = Try(load_terms(terms), first_deal, Tally(**earlier), ms)
            round_ = round_._replace(run=run, phase="playing")
            last = command_id if run.earlier.dealt else None
            board = board._replace(ms=ms, assisted=assisted, acted_at=at, last_command=last)
        case facts.RunEnded(ms=ms):
            round_ = round_._replace(phase="ended")
            board = board._replace(ms=ms, acted_at=at, last_command=command_id)
        case facts.SolutionSeen() if round_.phase != "ended":
            board = board._replace(assisted=True)
    return round_._replace(boards={SOLO_MEMBER: board})


def _reinstated(round_: Round, member: str) -> Round:
    board = round_.boards[member]
    if board.state == "gave_up":
        board = board._replace(state="playing")
    return round_._replace(
        boards={**round_.boards, member: board}, disqualified=round_.disqualified - {member}
    )


def _with_finalists(table: Table) -> Table:
    """An event's final results are settled when it comes to an end, and open again if it gets more rounds."""
    if not table.settings.rounds or table.in_play or table.next_round <= table.settings.rounds:
        return table._replace(finalists=None)
    if table.finalists is None:
        return table._replace(finalists=frozenset(member.id for member in table.seated))
    return table


def _ended(table: Table, winners: list[str]) -> Table:
    round_ = _round_of(table)
    limit = (round_.ends_at or round_.starts_at) - round_.starts_at
    boards = {
        key: board._replace(state="timed_out", ms=limit) if board.state == "playing" else board
        for key, board in round_.boards.items()
    }
    members = dict(table.members)
    for player in round_.players:
        member, board = members[player], boards[round_.board_key(player)]
        members[player] = member._replace(
            wins=member.wins + (player in winners),
            score=member.score + board.position.score,
            ms=member.ms + board.score_ms,
        )
    return table._replace(members=members, round=round_._replace(boards=boards, phase="ended", turn=None))
