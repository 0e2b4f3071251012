"""An object, and the observations that it is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ..clock import iso
from ..db import HOUSEHOLD
from ..model import Place, Thing
from ..notes import Pin, TextVector

# Each assistant describes it in its own words. The newest few are matched against.
DESCRIPTIONS_MATCHED = 5


class Material(StrEnum):
    METAL_CHROME_OR_STEEL = "metal_chrome_or_steel"
    METAL_BRASS_OR_BRONZE = "metal_brass_or_bronze"
    METAL_MATTE_BLACK = "metal_matte_black"
    PLASTIC_MOLDED = "plastic_molded"
    WOOD_FINISHED = "wood_finished"
    WOOD_UNFINISHED = "wood_unfinished"
    CERAMIC_OR_PORCELAIN = "ceramic_or_porcelain"
    GLASS = "glass"
    FABRIC_OR_UPHOLSTERY = "fabric_or_upholstery"
    PAPER_OR_FIBER = "paper_or_fiber"
    COMPOSITE_OR_OTHER = "composite_or_other"


class Mounting(StrEnum):
    WALL_MOUNTED = "wall_mounted"
    CEILING_MOUNTED = "ceiling_mounted"
    FREESTANDING_FLOOR = "freestanding_floor"
    TABLETOP_OR_COUNTER = "tabletop_or_counter"
    RECESSED_OR_BUILT_IN = "recessed_or_built_in"
    HANDHELD_PORTABLE = "handheld_portable"


@dataclass(frozen=True, slots=True)
class Location:
    place: Place
    above: str = ""
    """What a path had before an area's name, such as the floor."""


@dataclass(frozen=True, slots=True)
class Traits:
    """What a caller says of an object. An empty part was not given."""

    location: Location | None = None
    material: str = ""
    mounting: str = ""
    text: str = ""
    description: str = ""
    label: str = ""
    label_key: str = ""
    code: str = ""
    embedding: TextVector | None = None
    """The embedding of the description."""


@dataclass(frozen=True, slots=True)
class Observation:
    object_id: str
    space: str
    at_ms: int
    thing: Thing
    variety: str
    canonical_class: str
    traits: Traits


@dataclass(frozen=True, slots=True)
class Object:
    """One individual of a thing. Each part is the newest that was given."""

    id: str
    thing: Thing
    variety: str = ""
    canonical_class: str = ""
    location: Location | None = None
    material: str = ""
    mounting: str = ""
    text: str = ""
    label: str = ""
    label_key: str = ""
    code: str = ""
    descriptions: tuple[str, ...] = ()
    embeddings: tuple[TextVector, ...] = ()
    spaces: frozenset[str] = frozenset()
    observed_ms: int | None = None
    """None for a thing that has notes but was never observed."""
    moved_to: Place | None = None
    """Where it has since been put, or surely seen."""
    noted_at: Place | None = None
    """Where the newest note on a thing that was never observed was made."""

    @classmethod
    def of(cls, newest_first: Sequence[Observation]) -> "Object":
        last, given = newest_first[0], [each.traits for each in newest_first]
        descriptions = dict.fromkeys(filter(None, (each.description for each in given)))
        embeddings = dict.fromkeys(filter(None, (each.embedding for each in given)))
        return cls(
            last.object_id,
            last.thing,
            last.variety,
            _first(each.canonical_class for each in newest_first),
            next(filter(None, (each.location for each in given)), None),
            material=_first(each.material for each in given),
            mounting=_first(each.mounting for each in given),
            text=_first(each.text for each in given),
            label=_first(each.label for each in given),
            label_key=_first(each.label_key for each in given),
            code=_first(each.code for each in given),
            descriptions=tuple(descriptions)[:DESCRIPTIONS_MATCHED],
            embeddings=tuple(embeddings)[:DESCRIPTIONS_MATCHED],
            spaces=frozenset(each.space for each in newest_first),
            observed_ms=last.at_ms,
        )

    @property
    def name(self) -> str:
        return self.label or self.variety or self.thing.name

    @property
    def kind(self) -> tuple[str, str]:
        """Its thing and variety. Objects that share these are called twins."""
        return self.thing.key, self.variety

    @property
    def home(self) -> str:
        """The space that it belongs to: the household, unless only a private space knows of it."""
        return min(self.spaces, key=lambda space: (space != HOUSEHOLD, space))

    @property
    def place(self) -> Place | None:
        return self.moved_to or (self.location.place if self.location else None)

    @property
    def pin(self) -> Pin:
        own_id = None if self.observed_ms is None else self.id
        return Pin(self.thing, self.variety, own_id, self.place)

    def as_dict(self) -> dict[str, Any]:
        """Return it for JSON, without the parts that are empty."""
        parts = {
            "object_id": self.id,
            "thing": self.variety or self.thing.name,
            "canonical_class": self.canonical_class,
            "user_label": self.label,
            "place": self.place and self.place.name,
            "place_within": self.location and not self.moved_to and self.location.above,
            "material": self.material,
            "mounting": self.mounting,
            "visible_verbatim_text": self.text,
            "description": next(iter(self.descriptions), ""),
            "visible_tag_code": self.code,
            "observed_at": self.observed_ms is not None and iso(self.observed_ms),
        }
        return {name: value for name, value in parts.items() if value}


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")
