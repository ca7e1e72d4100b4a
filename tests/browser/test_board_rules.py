"""The browser's rules and predictions against the engine's."""

import json
import random

import pytest

from khufu import Deal, Game, Rules
from khufu.engine import DRAW, GAMES, View, places_in
from khufu.tables.views import rules_view
from tests.browser.playing import PHONE, SIZES, in_modules
from tests.support.games import playouts


@pytest.fixture
def page(open_page):
    return open_page("/play/pyramid?deal=1", size=PHONE)


def summary(position):
    return [
        sorted(map(str, position.legal_moves)),
        list(places_in(position.stock)),
        list(places_in(position.waste)),
        position.score,
        position.stuck,
        position.over,
    ]


def random_games():
    """Under every mix of house rules, with a leaning to pairs so that games go deep."""
    chance = random.Random(13)
    for number in range(1, 121):
        house = {rule: chance.random() < 0.5 for rule in ("open_stock", "covered_partner", "clear_all")}
        rules = Rules.named(
            ("pyramid", "pharaoh")[number % 2], passes=chance.choice([1, 2, 3, None]), **house
        )
        game = Game(rules, Deal.numbered(number))
        while not game.over:
            game.play(chance.choice(game.legal_moves) if chance.random() < 0.3 else game.legal_moves[0])
        yield rules, number, [str(move) for move in game.moves]


def test_every_position_of_whole_games_agrees_with_the_engine(page):
    known = [(each["rules"], each["deal"], each["moves"]) for each in playouts()[::3]]
    games, expected = [], []
    for rules, number, moves in [*known, *random_games()]:
        game = Game(rules, Deal.numbered(number))
        positions = [game.position]
        for move in moves:
            game.play(move)
            positions.append(game.position)
        seen = [len(View.of(position).cards) for position in positions]
        games.append({**rules_view(rules), "cards": game.deal.codes, "moves": moves, "seen": seen})
        expected.append([summary(position) for position in positions])

    found = in_modules(
        page,
        ["engine/position"],
        """(rules, games) => JSON.stringify(games.map((game) => game.seen.map((seen, count) => {
            const cards = game.cards.slice(0, seen);
            const at = rules.positionAfter({ ...game, cards }, game.moves.slice(0, count));
            const moves = [...rules.takesOf(at).map((take) => rules.moveOf(at, take)), rules.stockMove(at)];
            const legal = moves.filter((move) => move && rules.isLegal(at, move)).sort();
            return [legal, at.stock, at.waste, rules.scoreOf(at), rules.isStuck(at), rules.isOver(at)];
        })))""",
        games,
    )
    for game, ours, theirs in zip(games, json.loads(found), expected, strict=True):
        assert ours == theirs, game["rules"]


def test_prediction_skips_commands_already_shown_and_those_behind_a_refusal(page):
    scores = in_modules(
        page,
        ["boot", "session/prediction"],
        """({ boot, predict }) => {
            const { round } = boot.view;
            const first = { type: "move", move: "3c+Ts", id: "a", after: null, round: 1 };
            const second = { type: "move", move: "As+Qh", id: "b", after: "a", round: 1 };
            const afterFirst = predict(round, round.board, [first]);
            return [
                predict(round, round.board, [first, second]),
                predict(round, afterFirst, [first, second]),
                predict(round, round.board, [second]),
                predict(round, round.board, [{ ...first, round: 2 }]),
                predict(round, round.board, [{ ...first, move: "Ks" }, second]),
            ].map((board) => board.score);
        }""",
    )
    assert scores == [4, 4, 0, 0, 0]


def test_the_odds_of_the_next_draw_are_those_of_trying_every_unseen_card(page):
    cases, expected = [], []
    for rules, number, moves in list(random_games())[:30]:
        game = Game(Rules.named(rules.game, open_stock=rules.open_stock), Deal.numbered(number))
        for move in moves[:8]:
            if move in map(str, game.legal_moves):
                game.play(move)
        view = View.of(game.position)
        pairs = 0
        for turned in view.unseen:
            drawn = view.imagine([turned, *(card for card in view.unseen if card != turned)]).play(DRAW)
            pairs += any(len(move.cards) == 2 and turned in move.cards for move in drawn.legal_moves)
        expected.append([pairs, len(view.unseen)])
        cards, made = game.deal.codes[: len(view.cards)], list(map(str, game.moves))
        cases.append({**rules_view(game.rules), "cards": cards, "moves": made})

    found = in_modules(
        page,
        ["engine/position", "engine/counting"],
        """({ positionAfter, nextDraw }, cases) =>
            cases
                .map((game) => nextDraw(positionAfter(game, game.moves)))
                .map(({ pairs, of }) => [pairs, of])""",
        cases,
    )
    assert found == expected


def test_in_a_box_of_any_shape_cards_stay_inside_and_overlap_only_what_they_cover(page):
    catalogue = [*GAMES.values(), Rules.named("pharaoh", open_stock=True)]
    chance = random.Random(7)
    boxes = SIZES + [(chance.randint(240, 2400), chance.randint(200, 1400)) for _ in range(60)]
    faults = in_modules(
        page,
        ["board/geometry"],
        """({ arrange }, [setups, boxes]) => setups.flatMap((setup) => boxes.flatMap(([width, height]) =>
            [false, true].flatMap((leftHanded) => {
                const { slots, stock, waste, draw, note } = arrange(setup, { width, height, leftHanded });
                const all = [...slots, stock, waste, setup.rules.open_stock && draw, note].filter(Boolean);
                const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width
                    && a.y < b.y + b.height && b.y < a.y + a.height;
                const under = (a, b) => setup.layout[a]?.covered_by.some((c) => c === b || under(c, b));
                const wrong = all.some((a, i) =>
                    !(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height)
                    || all.some((b, j) => i < j && meet(a, b) && !(under(i, j) && b.y - a.y > a.width / 2)));
                return wrong ? [`${setup.rules.game} ${width}x${height} ${leftHanded}`] : [];
            })))""",
        [[rules_view(rules) for rules in catalogue], boxes],
    )
    assert faults == []
