"""The language's phrases, with the small words that make them agree."""

from collections.abc import Sequence

from ..db import HOUSEHOLD
from ..model import AWAY, Place
from ..privacy import Audience
from .data import load
from .grammar import Grammar
from .names import Named, ThingNames
from .times import SpokenPeriod, Times

_PROPER_NAMES = ("weekdays", "months", "halves")


class Phrasebook:
    def __init__(self, grammar: Grammar, names: ThingNames, language: str) -> None:
        self.grammar = grammar
        self.names = names
        self.phrases = load(language, "phrases")

    def say(self, form: str, is_plural: bool = False, /, **fields: object) -> str:
        phrase = self.phrases[form]
        return str((phrase if isinstance(phrase, str) else phrase[is_plural]).format(**fields))

    def about(self, form: str, named: Named, *, yours: bool = True, **fields: str) -> str:
        """Fill a phrase whose subject is a thing, agreeing with its number."""
        plural = self.grammar.is_plural(self.called(named))
        return self.say(form, plural, subject=self.subject(named, yours=yours), **fields)

    def subject(self, named: Named, *, yours: bool = True) -> str:
        name = self.called(named)
        # "Dad's keys" and "Anna's keys", but "your wife's keys".
        owner = name.partition("'")[0]
        is_relation = (
            owner.islower()
            and self.names.is_name(owner)
            and self.names.is_person(self.names.named(owner).thing)
        )
        if self.grammar.is_possessive(name) and not is_relation:
            return name
        return self.say("yours", name=name) if yours else self.any(name)

    def own(self, named: Named) -> str:
        """Return the thing as its owner would name it."""
        name = self.called(named)
        return name if self.subject(named) == name else self.say("own", name=name)

    def called(self, named: Named) -> str:
        return (named.variety and (named.said or named.variety)) or self.names.spoken(
            named.thing.name
        )

    def any(self, name: str) -> str:
        plural = self.grammar.is_plural(name)
        form = "indefinite_an" if self.grammar.takes_an(name) and not plural else "indefinite"
        return self.say(form, plural, name=name)

    def at(self, place: Place, preposition: str | None = None) -> str:
        if place.outside:
            return self.say("away" if place.key == AWAY.key else "in_zone", zone=place.name)
        return self.grammar.place_phrase(place.name, preposition, self.phrases["definite"])

    def who_can_know(self, audience: Audience, space: str) -> str:
        """Say where something was stored, unless it goes without saying that all can know."""
        if space != HOUSEHOLD:
            return self.say("kept_private", space=audience.name_of(space))
        may_wonder = audience.private_spaces or audience.secretive or audience.had_a_space
        return self.say("kept_shared") if may_wonder else ""

    def period(self, when: SpokenPeriod, times: Times) -> str:
        if when.words is None:
            return times.span(when.period.start_ms, when.period.end_ms)
        proper = {
            name.lower(): name for part in _PROPER_NAMES for name in self.phrases["time"][part]
        }
        return " ".join(proper.get(word, word) for word in when.words.split())

    def listed(self, items: Sequence[str], form: str = "list_and") -> str:
        *first, last = items
        return self.say(form, first=", ".join(first), last=last) if first else last


def sentences(*parts: str) -> str:
    return " ".join(part[:1].upper() + part[1:] for part in parts if part)
