"""Deciding which object an observation is of, and storing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..clock import Clock
from ..db.database import HOUSEHOLD
from ..errors import BadInputError
from ..language.language import Language
from ..language.names import Named
from ..limits import OBJECTS
from ..memory.household import Memory
from ..memory.model import Certainty, Evidence, KnownBy, Source, SourceKind
from ..memory.objects.model import Location, Object, Observation, Traits
from ..memory.objects.store import new_id
from ..privacy.spaces import space_for
from ..results import Update
from . import figures
from .known import KnownObjects
from .matching import CONFIRM, RESUME, Band, Matcher, ObjectMatch, band
from .places import SAME


class Observing:
    def __init__(
        self, language: Language, memory: Memory, clock: Clock, on_update: Callable[[Update], None]
    ) -> None:
        self._language = language
        self._memory = memory
        self._clock = clock
        self._on_update = on_update

    def identify(
        self, known: KnownObjects, named: Named, traits: Traits
    ) -> tuple[Object | None, list[ObjectMatch], bool]:
        """Return the object that it is, those that it is like, and whether to ask which."""
        if coded := known.with_code(traits.code):
            # A sticker on quite another kind of thing is a misreading, or a copied example.
            fits = self.is_kind(coded[0], named, traits) or _has_its_figures(coded[0], traits)
            if len(coded) == 1 and fits:
                return coded[0], [], False
            return None, [ObjectMatch(one, 1.0, {}) for one in coded], True
        kind = named.variety or named.thing.name
        described = replace(traits, description=f"{kind}; {traits.description}")
        kin = [one for one in known.objects if self.is_kind(one, named, traits)]
        ranked = Matcher(self._language, known.paths, described, kin, kind).ranked()
        like = [match for match in ranked if match.score >= CONFIRM]
        same = [match for match in like if not self._differs(match, named, traits)]
        by_label = [m for m in same if traits.label and m.object.label_key == traits.label_key]
        if len(by_label) == 1:
            return by_label[0].object, [], False
        if band(same) is Band.RESUME:
            return same[0].object, [], False
        if same and (same[0].score >= RESUME or any(match.held_back for match in same)):
            return None, same, True
        # With the same model number, another colour may be dirt, the light or another part.
        recoloured = [m for m in same if m.other_colour and _has_its_figures(m.object, traits)]
        return None, recoloured or like, bool(recoloured)

    def is_kind(self, one: Object, named: Named, traits: Traits) -> bool:
        """One assistant's furnace filter is another's air filter."""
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
        memory, location, now_ms = self._memory, traits.location, self._clock()
        if one is None or one.observed_ms is None:
            if len(known.objects) >= OBJECTS:
                raise BadInputError(
                    "too_many", f"There are {OBJECTS} objects, which is the limit. Forget some."
                )
            one = replace(one or Object("", named.thing, named.variety), id=new_id())
            self._settle(known.twins(one))
        space = self.space_of(one)
        memory.objects.add(
            Observation(one.id, space, now_ms, one.thing, one.variety, canonical_class, traits)
        )
        stay_ids = []
        if location is not None:
            source = Source(SourceKind.TOLD, by=memory.audience.caller.id or None)
            sure = Certainty.SURE
            told = Evidence(source, now_ms, sure, None, KnownBy.PERSON, preposition, run=memory.run)
            stay_ids.append(memory.objects.tell(one, location.place, space, told, known.twins(one)))
        return one.id, Update.of_tellings(memory, [one.thing], stay_ids)

    def space_of(self, one: Object) -> str:
        """What only a private space knows of stays in it."""
        own = self._memory.audience.own
        if own == HOUSEHOLD and one.spaces:
            return one.home
        return space_for(self._memory, self._language.things.terms, one.thing)

    def refuse_private(self, known: KnownObjects, location: Location | None) -> None:
        if location is not None and known.paths.is_private(location):
            raise self._language.private_place(location.place)

    def announce(self, objects: Sequence[Object], *, forgot: bool = False) -> None:
        keys = frozenset(one.thing.key for one in objects)
        self._on_update(Update(keys, deliberate=True, forgot=forgot))

    def _settle(self, twins: Sequence[Object]) -> None:
        """Only a sole object follows its thing, so one that gains a twin keeps where it got to."""
        own, spaces = self._memory.audience.own, self._memory.audience.spaces
        if own == HOUSEHOLD and spaces != (HOUSEHOLD,):
            return  # The move may be known only to a private space.
        for twin in twins:
            if twin.moved_to is not None:
                there = Traits(Location(twin.moved_to))
                self._memory.objects.add(
                    Observation(twin.id, own, self._clock(), twin.thing, twin.variety, "", there)
                )

    def _differs(self, match: ObjectMatch, named: Named, traits: Traits) -> bool:
        one = match.object
        classes = (one.canonical_class or one.thing.name, one.variety or one.thing.name)
        same_class = named.key in {self._language.things.named(name).key for name in classes}
        same_label = bool(traits.label) and traits.label_key == one.label_key
        return (
            match.parts.get("place", SAME) != SAME
            or (bool(traits.text and one.text) and not figures.is_same(traits.text, one.text))
            or (bool(traits.label and one.label) and not same_label)
            or not (same_class or same_label or _has_its_figures(one, traits))
        )


def _has_its_figures(one: Object, traits: Traits) -> bool:
    has_figure = figures.share_a_model_number(traits.text, one.text)
    return has_figure and figures.similarity(traits.text, one.text) >= figures.PART
