import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from khufu.store.database import Database
from tests.support.players import fetch
from tests.support.servers.ports import Port
from tests.support.servers.server import Server
from tests.support.stored import query, stored_logs

SERVE = [sys.executable, "-m", "khufu", "serve", "--no-browser"]


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("KHUFU_DATABASE_URL", f"sqlite:///{tmp_path / 'khufu.db'}")
    return tmp_path / "khufu.db"


@pytest.fixture
def complaint(khufu):
    """The one line that a server which cannot start leaves."""

    def run(port=0):
        status, out, err = khufu("serve", "--no-browser", "--port", port)
        assert (status, out, err.count("\n")) == (1, "", 1), err
        return err

    return run


def test_a_busy_port(complaint):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in complaint(port)


def test_a_folder_that_cannot_be_made(complaint, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KHUFU_DATABASE_URL", f"sqlite:///{tmp_path / 'file' / 'data' / 'khufu.db'}")
    assert f"the folder {tmp_path / 'file' / 'data'} cannot be written" in complaint()


@pytest.mark.skipif(not shutil.which("setpriv"), reason="setpriv makes permissions hold for root")
def test_a_folder_that_cannot_be_written(tmp_path):
    like_anyone = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    tmp_path.chmod(0o555)
    try:
        run = subprocess.run(
            [*like_anyone, *SERVE, "--port", "0"], capture_output=True, text=True, timeout=60
        )
    finally:
        tmp_path.chmod(0o755)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert f"the folder {tmp_path} cannot be written" in run.stderr


def test_a_file_from_a_newer_release_is_left_as_it_is(complaint, database):
    Database.open(f"sqlite:///{database}").close()
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = database.read_bytes()
    assert "newer release of Khufu" in complaint()
    assert database.read_bytes() == before


def test_a_file_that_is_no_database_is_left_as_it_is(complaint, database):
    database.write_text("Dear Khufu, " * 100)
    assert f"Cannot open the database {database}: file is not a database." in complaint()
    assert database.read_text() == "Dear Khufu, " * 100


def test_a_bad_address_is_named_without_its_password(complaint, monkeypatch):
    with closing(Port()) as port:
        for name, url, cause in [
            ("DATABASE", f"postgresql://khufu:hunter2@127.0.0.1:{port.number}/khufu", "Connection refused"),
            (
                "DATABASE",
                f"postgresql://127.0.0.1:{port.number}/khufu?password=hunter2",
                "Connection refused",
            ),
            ("DATABASE", "mysql://khufu:hunter2@127.0.0.1/khufu", "KHUFU_DATABASE_URL must look like"),
            ("DATABASE", "postgresql://khufu:a@/hunter2@127.0.0.1/khufu", "write @ as %40"),
            ("REDIS", "redis://:hunter2/a@127.0.0.1", "/ as %2F"),
            ("REDIS", "http://:hunter2@127.0.0.1", "KHUFU_REDIS_URL: must look like"),
        ]:
            monkeypatch.setenv(f"KHUFU_{name}_URL", url)
            said = complaint()
            assert cause in said
            assert "hunter2" not in said


def test_a_mistyped_proxy_is_named(complaint, monkeypatch):
    monkeypatch.setenv("KHUFU_TRUSTED_PROXIES", "10.0.0.0/8, 127.0.0.l")
    assert "KHUFU_TRUSTED_PROXIES: 127.0.0.l is not" in complaint()


def test_a_mistyped_name_of_a_setting_is_pointed_out(tmp_path):
    with Server(tmp_path, trusted_proxy="127.0.0.1") as server:
        assert "KHUFU_TRUSTED_PROXY is not a setting" in server.log.read_text()


def test_a_commit_reaches_the_disk_itself_on_a_mac(database):
    assert query(f"sqlite:///{database}", text("PRAGMA fullfsync")) == [(1,)]


def test_on_every_interface_it_prints_an_address_that_can_be_opened():
    with subprocess.Popen(
        [*SERVE, "--host", "0.0.0.0", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as run:
        try:
            host, port = re.search(r"ready at http://([\d.]+):(\d+) ", run.stdout.readline()).groups()
            assert host != "0.0.0.0"
            assert fetch(f"http://127.0.0.1:{port}/healthz").json() == {"status": "ok"}
        finally:
            run.terminate()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_graceful_stop(own_server, new_player, how):
    tab = new_player(own_server).new_game()
    tab.play("draw")
    after = tab.board["last"]
    for _ in range(20):
        after = tab.send("move", move="draw", round=1, after=after)
    own_server.process.send_signal(how)
    with suppress(ConnectionClosed):
        while True:
            tab.receive()
    assert tab.socket.close_code == 1012, "Service Restart asks the client to come back."
    assert own_server.process.wait(30) in (0, 130, -how)
    assert own_server.log.read_text() in ("", "Stopped.\n")
    # Whoever copies the one file now has everything.
    assert [file.name for file in own_server.database.parent.glob("khufu.db*")] == ["khufu.db"]
    acknowledged = {message["id"] for message in tab.heard if message["type"] == "ack"}
    (entries,) = stored_logs(own_server.settings["database_url"]).values()
    assert acknowledged <= {entry.command_id for entry in entries}


def test_metrics_need_their_token_and_are_those_in_the_docs(server, tmp_path):
    def get(url, token):
        return fetch(f"{url}/metrics", headers={"authorization": f"Bearer {token}"})

    assert get(server.url, None).status_code == 404
    with Server(tmp_path, metrics_token="sesame") as watched:
        assert get(watched.url, "barley").status_code == 404
        metrics = get(watched.url, "sesame").text
    assert "khufu_sockets 0.0" in metrics
    documented = re.findall(r"`(khufu_\w+)", (Path(__file__).parents[2] / "docs/host/running.md").read_text())
    assert set(documented) == set(re.findall(r"# TYPE (khufu_\w+)(?<!_created) ", metrics))
