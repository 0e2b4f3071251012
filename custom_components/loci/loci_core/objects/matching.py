"""Scores each object against what a caller says: its description, its text and its place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..language import Language, load
from ..text import printed_words
from .descriptions import (
    CONFLICT,
    CONTRADICTED,
    DOUBTED,
    PART,
    Description,
    Fit,
    Naming,
    has_unknown_figure,
    is_figure,
    is_quoted,
    share_a_model_number,
    similarity,
)
from .lookup import ANCESTOR, Paths
from .model import Location, Object, Traits

# A score from RESUME up, MARGIN ahead of the next, is a match. From CONFIRM up, LOCI asks.
RESUME, CONFIRM, MARGIN = 0.85, 0.60, 0.12
WITH_TEXT = {"text": 0.35, "place": 0.25, "material": 0.10, "mounting": 0.10, "description": 0.20}
WITHOUT_TEXT = {"place": 0.40, "material": 0.15, "mounting": 0.15, "description": 0.30}
_SHORT_OF_RESUME = 0.84


class Band(StrEnum):
    RESUME = "resume"
    NEEDS_CONFIRM = "needs_confirm"
    NO_MATCH = "no_match"


@dataclass(frozen=True, slots=True)
class ObjectMatch:
    object: Object
    score: float
    parts: dict[str, float]
    """The score of each part that could be compared."""
    embedded: bool = False
    other_colour: bool = False
    held_back: bool = False
    """It scored enough to be resumed, but the description may be of another thing."""


def weighted(parts: dict[str, float]) -> float:
    """Return the weighted mean of the parts.

    The weight of a missing part is shared among the rest.
    """
    weights = WITH_TEXT if "text" in parts else WITHOUT_TEXT
    total = sum(weights[name] for name in parts)
    return round(sum(weights[n] * score for n, score in parts.items()) / total, 3) if parts else 0


def band(ranked: Sequence[ObjectMatch]) -> Band:
    best, second, *_ = (*(match.score for match in ranked), 0, 0)
    if best < CONFIRM:
        return Band.NO_MATCH
    return (
        Band.RESUME if best >= RESUME and round(best - second, 3) >= MARGIN else Band.NEEDS_CONFIRM
    )


class Matcher:
    def __init__(
        self,
        language: Language,
        paths: Paths,
        asked: Traits,
        objects: Sequence[Object],
        kind: str = "",
    ) -> None:
        self._objects = objects
        self._paths = paths
        self._asked = asked
        names = {one.variety or one.thing.name for one in objects}
        self._description = Description(language, asked.description, asked.embedding, names, kind)
        self._said = printed_words(asked.description)
        self._rough = load(language.code, "objects")["rough"].split()

    def ranked(self) -> list[ObjectMatch]:
        """Return the matches, the best first. An object with another sticker is left out."""
        code = self._asked.code
        at = self._asked.location
        where = f"{at.above} {at.place.name}" if at else ""
        fits = [
            (o, self._description.fit(o, where)) for o in self._objects if not (code and o.code)
        ]
        labelled = {one.kind for one, fit in fits if fit.by_label}
        matches = (
            self._match(one, fit)
            if fit.by_label or one.kind not in labelled
            else self._match(
                one, replace(fit, score=min(fit.score, CONTRADICTED), contradicted=True)
            )
            for one, fit in fits
        )
        return sorted(matches, key=lambda match: -match.score)

    def _match(self, one: Object, fit: Fit) -> ObjectMatch:
        asked, observed = self._asked, one.observed_ms is not None
        parts = {
            name: float(ours == theirs)
            for name in ("material", "mounting")
            if (ours := getattr(asked, name)) and (theirs := getattr(one, name))
        }
        # An object that was only spoken of has no description, so its name alone is a full fit.
        is_named = fit.naming is Naming.FULL and not fit.contradicted
        described = 1.0 if is_named and not one.descriptions else fit.score
        if self._has_other_figure(one) and not one.text:
            described = min(described, CONTRADICTED)
        if (text := self._text(one, fit)) is not None:
            parts["text"] = text
        # A model number says what it is, whatever the description calls it.
        if (text or 0) >= PART and self._has_its_number(one) and not fit.contradicted:
            described = max(described, DOUBTED)
        if self._description or not asked.text:
            parts["description"] = described
        others = (Location(place) for place in (one.moved_to, one.noted_at) if place)
        if asked.location and (places := [*filter(None, [one.location]), *others]):
            parts["place"] = max(self._paths.similarity(asked.location, at) for at in places)
            if not observed and is_named:  # A note may have been spoken in any room.
                parts["place"] = max(parts["place"], ANCESTOR)
        score = weighted(parts)
        has_text = parts.get("text", 0) >= PART
        by_name = fit.by_label or fit.only_named or (is_named and not one.descriptions)
        # Looks alone do not identify it, as the next room may have one just like it.
        if "place" not in parts and not (has_text or by_name):
            score = min(score, _SHORT_OF_RESUME)
        if "place" not in parts and fit.naming is not Naming.NONE and not fit.contradicted:
            score = max(score, CONFIRM)
        # Being in the same room does not make it a candidate.
        if described == 0 and not parts.get("text"):
            score = min(score, CONFIRM - 0.01)
        # Looking alike does not make an air purifier's filter the furnace's filter.
        is_proven = fit.by_label or (has_text and self._has_its_number(one) and not fit.narrowed)
        if held_back := fit.unexplained and not is_proven and score >= RESUME:
            score = _SHORT_OF_RESUME
        return ObjectMatch(one, score, parts, fit.embedded, fit.other_colour, held_back)

    def _text(self, one: Object, fit: Fit) -> float | None:
        if self._asked.text:
            is_comparable = one.text or one.material
            return similarity(self._asked.text, one.text) if is_comparable else None
        if not one.text:
            return None
        if self._has_other_figure(one):
            return CONFLICT
        if fit.naming is Naming.NONE and not self._has_its_number(one):
            return None  # Many things have the same brand or size on them.
        return 1.0 if is_quoted(printed_words(one.text), self._said) else None

    def _has_its_number(self, one: Object) -> bool:
        return share_a_model_number(self._asked.text or self._asked.description, one.text)

    def _has_other_figure(self, one: Object) -> bool:
        own = printed_words(" ".join((one.text, one.name, *one.descriptions)))
        place = printed_words(f"{one.place.name if one.place else ''} {self._asked.code}")
        has_figures = any(map(is_figure, own))
        return has_figures and has_unknown_figure(self._said, [*own, *place], self._rough)
