"""Check the expert and the advice against the truth, and print the tables of the coach's and the bots' pages.

python benchmarks/advice.py calibration   how often games are won, by the chance that was stated
python benchmarks/advice.py endings       what the expert gives away where exact play can be worked out
python benchmarks/advice.py openings      what it gives away before that, to more and deeper samples
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import count, cycle
from statistics import mean

from khufu import Deal, Game, Move, View, solve
from khufu.coach import advise, choose_move, warm_up
from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.bots.stock_sampling import BUDGET, StockSampler
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.coach.judging.exact_outcomes import Ending, is_surely_lost
from khufu.engine import DRAW, GAMES

MOST_ORDERS = 720
SAMPLES = 1_000
NODES = 100_000_000


def calibration(games: list[str], first: int, positions: int) -> None:
    """Follow the advice to the end of each game. Only the answers that were `depends` count."""
    tenths, seconds, played = defaultdict(list), [], 0
    for name, number in zip(cycle(games), count(first)):
        game, chances = Game(name, Deal.numbered(number)), []
        while not game.over:
            started = time.process_time()
            advice = advise(game.view)
            seconds.append(time.process_time() - started)
            if advice.verdict != "depends":
                break
            chances.append(advice.chance)
            for move in advice.moves:
                game.play(move)
        won = game.won or advice.verdict == "winnable"
        for chance in chances:
            tenths[min(9, int(10 * chance))].append((chance, won, number))
        played += 1
        if sum(map(len, tenths.values())) >= positions:
            break
    print("| Stated chance | Positions | Games | Mean stated | Won |")
    for tenth, cases in sorted(tenths.items()):
        stated, won, numbers = zip(*cases, strict=True)
        cells = f"{len(cases):,} | {len(set(numbers))} | {mean(stated):.1%} | {mean(won):.1%}"
        print(f"| {10 * tenth}% to {10 * tenth + 10}% | {cells} |")
    usual, worst = 1000 * mean(seconds), 1000 * max(seconds)
    print(f"{played} games. An answer takes {usual:.0f} ms, and {worst:.0f} at worst.")


def against_exact_play(view: View, move: Move) -> float | None:
    orders, position = CardOrders(view), view.imagine()
    if orders.count() > MOST_ORDERS:
        return None
    ending = Ending(orders, NODES)
    return ending.win_chance(position) - ending.win_chance(position, move)


def against_more_samples(view: View, move: Move) -> float | None:
    """Half of the samples choose a rival move and the other half judge it, so that luck favours neither."""
    if CardOrders(view).count() <= MOST_ORDERS:
        return None
    sampler = StockSampler(view, seed=1, to_win=True)
    plans = [sampler.plans[move], *sampler.plans_for_the_waste(), sampler.plans[DRAW]]
    wins = sampler.play_within(plans, SAMPLES, NODES, glance=BUDGET)
    halves = wins[::2].mean(axis=0), wins[1::2].mean(axis=0)
    return mean(judge[chooser.argmax()] - judge[0] for chooser, judge in (halves, halves[::-1]))


def leaks(name: str, numbers: range, loss_of: Callable[[View, Move], float | None]) -> None:
    """Add up the chance that the expert's moves give away, by the number of unknown cards."""
    lost, choices, winnable = Counter(), Counter(), 0
    for number in numbers:
        game = Game(name, Deal.numbered(number))
        winnable += solve(game).verdict == "winnable"
        while (view := game.view).unseen and not is_surely_lost(view, CardOrders(view)):
            if not (move := choose_move(view, "expert")):
                break
            if (
                len(game.legal_moves) > 1
                and len(move.cards) != 1
                and (loss := loss_of(view, move)) is not None
            ):
                lost[len(view.unseen)] += loss
                choices[len(view.unseen)] += 1
            game.play(move)
    print(f"{name}: {lost.total():.3f} wins lost in {choices.total()} choices, of {winnable} winnable deals")
    print("  by unknown cards:", *(f"{cards}: {lost[cards]:.3f}" for cards in sorted(lost)), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=["calibration", "endings", "openings"])
    parser.add_argument("--game", choices=GAMES, action="append", help="Pharaoh and Relaxed unless given")
    parser.add_argument("--first", type=int, default=FIRST_MEASURED_DEAL, help="give 1 while tuning")
    parser.add_argument("--positions", type=int, default=5000, help="for calibration")
    parser.add_argument("--deals", type=int, default=100, help="for endings and openings")
    options = parser.parse_args()
    games = options.game or ["pharaoh", "relaxed"]
    warm_up()
    if options.table == "calibration":
        calibration(games, options.first, options.positions)
    else:
        loss_of = against_exact_play if options.table == "endings" else against_more_samples
        for name in games:
            leaks(name, range(options.first, options.first + options.deals), loss_of)


if __name__ == "__main__":
    main()
