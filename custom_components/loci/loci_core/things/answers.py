"""The answer to "where is it": its fields, and its words. Each phrase comes from the evidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from enum import StrEnum
from itertools import islice, takewhile
from typing import Any

from ..clock import HOUR_MS, moment
from ..language import Language, Named, Times, distances, sentences
from ..model import AWAY, Certainty, Geo, Landmark, Link, Placement, SourceKind, Stay
from .owners import Owners
from .tree import PlaceTree, up_to_the_room
from .whereabouts import Clue, Whereabouts
from .wording import NAMES_SPOKEN, WORDS_SPOKEN, When, Wording

# The short answer names this many other places that were told, and counts the rest.
_ALSO_SPOKEN = 2
# A box that is put away within this time of being packed has not moved since.
_ONE_SITTING_MS = HOUR_MS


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
    """A variety ("water bottle") was asked for, but what was found may be any of its kind."""
    paths: tuple[tuple[Link, ...], ...] = ()
    """For each clue, the places that it is in, the innermost first."""
    owner: str | None = None
    asks: bool = False
    """The speech ends in a question."""
    details: str = ""
    """The long form, for a caller who cannot ask for more."""

    @property
    def path(self) -> tuple[Link, ...]:
        return self.paths[0] if self.paths else ()

    @property
    def lent_to(self) -> str | None:
        return next(filter(None, map(borrower_in, self.paths)), None)

    def as_dict(
        self, zone: tzinfo | None, link: Callable[[str], str | None] = lambda _: None
    ) -> dict[str, Any]:
        """`link` makes the address of an evidence picture from its id."""
        found = self.found
        clues = found.clues if found else ()
        stays = [_stay(c, path, zone, link) for c, path in zip(clues, self.paths, strict=False)]
        best = stays[0] if stays else {}
        told = [clue.stay.quantity for clue in (found.told if found else ())]
        return {
            "status": self.status.value,
            "thing": self.thing,
            **place_fields(self.path),
            "owner": self.owner,
            "quantity": best.get("quantity"),
            "total": sum(each.count for each in told if each) if all(told) and told else None,
            "lent_to": self.lent_to,
            "last_seen": found and moment(found.last_seen_ms, zone).isoformat(),
            "place_last_seen": best.get("last_seen"),
            "gone_since": best.get("gone_since"),
            "certainty": Certainty.MAYBE.value if self.may_be_another else best.get("certainty"),
            "source": best.get("source"),
            **{name: best.get(name) for name in ("position", "latitude", "longitude", "picture")},
            "speech": self.speech,
            "details": self.details or None,
            "stays": stays,
            "candidates": list(self.candidates),
        }


def place_fields(path: Sequence[Link]) -> dict[str, Any]:
    """Return the innermost place, and all of them from the outermost in. A borrower is no place."""
    names = [link.place.name for link in reversed(path) if not link.place.borrower]
    return {"place": names[-1] if names else None, "path": names}


def borrower_in(path: Sequence[Link]) -> str | None:
    return path[-1].stay.lent_to if path and path[-1].stay else None


def _stay(
    clue: Clue, path: Sequence[Link], zone: tzinfo | None, link: Callable[[str], str | None]
) -> dict[str, Any]:
    stay, evidence = clue.stay, clue.evidence
    position = evidence.setting and evidence.setting.position
    return {
        **place_fields(path),
        "quantity": stay.quantity and stay.quantity.count,
        "lent_to": borrower_in(path),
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


class Answers:
    """Words the answers. If `run` is given, they say when evidence is from before a restart."""

    def __init__(
        self, language: Language, run: str | None, tree: PlaceTree, owners: Owners
    ) -> None:
        self._tree = tree
        self._owners = owners
        self._language = language
        self._book = language.book
        self._run = run

    def found(
        self, found: Whereabouts, times: Times, wording: Wording, here: Geo | None = None
    ) -> str:
        """Say where a thing is. `here` is where on Earth the listener stands."""
        best, when = found.best, wording.when(times)
        path, way = self._tree.path(best), self._way_from(here, best)
        if wording.full:
            parts = self._in_full(found, path, times)
        else:
            # The way from the listener says more than the way from home.
            parts = self._in_short(found, path, times, wording, from_home=not way)
        others = self._all_others if wording.full else self._few_others
        return sentences(*parts, *self._holders(best, path, when), way, *others(found, when))

    def clue(self, clue: Clue, when: When, tense: str, *, whole: bool = False) -> str:
        """Say one place and time in one sentence. `tense` picks a group of phrases.

        With `whole`, it also says what the place is now in.
        """
        book, stay, evidence = self._book, clue.stay, clue.evidence
        where = book.at(stay.place, evidence.preposition) if stay.place else book.say("somewhere")
        return book.about(
            f"{tense}_{_form(clue)}",
            self.named(stay),
            yours=clue.individual,
            where=self.along(self._tree.path(clue)) if whole and stay.place else where,
            when=when(evidence.at_ms, evidence.until_ms),
        )

    def named(self, stay: Stay) -> Named:
        named = Named(stay.thing, stay.variety, stay.said)
        return replace(named, shared=bool(self._owners.of_people(named)))

    def along(self, path: Sequence[Link]) -> str:
        """Word a path as far as it was told."""
        return self._book.along(_as_told(path))

    def gone(self, stay: Stay, when: When) -> str:
        if stay.gone_ms is None:
            return ""
        named = Named(stay.thing, stay.variety, stay.said)
        return self._book.about(_gone_form(stay), named, when=when(stay.gone_ms, None))

    def _way_from(self, here: Geo | None, clue: Clue) -> str:
        if here is None or clue.evidence.geo is None:
            return ""
        way = self._way(here, clue.evidence.geo)
        return self._book.say("of_you" if way else "close_to_you", way=way)

    def _way(self, origin: Geo, target: Geo) -> str | None:
        return distances.way(self._book, origin, target, self._language.preferences.imperial)

    def _in_short(
        self,
        found: Whereabouts,
        path: Sequence[Link],
        times: Times,
        wording: Wording,
        *,
        from_home: bool,
    ) -> list[str]:
        clue, when = found.best, wording.when(times)
        is_own = _is_own(found) and clue.evidence.certainty is Certainty.SURE
        count = self._count(clue.stay)
        # Containers do not count towards the limit.
        containers = _words(self.along(path)) - _words(self.along(path[:1])) if path else 0
        for where in self._wheres(clue, path, from_home=from_home):
            if is_own:
                first = self._of_own(clue, path, where, times, wording)
            else:
                first = self._of_any(found, where, when)
            if _words(first) + _words(count) - containers <= WORDS_SPOKEN:
                break
        gone = "" if is_own else self.gone(clue.stay, when)
        return [first, count, gone, *self._doubts(clue)]

    def _of_own(
        self, clue: Clue, path: Sequence[Link], where: str, times: Times, wording: Wording
    ) -> str:
        """Word a told or sure place of the very thing."""
        book, stay, evidence = self._book, clue.stay, clue.evidence
        at_ms, until_ms = (
            (stay.gone_ms, None) if stay.gone_ms else (evidence.at_ms, evidence.until_ms)
        )
        fields = {"where": where, "since": times.since(at_ms)}
        fields["when"] = wording.when(times)(at_ms, until_ms)
        if borrower := stay.place and stay.place.borrower:
            fields["borrower"] = book.borrower(borrower)
        if stay.gone_ms:
            form = _gone_form(stay)
        elif not evidence.told:
            form = "seen"
        elif wording.timed:
            form = "put_when"
        elif borrower:
            form = "lent"
        elif at := self._moved_since(path, at_ms, times):
            form = "put_moved"
            fields |= {"where": book.along(path[:at]), "outer": self.along(path[at:])}
        else:
            form = "put"
        named = self.named(stay)
        answer = book.about(f"short_{form}", named, yours=True, **fields)
        return book.about("short_named", named, answer=answer) if wording.named else answer

    def _moved_since(self, path: Sequence[Link], at_ms: int, times: Times) -> int:
        """Return the first step of a path that was told later, which "since" is not true of."""
        for at, link in enumerate(_as_told(path)):
            told_ms = link.stay.first_seen_ms if at and link.stay else 0
            is_later = told_ms - at_ms > _ONE_SITTING_MS
            if is_later and times.since(told_ms) != times.since(at_ms):
                return at
        return 0

    def _of_any(self, found: Whereabouts, where: str, when: When) -> str:
        """Word a sighting that is in doubt, or that may be of another of its kind."""
        book, clue = self._book, found.best
        form, named = _form(clue), self.named(clue.stay)
        subject = self._several(clue) or book.subject(named, yours=_is_own(found))
        return book.say(
            "short_seen_any" if form == "seen" else f"short_{form}",
            book.is_plural(named),
            subject=subject,
            where=where,
            when=when(clue.evidence.at_ms, clue.evidence.until_ms),
        )

    def _in_full(self, found: Whereabouts, path: Sequence[Link], times: Times) -> list[str]:
        book, clue = self._book, found.best
        stay, evidence, named = clue.stay, clue.evidence, self.named(clue.stay)
        where = ", ".join(self._where(clue, path))
        when = times.when(evidence.at_ms, evidence.until_ms)
        gone, several = self.gone(stay, times.when), self._several(clue)
        is_old = self._run is not None and evidence.run != self._run
        return [
            book.about("lent", named, borrower=book.borrower(borrower))
            if (borrower := stay.place and stay.place.borrower)
            else book.about(_form(clue), named, yours=_is_own(found), where=where),
            book.say("told_when" if evidence.told else "seen_when", when=when),
            self._count(stay),
            book.say("saw_several", several=several) if several else "",
            self._source(clue),
            book.say("before_restart") if is_old else "",
            *self._doubts(clue),
            # Last, so that "That is from a photo" does not seem to refer to it.
            gone,
        ]

    def _count(self, stay: Stay) -> str:
        book, quantity, named = self._book, stay.quantity, self.named(stay)
        if not quantity or stay.gone_ms or not (quantity.count > 1 or book.is_plural(named)):
            return ""
        count, subject = book.amount(quantity), book.subject(named)
        return book.say("count_there", quantity.count > 1, count=count, subject=subject)

    def _several(self, clue: Clue) -> str:
        """Return "2 cups", if one view surely showed more than one."""
        book, setting = self._book, clue.evidence.setting
        if clue.evidence.certainty is not Certainty.SURE or not setting or setting.strong_count < 2:
            return ""
        named = self.named(clue.stay)
        fields = {"name": book.called(named), "plural": book.plural(named)}
        return book.say("several", book.is_plural(named), count=setting.strong_count, **fields)

    def _doubts(self, clue: Clue) -> Iterator[str]:
        book, evidence = self._book, clue.evidence
        if clue.stay.place is None:
            yield book.say("no_place")
        if evidence.setting and evidence.setting.rivals:
            others = [book.subject(book.names.named(name)) for name in evidence.setting.rivals]
            yield book.about(
                "could_be", self.named(clue.stay), others=book.listed(others, "list_or")
            )
        if evidence.tracked and evidence.lost:
            yield book.say("tracker_lost")

    def _holders(self, clue: Clue, path: Sequence[Link], when: When) -> Iterator[str]:
        """Say where a container was seen, or that it has left its place."""
        seen = (link.stay for link in path[1:] if link.stay and not link.stay.newest.told)
        for holder in islice(seen, 1):
            sighting = Clue(holder, holder.newest_sure or holder.newest)
            yield self.clue(sighting, when, "then", whole=True)
        if path and not clue.stay.gone_ms and (lost := self._tree.gone_container(path[-1].place)):
            assert lost.place is not None
            where = self._book.at(lost.place, lost.newest.preposition)
            gone = when(lost.gone_ms or 0, None)
            yield self._book.about("box_gone", self.named(lost), where=where, when=gone)

    def _all_others(self, found: Whereabouts, when: When) -> Iterator[str]:
        # One firm place is always spoken, however many doubtful ones are newer.
        most = NAMES_SPOKEN - 1
        others = [*found.later[: most - bool(found.earlier)], *found.earlier][:most]
        yield from (self.clue(clue, when, "also", whole=True) for clue in others)
        if more := len(found.clues) - 1 - len(others):
            yield self._book.say("more_places", more > 1, count=more)

    def _few_others(self, found: Whereabouts, when: When) -> Iterator[str]:
        """Name the newest doubt and the other places that were told, and count the rest."""
        book, best = self._book, found.best
        told = [c for c in found.earlier if best in found.told and c in found.told][:_ALSO_SPOKEN]
        if same := [clue for clue in told if clue.stay.variety == best.stay.variety]:
            yield book.say("also_at", places=book.listed([*map(self._share, same)]))
        yield from (self.clue(c, when, "then", whole=True) for c in told if c not in same)
        yield from (self.clue(clue, when, "also", whole=True) for clue in found.later[:1])
        if more := len(found.later[1:]) + len(found.earlier) - len(told):
            yield book.say("other_places", more > 1, count=more)

    def _share(self, clue: Clue) -> str:
        """Return "4 in the garage", or only the place if they were not counted."""
        book, quantity, where = self._book, clue.stay.quantity, self.along(self._tree.path(clue))
        return book.say("stock_at", count=book.amount(quantity), where=where) if quantity else where

    def _source(self, clue: Clue) -> str:
        """Name the source, except for a pendant (the usual one) or a telling (already named)."""
        book, source = self._book, clue.evidence.source
        if source.kind is SourceKind.PHOTO:
            return book.say("from_photo")
        if source.kind is SourceKind.TRACKER:
            return book.about("from_tracker", Named(clue.stay.thing, clue.stay.variety))
        if source.kind is SourceKind.CAMERA and source.name:
            says_so = set(source.name.casefold().split()) & set(book.phrases["camera_words"])
            return book.say("from_named_camera" if says_so else "from_camera", name=source.name)
        return ""

    def _wheres(self, clue: Clue, path: Sequence[Link], *, from_home: bool) -> Iterator[str]:
        """Yield the short ways to word a place, each with less than the one before.

        A measured position is in them all, as it is what a blind listener walks by.
        """
        place, setting = self._place(clue, path, from_home=from_home), clue.evidence.setting
        surface = self._surface(clue, place)
        in_hand = [self._book.say("in_hand")] if setting and setting.in_hand else []
        low = self._position(clue, short=True, high=False)
        for more in ([*low, *surface] if surface else self._position(clue, short=True), low):
            yield ", ".join([*place, *more, *in_hand])

    def _where(self, clue: Clue, path: Sequence[Link]) -> list[str]:
        """Return all the parts of the place, widest first."""
        place, setting = self._place(clue, path, from_home=True), clue.evidence.setting
        parts = [*place, *self._position(clue), *self._surface(clue, place)]
        if setting and setting.landmark:
            parts.append(self._beside(setting.landmark))
        if setting and setting.in_hand:
            parts.append(self._book.say("in_hand"))
        return parts

    def _place(self, clue: Clue, path: Sequence[Link], *, from_home: bool) -> list[str]:
        place, evidence, home = clue.stay.place, clue.evidence, self._language.preferences.home
        if place is None:
            return [self._in_view(evidence.setting)] if evidence.setting else []
        way = (
            from_home and place == AWAY and home and evidence.geo and self._way(home, evidence.geo)
        )
        return [self._book.say("of_home", way=way) if way else self.along(path)]

    def _position(self, clue: Clue, *, short: bool = False, high: bool = True) -> list[str]:
        setting, imperial = clue.evidence.setting, self._language.preferences.imperial
        if not (clue.stay.place and setting and setting.position):
            return []
        return [distances.phrase(self._book, setting.position, imperial, short=short, high=high)]

    def _surface(self, clue: Clue, said: Sequence[str]) -> list[str]:
        book, setting = self._book, clue.evidence.setting
        if not (setting and setting.surface):
            return []
        surface = book.say("surface", name=book.names.spoken(setting.surface))
        return [] if surface in said else [surface]

    def _in_view(self, setting: Placement) -> str:
        row, column = (min(int(fraction * 3), 2) for fraction in (setting.y, setting.x))
        return str(self._book.phrases["in_view"][row][column])

    def _beside(self, landmark: Landmark) -> str:
        book = self._book
        name = book.names.spoken(landmark.label)
        phrase = book.any(name) if landmark.one_of_several else book.the(name)
        return book.fill(book.phrases["side"][landmark.side], landmark=phrase)


def _as_told(path: Sequence[Link]) -> list[Link]:
    first, *rest = up_to_the_room(path)
    return [first, *takewhile(lambda link: link.stay is None or link.stay.newest.told, rest)]


def _is_own(found: Whereabouts) -> bool:
    is_sure = found.best.evidence.certainty is Certainty.SURE
    return found.best.individual or (found.individual and is_sure)


def _words(speech: str) -> int:
    return len(speech.split())


def _gone_form(stay: Stay) -> str:
    if stay.place and stay.place.borrower:
        return "gone_back"
    if stay.quantity and not stay.quantity.count:
        return "gone_used"
    return "gone_told" if stay.gone_told else "gone_when"


def _form(clue: Clue) -> str:
    if clue.evidence.told:
        return "put"
    if clue.evidence.certainty is Certainty.SURE:
        return "seen"
    return "lookalike" if clue.stay.taught else "maybe_seen"
