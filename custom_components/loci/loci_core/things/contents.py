"""Answers what is, or was, in a place or with a borrower."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from ..clock import HOUR_MS, MINUTE_MS, moment
from ..language import Language, Named, SpokenPeriod, Times, sentences
from ..model import Certainty, Link, Period, Place
from .answers import borrower_in, place_fields
from .finder import Finder
from .store import ThingStore
from .whereabouts import Clue, best_clues, newest_first, standing

# Sightings within this time of a place's last one count as the same look.
_ONE_LOOK_MS = 10 * MINUTE_MS
# Doubtful sightings are mentioned only if they are within this time of the newest one.
_DOUBT_LASTS_MS = HOUR_MS
_THINGS_SPOKEN = 8
_TELLINGS_SPOKEN = 5
_KIND_SPOKEN = 12

Json = dict[str, Any]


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
        self, place: Place, preposition: str | None, when: SpokenPeriod | None, times: Times
    ) -> str:
        return self._speech(self._clues(place, preposition, when), place, preposition, when, times)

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
        speech = self._speech(clues, place, preposition, None, times)
        return {"things": things, "left_out": len(clues[most:]), "speech": speech}

    def of_a_kind(self, kind: Named, place: Place | None) -> str:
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
        name, where = book.called(kind), book.at(place) if place else ""
        if not paths:
            return sentences(book.say("none_of_a_kind", name=f"{name} {where}".strip()))
        spoken = sorted(paths, key=lambda named: _in_number_order(named.thing.name))
        parts = [
            f"{book.subject(named)} {book.along(paths[named][:1])}".strip()
            for named in spoken[:_KIND_SPOKEN]
        ]
        parts += [book.say("and_more", count=n) for n in [len(spoken[_KIND_SPOKEN:])] if n]
        return book.say("of_a_kind", count=len(paths), things=book.listed(parts))

    def lent(self, borrower: Place | None, times: Times) -> str:
        """Say what is lent out, to anyone or to one person. Other people's loans come last."""
        book = self._book
        clues = self._tree.clues_in(self._tree.borrowers(borrower))
        owners = self._finder.owners
        clues.sort(key=lambda c: bool(c.stay.thing.owner) and not owners.is_listeners(c.stay.thing))
        if not clues and borrower:
            return book.say("nothing_known", where=book.at(borrower))
        parts = [
            book.say(
                "loan",
                subject=self._subject(clue),
                borrower=book.grammar.turned_round(clue.stay.lent_to or ""),
                when=times.when(clue.stay.first_seen_ms),
            )
            for clue in clues[:_THINGS_SPOKEN]
        ]
        more = len(clues[_THINGS_SPOKEN:])
        parts.append(book.say("more_loans", more > 1, count=more) if more else "")
        return sentences(*parts) or book.say("no_loans")

    def _speech(
        self,
        clues: Sequence[Clue],
        place: Place,
        preposition: str | None,
        when: SpokenPeriod | None,
        times: Times,
    ) -> str:
        book, where = self._book, self._book.at(place, preposition)
        period = book.period(when, times) if when else ""
        told = [clue for clue in clues if clue.evidence.told]
        told.sort(key=lambda clue: clue.stay.place != place)
        # Group things by their exact place: "under the bed" is not "on the bed", and a drawer is
        # not its room.
        seen: dict[str, list[Clue]] = defaultdict(list)
        for clue in clues:
            stay, evidence = clue.stay, clue.evidence
            if stay.place is None or self._finder.is_on(clue, place, preposition):
                seen[where].append(clue)
            elif not evidence.told:
                seen[book.at(stay.place, evidence.preposition)].append(clue)

        parts = [part for at, each in seen.items() for part in self._seen(each, at, period, times)]
        parts += [self._told(clue, times) for clue in told[:_TELLINGS_SPOKEN]]
        if untold := told[_TELLINGS_SPOKEN:]:
            parts.append(book.say("also_told", things=self._list(untold)))
        if preposition is None and (
            read := self._text_in(place, when.period if when else None, times)
        ):
            parts.append(read)
        if parts:
            return sentences(*parts)
        if when is None or not (
            self._finder.knows_looks_at(place, preposition)
            and self._store.knows_looks(place.key, when.period)
        ):
            return book.say("nothing_known", where=f"{where} {period}".strip())
        form = "looked_at_nothing" if self._store.looked(place.key, when.period) else "did_not_look"
        return book.say(form, where=where, period=period)

    def _seen(self, clues: Sequence[Clue], where: str, period: str, times: Times) -> list[str]:
        say = self._book.say
        # Evidence that has only a time range may be from outside the period.
        sure = [
            clue
            for clue in clues
            if clue.evidence.certainty is Certainty.SURE and clue.evidence.until_ms is None
        ]
        parts = []
        if sure and period:
            parts.append(say("saw_during", things=self._list(sure), where=where, period=period))
        elif sure:
            last_ms = sure[0].evidence.at_ms
            recent = [clue for clue in sure if last_ms - clue.evidence.at_ms <= _ONE_LOOK_MS]
            when = times.when(last_ms)
            parts.append(say("last_look", where=where, when=when, things=self._list(recent)))
            if older := _other_things(sure, recent):
                parts.append(say("saw_before", things=self._list(older)))
        # Given enough time, the detector reports nearly every label in every room by mistake, so
        # old doubtful sightings are left out.
        since_ms = 0 if period else clues[0].evidence.at_ms - _DOUBT_LASTS_MS
        if doubtful := [c for c in _other_things(clues, sure) if c.evidence.at_ms >= since_ms]:
            when = times.when(doubtful[0].evidence.at_ms, doubtful[0].evidence.until_ms)
            parts.append(say("maybe_there", things=self._list(doubtful), where=where, when=when))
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

    def _told(self, clue: Clue, times: Times) -> str:
        stay, book = clue.stay, self._book
        if stay.quantity is None or stay.place is None or stay.quantity.count < 2:
            return self._finder.answers.clue(clue, times, "then")
        where, when = book.at(stay.place, clue.evidence.preposition), times.when(stay.last_seen_ms)
        return book.say("then_put", True, subject=self._subject(clue), where=where, when=when)

    def _subject(self, clue: Clue) -> str:
        named, quantity = self._finder.answers.named(clue.stay), clue.stay.quantity
        if quantity and quantity.count > 1:
            return self._book.counted(named, quantity)
        return self._book.subject(named, yours=clue.individual)

    def _list(self, clues: Sequence[Clue]) -> str:
        distinct = list({(c.stay.thing, c.stay.variety, c.individual): c for c in clues}.values())
        more = len(distinct) - _THINGS_SPOKEN
        subjects = list(map(self._subject, distinct[:_THINGS_SPOKEN] if more > 1 else distinct))
        subjects += [self._book.say("and_more", count=more)] if more > 1 else []
        return self._book.listed(list(dict.fromkeys(subjects)))


def _in_number_order(name: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in name.casefold().split()]


def _other_things(clues: Sequence[Clue], spoken: Sequence[Clue]) -> list[Clue]:
    things = {clue.stay.thing for clue in spoken}
    return [clue for clue in clues if clue.stay.thing not in things]
