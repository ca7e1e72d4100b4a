"""Reads every claim in the coach's words back, and checks it against the engine without the coach's code."""

import re
from itertools import permutations

from khufu import Move, solve
from khufu.engine import DECK, View, slots_in

CARD = r"the (?:10|[2-9AJQK])[♣♦♥♠]"
CARDS = rf"{CARD}(?:(?:,| and| or) {CARD})*"
RANKS = {"ace": 1, "jack": 11, "queen": 12} | {str(rank): rank for rank in range(2, 11)}
RANK = "(?:" + "|".join(RANKS) + ")"
BY_LABEL = {f"the {card.label}": card for card in DECK}


class Board:
    """The true position before and after the advised move. Each claim is a method."""

    def __init__(self, position, move, rejected):
        self.rejected = rejected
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
        assert move == self.rejected or (not self.rejected and move != self.move)
        return move

    def slot(self, words):
        [slot] = self.slots(words)
        return slot

    def is_goal(self, slot):
        return slot < len(self.laid_out) and (self.rules.goal & self.before.left) >> slot & 1

    def in_reserve(self, slot):
        return slot < len(self.laid_out) and self.laid_out[slot].area == "reserve"

    def is_top(self, slot):
        return any(waste[-1:] == (slot,) for waste in self.before.piles.wastes)

    def is_pair(self, *words):
        return Move.take(*map(BY_LABEL.get, words)) in self.takes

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

    def unpaired(self, position, rank, without=()):
        """The fewest goal cards of two ranks that stay, trying every way of pairing them."""
        left = list(slots_in(position.left))
        ours, theirs = ([p for p in left if self.deal.ranks[p] == each] for each in (rank, 13 - rank))
        goal = {slot for slot in ours + theirs if (self.rules.goal & ~self.uncounted) >> slot & 1}
        pairings = (
            [pair for pair in zip(ours, order, strict=True) if not {*pair} & {*without}]
            for order in permutations(theirs)
        )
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

    def shuts_in(self, pair, card, blocker):
        after, needed, top = self.before.play(self.pair(pair)), self.slot(card), self.slot(blocker)
        [waste] = after.piles.wastes
        stuck, rank = waste[: waste.index(top) + 1], self.deal.ranks[needed]
        is_short = self.unpaired(after, rank, without=stuck) > self.unpaired(after, rank) or self.unpaired(
            after, rank
        )
        return after.redeals == 0 and not self.partners(after, top) and needed in stuck and is_short

    def ties(self, pair, cards):
        after, tied = self.before.play(self.pair(pair)), self.slots(cards)
        mates = [mate for slot in tied for mate in self.partners(after, slot)]
        is_lost = solve(after).verdict == "unwinnable"
        return is_lost and all(any(self.lies_on(slot, mate) for slot in tied) for mate in mates)

    def can_be_cleared(self, mate, card):
        """Takes of cards in sight, of which the first uncovers it in part, lead to that pair."""
        wanted, level = Move.take(BY_LABEL[mate], BY_LABEL[card]), {self.after}
        seen = View.of(self.before).cards
        while level and not any(wanted in each.legal_moves for each in level):
            takes = ((each, move) for each in level for move in each.legal_moves if move.cards)
            level = {each.play(move) for each, move in takes if all(one in seen for one in move.cards)}
        is_under = any(self.lies_on(self.deal.slots[one], self.slot(mate)) for one in self.move.cards)
        return level and is_under and self.is_top(self.slot(card))

    def would_bury(self, card, mate):
        return self.is_top(self.slot(card)) and self.is_goal(self.slot(mate)) and self.is_pair(card, mate)

    def digs(self, card):
        slot = self.slot(card)
        [before], [after] = (
            [w for w in each.piles.wastes if slot in w] for each in (self.before, self.after)
        )
        return len(after) < len(before) and any(map(self.is_goal, self.partners(self.after, slot)))

    def wastes_reserve(self, pair, kept):
        is_spent = BY_LABEL[kept] in self.pair(pair).cards and self.in_reserve(self.slot(kept))
        return is_spent and self.before.play(self.pair(pair)).score == self.before.score

    def saves_reserve(self, card, kept):
        others = [slot for slot in self.partners(self.before, self.slot(card)) if not self.in_reserve(slot)]
        return others and self.in_reserve(self.slot(kept)) and self.is_spared(kept, card)

    def is_spared(self, kept, partner):
        return self.is_pair(kept, partner) and BY_LABEL[kept] not in self.move.cards

    def uses_the_waste(self, mate, card, kept):
        is_advised = self.move == Move.take(BY_LABEL[mate], BY_LABEL[card])
        return is_advised and self.is_top(self.slot(card)) and self.is_spared(kept, mate)

    def pairs_in_pyramid(self, card, mate, kept):
        slot = self.slot(mate)
        return (
            slot < 28 and slot in self.partners(self.before, self.slot(card)) and self.is_spared(kept, card)
        )

    def has_fewer(self, card, other):
        counts = [len(self.partners(self.before, self.slot(each))) for each in (card, other)]
        return BY_LABEL[card].rank == BY_LABEL[other].rank and counts[0] < counts[1]

    def covers_more(self, card, other):
        left = slots_in(self.before.left)
        counts = [sum(self.lies_on(self.slot(each), slot) for slot in left) for each in (card, other)]
        return BY_LABEL[card].rank == BY_LABEL[other].rank and counts[0] > counts[1]

    def may_be_saved(self, pair):
        ranks = {self.deal.ranks[slot] for slot in slots_in(self.before.stock | self.hidden)}
        return self.can_wait(pair) and any(13 - card.rank in ranks for card in self.pair(pair).cards)

    def turns_up(self, count):
        return (self.after.seen & ~self.before.seen & self.rules.layout.tableau).bit_count() == int(count)

    def comes_back(self, pair):
        position = self.after
        while position.pass_number < self.before.pass_number + 2:
            position = position.play(position.legal_moves[-1])
            if self.pair(pair) in position.legal_moves:
                return True
        return False


CLAIMS = {
    r"That wins the game": lambda board: board.after.won,
    r"A king goes alone(?:, at no cost)?": lambda board: len(board.move.cards) == 1,
    rf"(?:frees|uncovers) ({CARDS})( in the waste)?(?:, which pairs with ({CARD}))?": Board.opens,
    rf"There is no other partner for ({CARD})": Board.only_partner,
    rf"leaves one card fewer on ({CARDS})": Board.lightens,
    r"scores (a point|two points)|clears two cards that do not score": Board.scores,
    r"No pair is showing": lambda board: not board.takes,
    r"Look for ([^.]+)": Board.look_for,
    rf"Taking ({CARDS}) would leave ({CARD}) with no partner, except over or under it": Board.strands_card,
    rf"Taking ({CARDS}) would leave \w+ of the ({RANK})s and {RANK}s with no partner": Board.strands_one,
    rf"Taking ({CARDS}) would throw away a game that can still be won": Board.throws_away,
    rf"Let ({CARDS}) wait: they will still be there when you have seen more": Board.can_wait,
    r"turns up (\d) cards?": Board.turns_up,
    rf"Look through the stock first: you can come back to ({CARDS})": Board.comes_back,
    rf"There is no hurry to take ({CARDS})": Board.pair,
    rf"After ({CARDS}) you would need ({CARD}), but nothing could take ({CARD}) off [^.]+": Board.shuts_in,
    rf"Taking ({CARDS}) would leave ({CARDS}) waiting for one another: [^.]+ under them": Board.ties,
    rf"Clear the way to ({CARD}), so that it can pair with ({CARD}) before [^.]+": Board.can_be_cleared,
    rf"Use ({CARD}) while it is on top of the waste: it can take ({CARD})": Board.would_bury,
    rf"Dig towards ({CARD}) in the waste: it can still score": Board.digs,
    rf"Taking ({CARDS}) would spend ({CARD}) from the reserve, and clear nothing [^.]+": Board.wastes_reserve,
    rf"There is another partner for ({CARD}), so ({CARD}) can stay in the reserve": Board.saves_reserve,
    rf"Pairing ({CARD}) with ({CARD}) from the waste keeps ({CARD}) for later": Board.uses_the_waste,
    rf"There is a partner for ({CARD}) in the pyramid, ({CARD}), so ({CARD}) [^.]+": Board.pairs_in_pyramid,
    rf"There are fewer partners for ({CARD}) than for ({CARD})": Board.has_fewer,
    rf"More cards lie under ({CARD}) than under ({CARD})": Board.covers_more,
    rf"Let ({CARDS}) wait: a drawn card may take one of them, and save the other": Board.may_be_saved,
}


def check(position, move, words, rejected=None):
    """The patterns of the claims that `words` make for `move`, all of them true."""
    assert move in position.legal_moves
    assert {BY_LABEL[name] for name in re.findall(CARD, words)} <= set(View.of(position).cards), words
    board, made, rest = Board(position, move, rejected), [], words
    for pattern, holds in CLAIMS.items():
        for claim in re.finditer(pattern, rest):
            assert holds(board, *claim.groups()), f"{move}: {claim[0]}\n{View.of(position)}"
            made.append(pattern)
        rest = re.sub(pattern, "", rest)
    assert made
    assert not re.sub(r"That|This|[ .]", "", rest), f"unchecked words in {words!r}"
    return made
