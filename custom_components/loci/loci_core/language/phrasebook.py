"""The language's phrases, with the small words that make them agree."""

from collections.abc import Callable, Sequence

from ..db import HOUSEHOLD
from ..model import AWAY, Link, Place, Quantity
from ..privacy import Audience
from .data import load
from .grammar import Grammar
from .names import Named, ThingNames
from .times import SpokenPeriod, Times


class Phrasebook:
    def __init__(
        self,
        grammar: Grammar,
        names: ThingNames,
        language: str,
        is_listener: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._is_listener = is_listener
        self.grammar = grammar
        self.names = names
        self.phrases = load(language, "phrases")

    def say(self, form: str, is_plural: bool = False, /, **fields: object) -> str:
        phrase = self.phrases[form]
        return str((phrase if isinstance(phrase, str) else phrase[is_plural]).format(**fields))

    def about(self, form: str, named: Named, *, yours: bool = True, **fields: str) -> str:
        """Fill a phrase whose subject is a thing, agreeing with its number."""
        subject = self.subject(named, yours=yours)
        return self.say(form, self.is_plural(named), subject=subject, **fields)

    def is_plural(self, named: Named) -> bool:
        return self.grammar.is_plural(self.called(named))

    def plural(self, named: Named) -> str:
        name = self.called(named)
        pack = self.names.packed(name)[0]
        is_amount = pack != name and pack[0].isdigit()
        if self.is_plural(named) or is_amount:
            return name
        return self.grammar.plural(pack) + name[len(pack) :]

    def counted(self, named: Named, quantity: Quantity) -> str:
        """Return "12 AA batteries", "a torch" or "2 of Anna's chairs"."""
        name, amount, is_plural = self.called(named), self.amount(quantity), self.is_plural(named)
        if quantity.count > 1 and (own := self.listeners(self.plural(named))):
            return self.say("count", count=amount, name=own)
        if self.grammar.is_possessive(name) or (quantity.count == 1 and is_plural):
            is_all = quantity == Quantity(1) and not is_plural
            subject = self.subject(named)
            return subject if is_all else self.say("count_of", count=amount, subject=subject)
        if quantity == Quantity(1):
            return self.any(name)
        name = name if quantity.count == 1 else self.plural(named)
        return self.say("count", count=amount, name=name)

    def subject(self, named: Named, *, yours: bool = True) -> str:
        name = self.called(named)
        if own := self.listeners(name):
            return self.say("yours", name=own)
        if self.grammar.is_numbered(name) and (
            self.names.is_spot(name) or self.names.is_container(name)
        ):
            return name
        # "Dad's keys" and "Anna's keys", but "your wife's keys".
        owner = name.partition("'")[0]
        is_relation = (
            owner.islower()
            and self.names.is_name(owner)
            and self.names.is_person(self.names.named(owner).thing)
        )
        if self.grammar.is_possessive(name) and not is_relation:
            return name
        if not yours:
            return self.any(name)
        return self.say("definite" if named.shared else "yours", name=name)

    def own(self, named: Named) -> str:
        """Return the thing as its owner would name it."""
        name = self.called(named)
        is_plain = self.subject(named) == name
        return name if is_plain else self.say("own", name=self.listeners(name) or name)

    def owner(self, label: str) -> str:
        """Return "Anna's", "yours" or, for nobody, "everyone's"."""
        if not label or self._is_listener(label):
            return self.say("owner_you" if label else "owner_nobody")
        return self.grammar.owning(label, "").strip()

    def amount(self, quantity: Quantity) -> str:
        return self.say("at_least" if quantity.at_least else "exactly", count=quantity.count)

    def listeners(self, name: str) -> str | None:
        """Return "keys" for "Anna's keys", if Anna is listening."""
        owner, rest = self.grammar.split_owner(name)
        return rest if owner and self._is_listener(owner) else None

    def called(self, named: Named) -> str:
        name, is_plural = self.names.spoken(named.thing.name), self.grammar.is_plural
        if named.variety:
            return named.said or named.variety
        return named.said if named.said and is_plural(named.said) != is_plural(name) else name

    def any(self, name: str) -> str:
        plural = self.grammar.is_plural(name)
        form = "indefinite_an" if self.grammar.takes_an(name) and not plural else "indefinite"
        return self.say(form, plural, name=name)

    def at(self, place: Place, preposition: str | None = None) -> str:
        if place.borrower:
            return self.say("with_borrower", borrower=self.grammar.turned_round(place.name))
        if place.outside:
            return self.say("away" if place.key == AWAY.key else "in_zone", zone=place.name)
        name = self.grammar.owning(place.owner, place.name)
        if place.owner and self._is_listener(place.owner):
            name = self.say("yours", name=place.name)
        return self.grammar.place_phrase(name, preposition, self.phrases["definite"])

    def along(self, links: Sequence[Link], between: str = ", ") -> str:
        """Return "in box 7, in the garage", without a place that the one before is named after."""
        parts, said = [], set[str]()
        for link in links:
            if not (stems := set(self.grammar.stems(link.place.name))) < said:
                parts.append(self.at(link.place, link.preposition))
                said = stems
        return between.join(parts)

    def who_can_know(self, audience: Audience, space: str) -> str:
        """Say where something was stored, unless it goes without saying that all can know."""
        if space != HOUSEHOLD:
            return self.say("kept_private", space=audience.name_of(space))
        may_wonder = audience.private_spaces or audience.secretive or audience.had_a_space
        return self.say("kept_shared") if may_wonder else ""

    def period(self, when: SpokenPeriod, times: Times) -> str:
        if when.words is None:
            return times.span(when.period.start_ms, when.period.end_ms)
        return times.as_written(when.words)

    def listed(self, items: Sequence[str], form: str = "list_and") -> str:
        *first, last = items
        return self.say(form, first=", ".join(first), last=last) if first else last


def sentences(*parts: str) -> str:
    return " ".join(part[:1].upper() + part[1:] for part in parts if part)
