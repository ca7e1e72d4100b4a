"""Each player's rating, and the ledger of its changes."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from khufu.ratings import BOT_RATINGS, SETTLED_SIGMA, Rating, after_race, carried_over
from khufu.store import acts, players
from khufu.store.database import upsert
from khufu.store.schema import accounts, members, rating_changes, ratings
from khufu.tables.model import Table
from khufu.tables.standings import standings


class Rated(NamedTuple):
    """`listed` is the player's wish to be on the leaderboard."""

    rating: Rating = Rating()
    races: int = 0
    listed: bool = False


class Change(NamedTuple):
    """A row of the ledger: the rating after one race, and how far the shown figure moved."""

    code: str
    round: int
    at: int
    rating: Rating
    change: int


class Leader(NamedTuple):
    player_id: str
    name: str
    rating: Rating
    races: int


def rating_of(connection: Connection, player_id: str) -> Rated:
    row = connection.execute(select(ratings).where(ratings.c.player_id == player_id)).first()
    return Rated(Rating(row.mu, row.sigma), row.races, row.listed) if row else Rated()


def changes_of(connection: Connection, player_id: str, latest: int | None = None) -> list[Change]:
    """Oldest first."""
    rows = connection.execute(
        select(rating_changes)
        .where(rating_changes.c.player_id == player_id)
        .order_by(rating_changes.c.race.desc())
        .limit(latest)
    ).all()
    return [
        Change(row.table_code, row.round, row.at, Rating(row.mu, row.sigma), row.change)
        for row in reversed(rows)
    ]


def rate_round(connection: Connection, code: str, table: Table, now: int) -> dict[str, tuple[str, Rating]]:
    """Call it in the transaction that stores the round's end, which happens once.

    Gives each person's player and their rating before the race, by member.
    """
    assert table.round
    owners = dict(
        connection.execute(
            select(members.c.member, members.c.player_id)
            .where(members.c.table_code == code, members.c.player_id.is_not(None))
            .with_for_update()
        ).all()
    )
    rows = standings(table.round)
    # Someone who raced as a guest and as an account, and then signed in, is rated on the worse result.
    seats = {owners[row.member]: row.member for row in rows if row.member in owners}
    # Always locking in one order spares two nodes a deadlock.
    before = {seats[player]: _locked(connection, player) for player in sorted(seats)}

    known = {member: was.rating for member, was in before.items()}
    known |= {member.id: BOT_RATINGS[member.bot] for member in table.seated if member.bot in BOT_RATINGS}
    known |= {member: Rating(*script.rating) for member, script in table.round.scripts.items()}
    after = after_race([known.get(row.member, Rating()) for row in rows], [row.place for row in rows])
    for row, rating in zip(rows, after, strict=True):
        if was := before.get(row.member):
            player_id, races = owners[row.member], was.races + 1
            connection.execute(
                update(ratings).filter_by(player_id=player_id).values(races=races, **rating._asdict())
            )
            entry = {"player_id": player_id, "race": races, "table_code": code, "round": table.round.number}
            change = {"at": now, "change": rating.shown - was.rating.shown, **rating._asdict()}
            connection.execute(insert(rating_changes).values(entry | change))
    return {member: (owners[member], was.rating) for member, was in before.items()}


def _locked(connection: Connection, player_id: str) -> Rated:
    row = {"player_id": player_id, "races": 0, "listed": False, **Rating()._asdict()}
    connection.execute(
        upsert(connection, ratings)
        .values(row)
        .on_conflict_do_update(index_elements=["player_id"], set_={"races": ratings.c.races})
    )
    return rating_of(connection, player_id)


def set_listed(connection: Connection, player_id: str, listed: bool) -> None:
    _locked(connection, player_id)
    connection.execute(update(ratings).filter_by(player_id=player_id).values(listed=listed))


def leaders(connection: Connection, length: int, now: int) -> list[Leader]:
    rows = connection.execute(
        select(ratings)
        .join(accounts, accounts.c.player_id == ratings.c.player_id)
        .where(ratings.c.listed, ratings.c.sigma <= SETTLED_SIGMA)
        .where(ratings.c.player_id.not_in(acts.players_under(now, "unlist", "ban")))
        .order_by(ratings.c.mu.desc(), ratings.c.player_id)
        .limit(length)
    ).all()
    names = players.public_names(connection, [row.player_id for row in rows])
    return [Leader(row.player_id, names[row.player_id], Rating(row.mu, row.sigma), row.races) for row in rows]


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    """One ledger from two, in order of time, with the rating worked out again along it.

    Of a race that both ran, the account's result is kept.
    """
    if rating_of(connection, guest_id).races:
        _locked(connection, account_id)
        steps: dict[tuple[str, int], tuple[Rating, Change]] = {}
        for player_id in (account_id, guest_id):
            before = Rating()
            for change in changes_of(connection, player_id):
                steps.setdefault((change.code, change.round), (before, change))
                before = change.rating
        rating, ledger = Rating(), []
        for race, (before, change) in enumerate(sorted(steps.values(), key=lambda step: step[1].at), 1):
            after = change.rating if rating == before else carried_over(rating, before, change.rating)
            entry = {"player_id": account_id, "race": race, "table_code": change.code, "round": change.round}
            ledger.append(entry | {"at": change.at, "change": after.shown - rating.shown, **after._asdict()})
            rating = after
        connection.execute(delete(rating_changes).filter_by(player_id=account_id))
        connection.execute(insert(rating_changes), ledger)
        connection.execute(
            update(ratings).filter_by(player_id=account_id).values(races=len(ledger), **rating._asdict())
        )
    erase(connection, guest_id)


def erase(connection: Connection, player_id: str) -> None:
    for table in (ratings, rating_changes):
        connection.execute(delete(table).filter_by(player_id=player_id))
