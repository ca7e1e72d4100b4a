"""`khufu autoplay`."""

from typing import Annotated

import typer

from khufu.cli.batch import mention_compiling
from khufu.cli.bots import BOT_HELP, SeedOption, bots_from, jobs_for
from khufu.cli.inputs import deal_field, for_each_deal, readings_from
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
from khufu.cli.output import counted, say, say_json
from khufu.cli.wording import deal_title, step_lines
from khufu.coach import BOTS, play_out
from khufu.engine import DEFAULT_GAME, Deal, Game, Position


def autoplay(
    typed: DealArgument = None,
    file: FileOption = None,
    game: GameOption = DEFAULT_GAME,
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=BOT_HELP)] = "expert",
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
    """Watch a bot play a deal without peeking."""
    bots = bots_from([bot])
    (name,) = bots
    rules = rules_from(game, passes, open_stock, covered_partner, clear_all, draw, face_down)
    readings = readings_from(typed, file, rules)
    scores: list[int] = []

    def play(deal: Deal) -> Game:
        return play_out(Game(rules, deal), bots[name], seed=seed)

    def show(deal: Deal, played: Game) -> None:
        if as_json:
            say_json(_fields(played, name, seed))
        else:
            heading = f"{deal_title(rules, deal)}: the {name} bot {_ending(played, name)}."
            steps = step_lines(Position.start(rules, deal), played.moves)
            say("\n".join([""] * bool(scores) + [heading, *steps]))
        scores.append(played.score)

    def summary() -> str:
        mean = f", with a mean score of {sum(scores) / len(scores):.1f}" if scores else ""
        return f"{counted(len(scores), 'deal')} played: {scores.count(rules.winning_score):,} won{mean}."

    if name == "expert":
        mention_compiling()
    for_each_deal(readings, play, show, summary, label="Playing", jobs=jobs_for(bots, jobs), as_json=as_json)


def _fields(played: Game, bot: str, seed: int) -> dict[str, object]:
    return {
        "deal": deal_field(played.deal),
        "game": played.rules.game,
        "house": played.rules.house_rules,
        "bot": bot,
        "seed": seed,
        "won": played.won,
        "score": played.score,
        "moves": [str(move) for move in played.moves],
    }


def _ending(played: Game, bot: str) -> str:
    moves = counted(len(played.moves), "move")
    if played.won:
        return f"won in {moves}"
    score = f"{played.score} of {played.rules.winning_score}"
    gave_up = ", and gave up with no more to gain" if bot in BOTS else ", and gave up"
    return f"scored {score} in {moves}" + ("" if played.over else gave_up)
