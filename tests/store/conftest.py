import pytest

from tests.support.services import postgres  # noqa: F401


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'new' / 'khufu.db'}"
    return request.getfixturevalue("postgres").new_database()
