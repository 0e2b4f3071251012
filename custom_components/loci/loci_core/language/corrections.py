"""Takes a sentence in which the speaker corrects themselves: "the drawer, no, the shelf"."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from .data import words_of
from .grammar import Grammar
from .hearing import Heard, trimmed
from .items import Items
from .matching import NO_REQUEST, WRITES, Sentence
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .numbers import numbers_of
from .request import Kind, LoanRequest, Request
from .times import Periods


class SelfCorrections:
    def __init__(
        self,
        grammar: Grammar,
        things: ThingNames,
        mentions: Mentions,
        items: Items,
        periods: Periods,
        language: str,
        parse: Callable[[str, Sentence], Request],
    ) -> None:
        self._data = words_of(language)
        self._grammar = grammar
        self._things = things
        self._mentions = mentions
        self._items = items
        self._periods = periods
        self._numbers = numbers_of(language)
        self._parse = parse

    def corrected(self, first: Request, heard: Heard, sentence: Sentence) -> Request:
        second = self._parse(heard.correction, replace(sentence, is_part=True))
        acts = first.kind in WRITES
        if acts and second.kind in (Kind.NO, Kind.UNDO):
            return replace(first, doubtful=True)
        if second.refers_back and first.thing:
            counts = [each.count for each in second.items]
            items = (replace(first.items[0], count=counts[0]),) if counts and first.items else ()
            return replace(second, thing=first.thing, items=items or first.items, refers_back=False)
        if second.kind not in NO_REQUEST:
            return second
        name = self._mentions.bare(self._mentions.split_place(heard.correction)[1])
        if isinstance(first, LoanRequest) and first.borrower:
            return self._corrected_loan(first, heard.correction, sentence.known)
        count, rest = self._numbers.opening(name)
        is_counted = len(first.items) == 1 and first.items[0].count
        if count and not rest and is_counted and not self._mentions.is_labelled(first.place or ""):
            return replace(first, items=(replace(first.items[0], count=count),), doubtful=acts)
        is_place = (
            self._things.is_everyday_place(name) or self._grammar.with_stand_in(name, "") != name
        )
        owned = self._mentions.is_owned(heard.correction)
        is_thing = (owned or self._things.is_everyday_thing(name)) and not is_place
        if first.thing and first.place and is_thing and " , " not in name:
            return replace(self._about(first, heard.correction, sentence.known), doubtful=acts)
        corrected = self._parse(self._spliced(heard, sentence.now), sentence)
        if corrected.kind not in NO_REQUEST:
            moved = acts and (first.place is not None or first.kind is Kind.TAKEN) and not is_place
            return replace(corrected, doubtful=corrected.doubtful or moved)
        return replace(self._parse(f"{heard.plain} , {heard.correction}", sentence), doubtful=True)

    def _corrected_loan(self, loan: LoanRequest, words: str, known: KnownNames) -> Request:
        loan = replace(loan, doubtful=loan.kind in WRITES)
        words = re.sub(self._data["before_borrower"], "", words)
        if self._mentions.is_somebody(words, known):
            return replace(loan, borrower=words)
        return self._about(loan, words, known) if loan.thing else loan

    def _about(self, request: Request, phrase: str, known: KnownNames) -> Request:
        thing, listed = self._items.split(phrase, known)
        if not all(self._things.is_name(each.item.name) for each in listed):
            return request
        return replace(request, thing=thing, items=tuple(each.item for each in listed))

    def _spliced(self, heard: Heard, now: datetime) -> str:
        """Put the correction in the place of the last name, number or time that came before it."""
        mentions, correction = self._mentions, heard.correction
        timed = self._periods.take(correction, now)
        if timed.period is not None and not timed.rest:
            return f"{self._periods.take(heard.plain, now).rest} {correction}"
        before, _, last = heard.plain.rpartition(" ")
        if all(self._numbers.opening(each)[0] is not None for each in (last, correction)):
            return f"{before} {correction}"
        names = [
            (role, words)
            for role, words in mentions.scan(heard.plain)
            if role == "place" or mentions.is_led(words)
        ]
        if not names:
            return f"{heard.plain} {correction}"
        role, words = names[-1]
        correction = self._grammar.with_stand_in(correction, words.split()[-1])
        if mentions.split_place(correction)[0] is None:
            words = mentions.split_place(words)[1] if role == "place" else words
            words = words if mentions.is_led(correction) else mentions.bare(words)
        before, _, after = heard.plain.rpartition(words)
        return trimmed(f"{before}{correction} {after}")
