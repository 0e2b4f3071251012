"""Splits a list into its things, and each of those into a lead, a count and a name."""

import re
from dataclasses import replace
from typing import NamedTuple

from .data import any_of, unfolded, words_of
from .grammar import Grammar
from .hearing import PAUSE
from .mentions import KnownNames, Mentions
from .numbers import numbers_of
from .request import Item, Lead, Request
from .shapes import shapes_of, unglued


class Listed(NamedTuple):
    """An item, and how it was said. Its name is empty in "two of them"."""

    item: Item
    phrase: str
    numbered: bool = False
    """The count was said as a number, which "a" is not."""
    adds: bool = False
    """As in "two more" and "another"."""


class Items:
    def __init__(self, grammar: Grammar, mentions: Mentions, language: str) -> None:
        self._grammar = grammar
        self._mentions = mentions
        self._numbers = numbers_of(language)
        data = words_of(language)
        counts, definite = data["counts"], unfolded(data["determiners"])
        self._multiples: dict[str, int] = counts["multiples"]
        self._mine = re.compile(data["mine"], re.IGNORECASE)
        self._needs_plural: bool = counts["needs_plural"]
        self._joins_names: bool = data["joins_names"]
        self._definite = definite

        def opening(pattern: str) -> re.Pattern[str]:
            return re.compile(f"(?:{unfolded(pattern)})(?: |$)", re.IGNORECASE)

        of = f"(?:{counts['of']})(?: (?P<whose>{definite})(?= .)| (?:{data['pronouns']})$)?"
        self._the = opening(f"(?:{definite})(?= .)")
        self._some = opening(f"(?:{unfolded(counts['some'])})(?: {counts['more']})?(?: {of})?")
        self._one = opening(counts["one"])
        self._multiple = opening(any_of(self._multiples) or "(?!)")
        self._more = opening(counts["more"])
        self._and = opening(data["and"])
        self._of = opening(of)
        self._adds = re.compile(counts["adds"], re.IGNORECASE)
        self._measure = opening(f"(?:{unfolded(counts['measures'])})(?:-\\S+)?")
        self._no_count = opening(counts["no_count"])
        self._between = re.compile(
            f"( {data['and']} | {PAUSE} |{shapes_of(language).unpaused})", re.IGNORECASE
        )

    def split(
        self, phrase: str, known: KnownNames, *, is_one: bool = False
    ) -> tuple[str, list[Listed]]:
        """Return a list without its first lead and its counts, and each thing in it."""
        pieces = self._between.split(self._mentions.without_false_pauses(phrase))
        listed = [self.one(piece, known) for piece in pieces[::2]]
        if len(pieces) > 1:
            whole = self.one(phrase, known)
            is_one = is_one or (
                self._joins_names
                and len(listed) == 2
                and self._is_one_name(listed[0], listed[1], known)
            )
            if is_one or self._mentions.is_known_whole(whole.item.name, known):
                return whole.item.name, [whole]
        for index, each in enumerate(listed[1:], 1):
            # In "my keys and wallet", the wallet is mine too.
            name, lead = each.item.name, listed[index - 1].item.lead
            is_bare = each.item == Item(name) and not self._grammar.is_possessive(name)
            if is_bare and not self._mentions.is_labelled(name):
                listed[index] = each._replace(item=Item(name, lead))
        text = listed[0].item.name
        for between, each in zip(pieces[1::2], listed[1:], strict=True):
            text += between.replace(f" {PAUSE}", PAUSE)
            text += each.item.name if each.numbered else unglued(each.phrase)
        return text, listed

    def _is_one_name(self, first: Listed, second: Listed, known: KnownNames) -> bool:
        """Tell "the black and decker drill" from "the keys and wallet" and "pens and a ruler"."""
        mentions, name = self._mentions, first.item.name
        if second.item != Item(second.item.name) or first.item.count or not second.item.name:
            return False
        is_second_whole = mentions.is_known(second.item.name, known) or mentions.is_led(
            second.phrase
        )
        return not (is_second_whole or mentions.is_familiar(name, known))

    def one(self, phrase: str, known: KnownNames) -> Listed:
        text = unglued(phrase)
        if the := self._the.match(text):
            item = Item(text[the.end() :], self.lead(text))
            counted = self._counted(item.name, known)
            if counted and self._mentions.is_known_whole(counted.name, known):
                return Listed(replace(counted, lead=item.lead), phrase, numbered=True)
            return Listed(item, phrase)
        numbered = False
        # In most languages, "a" is the number one.
        if not self._one.match(text) and (counted := self._counted(text, known)):
            item, numbered = counted, True
        elif some := self._some.match(text):
            item = Item(text[some.end() :], Lead.SOME)
        elif one := self._one.match(text):
            rest = text[one.end() :]
            # "Another two bulbs" are two, but "a 2 person tent" is one.
            may_count = self._adds.match(text) or self._multiple.match(rest)
            if may_count and (counted := self._counted(rest, known)):
                item, numbered = replace(counted, lead=Lead.SOME), True
            else:
                item = Item(rest, Lead.SOME, None if self._grammar.is_plural(rest) else 1)
        else:
            item = Item(text)
        adds = self._adds.search(text.removesuffix(item.name)) is not None
        return Listed(item, phrase, numbered, adds)

    def lead(self, phrase: str) -> Lead:
        if not self._the.match(phrase):
            return Lead.NONE
        return Lead.MY if self._mine.fullmatch(phrase.split()[0]) else Lead.THE

    def completed(self, request: Request, spoken: str, known: KnownNames) -> Request:
        """Add the items and leads to a request that has only bare names."""
        if request.thing and not request.items:
            _, listed = self.split(self._with_lead(request.thing, spoken), known)
            items = tuple(each.item for each in listed)
            if not all(item.name for item in items):
                items = (Item(request.thing),)
            thing = request.thing if items[1:] else items[0].name
            request = replace(request, thing=thing, items=items)
        if request.place and request.place_lead is Lead.NONE:
            request = replace(request, place_lead=self.lead(self._with_lead(request.place, spoken)))
        return request

    def _with_lead(self, name: str, spoken: str) -> str:
        led = rf"\b({self._definite}) (?:{PAUSE} )?{re.escape(name.lower())}(?!\w)"
        match = re.search(led, spoken)
        return f"{match[1]} {name}" if match else name

    def _counted(self, text: str, known: KnownNames) -> Item | None:
        """Take the number that the words begin with, unless it is part of the name."""
        count, rest = self._number(text)
        if count is None or self._no_count.match(text) or self._measure.match(rest):
            return None
        if rest and self._mentions.is_known_whole(text, known):
            return None
        lead = Lead.SOME if count == 1 else Lead.NONE
        if more := self._more.match(rest):
            lead, rest = Lead.SOME, rest[more.end() :]
        if of := self._of.match(rest):
            if of["whose"]:
                lead = self.lead(rest[of.start("whose") :])
            return Item(rest[of.end() :], lead, count)
        is_plural = not self._needs_plural or self._grammar.can_be_plural(rest)
        fits = count == 1 or more or not rest or is_plural
        is_count = fits or self._mentions.is_known_whole(rest, known)
        return Item(rest, lead, count) if is_count else None

    def _number(self, text: str) -> tuple[int | None, str]:
        """Return the number that the words begin with, such as "two dozen", and the rest."""
        count, rest = self._numbers.opening(text)
        if multiple := self._multiple.match(rest):
            count = (count or 1) * self._multiples[multiple[0].strip().lower()]
            rest = rest[multiple.end() :]
        if count and (joined := self._and.match(rest)):
            odd, after = self._numbers.opening(rest[joined.end() :])
            return (count + odd, after) if odd and odd < count else (None, text)
        return count, rest
