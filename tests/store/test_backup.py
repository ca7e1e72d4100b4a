import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, insert, text

from khufu.common.refusals import StorageError
from khufu.store import backup
from khufu.store.database import Database
from khufu.store.schema import chat, tables
from tests.support.stored import connected, contents, fill_every_table, query


def back_up(url, file, **options):
    with closing(Database(url)) as database:
        backup.back_up(database, file, **options)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups #1").mkdir()
    return tmp_path / "backups #1" / "monday 100%.db"


def read(file):
    plain = file.parent.parent / "plain.db"
    plain.write_bytes(file.read_bytes())
    return contents(f"sqlite:///{plain}")


def test_a_backup_is_one_private_file_that_holds_every_row(url, file):
    fill_every_table(url, rows=50)
    back_up(url, file)
    assert list(file.parent.iterdir()) == [file]
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    assert read(file) == contents(url)


def test_a_file_is_replaced_only_when_asked(url, file):
    fill_every_table(url)
    file.write_text("precious")
    with pytest.raises(StorageError, match="that file exists"):
        back_up(url, file)
    assert file.read_text() == "precious"
    back_up(url, file, overwrite=True)
    assert read(file) == contents(url)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_file_that_appears_meanwhile_is_not_replaced(url, file, monkeypatch):
    fill_every_table(url)
    snapshot = backup.snapshot
    monkeypatch.setattr(backup, "snapshot", lambda *paths: (snapshot(*paths), file.write_text("precious")))
    with pytest.raises(StorageError, match="exists"):
        back_up(url, file)
    assert [found.read_text() for found in file.parent.iterdir()] == ["precious"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_full_disk_leaves_the_last_backup_and_nothing_else(url, file):
    import resource

    fill_every_table(url, rows=500)
    file.write_text("yesterday's")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, limits[1]))
    try:
        with pytest.raises(StorageError, match=r"Cannot back up .* disk"):
            back_up(url, file, overwrite=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [found.read_text() for found in file.parent.iterdir()] == ["yesterday's"]


def test_there_is_no_backup_of_a_database_that_was_never_used(url, file):
    with pytest.raises(StorageError, match=r"there is no file|stored nothing"):
        back_up(url, file)
    assert not list(file.parent.iterdir())


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_no_database_in_use_is_written_over(url, tmp_path):
    fill_every_table(url)
    own = Path(url.removeprefix("sqlite:///"))
    with closing(Database.open(f"sqlite:///{tmp_path / 'other.db'}")):
        for file, cause in [(own, "itself"), (tmp_path / "other.db", "in use"), (tmp_path, "a folder")]:
            with pytest.raises(StorageError, match=cause):
                back_up(url, file, overwrite=True)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_another_releases_file_is_backed_up_as_it_is(url, file):
    fill_every_table(url)
    with connected(url) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    back_up(url, file)
    assert read(file) == contents(url)
    assert query(url, text("SELECT * FROM alembic_version")) == [("9999",)]


def test_a_backup_of_postgresql_is_of_one_moment(postgres, file, monkeypatch):
    url = postgres.new_database()
    fill_every_table(url)
    before, copy_rows, writes = contents(url), backup.copy_rows, []

    def write_more(*_):
        writes.append(code := f"new {len(writes)}")
        with connected(url) as other:
            other.execute(insert(tables).values(code=code, kind="solo", snapshot_seq=1, created_at=0))
            other.execute(insert(chat).values(table_code=code, id=1, at=0, kind="said", text="Hi"))

    def copy_while_others_write(source, target):
        event.listen(source, "before_execute", write_more)
        copy_rows(source, target)

    monkeypatch.setattr(backup, "copy_rows", copy_while_others_write)
    back_up(url, file)
    assert len(writes) >= len(before)
    assert read(file) == before
