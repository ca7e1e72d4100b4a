"""A player's history, what it adds up to, and the replay of a round."""

from khufu.features.stats import routes
from khufu.features.stats.export import deals_and_moves
from khufu.features.stats.history import History, Played, history_of
from khufu.features.stats.past_games import PastGame, game_json
from khufu.server.features import Feature

__all__ = ["FEATURE", "History", "PastGame", "Played", "deals_and_moves", "game_json", "history_of"]

FEATURE = Feature(__name__, routers=[routes.router])
