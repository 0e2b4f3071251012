"""The integration, driven as an administrator and as a pendant."""

import itertools
import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from urllib.parse import unquote

import httpx

from .errors import HarnessError
from .ha_api import HaApi, Json, http_client, json_of
from .home_assistant import HomeAssistant
from .process import LOOPBACK, wait_for

ASK = "/api/loci/v1/ask"
FRAMES = "/api/loci/v1/frames"
PHOTOS = "/api/loci/v1/photos"
WAV_HEADER_BYTES = 44
_BYTES_PER_SECOND = 32_000
_PIECE_BYTES = 640


@dataclass(frozen=True)
class SpokenAnswer:
    heard: str
    words: str
    kind: str
    awaits_answer: bool
    wav: bytes
    first_audio_at: float
    """When the first samples came, by `time.perf_counter`."""


class Pendant:
    """Sends frames and questions as the firmware does, for the length of one boot."""

    def __init__(self, url: str, token: str) -> None:
        self.token = token
        self.http = http_client(url, token)
        self._boot = secrets.token_hex(8)
        self._booted_s = time.monotonic()
        self._sequence = itertools.count(1)

    def headers(self) -> dict[str, str]:
        """Those of the next live frame."""
        return {
            "X-Loci-Boot": self._boot,
            "X-Loci-Seq": str(next(self._sequence)),
            "X-Loci-Uptime-Ms": str(int((time.monotonic() - self._booted_s) * 1000)),
        }

    def backlog_headers(self, captured_at_ms: int) -> dict[str, str]:
        return self.headers() | {"X-Loci-Backlog": "1", "X-Loci-Captured-At": str(captured_at_ms)}

    def send(self, frame: bytes, headers: dict[str, str] | None = None) -> httpx.Response:
        return self.http.post(FRAMES, content=frame, headers=headers or self.headers())

    def ask(self, audio: Iterable[bytes]) -> SpokenAnswer:
        """Send each piece as it comes, and hear the answer out."""
        with self.http.stream("POST", ASK, content=iter(audio)) as reply:
            if reply.is_error:
                reply.read()
                json_of(reply)
            wav, first_audio_at = b"", None
            for piece in reply.iter_bytes():
                wav += piece
                if first_audio_at is None and len(wav) > WAV_HEADER_BYTES:
                    first_audio_at = time.perf_counter()
        heard, words = (unquote(reply.headers[f"X-Loci-{name}"]) for name in ("Heard", "Answer"))
        if first_audio_at is None:
            raise HarnessError(f"The answer {words!r} to {heard!r} has no sound.")
        awaits_answer = "X-Loci-Awaits-Answer" in reply.headers
        kind = reply.headers["X-Loci-Kind"]
        return SpokenAnswer(heard, words, kind, awaits_answer, wav, first_audio_at)


def at_speaking_pace(pcm: bytes) -> Iterator[bytes]:
    """Yield each 20 ms of 16 kHz 16-bit mono once it would have been recorded."""
    pressed = time.perf_counter()
    for start in range(0, len(pcm), _PIECE_BYTES):
        piece = pcm[start : start + _PIECE_BYTES]
        recorded = pressed + (start + len(piece)) / _BYTES_PER_SECOND
        time.sleep(max(0, recorded - time.perf_counter()))
        yield piece


class Loci:
    def __init__(self, home_assistant: HomeAssistant) -> None:
        self._home_assistant = home_assistant

    @property
    def _api(self) -> HaApi:
        return self._home_assistant.api

    @property
    def entry_id(self) -> str:
        if (entry := self._api.entry("loci")) is None:
            raise HarnessError("LOCI has not been set up.")
        return str(entry["entry_id"])

    def connect(self, vision_port: int) -> None:
        """Set LOCI up with the vision add-on on that port, or point it there."""
        start = {"handler": "loci"}
        if entry := self._api.entry("loci"):
            start["entry_id"] = entry["entry_id"]
        _check_done(self._api.flow(start, {"host": LOOPBACK, "port": vision_port}))
        self.wait_for_vision()

    def wait_for_vision(self) -> None:
        def available() -> bool:
            entry = self._api.entry("loci")
            if entry is not None and entry["state"] == "setup_error":
                raise HarnessError("LOCI could not be set up.")
            if entry is None or entry["state"] != "loaded":
                return False
            reply = self._api.http.get(f"/api/diagnostics/config_entry/{entry['entry_id']}")
            return reply.is_success and bool(reply.json()["data"]["vision"]["available"])

        try:
            wait_for(available, "LOCI to reach the vision add-on")
        except HarnessError as error:
            raise self._home_assistant.process.failure(str(error)) from error

    def diagnostics(self) -> Json:
        data: Json = self._api.get(f"/api/diagnostics/config_entry/{self.entry_id}")["data"]
        return data

    def wait_until_idle(self) -> dict[str, int]:
        """Wait until each live frame received has been dealt with, and return the counts."""

        def settled() -> dict[str, int] | None:
            counts: dict[str, int] = self.diagnostics()["frames"]
            dealt_with = counts["looked_at"] + counts["skipped"] + counts["unreadable"]
            return counts if dealt_with == counts["received"] else None

        return wait_for(settled, "the live frames to be dealt with")

    def subentry_flow(self, kind: str, *answers: Json, title: str | None = None) -> list[Json]:
        """Add a subentry or, given its title, reconfigure it."""
        start: Json = {"handler": [self.entry_id, kind]}
        if title is not None:
            start["subentry_id"] = self.subentries()[title]
        return _check_done(self._api.flow(start, *answers, kind="subentries/flow"))

    def subentries(self) -> dict[str, str]:
        """Their ids, by title."""
        found = self._api.command("config_entries/subentries/list", entry_id=self.entry_id)
        return {subentry["title"]: subentry["subentry_id"] for subentry in found}

    def remove_subentry(self, title: str) -> None:
        ids = {"entry_id": self.entry_id, "subentry_id": self.subentries()[title]}
        self._api.command("config_entries/subentries/delete", **ids)

    def add_pendant(
        self, name: str, place_entity: str | None = None, *, pass_to_assist: bool = False
    ) -> Pendant:
        form: Json = {"name": name, "pass_to_assist": pass_to_assist}
        form |= {"place_entity": place_entity} if place_entity else {}
        token_step = self.subentry_flow("pendant", form, {})[1]
        return Pendant(self._api.url, token_step["description_placeholders"]["token"])

    def entity_of(self, title: str, domain: str) -> str:
        """A pendant's `select` or `assist_satellite`."""
        subentry_id = self.subentries()[title]

        def added() -> list[str]:
            return [
                entity_id
                for entity_id in self._api.entities(config_subentry_id=subentry_id)
                if entity_id.startswith(f"{domain}.")
                and self._api.http.get(f"/api/states/{entity_id}").is_success
            ]

        return wait_for(added, f"the {domain} of {title}")[0]

    def follow(self, thing: str) -> None:
        self.subentry_flow("thing", {"name": thing})

    def send_photo(self, image: bytes, **query: str) -> httpx.Response:
        return self._api.http.post(PHOTOS, content=image, params=query)

    def find(self, thing: str) -> Json:
        found: Json = self._api.action("loci.find", response=True, thing=thing)
        return found

    def ask(self, text: str, **fields: str) -> Json:
        reply: Json = self._api.action("loci.ask", response=True, text=text, **fields)
        return reply

    def put(self, thing: str, place: str) -> Json:
        told: Json = self._api.action("loci.put", response=True, thing=thing, place=place)
        return told


def _check_done(steps: list[Json]) -> list[Json]:
    last = steps[-1]
    if last["type"] != "create_entry" and last.get("reason") != "reconfigure_successful":
        raise HarnessError(f"A form of LOCI's was refused: {last.get('errors') or last}")
    return steps
