"""The sequences that are shown, and their scores."""

import math
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from harness import samples
from loci_core.changes.snapshot import PASSERS_BY
from loci_core.model import Change, ChangeKind
from loci_core.settings import Sensitivity
from loci_core.vision.images import FRAME
from loci_core.vision.scheduler import VisionScheduler
from loci_core.vision.view import Box, Detection, VisionRequest

from . import staging
from .staging import Pixels, Random
from .watched import WatchedRoom

FOUND_TARGET = 0.9
LOOKS_A_VISIT = 5
# Painting out more than this leaves a smear, and no room.
_LARGEST = 0.2
_CLEAR = 0.02


def photos_in(folder: Path, half: str) -> list[Path]:
    photos = sorted(path for path in folder.glob("*") if path.suffix.lower() in (".jpg", ".jpeg"))
    return photos if half == "both" else photos[half == "odd" :: 2]


class Trials:
    def __init__(
        self,
        scheduler: VisionScheduler,
        photos: Sequence[Path],
        sensitivity: Sensitivity,
        draw: int = 0,
    ) -> None:
        self._scheduler = scheduler
        self._photos = photos
        self._sensitivity = sensitivity
        self._draw = draw
        self.faults: list[str] = []

    async def staged(self) -> None:
        """Take each thing away, put it down where there was none, and move it."""
        found, tried = Counter[ChangeKind](), Counter[ChangeKind]()
        others = noticed = 0
        for photo in self._photos:
            scene = _pixels(photo)
            things = await self._sure_of(scene)
            for index, thing in enumerate(things):
                if not _can_be_staged(thing, things):
                    continue
                empty = staging.painted_out(scene, thing.box)
                stages = {ChangeKind.GONE: (scene, empty), ChangeKind.APPEARED: (empty, scene)}
                if (moved := await self._moved(scene, thing, things)) is not None:
                    stages[ChangeKind.MOVED] = (scene, moved)
                for kind, (before, after) in stages.items():
                    random = _random(photo, f"{kind} {index}", self._draw)
                    changes, name = await self._stage(before, after, thing, random)
                    hit = any((change.kind, change.thing) == (kind, name) for change in changes)
                    tried[kind] += 1
                    found[kind] += hit
                    noticed += bool(changes)
                    others += len(changes) - hit
                    if not hit or len(changes) > 1:
                        self.faults.append(f"{photo.name}, {name} {kind}: {_listed(changes)}")
        for kind in tried:
            _row(f"found: {kind}", f"{found[kind]} of {tried[kind]}")
        share = found.total() / max(tried.total(), 1)
        figure = f"{found.total()} of {tried.total()}, {share:.1%}"
        _row("staged changes found, by kind and name", figure, "90%", share >= FOUND_TARGET)
        _row("staged changes announced as anything", f"{noticed} of {tried.total()}")
        _row("other announcements during those", str(others))

    async def unchanged(self, frames: int) -> None:
        """Each visit has its own light, which lasts for long enough to be taken for a change."""
        visits = math.ceil(frames / LOOKS_A_VISIT / len(self._photos))
        counts = Counter[str]()
        for photo in self._photos:
            scene, random = _pixels(photo), _random(photo, "unchanged", self._draw)
            room = WatchedRoom(self._scheduler, self._sensitivity)
            with room.core:
                for visit in range(visits):
                    shown = scene
                    if visit % 8 == 4:
                        shown = staging.walked_through(scene, random.uniform(0.1, 0.9))
                    changes = await room.visit(_visit(shown, random, shadow=visit % 4 == 2))
                    counts["alarms"] += len(changes)
                    if changes:
                        self.faults.append(f"{photo.name}, visit {visit}: {_listed(changes)}")
                counts["compared"] += room.was_compared
            counts.update(frames=room.frames, flawed=room.flawed, examined=room.examined)
        measure = f"announcements in {counts['frames']:,} unchanged frames"
        _row(measure, str(counts["alarms"]), "0", not counts["alarms"])
        _row("of those frames, dark or blurred", str(counts["flawed"]))
        _row("of those frames, sent to vision by the gate", str(counts["examined"]))
        _row(
            "photos whose frames could be compared", f"{counts['compared']} of {len(self._photos)}"
        )

    async def other_angles(self) -> None:
        """Show all of the photos as one room. Things may really have been moved between two."""
        room, alarms = WatchedRoom(self._scheduler, self._sensitivity), 0
        with room.core:
            for photo in self._photos:
                changes = await room.visit([staging.still(_pixels(photo))] * LOOKS_A_VISIT)
                alarms += len(changes)
                if changes:
                    self.faults.append(
                        f"{photo.name}, in one room with the others: {_listed(changes)}"
                    )
        _row(f"announcements with the {len(self._photos)} photos as one room", str(alarms))

    async def _stage(
        self, before: Pixels, after: Pixels, thing: Detection, random: Random
    ) -> tuple[list[Change], str]:
        room = WatchedRoom(self._scheduler, self._sensitivity)
        with room.core:
            changes = []
            for scene, looks in ((before, 1), (before, 1), (after, LOOKS_A_VISIT), (after, 3)):
                changes += await room.visit(_visit(scene, random, looks))
            return changes, room.core.language.thing_named(thing.label).thing.name

    async def _sure_of(self, scene: Pixels) -> list[Detection]:
        view = await self._scheduler.look(staging.still(scene), FRAME, VisionRequest())
        return [d for d in view.detections if view.is_strong(d) and d.label not in PASSERS_BY]

    async def _moved(
        self, scene: Pixels, thing: Detection, things: Sequence[Detection]
    ) -> Pixels | None:
        """Only a sole thing can move, and only to a free spot at which the detector sees it."""
        view = await self._scheduler.look(staging.still(scene), FRAME, VisionRequest())
        if sum(other.label == thing.label for other in view.detections) > 1:
            return None
        box = thing.box
        for across in (step * (box.width + 5 * _CLEAR) for step in (1, -1)):
            there = Box(box.left + across, box.top, box.right + across, box.bottom)
            covers = any(o.box.overlap(there) > 0.1 * o.box.area for o in things)
            if staging.is_always_in_view(there) and not covers:
                moved = staging.shifted(scene, box, across)
                same = (each for each in await self._sure_of(moved) if each.label == thing.label)
                if any(each.box.overlap(there) > there.area / 2 for each in same):
                    return moved
        return None


def _can_be_staged(thing: Detection, things: Sequence[Detection]) -> bool:
    """Painting out its box must not take most of something as large with it."""
    box = thing.box
    others = (other.box for other in things if other is not thing and other.box.area > box.area / 4)
    alone = all(other.overlap(box) < other.area / 2 for other in others)
    return alone and staging.is_always_in_view(box) and box.area <= _LARGEST


def _visit(
    scene: Pixels, random: Random, looks: int = LOOKS_A_VISIT, *, shadow: bool = False
) -> Iterator[bytes]:
    light = staging.light(random, shadow=shadow)
    return (staging.frame(scene, light, random) for _ in range(looks))


def _pixels(photo: Path) -> Pixels:
    return np.asarray(samples.picture_of(photo, staging.SIZE))


def _random(photo: Path, purpose: str, draw: int) -> Random:
    return np.random.default_rng(zlib.crc32(f"{photo.name} {purpose}".encode()) + draw)


def _listed(changes: Sequence[Change]) -> str:
    return ", ".join(f"{each.thing or ''} {each.kind}".strip() for each in changes) or "nothing"


def _row(measure: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else ": met" if met else ": MISSED"
    print(f"| {measure} | {figure} | {target}{verdict} |", flush=True)
