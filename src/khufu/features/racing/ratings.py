"""Each player's rating, and the ledger of its changes."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from khufu.features.racing.rating_model import BOT_RATINGS, SETTLED_SIGMA, Rating, after_race, carried_over
from khufu.store import acts, players
from khufu.store.database import upsert
from khufu.store.schema import accounts, members, rating_changes, ratings, tables
from khufu.tables.kinds.match import Match
from khufu.tables.model import Round, Table
from khufu.tables.standings import rated_field, standings

_IS_THE_RACER = members.c.dealt_to == members.c.player_id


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


class _Seat(NamedTuple):
    """`is_due` while its race is still to be rated for this player."""

    member: str
    player_id: str
    is_due: bool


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


def note_racers(connection: Connection, code: str, round_: Round) -> None:
    """Call it in the transaction that deals a rated round."""
    connection.execute(
        update(members)
        .where(members.c.table_code == code, members.c.member.in_(round_.players))
        .values(dealt_to=members.c.player_id)
    )


def awaits_result(connection: Connection, player_id: str) -> bool:
    """Whether a race that is not over will move the player's rating."""
    is_under_way = (tables.c.code == members.c.table_code) & tables.c.due_at.is_not(None)
    theirs = exists().where(members.c.player_id == player_id, _IS_THE_RACER, is_under_way)
    return bool(connection.scalar(select(theirs)))


def rate_racers(connection: Connection, code: str, table: Table, now: int) -> dict[str, tuple[str, Rating]]:
    """Call it in the transaction that settles a place: at once for whoever leaves, and at the round's end.

    Gives the player and the rating before the race of each member whom it has rated.
    """
    round_ = table.round
    assert round_
    seats = _seats_of(connection, code, round_)
    # Always locking in one order spares two nodes a deadlock.
    before = {seat.member: _locked(connection, seat.player_id) for seat in seats}
    known = {member.id: BOT_RATINGS[member.bot] for member in table.seated if member.bot in BOT_RATINGS}
    known |= {member: Rating(*script.rating) for member, script in round_.scripts.items()}
    left = {seat.player_id: _before_race(connection, seat.player_id, code, round_.number) for seat in seats}
    known |= {seat.member: left[seat.player_id] or before[seat.member].rating for seat in seats}

    settled = round_.players if round_.phase == "ended" else round_.disqualified
    rated = {}
    # Two guests who become one account during their race are rated once, on the worse result.
    places = {row.member: row.place for row in standings(round_)}
    due = [seat for seat in seats if seat.is_due and seat.member in settled and not left[seat.player_id]]
    worst = {seat.player_id: seat.member for seat in sorted(due, key=lambda seat: places[seat.member])}
    for player_id, member in worst.items():
        if rating := _after(round_, member, known):
            was = before[member]
            races = was.races + 1
            connection.execute(
                update(ratings).filter_by(player_id=player_id).values(races=races, **rating._asdict())
            )
            entry = {"player_id": player_id, "race": races, "table_code": code, "round": round_.number}
            change = {"at": now, "change": rating.shown - was.rating.shown, **rating._asdict()}
            connection.execute(insert(rating_changes).values(entry | change))
            rated[member] = player_id, was.rating
    connection.execute(
        update(members)
        .where(members.c.table_code == code, members.c.member.in_(settled))
        .values(dealt_to=None)
    )
    return rated


def _seats_of(connection: Connection, code: str, round_: Round) -> list[_Seat]:
    """In the order of their players. A race is due to whoever was dealt in, or to an account made since."""
    is_new = exists().where(
        accounts.c.player_id == members.c.player_id,
        accounts.c.created_at >= round_.starts_at - Match.countdown,
    )
    rows = connection.execute(
        select(*members.c["member", "player_id"], _IS_THE_RACER | (members.c.dealt_to.is_not(None) & is_new))
        .where(members.c.table_code == code, members.c.member.in_(round_.players))
        .where(members.c.player_id.is_not(None))
        .order_by(members.c.player_id)
        .with_for_update(of=members)
    )
    return list(map(_Seat._make, rows))


def _before_race(connection: Connection, player_id: str, code: str, number: int) -> Rating | None:
    """Of someone who is rated for it already, having left."""
    theirs = select(rating_changes).filter_by(player_id=player_id)
    if not (this := connection.execute(theirs.filter_by(table_code=code, round=number)).first()):
        return None
    last = connection.execute(theirs.filter_by(race=this.race - 1)).first()
    return Rating(last.mu, last.sigma) if last else Rating()


def _after(round_: Round, member: str, known: Mapping[str, Rating]) -> Rating | None:
    """None for someone who is compared with nobody."""
    field = standings(round_) if member in round_.disqualified else rated_field(round_)
    racers = [row.member for row in field]
    if member not in racers or len(racers) < 2:
        return None
    after = after_race([known.get(racer, Rating()) for racer in racers], [row.place for row in field])
    return after[racers.index(member)]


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


def best_listed(connection: Connection, length: int, now: int) -> list[Leader]:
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
