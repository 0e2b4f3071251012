"""The language's phrases, with the small words that make them agree."""

import re
from collections.abc import Callable, Sequence

from ..db import HOUSEHOLD
from ..model import AWAY, Link, Place, Quantity
from ..privacy import Audience
from .data import load
from .grammar import Grammar
from .inflection import BARE, Form, Inflected, Templates, capitalised, inflected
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
        self._declension = grammar.declension
        self._templates = Templates(grammar.declension, self.noun)

    def say(self, form: str, is_plural: bool = False, /, **fields: object) -> str:
        return self.fill(self.phrases[form], is_plural, **fields)

    def fill(
        self, phrase: str | Sequence[str], is_plural: bool = False, /, **fields: object
    ) -> str:
        """Fill a phrase, or one of a pair. Unlike `str.format`, it can inflect the fields."""
        return self._templates.fill(
            phrase if isinstance(phrase, str) else phrase[is_plural], fields
        )

    def about(self, form: str, named: Named, *, yours: bool = True, **fields: str) -> str:
        """Fill a phrase whose subject is a thing, agreeing with its number."""
        subject = self.subject(named, yours=yours)
        return self.say(form, self.is_plural(named), subject=subject, **fields)

    def noun(self, name: str, article: str = BARE, noun_class: int | None = None) -> Inflected:
        """Return a name with one of the articles in grammar.yaml."""
        if noun_class is None:
            noun_class = name.noun_class if isinstance(name, Inflected) else self._class_of(name)
        known = noun_class

        def in_form(form: Form) -> str:
            form = Form(form.preposition, form.article or article, form.case)
            return self.grammar.noun_phrase(name, known, form)

        return inflected(in_form, known)

    def the(self, name: str) -> Inflected:
        return self.noun(name, "owned" if self.grammar.is_possessive(name) else "definite")

    def any(self, name: str) -> Inflected:
        if self.grammar.inflects and self.grammar.is_possessive(name):
            return self.the(name)
        return self.noun(name, "mass" if self.grammar.is_mass(name) else "indefinite")

    def is_plural(self, named: Named) -> bool:
        return self._declension.is_plural(self._class_of(self._name(named)))

    def plural(self, named: Named) -> Inflected:
        name = self._name(named)
        pack = self.names.packed(name)[0]
        is_amount = pack != name and pack[0].isdigit()
        if self.is_plural(named) or is_amount or self.grammar.is_mass(name):
            return self.noun(name)
        several = self._declension.plural(self._class_of(name))
        return self.noun(self.grammar.plural(pack) + name[len(pack) :], BARE, several)

    def counted(self, named: Named, quantity: Quantity) -> str:
        """Return "12 AA batteries", "a torch" or "2 of Anna's chairs"."""
        name, amount, is_plural = self._name(named), self.amount(quantity), self.is_plural(named)
        declension, noun_class = self._declension, self._class_of(name)
        agrees = (declension.singular if quantity.count == 1 else declension.plural)(noun_class)
        if quantity.count > 1 and (own := self.listeners(self.plural(named))):
            words = self.say("count", count=amount, name=self.noun(own, BARE, agrees))
        elif self.grammar.is_possessive(name) or (quantity.count == 1 and is_plural):
            if quantity == Quantity(1) and not is_plural:
                return self.subject(named)
            words = self.say("count_of", count=amount, subject=self.subject(named))
        elif quantity == Quantity(1):
            return self.any(name)
        else:
            noun = self.noun(name) if quantity.count == 1 else self.plural(named)
            words = self.say("count", count=amount, name=noun)
        return inflected(lambda form: self._templates.in_form(words, _no_article(form)), agrees)

    def subject(self, named: Named, *, yours: bool = True) -> str:
        grammar, name = self.grammar, self._name(named)
        if own := self.listeners(name):
            return self.noun(own, "your")
        if grammar.is_numbered(name) and (
            self.names.is_spot(name) or self.names.is_container(name)
        ):
            return self.noun(name, grammar.numbered_article)
        # "Dad's keys" and "Anna's keys", but "your wife's keys".
        owner = name.partition("'")[0]
        is_relation = (
            not grammar.inflects
            and owner.islower()
            and self.names.is_name(owner)
            and self.names.is_person(self.names.named(owner).thing)
        )
        if grammar.is_possessive(name) and not is_relation:
            return self.the(name)
        if not yours:
            return self.any(name)
        # "Les clés de ta femme" says whose they are already.
        says_whose = grammar.inflects and any(
            grammar.split_article(f"{word} _")[0] == "your" for word in name.split()
        )
        return self.noun(name, "definite" if named.shared or says_whose else "your")

    def own(self, named: Named) -> str:
        """Return the thing as its owner would name it."""
        name, subject = self._name(named), self.subject(named)
        own = self.listeners(name)
        is_yours = own or subject in (self.noun(name, "your"), self.noun(name, "definite"))
        return self.noun(own or name, "my") if is_yours else subject

    def owner(self, label: str) -> str:
        """Return "Anna's", "yours" or, for nobody, "everyone's"."""
        if not label or self._is_listener(label):
            return self.say("owner_you" if label else "owner_nobody")
        return self.grammar.say_owning(label, "").strip()

    def amount(self, quantity: Quantity) -> str:
        return self.say("at_least" if quantity.at_least else "exactly", count=quantity.count)

    def listeners(self, name: str) -> str | None:
        """Return "keys" for "Anna's keys", if Anna is listening."""
        owner, rest = self.grammar.split_owner(self.names.as_stored(name))
        return rest if owner and self._is_listener(owner) else None

    def called(self, named: Named) -> Inflected:
        return self.noun(self._name(named))

    def at(self, place: Place, preposition: str | None = None) -> str:
        """Return "in the kitchen". A template may ask for another preposition, or another case."""
        if place.borrower:
            return self.say("with_borrower", borrower=self.borrower(place.name))
        if place.outside:
            return self.say("away" if place.key == AWAY.key else "in_zone", zone=place.name)
        usual, noun = self.names.place_phrase(self.names.place_word(place.name)), self.place(place)
        if preposition == "":
            return noun
        is_usual = preposition in (None, usual.stored)
        said = usual.say if is_usual else self.grammar.say_preposition(preposition or "")
        case = self._declension.case_of_places

        def in_form(form: Form) -> str:
            return noun.in_form(Form(form.preposition or said, form.article, form.case or case))

        return inflected(in_form, noun.noun_class)

    def borrower(self, name: str) -> str:
        """Return "your brother" for "my brother", in the case that follows "with"."""
        grammar = self.grammar
        article, rest = grammar.split_article(name)
        if not (grammar.inflects and article):
            return grammar.turned_round(name)
        noun, case = self.noun(rest, article), self._declension.case_of_places
        return inflected(lambda f: noun.in_form(f._replace(case=f.case or case)), noun.noun_class)

    def place(self, place: Place) -> Inflected:
        """Return a place without a preposition: "the kitchen", but "Anna's room" and "box 4"."""
        grammar = self.grammar
        word = self.names.place_word(place.name)
        name = grammar.owning(place.owner, word)
        article, rest = grammar.split_article(name)
        if place.owner and self._is_listener(place.owner):
            article, rest = "your", word
        # "Anna's room" has no article, but "the doctor's" does.
        elif not article and grammar.is_possessive(name) and not re.fullmatch(r"[a-z]+'s", name):
            article = "owned"
        elif not article and (name[-1:].isdigit() or grammar.is_numbered(name)):
            article = grammar.numbered_article
        elif not article:
            article = "definite" if self.names.place_phrase(name).article else BARE
        return self.noun(grammar.turned_round(grammar.in_a_sentence(rest)), article)

    def along(self, links: Sequence[Link], between: str = ", ") -> str:
        """Return "in box 7, in the garage", without a place that the one before is named after."""
        parts, said = list[str](), set[str]()
        for link in links:
            if not (stems := set(self.grammar.stems(link.place.name))) < said:
                parts.append(self.at(link.place, link.preposition))
                said = stems
        if not parts or not isinstance(first := parts[0], Inflected):
            return between.join(parts)
        return inflected(lambda f: between.join([first.in_form(f), *parts[1:]]), first.noun_class)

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
        if len(items) == 1:
            return items[0]

        def in_form(asked: Form) -> str:
            *first, last = (self._templates.in_form(item, asked) for item in items)
            return self.say(form, first=", ".join(first), last=last)

        classes = [item.noun_class if isinstance(item, Inflected) else 0 for item in items]
        return inflected(in_form, self._declension.together(classes))

    def _name(self, named: Named) -> str:
        """Return the word that was said for a thing, or else the language's own."""
        grammar, name = self.grammar, self.names.word_for(named.thing.name)
        if named.variety or not named.said:
            return named.said or named.variety or name
        is_other_word = named.thing.name in self.names.stock_labels and (
            grammar.loose(named.said) != grammar.loose(name)
        )
        differs = is_other_word or grammar.is_plural(named.said) != grammar.is_plural(name)
        return named.said if differs else name

    def _class_of(self, name: str) -> int:
        return self.names.noun_class(name)


def _no_article(form: Form) -> Form:
    return form._replace(article="")


def sentences(*parts: str) -> str:
    return " ".join(capitalised(part) for part in parts if part)
