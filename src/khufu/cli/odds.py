"""`khufu odds`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from khufu.cli.batch import in_order, mention_compiling, progress_bar
from khufu.cli.bots import BOT_HELP, SeedOption, bots_from, jobs_for
from khufu.cli.options import (
    ClearAllOption,
    CoveredPartnerOption,
    DrawOption,
    FaceDownOption,
    GameOption,
    JobsOption,
    JsonOption,
    OpenStockOption,
    PassesOption,
    rules_from,
    rules_title,
)
from khufu.cli.output import counted, say, say_json
from khufu.coach import BOTS, LEVELS, Bot, GameOdds, Rate
from khufu.coach.dealing.odds import Trial, odds_of, try_deal
from khufu.engine import DEFAULT_GAME, LAST_DEAL, Deal, Rules

_NO_BOT = "none"
_WINNABLE = "Winnable, all cards known"
_BOT_HELP = f"{BOT_HELP} Repeat it to compare several, or give {_NO_BOT} for the solver alone."


def odds(
    game: GameOption = DEFAULT_GAME,
    deals: Annotated[
        int, typer.Option("--deals", metavar="N", min=1, max=LAST_DEAL, help="Measure on deals 1 to N.")
    ] = 1000,
    names: Annotated[
        list[str] | None, typer.Option("--bot", metavar="BOT", help=_BOT_HELP, show_default="every level")
    ] = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
    jobs: JobsOption = None,
    passes: PassesOption = None,
    open_stock: OpenStockOption = None,
    covered_partner: CoveredPartnerOption = None,
    clear_all: ClearAllOption = None,
    draw: DrawOption = None,
    face_down: FaceDownOption = None,
) -> None:
    """Measure how many deals can be won with every card known, and how many the bots win."""
    bots = bots_from([name for name in names or LEVELS if name.lower() != _NO_BOT])
    rules = rules_from(game, passes, open_stock, covered_partner, clear_all, draw, face_down)
    mention_compiling()
    measured = odds_of(_trials(rules, deals, bots, seed, jobs_for(bots, jobs)), bots)
    if as_json:
        say_json(_fields(rules, measured, seed))
    else:
        say("\n".join(_lines(rules, measured)))


def _trials(rules: Rules, deals: int, bots: dict[str, Bot], seed: int, jobs: int | None) -> Iterator[Trial]:
    def trial(number: int) -> Trial:
        return try_deal(rules, Deal.numbered(number), bots, seed)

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
        "bots": {name: fields(rate) for name, rate in measured.bots.items()},
    }


def _lines(rules: Rules, measured: GameOdds) -> Iterator[str]:
    labels = {name: f"Won by the {name} bot" if name in BOTS else f"Won by {name}" for name in measured.bots}
    width = max(map(len, [_WINNABLE, *labels.values()])) + 1

    def row(label: str, rate: Rate) -> str:
        return f"{label:<{width}}{rate.wins:>9,}{rate.rate:>8.1%}{rate.low:>9.1%} to {rate.high:>6.1%}"

    winnable = measured.winnable
    yield f"{rules_title(rules)}, deals 1 to {winnable.deals:,}"
    yield f"{'':<{width}}{'Deals':>9}{'Share':>8}{'95% interval':>19}" + "   Of winnable" * bool(
        measured.bots
    )
    yield row(_WINNABLE, winnable)
    for name, rate in measured.bots.items():
        share = f"{rate.wins / winnable.wins:>14.1%}" if winnable.wins else ""
        yield row(labels[name], rate) + share
    if measured.undecided:
        yield f"The solver could not settle {counted(measured.undecided, 'deal')}, counted here as lost."
