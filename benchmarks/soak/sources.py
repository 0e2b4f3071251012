"""The pendants and cameras, each of which behaves in its own way."""

import itertools
import threading
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from harness import samples
from harness.errors import HarnessError
from harness.home import Home
from harness.loci import Pendant
from harness.process import wait_for

_DARK = samples.encode(Image.new("RGB", (640, 480)))
# As the firmware says it. LOCI then keeps offline answers current for the pendant.
_STATUS = {"X-Loci-Battery": "80", "X-Loci-Pack": "none"}
_BACKLOG_FRAMES = 30
_BACKLOG_EVERY_S = 120
_CAMERA_INTERVAL_S = 5
_CAMERA_CHANGES_S = 12


@dataclass
class Wearer:
    """A pendant that keeps to the pace that it is asked for."""

    name: str
    pendant: Pendant
    done: threading.Event
    replies: Counter[str] = field(default_factory=Counter)
    backlog_replies: Counter[str] = field(default_factory=Counter)

    def walk(self, frames: Sequence[bytes]) -> None:
        for frame in itertools.cycle(frames):
            if self.done.wait(self._send(frame)):
                return

    def rest(self, frames: Sequence[bytes]) -> None:
        """The same view for a while, then darkness, then another."""
        self.walk([each for frame in frames for each in (*[frame] * 12, _DARK, _DARK)])

    def flood(self, frames: Sequence[bytes]) -> None:
        """Five a second whatever is asked, with bursts over the limit and damaged frames."""
        for index, frame in enumerate(itertools.cycle(frames)):
            self._send(frame[: len(frame) // 2] if index % 50 == 49 else frame)
            if self.done.wait(0 if index % 100 < 20 else 0.2):
                return

    def upload_backlogs(self, frames: Sequence[bytes]) -> None:
        """Now and then, as fast as they are taken. The last frame goes twice."""
        for batch in itertools.cycle(itertools.batched(frames, _BACKLOG_FRAMES, strict=False)):
            began_ms = int(time.time() * 1000) - 60_000
            for index, frame in enumerate(batch):
                headers = self.pendant.backlog_headers(began_ms + 500 * index)
                self._upload(frame, headers)
                if self.done.is_set():
                    return
            self._upload(frame, headers)
            if self.done.wait(_BACKLOG_EVERY_S):
                return

    def _send(self, frame: bytes) -> float:
        """Return the seconds until the next is due."""
        started = time.monotonic()
        reply = self.pendant.send(frame, self.pendant.headers() | _STATUS).json()
        self.replies[reply.get("error", "received")] += 1
        return float(reply.get("interval_ms", 1000)) / 1000 - (time.monotonic() - started)

    def _upload(self, frame: bytes, headers: dict[str, str]) -> None:
        reply = self.pendant.send(frame, headers | _STATUS).json()
        outcome = reply.get("error") or ("backlog_stored" if reply["stored"] else "backlog_repeats")
        self.backlog_replies[outcome] += 1


class FileCamera:
    """Home Assistant's `local_file` camera, as one of LOCI's."""

    def __init__(self, home: Home, place: str, photo: Path) -> None:
        self.name = f"{place} camera"
        self._file = home.ha.config_folder.parent / f"{place.lower()}.jpg"
        without = samples.picture_of(photo, (1280, 960))
        with_cup = without.copy()
        with_cup.paste(samples.picture_of(samples.COFFEE, (400, 320)), (860, 620))
        self._pictures = [samples.encode(each) for each in (with_cup, without)]
        self._show(self._pictures[0])
        made = home.api.flow({"handler": "local_file"}, {"file_path": str(self._file)})[-1]
        if made["type"] != "create_entry":
            raise HarnessError(f"Home Assistant refused the {self.name}: {made}")
        entry_id = made["result"]["entry_id"]
        entity_id, *_ = wait_for(lambda: home.api.entities(config_entry_id=entry_id), self.name)
        form = {"entity_id": entity_id, "place": place, "interval_s": _CAMERA_INTERVAL_S}
        home.loci.subentry_flow("camera", form)

    def change(self, done: threading.Event) -> None:
        """A cup comes and goes."""
        for picture in itertools.cycle(self._pictures):
            self._show(picture)
            if done.wait(_CAMERA_CHANGES_S):
                return

    def _show(self, picture: bytes) -> None:
        (draft := self._file.with_suffix(".new")).write_bytes(picture)
        draft.replace(self._file)
