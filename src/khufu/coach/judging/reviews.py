"""The review of a game: what could have been scored, and where the win was lost."""

from dataclasses import dataclass
from math import sqrt

from khufu.coach.bots.levels import choose_move
from khufu.coach.bots.unseen import can_look_first, knows_enough
from khufu.coach.counting import slots_taken, strands_a_card
from khufu.coach.judging.winnability import last_winnable, positions_of, solved
from khufu.engine import Game, Message, Move, Position, View, in_turn
from khufu.engine.text import names
from khufu.solver import Verdict, solve

_NODES = 10_000_000
_SAMPLING_NODES = 5_000_000
_SAMPLES = 600
_CLEARLY_WORSE = 0.1
"""A move is a mistake when it gives up this share of the other move's chance, beyond doubt."""

Line = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """The move that lost the win. `game.moves[:index]` lead to the board on which it was played."""

    index: int
    played: Move
    better: Move
    moves: Line
    """A win from that board, beginning with `better`."""
    mistake: bool
    """Whether the cards seen by then showed `better` to be better. If not, it was bad luck."""
    explanation: Message
    """Whole sentences that name the move, the one of the win that it spoilt, and which of the two it was."""


@dataclass(frozen=True, slots=True)
class Review:
    verdict: Verdict
    """Of the deal, from its start. If `unknown`, `best_score` is only the best that was found."""
    best_score: int
    best_moves: tuple[Move, ...]
    """From the start of the deal to `best_score`."""
    reason: Message | None
    """If the deal never could be won, a simple cause when there is one."""
    turning_point: TurningPoint | None
    """None if the game was won, never could be, or still could be when it was given up."""
    remaining_moves: tuple[Move, ...]
    """If it still could be won, a win from where it stopped."""


def review(game: Game, *, budget: int = _NODES) -> Review:
    """Look back on `game` with every card known. It may be finished or given up."""
    if game.won:
        return Review(Verdict.WINNABLE, game.score, game.moves, None, None, ())
    positions = positions_of(game)
    last = last_winnable(positions, budget)
    if last is None:
        best = solve(positions[0], best=True, budget=budget)
        score, moves = (best.score, best.moves) if best.score >= game.score else (game.score, game.moves)
        return Review(best.verdict, score, moves, best.message, None, ())
    win = solved(positions[last], budget).moves
    lost = last < len(game.moves) and solved(positions[last + 1], budget).verdict == Verdict.UNWINNABLE
    point = _turning_point(positions[last], last, game.moves[last], budget) if lost else None
    best_moves = game.moves[:last] + (point.moves if point else win)
    remaining = win if last == len(game.moves) else ()
    return Review(Verdict.WINNABLE, game.rules.winning_score, best_moves, None, point, remaining)


def _turning_point(position: Position, index: int, played: Move, budget: int) -> TurningPoint:
    view, win = View.of(position), solved(position, budget).moves
    wins = {win[0]: win}
    for move in position.legal_moves:
        if move not in wins and (rest := solved(position.play(move), budget)).verdict == Verdict.WINNABLE:
            wins[move] = (move, *rest.moves)
    wins = _telling(position, played, wins)
    experts = choose_move(view, "expert")
    better = experts if experts in wins else next(iter(wins))

    mistake = True
    if played.cards and strands_a_card(position, played):
        why = Message("Counting the cards would have shown that your move left one with no partner.")
    elif knows_enough(view):
        why = Message("Nothing that mattered was hidden, so it could have been worked out.")
    elif can_look_first(view) and not view.unknown & view.rules.layout.tableau:
        why = Message("You could go through the stock as often as you liked, so you could have looked first.")
    elif played == experts:
        mistake = False
        why = Message("On the cards you had seen, an expert would have played the same move.")
    else:
        better, mistake, why = _weigh(view, played, [better] if better == experts else list(wins))
    instead = _would_have_kept_it(position, played, wins[better])
    explanation = in_turn(_lost_it(position, played, mistake), instead, why)
    return TurningPoint(index, played, better, wins[better], mistake, explanation)


def _telling(position: Position, played: Move, wins: dict[Move, Line]) -> dict[Move, Line]:
    """The wins whose first move says most. A king, or a pair elsewhere, only puts off the same choice."""
    at_once = {move: win for move, win in wins.items() if _move_that_matters(position, played, win) == move}
    waiting = {move: win for move, win in wins.items() if not move.cards}
    return at_once or waiting or wins


def _move_that_matters(position: Position, played: Move, win: Line) -> Move:
    """The first move of the win that needs a card which `played` took or buried."""
    spent = slots_taken(position, played) | position.free & ~position.play(played).free
    return next((move for move in win if spent & slots_taken(position, move)), win[0])


def _lost_it(position: Position, move: Move, mistake: bool) -> Message:
    cards = names(position, slots_taken(position, move))
    return {
        (True, "take"): Message("A mistake: taking {cards} lost the win.", cards=cards),
        (True, "draw"): Message("A mistake: drawing lost the win."),
        (True, "redeal"): Message("A mistake: turning the waste over lost the win."),
        (False, "take"): Message("Bad luck: taking {cards} lost the win.", cards=cards),
        (False, "draw"): Message("Bad luck: drawing lost the win."),
        (False, "redeal"): Message("Bad luck: turning the waste over lost the win."),
    }[mistake, move.kind]


def _would_have_kept_it(position: Position, played: Move, win: Line) -> Message:
    move = _move_that_matters(position, played, win)
    cards = names(position, slots_taken(position, move))
    if move != win[0] and played.cards:
        # Translators: "it" is the win, which the sentence before says was lost.
        return Message("Waiting, to take {cards} later, would have kept it.", cards=cards)
    if move != win[0]:
        return Message("Clearing the way to take {cards} first would have kept it.", cards=cards)
    return {
        "take": Message("Taking {cards} would have kept it.", cards=cards),
        "draw": Message("Drawing would have kept it."),
        "redeal": Message("Turning the waste over would have kept it."),
    }[move.kind]


def _weigh(view: View, played: Move, winning: list[Move]) -> tuple[Move, bool, Message]:
    """The winning move that looked best at the time, whether it looked clearly better, and why."""
    from khufu.coach.bots.move_sampling import sampled_wins

    outcomes = sampled_wins(view, [played, *winning], _SAMPLES, _SAMPLING_NODES)
    ours, *others = outcomes.sum(axis=0).tolist()
    best = others.index(max(others))
    lead, disputes = others[best] - ours, int((outcomes[:, 0] != outcomes[:, best + 1]).sum())
    if lead <= max(2 * sqrt(disputes), _CLEARLY_WORSE * others[best]):
        return winning[best], False, Message("On the cards you had seen, your move was a fair bet.")
    better, yours = (f"{wins / len(outcomes):.0%}" for wins in (others[best], ours))
    why = Message(
        "On the cards you had seen, the chance that a win remained was about {better} that way, "
        "and {yours} after your move.",
        better=better,
        yours=yours,
    )
    return winning[best], True, why
