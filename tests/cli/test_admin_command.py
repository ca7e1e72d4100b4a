import pytest

from tests.support.accounts import sign_up


@pytest.fixture(autouse=True)
def servers_database(server, monkeypatch):
    monkeypatch.setenv("KHUFU_DATABASE_URL", server.settings["database_url"])


def test_an_admin_is_made_and_unmade_while_the_server_runs(khufu, new_player):
    player = new_player()
    username = sign_up(player)["username"]
    assert player.http.get("/admin").status_code == 404
    assert khufu("admin", username.upper()).out == f"{username} is an admin, and can open /admin\n"
    assert player.http.get("/admin").status_code == 200
    assert "no longer" in khufu("admin", username, "--revoke").out
    assert player.http.get("/admin").status_code == 404


def test_an_unknown_name(khufu):
    run = khufu("admin", "nobody")
    assert (run.status, run.out) == (1, "")
    assert "no account called 'nobody'" in run.err
