"""Puzzles: those that Khufu ships, and a player's own mistakes. A try at one is a log of a game alone."""

from khufu.features.puzzles import queries, routes
from khufu.features.puzzles.queries import answers_of, keep_own
from khufu.server.features import Feature, PersonalData

__all__ = ["FEATURE", "answers_of", "keep_own"]

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    public_pages=["/puzzles"],
    # Its rows belong to games alone, and so change hands and are deleted with those.
    personal_data=PersonalData(
        columns=[],
        at_sign_in=lambda connection, guest_id, account_id: None,
        in_download=queries.download,
        on_deletion=lambda connection, player_id: None,
    ),
)
