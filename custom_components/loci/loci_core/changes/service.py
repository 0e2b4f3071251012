"""What changed in a place, as a list and in words."""

from ..language.distances import FOOT_M
from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..model import Certainty, Change, ChangeKind, Place, SourceKind


def speech_of(language: Language, change: Change, tense: str = "news") -> str:
    book, form = language.book, f"{tense}_{change.kind}"
    fields = {"where": book.at(change.place, change.preposition)}
    if (thing := change.about) is None:
        return book.say(form, **fields)
    moved = change.kind is ChangeKind.MOVED
    if moved and change.from_place and change.from_place.key != change.place.key:
        fields = {
            "origin": _name(language, change.from_place),
            "destination": _name(language, change.place),
        }
    elif change.distance_m is not None:
        form, fields["distance"] = f"{form}_by", _distance(language, change.distance_m)
    elif moved:
        form = f"{form}_within"
    named = Named(thing, change.variety)
    if change.certainty is Certainty.MAYBE:
        subject = book.say("looks_like", subject=book.subject(named, yours=False))
        return sentences(book.say(form, subject=subject, **fields))
    yours = change.taught or moved or change.source.kind is SourceKind.TOLD
    return sentences(book.about(form, named, yours=yours, **fields))


def _name(language: Language, place: Place) -> str:
    """Return the place without its preposition: "the kitchen", but "Anna's room"."""
    return place.name if place.outside else language.book.at(place, "").strip()


def _distance(language: Language, metres: float) -> str:
    imperial = language.preferences.imperial
    amount = max(round(metres / FOOT_M), 1) if imperial else round(metres, 1)
    unit = language.book.phrases["far"]["feet" if imperial else "metres"][amount != 1]
    return language.book.say("change_distance", length=unit.format(number=f"{amount:g}"))
