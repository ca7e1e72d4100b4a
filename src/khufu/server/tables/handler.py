"""What a kind of table needs of the server: the things that its pure rules cannot do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response

from khufu.engine import Deal, Rules
from khufu.live.table import LiveTable
from khufu.server import dealing
from khufu.server.identity import Viewer
from khufu.server.pages.game_tiles import game_choices
from khufu.server.pages.invitations import invitation_view
from khufu.server.pages.render import render
from khufu.server.services import Services
from khufu.server.tables import past_rounds
from khufu.store.writes import Accepted
from khufu.tables.commands import LineUp
from khufu.tables.kinds import TableKind
from khufu.tables.model import Table


class TableHandler(ABC):
    """Each kind of table has one, which its feature registers."""

    kind: TableKind

    @abstractmethod
    def keep(self, connection: Connection, run: Sequence[Accepted]) -> None:
        """Writes what follows from one table's commands, such as a round's end, in their own transaction."""

    def after_storing(self, services: Services, accepted: Accepted) -> None:  # noqa: B027
        """On the node that stored the command."""

    async def page(self, request: Request, viewer: Viewer, services: Services, live: LiveTable) -> Response:
        """What `/t/CODE` answers."""
        boot = {
            "view": live.view_for(viewer.player_id, viewer.language),
            "socket": f"/ws/{live.code}",
            "invitation": invitation_view(request, f"/t/{live.code}"),
            "games": game_choices(),
        }
        return render(request, viewer, "table.html", boot, rules=live.table.settings.rules)

    async def past_round(
        self, services: Services, viewer: Viewer, code: str, number: int
    ) -> past_rounds.PastRound:
        return await past_rounds.whole_round(services, viewer, code, number)

    async def deal(self, services: Services, rules: Rules, choice: str) -> Deal:
        """For the host's Start."""
        return await dealing.secret_deal(services, rules, choice)

    async def line_up(self, services: Services, code: str, table: Table) -> LineUp:
        """The deal and the rivals, when the time has come for the server to deal unasked."""
        deal = await dealing.deal_at_once(services, table.settings.rules, table.settings.deals)
        return LineUp(table.next_round, deal, table.people)

    async def spend_chat(self, services: Services, live: LiveTable, player_id: str) -> None:  # noqa: B027
        """Holds a message to any limit beyond that of all tables."""
