"""Stores the games that a device has played, by deciding each action as if it had come over a socket."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, cast

from pydantic import Field, ValidationError
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from khufu.common import codes, limits, refusals
from khufu.common.asked import House, Id, MoveText, Strict
from khufu.common.refusals import RefusalError
from khufu.engine import DECK, Deal, DealError, Rules, RulesError, message_of
from khufu.features.solo.tries import LevelName, terms_for
from khufu.live.replays import Replay
from khufu.live.requests import accept
from khufu.server.identity import Viewer
from khufu.server.services import Services, counting_new_guest
from khufu.store import players
from khufu.store.writes import Accepted
from khufu.tables.commands import Command, OpenSolo
from khufu.tables.log import device
from khufu.tables.log.device_types import ActionType, LogAction, UploadAnswer
from khufu.tables.model import SOLO_MEMBER, PuzzleTerms, Round, Table

_TRUSTED_SKEW = 60_000
"""A device's clock that is further out than this is corrected. Less may be the network's delay."""
_OLDEST = 400 * 24 * 3_600_000
_ATTEMPTS = 3

Time = Annotated[int, Field(ge=0, lt=2**53)]


class SentAction(Strict):
    id: Id
    type: ActionType
    ms: Time
    at: Time
    move: MoveText = ""
    coached: bool = False
    steps: Annotated[int, Field(ge=1)] = 1
    deal: int = 0


class SentRun(Strict):
    """The rest of a level's terms are the server's own."""

    level: LevelName | None


class SentPuzzle(Strict):
    """Its moves are replayed. The rest is believed, since nothing about a puzzle is ranked."""

    id: Annotated[str, Field(pattern="^[0-9a-z-]{1,40}$")]
    moves: Annotated[list[MoveText], Field(max_length=limits.MOVES_TO_A_PUZZLE)]
    right: Annotated[list[MoveText], Field(max_length=len(DECK))]


class SentGame(Strict):
    code: Annotated[str, Field(pattern="^[0-9a-f]{24}$")]
    game: Annotated[str, Field(max_length=40)]
    house: House
    deal: int | Annotated[str, Field(max_length=200)]
    run: SentRun | None = None
    puzzle: SentPuzzle | None = None
    after: Id | None = None
    actions: Annotated[list[SentAction], Field(min_length=1)]

    @property
    def puzzle_terms(self) -> PuzzleTerms | None:
        sent = self.puzzle
        return PuzzleTerms(sent.id, tuple(sent.moves), tuple(sent.right)) if sent else None


class _Decided(NamedTuple):
    """`run` is what to store, and `table` what that leaves."""

    run: list[Accepted]
    table: Table


class Upload:
    """One request's games. Each has a transaction of its own, so that nobody's move waits behind them all."""

    def __init__(self, services: Services, viewer: Viewer, sent_at: int) -> None:
        self._services = services
        self._viewer = viewer
        self._now = services.clock.now()
        self._skew = self._now - sent_at if abs(self._now - sent_at) > _TRUSTED_SKEW else 0
        self._replayed = 0

    async def store(self, games: Sequence[Any]) -> list[UploadAnswer]:
        await self._services.limits.spend(limits.UPLOADS_A_PLAYER, self._viewer.player_id)
        await self._services.limits.spend(limits.UPLOADS_AN_ADDRESS, self._viewer.address)
        async with counting_new_guest(self._services, self._viewer):
            return [await self._answer(game) for game in games]

    async def _answer(self, sent: Any) -> UploadAnswer:
        try:
            game = SentGame.model_validate(sent)
            async with self._services.replays.turn_of(self._viewer.player_id):
                table = await self._store(game)
        except device.BehindError:
            return {"outcome": "behind"}
        except device.DivergedError as parting:
            # The same for a second try, so that a lost answer cannot make two games of one.
            code = codes.derived(f"{self._viewer.player_id} {game.code} {parting}")
            return {"outcome": "diverged", "code": code}
        except ValidationError as error:
            return _refused(refusals.malformed(error.errors()))
        except (RulesError, DealError) as error:
            return _refused(RefusalError("malformed", message_of(error)))
        except RefusalError as refusal:
            return _refused(refusal)
        last = table.round and table.round.boards[SOLO_MEMBER].last_command
        return {"outcome": "stored", "version": table.seq, "last": last}

    async def _store(self, game: SentGame) -> Table:
        services = self._services
        for _ in range(_ATTEMPTS):
            if self._replayed > limits.ENTRIES_AN_UPLOAD:
                break
            stored, replayed = await services.replays.latest(self._viewer.player_id, game.code)
            self._replayed += replayed + (len(game.puzzle.moves) if game.puzzle else 0)
            run, table = await services.database.read(self._decide, game, stored)
            if not run:
                return table
            if not run[0].before.seq:
                await services.limits.spend(limits.NEW_GAMES, self._viewer.address)
            try:
                await services.database.write(self._write, run)
            except IntegrityError:
                continue  # Another tab, socket or node wrote first.
            services.tables.announce(game.code, table.seq)
            return table
        raise refusals.overloaded()

    def _decide(self, connection: Connection, game: SentGame, stored: Replay) -> _Decided:
        """Runs in a reader's thread, which keeps the rules off the event loop."""
        rules, deal = Rules.named(game.game, **game.house), Deal.parse(str(game.deal))
        table = stored.table
        if table.round:
            if table.round.ranked:
                raise refusals.ranked_on_device()
            if (
                not _is_same_game(table.round, rules, deal, game.run)
                or table.round.puzzle != game.puzzle_terms
            ):
                raise device.DivergedError
        sent = [cast(LogAction, action.model_dump()) for action in game.actions]
        actions = stored.actions.lacking(game.after, sent)
        run: list[Accepted] = []
        at = stored.last.at if stored.last else self._now - _OLDEST

        def decide(command: Command) -> Table:
            if accepted := accept(game.code, table, command, self._viewer.player_id, at):
                run.append(accepted)
            return accepted.decision.table if accepted else table

        for action in actions:
            at = max(at, min(action["at"] + self._skew, self._now))
            if not table.seq:
                terms = terms_for(connection, game.run.level, rules) if game.run else None
                opening = OpenSolo(rules, deal, terms=terms, puzzle=game.puzzle_terms)
                table = decide(Command("open", SOLO_MEMBER, opening))
            table = decide(device.command_for(table, action))
        return _Decided(run, table)

    def _write(self, connection: Connection, run: list[Accepted]) -> None:
        viewer = self._viewer
        # Otherwise an upload that overlapped the account's deletion would leave a game behind.
        if viewer.username and not players.valid_sessions(connection, [viewer.session]):
            raise refusals.signed_out()
        self._services.features.store(connection, run)
        players.note_activity(connection, viewer.player_id, self._now)


def _is_same_game(round_: Round, rules: Rules, deal: Deal, sent: SentRun | None) -> bool:
    if round_.rules != rules:
        return False
    if round_.run and sent:
        return (round_.run.terms.level, round_.run.first_deal) == (sent.level, deal.number)
    return not (round_.run or sent) and round_.deal == deal


def _refused(refusal: RefusalError) -> UploadAnswer:
    return {"outcome": "refused", "code": refusal.code, "reason": refusal.reason}
