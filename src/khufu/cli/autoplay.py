"""`khufu autoplay`."""

from typing import Annotated

import typer

from khufu.cli.batch import mention_compiling
from khufu.cli.inputs import deal_field, for_each_deal, readings_from
from khufu.cli.options import (
    ClearAllOption,
    CoveredPartnerOption,
    DealArgument,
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
from khufu.coach import LEVELS, play_out
from khufu.engine import DEFAULT_GAME, Deal, Game, Position

SeedOption = Annotated[int, typer.Option("--seed", metavar="S", help="The same seed plays the same moves.")]


def level_from(bot: str) -> str:
    if bot.lower() not in LEVELS:
        raise CommandError(f"There is no bot called {bot!r}. The levels are {', '.join(LEVELS)}.")
    return bot.lower()


def autoplay(
    typed: DealArgument = None,
    file: FileOption = None,
    game: GameOption = DEFAULT_GAME,
    bot: Annotated[
        str, typer.Option("--bot", metavar="LEVEL", help=f"One of {', '.join(LEVELS)}.")
    ] = "expert",
    seed: SeedOption = 0,
    as_json: JsonOption = False,
    jobs: JobsOption = None,
    passes: PassesOption = None,
    open_stock: OpenStockOption = None,
    covered_partner: CoveredPartnerOption = None,
    clear_all: ClearAllOption = None,
) -> None:
    """Watch a bot play a deal without peeking at the stock."""
    level = level_from(bot)
    rules = rules_from(game, passes, open_stock, covered_partner, clear_all)
    readings = readings_from(typed, file, rules)
    scores: list[int] = []

    def play(deal: Deal) -> Game:
        return play_out(Game(rules, deal), level, seed=seed)

    def show(deal: Deal, played: Game) -> None:
        if as_json:
            say_json(_fields(played, level, seed))
        else:
            heading = f"{deal_title(rules, deal)}: the {level} bot {_ending(played)}."
            steps = step_lines(Position.start(rules, deal), played.moves)
            say("\n".join([""] * bool(scores) + [heading, *steps]))
        scores.append(played.score)

    def summary() -> str:
        mean = f", with a mean score of {sum(scores) / len(scores):.1f}" if scores else ""
        return f"{counted(len(scores), 'deal')} played: {scores.count(rules.winning_score):,} won{mean}."

    if level == "expert":
        mention_compiling()
    for_each_deal(readings, play, show, summary, label="Playing", jobs=jobs, as_json=as_json)


def _fields(played: Game, level: str, seed: int) -> dict[str, object]:
    return {
        "deal": deal_field(played.deal),
        "game": played.rules.game,
        "house": played.rules.house_rules,
        "bot": level,
        "seed": seed,
        "won": played.won,
        "score": played.score,
        "moves": [str(move) for move in played.moves],
    }


def _ending(played: Game) -> str:
    moves = counted(len(played.moves), "move")
    if played.won:
        return f"won in {moves}"
    score = f"{played.score} of {played.rules.winning_score}"
    return f"scored {score} in {moves}" + ("" if played.over else ", and gave up with no more to gain")
