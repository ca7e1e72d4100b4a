"""The stock of winnable secret deals, and the numbered deals that a player has met."""

from collections import Counter

from sqlalchemy import Connection, delete, func, select
from typing_extensions import TypedDict

from khufu.engine import Deal
from khufu.store.database import upsert
from khufu.store.schema import RESULT_OF_MEMBER, deal_pool, members, results

DEALS_A_GRADE = 8
_LATEST_ATTEMPTS = 30


class Attempt(TypedDict):
    """A player's first game on a deal. It is `won` only if that was without undo, restart or help."""

    deal: int
    won: bool
    at: int


def take(connection: Connection, game: str, grade: str | None) -> Deal | None:
    """Remove a deal of that grade, or of any. No two callers get the same, even on different nodes."""
    query = select(deal_pool.c.cards).where(deal_pool.c.game == game)
    # Always taking the first in the cards' own order would favour some apexes.
    cards = connection.scalar(
        (query.where(deal_pool.c.grade == grade) if grade else query)
        .order_by(func.random())
        .limit(1)
        .with_for_update(skip_locked=True)
    )
    if cards is None:
        return None
    connection.execute(delete(deal_pool).where(deal_pool.c.cards == cards))
    return Deal.parse(cards)


def add(connection: Connection, game: str, grade: str, deal: Deal) -> None:
    """Keep a deal, unless it is kept already or there are enough of its kind."""
    if stock(connection)[game, grade] < DEALS_A_GRADE:
        row = {"cards": str(deal), "game": game, "grade": grade}
        connection.execute(upsert(connection, deal_pool).values(row).on_conflict_do_nothing())


def stock(connection: Connection) -> Counter[tuple[str, str]]:
    """How many deals there are of each game and grade."""
    kind = deal_pool.c.game, deal_pool.c.grade
    rows = connection.execute(select(*kind, func.count()).group_by(*kind))
    return Counter({(game, grade): count for game, grade, count in rows})


def numbers_played(connection: Connection, player_id: str, game: str) -> set[int]:
    numbers = (
        select(results.c.deal_number)
        .join(members, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.shelf == game, results.c.deal_number.is_not(None))
    )
    return set(connection.scalars(numbers))


def first_attempts(connection: Connection, player_id: str, game: str) -> list[Attempt]:
    """The latest at numbered deals of the plain game, played alone, oldest first."""
    rows = connection.execute(
        select(*results.c["deal_number", "outcome", "assisted", "started_at"])
        .join(members, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.shelf == game, results.c.deal_number.is_not(None))
        .where(results.c.house == "", (results.c.moves > 0) | results.c.assisted)
        .order_by(results.c.started_at)
    )
    first: dict[int, Attempt] = {}
    for deal, outcome, assisted, at in rows:
        first.setdefault(deal, {"deal": deal, "won": outcome == "won" and not assisted, "at": at})
    return list(first.values())[-_LATEST_ATTEMPTS:]
