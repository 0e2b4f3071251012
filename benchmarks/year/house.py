"""A house whose things move, and what a detector would make of a look at one corner of it."""

from __future__ import annotations

import random
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import cycle

import numpy as np
from PIL import Image, ImageOps

from harness import samples
from loci_core.text.embeddings import Embedding
from loci_core.vision.view import Box, Detection, Match, Stage, View
from loci_vision.detectors.labels import COCO

MODEL = "simulated"
SURE_AT = 0.72
APPEARANCE_NUMBERS, SCENE_NUMBERS = 384, 509
OUTDOORS = "outdoors"
FURNITURE = {
    "Kitchen": ("refrigerator", "oven", "sink", "microwave", "toaster", "dining table"),
    "Living Room": ("couch", "tv", "chair", "potted plant", "clock", "vase"),
    "Bedroom": ("bed", "chair", "clock", "teddy bear"),
    "Study": ("chair", "keyboard", "mouse", "tv"),
    "Dining Room": ("dining table", "chair", "chair", "vase"),
    "Hall": ("bench", "umbrella", "potted plant", "clock"),
    "Bathroom": ("toilet", "sink", "toothbrush", "hair drier"),
    "Garage": ("car", "bicycle", "suitcase", "skateboard"),
    OUTDOORS: ("car", "car", "bus", "bench", "traffic light", "dog", "bicycle", "truck"),
}
ROOMS = tuple(room for room in FURNITURE if room != OUTDOORS)
CARRIED = (
    *["cup"] * 5,
    *["book"] * 4,
    *["bottle"] * 3,
    *("bowl", "bowl", "remote", "cell phone", "laptop", "scissors", "handbag", "backpack"),
    *("knife", "spoon", "fork", "apple", "banana", "orange", "wine glass", "cat"),
)
TAUGHT = ("keys", "wallet", "glasses", "pill box", "hearing aids", "diary", "torch", "purse")
CORNERS_PER_ROOM = 4

_DETECTED, _STRONG = 0.72, 0.45
_FALSE_DETECTIONS = 0.35
_FALSE_MATCHES = 0.005
_LOOKS_PER_THING = 6
_PICTURE = (640, 480)
_SLOTS = tuple(
    Box(left, top, left + 0.11, top + 0.15)
    for top in (0.72, 0.46, 0.2)
    for left in (0.1, 0.33, 0.56, 0.79)
)


@dataclass(eq=False)
class Item:
    label: str
    looks: tuple[Embedding, ...]
    sprite: int
    taught_id: int | None = None
    corner: Corner | None = None


@dataclass(eq=False)
class Corner:
    """What is in view from one position."""

    room: str
    number: int
    scenes: tuple[Embedding, ...]
    items: dict[Box, Item] = field(default_factory=dict)


class House:
    def __init__(self, seed: int = 0) -> None:
        self.random = random.Random(seed)
        self._normal = np.random.default_rng(seed).standard_normal
        self._sprites = cycle(range(1000))
        self.corners = {room: self._furnished(room) for room in FURNITURE}
        self.carried = [self.item(label) for label in CARRIED]
        self.taught_ids: list[int] = []
        self._strays = [self.item(label) for label in COCO if label != "person"]
        self._stray_odds = np.cumsum(1 / np.arange(1, len(self._strays) + 1)).tolist()
        self.random.shuffle(self._strays)
        for item in self.carried:
            self.move(item)

    def item(self, label: str) -> Item:
        own = self._normal(APPEARANCE_NUMBERS)
        return Item(label, self._alike(own, 0.4, _LOOKS_PER_THING), next(self._sprites))

    def move(self, item: Item, corner: Corner | None = None) -> None:
        corner = corner or self.random.choice(self.corners[self.random.choice(ROOMS)])
        if free := [slot for slot in _SLOTS if slot not in corner.items]:
            self.take_away(item)
            corner.items[self.random.choice(free)], item.corner = item, corner

    def take_away(self, item: Item) -> None:
        if (corner := item.corner) is not None:
            corner.items = {box: each for box, each in corner.items.items() if each is not item}
            item.corner = None

    def view(self, corner: Corner, *, searched: bool, pictured: bool) -> View:
        """Labels are missed and made up at about the rates that docs/design/vision.md measures."""
        chance, choice = self.random.random, self.random.choice
        detections, matches = [], []
        for box, item in corner.items.items():
            if item.taught_id is not None:
                if searched and chance() < 0.9:
                    strong = chance() < 0.8
                    matches.append(Match(item.taught_id, 0.8, strong, box, (), choice(item.looks)))
            elif chance() < _DETECTED:
                confidence = 0.9 if chance() < _STRONG else 0.6
                detections.append(Detection(item.label, confidence, box, choice(item.looks)))
        if chance() < _FALSE_DETECTIONS:
            [stray] = self.random.choices(self._strays, cum_weights=self._stray_odds)
            confidence = 0.8 if chance() < 0.05 else 0.5
            detections.append(
                Detection(stray.label, confidence, choice(_SLOTS), choice(stray.looks))
            )
        if searched and self.taught_ids and chance() < _FALSE_MATCHES:
            matches.append(Match(choice(self.taught_ids), 0.5, False, choice(_SLOTS)))
        view = View(
            tuple(detections),
            SURE_AT,
            width=_PICTURE[0],
            height=_PICTURE[1],
            scene=choice(corner.scenes),
            matches=tuple(matches),
            cpu_ms={Stage.SEARCH: 0.0} if searched else {},
        )
        return replace(view, picture=self.picture(corner), writing=()) if pictured else view

    def picture(self, corner: Corner) -> bytes:
        shown = tuple((box, item.sprite) for box, item in corner.items.items())
        return _picture(list(FURNITURE).index(corner.room), corner.number, shown)

    def _furnished(self, room: str) -> list[Corner]:
        shared = self._normal(SCENE_NUMBERS)
        corners = [
            Corner(room, number, self._alike(shared + 0.8 * self._normal(SCENE_NUMBERS), 0.55, 150))
            for number in range(CORNERS_PER_ROOM)
        ]
        for label, corner in zip(FURNITURE[room], cycle(corners)):
            self.move(self.item(label), corner)
        return corners

    def _alike(self, centre: np.ndarray, spread: float, count: int) -> tuple[Embedding, ...]:
        vectors = centre + spread * self._normal((count, len(centre)))
        return tuple(Embedding.of(MODEL, vector) for vector in vectors)


@lru_cache(maxsize=128)
def _picture(room: int, corner: int, shown: tuple[tuple[Box, int], ...]) -> bytes:
    """Each corner is another part of a real photo, with a cutting of another for each thing."""
    width, height = _PICTURE
    left, top = corner % 2 * width, corner // 2 * height
    picture = _photo(room).crop((left, top, left + width, top + height))
    for box, sprite in shown:
        x, y = sprite * 53 % width, sprite * 97 % height
        cutting = _photo(room + 1).crop((x, y, x + width // 2, y + height // 2))
        size = round(box.width * width), round(box.height * height)
        at = round(box.left * width), round(box.top * height)
        picture.paste(cutting.resize(size, Image.Resampling.NEAREST), at)
    return samples.encode(picture, quality=88)


@lru_cache(maxsize=len(FURNITURE) + 1)
def _photo(number: int) -> Image.Image:
    photo = samples.MOTORCYCLE if number % 2 == 0 else samples.COFFEE
    picture = samples.picture_of(photo, (2 * _PICTURE[0], 2 * _PICTURE[1]))
    return ImageOps.mirror(picture) if number // 2 % 2 else picture
