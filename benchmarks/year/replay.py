"""Lives a household's days through the front door of the core, on a simulated clock."""

import heapq
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import count
from operator import itemgetter
from pathlib import Path

import numpy as np

from loci_core.app import Companion
from loci_core.clock import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS
from loci_core.ingest.locating import Away
from loci_core.ingest.recorder import Arrival
from loci_core.ingest.stamps import FrameId
from loci_core.limits import EVIDENCE_PICTURE_MEGABYTES
from loci_core.model import AWAY, KnownBy, Occasion, Source, SourceKind
from loci_core.notes.model import TextVector
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.vision.gate import Motion
from loci_core.vision.view import TeachingExample, TeachingResult
from loci_vision.detectors.labels import COCO

from . import words
from .house import MODEL, OUTDOORS, ROOMS, TAUGHT, Corner, House, Item

STORE, PICTURES = "memory.db", "pictures"
TIDY_EVERY_MS = 5 * MINUTE_MS
PASSPORT_ROOM, WILL_SPOT, LABEL_SPOT = "Study", "bureau", "medicine cabinet"
LABEL = ("Warfarin 3 mg", "Take 1 tablet daily")

_WORN_MS = 8 * HOUR_MS
_WEARER_ODDS = {**dict(zip(ROOMS, (8, 8, 3, 3, 2, 3, 2, 1), strict=True)), OUTDOORS: 2}
_CAMERA_LOOKS_S = (0, 2, 5, 10, 20, 35)
_SIGNATURE_BYTES, SENTENCE_NUMBERS = 40_000, 384
_PHOTO = Source(SourceKind.PHOTO)

Event = tuple[int, Callable[[], object]]


@dataclass(frozen=True)
class Load:
    pendants: int = 1
    cameras: int = 2
    pendant_stops: int = 103
    """How often a day one wearer stops to look at something."""
    camera_stops: int = 17
    views_per_stop: int = 6
    picture_every: int = 100
    """One stop in so many comes with pixels."""
    picture_megabytes: int = EVIDENCE_PICTURE_MEGABYTES
    text_share: float = 0.05
    """Of a pendant's views."""


class Replay:
    def __init__(self, folder: Path, load: Load, start_ms: int) -> None:
        self.start_ms = self.now_ms = start_ms
        self.day = 0
        self.counts = Counter[str]()
        self.longest_tidy_s = 0.0
        self._load, self.house = load, House()
        self.random = self.house.random
        self._wording = random.Random(0)
        self._vectors = np.random.default_rng(0)
        self._stops = count()
        self.core = open_core(folder, lambda: self.now_ms)
        self.core.set_preferences(Preferences(picture_megabytes=load.picture_megabytes))
        self.core.set_detector_labels(COCO)
        self._pendants = [_source(SourceKind.PENDANT, n) for n in range(load.pendants)]
        self._cameras = [_source(SourceKind.CAMERA, n) for n in range(load.cameras)]
        self._move_in()

    def live_a_day(self) -> None:
        midnight = self.start_ms + self.day * DAY_MS
        tidying = ((midnight + ms, self._tidy) for ms in range(0, DAY_MS, TIDY_EVERY_MS))
        events = heapq.merge(
            tidying,
            self._people(midnight),
            self._tracker(midnight),
            *(self._wearer(source, midnight) for source in self._pendants),
            *(self._camera(number, midnight) for number in range(len(self._cameras))),
            key=itemgetter(0),
        )
        for at_ms, happen in events:
            self.now_ms = max(self.now_ms, at_ms)
            happen()
        self.day += 1
        self.now_ms = midnight + DAY_MS

    def _move_in(self) -> None:
        """Teach the things, and put three away that are never seen or spoken of again."""
        house = self.house
        for name in TAUGHT:
            house.carried.append(self._teach(name))
        passport, drawer = self._teach("passport"), house.corners[PASSPORT_ROOM][0]
        house.move(passport, drawer)
        for seq in range(6):
            self.now_ms += SECOND_MS
            frame = FrameId(self._pendants[0].id, "moving in", seq)
            self._worn_view(self._pendants[0], drawer, frame, Motion.WITHIN, pictured=False)
        house.take_away(passport)
        self.core.put("will", WILL_SPOT)
        self._photo(LABEL_SPOT, LABEL)

    def _teach(self, name: str) -> Item:
        house = self.house
        item = house.item(name)
        house.move(item)
        assert item.corner is not None
        example = TeachingExample(
            house.picture(item.corner),
            (0.4, 0.4, 0.6, 0.6),
            MODEL,
            self.random.randbytes(_SIGNATURE_BYTES),
            item.looks[0].packed,
        )
        view = replace(
            house.view(item.corner, searched=False, pictured=False), scene=None, writing=()
        )
        occasion = Occasion(_PHOTO, self.now_ms)
        look = self.core.ingest.teach_thing(
            name, TeachingResult(example), view, occasion, Arrival()
        )
        assert look.learned is not None
        assert look.learned.taught_id is not None
        item.taught_id = look.learned.taught_id
        house.taught_ids.append(item.taught_id)
        return item

    def _times(self, start_ms: int, span_ms: int, how_many: int) -> list[int]:
        """One in each equal part of the span, so that one stop is over before the next."""
        part = span_ms // max(how_many, 1)
        return [start_ms + n * part + self.random.randrange(part // 2) for n in range(how_many)]

    def _wearer(self, source: Source, midnight: int) -> Iterator[Event]:
        """The gate lets few frames through, so their numbers have gaps."""
        chance, seq, room = self.random, 0, ROOMS[0]
        for at_ms in self._times(midnight + 9 * HOUR_MS, _WORN_MS, self._load.pendant_stops):
            if chance.random() < 0.6:
                [room] = chance.choices(list(_WEARER_ODDS), list(_WEARER_ODDS.values()))
            corner, pictured = chance.choice(self.house.corners[room]), self._is_pictured()
            for number in range(self._load.views_per_stop):
                at_ms, seq = at_ms + chance.randint(500, 5000), seq + chance.randint(1, 10)
                frame = FrameId(source.id, f"day {self.day}", seq)
                motion = Motion.WITHIN if number else Motion.MOVED
                yield at_ms, partial(self._worn_view, source, corner, frame, motion, pictured)

    def _worn_view(
        self, source: Source, corner: Corner, frame: FrameId, motion: Motion, pictured: bool
    ) -> None:
        view = self.house.view(corner, searched=motion is Motion.WITHIN, pictured=pictured)
        if self.random.random() < self._load.text_share:
            view = replace(view, text=words.passing_text(self._wording))
            self.counts["texts"] += 1
        occasion, away = Occasion(source, self.now_ms), None
        if corner.room == OUTDOORS:
            away = Away(AWAY, None, self.now_ms - MINUTE_MS)
        elif self.day == 0 or self.random.random() < 0.9:  # The room sensor is not always sure.
            place = self.core.language.places.sensed(corner.room)
            occasion = Occasion(source, self.now_ms, place, KnownBy.PRESENCE)
        self.core.ingest.see(
            view, occasion, Arrival(frame, live=away is None, motion=motion, away=away)
        )
        self.counts.update(views=1, pictured=pictured, detections=len(view.detections))
        if view.text is not None:
            self._embed()

    def _camera(self, number: int, midnight: int) -> Iterator[Event]:
        corners = self.house.corners[ROOMS[number % len(ROOMS)]]
        source, corner = self._cameras[number], corners[number // len(ROOMS) % len(corners)]
        looks_s = _CAMERA_LOOKS_S[: self._load.views_per_stop]
        for at_ms in self._times(midnight + 7 * HOUR_MS, 16 * HOUR_MS, self._load.camera_stops):
            look = partial(self._fixed_view, source, corner, self._is_pictured())
            yield from ((at_ms + s * SECOND_MS, look) for s in looks_s)

    def _fixed_view(self, source: Source, corner: Corner, pictured: bool) -> None:
        view = self.house.view(corner, searched=True, pictured=pictured)
        place = self.core.language.places.sensed(corner.room)
        occasion = Occasion(source, self.now_ms, place, KnownBy.SOURCE)
        self.core.ingest.see(view, occasion, Arrival(live=True, motion=Motion.WITHIN))
        self.counts.update(views=1, pictured=pictured, detections=len(view.detections))

    def _is_pictured(self) -> bool:
        return next(self._stops) % self._load.picture_every == 0

    def _people(self, midnight: int) -> Iterator[Event]:
        """Each wearer moves 30 things a day, tells of three, and makes a note and a photo."""
        deeds = [*[self._carry] * 30, *[self._tell] * 3, self._note, self._show]
        deeds *= len(self._pendants)
        self.random.shuffle(deeds)
        return zip(
            self._times(midnight + 8 * HOUR_MS, 14 * HOUR_MS, len(deeds)), deeds, strict=True
        )

    def _carry(self) -> None:
        self.house.move(self.random.choice(self.house.carried))

    def _tell(self) -> None:
        thing = self.random.choice([*words.TOLD_THINGS, *TAUGHT[:2] * 5])
        self.core.put(thing, self.random.choice(words.SPOTS))
        self.counts["tellings"] += 1

    def _note(self) -> None:
        kind = self.random.choice(["episodic", "semantic", "procedural"])
        self.core.notebook().remember(". ".join(words.new_lines(self._wording, 4)), kind)
        self.counts["notes"] += 1
        self._embed()

    def _show(self) -> None:
        self._photo(self.random.choice(words.SPOTS), words.new_lines(self._wording, 6))

    def _photo(self, spot: str, lines: tuple[str, ...]) -> None:
        view = self.house.view(self.house.corners[ROOMS[3]][1], searched=False, pictured=False)
        place, _ = self.core.language.places.given(spot)
        occasion = Occasion(_PHOTO, self.now_ms, place, KnownBy.PERSON)
        self.core.ingest.see(replace(view, text=words.text_of(lines)), occasion)
        self.counts["photos"] += 1
        self._embed()

    def _tracker(self, midnight: int) -> Iterator[Event]:
        source = _source(SourceKind.TRACKER, 0)
        for at_ms in self._times(midnight + 8 * HOUR_MS, 12 * HOUR_MS, 6):
            room = self.core.language.places.sensed(self.random.choice(ROOMS))
            yield at_ms, partial(self.core.ingest.track, "walking stick", source, room, at_ms)

    def _embed(self) -> None:
        index = self.core.index
        index.set_embeddings(
            (
                each,
                TextVector(MODEL, self._vectors.standard_normal(SENTENCE_NUMBERS, "f").tobytes()),
            )
            for each in index.unembedded(MODEL, 128)
        )

    def _tidy(self) -> None:
        started = time.perf_counter()
        self.core.tidy_up()
        self.longest_tidy_s = max(self.longest_tidy_s, time.perf_counter() - started)


def open_core(folder: Path, clock: Callable[[], int]) -> Companion:
    core = Companion(folder / STORE, clock=clock, time_zone=lambda: UTC, pictures=folder / PICTURES)
    core.set_areas(Area(room.lower().replace(" ", "_"), room) for room in ROOMS)
    return core


def start_for(days: int) -> int:
    """The replay ends at the last midnight, so that a real Home Assistant can carry it on."""
    return (int(datetime.now(UTC).timestamp() * 1000) // DAY_MS - days) * DAY_MS


def _source(kind: SourceKind, number: int) -> Source:
    """Its id is as long as the ones that Home Assistant gives."""
    return Source(kind, f"{kind}{number}".upper().rjust(26, "0"), f"{kind.title()} {number + 1}")
