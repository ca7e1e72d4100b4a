"""The least that a FastAPI server can do for a table: answer each message, and fan some out.

The client names the sizes of the messages that it wants, so the traffic matches Khufu's.
"""

import json
import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

app = FastAPI()
tables: dict[str, list[WebSocket]] = defaultdict(list)


@app.websocket("/ws/{code}")
async def table(socket: WebSocket, code: str) -> None:
    await socket.accept()
    tables[code].append(socket)
    with suppress(WebSocketDisconnect):
        while True:
            asked = json.loads(await socket.receive_text())
            await socket.send_text(json.dumps({"type": "padding", "padding": "x" * asked["own"]}))
            if asked["all"]:
                news = json.dumps({"type": "padding", "padding": "x" * asked["all"]})
                for other in tables[code]:
                    await other.send_text(news)
            await socket.send_text(json.dumps({"type": "ack", "id": asked["id"]}))
    tables[code].remove(socket)


if __name__ == "__main__":
    uvicorn.run(
        app, port=int(sys.argv[1]), ws="websockets-sansio", ws_per_message_deflate=False, log_level="critical"
    )
