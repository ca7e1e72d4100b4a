"""Find a small board for each idea on each rules page: `python -m scripts.find_idea_boards [GAME ...]`.

Where it can, it takes a board on which the coach plays the better move and calls the other a mistake.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, permutations
from pathlib import Path

from khufu import Deal, Game, View, solve
from khufu.coach.dealing.grades import graded_numbers
from khufu.coach.ideas import Reason, ideas_for, why_better
from khufu.coach.judging.judge import best_move, judge
from khufu.engine import GAMES, Card
from khufu.features.site.idea_boards import Example
from khufu.features.site.rules_diagram import Picture, draw_choice

DATA = Path(__file__).parent.parent / "src" / "khufu" / "features" / "site" / "data" / "idea_boards.json"
_DEALS = 400
_FEWEST_IN_THE_PYRAMID = 5
_MOST_TO_CLEAR = (16, 28, 52)
"""Fuller boards are tried only for an idea that emptier ones do not show."""
_MOST_TRIED = 300
_JUDGED = 40


def shows_all_named(picture: Picture, reason: Reason) -> bool:
    drawn = {Card.parse(card.code).label for card in picture.cards if card.code}
    return drawn.issuperset(re.findall(r"\w+[♣♦♥♠]", str(reason.words)))


def choices(name: str, most_to_clear: int) -> Iterator[tuple[str, Picture, Example]]:
    """From games that are won, with no king to distract from the choice."""
    for number in graded_numbers(name, "medium")[:_DEALS]:
        game = Game(name, Deal.numbered(number))
        for move in solve(game).moves:
            position, moves = game.position, game.legal_moves
            is_late = game.rules.winning_score - game.score <= most_to_clear
            is_plain = all(len(each.cards) != 1 and each.kind != "redeal" for each in moves)
            in_pyramid = (position.left & game.rules.layout.pyramid).bit_count()
            if is_late and is_plain and in_pyramid >= _FEWEST_IN_THE_PYRAMID:
                seen, made = game.view.imagine(), " ".join(map(str, game.moves))
                for better, worse in permutations(moves, 2):
                    reason = why_better(seen, better, worse)
                    if reason and shows_all_named(picture := draw_choice(position, better, worse), reason):
                        yield reason.idea, picture, Example(name, number, made, str(better), str(worse))
            game.play(move)


def is_sound(example: Example) -> bool:
    position, better, _ = example.choice
    return not judge(View.of(position), better).cost and solve(position.play(better)).verdict == "winnable"


def best_of(examples: list[Example]) -> Example | None:
    """They come plainest first."""
    passable = []
    for example in examples:
        position, better, worse = example.choice
        view = View.of(position)
        if best_move(view) != better:
            continue
        if judge(view, worse).better == better:
            return example
        passable.append(example)
        if len(passable) == _JUDGED:
            break
    return next(chain(passable, filter(is_sound, examples)), None)


def is_pointless(example: Example) -> bool:
    """Nobody is tempted by a pair that clears nothing."""
    position, _, worse = example.choice
    return bool(worse.cards) and position.play(worse).score == position.score


def boards_for(game: str) -> dict[str, tuple[object, ...]]:
    wanted, chosen = [idea.id for idea in ideas_for(GAMES[game])], {}
    for most_to_clear in _MOST_TO_CLEAR:
        found = defaultdict(list)
        for idea, picture, example in choices(game, most_to_clear):
            if idea in wanted and idea not in chosen:
                found[idea].append(((picture.width * picture.height, len(picture.cards)), example))
        for idea, sized in found.items():
            smallest = [example for _, example in sorted(sized)[:_MOST_TRIED]]
            if best := best_of(sorted(smallest, key=is_pointless)):
                chosen[idea] = best[1:]
        if len(chosen) == len(wanted):
            return {idea: chosen[idea] for idea in wanted}
    raise SystemExit(f"No board of {game} shows {set(wanted) - set(chosen)}.")


def main() -> None:
    games = json.loads(DATA.read_bytes())
    for game in sys.argv[1:] or GAMES:
        games[game] = boards_for(game)
        lines = [f'"{name}": {json.dumps(boards)}' for name, boards in games.items()]
        DATA.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
