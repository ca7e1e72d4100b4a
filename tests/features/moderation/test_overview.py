"""What /admin says of the play and of the server."""

import re

from typer.testing import CliRunner

from khufu.cli import app
from tests.support import accounts
from tests.support.moderation import make_admin
from tests.support.racing import race_once
from tests.support.servers.services import wait_for

DAY = 24 * 3600


def last_two_days(admin):
    charts = re.findall(
        r'aria-label="([\w ]+) by day, oldest first: ([\d, ]+)"', admin.http.get("/admin").text
    )
    return {name: [int(each) for each in values.split(",")[-2:]] for name, values in charts}


def test_days_backups_and_errors(own_server, new_player, tmp_path):
    admin, ann, bob = (
        make_admin(new_player(own_server), own_server),
        new_player(own_server),
        new_player(own_server),
    )
    own_server.advance(DAY - ann.boot("/")["now"] // 1000 % DAY + 3600)
    accounts.give_up(ann, 1)
    accounts.give_up(ann, 2)
    own_server.advance(DAY)
    accounts.give_up(ann, 3)
    race_once(own_server, bob)
    expected = {"Players": [1, 2], "Returning players": [0, 1], "Games": [2, 2], "Races": [0, 1]}
    wait_for(lambda: last_two_days(admin) == expected)

    assert "None yet" in admin.http.get("/admin").text
    settings = {"KHUFU_DATABASE_URL": own_server.settings["database_url"]}
    assert CliRunner().invoke(app, ["backup", str(tmp_path / "copy.db")], env=settings).exit_code == 0
    own_server.settings["<b>"] = "mistyped"
    own_server.restart()
    page = admin.http.get("/admin").text
    assert re.search(r"Last backup</th><td>\d{4}-\d\d-\d\d \d\d:\d\d UTC", page)
    assert re.search(r"Database</th><td>[\d.]+ [kM]B", page)
    assert "KHUFU_&lt;B&gt; is not a setting" in page

    own_server.stop()
    own_server.database.unlink()
    assert CliRunner().invoke(app, ["restore", str(tmp_path / "copy.db")], env=settings).exit_code == 0
    own_server.start()
    assert re.search("Last backup.*", page)[0] in admin.http.get("/admin").text
