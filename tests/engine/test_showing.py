"""Games and views as text and as pictures."""

from textwrap import dedent
from xml.etree import ElementTree

import pytest

from khufu import Deal, Game, Rules
from tests.support.positions import MADE_UP


def played(rules, *moves):
    game = Game(rules, Deal.numbered(1))
    for move in moves:
        game.play(move)
    return game


def test_a_view_prints_what_a_player_sees():
    game = played(Rules.named("apophis", face_down=True), "3c+Ts", "As+Qh", "draw", "draw", "3s+Td")
    assert str(game.view) == dedent("""\
        # Apophis: score 4 of 28, 15 points
                              ??
                            ??  ??
                          ??  ??  ??
                        ??  ??  ??  ??
                      ??  ??  ??  ??  ??
                    ??  ??  ??  ??  ??  J♠
                  --  A♥  --  4♣  5♣  --  --

        Waste:    4♥  7♠
        Waste:    A♣
        Waste:    4♦
        Stock:    ??  ??  ??  ??  ??  ??  ??  ??  ??  ??  ??  ??
                  ??  ??  ??  ??  ??  ??
        Gone:     A♠  3♣  3♠ 10♦ 10♠  Q♥""")


@pytest.mark.parametrize("name", ["pyramid", "pharaoh", "giza", "apophis", "triangle"])
def test_a_new_game_prints_as_its_deal(name):
    assert Deal.parse(str(played(name)), name) == Deal.numbered(1)


@pytest.mark.parametrize(("rules", "piles"), [("pyramid", 1), ("king-tut", 3), ("triangle", 2), (MADE_UP, 4)])
def test_a_picture_shows_each_card_in_sight_where_it_can_be_read(rules, piles):
    game = played(rules, "draw")
    picture = ElementTree.fromstring(game._repr_svg_())
    labels = {text.text: (text.get("x"), text.get("y")) for text in picture.findall(".//{*}text[@x]")}
    assert set(labels) == {card.label for card in game.deal.cards[: len(game.rules.layout.slots) + piles]}
    assert len(set(labels.values())) == len(labels)
    assert all(float(x) < float(picture.get("width")) for x, _ in labels.values())
