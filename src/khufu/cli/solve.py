"""`khufu solve`."""

from collections import Counter
from typing import Annotated

import typer

from khufu import solver
from khufu.cli.batch import mention_compiling
from khufu.cli.inputs import deal_field, for_each_reading, readings_from
from khufu.cli.options import (
    ClearAllOption,
    CoveredPartnerOption,
    DealArgument,
    DrawOption,
    FaceDownOption,
    FileOption,
    GameOption,
    JobsOption,
    JsonOption,
    OpenStockOption,
    PassesOption,
    rules_from,
)
from khufu.cli.output import CommandError, counted, say, say_json
from khufu.cli.wording import deal_title, step_lines
from khufu.engine import DEFAULT_GAME, Deal, Position, Rules
from khufu.engine.typed import Reading
from khufu.solver import DEFAULT_BUDGET, Solution, Verdict


def solve(
    typed: DealArgument = None,
    file: FileOption = None,
    game: GameOption = DEFAULT_GAME,
    best: Annotated[bool, typer.Option("--best", help="Find the best score, even with no win.")] = False,
    shortest: Annotated[bool, typer.Option("--shortest", help="Find the win of fewest moves.")] = False,
    as_json: JsonOption = False,
    jobs: JobsOption = None,
    budget: Annotated[
        int, typer.Option("--budget", metavar="N", min=1, help="Say unknown after searching N positions.")
    ] = DEFAULT_BUDGET,
    passes: PassesOption = None,
    open_stock: OpenStockOption = None,
    covered_partner: CoveredPartnerOption = None,
    clear_all: ClearAllOption = None,
    draw: DrawOption = None,
    face_down: FaceDownOption = None,
) -> None:
    """Say whether a deal can be won, and how."""
    if best and shortest:
        raise CommandError("Give either --best or --shortest, not both.")
    rules = rules_from(game, passes, open_stock, covered_partner, clear_all, draw, face_down)
    readings = readings_from(typed, file, rules)
    verdicts: Counter[str] = Counter()

    def search(reading: Reading) -> Solution:
        deal = Deal.from_reading(reading)
        return solver.solve(Position.start(rules, deal), best=best, shortest=shortest, budget=budget)

    def show(reading: Reading, solution: Solution) -> None:
        deal = Deal.from_reading(reading)
        if as_json:
            say_json(_fields(rules, deal, solution))
        else:
            heading = f"{deal_title(rules, deal)}: {_verdict(rules, solution, best, shortest)}"
            steps = step_lines(Position.start(rules, deal), solution.moves)
            say("\n".join([""] * bool(verdicts) + [heading, *steps]))
        verdicts[solution.verdict] += 1

    def summary(bad: int) -> str:
        verdicts["not read"] = bad
        tally = ", ".join(f"{verdicts[kind]:,} {kind}" for kind in (*Verdict, "not read") if verdicts[kind])
        return f"{counted(verdicts.total(), 'deal')}: {tally}."

    mention_compiling()
    for_each_reading(readings, search, show, summary, label="Solving", jobs=jobs, as_json=as_json)


def _fields(rules: Rules, deal: Deal, solution: Solution) -> dict[str, object]:
    return {
        "deal": deal_field(deal),
        "game": rules.game,
        "house": rules.house_rules,
        "verdict": solution.verdict,
        "score": solution.score,
        "reason": solution.reason,
        "moves": [str(move) for move in solution.moves],
    }


def _verdict(rules: Rules, solution: Solution, best: bool, shortest: bool) -> str:
    moves = counted(len(solution.moves), "move")
    score = f"{solution.score} of {rules.winning_score}"
    if solution.verdict == Verdict.WINNABLE:
        return f"winnable. {'The shortest' if shortest else 'This'} win takes {moves}."
    if solution.verdict == Verdict.UNKNOWN:
        so_far = f" The best line so far scores {score} in {moves}." if solution.moves else ""
        return f"unknown. The search ran out of its --budget.{so_far}"
    reason = f" {solution.message}" if solution.message else ""
    return f"unwinnable.{reason}" + (f" The best score is {score}." if best else "")
