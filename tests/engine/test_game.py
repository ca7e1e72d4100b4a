"""What holds in every game under every house rule, and what the engine says when it refuses."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from khufu import Card, Deal, DealError, Game, IllegalMoveError, MalformedMoveError, Move, Rules, RulesError
from khufu.engine import DECK, DRAW, GAMES, REDEAL, Layout, Position, View, slots_in
from tests.support.positions import MADE_UP, every_rule_set

RULE_SETS = every_rule_set()
TAKES = [Move.take(card) for card in DECK if card.rank == 13] + [
    Move.take(a, b) for a, b in combinations(DECK, 2) if a.rank + b.rank == 13
]


def playouts(deals_each):
    """Random whole games under every rule set, as lists of positions."""
    pick = random.Random(1)
    for rules in [*RULE_SETS, MADE_UP] * deals_each:
        positions = [Position.start(rules, Deal.numbered(pick.randrange(1, 10**6)))]
        while moves := positions[-1].legal_moves:
            positions.append(positions[-1].play(pick.choice(moves)))
        yield positions


@pytest.fixture(scope="module")
def games():
    return list(playouts(deals_each=1))


def cards_in(position, slots):
    return [position.deal.cards[slot] for slot in slots_in(slots)]


@pytest.mark.parametrize("name", GAMES)
def test_moves_undo_and_redo_keep_every_card_and_restore_every_position(name):
    pick, done = random.Random(name), Counter()
    alike = [rules for rules in RULE_SETS if rules.layout == GAMES[name].layout]
    for rules in [GAMES[name], *pick.sample(alike, 6)]:
        game = Game(rules, Deal.numbered(pick.randrange(1, 10**6)))
        past, future = [(game.position, ())], []
        for _ in range(200):
            action = pick.choices(["play", "undo", "redo"], [6, 2, 2])[0]
            if action == "play" and not game.over:
                move = pick.choice(game.legal_moves)
                game.play(str(move))
                past, future = [*past, (game.position, (*past[-1][1], move))], []
            elif action == "undo" and len(past) > 1:
                game.undo()
                future.append(past.pop())
            elif action == "redo" and future:
                game.redo()
                past.append(future.pop())
            else:
                with pytest.raises(IllegalMoveError):
                    game.play("draw") if action == "play" else getattr(game, action)()
                action = "refused"
            done[action] += 1

            position = game.position
            assert (position, game.moves) == past[-1]
            taken = [card for move in game.moves for card in move.cards]
            piles = (position.left & rules.layout.tableau, position.stock, position.waste)
            assert sorted(taken + [card for pile in piles for card in cards_in(position, pile)]) == list(DECK)
            assert game.score == sum(rules.clear_all or game.deal.slots[card] < 28 for card in taken)
    assert min(done[action] for action in ("play", "undo", "redo", "refused")) > 10


def test_a_move_is_accepted_exactly_when_it_is_listed(games):
    for positions in games:
        for position in (positions[len(positions) // 2], positions[-1]):
            accepted = {move for move in [*TAKES, DRAW, REDEAL] if not refusal(position, move)}
            assert accepted == set(position.legal_moves)


def refusal(position, move):
    try:
        position.play(move)
    except IllegalMoveError as error:
        return str(error)
    return None


def drawing_can_bring_a_take(position):
    """Turn the cards by hand. `legal_moves` cannot help: with unlimited passes it trusts `stuck`."""
    rules, ranks = position.rules, position.deal.ranks
    left = set(slots_in(position.left))
    laid_out = rules.layout.slots
    covers = {slot: left & set(laid_out[slot].covered_by) for slot in left if slot < len(laid_out)}
    free = [slot for slot, cover in covers.items() if not cover]
    for under, cover in covers.items():
        if rules.covered_partner and laid_out[under].area == "pyramid" and len(cover) == 1:
            [top] = cover
            if top in free and ranks[top] + ranks[under] == 13:
                return True
    stock, wastes = list(position.piles.stock), list(map(list, position.piles.wastes))
    # Several wastes reorder the stock at each pass. An order comes round again within 200.
    redeals = (200 if len(wastes) > 1 else 2) if rules.passes is None else rules.passes - position.pass_number
    while True:
        tops = [waste[-1] for waste in wastes if waste]
        showing = {ranks[slot] for slot in free + tops + stock[: rules.open_stock]}
        if 13 in showing or any(13 - rank in showing for rank in showing):
            return True
        if stock:
            for waste in wastes:
                waste += [stock.pop(0) for _ in range(rules.draw) if stock]
        elif redeals and tops:
            stock = [slot for waste in wastes[::-1] for slot in waste]
            wastes, redeals = [[] for _ in wastes], redeals - 1
        else:
            return False


def test_stuck_agrees_with_turning_every_card():
    answers = Counter()
    for positions in playouts(deals_each=2):
        for position in positions:
            all_seen = not position.stock or position.pass_number > 1
            expected = all_seen and not position.won and not drawing_can_bring_a_take(position)
            assert position.stuck == expected, position
            answers[expected] += all_seen
    assert min(answers.values()) > 1000


def test_a_view_holds_the_cards_that_have_shown_and_no_others(games):
    for positions in games:
        shown = set()
        for position in positions:
            rules = position.rules
            face_up = rules.layout.tableau & ~(rules.layout.pyramid if rules.face_down else 0)
            shown |= {*cards_in(position, face_up | position.waste | position.free)}
            view = View.of(position)
            assert view.cards == tuple(card if card in shown else None for card in position.deal.cards)
            assert view.unseen == tuple(card for card in DECK if card not in shown)


def test_nothing_that_a_player_is_told_depends_on_the_unseen_cards(games):
    pick = random.Random(2)
    for positions in games:
        position = pick.choice(positions[:25])
        view = View.of(position)
        twin = view.imagine(pick.sample(view.unseen, len(view.unseen)))
        assert View.of(twin) == view
        assert (view.legal_moves, view.score, view.points) == (
            position.legal_moves,
            position.score,
            position.points,
        )
        assert list(view.free_cards) == cards_in(position, position.free)
        assert not any(card.label in str(view) + repr(view) + view._repr_svg_() for card in view.unseen[::5])
        assert (twin.legal_moves, twin.stuck, twin.over) == (
            position.legal_moves,
            position.stuck,
            position.over,
        )
        assert [refusal(twin, move) for move in TAKES] == [refusal(position, move) for move in TAKES]


def test_a_view_remembers_what_was_seen_before_an_undo():
    start = Position.start(GAMES["pyramid"], Deal.numbered(1))
    assert View.of(start, seen_before=start.play(DRAW).seen).cards == (*start.deal.cards[:29], *[None] * 23)


def test_house_rules_round_trip():
    assert all(Rules.named(rules.game, **rules.house_rules) == rules for rules in RULE_SETS)


@pytest.mark.parametrize(
    ("game", "house_rules", "message"),
    [
        ("klondike", {}, "no game called 'klondike'. The games are pyramid, pharaoh"),
        ("pyramid", {"jokers": True}, "no house rule called 'jokers'"),
        ("pyramid", {"passes": 0}, "passes is 1, 2, 3 or 'unlimited', not 0"),
        ("pyramid", {"passes": 4}, "not 4"),
        ("pyramid", {"passes": True}, "not True"),
        ("pyramid", {"passes": "2"}, "not '2'"),
        ("pyramid", {"clear_all": "yes"}, "clear_all is true or false, not 'yes'"),
        ("giza", {"passes": 2}, "Giza has no stock"),
        ("giza", {"passes": False}, "passes"),
        ("giza", {"open_stock": True}, "Giza has no stock"),
        ("giza", {"draw": 3}, "Giza has no stock"),
        ("apophis", {"draw": 3}, "Apophis has several wastes"),
        ("pyramid", {"draw": 2}, "draw is 1 or 3, not 2"),
        ("king-tut", {"draw": True}, "draw is 1 or 3, not True"),
        ("pyramid", {"face_down": 1}, "face_down is true or false, not 1"),
        ("pyramid", {"face_down": True, "covered_partner": True}, "choose one of the two rules"),
    ],
)
def test_rules_that_do_not_exist(game, house_rules, message):
    with pytest.raises(RulesError, match=message):
        Rules.named(game, **house_rules)
    if game in GAMES and "jokers" not in house_rules:
        with pytest.raises(RulesError, match=message):
            replace(GAMES[game], **house_rules)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: replace(MADE_UP, passes=4), "passes is 1, 2, 3 or 'unlimited', not 4"),
        (lambda: replace(MADE_UP, draw=0), "1, 2 or 3 cards, not 0"),
        (lambda: replace(MADE_UP, layout=GAMES["giza"].layout), "Made Up has no stock"),
        (lambda: replace(GAMES["pyramid"], layout=MADE_UP.layout), "another game than Pyramid"),
        (lambda: MADE_UP.layout.with_wastes(0), "one to three wastes"),
        (lambda: MADE_UP.layout.with_reserve(22), "at most 52 cards"),
        (lambda: Layout.of_rows([1] * 8), "one to seven rows"),
        (lambda: Layout((replace(MADE_UP.layout.slots[0], covered_by=(0,)),)), "laid out after it"),
    ],
)
def test_a_made_up_game_is_checked_too(make, message):
    with pytest.raises(RulesError, match=message):
        make()


@pytest.mark.parametrize("number", [0, -1, 2**31, 1.0, True, "1"])
def test_numbers_that_are_no_deal(number):
    with pytest.raises(DealError, match="from 1 to 2,147,483,647"):
        Deal.numbered(number)


def test_moves_are_read_in_any_order_and_case_and_printed_in_dealing_order():
    assert Move.parse(" 10H + 3c ") == Move.parse("3c+Th") == Move.take(Card(10, "h"), Card(3, "c"))
    assert Move.parse("Kh+Kh") != Move.parse("Kh")
    assert (Move.parse("DRAW"), Move.parse("redeal")) == (DRAW, REDEAL)
    game = Game("pyramid", Deal.numbered(1))
    game.play("Qh+As")
    assert str(game.moves[0]) == "As+Qh"


@pytest.mark.parametrize("text", ["", "+", "6d+", "6d 7s", "6x+7s", "Ac+2c+Tc", "draw+Kh", "K", "undo"])
def test_text_that_is_no_move(text):
    with pytest.raises(MalformedMoveError, match="is not a move: write a move like 6d"):
        Move.parse(text)


@pytest.mark.parametrize(
    ("name", "played", "move", "message"),
    [
        ("pyramid", [], "Qh", "The Q♥ needs a partner: only a king goes alone."),
        ("pyramid", [], "As+3c", "The A♠ and the 3♣ are not a pair that adds up to 13."),
        ("pyramid", [], "Kh+Kh", "The K♥ and the K♥ are not a pair that adds up to 13."),
        ("pyramid", [], "Ks", "The K♠ is covered by the 3♣ and the 4♣."),
        ("pyramid", [], "Qh+Ac", "The A♣ is still in the stock."),
        ("pyramid", ["draw"] * 3, "Qh+Ac", "The A♣ is under the top of the waste."),
        ("pyramid", ["As+Qh"], "Ah+Qh", "The Q♥ is already gone."),
        ("pyramid", [], "redeal", "The waste turns over only when the stock is empty."),
        ("pyramid", ["draw"] * 24, "draw", "The stock is empty."),
        ("standard", ["draw"] * 24, "redeal", "No pass is left."),
        ("standard", ["As+Qh", "3c+Ts"] + ["draw"] * 24, "redeal", "The game is over."),
        ("giza", [], "draw", "There is no stock."),
        ("giza", [], "redeal", "There is no waste to turn over."),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(name, played, move, message):
    game = Game(name, Deal.numbered(1))
    for earlier in played:
        game.play(earlier)
    before = game.position, game.moves
    with pytest.raises(IllegalMoveError) as error:
        game.play(move)
    assert str(error.value) == message
    assert (game.position, game.moves) == before


def test_every_refusal_is_a_value_error():
    assert all(
        issubclass(kind, ValueError) for kind in (DealError, IllegalMoveError, MalformedMoveError, RulesError)
    )
