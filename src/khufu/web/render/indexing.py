"""Which pages a search engine may list, and under what addresses. Every other page is kept out."""

from khufu.engine import GAMES
from khufu.locales import Languages

PUBLIC_PAGES = (
    "/",
    *(f"/play/{game}" for game in GAMES),
    "/rules",
    *(f"/rules/{game}" for game in GAMES),
    "/daily",
    "/journey",
    "/solver",
    "/race",
    "/about",
    "/privacy",
)
ANY_LANGUAGE = "x-default"


def is_public(path: str, status: int) -> bool:
    return status == 200 and path in PUBLIC_PAGES


def alternates(address: str, languages: Languages) -> dict[str, str]:
    """A page's addresses by `hreflang`. The bare one follows the visitor's browser."""
    return {ANY_LANGUAGE: address} | {code: f"{address}?lang={code}" for code in languages.by_code}
