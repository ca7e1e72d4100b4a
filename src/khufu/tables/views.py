"""What one viewer may see of a table. Everything that a browser learns of a game is built here.

Views are built up from nothing, never filtered down, and take their cards from the engine's `View`.
docs/reference/protocol.md describes the fields.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from khufu.engine import Message, Position, Rules, View, slots_in
from khufu.engine.cards import CODES
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.points import row_bonuses
from khufu.tables.clocks import secret_until
from khufu.tables.model import Board, Round, Table
from khufu.tables.standings import standings, was_cut_short
from khufu.tables.view_types import (
    BoardView,
    Cards,
    MemberView,
    ProgressView,
    RecapView,
    RoundView,
    SetupView,
    TableView,
    WayView,
)

Names = Mapping[str, str]


FORMER = Message("Former player")


class Onlooker(NamedTuple):
    """Whom a view is for, with the members' names in their language."""

    member: str | None
    names: Names
    on_projector: bool = False


def table_view(table: Table, onlooker: Onlooker, way: WayView, now: int) -> TableView:
    viewer, names, _ = onlooker
    rules, mode, time_limit, deals, _ = table.settings
    return {
        "kind": table.kind,
        "way": way,
        "you": viewer if table.has(viewer) else None,
        "members": members_view(table, names),
        "host": table.host,
        "locked": table.locked,
        "settings": {
            "game": rules.game,
            "house": rules.house_rules,
            "mode": mode,
            "time_limit": time_limit,
            "deals": deals,
        },
        "round": table.round and round_view(table.round, viewer, names, now),
        "deals_at": table.deals_at,
        "rematch": sorted(table.rematch),
        "event": None,
    }


def members_view(table: Table, names: Names) -> list[MemberView]:
    return [
        {
            "id": member.id,
            "name": names.get(member.id, ""),
            "colour": member.colour,
            "seated": member.seated,
            "waiting": member.status == "waiting",
            "bot": member.bot,
            "wins": member.wins,
            "points": member.score,
        }
        for member in table.members.values()
        if member.present
    ]


def rules_view(rules: Rules) -> SetupView:
    return {
        "rules": {
            "game": rules.game,
            "name": rules.title,
            "passes": rules.passes,
            "open_stock": rules.open_stock,
            "covered_partner": rules.covered_partner,
            "clear_all": rules.clear_all,
            "draw": rules.draw,
            "face_down": rules.face_down,
            "wastes": rules.layout.wastes,
            "shows_points": rules.shows_points,
            "house": rules.house_rules,
        },
        "layout": [
            {
                "area": slot.area,
                "row": slot.row,
                "column": slot.column,
                "x": slot.x,
                "covered_by": slot.covered_by,
            }
            for slot in rules.layout.slots
        ],
        "rows": [{"places": slots_in(row), "points": points} for row, points in row_bonuses(rules.layout)],
        "goal": rules.winning_score,
    }


def round_view(round_: Round, viewer: str | None, names: Names, now: int = 0) -> RoundView:
    """Unless it is told the time, it takes every daily deal to be secret."""
    view, closes_at = own_round_view(round_, viewer), secret_until(round_.daily, now)
    if not (closes_at or (round_.ranked and round_.phase != "ended")):
        view["deal"] = round_.deal.number or str(round_.deal)
    view["secret_until"], view["players"] = closes_at, round_.players
    view["cards"] = view["cards"] or _dealt_cards(round_)
    if round_.mode == "race":
        view["progress"] = [progress_view(round_, player) for player in round_.players]
    if round_.mode != "solo" and round_.phase == "ended":
        view["recap"] = recap_view(round_, names, now)
    return view


def own_round_view(round_: Round, viewer: str | None) -> RoundView:
    """It tells of nobody else, so it does not grow with the number of players."""
    board = round_.board_of(viewer or "")
    return {
        "number": round_.number,
        "mode": round_.mode,
        "phase": round_.phase,
        "starts_at": round_.starts_at,
        "ends_at": round_.ends_at,
        **rules_view(round_.rules),
        "deal": None,
        "ranked": round_.ranked,
        "daily": round_.daily,
        "secret_until": None,
        "cards": _dealt_cards(round_) if board else (),
        "players": [viewer] if viewer and board else [],
        "board": board and board_view(round_, board),
        "progress": [],
        "recap": None,
    }


def board_view(round_: Round, board: Board) -> BoardView:
    """For the board's own player alone, or in Together for everyone."""
    position = board.position
    view: BoardView = {
        "last": board.last_command,
        "cards": () if round_.phase == "countdown" else _seen_cards(board),
        "gone": slots_in(ALL_SLOTS ^ position.left),
        "stock": position.piles.stock,
        "wastes": position.piles.wastes,
        "pass": position.pass_number,
        "score": position.score,
        "points": position.points,
        "moves": len(board.steps),
        "state": board.state,
        "stuck": board.stuck,
        "ms": board.ms,
    }
    if round_.mode == "solo":
        view["history"] = [str(step.move) for step in board.steps]
        view["future"] = [str(step.move) for step in reversed(board.undone)]
    elif round_.mode == "together":
        turn, last = round_.turn, board.steps[-1] if board.steps else None
        view["turn"] = turn and {"member": turn.member, "until": turn.until, "covered": turn.by_stand_in}
        view["takes"] = dict(Counter(step.member for step in board.steps if step.move.cards))
        view["last_move"] = last and {
            "member": last.member,
            "move": str(last.move),
            "covered": last.by_stand_in,
        }
    return view


def progress_view(round_: Round, member: str) -> ProgressView:
    """A racer's board as rivals see it: nothing of the stock or the waste."""
    board = round_.boards[member]
    # Which slots went together would give away the ranks of face-down cards, or a way through a daily deal.
    shown = 0 if round_.rules.face_down or round_.daily else round_.rules.layout.tableau
    return {
        "member": member,
        "score": board.position.score,
        "gone": slots_in(shown & ~board.position.left),
        "state": board.state,
    }


def recap_view(round_: Round, names: Names, now: int = 0) -> RecapView | None:
    """Every board, move by move, but no recording's moves on a secret deal. None during a ranked round."""
    if round_.ranked and round_.phase != "ended":
        return None
    # An unranked game can go on after Undo, so a replay must not show its unseen cards.
    is_secret = secret_until(round_.daily, now)
    shows_all = round_.ranked and not is_secret
    return {
        "cards": round_.deal.codes if shows_all else _seen_cards(round_.boards[round_.players[0]]),
        "standings": [
            {
                "member": row.member,
                "name": names.get(row.member, ""),
                "place": row.place,
                "score": row.score,
                "ms": row.ms,
                "state": row.board.state,
                "takes": row.takes,
                "removed": row.member in round_.disqualified,
                "cut_short": was_cut_short(round_, row.board),
                "too_quick": row.quicker_than_a_hand,
                "assisted": round_.scripts.get(row.member, row.board).assisted,
            }
            for row in standings(round_)
        ],
        "boards": [
            {
                "member": key or None,
                "moves": []
                if is_secret and key in round_.scripts
                else [str(step.move) for step in board.steps],
                "times": [step.ms for step in board.steps],
                "scores": [step.position.score for step in board.steps],
            }
            for key, board in round_.boards.items()
        ],
    }


def _dealt_cards(round_: Round) -> Cards:
    if round_.phase == "countdown":
        return ()
    start = View.of(Position.start(round_.rules, round_.deal))
    return _codes(start)[: len(round_.rules.layout.slots)]


def _seen_cards(board: Board) -> Cards:
    return _codes(board.view)


def _codes(view: View) -> Cards:
    """By slot, up to the last card seen."""
    codes = [card and CODES[card] for card in view.cards]
    while codes[-1] is None:
        codes.pop()
    return codes
