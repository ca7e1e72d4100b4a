import re

import pytest

from tests.support.accounts import post, sign_up, username_of


@pytest.fixture(autouse=True)
def servers_database(server, monkeypatch):
    monkeypatch.setenv("KHUFU_DATABASE_URL", server.settings["database_url"])


def test_the_operator_lets_someone_back_in_while_the_server_runs(khufu, new_player):
    account, player = sign_up(new_player()), new_player()
    run = khufu("reset-password", f" {account['username'].upper()}")
    code = re.search(r"(\w{4}-){5}\w{4}", run.out)[0]
    recovery = {"username": account["username"], "new_password": "a new password"}
    assert post(player, "recover", recovery_code=account["recovery_code"], **recovery).is_error
    assert post(player, "recover", recovery_code=code, **recovery).is_success
    assert (run.status, username_of(player)) == (0, account["username"])


def test_an_unknown_name_is_told_with_the_database_that_was_searched(khufu, server):
    run = khufu("reset-password", "nobody")
    assert (run.status, run.out) == (1, "")
    assert f"no account called 'nobody' in {server.database}" in run.err
