"""A player's unranked games alone, as logs that a device can play on from."""

from typing import cast

from sqlalchemy import Connection

from khufu.engine import GAMES
from khufu.live import codes, refusals
from khufu.store import logs, shelves, tries
from khufu.tables.action_logs import actions_of
from khufu.tables.log_types import GameHead, GameLog, RunTerms
from khufu.tables.model import SOLO_MEMBER, Round, Terms
from khufu.tables.snapshots import dump_terms
from khufu.tables.solo import secret_until


def heads(connection: Connection, player_id: str) -> list[GameHead]:
    """Of the games and tries in progress. No log is read, so a device may ask often."""
    games = shelves.games_under_way(connection, player_id, list(GAMES))
    versions = logs.latest_seqs(connection, games + tries.under_way(connection, player_id))
    return [{"code": code, "version": version} for code, version in versions.items()]


def own_log(connection: Connection, player_id: str, code: str, now: int) -> GameLog:
    loaded = logs.load(connection, code) if codes.is_solo(code) else None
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
    return {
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
