import html
import re

import httpx
import pytest

from khufu import Deal, Game, solve
from khufu.app import FEATURES
from khufu.coach import GameOdds, Rate
from khufu.engine import GAMES
from khufu.engine.messages import ENGLISH
from khufu.features.site import rules_diagram
from khufu.locales import Languages
from khufu.server.http.assets import Assets
from khufu.server.pages.render import templates

EVERYWHERE = ("Prefer the partner that frees more", "Clear the cards that cover most", "Count the ranks")
WITH_A_STOCK = ("Pair within the pyramid before using the waste", "Draw with a rank in mind")
WITH_A_RESERVE = (
    "Save the reserve for the upper rows",
    "Pair two reserve cards only when the pyramid needs neither",
    "A reserve king blocks nothing",
)


def words_in(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def words_of(server, path):
    return words_in(httpx.get(server.url + path).raise_for_status().text)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_gets_the_advice_that_applies_to_it_and_no_other(server, game):
    words = words_of(server, f"/rules/{game}")

    assert all(tip in words for tip in EVERYWHERE)
    assert {tip in words for tip in WITH_A_STOCK} == {game != "giza"}
    assert {tip in words for tip in WITH_A_RESERVE} == {game == "pharaoh"}
    assert ("Mind the last pass" in words) == (game not in ("giza", "tuts-tomb", "king-tut"))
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
    response = httpx.get(f"{server.url}/rules/klondike")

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


def test_odds_are_shown_with_their_margin_and_explained():
    measured = GameOdds(Rate(680, 1000), {"expert": Rate(650, 1000), "steady": Rate(14, 1000)})
    table = templates(
        Assets(Languages(), reload=False), [each.package for each in FEATURES.each], reload=False
    ).get_template("site/rules/comparison.html")

    words = words_in(table.render(language=ENGLISH, odds=dict.fromkeys(GAMES, measured)))

    assert "Pharaoh 68% ±2.9 65% ±3.0 1.4% ±0.8 Reserve of 7, stock of 17" in words
    assert "measured on 1,000 deals of each game" in words
