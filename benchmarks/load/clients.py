"""Players who move once a second and time each acknowledgement."""

import asyncio
import random
import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

import orjson
from websockets.asyncio.client import ClientConnection, connect

from khufu.engine import TARGET
from khufu.engine.cards import RANKS

_FLOOR_OVERHEAD = len('{"type": "padding", "padding": ""}')


@dataclass
class Tally:
    """What all the clients saw while the measurement was on."""

    on: bool = False
    latencies: list[float] = field(default_factory=list)
    refusals: int = 0
    messages: Counter[str] = field(default_factory=Counter)
    bytes: Counter[str] = field(default_factory=Counter)

    def mean_size(self, kind: str) -> int:
        return self.bytes[kind] // self.messages[kind]


class Client:
    def __init__(self, socket: ClientConnection, tally: Tally) -> None:
        self.socket = socket
        self._tally = tally
        self._waiting: dict[str, asyncio.Future[float]] = {}
        self._reader = asyncio.create_task(self._read())

    @staticmethod
    async def dial(port: int, code: str, address: str, token: str | None = None) -> ClientConnection:
        token = token or f"g{secrets.token_urlsafe(32)}"
        headers = {"Cookie": f"khufu_session={token}", "X-Forwarded-For": address}
        url = f"ws://127.0.0.1:{port}/ws/{code}"
        return await connect(
            url, additional_headers=headers, compression=None, ping_interval=None, proxy=None, open_timeout=60
        )

    async def ask(self, **command: object) -> float:
        """Seconds until the answer."""
        command_id = str(command.get("id") or secrets.token_hex(10))
        answered = self._waiting[command_id] = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await self.socket.send(orjson.dumps({"id": command_id, **command}), text=True)
        return await answered - began

    async def play(self, seconds: int) -> None:
        due = time.monotonic() + random.random()
        for _ in range(seconds):
            await asyncio.sleep(due - time.monotonic())
            due += 1
            command = self.next_command()
            if command and (waited := await self.ask(**command)) and self._tally.on:
                self._tally.latencies.append(waited)

    def next_command(self) -> dict[str, object] | None:
        raise NotImplementedError

    def hear(self, message: dict) -> None:
        pass

    async def _read(self) -> None:
        async for text in self.socket:
            message = orjson.loads(text)
            kind = message["type"]
            if self._tally.on:
                self._tally.messages[kind] += 1
                self._tally.bytes[kind] += len(text)
            if kind in ("ack", "refused"):
                self._tally.refusals += kind == "refused"
                self._waiting.pop(message["id"]).set_result(time.perf_counter())
            self.hear(message)


class Racer(Client):
    """Takes the first pair in sight, or draws."""

    round: dict | None = None

    def hear(self, message: dict) -> None:
        if message["type"] == "view":
            self.round = message["round"]
        elif message["type"] == "board":
            self.round["board"] = message["board"]

    def next_command(self) -> dict[str, object] | None:
        board, layout = self.round["board"], self.round["layout"]
        if board["state"] != "playing":
            return None
        gone = set(board["gone"])
        free = [p for p, slot in enumerate(layout) if p not in gone and gone.issuperset(slot["covered_by"])]
        cards = [board["cards"][place] for place in free + board["wastes"][0][-1:]]
        takes = [(card,) for card in cards] + list(combinations(cards, 2))
        take = next((t for t in takes if sum(RANKS.index(card[0]) + 1 for card in t) == TARGET), None)
        move = "+".join(take) if take else "draw" if board["stock"] else "redeal"
        return {"type": "move", "round": self.round["number"], "after": board["last"], "move": move}


class FloorClient(Client):
    """Asks the floor for as many messages, of the same sizes, as the racers were sent."""

    def __init__(self, socket: ClientConnection, tally: Tally, like: Tally, seats: int) -> None:
        super().__init__(socket, tally)
        self._own = like.mean_size("board") - _FLOOR_OVERHEAD
        self._all = like.mean_size("progress") - _FLOOR_OVERHEAD
        self._share_fanned_out = like.messages["progress"] / seats / like.messages["ack"]

    def next_command(self) -> dict[str, object]:
        fan_out = self._all if random.random() < self._share_fanned_out else 0
        return {"type": "move", "after": secrets.token_hex(10), "own": self._own, "all": fan_out}
