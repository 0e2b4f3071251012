"""Stores where a person says that a thing is, how many there are, and who has it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from ..clock import Clock
from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, Named, sentences
from ..limits import QUANTITY
from ..model import (
    Geo,
    KnownBy,
    Link,
    LinkKind,
    Occasion,
    Place,
    Quantity,
    Source,
    SourceKind,
    Stay,
    Thing,
)
from ..privacy import space_for
from ..updates import Update
from .finder import Finder
from .places import Chosen
from .spellings import Spellings
from .store import Receipt, ThingStore
from .whereabouts import Clue
from .wording import NAMES_SPOKEN, few, page_of


@dataclass(frozen=True, slots=True)
class Placing:
    """One thing in a telling. With only its name, all that there are of it move."""

    named: Named
    count: int | None = None
    adds: bool = False
    """Its other places still hold."""
    in_all: bool = False
    """The count is of all that are there, and not of those that are added."""
    origin: Stay | None = None
    """The one place that it, or that many of it, came from."""


@dataclass(frozen=True, slots=True)
class Told:
    placings: tuple[Placing, ...]
    place: Place
    preposition: str | None
    receipts: tuple[Receipt, ...]
    statement: str
    """The telling in words, such as "your keys are in the hall"."""
    details: str = ""
    """What it replaced, how many that makes, and who can know."""

    @property
    def things(self) -> tuple[Named, ...]:
        return tuple(placing.named for placing in self.placings)


class Teller:
    def __init__(
        self,
        language: Language,
        store: ThingStore,
        finder: Finder,
        clock: Clock,
        on_update: Callable[[Update], None],
        spellings: Spellings,
    ) -> None:
        self._spellings = spellings
        self._language = language
        self._book = language.book
        self._store = store
        self._finder = finder
        self._tree = finder.tree
        self._clock = clock
        self._on_update = on_update

    def put(
        self,
        thing: str,
        place: str,
        owner: str | None = None,
        quantity: int | None = None,
        also: bool | None = None,
    ) -> str:
        """Store a thing's place, both given by name, and return the words that read it back.

        A quantity adds, as `also` does, unless `also` is False: it is then all that there are.
        """
        language, finder = self._language, self._finder
        language.refuse_vague(thing)
        language.refuse_vague(place)
        adds = quantity is not None if also is None else also
        with self._store.transaction():
            named = finder.told(finder.owners.item(thing, owner))
            where = finder.places.named(place, storing=True)
            told = self.tell([Placing(named, quantity, adds, not (adds and quantity))], *where)
        if quantity == 0:
            name, there = self._book.plural(named), self._book.at(*where)
            told = replace(
                told, statement=self._book.say("none_left_there", name=name, where=there)
            )
        return sentences(self._book.say("put_stored", statement=told.statement), told.details)

    def tell(
        self,
        placings: Sequence[Placing],
        place: Place,
        preposition: str | None,
        geo: Geo | None = None,
        like: Told | None = None,
        *,
        apart: bool = False,
    ) -> Told:
        """Store a telling. `like` is one that it corrects or adds to, whose privacy it inherits.

        With `apart`, the things were not named, so a private one does not make the rest private.
        """
        store, book, things = self._store, self._book, [each.named for each in placings]
        if any(self._language.is_person(named.thing) for named in things):
            raise BadInputError("person", book.say("no_people"))
        self._language.refuse_private(place)
        with store.transaction():
            path = self._tree.outwards(Link(place, preposition))
            space = self._space_for([] if apart else things, path, like)
            if space != HOUSEHOLD:
                place = self._finder.places.kept_apart(place)
                path = self._tree.outwards(Link(place, preposition))
            statement = self.statement(placings, place, preposition)
            steps = [(placing, path[0]) for placing in placings] + self._containers_moved(path)
            done: list[tuple[Receipt, str]] = []
            for placing, link in reversed(steps):
                own = self._space_of(placing) if apart and space == HOUSEHOLD else space
                occasion = self.occasion(link, own, geo if link is path[0] else None)
                done.insert(0, self._place(placing, occasion))
            self._spellings.keep((named.thing for named in things), (link.place for link in path))
        receipts = tuple(receipt for receipt, _ in done)
        self._publish((placing.named for placing, _ in steps), receipts)
        page = page_of([detail for _, detail in done if detail], 0)
        details = [*page.items, page.rest(book, "more_replaced")]
        is_mixed = any(receipt.space != space for receipt in receipts)
        details.append(
            book.say("kept_apart") if is_mixed else book.who_can_know(store.audience, space)
        )
        return Told(tuple(placings), place, preposition, receipts, statement, sentences(*details))

    def recount(self, stays: Sequence[Stay], left: Quantity | None) -> list[Receipt]:
        """Store how many are left in some places of one thing. None means that nobody knows."""
        with self._store.transaction():
            receipts = [Receipt((self._recount(stay, left),), stay.space) for stay in stays]
            if left == Quantity(0):
                self._mark_gone(stays[0].thing.key, [each.stay_ids[0] for each in receipts])
        self._publish([Named(stays[0].thing)], receipts)
        return receipts

    def take_in(self, loan: Stay, count: int) -> Receipt:
        """Store that only some of a loan have come back."""
        assert loan.quantity is not None
        rest = Quantity(loan.quantity.count - count, loan.quantity.at_least)
        with self._store.transaction():
            back, out = self._recount(loan, Quantity(count)), self._recount(loan, rest)
            self._mark_gone(loan.thing.key, [back])
        self._publish([Named(loan.thing)], [receipt := Receipt((back, out), loan.space)])
        return receipt

    def held(self, named: Named) -> list[Stay]:
        """Return the places that a thing was put in and has not left, the newest first.

        A private necklace is not the household's, so they are all from one space.
        """
        writable = self._store.audience.writable
        held = [
            stay
            for stay in self._store.stays(named.thing.key)
            if stay.newest.told and stay.gone_ms is None and stay.place
            if stay.variety == named.variety and stay.space in writable
        ]
        if len({stay.space for stay in held}) < 2:
            return held
        space = space_for(self._store, self._language.terms, named.thing)
        return [stay for stay in held if stay.space == space]

    def carried(self, stay: Stay) -> Placing:
        """Return the move of just what one stay holds."""
        named = Named(stay.thing, stay.variety, stay.said)
        if stay.newest.told:
            return Placing(named, origin=stay)
        return Placing(named, adds=not stay.taught)

    def one_of(self, stays: Sequence[Stay], chosen: Chosen) -> Stay | None:
        """Return the only one of a thing's places, or the one that was picked, or else ask."""
        options = {f"stay {stay.id}": stay for stay in stays}
        picked = [stay for option, stay in options.items() if option in (chosen or ())]
        if len(stays) < 2 or picked or chosen is None:
            return next(iter(picked or (stays if len(stays) < 2 else ())), None)
        words = {
            option: self._finder.places.described(stay.place)
            for option, stay in list(options.items())[:NAMES_SPOKEN]
            if stay.place
        }
        raise self._language.places.ambiguous(words, "origin")

    def there(self, stays: Iterable[Stay], place: Place) -> list[Stay]:
        """Return those of the stays that are right in a place, or failing that, inside it."""
        inside = [stay for stay in stays if self._tree.is_in(Clue(stay, stay.newest), place)]
        return [stay for stay in inside if stay.place and stay.place.key == place.key] or inside

    def take_back(self, receipts: Sequence[Receipt]) -> bool:
        """Undo tellings, and return whether any of them was still current."""
        with self._store.transaction():
            taken = [receipt for receipt in receipts if self._store.untell(receipt)]
        if taken:
            self._on_update(Update(frozenset(), deliberate=True))
        return bool(taken)

    def stands(self, told: Told) -> bool:
        """Tell whether a telling is still current: neither replaced nor erased."""
        standing = {stay.id for named in told.things for stay in self._store.stays(named.thing.key)}
        own = told.receipts[: len(told.placings)]
        return all(standing.issuperset(receipt.stay_ids) for receipt in own)

    def tell_gone(self, left: Sequence[Stay]) -> Callable[[], None]:
        """Store that things have left their stays, and return the function that undoes it."""
        keys, now_ms = dict.fromkeys(stay.thing.key for stay in left), self._clock()
        update = Update(frozenset(keys), deliberate=True)
        with self._store.transaction():
            each = ([stay for stay in left if stay.thing.key == key] for key in keys)
            changes = tuple(c for stays in each for c in self._store.tell_gone(stays, now_ms))
        self._on_update(replace(update, changes=changes))

        def undo() -> None:
            self._store.untell_gone(left, changes)
            self._on_update(update)

        return undo

    def statement(self, placings: Sequence[Placing], place: Place, preposition: str | None) -> str:
        """Return, for example, "your keys are in the hall"."""
        book, first = self._book, placings[0]
        is_plural = first.count > 1 if first.count else book.is_plural(first.named)
        where = self._finder.answers.along(self._tree.outwards(Link(place, preposition)))
        is_plural |= len(placings) > 1
        return book.say("is_at", is_plural, subject=few(book, placings, self._subject), where=where)

    def occasion(self, link: Link, space: str, geo: Geo | None = None) -> Occasion:
        source = Source(SourceKind.TOLD, by=self._store.audience.caller.id or None)
        place, preposition = link.place, link.preposition
        return Occasion(
            source, self._clock(), place, KnownBy.PERSON, preposition, space=space, geo=geo
        )

    def _subject(self, placing: Placing) -> str:
        named = placing.named
        if placing.count:
            return self._book.counted(named, Quantity(placing.count))
        is_more = placing.adds and self._book.is_plural(named)
        shared = bool(self._finder.owners.of_people(named))
        return self._book.subject(replace(named, shared=shared), yours=not is_more)

    def _containers_moved(self, path: Sequence[Link]) -> list[tuple[Placing, Link]]:
        """Return the move of a box that "in box 2 in the loft" also tells of."""
        return [
            (Placing(named), outer)
            for inner, outer in pairwise(path)
            if outer.kind is LinkKind.NEW and (named := self._tree.container(inner.place))
        ]

    def _place(self, placing: Placing, occasion: Occasion) -> tuple[Receipt, str]:
        """Store one thing's place. Return its receipt, and what to add to the read-back."""
        named, origin, place = placing.named, placing.origin, occasion.place
        assert place is not None
        self._refuse_impossible(placing, place)
        if not placing.adds:
            self._loosen(named, occasion.space)
        every = [s for s in self._store.stays(named.thing.key) if s.space == occasion.space]
        own = [stay for stay in every if stay.newest.stated and stay.variety == named.variety]
        held = [stay for stay in own if stay.newest.told and stay.gone_ms is None]
        here = [
            stay
            for stay in held
            if stay.place and stay.place.key == place.key
            if stay.newest.preposition == occasion.preposition
        ]
        others, stay_ids = [stay for stay in held if stay not in here], []
        returned = [stay for stay in own if stay.is_returned]
        left = [] if placing.adds else [s for s in others if origin is None or s.id == origin.id]
        if origin is None and (returned or any(not stay.lent_to for stay in held)):
            left = [stay for stay in left if not stay.lent_to]  # Those that are lent stay so.
        if origin is not None and placing.count is not None and not left:
            if origin.space != occasion.space:
                raise BadInputError("shared_count", self._book.say("shared_count"))
            placing = replace(placing, count=0 if origin in here else placing.count)
        if placing.count is not None and not placing.in_all and origin and left:
            had, count = self._quantity(left), placing.count
            if had is None or had.at_least or had.count > count:
                rest = Quantity(had.count - count, had.at_least) if had else None
                if had is not None:
                    stay_ids.append(self._recount(left[0], rest if had.count > count else None))
                left = []
        quantity = self._sum(placing, here, left, returned)
        kept = [stay for stay in others if stay not in left]
        # Those that have come back wait to be put away, whatever else is lent or moved.
        kept += [s for s in returned if s.quantity and (place.borrower or origin)]
        ended = [stay for stay in own if stay not in kept]
        before = [] if kept and not left else [stay for stay in every if stay not in kept]
        was = self._was(placing, left, bool(own), place)
        occasion = replace(occasion, said=self._said(named, every, [*here, *left]))
        stay_ids.append(
            self._store.tell(occasion, named.thing, named.variety, quantity, ended, before)
        )
        if quantity == Quantity(0):
            self._mark_gone(named.thing.key, stay_ids[-1:])
        is_news = quantity not in (Quantity(placing.count or 0), Quantity(1))
        total = self._book.say("makes", count=self._book.amount(quantity)) if quantity else ""
        return Receipt(tuple(stay_ids), occasion.space), sentences(was, total if is_news else "")

    def _said(self, named: Named, every: Sequence[Stay], replaced: Sequence[Stay]) -> str | None:
        """Return the words to keep with a telling, where the thing's own name would not do."""
        is_plural, number = self._book.is_plural, self._book.is_plural(named)
        if named.said or named.variety:
            return named.said or None
        # A thing keeps its first name, which may have been that of just one.
        if every and is_plural(Named(every[0].thing)) != number:
            return named.thing.name
        words = (s.newest.said for s in replaced if is_plural(Named(s.thing, "", s.said)) == number)
        return next(filter(None, words), None)

    def _loosen(self, named: Named, space: str) -> None:
        for container in self._tree.places_of(named)[:1]:
            if (link := self._tree.parent(container)) and link.kind is LinkKind.FIXED:
                self._store.loosen(self.occasion(link, space), named, container)

    def _sum(
        self, placing: Placing, here: list[Stay], left: list[Stay], returned: list[Stay]
    ) -> Quantity | None:
        """Return how many there will be in the place."""
        count = placing.count
        if count is not None and (placing.in_all or not here):
            return Quantity(count)
        if count is not None or placing.adds:
            had = self._quantity(here)
            if count is None:
                return had and Quantity(had.count, True) if any(s.quantity for s in here) else None
            total = Quantity(count + had.count, had.at_least) if had else Quantity(count, True)
            return self._checked(total)
        # What has come back from a loan is put away with the rest.
        moved = [*here, *left, *(returned if placing.origin is None else ())]
        return self._quantity(moved) if any(stay.quantity for stay in moved) else None

    def _quantity(self, stays: Sequence[Stay]) -> Quantity | None:
        """Add up some stays. An uncounted "torch" is one, and uncounted "batteries" are some."""
        one = Quantity(1)
        each = [
            stay.quantity
            or (None if self._book.is_plural(Named(stay.thing, stay.variety, stay.said)) else one)
            for stay in stays
        ]
        if not any(each):
            return None
        at_least = any(quantity is None or quantity.at_least for quantity in each)
        return Quantity(sum(quantity.count for quantity in each if quantity), at_least)

    def _recount(self, stay: Stay, left: Quantity | None) -> int:
        assert stay.place is not None
        occasion = self.occasion(Link(stay.place, stay.newest.preposition), stay.space)
        occasion = replace(occasion, said=stay.newest.said)
        return self._store.tell(occasion, stay.thing, stay.variety, left, [stay], [])

    def _mark_gone(self, thing_key: str, stay_ids: Sequence[int]) -> None:
        stays = [stay for stay in self._store.stays(thing_key) if stay.id in stay_ids]
        self._store.tell_gone(stays, self._clock())

    def _was(self, placing: Placing, left: Sequence[Stay], is_known: bool, place: Place) -> str:
        """Say which places a telling replaces."""
        book, named = self._book, placing.named
        was = [Link(stay.place, stay.newest.preposition) for stay in left if stay.place]
        if not (is_known or placing.adds):
            links = filter(None, map(self._tree.parent, self._tree.places_of(named)[:1]))
            was = [link for link in links if link.place.key != place.key]
            # A desk drawer has not left a desk whose own place was never given.
            if self._language.things.whole_of(named.thing.name):
                was = [link for link in was if self._tree.room_of(link.place)]
        if not was:
            return ""
        where = few(book, was, lambda link: book.at(link.place, link.preposition))
        return book.about("was_at", named, where=where)

    def _refuse_impossible(self, placing: Placing, place: Place) -> None:
        self._checked(Quantity(placing.count or 0))
        is_another = placing.adds and not self._book.grammar.is_numbered(placing.named.thing.name)
        path = [] if is_another else self._tree.outwards(Link(place))
        if any(self._tree.is_container(placing.named, link.place) for link in path):
            message = self._book.about("loop", placing.named, where=self._book.along(path[:1]))
            raise BadInputError("loop", sentences(message))

    def _checked(self, quantity: Quantity) -> Quantity:
        if not 0 <= quantity.count <= QUANTITY:
            raise BadInputError("bad_quantity", self._book.say("bad_quantity", most=QUANTITY))
        return quantity

    def _publish(self, things: Iterable[Named], receipts: Sequence[Receipt]) -> None:
        stay_ids = [stay_id for receipt in receipts for stay_id in receipt.stay_ids]
        self._on_update(self._store.update_for((named.thing for named in things), stay_ids))

    def _space_of(self, placing: Placing) -> str:
        if placing.origin is not None:
            return placing.origin.space
        return space_for(self._store, self._language.terms, placing.named.thing)

    def _space_for(self, things: Sequence[Named], path: Sequence[Link], like: Told | None) -> str:
        """Choose one space for all the things, so that what the reply says holds for each."""
        store, terms = self._store, self._language.terms
        # The names that were said count, and not where the box is known to be.
        said = [path[0], *takewhile(lambda link: link.stay is None, path[1:])]
        names = [link.place.name for link in said if link is path[0] or not link.place.area_id]
        each = [named.thing for named in things]
        spaces = [space_for(store, terms, thing, *names) for thing in each or [Thing("", "")]]
        if like is not None and not store.audience.chosen:
            spaces += (receipt.space for receipt in like.receipts)
        return next((space for space in spaces if space != HOUSEHOLD), HOUSEHOLD)
