"""The answer to "where is it": its fields, and its words. Each phrase comes from the evidence."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import tzinfo
from enum import StrEnum
from typing import Any

from ..clock import moment
from ..language import Language, Named, Times, distances, sentences
from ..model import AWAY, Certainty, Geo, Landmark, Placement, SourceKind, Stay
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

    def as_dict(
        self, zone: tzinfo | None, link: Callable[[str], str | None] = lambda _: None
    ) -> dict[str, Any]:
        """`link` makes the address of an evidence picture from its id."""
        found = self.found
        clues = found.clues if found else ()
        stays = [_stay(clue, zone, link) for clue in clues]
        best = stays[0] if stays else {}
        return {
            "status": self.status.value,
            "thing": self.thing,
            "place": best.get("place"),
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


def _stay(clue: Clue, zone: tzinfo | None, link: Callable[[str], str | None]) -> dict[str, Any]:
    stay, evidence = clue.stay, clue.evidence
    position = evidence.setting and evidence.setting.position
    return {
        "place": stay.place and stay.place.name,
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

    def __init__(self, language: Language, run: str | None) -> None:
        self._language = language
        self._book = language.book
        self._run = run

    def found(self, found: Whereabouts, times: Times, doubt: str = "") -> str:
        parts = [*self._best(found, times), doubt]
        # One firm place is always spoken, however many doubtful ones are newer.
        later = found.later[: _OTHERS_SPOKEN - bool(found.earlier)]
        others = [*later, *found.earlier][:_OTHERS_SPOKEN]
        parts += [self.clue(clue, times, "also") for clue in others]
        if more := len(found.later) + len(found.earlier) - len(others):
            parts.append(self._book.say("more_places", more > 1, count=more))
        return sentences(*parts)

    def clue(self, clue: Clue, times: Times, tense: str) -> str:
        """Say one place and time in one sentence. `tense` picks a group of phrases."""
        book, stay, evidence = self._book, clue.stay, clue.evidence
        return book.about(
            f"{tense}_{_form(clue)}",
            Named(stay.thing, stay.variety, stay.said),
            yours=clue.individual,
            where=book.at(stay.place, evidence.preposition)
            if stay.place
            else book.say("somewhere"),
            when=times.when(evidence.at_ms, evidence.until_ms),
        )

    def gone(self, stay: Stay, times: Times) -> str:
        if stay.gone_ms is None:
            return ""
        form = "gone_told" if stay.gone_told else "gone_when"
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
        named = Named(stay.thing, stay.variety, stay.said)
        sure = evidence.certainty is Certainty.SURE
        yours = found.best.individual or (found.individual and sure)
        where = ", ".join(self._where(found.best))
        when = times.when(evidence.at_ms, evidence.until_ms)
        parts = [
            book.about(_form(found.best), named, yours=yours, where=where),
            book.say("told_when" if evidence.told else "seen_when", when=when),
        ]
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

    def _where(self, clue: Clue) -> list[str]:
        """Return the parts of the place, widest first."""
        book, place, setting = self._book, clue.stay.place, clue.evidence.setting
        parts = [] if place is None else [book.at(place, clue.evidence.preposition)]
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
