"""The arguments and flags that commands share."""

from typing import Annotated

import typer

from khufu.engine import GAMES, Rules

_HOUSE = "House rules"

DealArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="DEAL", help="A deal number, a range such as 1-5, or the 52 cards.", show_default=False
    ),
]
FileOption = Annotated[
    str | None,
    typer.Option("--file", metavar="FILE", help="One deal, or many with one a line. - reads standard input."),
]
GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help=f"One of {', '.join(GAMES)}.")]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", metavar="N", min=1, help="How many cores to use.", show_default="all")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]

PassesOption = Annotated[
    str | None,
    typer.Option(
        "--passes",
        metavar="N",
        help="Passes through the stock: 1, 2, 3 or unlimited.",
        rich_help_panel=_HOUSE,
    ),
]
OpenStockOption = Annotated[
    bool | None,
    typer.Option(
        "--open-stock/--no-open-stock",
        help="The stock's top card is face up and free.",
        rich_help_panel=_HOUSE,
    ),
]
CoveredPartnerOption = Annotated[
    bool | None,
    typer.Option(
        "--covered-partner/--no-covered-partner",
        help="A card may pair with one that it alone covers.",
        rich_help_panel=_HOUSE,
    ),
]
ClearAllOption = Annotated[
    bool | None,
    typer.Option("--clear-all/--no-clear-all", help="The goal is all 52 cards.", rich_help_panel=_HOUSE),
]
DrawOption = Annotated[
    int | None, typer.Option("--draw", metavar="N", help="Cards a draw: 1 or 3.", rich_help_panel=_HOUSE)
]
FaceDownOption = Annotated[
    bool | None,
    typer.Option(
        "--face-down/--no-face-down",
        help="A pyramid card lies face down until it is free.",
        rich_help_panel=_HOUSE,
    ),
]


def rules_from(
    game: str,
    passes: str | None = None,
    open_stock: bool | None = None,
    covered_partner: bool | None = None,
    clear_all: bool | None = None,
    draw: int | None = None,
    face_down: bool | None = None,
) -> Rules:
    """The rules that the flags ask for. A flag that was left out leaves the game's own rule."""
    house_rules = {
        "passes": int(passes) if passes in ("1", "2", "3") else passes and passes.lower(),
        "open_stock": open_stock,
        "covered_partner": covered_partner,
        "clear_all": clear_all,
        "draw": draw,
        "face_down": face_down,
    }
    return Rules.named(
        game.lower(), **{rule: value for rule, value in house_rules.items() if value is not None}
    )


def rules_title(rules: Rules) -> str:
    """Such as `Pharaoh (2 passes, covered partner)`."""
    changes = [_in_words(rule, value) for rule, value in rules.house_rules.items()]
    return f"{rules.name} ({', '.join(changes)})" if changes else rules.name


def _in_words(rule: str, value: int | str) -> str:
    if rule == "passes":
        return f"{value} pass{'' if value == 1 else 'es'}"
    if rule == "draw":
        return f"draw {value}"
    return ("" if value else "no ") + rule.replace("_", " ")
