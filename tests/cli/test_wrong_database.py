"""Only `serve` and `restore` create a database."""

import pytest
from sqlalchemy import inspect

from khufu.store.engines import engine_for, parse_url
from tests.support.servers.services import postgres  # noqa: F401

COMMANDS = [("admin", "ann"), ("admin", "ann", "--revoke"), ("reset-password", "ann"), ("backup", "b.db")]


@pytest.fixture
def refusals(khufu, monkeypatch, tmp_path):
    def of_each_command(url):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("KHUFU_DATABASE_URL", url)
        runs = [khufu(*command) for command in COMMANDS]
        assert [(run.status, run.out) for run in runs] == [(1, "")] * len(COMMANDS)
        return [run.err for run in runs]

    return of_each_command


@pytest.mark.parametrize("file", ["typo.db", "typo/khufu.db"])
def test_a_mistyped_file_is_not_made(refusals, tmp_path, file):
    assert all("there is no" in each for each in refusals(f"sqlite:///{tmp_path / file}"))
    assert list(tmp_path.iterdir()) == []


def test_another_programs_file_is_left_as_it_is(refusals, tmp_path):
    file = tmp_path / "other.db"
    file.touch()
    refusals(f"sqlite:///{file}")
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"")


def test_an_empty_postgresql_database_stays_empty(refusals, postgres):  # noqa: F811
    url = postgres.new_database()
    assert all("has stored nothing there" in each for each in refusals(url))
    engine = engine_for(parse_url(url), connections=1, writes=False)
    assert inspect(engine).get_table_names() == []
    engine.dispose()
