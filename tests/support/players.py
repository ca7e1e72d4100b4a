"""Players who speak the protocol over real sockets, as docs/reference/protocol.md describes it."""

import json
import re
import secrets

import httpx
from websockets.sync.client import connect

from khufu import Card, Rules
from khufu.common.asked import rules_in
from khufu.engine import Piles, View
from tests.support.servers.server import skip_countdown
from tests.support.uploads import KeptGame

PATIENCE = 60
_SHORT_KEEP_ALIVE = httpx.Limits(keepalive_expiry=1)
"""The server hangs up after five idle seconds, which resets a request that it has not yet read."""


def fetch(url, **options):
    """One request, from someone who keeps no cookies."""
    return httpx.get(url, timeout=PATIENCE, trust_env=False, verify=False, **options)


class Player:
    """One browser: a cookie, and any number of tabs."""

    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(
            base_url=url, timeout=PATIENCE, trust_env=False, verify=False, limits=_SHORT_KEEP_ALIVE
        )
        self.http.get("/api/games/unfinished")
        self.tabs = []
        self._current = {}

    def boot(self, path):
        """What a page hands to its script."""
        page = self.http.get(path, follow_redirects=True).raise_for_status().text
        return json.loads(re.search(r'id="boot">(.*?)</script>', page, re.DOTALL)[1])

    def open(self, socket_path, url=None):
        """Connect, and read the first message."""
        cookies = self.http.cookies
        self.tabs.append(
            Tab((url or self.url) + socket_path, cookies["khufu_session"], cookies.get("khufu_guest", ""))
        )
        return self.tabs[-1]

    def visit(self, path):
        """The socket of the game that a page comes with, or of a new one if it names a deal or has none."""
        boot, query = self.boot(path), httpx.URL(path).params
        if "socket" in boot:
            return self.open(boot["socket"])
        if boot["logs"] and "deal" not in query:
            return self.open(f"/ws/{boot['logs'][-1]['code']}")
        rules = rules_in(boot["rules"]["game"], query)
        return self.new_game(rules.game, query.get("deal", 1), **rules.house_rules)

    def deal(self, game="pyramid", deal=1, **house):
        """A game alone, as the page plays it. It takes the place of this device's last one of that game."""
        if game in self._current:
            self._current[game].set_aside()
        self._current[game] = KeptGame(self, game, deal, house)
        return self._current[game]

    def new_game(self, game="pyramid", deal=None, **house):
        """A game alone over a socket, as another client may play it."""
        asked = self.http.post("/api/games", json={"game": game, "deal": deal, "house": house})
        return self.open(f"/ws/{asked.raise_for_status().json()['code']}")

    def new_table(self, game="pyramid"):
        return self.http.post("/api/tables", json={"game": game}).raise_for_status().json()["code"]

    def sit(self, code, name):
        tab = self.open(f"/ws/{code}")
        tab.do("sit", name=name)
        return tab

    def race_now(self, **asked):
        seated = self.http.post("/api/race", params=asked).raise_for_status()
        return self.open(f"/ws/{seated.json()['code']}")

    def close(self):
        for tab in self.tabs:
            tab.socket.close()
        self.http.close()


class Tab:
    """One socket. `view` follows the messages, and `heard` keeps them all."""

    def __init__(self, url, token, guest=""):
        self.url = url
        self.socket = connect(
            url.replace("http", "ws", 1),
            additional_headers={"Cookie": f"khufu_session={token}; khufu_guest={guest}"},
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE,
        ).__enter__()
        self.heard, self.chat, self.here = [], [], []
        self.view = self.closed = None
        self.receive()

    @property
    def code(self):
        return self.view["code"]

    @property
    def round(self):
        return self.view["round"]

    @property
    def board(self):
        return self.round["board"]

    @property
    def seen(self):
        """The board as the engine's View, from what the server has sent alone."""
        rules, board = Rules.named(self.round["rules"]["game"], **self.round["rules"]["house"]), self.board
        left = sum(1 << place for place in range(52) if place not in board["gone"])
        cards = [code and Card.parse(code) for code in board["cards"]]
        piles = Piles(tuple(board["stock"]), tuple(map(tuple, board["wastes"])))
        return View(rules, (*cards, *[None] * (52 - len(cards))), left, piles, board["pass"])

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        match message["type"]:
            case "view":
                self.view = json.loads(json.dumps(message))
            case "board":
                self.round["board"] = message["board"]
            case "progress":
                new = message["progress"]
                self.round["progress"] = [
                    new if old["member"] == new["member"] else old for old in self.round["progress"]
                ]
            case "chat":
                self.chat = ([] if message["history"] else self.chat) + message["lines"]
            case "presence":
                self.here = message["here"]
            case "closed":
                self.closed = message["code"]
        return message

    def until(self, condition):
        while not condition():
            self.receive()

    def await_play(self, number=None):
        """Until the round is under way, without sitting through its countdown."""
        self.until(lambda: self.round and number in (None, self.round["number"]))
        self.sync()
        skip_countdown(self.url, self.round, self.view["kind"])
        self.until(lambda: self.round["phase"] != "countdown")

    def send(self, kind, **fields):
        """Send a command without waiting, and return its id."""
        command = {"type": kind, "id": secrets.token_hex(6), **fields}
        self.socket.send(json.dumps(command))
        return command["id"]

    def answer(self, command_id):
        while (message := self.receive()).get("id", ...) != command_id:
            pass
        if message["type"] == "refused":
            assert self.receive()["type"] == "view"
        return message

    def ask(self, kind, **fields):
        """Send a command and wait for its answer. Commands on a board get their `round` and `after`."""
        if kind in ("move", "give_up", "undo", "redo", "restart"):
            fields = {"round": self.round["number"], "after": (self.board or {}).get("last"), **fields}
        return self.answer(self.send(kind, **fields))

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ack", answer

    def refusal(self, kind, **fields):
        """The code that the command is refused with."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["code"]

    def play(self, *moves):
        for move in moves:
            self.do("move", move=str(move))

    def sync(self):
        """Read everything that the server had sent before now."""
        self.socket.send('{"type": "ping"}')
        while self.receive()["type"] != "pong":
            pass

    def settle(self):
        """Also wait for whatever the table is storing. Unlike a ping, an unknown command waits its turn."""
        assert self.refusal("unknown") == "malformed"
