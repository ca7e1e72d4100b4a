"""A game that is only a value: two wastes, two cards a draw and a reserve of three."""

from xml.etree import ElementTree

from khufu import Deal, Game, solve
from khufu.engine import slots_in
from tests.support.positions import MADE_UP


def test_it_is_played_solved_and_drawn():
    game = Game(MADE_UP, Deal.numbered(1))
    game.play("draw")
    assert game.position.piles.wastes == ((31, 32), (33, 34))
    assert slots_in(game.position.free) == [*range(21, 31), 32, 34]
    assert "Reserve:  4♥  A♣  4♦\n\nWaste:    7♠  3♠\nWaste:   10♦  4♠\n" in str(game)
    drawn = {text.text for text in ElementTree.fromstring(game._repr_svg_()).findall(".//{*}text")}
    assert {"4♥", "7♠", "3♠", "10♦", "4♠"} <= drawn

    for move in solve(game).moves:
        game.play(move)
    assert (game.won, game.score) == (True, 28)
    assert game.points > 1150
