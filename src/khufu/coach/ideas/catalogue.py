"""The ideas. Their ids are stored with players' mistakes, and so never change."""

from typing import NamedTuple

from khufu.engine import Message, Rules


class Idea(NamedTuple):
    id: str
    name: Message
    advice: Message


class Reason(NamedTuple):
    """An idea's id, and whole sentences that show it on this board. They name no unseen card."""

    idea: str
    words: Message


IDEAS = {
    idea.id: idea
    for idea in (
        Idea(
            "buried-partner",
            Message("Mind the buried partners"),
            Message(
                "A card can never pair with one that lies over or under it. "
                "If its other partners lie that way, keep the one that does not."
            ),
        ),
        Idea(
            "last-partner",
            Message("Count the last partners"),
            Message(
                "Before you take a pair, check that every other card of those two ranks still has "
                "a partner of its own. A card’s only partner can be taken with it at once."
            ),
        ),
        Idea(
            "knot",
            Message("Tie no knots"),
            Message(
                "Two cards are in a knot when each covers the other’s last partner. "
                "Keep a partner from elsewhere for one of them."
            ),
        ),
        Idea(
            "use-the-draw",
            Message("Use the drawn card"),
            Message(
                "The next draw buries the top of the waste. "
                "If it can take a card that you must clear, it usually should."
            ),
        ),
        Idea(
            "clear-the-way",
            Message("Clear the way before you draw"),
            Message(
                "If the drawn card’s partner is covered, look for a few pairs that would free it, "
                "and take them now."
            ),
        ),
        Idea(
            "let-it-wait",
            Message("Let a pair wait"),
            Message(
                "A pair on the table will still be there later, and a drawn card may take one of the two "
                "and save the other. Above all on your last pass, leave it until it is in the way."
            ),
        ),
        Idea(
            "reserve-last",
            Message("Spend the reserve last"),
            Message(
                "A reserve card is ready whenever you need it, and a drawn card is not. "
                "Keep the reserve for cards that nothing else will take."
            ),
        ),
        Idea(
            "dig-the-waste",
            Message("Dig the waste in time"),
            Message(
                "On your last pass, a card that you need from the waste sinks with every draw. "
                "Take the cards on it while you can, and keep a partner for each of them."
            ),
        ),
        Idea(
            "pyramid-first",
            Message("Pair the pyramid with itself"),
            Message(
                "Two pyramid cards that go together need nothing from the stock. "
                "Spend drawn cards on those that have no partner in the pyramid."
            ),
        ),
        Idea(
            "hardest-first",
            Message("Take the harder card"),
            Message(
                "Of two cards of one rank, give the partner to the one that covers more cards, "
                "or that has fewer partners."
            ),
        ),
    )
}


def ideas_for(rules: Rules) -> list[Idea]:
    """Those that can come up under these rules."""
    layout = rules.layout
    draws, runs_out = bool(layout.stock), bool(layout.stock and rules.passes)
    can_come_up = {
        "knot": not rules.covered_partner,
        "use-the-draw": draws,
        "clear-the-way": draws,
        "let-it-wait": draws,
        "reserve-last": bool(layout.reserve),
        "dig-the-waste": runs_out,
        "pyramid-first": draws,
    }
    return [idea for idea in IDEAS.values() if can_come_up.get(idea.id, True)]
