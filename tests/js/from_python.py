"""Prints, as JSON, the games that the tests of this folder play and what Python's engine says of them."""

import json
import random
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, permutations, product

from khufu import Deal, Game, Rules, RulesError, solve
from khufu.coach import outlook
from khufu.coach.dealing import journey
from khufu.coach.dealing.goal_play import FairPlayer
from khufu.coach.ideas import IDEAS, why_better
from khufu.common.refusals import RefusalError
from khufu.engine import DRAW, GAMES, Layout, Position, View, slots_in
from khufu.engine.layouts import ALL_SLOTS
from khufu.tables.commands import Command, OpenSolo
from khufu.tables.decide import decide
from khufu.tables.log.device import command_for
from khufu.tables.model import SOLO_MEMBER, Table
from khufu.tables.views import board_view, rules_view
from tests.engine.test_known_answers import ANSWERS, rows, rules_of
from tests.support.positions import MADE_UP, every_rule_set

RANDOM_GAMES = 2000
RANDOM_LOGS = 100


def setup(rules, number):
    return {**rules_view(rules), "cards": Deal.numbered(number).codes}


def summary(position):
    return {
        "unseen": slots_in(ALL_SLOTS ^ position.seen),
        "legal": sorted(map(str, position.legal_moves)),
        "stock": position.piles.stock,
        "wastes": position.piles.wastes,
        "score": position.score,
        "points": position.points,
        "stuck": position.stuck,
        "over": position.over,
    }


def random_game(rules, number):
    """Its moves and positions, with a leaning to pairs so that it goes deep."""
    chance = random.Random(number)
    moves, positions = [], [Position.start(rules, Deal.numbered(number))]
    while legal := positions[-1].legal_moves:
        moves.append(chance.choice(legal) if chance.random() < 0.3 else legal[0])
        positions.append(positions[-1].play(moves[-1]))
    return moves, positions


def whole_games():
    """Under every mix of house rules. Each is summed up at a few random moves and at its last two."""
    rule_sets = [MADE_UP, *every_rule_set()]
    for index, rules in enumerate(rule_sets):
        games = []
        for number in range(index + 1, RANDOM_GAMES + 1, len(rule_sets)):
            moves, positions = random_game(rules, number)
            counts = [*random.Random(number).choices(range(len(positions)), k=4), len(moves) - 1, len(moves)]
            summaries = {count: summary(positions[count]) for count in counts if count >= 0}
            games.append({"cards": positions[0].deal.codes, "moves": moves, "summaries": summaries})
        yield {**rules_view(rules), "games": games}


def known_playouts():
    for name in ("playouts.jsonl", "more-playouts.jsonl"):
        for each in map(json.loads, (ANSWERS / name).read_text().splitlines()):
            yield {**each, **setup(rules_of(each), each["deal"]), "moves": each["moves"].split()}


def known_counts():
    for row in rows("perft.tsv") + rows("more-perft.tsv"):
        answers = {name: int(row[name]) for name in ("depth", "sequences")}
        yield {**setup(rules_of(row), int(row["deal"])), **answers}


def placed(position):
    """As the browser's engine holds it."""
    piles = {"stock": position.piles.stock, "wastes": position.piles.wastes, "pass": position.pass_number}
    return {"cards": position.deal.codes, "gone": slots_in(ALL_SLOTS ^ position.left), **piles}


def known_verdicts():
    """By game, whether each numbered deal and each typed position can be won."""
    typed = [json.loads(line) for line in (ANSWERS / "positions.jsonl").read_text().splitlines()]
    numbered = rows("best-scores.tsv") + rows("more-games.tsv")
    for game, rules in GAMES.items():
        wins = ("yes", str(rules.winning_score))
        deals = {row["deal"]: row[game] in wins for row in numbered if row.get(game)}
        positions = [
            {**placed(Game.parse(row["text"], game).position), "wins": row["verdict"] == "winnable"}
            for row in typed
            if row["game"] == game and "verdict" in row
        ]
        yield {**rules_view(rules), "deals": deals, "positions": positions}


def solved_positions():
    """Under every mix of house rules, the last position of a random game that can be won, and the next."""
    for number, rules in enumerate([MADE_UP, *every_rule_set()], 1):
        positions = []
        for position in reversed(random_game(rules, number)[1]):
            if (verdict := solve(position, budget=20_000).verdict) != "unknown":
                positions = [{**placed(position), "wins": verdict == "winnable"}, *positions[:1]]
            if verdict != "unwinnable":
                break
        yield {**rules_view(rules), "positions": positions}


def outlooks():
    for number, game in zip(range(1, 41), cycle(("pharaoh", "pyramid", "giza", "standard"))):
        played = Game(game, Deal.numbered(number))
        for move in random_game(played.rules, number)[0][:number]:
            played.play(move)
        found = outlook(played)
        expected = {"state": found.state, "undo": found.undo}
        yield {**setup(played.rules, number), "moves": played.moves, "expected": expected}


def hinted_games():
    """Random games under a sample of the house rules."""
    for number, rules in enumerate([*GAMES.values(), *random.Random(2).sample(every_rule_set(), 5)], 1):
        yield {**setup(rules, number), "moves": random_game(rules, number)[0]}


def compared_moves():
    """What tells two moves apart, for every two at a few positions, unless only the server can say."""
    for number, rules in enumerate([*GAMES.values(), *[Rules.named("pharaoh", face_down=True)] * 2] * 3, 1):
        for position in random_game(rules, number)[1][::2]:
            moves = [move for move in position.legal_moves if len(move.cards) != 1]
            reasons = [(*pair, why_better(position, *pair)) for pair in permutations(moves, 2)]
            cases = [
                {
                    "better": better,
                    "played": played,
                    "reason": reason and (IDEAS[reason.idea].name, reason.words),
                }
                for better, played, reason in reasons
                if not (
                    reason and (reason.idea in ("knot", "clear-the-way") or "off the" in str(reason.words))
                )
            ]
            if cases:
                yield {**rules_view(rules), **placed(position), "cases": cases}


def next_draws():
    """The odds of a pair, found by trying every order of unseen cards on the places that a draw frees."""
    houses = [{}, {"open_stock": True}, {"face_down": True}, {"open_stock": True, "draw": 3}]
    rule_sets = [
        Rules.named(game, **house) for game in ("pyramid", "pharaoh", "triangle") for house in houses
    ]
    for number, rules in zip(range(1, 29), cycle([Rules.named("apophis"), MADE_UP, *rule_sets])):
        moves, positions = random_game(rules, number)
        count = next(count for count, each in enumerate(positions) if len(each.piles.stock) <= 10)
        view, before = View.of(positions[count]), positions[count]
        unseen = slots_in(ALL_SLOTS ^ view.seen)
        turned = slots_in(before.play(DRAW).free & ~before.free)
        outcomes = []
        for cards in permutations(view.unseen, len(turned)):
            chosen, rest = dict(zip(turned, cards, strict=True)), set(view.unseen) - set(cards)
            drawn = view.imagine([chosen.get(place) or rest.pop() for place in unseen]).play(DRAW)
            outcomes.append(
                any(len(move.cards) == 2 and {*cards} & {*move.cards} for move in drawn.legal_moves)
            )
        yield {
            **rules_view(rules),
            "cards": [card and str(card) for card in view.cards],
            "moves": moves[:count],
            "odds": {"pairs": sum(outcomes), "of": len(outcomes)},
        }


def first_deals():
    shapes = [
        Layout.of_rows([2, 3, 4, 3, 2]).with_wastes(3),
        Layout.of_rows([6, 6, 6]).with_reserve(2).with_columns(4, depth=2),
    ]
    for rules in [
        *GAMES.values(),
        Rules.named("pharaoh", open_stock=True, draw=3),
        Rules.named("pharaoh", open_stock=True),
        Rules.named("apophis", open_stock=True),
        Rules.named("triangle", open_stock=False),
        MADE_UP,
        *(replace(MADE_UP, game=f"shape-{index}", layout=shape) for index, shape in enumerate(shapes)),
    ]:
        yield setup(rules, 1)


def plain_games():
    return map(rules_view, GAMES.values())


def known_deals():
    return rows("deals.tsv")


def house_mixes():
    choices = {"passes": (1, "unlimited", 9), "draw": (1, 3), "open_stock": (False, True)}
    choices |= dict.fromkeys(("covered_partner", "clear_all", "face_down"), (False, True))
    for game, plain in GAMES.items():
        mixes = []
        for values in product(*choices.values()):
            house = {
                rule: value
                for rule, value in zip(choices, values, strict=True)
                if value != getattr(plain, rule)
            }
            try:
                view = rules_view(Rules.named(game, **house))
                mixes.append({"house": house, "rules": view["rules"], "goal": view["goal"]})
            except RulesError:
                mixes.append({"house": house})
        yield {"plain": rules_view(plain), "mixes": mixes}


def random_logs():
    """Played at a table alone. A board is given now and then, and more often where it is stuck."""
    others = ("undo", "undo", "redo", "give_up", "pause", "help", "set_aside")
    for number, rules in enumerate(random.Random(1).sample(every_rule_set(), RANDOM_LOGS), 1):
        chance, log, boards = random.Random(number), [], {}
        table = decide(Table(), Command("", SOLO_MEMBER, OpenSolo(rules, Deal.numbered(number))), 0).table
        for count in range(120):
            action = {
                "id": str(count),
                "type": "restart" if count == 20 else chance.choice(others),
                "ms": count,
            }
            if (legal := table.round.boards[SOLO_MEMBER].position.legal_moves) and chance.random() < 0.9:
                is_helped = table.round.boards[SOLO_MEMBER].assisted
                action |= {"type": "move", "move": str(legal[0]), "coached": is_helped and count % 3 == 0}
            with suppress(RefusalError):
                decision = decide(table, command_for(table, action), count)
                table = decision.table if decision else table
                log.append(action)
            board = table.round.boards[SOLO_MEMBER]
            if chance.random() < (0.2 if board.stuck else 0.03):
                boards[len(log)] = board_view(table.round, board) | {"coached": board.coached}
        yield {"setup": rules_view(rules), "deal": number, "log": log, "boards": boards}


def journey_runs():
    for shipped in journey.shipped_levels():
        level = journey.level(shipped["id"])
        run = FairPlayer("casual").play(level)
        expected = {
            "cleared": run.tally.boards,
            "points": run.tally.points,
            "moves": run.moves,
            "progress": run.progress,
            "met": run.met,
            "dealsLeft": run.deals_left,
            "canMove": run.can_move,
            "canDeal": run.can_deal,
        }
        yield {"setup": rules_view(level.rules), "level": shipped, "boards": run.boards, "expected": expected}


if __name__ == "__main__":
    # `json.dump` would write a million small pieces, and without the encoder that is written in C.
    print(json.dumps(list(globals()[sys.argv[1]]()), default=str))
