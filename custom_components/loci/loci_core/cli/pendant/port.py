"""The pendant's serial port: Improv's packets, with LOCI's own commands beside Improv's."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import TYPE_CHECKING

from ...errors import LociError

if TYPE_CHECKING:
    import serial

_OPENING = b"IMPROV\x01"
_HEAD_BYTES = len(_OPENING) + 2
_ERROR, _CALL, _RESULT = 2, 3, 4
_GARBLED, _UNKNOWN_COMMAND, _CANNOT_JOIN, _CANNOT_STORE = 1, 2, 3, 0xFF
_FIELD_PIECE_BYTES = 250
_USB_BRIDGE_VENDOR = 0x1A86  # WCH, who make the board's CH343.
_FIRMWARE = "LOCI pendant"
START_S = 15  # Opening the port can restart the board.
_REPLY_S = 40  # It tries a network for 20 s, and erasing a card takes time.


class Command(IntEnum):
    JOIN = 0x01
    DESCRIBE = 0x03
    BEGIN = 0xA0
    FIELD = 0xA1
    ADD_NETWORK = 0xA2
    REMOVE_NETWORK = 0xA3
    SAVE = 0xA4
    STATUS = 0xA5
    ERASE = 0xA6


class Field(IntEnum):
    LOCAL_URL = 1
    REMOTE_URL = 2
    TOKEN = 3
    CA = 4


class PendantError(LociError):
    code = "pendant_failed"


class _SilenceError(PendantError):
    pass


def counted(*parts: bytes) -> bytes:
    return b"".join(bytes([len(part)]) + part for part in parts)


def packet(kind: int, data: bytes) -> bytes:
    body = _OPENING + bytes([kind]) + counted(data)
    return body + bytes([sum(body) % 256])


def take_packet(received: bytearray) -> tuple[int, bytes] | None:
    """Remove the first valid packet, and any log or noise before it. Return its type and data."""
    start = -1
    # An incomplete packet may never be completed, so look at the later ones too.
    while (start := received.find(_OPENING, start + 1)) >= 0:
        head = received[start : start + _HEAD_BYTES]
        end = start + _HEAD_BYTES + head[-1]
        if end < len(received) and sum(received[start:end]) % 256 == received[end]:
            data = bytes(received[start + _HEAD_BYTES : end])
            del received[: end + 1]
            return head[-2], data
    del received[: -(_HEAD_BYTES + 256)]
    return None


def _strings(data: bytes) -> list[str]:
    found = []
    while data:
        text, data = data[1 : 1 + data[0]].decode(errors="replace"), data[1 + data[0] :]
        found.append("".join(each if each.isprintable() else "?" for each in text))
    return found


class SerialPendant:
    def __init__(self, port: "serial.Serial") -> None:
        self._port = port
        self._received = bytearray()

    def greet(self) -> str:
        """Wait until it listens, and return its firmware's version."""
        for _ in range(START_S):
            with suppress(_SilenceError):
                name, version, *_ = [*self._call(Command.DESCRIBE, wait_s=1), "", ""]
                if name != _FIRMWARE:
                    raise PendantError(
                        f"The device on {self._port.port} runs {name!r}, not LOCI's firmware. "
                        "Flash it, or name another port with --port."
                    )
                return version
        raise PendantError(
            f"No pendant answers on {self._port.port}. Check that it has been flashed, and that "
            "no serial monitor has the port open."
        )

    def join(self, ssid: bytes, password: bytes) -> None:
        self._call(Command.JOIN, counted(ssid, password))

    def order(self, command: Command, data: bytes = b"") -> list[str]:
        """Send one of LOCI's own commands, and raise if the pendant refuses it."""
        verdict, *rest = self._call(command, data) or [""]
        if verdict != "ok":
            raise PendantError(" ".join(rest) or "The pendant refused, and gave no reason.")
        return rest

    def write(self, field: Field, text: str) -> None:
        data = text.encode(errors="replace")
        for offset in range(0, len(data) or 1, _FIELD_PIECE_BYTES):
            piece = data[offset : offset + _FIELD_PIECE_BYTES]
            self.order(Command.FIELD, bytes([field]) + offset.to_bytes(2, "little") + piece)

    def status(self) -> dict[str, str]:
        pairs = (text.partition("=") for text in self.order(Command.STATUS))
        return {key: value for key, _, value in pairs}

    def _call(self, command: Command, data: bytes = b"", wait_s: float = _REPLY_S) -> list[str]:
        for _ in range(3):
            self._port.write(packet(_CALL, bytes([command]) + counted(data)) + b"\n")
            for kind, reply in self._packets(wait_s):
                if kind == _RESULT and reply[:1] == bytes([command]):
                    return _strings(reply[2:])
                if kind == _ERROR and reply == bytes([_GARBLED]):
                    break
                if kind == _ERROR and any(reply):
                    raise PendantError(_explain(reply[0]))
        raise PendantError("What is sent reaches the pendant garbled. Try another USB cable.")

    def _packets(self, wait_s: float) -> Iterator[tuple[int, bytes]]:
        deadline = time.monotonic() + wait_s
        while time.monotonic() < deadline:
            if found := take_packet(self._received):
                yield found
            else:
                self._received += self._port.read(self._port.in_waiting or 1)
        raise _SilenceError("The pendant has stopped answering. Plug it in anew, and try again.")


def _explain(error: int) -> str:
    if error == _CANNOT_JOIN:
        return (
            "The pendant could not join that Wi-Fi network. Check its name and password, and that "
            "it offers 2.4 GHz with WPA2 or WPA3."
        )
    if error == _CANNOT_STORE:
        return (
            "The pendant joined that network, but could not store it. It keeps 5 at most: drop one "
            "with --remove-wifi first."
        )
    if error == _UNKNOWN_COMMAND:
        return "The pendant's firmware does not know this command. Flash the current firmware."
    return f"The pendant failed with Improv's error {error}. Restart it, and try again."


def _only_board() -> str:
    from serial.tools.list_ports import comports

    boards = sorted(port.device for port in comports() if port.vid == _USB_BRIDGE_VENDOR)
    if not boards:
        raise PendantError(
            "No pendant is plugged in. Use the board's own USB-C socket and a cable that carries "
            "data, or name the port with --port."
        )
    if len(boards) > 1:
        raise PendantError(f"Name the pendant's port with --port: {' or '.join(boards)}.")
    return boards[0]


def _remedy(error: OSError) -> str:
    if error.errno == errno.ENOENT:
        return "There is no such port."
    if error.errno == errno.EACCES:
        return "You may not use it. On Linux, join the group dialout and log in again."
    if error.errno in (errno.EBUSY, errno.EAGAIN):
        return "Another program has it open. Close that."
    return f"It must be a serial port that no other program has open ({error})."


@contextmanager
def open_pendant(name: str | None) -> Iterator[SerialPendant]:
    try:
        import serial
    except ImportError as error:
        raise PendantError(
            "This needs pyserial. Install it with: pip install 'loci-companion[pendant]'"
        ) from error
    name = name or _only_board()
    try:
        port = serial.Serial(name, 115_200, timeout=0.1, write_timeout=5, exclusive=True)
    except OSError as error:
        raise PendantError(f"Cannot open {name}. {_remedy(error)}") from error
    with port:
        try:
            yield SerialPendant(port)
        except OSError as error:
            raise PendantError(f"The pendant on {name} was cut off. Plug it in again.") from error
