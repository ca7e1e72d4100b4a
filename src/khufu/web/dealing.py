"""Picks the deal for a new game."""

import secrets

from khufu.engine import Deal, Rules
from khufu.web.services import Services

# Short enough to remember or read out. Larger numbers can still be asked for.
_RANDOM_DEALS = 1_000_000


async def numbered_deal(services: Services, rules: Rules, choice: str, seed: int | None = None) -> Deal:
    """For a game alone. The same seed gives the same deal."""
    return Deal.numbered((secrets.randbits(64) if seed is None else seed) % _RANDOM_DEALS + 1)


async def secret_deal(services: Services, rules: Rules, choice: str) -> Deal:
    """For a round among friends."""
    return Deal.secret()
