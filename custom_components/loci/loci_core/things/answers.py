"""The answer to "where is it": its fields, and its words. Each phrase comes from the evidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from enum import StrEnum
from itertools import islice, takewhile
from typing import Any

from ..clock import moment
from ..language import Language, Named, Times, distances, sentences
from ..model import AWAY, Certainty, Geo, Landmark, Link, Placement, SourceKind, Stay
from .owners import Owners
from .tree import PlaceTree, up_to_the_room
from .whereabouts import Clue, Whereabouts

# A listener cannot remember more places than this. The rest are only counted; `loci.find` lists
# them all.
_OTHERS_SPOKEN = 3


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

    def found(self, found: Whereabouts, times: Times, doubt: str = "") -> str:
        parts = [*self._best(found, times), doubt]
        # One firm place is always spoken, however many doubtful ones are newer.
        later = found.later[: _OTHERS_SPOKEN - bool(found.earlier)]
        others = [*later, *found.earlier][:_OTHERS_SPOKEN]
        parts += [self.clue(clue, times, "also", whole=True) for clue in others]
        if more := len(found.later) + len(found.earlier) - len(others):
            parts.append(self._book.say("more_places", more > 1, count=more))
        return sentences(*parts)

    def clue(self, clue: Clue, times: Times, tense: str, *, whole: bool = False) -> str:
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
            when=times.when(evidence.at_ms, evidence.until_ms),
        )

    def named(self, stay: Stay) -> Named:
        named = Named(stay.thing, stay.variety, stay.said)
        return replace(named, shared=bool(self._owners.of_people(named)))

    def along(self, path: Sequence[Link]) -> str:
        """Word a path as far as it was told."""
        first, *rest = up_to_the_room(path)
        told = takewhile(lambda link: link.stay is None or link.stay.newest.told, rest)
        return self._book.along([first, *told])

    def gone(self, stay: Stay, times: Times) -> str:
        if stay.gone_ms is None:
            return ""
        form = "gone_told" if stay.gone_told else "gone_when"
        if stay.place and stay.place.borrower:
            form = "gone_back"
        elif stay.quantity and not stay.quantity.count:
            form = "gone_used"
        named = Named(stay.thing, stay.variety, stay.said)
        return self._book.about(form, named, when=times.when(stay.gone_ms))

    def way_from(self, here: Geo | None, clue: Clue) -> str:
        if here is None or clue.evidence.geo is None:
            return ""
        way = self._way(here, clue.evidence.geo)
        return self._book.say("of_you" if way else "close_to_you", way=way)

    def _way(self, origin: Geo, target: Geo) -> str | None:
        return distances.way(self._book, origin, target, self._language.preferences.imperial)

    def _best(self, found: Whereabouts, times: Times) -> list[str]:
        book, stay, evidence = self._book, found.best.stay, found.best.evidence
        named, path = self.named(stay), self._tree.path(found.best)
        sure = evidence.certainty is Certainty.SURE
        yours = found.best.individual or (found.individual and sure)
        where = ", ".join(self._where(found.best, path))
        when = times.when(evidence.at_ms, evidence.until_ms)
        parts = [
            book.about("lent", named, borrower=book.grammar.turned_round(borrower))
            if (borrower := stay.place and stay.place.borrower)
            else book.about(_form(found.best), named, yours=yours, where=where),
            book.say("told_when" if evidence.told else "seen_when", when=when),
        ]
        quantity = stay.quantity
        if quantity and not stay.gone_ms and (quantity.count > 1 or book.is_plural(named)):
            parts.append(book.say("count_there", quantity.count > 1, count=book.amount(quantity)))
        gone = self.gone(stay, times)
        parts.append("" if stay.gone_told else gone)
        if stay.place is None:
            parts.append(book.say("no_place"))
        if evidence.setting and evidence.setting.rivals:
            others = [book.subject(book.names.named(name)) for name in evidence.setting.rivals]
            parts.append(book.say("could_be", others=book.listed(others, "list_or")))
        if sure and evidence.setting and (count := evidence.setting.strong_count) > 1:
            name, grammar = book.called(named), book.grammar
            several = book.say(
                "several",
                grammar.is_plural(name),
                count=count,
                name=name,
                plural=grammar.plural(name),
            )
            parts.append(book.say("saw_several", several=several))
        parts += self._source(found.best)
        if self._run is not None and evidence.run != self._run and not times.lasting:
            parts.append(book.say("before_restart"))
        seen = (link.stay for link in path[1:] if link.stay and not link.stay.newest.told)
        for holder in islice(seen, 1):
            clue = Clue(holder, holder.newest_sure or holder.newest)
            parts.append(self.clue(clue, times, "then", whole=True))
        if path and not stay.gone_ms and (lost := self._tree.gone_container(path[-1].place)):
            assert lost.place is not None
            where, when = (
                book.at(lost.place, lost.newest.preposition),
                times.when(lost.gone_ms or 0),
            )
            parts.append(book.about("box_gone", self.named(lost), where=where, when=when))
        # A person's "it has gone" comes last, so that "That is from a photo" does not seem to refer
        # to it.
        return [*parts, gone] if stay.gone_told else parts

    def _source(self, clue: Clue) -> list[str]:
        """Name the source, except for a pendant (the usual one) or a telling (already named)."""
        book, source = self._book, clue.evidence.source
        if source.kind is SourceKind.PHOTO:
            return [book.say("from_photo")]
        if source.kind is SourceKind.TRACKER:
            tracker = book.about("from_tracker", Named(clue.stay.thing, clue.stay.variety))
            return [tracker, book.say("tracker_lost") if clue.evidence.lost else ""]
        if source.kind is SourceKind.CAMERA and source.name:
            says_so = set(source.name.casefold().split()) & set(book.phrases["camera_words"])
            return [book.say("from_named_camera" if says_so else "from_camera", name=source.name)]
        return []

    def _where(self, clue: Clue, path: Sequence[Link]) -> list[str]:
        """Return the parts of the place, widest first."""
        book, place, setting = self._book, clue.stay.place, clue.evidence.setting
        parts = [self.along(path)] if path else []
        home, geo = self._language.preferences.home, clue.evidence.geo
        if place == AWAY and home and geo and (way := self._way(home, geo)):
            parts = [book.say("of_home", way=way)]
        if setting is None:
            return parts
        if place is not None and setting.position is not None:
            parts.append(
                distances.phrase(book, setting.position, self._language.preferences.imperial)
            )
        if place is None:
            parts.append(self._in_view(setting))
        if setting.surface is not None:
            surface = book.say("surface", name=book.names.spoken(setting.surface))
            parts += [] if surface in parts else [surface]
        if setting.landmark is not None:
            parts.append(self._beside(setting.landmark))
        if setting.in_hand:
            parts.append(book.say("in_hand"))
        return parts

    def _in_view(self, setting: Placement) -> str:
        row, column = (min(int(fraction * 3), 2) for fraction in (setting.y, setting.x))
        return str(self._book.phrases["in_view"][row][column])

    def _beside(self, landmark: Landmark) -> str:
        book = self._book
        name = book.names.spoken(landmark.label)
        phrase = book.any(name) if landmark.one_of_several else book.say("definite", name=name)
        return str(book.phrases["side"][landmark.side].format(landmark=phrase))


def _form(clue: Clue) -> str:
    if clue.evidence.told:
        return "put"
    if clue.evidence.certainty is Certainty.SURE:
        return "seen"
    return "lookalike" if clue.stay.taught else "maybe_seen"
