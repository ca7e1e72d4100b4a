"""Bad requests for every route that the application has."""

import json
import random
import secrets
import warnings
from collections import Counter

from khufu.app import FEATURES
from khufu.common.clock import Clock
from khufu.locales import Languages
from khufu.server.application import create_app
from khufu.server.settings import Settings
from tests.support.accounts import PASSWORD
from tests.support.fuzz.values import ALWAYS, NOT_OBJECTS, SEED, SOMETIMES, Maker, in_url

# Routes read some parameters straight from the query, where no schema shows them.
_UNDECLARED = ("deal", "game", "passes", "clear_all", "question", "next")
_HEADERS = (
    "cookie",
    "origin",
    "host",
    "accept-encoding",
    "content-type",
    "range",
    "if-none-match",
    "authorization",
    "x-forwarded-for",
    "x-forwarded-proto",
)
_HEADER_VALUES = (
    b"",
    b"\xff\xfe",
    b"http://[",
    b"[",
    b"a:99999999",
    b'khufu_session="\\',
    b"bytes=9-1",
    b"," * 3000,
)


def _address(chance):
    """Limits must not answer in a route's place. The server trusts loopback as its proxy."""
    return {"x-forwarded-for": f"10.{chance.randrange(256)}.{chance.randrange(256)}.1"}


def described_routes():
    with warnings.catch_warnings(action="ignore"):
        return create_app(FEATURES, Settings(), Clock(), Languages()).openapi()


class RouteFuzzer:
    def __init__(self, new_player, only_stored):
        document = described_routes()
        static = {
            "get": {
                "parameters": [{"name": name, "in": "path", "schema": {}} for name in ("version", "name")]
            }
        }
        self.routes = [
            (method.upper(), path, operation)
            for path, methods in (document["paths"] | {"/static/{name}": static}).items()
            for method, operation in methods.items()
            if method != "head"
        ]
        self.chance = random.Random(SEED)
        self.maker = Maker(document, self.chance)
        self.new_player, self.only_stored = new_player, only_stored
        self.statuses, self.faults = Counter(), []
        self.player = None

    def run(self):
        for route in self.routes:
            for place, name, value in self._changes(*route):
                self._send(*route, place, name, value)
        return self

    def _changes(self, method, path, operation):
        """Each request is a good one with one thing wrong."""
        chance = self.chance
        fields = [(each["in"], each["name"]) for each in operation.get("parameters", [])]
        fields += [("body", name) for name in self._body(operation) or ()]
        yield None, None, None
        if self.only_stored:
            yield from ((place, name, value) for place, name in fields for value in ALWAYS)
            return
        for place, name in fields:
            yield from ((place, name, value) for value in ALWAYS + chance.sample(SOMETIMES, 2))
        for name in _UNDECLARED * (method == "GET" and not path.startswith("/api/")):
            yield "query", name, chance.choice(chance.choice([ALWAYS, SOMETIMES]))
        for body in chance.sample(NOT_OBJECTS, 2) * ("requestBody" in operation):
            yield "raw", None, body
        for name in chance.sample(_HEADERS, 2):
            yield "header", name, chance.choice(_HEADER_VALUES)

    def _body(self, operation):
        content = operation.get("requestBody", {}).get("content", {})
        return self.maker.fitting(content["application/json"]["schema"]) if content else None

    def _sign_up(self):
        """A player with an account and a finished game, so that requests get past the first checks."""
        self.player, username = self.new_player(), f"fuzz{secrets.token_hex(4)}"
        asked = {"username": username, "password": PASSWORD}
        made = self.player.http.post("/api/account", json=asked, headers=_address(self.chance))
        tab = self.player.new_game(deal=2)
        tab.play("draw")
        tab.do("give_up")
        tab.socket.close()
        self.maker.known |= made.raise_for_status().json() | asked | {"new_password": PASSWORD}
        self.maker.known |= dict.fromkeys(("typed_code", "code"), tab.view["code"])

    def _send(self, method, path, operation, place, name, value):
        if self.player is None:
            self._sign_up()
        parts = {"path": {}, "query": {}, "header": _address(self.chance), "body": self._body(operation)}
        parts["header"]["content-type"] = "application/json"
        for each in operation.get("parameters", []):
            if each["in"] == "path" or each.get("required"):
                parts[each["in"]][each["name"]] = self.maker.fitting(each["schema"], each["name"])
        if place in parts:
            parts[place][name] = value
        url = path.format(**{key: in_url(part) for key, part in parts["path"].items()})
        url += "?" + "&".join(f"{key}={in_url(part)}" for key, part in parts["query"].items())
        body = value if place == "raw" else parts["body"] and json.dumps(parts["body"])
        cookie = self.player.http.cookies["khufu_session"]
        answer = self.player.http.request(method, url, content=body, headers=parts["header"])
        self.statuses[answer.status_code] += 1
        explained = answer.status_code < 400 or not path.startswith("/api/") or '"reason"' in answer.text
        is_busy = answer.status_code == 503 and '"busy"' in answer.text
        if (answer.status_code >= 500 and not is_busy) or not explained:
            self.faults.append(f"{answer.status_code} {method} {path} {place} {name}={value!a:.60}")
            # The server hangs up after a crash, and the next request must not find that out.
            self.player = None
        elif place == "header":
            self.player.http.cookies.clear()
            self.player.http.cookies.set("khufu_session", cookie, "127.0.0.1")
        elif answer.status_code == 429 or cookie != self.player.http.cookies["khufu_session"]:
            self.player = None


def fuzz_routes(new_player, *, only_stored=False):
    """`only_stored` sends just the values that may get as far as the database."""
    fuzzer = RouteFuzzer(new_player, only_stored).run()
    assert not fuzzer.faults, "\n".join(fuzzer.faults)
    assert min(fuzzer.statuses[200], fuzzer.statuses[400]) > 80 > 4 * fuzzer.statuses[429], fuzzer.statuses
