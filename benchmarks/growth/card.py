"""The card's websocket. It knows little of the messages' shape, and only looks for words."""

import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from websockets.sync.client import ClientConnection, connect

from harness.errors import HarnessError
from harness.ha_api import HaApi

_TIMEOUT_S = 60


class Card:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = itertools.count(1)
        self._events: list[str] = []

    def command(self, kind: str, **fields: Any) -> Any:
        self._socket.send(json.dumps({"id": next(self._ids), "type": kind, **fields}))
        while (text := self._receive(_TIMEOUT_S)) is None:
            pass
        if not (reply := json.loads(text))["success"]:
            raise HarnessError(f"The command {kind} failed: {reply}")
        return reply["result"]

    def subscribe(self) -> str:
        """Return the first event."""
        self.command("loci/subscribe")
        while not self._events:
            self._receive(_TIMEOUT_S)
        return self._events[0]

    def take_bytes(self) -> int:
        """Return the size of the events since the last time, before compression."""
        with suppress(TimeoutError):
            while True:
                self._receive(0.05)
        events, self._events = self._events, []
        return sum(len(event.encode()) for event in events)

    def _receive(self, timeout_s: float) -> str | None:
        """Keep an event unparsed, as parsing is the browser's time. Return any other message."""
        text = str(self._socket.recv(timeout_s))
        if '"type":"event"' not in text[:40]:
            return text
        self._events.append(text)
        return None


@contextmanager
def connected(api: HaApi) -> Iterator[Card]:
    address = f"ws{api.url.removeprefix('http')}/api/websocket"
    with connect(address, proxy=None, max_size=None, max_queue=None) as socket:
        socket.recv(_TIMEOUT_S)
        socket.send(json.dumps({"type": "auth", "access_token": api.token}))
        socket.recv(_TIMEOUT_S)
        yield Card(socket)
