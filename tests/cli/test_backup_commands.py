import re
from contextlib import closing

import pytest

from khufu.common import progress
from khufu.store.backup import back_up
from khufu.store.database import Database
from tests.support.racers import Crowd
from tests.support.servers.server import Server
from tests.support.stored import fill_every_table


def test_a_backup_of_a_busy_server_is_restored_and_played_on(
    khufu, own_server, new_player, tmp_path, monkeypatch
):
    file = tmp_path / "backup.db"
    # On a few deals the racers run out of pairs, and their boards end.
    own_server.fix_deal(1)
    crowd = Crowd([new_player(own_server) for _ in range(4)])
    monkeypatch.setenv("KHUFU_DATABASE_URL", own_server.settings["database_url"])
    with crowd:
        crowd.wait_for_progress()
        moves_before = [racer.count("move") for racer in crowd.racers]
        run = khufu("backup", file)
        crowd.wait_for_progress()
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith(f"Backed up {own_server.database} to {file} (")
    assert not any(racer.refusals for racer in crowd.racers)

    (tmp_path / "new").mkdir()
    restored = Server(tmp_path / "new")
    monkeypatch.setenv("KHUFU_DATABASE_URL", restored.settings["database_url"])
    assert khufu("restore", file).out.startswith("Restored ")
    with restored:
        for racer, moves in zip(crowd.racers, moves_before, strict=True):
            tab = racer.player.open(f"/ws/{racer.code}", url=restored.url)
            assert moves <= tab.board["moves"] < racer.count("move")
            tab.play("draw" if tab.board["stock"] else "redeal")

    for arguments, cause in [(("restore", file), "not empty"), (("backup", file), "--overwrite")]:
        run = khufu(*arguments)
        assert (run.status, run.out, run.err.count("\n")) == (1, "", 1)
        assert cause in run.err
    assert khufu("backup", file, "--overwrite").status == 0
    assert khufu("backup", tmp_path / "nowhere" / "backup.db").err.endswith(": No such file or directory.\n")


def test_a_long_backup_or_restore_tells_how_far_it_has_come(khufu, url, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "FIRST_AFTER_SECONDS", 0)
    fill_every_table(f"sqlite:///{tmp_path / 'old.db'}", rows=200)
    monkeypatch.setenv("KHUFU_DATABASE_URL", url)
    runs = [khufu("restore", tmp_path / "old.db"), khufu("backup", tmp_path / "monday.db")]
    for run in runs:
        assert (run.status, run.out.count("\n")) == (0, 1)
        assert re.fullmatch(r"((\w+ \S+: \d+%\n)+\w+ \S+: done\n)+", run.err)
    shares = [int(share) for share in re.findall(r"(\d+)%", runs[1].err)]
    assert shares == sorted(set(shares))
    assert "Copying old.db: done" in runs[0].err
    assert "rows: done" in runs[0].err


def test_ctrl_c_stops_a_backup_and_leaves_no_file(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    fill_every_table(url := f"sqlite:///{tmp_path / 'khufu.db'}", rows=200)
    monkeypatch.setattr(progress.Progress, "reach", interrupt)
    (tmp_path / "backups").mkdir()
    with closing(Database(url)) as database, pytest.raises(KeyboardInterrupt):
        back_up(database, tmp_path / "backups" / "monday.db")
    assert not list((tmp_path / "backups").iterdir())
