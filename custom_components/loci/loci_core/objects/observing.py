"""Decides which object an observation or a question is about, and stores the observation."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from ..clock import Clock
from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, Named, sentences
from ..limits import OBJECTS
from ..model import Certainty, Evidence, KnownBy, Source, SourceKind
from ..notes import Note, outdated_notice
from ..privacy import space_for
from ..updates import Update
from . import descriptions
from .lookup import SAME, KnownObjects
from .matching import CONFIRM, MARGIN, RESUME, Band, Matcher, ObjectMatch, band
from .model import Location, Object, Observation, Traits
from .store import ObjectStore, new_id

Json = dict[str, Any]
LESSONS_GIVEN = 10

CANDIDATES = 5
# An object that scores this well when its place is ignored may have been moved.
_MOVED = 0.75


class ObserveStatus(StrEnum):
    CREATED = "created"
    MERGED = "merged"
    NEEDS_PLACE = "needs_place"
    NEEDS_CONFIRM = "needs_confirm"


@dataclass(frozen=True, slots=True)
class Observed:
    status: ObserveStatus
    object: Object | None = None
    """None where nothing was stored."""
    prompt: str = ""
    candidates: tuple[ObjectMatch, ...] = ()
    """The objects to choose from or, for a new object, those that resemble it."""
    lesson_count: int = 0

    def as_dict(self) -> Json:
        return {
            "status": self.status.value,
            "object_id": self.object and self.object.id,
            "object": self.object and self.object.as_dict(),
            "lesson_count": self.lesson_count,
            "prompt": self.prompt or None,
            "candidates": _candidates(self.candidates),
        }


@dataclass(frozen=True, slots=True)
class Asked:
    status: Band
    score: float = 0.0
    object: Object | None = None
    matched_by: str | None = None
    lessons: tuple[Note, ...] = ()
    next_question: str = ""
    candidates: tuple[ObjectMatch, ...] = ()
    prompt: str = ""
    place_notes: tuple[Note, ...] = ()
    """Pinned to the place that was asked about, and to no thing."""
    embedded: bool = False

    def as_dict(self) -> Json:
        return {
            "status": self.status.value,
            "needs_confirm": self.status is Band.NEEDS_CONFIRM,
            "score": self.score,
            "matched_by": self.matched_by,
            "similarity": "embeddings" if self.embedded else "trigrams",
            "object_id": self.object and self.object.id,
            "object": self.object and self.object.as_dict(),
            "lessons": [note.as_dict() for note in self.lessons[:LESSONS_GIVEN]],
            "lesson_count": len(self.lessons),
            "next_question": self.next_question or None,
            "candidates": _candidates(self.candidates),
            "prompt": self.prompt or None,
            "place_notes": [note.as_dict() for note in self.place_notes[:LESSONS_GIVEN]],
            **outdated_notice((*self.lessons, *self.place_notes)),
        }


@dataclass(frozen=True, slots=True)
class Committed:
    object: Object
    lesson: Note
    saved: bool
    merged: bool = False
    """It duplicated an existing note."""

    def as_dict(self) -> Json:
        lesson = self.lesson.as_dict()
        if not self.saved:
            del lesson["id"]
        return {
            "status": "saved" if self.saved else "preview",
            "saved": self.saved,
            "merged": self.merged,
            "object_id": self.object.id,
            "lesson_id": lesson.get("id"),
            "lesson": lesson,
        }


def _candidates(matches: tuple[ObjectMatch, ...]) -> list[Json]:
    return [{**match.object.as_dict(), "score": match.score} for match in matches]


class Observer:
    def __init__(
        self,
        language: Language,
        store: ObjectStore,
        clock: Clock,
        on_update: Callable[[Update], None],
    ) -> None:
        self._language = language
        self._store = store
        self._clock = clock
        self._on_update = on_update

    def identify(
        self, known: KnownObjects, named: Named, traits: Traits
    ) -> tuple[Object | None, list[ObjectMatch], bool]:
        """Return the matching object if any, the similar ones, and whether to ask which."""
        if coded := known.with_code(traits.code):
            # A known code on a very different kind of thing was misread, or copied from an example.
            fits = self.is_kind(coded[0], named, traits) or _has_its_figures(coded[0], traits)
            if len(coded) == 1 and fits:
                return coded[0], [], False
            return None, [ObjectMatch(one, 1.0, {}) for one in coded], True
        kind = named.variety or named.thing.name
        described = replace(traits, description=f"{kind}; {traits.description}")
        same_kind = [one for one in known.objects if self.is_kind(one, named, traits)]
        ranked = Matcher(self._language, known.paths, described, same_kind, kind).ranked()
        like = [match for match in ranked if match.score >= CONFIRM]
        same = [match for match in like if not self._differs(match, named, traits)]
        by_label = [m for m in same if traits.label and m.object.label_key == traits.label_key]
        if len(by_label) == 1:
            return by_label[0].object, [], False
        if band(same) is Band.RESUME:
            return same[0].object, [], False
        if same and (same[0].score >= RESUME or any(match.held_back for match in same)):
            return None, same, True
        # With the same model number, another colour may be dirt, lighting or another part. So ask.
        recoloured = [m for m in same if m.other_colour and _has_its_figures(m.object, traits)]
        return None, recoloured or like, bool(recoloured)

    def is_kind(self, one: Object, named: Named, traits: Traits) -> bool:
        """Tell whether it is that kind of thing.

        One assistant's furnace filter is another's air filter.
        """
        things = self._language.things
        names = (one.thing.name, *filter(None, (one.canonical_class, one.label)))
        heads = {things.wider(things.named(name).thing).key for name in names}
        return things.wider(named.thing).key in heads or (
            bool(traits.label) and traits.label_key == one.label_key
        )

    def store(
        self,
        known: KnownObjects,
        one: Object | None,
        named: Named,
        canonical_class: str,
        traits: Traits,
        preposition: str | None = None,
    ) -> tuple[str, Update]:
        """Add to an object, or begin one. Return its id, and the update to pass on once stored.

        Call it inside a transaction.
        """
        store, location, now_ms = self._store, traits.location, self._clock()
        if one is None or one.observed_ms is None:
            if len(known.objects) >= OBJECTS:
                raise BadInputError(
                    "too_many", f"There are {OBJECTS} objects, which is the limit. Forget some."
                )
            one = replace(one or Object("", named.thing, named.variety), id=new_id())
            self._store_moves(known.twins(one))
        space = self.space_of(one)
        store.add(
            Observation(one.id, space, now_ms, one.thing, one.variety, canonical_class, traits)
        )
        stay_ids = []
        if location is not None:
            source = Source(SourceKind.TOLD, by=store.things.audience.caller.id or None)
            sure = Certainty.SURE
            told = Evidence(
                source, now_ms, sure, None, KnownBy.PERSON, preposition, run=store.things.run
            )
            stay_ids.append(store.tell(one, location.place, space, told, known.twins(one)))
        return one.id, store.things.update_for([one.thing], stay_ids)

    def space_of(self, one: Object) -> str:
        """Return the space to store in.

        An object that only a private space knows stays in that space.
        """
        own = self._store.things.audience.own
        if own == HOUSEHOLD and one.spaces:
            return one.home
        return space_for(self._store.things, self._language.terms, one.thing)

    def refuse_private(self, known: KnownObjects, location: Location | None) -> None:
        if location is not None and known.paths.is_private(location):
            raise self._language.private_place(location.place)

    def announce(self, objects: Sequence[Object], *, forgot: bool = False) -> None:
        keys = frozenset(one.thing.key for one in objects)
        self._on_update(Update(keys, deliberate=True, forgot=forgot))

    def _store_moves(self, twins: Sequence[Object]) -> None:
        """Store where each object has moved to, before it gains a twin.

        Only an object with no twin follows its thing's sightings, so the move would be lost.
        """
        own, spaces = self._store.things.audience.own, self._store.things.audience.spaces
        if own == HOUSEHOLD and spaces != (HOUSEHOLD,):
            return  # The move may be known only to a private space.
        for twin in twins:
            if twin.moved_to is not None:
                there = Traits(Location(twin.moved_to))
                self._store.add(
                    Observation(twin.id, own, self._clock(), twin.thing, twin.variety, "", there)
                )

    def _differs(self, match: ObjectMatch, named: Named, traits: Traits) -> bool:
        one = match.object
        classes = (one.canonical_class or one.thing.name, one.variety or one.thing.name)
        same_class = named.key in {self._language.things.named(name).key for name in classes}
        same_label = bool(traits.label) and traits.label_key == one.label_key
        return (
            match.parts.get("place", SAME) != SAME
            or (bool(traits.text and one.text) and not descriptions.is_same(traits.text, one.text))
            or (bool(traits.label and one.label) and not same_label)
            or not (same_class or same_label or _has_its_figures(one, traits))
        )


def _has_its_figures(one: Object, traits: Traits) -> bool:
    has_figure = descriptions.share_a_model_number(traits.text, one.text)
    return has_figure and descriptions.similarity(traits.text, one.text) >= descriptions.PART


def resumed(known: KnownObjects, one: Object, matched_by: str, score: float = 1.0) -> Asked:
    notes = known.notes(one)
    return Asked(Band.RESUME, score, one, matched_by, tuple(notes), known.open_question(notes))


def look_up(language: Language, known: KnownObjects, traits: Traits) -> Asked:
    if not (traits.description or traits.text or traits.code or traits.location):
        raise BadInputError(
            "nothing_asked",
            "Give a description, a place_label, a visible_tag_code or an object_id.",
        )
    # An assistant may pass a sticker on as just more text that it saw.
    quoted = re.findall(r"\b[0-9A-Z]{4}\b", f"{traits.description} {traits.text}")
    seen = [traits.code] if traits.code else dict.fromkeys(quoted)
    coded = [one for code in seen for one in known.with_code(code)]
    if len(coded) == 1:
        return resumed(known, coded[0], "code")
    if coded:
        return _question(known, [ObjectMatch(one, 1.0, {}) for one in coded])
    asked = _by_score(language, known, traits)
    unused = known.say("code_unused", code=traits.code) if traits.code else ""
    return replace(asked, prompt=sentences(unused, asked.prompt))


def _by_score(language: Language, known: KnownObjects, traits: Traits) -> Asked:
    objects = known.with_unobserved()
    ranked = Matcher(language, known.paths, traits, objects).ranked()
    if not (traits.description or traits.text):
        there = [match for match in ranked if match.parts.get("place")]
        return _question(known, there) if there else _none(known, 0.0)
    best, outcome = ranked[0].score if ranked else 0.0, band(ranked)
    if outcome is Band.RESUME:
        asked = resumed(known, ranked[0].object, "score", best)
    elif outcome is Band.NEEDS_CONFIRM:
        least = min(CONFIRM, best - MARGIN + 0.001)
        asked = _question(known, [match for match in ranked if match.score >= least])
    else:
        asked = _none(known, best)
        anywhere = Matcher(language, known.paths, replace(traits, location=None), objects).ranked()
        scores = {match.object.id: match for match in ranked}
        moved = [scores[m.object.id] for m in anywhere[:CANDIDATES] if m.score >= _MOVED]
        if moved:
            prompt = known.say("elsewhere", [match.object for match in moved])
            asked = replace(asked, candidates=tuple(moved), prompt=prompt)
    return replace(asked, embedded=any(match.embedded for match in ranked))


def _question(known: KnownObjects, ranked: list[ObjectMatch]) -> Asked:
    shown = tuple(ranked[:CANDIDATES])
    prompt = known.say("did_you_mean", [match.object for match in shown])
    return Asked(Band.NEEDS_CONFIRM, shown[0].score, candidates=shown, prompt=prompt)


def _none(known: KnownObjects, score: float) -> Asked:
    return Asked(Band.NO_MATCH, score, prompt=known.say("no_match"))
