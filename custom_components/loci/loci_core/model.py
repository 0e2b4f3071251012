"""The values that the memory takes and returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum
from hashlib import sha256
from typing import Any

from .clock import moment
from .db import HOUSEHOLD
from .text import Embedding

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of a picture."""


class Certainty(StrEnum):
    SURE = "sure"
    MAYBE = "maybe"


class SourceKind(StrEnum):
    PENDANT = "pendant"
    CAMERA = "camera"
    TRACKER = "tracker"
    PHOTO = "photo"
    DETECTOR = "detector"
    """A depth camera or another detector, which sends ready detections."""
    TOLD = "told"


class KnownBy(StrEnum):
    """How a place was known."""

    PERSON = "person"
    PRESENCE = "presence"
    SOURCE = "source"
    """A fixed source's own area."""
    TAG = "tag"
    VIEW = "view"
    CONTINUITY = "continuity"
    ZONE = "zone"


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    NEAR = "near"


@dataclass(frozen=True, slots=True)
class Source:
    kind: SourceKind
    id: str = ""
    name: str | None = None
    by: str | None = None
    """The id of whoever told or sent it."""

    @property
    def author(self) -> str:
        """Whoever told or sent it, or else the pendant or camera that saw it."""
        return self.by or self.id


@dataclass(frozen=True, slots=True)
class Thing:
    key: str
    """The normalised name, which all its spellings and aliases share."""
    name: str
    """With its owner, if it has one: "Anna's keys"."""
    owner: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Person:
    """Someone who lives there."""

    name: str
    id: str = ""
    """It outlasts a change of name."""
    entity_id: str = ""
    callers: frozenset[str] = frozenset()
    """The ids of their user, and of the pendants that they wear."""


# No name has this in its key. It marks the key of a second "top shelf".
QUALIFIER = ":"
LOAN = f"{QUALIFIER}loan{QUALIFIER}"


@dataclass(frozen=True, slots=True)
class Place:
    key: str
    name: str
    area_id: str | None = None
    outside: bool = False
    """A zone, or anywhere else away from home."""
    owner: str = ""
    """Whose it is, if it was called "my coat"."""
    link: "Link | None" = field(default=None, compare=False, repr=False)
    """What it lies in. Only a place that has just been named has this."""

    @property
    def borrower(self) -> str | None:
        """A lent thing's place is the person who has it."""
        return self.name if self.key.startswith(LOAN) else None


def qualified(key: str, around: Place) -> str:
    """Return the key of another place of one name. A forgotten room's name must not be in it."""
    return f"{key}{QUALIFIER}{sha256(around.key.encode()).hexdigest()[:5]}"


class LinkKind(StrEnum):
    FIXED = "fixed"
    """It is stored with the place, as a shelf's room is."""
    KNOWN = "known"
    """It follows from what is stored, such as where the box was put."""
    NEW = "new"
    """The speaker has just said that a known container is there."""


@dataclass(frozen=True, slots=True)
class Link:
    """One step outwards in the tree of places."""

    place: Place
    preposition: str | None = None
    kind: LinkKind = LinkKind.KNOWN
    stay: "Stay | None" = None
    """The container's stay, if the step rests on one."""


@dataclass(frozen=True, slots=True)
class Quantity:
    count: int
    at_least: bool = False
    """There are more, which nobody has counted."""


AWAY = Place("", "away from home", outside=True)


@dataclass(frozen=True, slots=True)
class Geo:
    """Where on Earth a wearer's phone was."""

    latitude: float
    longitude: float
    error_m: float


@dataclass(frozen=True, slots=True)
class Taught:
    """One particular thing that was taught from pictures, and is recognised by its looks."""

    id: int
    thing: Thing
    variety: str
    name: str
    """As it was taught."""
    space: str = HOUSEHOLD


@dataclass(frozen=True, slots=True)
class Period:
    """A stretch of time, both ends included."""

    start_ms: int
    end_ms: int

    def __contains__(self, at_ms: int) -> bool:
        return self.start_ms <= at_ms <= self.end_ms


@dataclass(frozen=True, slots=True)
class Landmark:
    label: str
    side: Side
    """Where the thing was, from the landmark, as the camera saw it."""
    one_of_several: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    """A measured point in a room, for someone who stands at the tagged door and faces in."""

    in_m: float
    left_m: float
    """Negative to the right."""
    up_m: float | None
    """Above the floor, where the tag's height is known."""
    error_m: float
    tag_id: int
    door: str = ""
    """Its name, such as "garden door"."""
    one_of_several: bool = False
    """The room has other tagged doors."""
    from_tag: bool = False
    """The doorway's distance from the tag was not given, so the origin is the tag."""


@dataclass(frozen=True, slots=True)
class Placement:
    """How a thing stood in one view. `x` and `y` are fractions of it, from the top left."""

    x: float
    y: float
    surface: str | None = None
    landmark: Landmark | None = None
    strong_count: int = 1
    """How many of this label the detector was confident of."""
    count: int = 1
    """How many it reported at all."""
    position: Position | None = None
    in_hand: bool = False
    rivals: tuple[str, ...] = ()
    """The other taught things that it could have been."""


@dataclass(frozen=True, slots=True)
class Sighting:
    thing: Thing
    confidence: float
    setting: Placement
    taught: Taught | None = None
    appearances: tuple[Embedding, ...] = ()
    picture: Callable[[], tuple[bytes, Edges]] | None = field(default=None, compare=False)
    """Makes its evidence picture, and gives the part of the view shown. Lazy, as few are needed."""
    boxes: tuple[Edges, ...] = ()
    """Where each instance of the thing is in the view, the best first."""
    by_sticker: bool = False
    """Its sticker's code was read, so no second frame is needed to confirm it."""

    @property
    def strong(self) -> bool:
        return self.setting.strong_count > 0


@dataclass(frozen=True, slots=True)
class Occasion:
    """Who looked or spoke, when and where."""

    source: Source
    at_ms: int
    place: Place | None = None
    known_by: KnownBy | None = None
    preposition: str | None = None
    """As a person gave it, such as "under"."""
    until_ms: int | None = None
    """Set where the time is only known to lie between `at_ms` and this."""
    space: str = HOUSEHOLD
    geo: Geo | None = None
    asked_for: bool = False
    """A wearer asked for this frame to be looked at."""
    said: str | None = None
    """A telling's own words for a variety, such as "blue mug" for a blue cup."""

    @property
    def deliberate(self) -> bool:
        return self.asked_for or self.source.kind is SourceKind.PHOTO


@dataclass(frozen=True, slots=True)
class Evidence:
    """One sighting or telling, with all that an answer may say of it."""

    source: Source
    at_ms: int
    certainty: Certainty
    until_ms: int | None = None
    known_by: KnownBy | None = None
    preposition: str | None = None
    setting: Placement | None = None
    run: str | None = None
    """The run of the program that stored it."""
    geo: Geo | None = None
    lost: bool | None = None
    """True once the tracker that gave it has stopped giving a room."""
    said: str | None = None
    """A telling's own words for a variety, such as "blue mug" for a blue cup."""

    @property
    def tracked(self) -> bool:
        return self.source.kind is SourceKind.TRACKER

    @property
    def stated(self) -> bool:
        """Whether a person or a tracker gave it.

        It is then of one particular thing, and has no view.
        """
        return self.told or self.tracked

    @property
    def told(self) -> bool:
        return self.source.kind is SourceKind.TOLD


@dataclass(frozen=True, slots=True)
class Stay:
    id: int
    scene_id: str
    """Where LOCI-DB keeps its sightings."""
    thing: Thing
    place: Place | None
    variety: str
    """The narrower name that a told thing was given ("water bottle"), else empty."""
    first_seen_ms: int
    ended_ms: int | None
    count: int
    occasions: int
    """How many separate times it was seen or put there."""
    most_at_once: int
    newest: Evidence
    newest_sure: Evidence | None
    taught: str = ""
    """Its taught name, if it was known by its looks and not by a label."""
    picture: str | None = None
    """The id of its evidence picture."""
    space: str = HOUSEHOLD
    emptied_ms: int | None = None
    """When its spot was last found empty."""
    gone_told: bool = False
    """A person said that it is gone, and no look showed that."""
    quantity: Quantity | None = None

    @property
    def gone_ms(self) -> int | None:
        """When it was found to have gone, unless it has been seen there since."""
        seen_ms = (self.newest_sure or self.newest).at_ms
        return self.emptied_ms if self.emptied_ms and self.emptied_ms > seen_ms else None

    @property
    def is_returned(self) -> bool:
        return bool(self.place and self.place.borrower and self.gone_ms)

    @property
    def lent_to(self) -> str | None:
        return self.place.borrower if self.place and self.gone_ms is None else None

    @property
    def name(self) -> str:
        return self.taught or self.thing.name

    @property
    def said(self) -> str:
        """What a person called it, where that may differ from its variety."""
        return self.taught or self.newest.said or ""

    @property
    def last_seen_ms(self) -> int:
        return self.newest.at_ms


class ChangeKind(StrEnum):
    APPEARED = "appeared"
    MOVED = "moved"
    GONE = "gone"
    VIEW_CHANGED = "view_changed"


@dataclass(frozen=True, slots=True)
class Change:
    id: int
    kind: ChangeKind
    thing: str | None
    place: Place
    at_ms: int
    """The first look that showed it."""
    novelty: float
    source: Source
    from_place: Place | None = None
    """For a move, which may be within `place`."""
    distance_m: float | None = None
    picture: str | None = None
    """The id of the thing's evidence picture there."""
    space: str = HOUSEHOLD
    after_ms: int = 0
    """The last look that showed how it was before. It happened between the two."""
    preposition: str | None = None
    thing_key: str | None = None
    variety: str = ""
    taught: bool = False
    certainty: Certainty = Certainty.SURE
    """How sure the thing's name is."""

    @property
    def about(self) -> Thing | None:
        return Thing(self.thing_key, self.thing) if self.thing_key and self.thing else None

    def as_dict(
        self, zone: tzinfo | None, link: Callable[[str], str | None] = lambda _: None
    ) -> dict[str, Any]:
        """`link` makes the address of an evidence picture from its id."""
        after, at = (moment(ms, zone).isoformat() for ms in (self.after_ms, self.at_ms))
        return {
            "id": self.id,
            "kind": self.kind.value,
            "thing": self.thing,
            "place": self.place.name,
            "area_id": self.place.area_id,
            "at": at,
            "after": after,
            "novelty": self.novelty,
            "certainty": self.certainty.value,
            "from_place": self.from_place and self.from_place.name,
            "distance_m": self.distance_m,
            "source": self.source.kind.value,
            "source_name": self.source.name,
            "picture": self.picture and link(self.picture),
        }


@dataclass(frozen=True, slots=True)
class PendingChange:
    """A change that is not yet stored."""

    kind: ChangeKind
    between: Period
    stay_id: int | None = None
    from_place_id: int | None = None
    distance_m: float | None = None
    viewpoint: int | None = None
    sure: bool = True
