"""Turns a view into memories: where it was, what was in it, and what was written there."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import Any

from ..changes import ChangeDetector, DetectedChanges, RecordedView
from ..language import Language
from ..model import Certainty, Occasion, Sighting, SourceKind
from ..objects import ObjectStore, by_stickers, joined
from ..positions import Survey
from ..readings import ReadingService, without_secrets
from ..teaching import Learned
from ..things import ThingStore, layout, recognition
from ..updates import SightingEvent, Update
from ..vision import Box, Motion, Tag, Text, View
from .locating import Away, Cues, Locator
from .stamps import FrameId, FrameLog

_NO_CHANGES = DetectedChanges()
_LABELS_KEPT = 512


@dataclass(frozen=True, slots=True)
class RecognisedThing:
    name: str
    certainty: Certainty
    box: Box
    taught: bool = False


@dataclass(frozen=True, slots=True)
class IngestResult:
    """What was stored of one image."""

    occasion: Occasion
    things: tuple[RecognisedThing, ...]
    text: Text | None = None
    tags: tuple[Tag, ...] = ()
    learned: Learned | None = None
    private: bool = False
    """It may be of a room in which nothing is remembered, so nothing was stored."""

    @property
    def place(self) -> str | None:
        return self.occasion.place.name if self.occasion.place else None

    def as_dict(self) -> dict[str, Any]:
        things = [
            {
                "name": thing.name,
                "certainty": thing.certainty.value,
                "box": [round(edge, 4) for edge in thing.box],
                **({"taught": True} if thing.taught else {}),
            }
            for thing in self.things
        ]
        result: dict[str, Any] = {
            "place": self.place,
            "things": things,
            "text": self.text.lines_as_read if self.text else [],
        }
        if self.tags:
            result["tags"] = [{"id": tag.id, "corners": tag.corners} for tag in self.tags]
        if learned := self.learned:
            result["learned"] = {
                "name": learned.name,
                "pictures": learned.pictures,
                "speech": learned.speech,
            }
        return result


@dataclass(frozen=True, slots=True)
class Arrival:
    """How a view arrived, which affects how it is stored."""

    frame: FrameId | None = None
    live: bool = False
    """Its sender already has a reply, so it need not be flushed to disk."""
    partial: bool = False
    """It reports only some things, so it cannot show that another was absent."""
    motion: Motion = Motion.MOVED
    away: Away | None = None
    shown_id: int | None = None
    """From `Ingest.expect_picture`."""


class ViewRecorder:
    """Stores one space's views, using only what a source in that space may know."""

    def __init__(
        self,
        language: Language,
        things: ThingStore,
        objects: ObjectStore,
        frames: FrameLog,
        locator: Locator,
        survey: Survey,
        readings: ReadingService,
        change_detector: ChangeDetector,
        on_update: Callable[[Update], None],
    ) -> None:
        self._thing_of = lru_cache(_LABELS_KEPT)(language.things.detected)
        self._language = language
        self._is_private = language.is_private
        self._things = things
        self._objects = objects
        self._frames = frames
        self._locator = locator
        self._survey = survey
        self._readings = readings
        self._change_detector = change_detector
        self._on_update = on_update

    def see(self, view: View, occasion: Occasion, arrival: Arrival) -> IngestResult | None:
        things, frame = self._things, arrival.frame
        is_report = occasion.source.kind is SourceKind.DETECTOR
        tagged = (
            None if is_report else self._survey.place_of(view, occasion.source, self._is_private)
        )
        with things.transaction(durable=not arrival.live):
            if frame is not None:
                if not arrival.live and self._frames.has(frame):
                    return None
                self._frames.add(frame)
            taught = {each.id: each for each in things.taught.taught()} if view.matches else {}
            verdicts = cache(partial(things.verdicts, space=occasion.space))
            found = recognition.recognise(
                view, self._thing_of, taught, verdicts, is_family=self._language.people.is_family
            )
            close_up = layout.is_close_up(each.detection for each in found)
            cues = Cues(view.scene, close_up, tagged, arrival.away, arrival.motion)
            backlog = frame is not None and not arrival.live
            occasion, private = self._locator.locate(occasion, cues, backlog=backlog)
            if private:
                return IngestResult(occasion, (), private=True)
            if tombstoned := things.tombstones_for(occasion):
                # Its picture and scene would show what has been forgotten.
                view = replace(view, picture=None)
            else:
                self._locator.learn(occasion, cues)
            worn = occasion.source.kind is SourceKind.PENDANT and not occasion.deliberate
            arms = [each.box for each in view.detections if worn and each.label == "person"]
            sightings = recognition.sightings(found, view, arms)
            # Keep stickers out of `found`, or a look that reads no text would report one as gone.
            stickered = by_stickers(self._objects, view, tombstoned)
            sightings = joined(sightings, stickered)
            before = self._change_detector.stays_before(sightings)
            certainties = things.record(occasion, sightings, partial=arrival.partial)
            fresh = arrival.live or (frame is None and self._change_detector.is_fresh(occasion))
            passing = worn and arrival.live and arrival.motion is Motion.MOVED
            seen = RecordedView(view, found, occasion, before, fresh, passing, arrival.partial)
            changes = _NO_CHANGES if tombstoned else self._change_detector.detect(seen)
            if view.text is not None:
                shown = replace(view, detections=tuple(recognition.scenery(found, view.sure_at)))
                self._readings.record(shown, occasion, arrival.shown_id)
        if sightings or changes.recorded or (occasion.deliberate and view.text and view.text.lines):
            keys = frozenset(sighting.thing.key for sighting in sightings)
            events = tuple(
                _event_of(each, certainty, occasion)
                for each, certainty in zip(sightings, certainties, strict=True)
                if fresh and each.thing not in tombstoned
            )
            keys |= changes.thing_keys
            self._on_update(Update(keys, occasion.deliberate, changes=changes.due, seen=events))
        best = {(s.thing, s.taught): sure for s, sure in zip(sightings, certainties, strict=True)}
        recognised = tuple(
            RecognisedThing(
                each.detection.label,
                best[each.thing, each.taught] if each.strong else Certainty.MAYBE,
                each.detection.box,
                taught=each.taught is not None,
            )
            for each in found
        ) + tuple(
            RecognisedThing(
                each.taught.name if each.taught else each.thing.name,
                certainties[index],
                box,
                taught=each.taught is not None,
            )
            for index, each in enumerate(sightings)
            for own, box in stickered
            if own is each
        )
        text = view.text if occasion.deliberate else without_secrets(view.text)
        return IngestResult(occasion, recognised, text, view.tags)


def _event_of(sighting: Sighting, certainty: Certainty, occasion: Occasion) -> SightingEvent:
    thing, taught = sighting.thing, sighting.taught
    name, variety = (taught.name, taught.variety) if taught else (thing.name, "")
    return SightingEvent(
        thing.key, name, occasion.place, certainty, occasion.source, occasion.space, variety
    )
