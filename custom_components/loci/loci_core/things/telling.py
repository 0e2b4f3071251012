"""Stores where a person says that a thing is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..clock import Clock
from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, Named, sentences
from ..model import Geo, KnownBy, Occasion, Place, Source, SourceKind, Stay, Thing
from ..privacy import space_for
from ..updates import Update
from .store import Receipt, ThingStore


@dataclass(frozen=True, slots=True)
class Told:
    things: tuple[Named, ...]
    place: Place
    preposition: str | None
    receipts: tuple[Receipt, ...]
    statement: str
    """The telling in words, such as "your keys are in the hall"."""
    who_can_know: str = ""


class Teller:
    def __init__(
        self,
        language: Language,
        store: ThingStore,
        clock: Clock,
        on_update: Callable[[Update], None],
    ) -> None:
        self._language = language
        self._book = language.book
        self._store = store
        self._clock = clock
        self._on_update = on_update

    def put(self, thing: str, place: str) -> str:
        """Store a thing's place, both given by name, and return the words that read it back."""
        language = self._language
        language.refuse_vague(thing)
        language.refuse_vague(place)
        told = self.tell([language.things.named(thing)], *language.places.given(place))
        return sentences(self._book.say("put_stored", statement=told.statement), told.who_can_know)

    def tell(
        self,
        things: Sequence[Named],
        place: Place,
        preposition: str | None,
        geo: Geo | None = None,
        like: Told | None = None,
    ) -> Told:
        """Store a telling. `like` is one that it corrects or adds to, whose privacy it inherits."""
        store = self._store
        if any(self._language.is_person(named.thing) for named in things):
            raise BadInputError("person", self._book.say("no_people"))
        self._language.refuse_private(place)
        source = Source(SourceKind.TOLD, by=store.audience.caller.id or None)
        told = Occasion(source, self._clock(), place, KnownBy.PERSON, preposition, geo=geo)
        space = self._space_for(things, place, like)
        receipts = tuple(
            store.tell(replace(told, space=space, said=n.said or None), n.thing, n.variety)
            for n in things
        )
        stay_ids = [receipt.stay_id for receipt in receipts]
        self._on_update(store.update_for((n.thing for n in things), stay_ids))
        statement = self.statement(things, place, preposition)
        who_can_know = self._book.who_can_know(store.audience, space)
        return Told(tuple(things), place, preposition, receipts, statement, who_can_know)

    def take_back(self, receipts: Sequence[Receipt]) -> bool:
        """Undo tellings, and return whether any of them was still current."""
        taken = [receipt for receipt in receipts if self._store.untell(receipt)]
        if taken:
            self._on_update(Update(frozenset(), deliberate=True))
        return bool(taken)

    def stands(self, told: Told) -> bool:
        """Tell whether a telling is still current: neither replaced nor erased."""
        standing = {stay.id for named in told.things for stay in self._store.stays(named.thing.key)}
        return all(receipt.stay_id in standing for receipt in told.receipts)

    def tell_gone(self, thing: Thing, left: Sequence[Stay]) -> Callable[[], None]:
        """Store that a thing has left its stays, and return the function that undoes it."""
        update = Update(frozenset({thing.key}), deliberate=True)
        changes = self._store.tell_gone(left, self._clock())
        self._on_update(replace(update, changes=changes))

        def undo() -> None:
            self._store.untell_gone(left, changes)
            self._on_update(update)

        return undo

    def statement(self, things: Sequence[Named], place: Place, preposition: str | None) -> str:
        """Return, for example, "your keys are in the hall"."""
        book = self._book
        plural = len(things) > 1 or book.grammar.is_plural(book.called(things[0]))
        subject = book.listed([book.subject(named) for named in things])
        return book.say("is_at", plural, subject=subject, where=book.at(place, preposition))

    def _space_for(self, things: Sequence[Named], place: Place, like: Told | None) -> str:
        """Choose one space for all the things, so that what the reply says holds for each."""
        store, terms = self._store, self._language.things.terms
        spaces = [space_for(store, terms, named.thing, place.name) for named in things]
        if like is not None and not store.audience.chosen:
            spaces += (receipt.space for receipt in like.receipts)
        return next((space for space in spaces if space != HOUSEHOLD), HOUSEHOLD)
