"""The features that make up Khufu. Each is a folder of `khufu.features`, which offers its `FEATURE`."""

from importlib import import_module

from khufu.server.features import Features

_NAMES = (
    "solo",
    "journey",
    "puzzles",
    "daily",
    "today",
    "coaching",
    "friends",
    "racing",
    "challenges",
    "circles",
    "events",
    "stats",
    "accounts",
    "moderation",
    "site",
)

FEATURES = Features(*(import_module(f"khufu.features.{name}").FEATURE for name in _NAMES))
