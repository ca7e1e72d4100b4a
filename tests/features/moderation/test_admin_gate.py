"""To anyone but an admin, the admin's routes are pages that do not exist."""

import re

import pytest

from khufu.app import FEATURES
from khufu.common.clock import Clock
from khufu.locales import Languages
from khufu.server.application import create_app
from khufu.server.settings import Settings
from tests.support.accounts import sign_up
from tests.support.moderation import make_admin

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


@pytest.fixture(scope="module")
def routes():
    """Each method and address, from the app's own list."""
    with pytest.warns(UserWarning, match="Duplicate Operation ID"):
        paths = create_app(FEATURES, Settings(), Clock(), Languages()).openapi()["paths"]
    found = [
        (method.upper(), re.sub(r"{\w+}", "1", path))
        for path, operations in paths.items()
        for method in operations
        if "admin" in path
    ]
    assert ("GET", "/admin") in found
    return found


def seen(player, method, path, body):
    answer = player.http.request(method, path, content=body, headers={"content-type": "application/json"})
    headers = {
        name: value for name, value in answer.headers.items() if name not in ("date", "content-length")
    }
    return answer.status_code, headers, answer.text.replace(path, "")


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_guest_and_a_player_find_nothing(routes, new_player, signed_in):
    player = new_player()
    if signed_in:
        sign_up(player)
    asked = {(method, path, "{}") for _, path in routes for method in METHODS}
    asked |= {(method, path + end, "{") for method, path in routes for end in ("", "/")}
    for method, path, body in sorted(asked):
        answer = seen(player, method, path, body)
        assert answer[0] == 404
        assert answer == seen(player, method, path.replace("admin", "nimda"), body), (method, path)


def test_another_sites_form_is_refused_even_with_an_admins_cookie(routes, server, new_player):
    admin = make_admin(new_player(), server)
    assert admin.http.get("/admin").status_code == 200
    for path in {path for _, path in routes}:
        for headers in ({"origin": "https://example.org"}, {"sec-fetch-site": "cross-site"}):
            assert admin.http.post(path, data={"reason": "x"}, headers=headers).status_code == 403
