"""Bad messages of every type that the socket reads."""

import json
import random
import secrets
from collections import Counter
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from khufu.app import FEATURES
from tests.support.fuzz.values import ALWAYS, NOT_OBJECTS, SEED, SOMETIMES, Maker, in_url
from tests.support.racers import await_play, start_round


class SocketFuzzer:
    """Good commands move the table on, and bad ones meet it in each state that it gets into."""

    def __init__(self, new_player):
        document = FEATURES.reader.adapter.json_schema()
        self.kinds = document["discriminator"]["mapping"]
        self.chance = random.Random(SEED)
        self.maker = Maker(document, self.chance)
        self.new_player = new_player
        self.answers, self.faults = Counter(), []

    def run(self):
        # How many commands are taken depends on the cards. More on one socket would meet its rate limit.
        modes = ["race", "together"] * 3
        rounds = [self._table() for _ in modes]
        for seats, mode in zip(rounds, modes, strict=True):
            start_round([tab for _, tab in seats], mode)
        alone, stranger = self.new_player(), self.new_player()
        self._every_field()
        self._at_random([(alone, alone.visit("/play/pharaoh"))])
        lobby = self._table()
        self._at_random([*lobby, (stranger, stranger.open(f"/ws/{lobby[0][1].view['code']}"))])
        for seats in rounds:
            await_play([tab for _, tab in seats])
            self._at_random(seats)
        return self

    def _table(self):
        players = [self.new_player() for _ in range(2)]
        code = players[0].new_table()
        return [(player, player.sit(code, "Sam")) for player in players]

    def _every_field(self):
        player = self.new_player()
        for kind in self.kinds:
            alone = kind in ("move", "give_up", "undo", "redo", "restart", "pause", "resume")
            tab = player.new_game() if alone else self._table()[0][1]
            for name in self._good(tab, kind):
                for value in ALWAYS:
                    self._send(tab, json.dumps(self._good(tab, kind) | {name: value}))
            tab.socket.close()
        tab = player.new_game()
        for frame in NOT_OBJECTS:
            self._send(tab, frame)
            self._send(tab, frame.decode(errors="replace"))

    def _at_random(self, seats, count=200):
        chance = self.chance
        for _ in range(count):
            _, tab = chance.choice(seats)
            message = self._good(tab, chance.choice([*self.kinds, *["move"] * 10]))
            # These would cut the run short, so they come well-formed only in `_every_field`.
            if chance.random() < 0.5 or message["type"] in ("leave", "remove", "lock", "watch", "give_up"):
                message[chance.choice(list(message))] = chance.choice(SOMETIMES)
            text = json.dumps(message)
            self._send(tab, text[: chance.randrange(len(text))] if chance.random() < 0.05 else text)

    def _good(self, tab, kind):
        board = tab.round and tab.board
        moves = tab.seen.imagine().legal_moves if board and board["cards"] else []
        self.maker.known |= {
            "type": kind,
            "id": secrets.token_hex(6),
            "after": board and board["last"],
            "move": str(self.chance.choice(moves or ["draw"])),
            "member": tab.view["members"][-1]["id"] if tab.view["members"] else "nobody",
        }
        return self.maker.fitting({"$ref": self.kinds[kind]})

    def _send(self, tab, frame):
        """Answers come in order, so the answer to a second command shows that the frame was dealt with."""
        if tab.closed:
            return
        heard = len(tab.heard)
        try:
            tab.socket.send(frame)
            tab.answer(tab.send("nonsense"))
        except ConnectionClosed:
            # If the hang-up came before the frame was sent, the server's last words are still unread.
            with suppress(ConnectionClosed):
                tab.until(lambda: tab.closed)
            assert tab.closed in ("locked", "removed"), f"{frame!a:.200} closed the socket"
        answers = [
            each.get("code", "ack") for each in tab.heard[heard:] if each["type"] in ("ack", "refused")
        ]
        self.answers.update(answers[:-1])
        if "unavailable" in answers or len(answers) > 2:
            self.faults.append(f"{answers} to {frame!a:.200}")


def fuzz_sockets(new_player):
    fuzzer = SocketFuzzer(new_player).run()
    assert not fuzzer.faults, "\n".join(fuzzer.faults)
    assert min(fuzzer.answers["ack"], fuzzer.answers["malformed"]) > 100, fuzzer.answers


def fuzz_socket_addresses(player):
    for value in map(in_url, ALWAYS + SOMETIMES[::3]):
        for path in (f"x{value}", f"{secrets.token_hex(12)}?x={value}"):
            if "%2F" not in path:
                tab = player.open(f"/ws/{path}")
                assert tab.closed == "not_found"
                tab.socket.close()
