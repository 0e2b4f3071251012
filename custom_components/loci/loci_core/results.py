"""What the front door returns, and its shape in JSON."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum
from typing import Any, Self

from .clock import moment
from .language import distances
from .language.phrasebook import Phrasebook, sentences
from .language.request import Kind
from .memory.changes import Change
from .memory.household import Memory
from .memory.model import Certainty, Occasion, Place, Source, Thing
from .memory.whereabouts import Clue, Whereabouts
from .perception.text import Text
from .perception.view import Box, Tag, View



class Status(StrEnum):
    FOUND = "found"
    GONE = "gone"
    NEVER_SEEN = "never_seen"
    UNKNOWN_THING = "unknown_thing"
    AMBIGUOUS = "ambiguous"


@dataclass(frozen=True, slots=True)
class Answer:
    status: Status
    thing: str
    speech: str
    found: Whereabouts | None = None
    candidates: tuple[str, ...] = ()
    """The things that an ambiguous name could mean."""
    may_be_another: bool = False
    """A variety was asked for, and what was found may be any of its kind."""

    def as_dict(
        self, zone: tzinfo | None, link: Callable[[str], str | None] = lambda _: None
    ) -> dict[str, Any]:
        """`link` makes the address of an evidence picture from its id."""
        found = self.found
        clues = found.clues if found else ()
        stays = [_stay(clue, zone, link) for clue in clues]
        best = stays[0] if stays else {}
        return {
            "status": self.status.value,
            "thing": self.thing,
            "place": best.get("place"),
            "last_seen": found and moment(found.last_seen_ms, zone).isoformat(),
            "place_last_seen": best.get("last_seen"),
            "gone_since": best.get("gone_since"),
            "certainty": Certainty.MAYBE.value if self.may_be_another else best.get("certainty"),
            "source": best.get("source"),
            **{name: best.get(name) for name in ("position", "latitude", "longitude", "picture")},
            "speech": self.speech,
            "stays": stays,
            "candidates": list(self.candidates),
        }


@dataclass(frozen=True, slots=True)
class Learned:
    name: str
    pictures: int
    """How many it has been taught from so far."""
    speech: str
    taught_id: int | None = None


class ErrandKind(StrEnum):
    READ = "read"
    THING = "thing"
    PLACE = "place"
    IDENTIFY = "identify"


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of an errand: a view to read, something learned, a refusal, or no frame."""

    view: View | None = None
    learned: Learned | None = None
    refusal: str = ""
    can_retry: bool = False
    look: "Look | None" = None


@dataclass(frozen=True, slots=True)
class Errand:
    """A look through a pendant, which has to be waited for before there is an answer."""

    kind: ErrandKind
    name: str
    done: Callable[[Outcome], "Reply"]
    space: str | None = None
    """The private space that it belongs in, so that no other space's pendant may look."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What LOCI says to a sentence. `thing` and `place` are what it was about, in lower case."""

    kind: Kind
    speech: str
    thing: str | None = None
    place: str | None = None
    answer: Answer | None = None
    awaits_answer: bool = False
    """The speech ends in a question."""
    errand: Errand | None = None
    choices: tuple[str, ...] | None = None
    """What a screen can offer, where the question is not one for a yes or a no."""
    understood: bool = False
    """Of a sentence that is not LOCI's: the speech fits it, should no other agent take it."""
    gave_up: bool = False
    """The speech says only that the sentence was not understood."""

    @classmethod
    def not_understood(cls, book: Phrasebook) -> Self:
        return cls(Kind.NOT_OURS, book.say("not_understood"), gave_up=True)

    def after(self, words: str) -> Self:
        """Return the reply with these words, if there are any, said first."""
        return replace(self, speech=sentences(words, self.speech), gave_up=False) if words else self

    @property
    def for_speaking(self) -> str:
        """The speech with its place as a sentence of its own: engines make a sentence at a time."""
        if self.answer is None or self.answer.found is None or self.speech != self.answer.speech:
            return self.speech
        return re.sub(
            r"^([^.,]+), (\w)", lambda match: f"{match[1]}. {match[2].upper()}", self.speech
        )

    def as_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind.value,
            "speech": self.speech,
            "thing": self.thing,
            "place": self.place,
            "awaits_answer": self.awaits_answer,
        }


@dataclass(frozen=True, slots=True)
class SeenThing:
    name: str
    certainty: Certainty
    box: Box
    taught: bool = False


@dataclass(frozen=True, slots=True)
class Look:
    """What was stored of one image."""

    occasion: Occasion
    things: tuple[SeenThing, ...]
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
        look: dict[str, Any] = {
            "place": self.place,
            "things": things,
            "text": self.text.lines_as_read if self.text else [],
        }
        if self.tags:
            look["tags"] = [{"id": tag.id, "corners": tag.corners} for tag in self.tags]
        if learned := self.learned:
            look["learned"] = {
                "name": learned.name,
                "pictures": learned.pictures,
                "speech": learned.speech,
            }
        return look


@dataclass(frozen=True, slots=True)
class Sighted:
    """A thing that has just been seen."""

    thing_key: str
    name: str
    place: Place | None
    certainty: Certainty
    source: Source
    space: str
    variety: str = ""


@dataclass(frozen=True, slots=True)
class CallForHelp:
    """Someone may need help. Of a private pendant's call, only the pendant is given."""

    pendant: str | None
    text: str | None = None
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Update:
    """Word that the memory has changed, or of a call for help."""

    thing_keys: frozenset[str]
    deliberate: bool
    """False for what a pendant saw in passing, which can come twice a second."""
    forgot: bool = False
    changes: tuple[Change, ...] = ()
    """Those to announce now."""
    seen: tuple[Sighted, ...] = ()
    """By a live look, a fresh photo, a tracker or a telling."""
    call: CallForHelp | None = None

    @classmethod
    def of_tellings(cls, memory: Memory, things: Iterable[Thing], stay_ids: Sequence[int]) -> Self:
        """Return word of the stays that have just been told, and of the moves that they are."""
        keys, sure = frozenset(thing.key for thing in things), Certainty.SURE
        seen = tuple(
            Sighted(key, s.variety or s.name, s.place, sure, s.newest.source, s.space, s.variety)
            for key in keys
            for s in memory.stays(key)
            if s.id in stay_ids
        )
        return cls(keys, deliberate=True, changes=memory.noticed.of_stays(stay_ids), seen=seen)




def _stay(clue: Clue, zone: tzinfo | None, link: Callable[[str], str | None]) -> dict[str, Any]:
    stay, evidence = clue.stay, clue.evidence
    position = evidence.setting and evidence.setting.position
    return {
        "place": stay.place and stay.place.name,
        "area_id": stay.place and stay.place.area_id,
        "outside": bool(stay.place and stay.place.outside),
        "place_known_by": evidence.known_by and evidence.known_by.value,
        "position": distances.as_dict(position) if position and stay.place else None,
        "latitude": evidence.geo and evidence.geo.latitude,
        "longitude": evidence.geo and evidence.geo.longitude,
        "picture": stay.picture and link(stay.picture),
        "taught": bool(stay.taught),
        "first_seen": moment(stay.first_seen_ms, zone).isoformat(),
        "last_seen": moment(evidence.at_ms, zone).isoformat(),
        "gone_since": stay.gone_ms and moment(stay.gone_ms, zone).isoformat(),
        "count": stay.count,
        "certainty": evidence.certainty.value,
        "source": evidence.source.kind.value,
        "source_name": evidence.source.name,
        "lost": bool(evidence.lost),
    }
