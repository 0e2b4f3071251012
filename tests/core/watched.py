"""A real photo as a room, things to stand in it, and a detector that says what a test tells it."""

from dataclasses import replace
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance

from harness import samples
from loci_core.ingest.recorder import Arrival
from loci_core.ingest.stamps import FrameId
from loci_core.model import Source, SourceKind
from loci_core.settings import Preferences
from loci_core.vision.gate import Motion
from loci_core.vision.view import Box, Stage
from tests.core.home import STRONG, Home, looks, seen

CAMERA = Source(SourceKind.CAMERA, "c1", "Garage camera")
HERE, THERE, HIGH_UP = (250, 385), (420, 385), (300, 100)
_THING_SIZE = (64, 72)


def box_at(at):
    (x, y), (width, height) = at, _THING_SIZE
    return Box(x / 640, y / 480, (x + width) / 640, (y + height) / 480)


def cup(at=HERE, confidence=STRONG, label="cup"):
    return seen(label, confidence, box_at(at))


@cache
def _parts():
    thing = samples.picture_of(samples.COFFEE).crop((166, 24, 454, 350)).resize(_THING_SIZE)
    outline = Image.new("L", _THING_SIZE)
    ImageDraw.Draw(outline).ellipse((0, 0, *_THING_SIZE), 255)
    return samples.picture_of(samples.MOTORCYCLE), thing, outline


def room(*cups):
    empty, thing, outline = _parts()
    picture = empty.copy()
    for at in cups:
        picture.paste(thing, at, outline)
    return picture


def covered(picture, box, colour=(30, 40, 150)):
    picture = picture.copy()
    picture.paste(colour, box)
    return picture


def with_parcel(picture):
    picture = picture.copy()
    picture.paste(samples.picture_of(samples.CAT, (170, 130)), (230, 170))
    return picture


def relit(picture, brightness, turn=0.0, shift=(0, 0)):
    lit = np.asarray(ImageEnhance.Brightness(picture).enhance(brightness)) * (1.08, 1, 0.92)
    noisy = lit + np.random.default_rng(1).normal(0, 4, lit.shape)
    shaken = Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
    return shaken.rotate(turn, Image.Resampling.BILINEAR, translate=shift)


class Watched(Home):
    def __init__(self, *args, **preferences):
        super().__init__(*args)
        self.core.set_preferences(Preferences(**preferences))
        self._sent = 0

    def look(self, picture, *found, times=1, every_s=3, source=CAMERA, backlog=False, **options):
        """The same view comes again each time, as it does from the gate."""
        jpeg = picture if isinstance(picture, bytes) else samples.encode(picture)
        labels = (getattr(each, "label", "taught") for each in found)
        options = {"place": "garage", "scene": looks("garage", *labels), **options}
        options.setdefault("cpu_ms", {Stage.SEARCH: 1.0})
        for count in range(times):
            self.wait(seconds=every_s)
            self._sent += 1
            motion = Motion.NONE if count else Motion.MOVED
            arrival = Arrival(live=source.kind is not SourceKind.PHOTO, motion=motion)
            if backlog:
                arrival = Arrival(FrameId(source.id, "boot", self._sent), motion=motion)
            self.show(*found, source=source, arrival=arrival, picture=jpeg, **options)

    def occasion(self, *args, **options):
        occasion = super().occasion(*args, **options)
        return replace(occasion, at_ms=occasion.at_ms - self.late_ms)

    late_ms = 0

    @property
    def announced(self):
        return [(c.kind, c.thing) for update in self.updates for c in update.changes]

    @property
    def recorded(self):
        return [(change.kind, change.thing) for change in reversed(self.core.changes())]
