"""Every claim in a hint is read back from its words and checked against the engine."""

import re
from collections import Counter
from itertools import permutations

import pytest

from khufu import Deal, Game, Move, solve
from khufu.coach import choose_move, hint, play_out
from khufu.coach.judging import hints
from khufu.engine import DECK, GAMES, Message, View, slots_in
from tests.coach.positions import EVERY_RULE_SET, NEWER_RULE_SETS, played

CARD = r"the (?:10|[2-9AJQK])[♣♦♥♠]"
CARDS = rf"{CARD}(?:(?:,| and| or) {CARD})*"
RANKS = {"ace": 1, "jack": 11, "queen": 12} | {str(rank): rank for rank in range(2, 11)}
RANK = "(?:" + "|".join(RANKS) + ")"
BY_LABEL = {f"the {card.label}": card for card in DECK}


class Board:
    """The true position before and after a hinted move. Each claim is a method, with its words as pattern."""

    def __init__(self, position, move):
        self.before, self.after, self.move = position, position.play(move), move
        self.rules, self.deal, self.laid_out = position.rules, position.deal, position.rules.layout.slots
        self.takes = [each for each in position.legal_moves if each.cards]
        unseen = position.left & ~position.seen
        self.hidden = unseen if unseen & self.rules.layout.tableau else 0
        self.uncounted = self.hidden if self.hidden & ~self.rules.goal else 0

    def slots(self, words):
        return [self.deal.slots[BY_LABEL[name]] for name in re.findall(CARD, words)]

    def pair(self, words):
        move = Move.take(*(self.deal.cards[slot] for slot in self.slots(words)))
        assert move in self.takes
        return move

    def lies_on(self, over, under):
        covers = self.laid_out[under].covered_by if under < len(self.laid_out) else ()
        return over in covers or any(self.lies_on(over, cover) for cover in covers)

    def partners(self, position, slot):
        def can_meet(under, over):
            if self.hidden & (1 << under | 1 << over):
                return True
            if under >= len(self.laid_out):
                return self.rules.open_stock or self.rules.layout.wastes > 1
            directly = under < 28 and over in self.laid_out[under].covered_by
            return (directly and self.rules.covered_partner) or not self.lies_on(over, under)

        ranks = self.deal.ranks
        others = (other for other in slots_in(position.left) if ranks[other] + ranks[slot] == 13)
        return [other for other in others if can_meet(*sorted((slot, other)))]

    def unpaired(self, position, rank):
        """The fewest goal cards of two ranks that stay, trying every way of pairing them."""
        left = list(slots_in(position.left))
        ours, theirs = ([p for p in left if self.deal.ranks[p] == each] for each in (rank, 13 - rank))
        goal = {slot for slot in ours + theirs if (self.rules.goal & ~self.uncounted) >> slot & 1}
        pairings = (zip(ours, order, strict=True) for order in permutations(theirs))
        return min(
            len(goal - {p for a, b in pairs if b in self.partners(position, a) for p in (a, b)})
            for pairs in pairings
        )

    def opens(self, cards, in_waste, mate):
        slots = self.slots(cards)
        return (
            all(self.after.free >> p & 1 and not self.before.free >> p & 1 for p in slots)
            and all(bool(self.after.waste >> p & 1) == bool(in_waste) for p in slots)
            and (not mate or Move.take(BY_LABEL[cards], BY_LABEL[mate]) in self.after.legal_moves)
        )

    def keeps_for(self, kept, needy):
        (slot,) = self.slots(needy)
        return self.rules.goal >> slot & 1 and self.partners(self.after, slot) == self.slots(kept)

    def saves(self, card):
        (slot,) = self.slots(card)
        could_have_gone = any(BY_LABEL[card] in move.cards for move in self.takes)
        return self.laid_out[slot].area == "reserve" and self.after.left >> slot & 1 and could_have_gone

    def only_partner(self, card):
        return BY_LABEL[card] in self.move.cards and len(self.partners(self.before, *self.slots(card))) == 1

    def lightens(self, cards):
        covers, taken = self.rules.layout.covers, self.before.left ^ self.after.left
        return all((covers[p] & taken).bit_count() == 1 for p in self.slots(cards))

    def scores(self, points):
        return self.after.score - self.before.score == {None: 0, "a point": 1, "two points": 2}[points]

    def look_for(self, words):
        coming = {self.deal.ranks[slot] for slot in slots_in(self.before.stock | self.hidden)}
        free = {self.deal.ranks[slot] for slot in slots_in(self.before.free & self.rules.layout.tableau)}
        return all(RANKS[name] in coming and 13 - RANKS[name] in free for name in re.findall(RANK, words))

    def strands_card(self, pair, card):
        after = self.before.play(self.pair(pair))
        return self.partners(self.before, *self.slots(card)) and not self.partners(after, *self.slots(card))

    def strands_one(self, pair, name):
        after = self.before.play(self.pair(pair))
        return self.unpaired(after, RANKS[name]) > self.unpaired(self.before, RANKS[name])

    def throws_away(self, pair):
        verdicts = [solve(each).verdict for each in (self.after, self.before.play(self.pair(pair)))]
        return verdicts == ["winnable", "unwinnable"]

    def can_wait(self, pair):
        return self.pair(pair) in self.after.legal_moves

    def turns_up(self, count):
        return (self.after.seen & ~self.before.seen & self.rules.layout.tableau).bit_count() == int(count)

    def comes_back(self, pair):
        position = self.after
        while position.pass_number < self.before.pass_number + 2:
            position = position.play(position.legal_moves[-1])
            if self.pair(pair) in position.legal_moves:
                return True
        return False

    def keeps_another(self, card, wanting, name):
        others = self.partners(self.after, *self.slots(card))
        if wanting:
            return all(slot in others and slot < 28 for slot in self.slots(wanting))
        return len(others) > 1 and BY_LABEL[card].rank + RANKS[name] == 13


CLAIMS = {
    r"That wins the game": lambda board: board.after.won,
    r"A king goes alone(?:, at no cost)?": lambda board: len(board.move.cards) == 1,
    rf"(?:frees|uncovers) ({CARDS})( in the waste)?(?:, which pairs with ({CARD}))?": Board.opens,
    rf"keeps ({CARD}) for ({CARD}), which needs it": Board.keeps_for,
    rf"saves ({CARD}) in the reserve": Board.saves,
    rf"There is no other partner for ({CARD})": Board.only_partner,
    rf"leaves one card fewer on ({CARDS})": Board.lightens,
    r"scores (a point|two points)|clears two cards that do not score": Board.scores,
    r"No pair is showing": lambda board: not board.takes,
    r"Look for ([^.]+)": Board.look_for,
    rf"Taking ({CARDS}) would leave ({CARD}) with no partner": Board.strands_card,
    rf"Taking ({CARDS}) would leave \w+ of the ({RANK})s and {RANK}s with no partner": Board.strands_one,
    rf"Taking ({CARDS}) would throw away a game that can still be won": Board.throws_away,
    rf"Let ({CARDS}) wait: they will still be there when you have seen more": Board.can_wait,
    rf"keeps ({CARD}) for (?:({CARDS}) in the pyramid|another ({RANK}))": Board.keeps_another,
    r"turns up (\d) cards?": Board.turns_up,
    rf"Look through the stock first: you can come back to ({CARDS})": Board.comes_back,
    rf"There is no hurry to take ({CARDS})": Board.pair,
}


def check(position, advice):
    """The patterns of the claims made, all of them true."""
    view = View.of(position)
    assert advice.move in position.legal_moves
    assert {BY_LABEL[name] for name in re.findall(CARD, str(advice.reason))} <= set(view.cards), advice
    board, made = Board(position, advice.move), []
    instruction, _, words = str(advice.reason).partition(". ")
    assert {BY_LABEL[name] for name in re.findall(CARD, instruction)} == set(advice.move.cards)
    for pattern, holds in CLAIMS.items():
        for claim in re.finditer(pattern, words):
            assert holds(board, *claim.groups()), (claim[0], position)
            made.append(pattern)
        words = re.sub(pattern, "", words)
    assert made
    assert not re.sub(r"That|This|[ .]", "", words), f"unchecked words in {str(advice.reason)!r}"
    return made


def test_every_reason_is_true(monkeypatch):
    monkeypatch.setattr(hints, "choose_move", lambda view, level: choose_move(view, level, effort=0.005))
    made = Counter()
    rule_sets = enumerate([*GAMES.values()] * 3 + EVERY_RULE_SET[::3] + NEWER_RULE_SETS, 1)
    games = [played(rules, number, moves=number % 4 * 4, slips=0.5) for number, rules in rule_sets]
    # The last is one of the few with a pair that can wait for no particular reason.
    for game in [*games, Game("open-stock", Deal.numbered(10))]:
        while (advice := hint(View.of(game.position))).move:
            made.update(check(game.position, advice))
            game.play(advice.move)
    assert set(made) == set(CLAIMS)


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_the_experts_move(name):
    view = View.of(played(name, 2, moves=9).position)
    assert hint(view).move == choose_move(view, "expert")


def test_with_no_move_worth_making_it_says_why():
    won = play_out(Game("tuts-tomb", Deal.numbered(2)), "expert")
    assert hint(View.of(won.position)) == hints.Hint(None, Message("The game is over."))
    games = (play_out(Game("pyramid", Deal.numbered(number)), "steady") for number in range(1, 100))
    stuck = next(game for game in games if not game.over)
    assert hint(View.of(stuck.position)) == hints.Hint(None, Message("No move can add to your score."))
