"""How the server runs a game alone, and which of a player's games are the current ones."""

from collections.abc import Sequence

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.features.solo import current_games, games, pages, records, tries
from khufu.live.table import LiveTable
from khufu.server.identity import Viewer
from khufu.server.pages.render import render
from khufu.server.services import Services
from khufu.server.tables.handler import TableHandler
from khufu.store.writes import Accepted
from khufu.tables.kinds.solo import Solo
from khufu.tables.log import facts


class SoloHandler(TableHandler):
    kind = Solo()

    def keep(self, connection: Connection, run: Sequence[Accepted]) -> None:
        code, latest = run[-1].code, run[-1].decision.round
        if latest.run:
            for accepted in run:
                tries.keep_records(connection, code, accepted.before, accepted.decision)
            tries.keep_summary(connection, code, latest)
        elif latest.puzzle:
            for accepted in run:
                tries.keep_answer(connection, code, accepted.decision)

    def after_storing(self, services: Services, accepted: Accepted) -> None:
        decision = accepted.decision
        if accepted.player_id and facts.SetAside(set_aside=False) in decision.facts:
            services.background.do(
                games.keep_newest(services, accepted.player_id, decision.round.current_key)
            )

    async def page(self, request: Request, viewer: Viewer, services: Services, live: LiveTable) -> Response:
        view, round_ = live.view_for(viewer.player_id, viewer.language), live.table.round
        assert round_
        if not games.stays_on_server(round_, view["now"]):
            return RedirectResponse(f"/play/{round_.rules.game}?resume={live.code}")
        boot = await pages.boot_for_game(services, viewer, round_.rules.game)
        return render(request, viewer, "solo/play.html", boot | {"view": view, "socket": f"/ws/{live.code}"})


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    current_games.favour_games_in_progress(connection, guest_id, account_id)
    current_games.favour_games_in_progress(connection, account_id, guest_id)
    records.merge(connection, guest_id, account_id)
