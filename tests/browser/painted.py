"""The one check that a board shows the engine's position. painted.js looks for what this expects."""

import re
import time
from pathlib import Path

from khufu import Game, View
from tests.browser import playing

_LOOK = Path(__file__).with_suffix(".js").read_text()
_DECK = Path(__file__).parents[2] / "ui/art/deck.svg"
_GLYPHS = dict(re.findall(r'<path id="((?:rank|suit)-\w)" d="([^"]+)"', _DECK.read_text()))
_MAY_LIE_OVER = "dialog, #ending, .ending, .toast, .celebration, .board-award"


def assert_painted(page, game, board=".board", *, piles=True, under=None, patience=playing.PATIENCE):
    """Fails unless the board comes to rest showing `game`, which is a Game, a Position or a View.

    `board` selects one visible board, or an element around it. `piles=False` is for a board without a stock
    and wastes. The check sees through dialogs, endings, toasts and celebrations, and through whatever else
    `under` selects. `patience` is in seconds.
    """
    wanted = {
        **_what_shows(game, piles),
        "selector": board,
        "overlays": ", ".join(filter(None, (_MAY_LIE_OVER, under))),
        "glyphs": _GLYPHS,
    }
    deadline = time.monotonic() + patience
    while faults := _faults(page, wanted):
        assert time.monotonic() < deadline, "\n  ".join(["The board is not the engine's position:", *faults])
        page.wait_for_timeout(50)


def _faults(page, wanted):
    faults = page.evaluate(f"(wanted) => {{ {_LOOK}; return look(wanted); }}", wanted)
    if faults:
        return faults
    picture = playing.devtools(page).send("Page.captureScreenshot", {"format": "jpeg", "quality": 90})
    return page.evaluate(f"(given) => {{ {_LOOK}; return read(...given); }}", [wanted, picture["data"]])


def _what_shows(game, piles):
    position = game.position if isinstance(game, Game) else game
    if isinstance(position, View):
        cards, position = position.cards, position.imagine()
    else:
        cards = position.deal.cards
    rules, stock, seen = position.rules, position.piles.stock, position.seen

    def face(place):
        return str(cards[place]) if cards[place] and seen >> place & 1 else "back"

    slots = [
        {
            "area": slot.area,
            "row": slot.row,
            "x": slot.x,
            "face": face(place) if position.left >> place & 1 else None,
            "dealt": cards[place] and str(cards[place]),
        }
        for place, slot in enumerate(rules.layout.slots)
    ]
    if not (piles and rules.layout.stock):
        return {"slots": slots, "piles": None}
    wastes = [[face(place) for place in waste] for waste in position.piles.wastes]
    return {
        "slots": slots,
        "piles": {
            "wastes": [{"fan": each[-rules.draw :], "buried": each[: -rules.draw]} for each in wastes],
            "stock": face(stock[0]) if stock and rules.open_stock else "back" if stock else None,
            "inStock": len(stock),
            "isCounted": bool(stock) and not position.over,
        },
    }
