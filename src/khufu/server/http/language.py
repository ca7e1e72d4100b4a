"""Which language a request is answered in."""

from starlette.requests import HTTPConnection

from khufu.engine.messages import ANSWER_LANGUAGE, Language
from khufu.locales import Languages
from khufu.server.http import cookies

PAGES_HEADER = "khufu-language"
"""A page names its own language in its requests, whatever another tab has chosen since."""


def language_of(connection: HTTPConnection) -> Language:
    """The player's preference counts once `viewer_of` has read it."""
    languages: Languages = connection.app.state.languages
    return (
        language_in_address(connection)
        or languages.nearest(connection.headers.get(PAGES_HEADER, ""))
        or languages.nearest(connection.cookies.get(cookies.LANGUAGE, ""))
        or languages.nearest(getattr(connection.state, "preferred_language", ""))
        or language_of_browser(connection)
    )


async def settle_language(connection: HTTPConnection) -> Language:
    """For the messages in the answer. It is a coroutine so that FastAPI runs it in the route's own task."""
    ANSWER_LANGUAGE.set(language := language_of(connection))
    return language


def language_in_address(connection: HTTPConnection) -> Language | None:
    languages: Languages = connection.app.state.languages
    return languages.nearest(connection.query_params.get("lang", ""))


def language_of_browser(connection: HTTPConnection) -> Language:
    languages: Languages = connection.app.state.languages
    return languages.preferred(connection.headers.get("accept-language", ""))
