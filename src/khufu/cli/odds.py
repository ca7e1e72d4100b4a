"""`khufu odds`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from khufu.cli.autoplay import SeedOption, level_from
from khufu.cli.batch import in_order, mention_compiling, progress_bar
from khufu.cli.options import (
    ClearAllOption,
    CoveredPartnerOption,
    GameOption,
    JobsOption,
    JsonOption,
    OpenStockOption,
    PassesOption,
    rules_from,
    rules_title,
)
from khufu.cli.output import counted, say, say_json
from khufu.coach import LEVELS, GameOdds, Rate
from khufu.coach.odds import Trial, odds_of, try_deal
from khufu.engine import DEFAULT_GAME, LAST_DEAL, Deal, Rules

_NO_BOT = "none"
_BOT_HELP = f"One of {', '.join(LEVELS)}, or {_NO_BOT} for the solver alone. May be given more than once."


def odds(
    game: GameOption = DEFAULT_GAME,
    deals: Annotated[
        int, typer.Option("--deals", metavar="N", min=1, max=LAST_DEAL, help="Measure on deals 1 to N.")
    ] = 1000,
    bots: Annotated[
        list[str] | None, typer.Option("--bot", metavar="LEVEL", help=_BOT_HELP, show_default="every level")
    ] = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
    jobs: JobsOption = None,
    passes: PassesOption = None,
    open_stock: OpenStockOption = None,
    covered_partner: CoveredPartnerOption = None,
    clear_all: ClearAllOption = None,
) -> None:
    """Measure how many deals can be won with every card known, and how many the bots win."""
    asked = {level_from(bot) for bot in bots or LEVELS if bot.lower() != _NO_BOT}
    levels = [level for level in LEVELS if level in asked]
    rules = rules_from(game, passes, open_stock, covered_partner, clear_all)
    mention_compiling()
    measured = odds_of(_trials(rules, deals, levels, seed, jobs), levels)
    if as_json:
        say_json(_fields(rules, measured, seed))
    else:
        say("\n".join(_lines(rules, measured)))


def _trials(rules: Rules, deals: int, levels: Sequence[str], seed: int, jobs: int | None) -> Iterator[Trial]:
    def trial(number: int) -> Trial:
        return try_deal(rules, Deal.numbered(number), levels, seed)

    with progress_bar("Measuring", deals) as advance:
        for result in in_order(trial, range(1, deals + 1), jobs):
            yield result
            advance()


def _fields(rules: Rules, measured: GameOdds, seed: int) -> dict[str, object]:
    def fields(rate: Rate) -> dict[str, float]:
        return {"wins": rate.wins} | {name: round(getattr(rate, name), 6) for name in ("rate", "low", "high")}

    return {
        "game": rules.game,
        "house": rules.house_rules,
        "deals": measured.winnable.deals,
        "seed": seed,
        "winnable": fields(measured.winnable),
        "undecided": measured.undecided,
        "bots": {level: fields(rate) for level, rate in measured.bots.items()},
    }


def _lines(rules: Rules, measured: GameOdds) -> Iterator[str]:
    def row(label: str, rate: Rate) -> str:
        return f"{label:<26}{rate.wins:>9,}{rate.rate:>8.1%}{rate.low:>9.1%} to {rate.high:>6.1%}"

    winnable = measured.winnable
    yield f"{rules_title(rules)}, deals 1 to {winnable.deals:,}"
    yield f"{'':<26}{'Deals':>9}{'Share':>8}{'95% interval':>19}" + "   Of winnable" * bool(measured.bots)
    yield row("Winnable, all cards known", winnable)
    for level, rate in measured.bots.items():
        share = f"{rate.wins / winnable.wins:>14.1%}" if winnable.wins else ""
        yield row(f"Won by the {level} bot", rate) + share
    if measured.undecided:
        yield f"The solver could not settle {counted(measured.undecided, 'deal')}, counted here as lost."
