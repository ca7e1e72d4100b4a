from tests.support.racers import Crowd
from tests.support.servers.server import Server


def test_a_backup_of_a_busy_server_is_restored_and_played_on(
    khufu, own_server, new_player, tmp_path, monkeypatch
):
    file = tmp_path / "backup.db"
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
