"""Answers what is, or was, in a place or with a borrower."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import Any, NamedTuple

from ..clock import HOUR_MS, MINUTE_MS, moment
from ..language import Language, Named, SpokenPeriod, Times, sentences
from ..model import Certainty, Link, Period, Place, Thing
from .answers import borrower_in, place_fields
from .finder import Finder
from .store import ThingStore
from .whereabouts import Clue, best_clues, newest_first, standing
from .wording import page_of

# Sightings within this time of a place's last one count as the same look.
_ONE_LOOK_MS = 10 * MINUTE_MS
# Doubtful sightings are mentioned only if they are within this time of the newest one.
_DOUBT_LASTS_MS = HOUR_MS

Json = dict[str, Any]


class _Known(IntEnum):
    """How a thing is known to be in a place, in the order in which they are spoken."""

    TOLD = auto()
    SEEN = auto()
    SEEN_BEFORE = auto()
    MAYBE = auto()


class _Entry(NamedTuple):
    known: _Known
    where: str
    clue: Clue


class Contents:
    def __init__(
        self,
        language: Language,
        store: ThingStore,
        finder: Finder,
        text_in: Callable[[Place, Period | None, Times], str],
    ) -> None:
        self._language = language
        self._book = language.book
        self._store = store
        self._finder = finder
        self._tree = finder.tree
        self._text_in = text_in

    def of(
        self,
        place: Place,
        preposition: str | None,
        when: SpokenPeriod | None,
        times: Times,
        number: int = 0,
    ) -> str:
        """Say one page of what is in a place, or "" after the last."""
        clues = self._clues(place, preposition, when)
        return self._speech(clues, place, preposition, when, times, number)

    def told_during(self, place: Place, period: Period) -> str:
        """Say what was told to be in a place within a period and is still there, or ""."""
        told = [c for c in self._clues(place, None, None) if c.evidence.told]
        if not (new := [clue for clue in told if clue.stay.first_seen_ms in period]):
            return ""
        book, page = self._book, page_of(new, 0)
        said = book.say("newly_told", things=self._list(page.items), where=book.at(place))
        return sentences(said, page.rest(book))

    def listing(self, place: Place, preposition: str | None, times: Times, most: int) -> Json:
        """Return what is in a place now, at any depth, as fields and as speech."""
        clues, people = self._clues(place, preposition, None), self._language.people
        paths: dict[object, list[Link]] = {}
        things = []
        for clue in clues[:most]:
            stay, evidence = clue.stay, clue.evidence
            # What is inside a box shares its path.
            key = (stay.place, evidence.preposition and stay.id)
            path = paths.get(key) or paths.setdefault(key, self._tree.path(clue))
            things.append(
                {
                    "thing": self._finder.owners.plain_name(stay),
                    "owner": people.full_name(stay.thing.owner) or None,
                    "quantity": stay.quantity and stay.quantity.count,
                    **place_fields(path),
                    "lent_to": borrower_in(path),
                    "last_seen": moment(evidence.at_ms, times.now.tzinfo).isoformat(),
                    "certainty": evidence.certainty.value,
                    "source": evidence.source.kind.value,
                }
            )
        speech = self._speech(clues, place, preposition, None, times, 0)
        return {"things": things, "left_out": len(clues[most:]), "speech": speech}

    def of_a_kind(self, kind: Named, place: Place | None, number: int = 0) -> str:
        """List the boxes, say, each with where it is."""
        book, tree, finder = self._book, self._tree, self._finder
        paths = {
            container: tree.outwards(Link(each))[1:]
            for each in tree.of_a_kind(kind.thing.name)
            if (container := tree.container(each))
        }
        for named in map(Named, (kind.thing, *finder.kinds_of(kind.thing))):
            if (found := finder.whereabouts(named)) and not found.best.stay.gone_ms:
                paths[next((n for n in paths if n.key == named.key), named)] = tree.path(found.best)
        if place is not None:
            keys = {each.key for each in tree.meant(place)}
            paths = {n: p for n, p in paths.items() if any(link.place.key in keys for link in p)}
        page = page_of(sorted(paths, key=lambda n: _in_number_order(n.thing.name)), number)
        if page.full:
            return ""
        if not paths:
            form, where = ("none_of_a_kind_at", book.at(place)) if place else ("none_of_a_kind", "")
            return sentences(book.say(form, name=book.called(kind), where=where))

        def placed(named: Named) -> str:
            where = book.along(paths[named][:1])
            return book.about("thing_at", named, where=where) if where else book.subject(named)

        things = book.listed([*map(placed, page.items)])
        said = book.say("of_a_kind_too" if number else "of_a_kind", count=len(paths), things=things)
        return sentences(said, page.rest(book))

    def lent(self, borrower: Place | None, times: Times, number: int = 0) -> str:
        """Say what is lent out, to anyone or to one person. Other people's loans come last."""
        book, owners = self._book, self._finder.owners
        clues = self._tree.clues_in(self._tree.borrowers(borrower))
        clues.sort(key=lambda c: bool(c.stay.thing.owner) and not owners.is_listeners(c.stay.thing))
        if not (clues or number):
            return (
                book.say("nothing_known", where=book.at(borrower))
                if borrower
                else book.say("no_loans")
            )
        page, parts = page_of(clues, number), []
        with_each: dict[str, list[Clue]] = {}
        for clue in page.items:
            name = book.borrower(clue.stay.lent_to or "")
            if page.full or len(clues) == 1:
                when = (times.when if page.full else times.ago)(clue.stay.first_seen_ms)
                parts.append(
                    book.say("loan", subject=self._subject(clue), borrower=name, when=when)
                )
            else:
                with_each.setdefault(name, []).append(clue)
        for name, each in with_each.items():
            parts.append(book.say("loans_with", borrower=name, things=self._list(each)))
        return sentences(*parts, page.rest(book))

    def _speech(
        self,
        clues: Sequence[Clue],
        place: Place,
        preposition: str | None,
        when: SpokenPeriod | None,
        times: Times,
        number: int,
    ) -> str:
        book, where = self._book, self._book.at(place, preposition)
        period = book.period(when, times) if when else ""
        page = page_of(self._entries(clues, place, preposition, during=bool(when)), number)
        if page.full:
            parts = [self._in_full(entry.clue, times) for entry in page.items]
        else:
            parts = self._names(page.items, period, times)
        parts.append(page.rest(book))
        if number:
            return sentences(*parts)
        if preposition is None:
            parts.append(self._text_in(place, when.period if when else None, times))
        if any(parts):
            return sentences(*parts)
        if when is None:
            return book.say("nothing_known", where=where)
        if not (
            self._finder.knows_looks_at(place, preposition)
            and self._store.knows_looks(place.key, when.period)
        ):
            return book.say("nothing_known_then", where=where, period=period)
        form = "looked_at_nothing" if self._store.looked(place.key, when.period) else "did_not_look"
        return book.say(form, where=where, period=period)

    def _entries(
        self, clues: Sequence[Clue], place: Place, preposition: str | None, *, during: bool
    ) -> list[_Entry]:
        """Return what is worth saying, each thing once for each place, in the order to say it."""
        book, asked = self._book, self._book.at(place, preposition)
        # What is in a kitchen drawer is in the kitchen. But "under the bed" is not "on the bed",
        # and nor is what is in the desk drawer on the desk.
        is_room = preposition is None and self._language.is_room(place)
        each: dict[str, list[Clue]] = {asked: []}
        for clue in clues:
            own, where = clue.stay.place, asked
            is_within = own is None or (is_room and own.key != place.key)
            if own and not (is_within or self._finder.is_on(clue, place, preposition)):
                where = book.at(own, clue.evidence.preposition)
            each.setdefault(where, []).append(clue)
        return [
            _Entry(known, where, clue)
            for where, there in each.items()
            for known, clue in _by_how_known(there, place, during=during)
        ]

    def _names(self, entries: Sequence[_Entry], period: str, times: Times) -> list[str]:
        book, parts, said = self._book, [], ""
        for (known, where), group in groupby(entries, lambda entry: entry[:2]):
            clues = [entry.clue for entry in group]
            form, newest = f"contents_{known.name.lower()}", clues[0].evidence
            if period and known in (_Known.TOLD, _Known.SEEN):
                form = f"{form}_during"
            elif known is _Known.SEEN and where == said:
                form = "contents_seen_too"
            parts.append(
                book.say(
                    form,
                    things=self._list(clues),
                    where=book.say("there") if where == said and known > _Known.SEEN else where,
                    when=times.ago(newest.at_ms, newest.until_ms),
                    period=period,
                )
            )
            said = where
        return parts

    def _clues(
        self, place: Place, preposition: str | None, when: SpokenPeriod | None
    ) -> list[Clue]:
        """Return what was in the place, or on it if it is a surface that a view can show."""
        tree, is_on = self._tree, self._finder.is_on
        places = tree.within(place, fixed=when is not None)
        seen = self._store.stays_of_seen_things(ended=when is not None)
        if when is None:
            inside = self._language.grammar.means_inside
            there = [
                clue
                for clue in tree.clues_in(places)
                if inside(clue.evidence.preposition) or tree.is_in(clue, place)
            ]
            on_it = [clue for clue in standing(seen) if is_on(clue, place, preposition)]
            return newest_first({clue.stay.id: clue for clue in (*there, *on_it)}.values())
        keys = {each.key for each in places}
        there = [
            Clue(stay, evidence)
            for stay in self._store.stays_of_things_at(keys, ended=True)
            if stay.place and stay.place.key in keys
            if (evidence := self._store.during(stay, when.period))
        ]
        on_it = [
            clue
            for clue in best_clues(seen)
            if is_on(clue, place, preposition) and clue.evidence.at_ms in when.period
        ]
        return newest_first(dict.fromkeys([*there, *on_it]))

    def _in_full(self, clue: Clue, times: Times) -> str:
        stay, book = clue.stay, self._book
        if stay.quantity is None or stay.place is None or stay.quantity.count < 2:
            return self._finder.answers.clue(clue, times.when, "then")
        where, when = book.at(stay.place, clue.evidence.preposition), times.when(stay.last_seen_ms)
        return book.say("then_put", True, subject=self._subject(clue), where=where, when=when)

    def _subject(self, clue: Clue) -> str:
        named, quantity = self._finder.answers.named(clue.stay), clue.stay.quantity
        if quantity and quantity.count > 1:
            return self._book.counted(named, quantity)
        return self._book.subject(named, yours=clue.individual)

    def _list(self, clues: Sequence[Clue]) -> str:
        return self._book.listed(list(dict.fromkeys(map(self._subject, clues))))


def _in_number_order(name: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in name.casefold().split()]


def _by_how_known(
    clues: Sequence[Clue], place: Place, *, during: bool
) -> list[tuple[_Known, Clue]]:
    """Sort a place's clues, which come newest first, and leave out those that add nothing."""
    told = sorted((c for c in clues if c.evidence.told), key=lambda c: c.stay.place != place)
    seen = [clue for clue in clues if not clue.evidence.told]
    # Evidence that has only a time range may be from outside the period.
    sure = [c for c in seen if c.evidence.certainty is Certainty.SURE and not c.evidence.until_ms]
    recent = [
        c for c in sure if during or sure[0].evidence.at_ms - c.evidence.at_ms <= _ONE_LOOK_MS
    ]
    # Given enough time, the detector reports nearly every label in every room by mistake, so old
    # doubtful sightings are left out.
    fresh = [
        c for c in seen if during or seen[0].evidence.at_ms - c.evidence.at_ms <= _DOUBT_LASTS_MS
    ]
    entries: dict[object, tuple[_Known, Clue]] = {}
    things: set[Thing] = set()
    for known, group in zip(_Known, (told, recent, sure, fresh), strict=True):
        for clue in group:
            stay = clue.stay
            if known <= _Known.SEEN or stay.thing not in things:
                # Two counts of one thing are not one.
                key = (stay.thing, stay.variety, clue.individual, stay.quantity and stay.id)
                entries.setdefault(key, (known, clue))
        things |= {clue.stay.thing for clue in group}
    return list(entries.values())
