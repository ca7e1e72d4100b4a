"""`khufu deal`."""

import sys
from typing import Annotated

import typer

from khufu.cli.inputs import deal_field, for_each_deal, readings_from
from khufu.cli.options import DealArgument, FileOption, JsonOption, rules_from
from khufu.cli.output import say, say_json
from khufu.cli.wording import deal_title
from khufu.engine import DEFAULT_GAME, Deal, Position
from khufu.engine.text import board_lines


def deal(
    typed: DealArgument = None,
    file: FileOption = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Lay the cards out as this game does.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deal's cards.

    One deal is laid out as a board on a terminal, or with --game. Otherwise each deal is one line.
    """
    rules = rules_from(game or DEFAULT_GAME)
    readings = readings_from(typed, file, rules if game else None)
    as_board = readings.total == 1 and (game is not None or sys.stdout.isatty())

    def show(deal: Deal, cards: str) -> None:
        if as_json:
            say_json({"deal": deal_field(deal), "cards": deal.codes})
        elif as_board:
            say(
                "\n".join(
                    [deal_title(rules, deal), "", *board_lines(Position.start(rules, deal), deal.cards)]
                )
            )
        else:
            say(cards)

    for_each_deal(readings, str, show, label="Dealing", jobs=1, as_json=as_json)
