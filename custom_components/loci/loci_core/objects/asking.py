"""From what a caller says of an object to its notes, or to a question."""

import re
from dataclasses import replace

from ..errors import BadInputError
from ..language.language import Language
from ..language.phrasebook import sentences
from ..memory.objects.model import Object, Traits
from .known import KnownObjects
from .matching import CONFIRM, MARGIN, Band, Matcher, ObjectMatch, band
from .results import Asked

CANDIDATES = 5
# An object that fits so well, but for its place, may have been moved.
_MOVED = 0.75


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
