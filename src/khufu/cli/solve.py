"""`khufu solve`."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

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
    rules_title,
)
from khufu.cli.output import CommandError, counted, say, say_json
from khufu.cli.wording import deal_title, layout_lines, step_lines, whereabouts
from khufu.coach.judging.advice import Question, answer
from khufu.engine import DEFAULT_GAME, Deal, View, slots_in
from khufu.engine.cards import RANKS, rank_label
from khufu.engine.messages import CLAUSES, ENGLISH
from khufu.engine.notation import Reading
from khufu.solver import DEFAULT_BUDGET, Solution

_TALLIED = ("winnable", "unwinnable", "depends", "unknown", "not read")
_RANKS = {name: rank_label(rank) for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))}


def solve(
    typed: DealArgument = None,
    file: FileOption = None,
    game: GameOption = DEFAULT_GAME,
    best: Annotated[bool, typer.Option("--best", help="Find the best score, even with no win.")] = False,
    shortest: Annotated[bool, typer.Option("--shortest", help="Find the win of fewest moves.")] = False,
    points: Annotated[bool, typer.Option("--points", help="Find the most points.")] = False,
    rank: Annotated[
        str | None, typer.Option("--rank", metavar="R", help="Take the most cards of a rank, such as A.")
    ] = None,
    need: Annotated[
        int | None,
        typer.Option(
            "--need", metavar="N", min=1, help="Find the shortest way to N points, or N of the rank."
        ),
    ] = None,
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
    """Say whether a deal or a game under way can be won, and how.

    In a position, -- is a card that has gone and ? one that is unknown. Label the piles Waste: and Stock:.
    In a pile, ?*9 is nine unknown cards, and ?* any number of them.
    """
    question = _question(best, shortest, points, rank, need)
    rules = rules_from(game, passes, open_stock, covered_partner, clear_all, draw, face_down)
    readings = readings_from(typed, file, rules)
    verdicts: Counter[str] = Counter()

    def search(reading: Reading) -> Solution:
        return answer(View.from_reading(reading, rules), question, budget)

    def show(reading: Reading, found: Solution) -> None:
        view = View.from_reading(reading, rules)
        deal = Deal.from_reading(reading) if reading.is_deal else None
        if as_json:
            say_json(_fields(view, deal, question, found))
        else:
            say("\n".join([*[""] * bool(verdicts), *_lines(view, deal, question, found)]))
        verdicts[found.verdict] += 1

    def summary(bad: int) -> str:
        verdicts["not read"] = bad
        tally = ", ".join(f"{verdicts[kind]:,} {kind}" for kind in _TALLIED if verdicts[kind])
        return f"{counted(verdicts.total(), 'deal')}: {tally}."

    mention_compiling()
    for_each_reading(readings, search, show, summary, label="Solving", jobs=jobs, as_json=as_json)


def _question(best: bool, shortest: bool, points: bool, rank: str | None, need: int | None) -> Question:
    if best and shortest:
        raise CommandError("Give either --best or --shortest, not both.")
    if best + points + (rank is not None) > 1:
        raise CommandError("Give only one of --best, --points and --rank.")
    if need and not points and rank is None:
        raise CommandError("Say what --need counts, with --points or --rank.")
    if rank is not None and rank.upper() not in _RANKS:
        raise CommandError(f"--rank is A, 2 to 10, J, Q or K, not {rank!r}.")
    return Question(best, shortest, points, rank and _RANKS[rank.upper()], need)


def _fields(view: View, deal: Deal | None, question: Question, found: Solution) -> dict[str, object]:
    return {
        "deal": deal_field(deal) if deal else str(view),
        "game": view.rules.game,
        "house": view.rules.house_rules,
        "verdict": found.verdict,
        "score": found.score,
        "points": found.points,
        **({"taken": found.taken} if question.rank else {}),
        **({"reached": found.reached} if question.need else {}),
        **({"chance": found.chance, "exact": found.exact} if view.unknown else {}),
        **({"chance_range": found.chance_range} if found.chance_range else {}),
        **({} if deal else {"gone_range": view.gone_range}),
        "reason": found.message and CLAUSES.say(found.message),
        "moves": [str(move) for move in found.moves],
    }


def _lines(view: View, deal: Deal | None, question: Question, found: Solution) -> Iterator[str]:
    title = deal_title(view.rules, deal) if deal else f"{rules_title(view.rules)}, this position"
    yield f"{title}: {_advice(found) if view.unknown else _verdict(view, question, found)}"
    if view.unknown and (aim := _aim(question, found)):
        yield aim
    if not (deal and deal.number):
        yield from ["", *layout_lines(view), *[""] * bool(found.moves or found.shows)]
    yield from step_lines(view, found.moves)
    if found.shows:
        end = view.after(found.moves)
        where = ENGLISH.listed(list(dict.fromkeys(whereabouts(at, end) for at in slots_in(found.shows))))
        yield f"Put in what shows ({where}), and ask again."


def _advice(found: Solution) -> str:
    if found.verdict != "depends":
        any_number = ", and however many there are" if found.chance_range else ""
        return f"{found.verdict}, however the unknown cards lie{any_number}."
    if found.chance_range:
        lowest, highest = (_percent(each) for each in found.chance_range)
        return (
            "depends on the unknown cards, and on how many there are. The chance of a win is "
            f"{'' if found.exact else 'about '}{lowest} to {highest}; count them for one figure."
        )
    chance = _percent(found.chance or 0)
    method = f"{found.chance:.1%}, over every order" if found.exact else f"about {chance}, from a sample"
    return f"depends on the unknown cards. The chance of a win is {method}."


def _aim(question: Question, found: Solution) -> str:
    """What the moves play for, where unknown cards keep that from being worked out."""
    if question.best:
        return f"These moves play for the best score, and bring it to {found.score}."
    if not (question.points or question.rank):
        return "Until every card is known, these moves play for any win." if question.shortest else ""
    most = "the most points" if question.points else f"the most cards of rank {question.rank}"
    earned = _prize(question, found.points if question.points else found.taken or 0)
    wanted = _prize(question, question.need) if question.need else most
    return f"These moves play for {wanted}, and bring you to at least {earned}."


def _percent(chance: float) -> str:
    """Only a certainty is shown as none or all."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def _verdict(view: View, question: Question, found: Solution) -> str:
    moves = counted(len(found.moves), "move")
    score = f"{found.score} of {view.rules.winning_score}"
    prize = _prize(question, found.points if question.points else found.taken or 0)
    if found.verdict == "unknown":
        reaches = f"reaches {prize}" if prize else f"scores {score}"
        so_far = f" The best line so far {reaches} in {moves}." if found.moves else ""
        return f"unknown. The search ran out of its --budget.{so_far}"
    verdict = f"{found.verdict}. {found.message}" if found.message else f"{found.verdict}."
    if question.need:
        needed = _prize(question, question.need)
        if found.reached:
            return f"{verdict} The shortest way to {needed} takes {moves}."
        return f"{verdict} There is no way to {needed}: the most is {prize}, in {moves}."
    if prize:
        return f"{verdict} The most is {prize}, in {moves}."
    if found.verdict == "winnable":
        return f"{verdict} {'The shortest' if question.shortest else 'This'} win takes {moves}."
    return verdict + (f" The best score is {score}." if question.best else "")


def _prize(question: Question, count: int) -> str:
    """Such as `1,290 points` or `4 cards of rank A`, counting what has gone already."""
    if question.rank:
        return f"{counted(count, 'card')} of rank {question.rank}"
    return counted(count, "point") if question.points else ""
