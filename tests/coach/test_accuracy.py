from random import Random
from statistics import mean

from khufu import Deal, Game, Rules, play_out, solve
from khufu.coach import accuracy
from khufu.engine import slots_in
from khufu.engine.layouts import ALL_SLOTS


def replayed(rules, cards, moves):
    game = Game(rules, Deal(tuple(cards)))
    for move in moves:
        game.play(move)
    return game


def test_a_moves_mark_is_the_same_whatever_order_the_unseen_cards_were_in():
    dice, costly = Random(1), 0
    houses = [("pharaoh", {}), ("relaxed", {"face_down": True}), ("apophis", {}), ("pyramid", {"draw": 3})]
    for number, (name, house) in enumerate(2 * houses, 1):
        rules = Rules.named(name, **house)
        moves = play_out(Game(rules, Deal.numbered(number)), "casual").moves[: dice.randint(6, 10)]
        cards = list(Deal.numbered(number).cards)
        costs = accuracy(replayed(rules, cards, moves)).costs
        unseen = slots_in(ALL_SLOTS ^ replayed(rules, cards, moves[:-1]).view.seen)
        for slot, card in zip(unseen, dice.sample([cards[at] for at in unseen], len(unseen)), strict=True):
            cards[slot] = card
        assert cards != list(Deal.numbered(number).cards)
        assert accuracy(replayed(rules, cards, moves)).costs == costs
        costly += sum(cost > 0 for cost in costs)
    assert costly >= 3


def test_with_nothing_hidden_only_the_move_that_throws_the_win_away_costs():
    game = Game("giza", Deal.numbered(227))
    for move in solve(game).moves:
        losing = [
            each for each in game.legal_moves if solve(game.position.play(each)).verdict == "unwinnable"
        ]
        game.play(losing[0] if losing else move)
        if losing:
            break
    found = accuracy(game)
    assert (found.costs, found.percent) == ((*[0] * (len(game.moves) - 1), 1), 50)


def test_the_bots_come_in_their_order_and_following_hints_costs_nothing():
    casual, steady, expert = (
        mean(accuracy(play_out(Game("pharaoh", Deal.numbered(n)), level)).percent for n in range(1, 5))
        for level in ("casual", "steady", "expert")
    )
    assert casual + 5 < steady < 90
    assert expert == 100


def test_the_coachs_moves_are_not_scored():
    game = Game("pharaoh", Deal.numbered(2))
    for move in solve(game).moves:
        game.play(move)
    mistakes = [mistake.index for mistake in accuracy(game).mistakes]
    assert mistakes, "A win that knows the stock looks foolish without it."
    assert [mistake.index for mistake in accuracy(game, mistakes[:1]).mistakes] == mistakes[1:]
    assert accuracy(game, range(len(game.moves))).percent == 100
