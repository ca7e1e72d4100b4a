"""Which requests are for the one page that another site may put in a frame."""

from starlette.requests import HTTPConnection


def is_embedded(connection: HTTPConnection) -> bool:
    """True of a faulty address under `/embed` too, whose error must show inside the frame."""
    return connection.app.state.settings.embedding and f"{connection.scope['path']}/".startswith("/embed/")
