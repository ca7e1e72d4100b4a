"""A player's games alone: starting one, those to go back to, and their logs for a device to play on from."""

from typing import cast

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import codes, limits, refusals
from khufu.engine import GAMES, Deal, Message, Rules
from khufu.features.solo import current_games, tries
from khufu.live.table import LiveTable
from khufu.server import dealing
from khufu.server.identity import Viewer
from khufu.server.services import Services, counting_new_guest
from khufu.store import logs
from khufu.tables.clocks import secret_until
from khufu.tables.commands import OpenSolo, SetAside
from khufu.tables.log.device import actions_of
from khufu.tables.log.device_types import GameHead, GameLog, RunTerms
from khufu.tables.log.snapshots import dump_terms
from khufu.tables.model import SOLO_MEMBER, Round, Terms
from khufu.tables.view_types import House

_SET_ASIDE_LISTED = 12


class UnfinishedGame(TypedDict):
    code: str
    game: str
    name: Message
    house: House
    deal: int | None
    score: int
    goal: int
    current: bool


class UnfinishedAnswer(TypedDict):
    games: list[UnfinishedGame]
    next: int | None


async def start_game(services: Services, viewer: Viewer, rules: Rules, deal: Deal | None) -> LiveTable:
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    deal = deal or await dealing.numbered_deal(
        services, rules, dealing.choice_of(viewer.preferences, rules), viewer.player_id
    )
    async with counting_new_guest(services, viewer):
        live = await services.tables.open(codes.solo(), OpenSolo(rules, deal), viewer.player_id)
    await keep_newest(services, viewer.player_id, rules.game)
    return live


async def keep_newest(services: Services, player_id: str, key: str) -> None:
    """Sets aside all but the latest of a player's current games under one key.

    It follows a write, whose success it must not hide, and the next new game makes up for a failure.
    """
    try:
        current = await services.database.read(current_games.current_games, player_id)
        for code in [game.code for game in current if game.current_key == key][1:]:
            await (await services.tables.find(code)).ask(SetAside())
    except Exception as error:
        refusals.log(error)


def unfinished(connection: Connection, player_id: str, skip: int = 0) -> UnfinishedAnswer:
    """The latest first. `next` is the `skip` that gives more of those set aside, if there are more."""
    current = [] if skip else current_games.games_under_way(connection, player_id, list(GAMES))
    set_aside = current_games.set_aside_games(connection, player_id, _SET_ASIDE_LISTED + 1, skip=skip)
    games = {
        code: round_
        for code in current + set_aside[:_SET_ASIDE_LISTED]
        if (loaded := logs.load(connection, code))
        and (round_ := loaded.table.round)
        and round_.phase == "playing"
        and round_.boards[SOLO_MEMBER].touched
    }
    latest_first = sorted(games, key=lambda code: -games[code].boards[SOLO_MEMBER].acted_at)
    return {
        "games": [_summary(code, games[code]) for code in latest_first],
        "next": skip + _SET_ASIDE_LISTED if len(set_aside) > _SET_ASIDE_LISTED else None,
    }


def _summary(code: str, round_: Round) -> UnfinishedGame:
    rules = round_.rules
    return {
        "code": code,
        "game": rules.game,
        "name": rules.title,
        "house": rules.house_rules,
        "deal": round_.deal.number,
        "score": round_.boards[SOLO_MEMBER].position.score,
        "goal": rules.winning_score,
        "current": not round_.set_aside,
    }


def heads(connection: Connection, player_id: str) -> list[GameHead]:
    """Of the games and tries in progress. No log is read, so a device may ask often."""
    games = current_games.games_under_way(connection, player_id, list(GAMES))
    versions = logs.latest_seqs(connection, games + tries.under_way(connection, player_id))
    return [{"code": code, "version": version} for code, version in versions.items()]


def own_log(connection: Connection, player_id: str, code: str, now: int) -> GameLog:
    loaded = logs.load(connection, codes.as_stored(code) or "")
    if loaded is None or not loaded.is_only_for(player_id):
        raise refusals.not_found()
    return log_of(connection, code, loaded, now)


def terms_json(terms: Terms) -> RunTerms:
    return cast(RunTerms, dump_terms(terms))


def stays_on_server(round_: Round, now: int) -> bool:
    """A log has the whole deal in it."""
    return round_.ranked or secret_until(round_.daily, now) is not None


def log_of(connection: Connection, code: str, loaded: logs.Loaded, now: int) -> GameLog:
    round_ = loaded.table.round
    assert round_
    if round_.ranked:
        raise refusals.ranked_on_device()
    if until := secret_until(round_.daily, now):
        raise refusals.still_secret(until, now)
    log: GameLog = {
        "code": code,
        "version": loaded.table.seq,
        "game": round_.rules.game,
        "house": round_.rules.house_rules,
        "deal": round_.run.first_deal if round_.run else round_.deal.number or str(round_.deal),
        "daily": round_.daily,
        "run": terms_json(round_.run.terms) if round_.run else None,
        "score": round_.boards[SOLO_MEMBER].position.score,
        "goal": round_.rules.winning_score,
        "over": round_.phase == "ended",
        "log": list(actions_of(logs.whole_log(connection, code, loaded))),
    }
    if puzzle := round_.puzzle:
        log["puzzle"] = {"id": puzzle.id, "moves": list(puzzle.moves), "right": list(puzzle.right)}
    return log
