import html
import re

import pytest

from khufu import Deal, Game, View, solve
from khufu.app import FEATURES
from khufu.coach import GameOdds, Rate
from khufu.coach.ideas import ideas_for, measured_worth, why_better
from khufu.engine import GAMES, Card
from khufu.engine.messages import ENGLISH
from khufu.features.site import idea_boards, rules_diagram
from khufu.locales import Languages
from khufu.server.http.assets import Assets
from khufu.server.pages.render import templates
from tests.support.players import fetch


def words_in(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def words_of(server, path):
    return words_in(fetch(server.url + path).raise_for_status().text)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_gets_the_advice_that_applies_to_it_and_no_other(server, game):
    page = fetch(f"{server.url}/rules/{game}").text
    words, ideas = words_in(page), ideas_for(GAMES[game])

    assert re.findall('id="idea-([^"]+)"', page) == [idea.id for idea in ideas]
    assert all(f"{idea.name} {idea.advice}" in words for idea in ideas)
    assert ("Spend the reserve last" in words) == (game == "pharaoh")
    assert page.count('class="idea-worth"') == len(measured_worth(game))
    assert "Relaxed is easier than Standard, but harder than Pyramid" in words


@pytest.mark.parametrize(
    ("game", "stated"),
    [
        ("pyramid", ("Its 24 cards", "three passes", "Clear the pyramid to win")),
        ("pharaoh", ("Its 17 cards", "You get one pass", "Where Pharaoh comes from")),
        ("relaxed", ("You get two passes",)),
        ("tuts-tomb", ("as many passes as you like", "no amount of drawing")),
        ("giza", ("Take all 52 cards to win",)),
        ("apophis", ("each of the 3 wastes", "The top card of each waste is free")),
        ("king-tut", ("It turns 3 cards", "as many passes as you like")),
        ("triangle", ("At first only the tip is", "top card is face up and free", "250, 500")),
    ],
)
def test_a_page_states_its_own_rules(server, game, stated):
    words = words_of(server, f"/rules/{game}")

    assert [phrase for phrase in stated if phrase not in words] == []


def test_an_unknown_game_gets_a_page_that_names_the_real_ones(server):
    response = fetch(f"{server.url}/rules/klondike")

    assert response.status_code == 404
    assert "The games are Pyramid, Pharaoh" in response.text


@pytest.mark.parametrize("game", GAMES)
def test_the_diagram_and_its_caption_are_true(game):
    diagram = rules_diagram.draw(GAMES[game])
    played = Game(game, Deal.numbered(diagram.deal))
    dealt = played.deal.codes[: len(GAMES[game].layout.slots)]

    assert tuple(card.code for card in diagram.cards[: len(dealt)]) == dealt
    covered = [bool(slot.covered_by) for slot in GAMES[game].layout.slots]
    assert [card.state == "covered" for card in diagram.cards[: len(dealt)]] == covered
    if GAMES[game].layout.stock:
        played.play("draw")
    assert {card.code for card in diagram.cards if card.code and card.state != "covered"} == set(
        map(str, played.view.free_cards)
    )
    assert "+".join(diagram.pair) in map(str, played.legal_moves)
    assert solve(Game(game, played.deal)).verdict == "winnable"


@pytest.mark.parametrize("game", GAMES)
def test_each_ideas_board_shows_it_with_every_card_that_its_reason_names(game):
    for idea, _, example, picture, reason in idea_boards.taught_in(game):
        position, better, worse = example.choice
        assert {better, worse} <= set(position.legal_moves)
        assert why_better(View.of(position).imagine(), better, worse) == reason
        assert reason.idea == idea.id
        drawn = {Card.parse(card.code): card.state for card in picture.cards if card.code}
        assert set(re.findall(r"\w+[♣♦♥♠]", str(reason.words))) <= {card.label for card in drawn}
        assert {card for card, state in drawn.items() if state == "better"} == set(better.cards)
        assert all(position.seen >> position.deal.slots[card] & 1 for card in drawn)


def test_odds_are_shown_with_their_margin_and_explained():
    measured = GameOdds(Rate(680, 1000), {"expert": Rate(650, 1000), "steady": Rate(14, 1000)})
    table = templates(
        Assets(Languages(), reload=False), [each.package for each in FEATURES.each], reload=False
    ).get_template("site/rules/comparison.html")

    words = words_in(table.render(language=ENGLISH, odds=dict.fromkeys(GAMES, measured)))

    assert "Pharaoh 68% ±2.9 65% ±3.0 1.4% ±0.8 Reserve of 7, stock of 17" in words
    assert "measured on 1,000 deals of each game" in words
