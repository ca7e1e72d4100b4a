"""The FreeCell shuffle, which gives each deal number its cards."""

from khufu.engine.cards import DECK, Card

LAST_DEAL = 2**31 - 1


def shuffled(number: int) -> tuple[Card, ...]:
    cards = list(DECK)
    state = number
    for last in range(len(cards) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        other = (state >> 16) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))
