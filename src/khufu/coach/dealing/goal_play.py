"""Players who go for a goal without seeing ahead, and levels that are proved by their play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from khufu.coach.bots.levels import choose_move
from khufu.coach.bots.simple import likeliest_first
from khufu.coach.counting import slots_taken
from khufu.coach.judging.hints import Hint, hint
from khufu.engine import Deal, Game, Message, Move, Rules, View, in_turn
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.points import points_for
from khufu.engine.runs import Goal, Level, Run, RunTerms
from khufu.engine.text import names


@dataclass(frozen=True)
class FairPlayer:
    """A bot that keeps the goal in mind. `slips` is the share of its moves that the casual bot makes."""

    bot: str
    slips: float = 0
    seed: int = 0
    effort: float = 1

    def play(self, terms: RunTerms) -> Run:
        """The whole run, until the goal is met or the deals are spent."""
        run, dice = terms.start(), Random(self.seed)
        while True:
            bot = "casual" if dice.random() < self.slips else self.bot
            if run.can_move and (move := self._choose(View.of(run.position), terms.goal, bot)):
                run = run.play(run.position.in_dealing_order(move))
            elif run.can_deal:
                run = run.next_board()
            else:
                return run

    def _choose(self, view: View, goal: Goal | None, bot: str) -> Move | None:
        move = _take_of_rank(view, goal) or choose_move(view, bot, seed=self.seed, effort=self.effort)
        # The expert stops when the score cannot grow, but points and ranks still can.
        return move or (choose_move(view, "steady") if goal is None or goal.kind != "boards" else None)


def _take_of_rank(view: View, goal: Goal | None) -> Move | None:
    """The likeliest move that takes a card of the goal's rank, if there is one."""
    if not (goal and goal.rank):
        return None
    moves = likeliest_first(view.imagine())
    return next((move for move in moves if _serves(move, goal)), None)


def moves_for_the_goal(game: Game, goal: Goal | None) -> list[int]:
    """The indexes of moves that the goal asks for, whatever they do to the chance of clearing the board."""
    return [index for index, move in enumerate(game.moves) if goal and _serves(move, goal)]


def _serves(move: Move, goal: Goal) -> bool:
    return any(str(card)[0] == goal.rank for card in move.cards)


def goal_hint(view: View, goal: Goal | None) -> Hint:
    """A hint for a board of a run. Like any other, it knows only what `view` holds."""
    if move := _take_of_rank(view, goal):
        position = view.imagine()
        take = Message("Take {cards}.", cards=names(position, slots_taken(position, move)))
        return Hint(position.in_dealing_order(move), in_turn(take, Message("That counts towards the goal.")))
    # The expert spends moves on looking through the stock, and stops when only points are left to earn.
    if not (goal and goal.kind == "moves") and (best := hint(view)).move:
        return best
    return hint(view, "steady")


def mixed_players(count: int, seed: int = 0) -> list[FairPlayer]:
    """Evenly spread from the steady bot to the casual one. A board takes each some milliseconds."""
    return [FairPlayer("steady", slips=(at + 0.5) / count, seed=seed + at) for at in range(count)]


def terms_for(rules: Rules, goal: Goal, allowance: int, deals: Iterable[Deal]) -> RunTerms:
    """With the first of `deals`: so many that only the allowance can end a run short of its goal."""
    chosen: list[Deal] = []
    for deal in deals:
        chosen.append(deal)
        gains = sorted((_least_gain(rules, goal, each) for each in chosen), reverse=True)
        if sum(gains[allowance - 1 :]) >= goal.need:
            return RunTerms(rules, tuple(chosen), allowance, goal)
    raise ValueError(f"{len(chosen)} deals are too few for {goal}.")


def _least_gain(rules: Rules, goal: Goal, deal: Deal) -> int:
    """What clearing this board is sure to bring towards the goal."""
    return {
        "boards": 1,
        "points": points_for(rules.layout, deal, left=ALL_SLOTS ^ rules.goal),
        "rank": goal.count_in(deal, rules.goal),
        "moves": goal.need,
    }[goal.kind]


def prove(
    terms: RunTerms, players: Sequence[FairPlayer] = (FairPlayer("steady"), FairPlayer("expert"))
) -> Level | None:
    """The level whose proof is the play of the first of these to meet the goal, or None if none does."""
    goal = terms.goal
    runs = (player.play(terms) for player in players)
    run = next((run for run in runs if run.met), None)
    if not (run and goal):
        return None
    par = run.moves if goal.kind == "moves" else run.moves + max(2, run.moves // 10)
    proof = tuple(tuple(map(str, moves)) for moves in run.boards)
    return Level(terms.rules, terms.deals, terms.allowance, goal, par, proof)
