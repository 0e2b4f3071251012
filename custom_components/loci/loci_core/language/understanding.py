"""Works out what a sentence asks for, by the rules in the language's data."""

import re
from dataclasses import replace
from datetime import datetime
from itertools import islice

from .corrections import SelfCorrections
from .data import unfolded, words_of
from .emergencies import Emergencies, Emergency
from .grammar import Grammar, tidy
from .hearing import PAUSE, Heard, Hearing
from .items import Items
from .matching import NO_REQUEST, WRITES, Matcher, Sentence
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .note_requests import NOTE_KINDS, NoteRequests
from .request import (
    DistressRequest,
    Item,
    Kind,
    Lead,
    LoanRequest,
    NotOursRequest,
    PutRequest,
    Request,
)
from .rules import rules_of
from .shapes import unglued
from .times import Periods
from .whole_names import WholeNames

_SAFE_IN_PART = (Kind.PUT, Kind.TAKEN, Kind.LEND, Kind.RETURNED, Kind.WHERE_IS, Kind.HOW_MANY)
_MOST_JOINTS_TRIED = 3
_ANY_TIME = datetime.fromisoformat("2000-01-01T12:00+00:00")


class Understanding:
    def __init__(self, grammar: Grammar, things: ThingNames, language: str) -> None:
        self._data = data = words_of(language)
        self._grammar = grammar
        self._things = things
        self.hearing = Hearing(language)
        self._periods = periods = Periods(language)
        self._mentions = mentions = Mentions(grammar, things, language)
        self._items = items = Items(grammar, mentions, language)
        self._whole_names = WholeNames(grammar, mentions, language, self._is_plain)
        self._asks, self._excepts, self._polite, self._purpose = (
            re.compile(unfolded(data[key])) for key in ("asks", "excepts", "polite", "purpose")
        )
        self._joint = re.compile(f" (?:, )?{data['and']} | , ")
        self._last_lead = re.compile(f"(?<![^ ])(?:{unfolded(data['determiners'])}|\\d+) $")
        self._medicine = re.compile(unfolded(data["parts"]["medicine"]))
        self._emergencies = Emergencies(grammar, things, language)
        of_notes = [rule for rule in rules_of(language) if rule.request.kind in NOTE_KINDS]
        others = [rule for rule in rules_of(language) if rule.request.kind not in NOTE_KINDS]
        self._whole_rules = [rule for rule in others if rule.whole]
        self._matcher = Matcher(grammar, things, mentions, items, others, language)
        self._corrections = SelfCorrections(
            grammar, things, mentions, items, periods, language, self._parse
        )
        self.notes = NoteRequests(
            grammar, things, self.hearing, mentions, items, of_notes, language
        )

    def understand(self, text: str, known: KnownNames, now: datetime, as_said: str = "") -> Request:
        """`as_said` is the sentence before any word was added to it, for a note to keep."""

        def parse(words: str) -> Request:
            return self._understand(words, known, now)

        return self.notes.recognise(as_said or text, parse(text), known, parse)

    def item(self, words: str, known: KnownNames) -> Item:
        """Take one name that was given outside a sentence, such as "12 AA batteries"."""
        words = " ".join(words.split())
        item = self._items.one(words, known).item
        # The words are taken from the end as they were given, with any underscore or comma.
        name = words[len(unglued(words)) - len(item.name) :]
        return replace(item, name=name) if self._things.is_name(item.name) else Item(words)

    def call_in(self, text: str) -> Emergency | None:
        """Recognise a call for help by its words alone, with nothing from the memory."""
        return self._emergencies.recognise(self.hearing.hear(tidy(text, "question")).spoken)

    def owned_names(self, text: str) -> list[str]:
        """Return the names that have "my" before them, whatever the sentence is."""
        led = self._mentions.led_names(self.hearing.hear(text).spoken)
        owned = re.compile(f"(?:{self._data['owned']}) ")
        return [self._mentions.bare(name) for name in led if owned.match(name)]

    def is_about_the_home(self, request: Request, known: KnownNames) -> bool:
        """Tell whether its names, if it has any, are plainly those of a home."""
        mentions, place = self._mentions, request.place
        return (
            not (request.items or place)
            or any(item.lead is Lead.MY for item in request.items)
            or any(self.is_familiar(item.name, known) for item in request.items)
            or (not request.items and mentions.is_at_home((place or "").lower(), known))
        )

    def is_familiar(self, name: str, known: KnownNames) -> bool:
        return self._mentions.is_familiar(name.lower(), known)

    def may_be_medicine(self, name: str) -> bool:
        head = self._grammar.head(name)
        return bool(self._medicine.fullmatch(head)) or not self._things.is_everyday_thing(head)

    def _is_plain(self, name: str) -> bool:
        words = self._periods.take(self.hearing.hear(name).plain, _ANY_TIME).rest
        return self._mentions.marked(words) == name.lower()

    def _understand(self, text: str, known: KnownNames, now: datetime) -> Request:
        sentence = Sentence(tidy(text, "question"), known, now)
        heard = self.hearing.hear(sentence.original)
        if call := self._emergencies.recognise(heard.spoken, known.things):
            distress = DistressRequest(Kind.DISTRESS, trouble=call.trouble)
            return self._with_needed_thing(distress, heard, sentence)
        for rule in self._whole_rules:
            if rule.takes(heard.spoken):
                return replace(rule.request, doubtful="?" in text)
        whole = self._whole_names.kept(sentence.original, known)
        if whole != sentence.original:
            request = self._of_heard(self.hearing.hear(whole), sentence, text)
            # "I took the print out" is not about a printout.
            if request.kind not in (*NO_REQUEST, Kind.NOT_STORED):
                return request
        return self._of_heard(heard, sentence, text)

    def _of_heard(self, heard: Heard, sentence: Sentence, text: str) -> Request:
        request = self._parse(heard.plain, sentence)
        if heard.correction:
            request = self._corrections.corrected(request, heard, sentence)
        elif request.doubtful or request.kind in (*NO_REQUEST, Kind.NOT_STORED):
            request = self._several(heard.plain, sentence) or request
        request = self._without_an_aside(request, heard.plain, sentence)
        said = f"{heard.plain} , {heard.correction}" if heard.correction else heard.plain
        if request.kind in (*WRITES, Kind.NOT_STORED) and self._asks.search(said):
            return NotOursRequest(Kind.NOT_OURS)
        if request.kind in WRITES and self._excepts.search(said):
            is_telling = request.kind is not Kind.FORGET
            return Request(Kind.NOT_STORED) if is_telling else NotOursRequest(Kind.NOT_OURS)
        acts = request.kind in (*WRITES, Kind.NOT_THAT, Kind.YES)
        asked = acts and "?" in text and not self._polite.search(heard.spoken)
        if asked and request.kind is Kind.PUT and (opening := self.hearing.question_mark):
            # In French and Spanish, only the mark makes "the keys are in the hall" a question.
            question = self._parse(f"{opening} {heard.plain}", sentence)
            if question.kind not in (*NO_REQUEST, *WRITES, Kind.NOT_STORED):
                request, asked = question, False
        if request.kind is Kind.READ_TEXT:
            request = self._items.completed(request, heard.plain, sentence.known)
        request = self._as_written(request, sentence.original)
        return replace(request, doubtful=request.doubtful or asked)

    def _without_an_aside(self, request: Request, plain: str, sentence: Sentence) -> Request:
        """If need be, leave out what a thing was for, or else the first or last clause.

        A clause may change the sense, so a telling is then confirmed and nothing is erased.
        """
        has_a_reply = isinstance(request, NotOursRequest) and request.fallback is not None
        is_missed = request.kind in (*NO_REQUEST, Kind.NOT_STORED) and not has_a_reply
        brief = self._purpose.sub("", plain)
        if brief != plain and (is_missed or request.kind is Kind.TAKEN):
            used = self._parse(brief, sentence)
            if self._uses_stock(used, sentence) and not self._uses_stock(request, sentence):
                return used
        pause = f" {PAUSE} "
        clauses = (plain.partition(pause)[2], plain.rpartition(pause)[0]) if is_missed else ()
        for words in filter(None, clauses):
            part = self._parse(words, replace(sentence, is_part=True))
            if part.kind in _SAFE_IN_PART and part.thing:
                return replace(part, doubtful=part.kind in WRITES, picked_out=True)
        return request

    def _uses_stock(self, request: Request, sentence: Sentence) -> bool:
        is_known = self._mentions.is_known_whole
        return request.kind is Kind.TAKEN and any(
            each.count and is_known(each.name, sentence.known) for each in request.items
        )

    def _several(self, plain: str, sentence: Sentence) -> PutRequest | None:
        """Take "I put the keys in the drawer and the wallet on the table" as two tellings."""
        if not self._joint.search(plain) or len([*self._mentions.scan(plain, "place")]) < 2:
            return None
        # In German the verb that both share is the last word.
        verb = plain.rpartition(" ")[2]
        for joint in islice(self._joint.finditer(plain), _MOST_JOINTS_TRIED):
            left, right = plain[: joint.start()], plain[joint.end() :]
            first = self._sure_put(sentence, left, f"{left} {verb}")
            if first is None or (at := left.find(first.items[0].name)) < 0:
                continue
            opening = self._last_lead.sub("", left[:at])
            rest = self._sure_put(sentence, right, opening + right)
            if rest is None and first.items[0].count is None:  # "In the hall and in the shed."
                *_, (_, place) = ("", left), *self._mentions.scan(left, "place")
                too = self._sure_put(sentence, left.replace(unglued(place), right))
                rest = replace(too, also=True) if too and too.items == first.items else None
            if rest := rest or self._several(opening + right, sentence):
                return replace(first, others=(replace(rest, others=()), *rest.others))
        return None

    def _sure_put(self, sentence: Sentence, *readings: str) -> PutRequest | None:
        part = replace(sentence, is_part=True)
        for each in (self._parse(words, part) for words in readings):
            if isinstance(each, PutRequest) and each.thing and each.place and not each.doubtful:
                return each
        return None

    def _as_written(self, request: Request, original: str) -> Request:
        short = self._data["abbreviations"]

        def written(name: str | None) -> str | None:
            if not name:
                return name
            in_full = _written(name, original, short, is_proper=True)
            keeps = not self._data["capitals_are_proper"] or self._grammar.is_possessive(in_full)
            return in_full if keeps else _written(name, original, short)

        if isinstance(request, PutRequest):
            others = (self._as_written(each, original) for each in request.others)
            puts = tuple(each for each in others if isinstance(each, PutRequest))
            request = replace(request, origin=written(request.origin), others=puts)
        elif isinstance(request, LoanRequest) and (who := request.borrower):
            is_name = self._mentions.bare(who) == who
            request = replace(request, borrower=_written(who, original, short, is_name))
        items = tuple(replace(each, name=written(each.name) or "") for each in request.items)
        thing, place = written(request.thing), written(request.place)
        return replace(request, thing=thing, place=place, items=items)

    def _with_needed_thing(self, request: Request, heard: Heard, sentence: Sentence) -> Request:
        """Add the thing that a call for help asks for: "I can't breathe, where is my inhaler"."""
        rest = self._parse(heard.correction or heard.plain, sentence)
        if rest.kind is not Kind.WHERE_IS:
            return request
        return replace(request, thing=rest.thing, items=rest.items)

    def _parse(self, plain: str, sentence: Sentence) -> Request:
        apart, names = self._mentions.one_by_one(plain)
        if names:
            # Nothing is put in two places at once, so there the list stays as it was said.
            request = self._parse_words(apart, sentence)
            if request.more_places or {each.name for each in request.items}.issuperset(names):
                return request
        return self._parse_words(plain, sentence)

    def _parse_words(self, plain: str, sentence: Sentence) -> Request:
        timed = self._periods.take(plain, sentence.now)
        marked = self._mentions.marked(self._things.closed_up(timed.rest))
        return self._matcher.first(marked, replace(sentence, period=timed.period), timed.vague)


def _written(name: str, original: str, abbreviations: str, is_proper: bool = False) -> str:
    """Give a name back its capitals, except one that only opens the sentence."""
    # Hearing dropped the full stop of "Mr. Smith", and parted "d'eau".
    pattern = re.sub(rf"\b({abbreviations})\\ ", r"\1\\.? ", re.escape(name))
    pattern = pattern.replace("'\\ ", "' ?")
    match = re.search(rf"(?<!\w){pattern}(?!\w)", original, re.IGNORECASE)
    if match is None:
        # "Box B" was said as part of "boxes A and B".
        label = re.search(r"(?<= )\w$", name)
        return name[:-1] + label[0].upper() if label else name
    first, space, rest = match[0].partition(" ")
    opens = not match.start() and not is_proper and "'" not in name and first[1:].islower()
    return (first.lower() if opens and first[0].isupper() else first) + space + rest
