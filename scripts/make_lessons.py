"""Write each game's first deal, with the win that the lesson shows: `python -m scripts.make_lessons`.

The win is a bot's, so no move in it relies on an unseen card.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from khufu import Deal, Game, Move, View
from khufu.coach.bots.levels import choose_move, play_out
from khufu.coach.dealing.grades import graded_numbers
from khufu.engine import DEFAULT_GAME, GAMES

DATA = Path(__file__).parent.parent / "ui" / "play" / "lessons.json"
_TRIED_BY_THE_EXPERT = 8
_MOVES_A_PAIR_LEFT_COSTS = 6


def won_by(level: str, game: str, numbers: Iterable[int | None]) -> list[Game]:
    """The deals that a bot wins while taking each king at once, as the lesson does. The plainest is first."""

    def bot(view: View) -> Move | None:
        kings = [move for move in view.imagine().legal_moves if len(move.cards) == 1]
        return kings[0] if kings else choose_move(view, level)

    played = (play_out(Game(game, Deal.numbered(number)), bot) for number in numbers if number)
    return sorted((each for each in played if each.won), key=awkwardness)


def awkwardness(won: Game) -> tuple[bool, int]:
    """A lesson should open with a pair, be short, and seldom draw past a pair."""
    again, pairs_left = Game(won.rules, won.deal), 0
    for move in won.moves:
        pairs_left += not move.cards and any(each.cards for each in again.legal_moves)
        again.play(move)
    return len(won.moves[0].cards) != 2, len(won.moves) + _MOVES_A_PAIR_LEFT_COSTS * pairs_left


def lesson_for(game: str) -> dict[str, object]:
    easy = graded_numbers(game, "forgiving" if game == DEFAULT_GAME else "easy")
    likely = won_by("steady", game, easy)[:_TRIED_BY_THE_EXPERT]
    best = won_by("expert", game, [each.deal.number for each in likely])[0]
    if not best.moves[0].cards:  # Where passes are free, the expert first looks through the whole stock.
        best = likely[0]
    return {
        "deal": best.deal.number,
        "line": " ".join(str(move) for move in best.moves if len(move.cards) != 1),
    }


def main() -> None:
    lessons = {game: lesson_for(game) for game in GAMES}
    DATA.write_text(json.dumps(lessons, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
