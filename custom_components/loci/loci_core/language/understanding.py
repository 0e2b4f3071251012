"""Works out what a sentence asks for, by the rules in the language's data."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from .data import load, unfolded, whole_words
from .emergencies import Emergencies, Emergency
from .grammar import Grammar, tidy
from .hearing import Heard, Hearing, trimmed
from .items import Items, Listed
from .mentions import KnownNames, Mentions, unglued
from .names import ThingNames
from .note_requests import NoteRequests
from .numbers import numbers_of
from .request import (
    ChoiceRequest,
    DistressRequest,
    Item,
    Kind,
    Lead,
    LoanRequest,
    NotOursRequest,
    PutRequest,
    ReadTextRequest,
    Request,
    TakenRequest,
    TextSource,
)
from .rules import Find, Need, Rule, rules
from .times import Periods, SpokenPeriod

_NO_REQUEST = (Kind.NOT_OURS, Kind.CHOICE)
_TELLINGS = (Kind.PUT, Kind.EMPTIED, Kind.LEND, Kind.RETURNED)
_WRITES = (*_TELLINGS, Kind.TAKEN, Kind.FORGET)
_CLAUSE_WORDS = 3


@dataclass(frozen=True, slots=True)
class _Sentence:
    original: str
    known: KnownNames
    now: datetime
    text: str = ""
    """The plain words, without time phrases."""
    period: SpokenPeriod | None = None


class Understanding:
    def __init__(self, grammar: Grammar, things: ThingNames, language: str) -> None:
        self._data = load(language, "requests")
        self._grammar = grammar
        self._things = things
        self.hearing = Hearing(language)
        self._periods = Periods(language)
        self._mentions = Mentions(grammar, things, language)
        self._items = Items(grammar, self._mentions, language)
        self._numbers = numbers_of(language)
        self._doubts = whole_words(self._data["doubts"])
        self._others = whole_words(self._data["not_own"])
        self._about_now = whole_words(self._data["about_now"])
        self._never_stored = re.compile(unfolded(self._data["never_stored"]))
        self._medicine = re.compile(self._data["parts"]["medicine"])
        self._emergencies = Emergencies(grammar, things, language)
        self._rules = rules(language, self._mentions)
        self.notes = NoteRequests(
            grammar, things, self.hearing, self._mentions, self._items, language
        )

    def understand(self, text: str, known: KnownNames, now: datetime, as_said: str = "") -> Request:
        """`as_said` is the sentence before any word was added to it, for a note to keep."""
        known = known.asked_once()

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

    def may_be_medicine(self, name: str) -> bool:
        head = self._grammar.head(name)
        return bool(self._medicine.fullmatch(head)) or not self._things.is_everyday_thing(head)

    def _understand(self, text: str, known: KnownNames, now: datetime) -> Request:
        original = tidy(text, "question")
        heard = self.hearing.hear(original)
        sentence = _Sentence(original, known, now)
        if call := self._emergencies.recognise(heard.spoken, known.things):
            distress = DistressRequest(Kind.DISTRESS, trouble=call.trouble)
            return self._with_needed_thing(distress, heard, sentence)
        for rule in self._rules:
            if rule.whole and rule.takes(heard.spoken):
                return replace(rule.request, doubtful="?" in text)
        request = self._parse(heard.plain, sentence)
        if heard.correction:
            request = self._corrected(request, heard, sentence)
        said = f"{heard.plain} , {heard.correction}" if heard.correction else heard.plain
        if request.kind in _WRITES and self._never_stored.search(said):
            return NotOursRequest(Kind.NOT_OURS)
        acts = request.kind in (*_WRITES, Kind.NOT_THAT, Kind.YES)
        asked = acts and "?" in text and not re.search(self._data["polite"], heard.spoken)
        if request.kind is Kind.READ_TEXT:
            request = self._items.completed(request, heard.plain, known)
        return replace(self._as_written(request, original), doubtful=request.doubtful or asked)

    def _as_written(self, request: Request, original: str) -> Request:
        short = self._data["abbreviations"]

        def written(name: str | None) -> str | None:
            return name and _written(name, original, short)

        if isinstance(request, PutRequest):
            request = replace(request, origin=written(request.origin))
        elif isinstance(request, LoanRequest) and (who := request.borrower):
            is_name = self._mentions.bare(who) == who
            request = replace(request, borrower=_written(who, original, short, is_name))
        items = tuple(replace(each, name=written(each.name) or "") for each in request.items)
        thing, place = written(request.thing), written(request.place)
        return replace(request, thing=thing, place=place, items=items)

    def _with_needed_thing(self, request: Request, heard: Heard, sentence: _Sentence) -> Request:
        """Add the thing that a call for help asks for: "I can't breathe, where is my inhaler"."""
        rest = self._parse(heard.correction or heard.plain, sentence)
        if rest.kind is not Kind.WHERE_IS:
            return request
        return replace(request, thing=rest.thing, items=rest.items)

    def _corrected(self, first: Request, heard: Heard, sentence: _Sentence) -> Request:
        second = self._parse(heard.correction, sentence)
        acts = first.kind in _WRITES
        if acts and second.kind in (Kind.NO, Kind.UNDO):
            return replace(first, doubtful=True)
        if second.refers_back and first.thing:
            counts = [each.count for each in second.items]
            items = (replace(first.items[0], count=counts[0]),) if counts and first.items else ()
            return replace(second, thing=first.thing, items=items or first.items, refers_back=False)
        if second.kind not in _NO_REQUEST:
            return second
        name = self._mentions.bare(heard.correction)
        if isinstance(first, LoanRequest) and first.borrower:
            return self._corrected_loan(first, heard.correction, sentence.known)
        count, rest = self._numbers.opening(name)
        is_counted = len(first.items) == 1 and first.items[0].count
        if count and not rest and is_counted and not self._mentions.is_labelled(first.place or ""):
            return replace(first, items=(replace(first.items[0], count=count),), doubtful=acts)
        is_place = (
            self._things.is_everyday_place(name) or self._grammar.with_stand_in(name, "") != name
        )
        owned = re.match(f"(?:{self._data['owned']}) ", heard.correction)
        is_thing = (owned or self._things.is_everyday_thing(name)) and not is_place
        if first.thing and first.place and is_thing and " , " not in name:
            return replace(self._about(first, heard.correction, sentence.known), doubtful=acts)
        corrected = self._parse(self._spliced(heard, sentence.now), sentence)
        if corrected.kind not in _NO_REQUEST:
            moved = acts and (first.place is not None or first.kind is Kind.TAKEN) and not is_place
            return replace(corrected, doubtful=corrected.doubtful or moved)
        return replace(self._parse(f"{heard.plain} , {heard.correction}", sentence), doubtful=True)

    def _corrected_loan(self, loan: LoanRequest, words: str, known: KnownNames) -> Request:
        loan = replace(loan, doubtful=loan.kind in _WRITES)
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

    def _parse(self, plain: str, sentence: _Sentence) -> Request:
        apart, names = self._mentions.one_by_one(plain)
        if names:
            # Nothing is put in two places at once, so there the list stays as it was said.
            request = self._parse_words(apart, sentence)
            if request.more_places or {each.name for each in request.items}.issuperset(names):
                return request
        return self._parse_words(plain, sentence)

    def _parse_words(self, plain: str, sentence: _Sentence) -> Request:
        timed = self._periods.take(plain, sentence.now)
        marked = self._mentions.marked(self._things.closed_up(timed.rest))
        sentence = replace(sentence, period=timed.period)
        joined = self._mentions.with_known_names(marked, sentence.known)
        request = self._by_rule(joined, sentence, timed.vague)
        if request.kind in _NO_REQUEST and joined != marked:
            # "I took the print out" is not about a printout.
            apart = self._by_rule(marked, sentence, timed.vague)
            return request if apart.kind in _NO_REQUEST else apart
        return request

    def _by_rule(self, marked: str, sentence: _Sentence, vague_time: bool) -> Request:
        sentence = replace(sentence, text=marked.lower())
        for rule in self._rules:
            if rule.whole and (sentence.period or vague_time):
                continue  # "Yes, today" is no plain yes.
            if rule.unless is not None and rule.unless.search(marked):
                continue
            for pattern in rule.patterns:
                for match in pattern.finditer(marked):
                    if request := self._request(rule, match, sentence):
                        return replace(request, vague_time=vague_time)
        return NotOursRequest(Kind.NOT_OURS)

    def _request(self, rule: Rule, match: re.Match[str], sentence: _Sentence) -> Request | None:
        """Return what a match asks for, unless its names show that it is not about the home."""
        mentions, known = self._mentions, sentence.known
        groups = {name: words.lower() for name, words in match.groupdict().items() if words}
        request = replace(rule.request, period=sentence.period) if sentence.period else rule.request
        if isinstance(request, ChoiceRequest) and "words" in groups:
            request = replace(request, words=groups["words"])
        if isinstance(request, ReadTextRequest) and Find.TEXT in rule.finds:
            if "words" in groups:
                return replace(request, thing=groups["words"], source=TextSource.PAST)
            return self._about_text(request, match.start(), sentence)
        if Find.MEDICINE in rule.finds:
            name = mentions.bare(groups["thing"])
            return None if self._things.is_everyday_thing(self._grammar.head(name)) else request
        thing, place = groups.get("thing") or groups.get("things"), groups.get("place")
        if thing is None and Find.THING in rule.finds:
            thing = self._first_thing(sentence)
        elif thing is not None and mentions.is_pronoun(thing):
            said_before = match.string[
                : match.start("thing" if "thing" in groups else "things")
            ].lower()
            thing = self._first_thing(replace(sentence, text=said_before)) or thing
        if thing is not None and request.kind in (Kind.PUT, Kind.WHERE_IS):
            thing = re.sub(self._data["remainder"], "", thing)
        if place is None and Find.PLACE in rule.finds:
            places = [words for _, words in mentions.scan(sentence.text, "place")]
            if Find.THING not in rule.finds:
                places += mentions.led_names(sentence.text[match.end() :])
                places += filter(self._things.is_everyday_place, mentions.led_names(sentence.text))
            place = next((words for words in places if mentions.is_place(words, known)), None)
            if places and place is None and Find.THING not in rule.finds:
                return None
        if thing and place is None and self._is_a_room(request.kind, thing, known):
            thing, place = None, thing
        subject = thing or (place if request.kind is Kind.TEACH else None)
        if place is not None and not rule.any_place and not mentions.is_place(place, known):
            return None
        request = self._with_place(request, place)
        listed: list[Listed] = []
        if thing is not None and mentions.is_pronoun(thing):
            if request.kind in (Kind.FORGET, Kind.TEACH):
                return None  # "Forget it" means never mind.
            request = replace(request, refers_back=True)
        elif thing is not None:
            name, listed = self._items.split(thing, known)
            if "things" in groups or rule.any_name:
                vouched = rule.any_name or mentions.is_labelled(request.place or "")
                is_ours = self._are_belongings(listed, sentence, vouched)
            else:
                is_ours = all(each.item.name for each in listed) and (
                    mentions.is_belonging(thing, known, sentence.original)
                    or mentions.is_known_whole(name, known)
                )
            if not is_ours:
                return None
            items = tuple(each.item for each in listed)
            request = replace(request, thing=name or None, items=items, refers_back=not name)
        said = {Need.THING: subject, Need.PLACE: place, Need.PERIOD: sentence.period}

        def has(need: Need) -> bool:
            return bool(said[need]) if need in said else self._has(need, request, listed, known)

        if not all(any(map(has, choices)) for choices in rule.needs):
            return None
        whole = self._with_details(request, groups, listed, sentence)
        return whole and self._with_doubts(whole, match, sentence.text)

    def _are_belongings(self, listed: list[Listed], sentence: _Sentence, vouched: bool) -> bool:
        """One is enough: the lamp in "the lamp and the keys" is not the house's."""
        if not all(self._things.is_name(each.item.name) for each in listed):
            return len(listed) == 1 and listed[0].numbered and not listed[0].item.name

        def is_belonging(each: Listed) -> bool:
            mentions, item = self._mentions, each.item
            if item.lead is not Lead.SOME and item.count is None:
                phrase = each.phrase
                is_no_person = self._grammar.is_plural(item.name) or any(map(str.isdigit, phrase))
            else:
                phrase, is_no_person = item.name, True
            if mentions.is_measure(item.name) and not mentions.is_led(phrase):
                return mentions.is_familiar(item.name, sentence.known)
            return mentions.is_belonging(
                phrase, sentence.known, sentence.original, vouched or is_no_person
            )

        return any(map(is_belonging, listed))

    def _has(self, need: Need, request: Request, listed: list[Listed], known: KnownNames) -> bool:
        mentions, place = self._mentions, request.place or ""
        names = [each.item.name for each in listed]
        if need is Need.COUNT:
            return any(each.numbered for each in listed)
        if need is Need.FAMILIAR:
            return any(mentions.is_familiar(name, known) for name in names)
        if need is Need.LABEL:
            return any(map(mentions.is_labelled, (place, *names)))
        at_home = request.here or (bool(place) and mentions.is_at_home(place, known))
        return at_home and not (need is Need.CONTAINER and mentions.is_room(place))

    def _with_details(
        self, request: Request, groups: dict[str, str], listed: list[Listed], sentence: _Sentence
    ) -> Request | None:
        """Add the borrower, the origin and what a count means, unless they make no sense."""
        mentions, known = self._mentions, sentence.known
        if "subject" in groups and not mentions.is_somebody(groups["subject"], known):
            return None
        are_known = (mentions.is_known(each.item.name, known) for each in listed)
        if "known" in groups and not (listed and all(are_known)):
            return None
        if isinstance(request, LoanRequest):
            borrower = groups.get("borrower") or groups.get("subject")
            return replace(request, borrower=borrower and unglued(borrower))
        if not isinstance(request, PutRequest):
            return request
        if "origin" in groups and mentions.is_place(groups["origin"], known):
            request = replace(request, origin=mentions.bare(groups["origin"]))
        elif request.everything:
            return None
        adds = any(each.adds for each in listed)
        also = re.search(unfolded(self._data["also"]), sentence.original.lower())
        return replace(
            request,
            moved=bool(re.search(rf"\b{self._data['parts']['moved']}\b", sentence.text)),
            also=request.also or adds or (bool(also) and not request.same_place),
            in_all=request.in_all and not adds and any(each.numbered for each in listed),
        )

    def _with_doubts(self, request: Request, match: re.Match[str], text: str) -> Request:
        before, after = match.string[: match.start()].lower(), match.string[match.end() :].lower()
        if request.place and request.kind in (Kind.EMPTIED, Kind.WHATS_IN):
            places, rest = self._mentions.listed_places(request.place + after)
            if places[1:]:
                request = replace(request, place=places[0], more_places=tuple(places[1:]))
                after = rest
        ends = re.fullmatch(unfolded(self._data["put_ends"]), after)
        says_more = not ends and len(self._grammar.words(after)) >= _CLAUSE_WORDS
        request = replace(request, says_more=says_more)
        if request.kind is Kind.FORGET:
            harmless = re.fullmatch(self._data["harmless"], f"{before} {after}")
            return replace(request, doubtful=not harmless or bool(self._others.search(text)))
        if isinstance(request, TakenRequest):
            stated = re.sub(self._data["none"], "", text, count=1) if request.none_left else text
            none_left = request.none_left and not (request.place or request.here)
            return replace(request, doubtful=bool(self._doubts.search(stated)), none_left=none_left)
        if request.kind in _TELLINGS:
            amends = isinstance(request, PutRequest) and request.amends
            # In "Anna brought soup. It's in the fridge", "it" is not the conversation's thing.
            unclear = request.refers_back and bool(before.strip(" ,"))
            hedged = (not amends and self._doubts.search(text)) or self._others.search(text)
            joined = says_more and re.match(self._data["another_telling"], after)
            another = bool(joined) and any(self._mentions.scan(after, "place"))
            doubtful = not ends or unclear or bool(hedged)
            return replace(request, doubtful=doubtful, tells_another=another)
        if request.kind is Kind.WHERE_IS and self._about_now.search(text):
            return replace(request, period=None)
        return request

    def _about_text(
        self, request: ReadTextRequest, start: int, sentence: _Sentence
    ) -> Request | None:
        """In "the date on the milk in the fridge", the thing is the milk."""
        mentions = self._mentions
        text = re.sub(self._data["text_holders"], "", sentence.text[start:])
        text = re.sub(self._data["text_itself"], "it", text)
        if re.search(self._data["text_past"], sentence.text):
            request = replace(request, source=TextSource.PAST)
        elif re.search(self._data["text_shown"], sentence.text) and not sentence.period:
            request = replace(request, source=TextSource.SHOWN)
        names = [n for n in mentions.led_names(text) if self._things.is_name(mentions.bare(n))]
        if not names:
            return request
        name = next((name for name in names if not mentions.is_attribute(name)), None)
        if name is None:
            unreadable = mentions.is_unreadable(names[0])
            return None if unreadable else replace(request, thing=mentions.bare(names[0]))
        if mentions.is_unreadable(name):
            return None
        places = (words for _, words in mentions.scan(text.partition(name)[2], "place"))
        at_home = (p for p in places if self._things.is_everyday_place(mentions.split_place(p)[1]))
        return self._with_place(replace(request, thing=mentions.bare(name)), next(at_home, None))

    def _with_place(self, request: Request, phrase: str | None) -> Request:
        if phrase is None or self._mentions.is_here(phrase):
            return replace(request, here=phrase is not None)
        preposition, name = self._mentions.split_place(phrase)
        place, lead = self._mentions.bare(name), self._items.lead(name)
        return replace(request, place=place, place_lead=lead, preposition=preposition)

    def _first_thing(self, sentence: _Sentence) -> str | None:
        """Return the first belonging named; failing any name at all, a pronoun."""
        mentions = self._mentions
        names = [words for _, words in mentions.scan(sentence.text, "thing")]
        led = [name for name in names if mentions.is_led(name)]
        # In "any sign of my pen", the name that counts is inside another.
        inner = [] if led else [n for name in names for n in mentions.led_names(name)]
        bare = [name for name in names if name not in self._data["verbs_too"]]
        for name in led or inner or bare:
            if mentions.is_belonging(name, sentence.known, sentence.original):
                return name
        return None if led or inner else next(filter(mentions.is_pronoun, names), None)

    def _is_a_room(self, kind: Kind, phrase: str, known: KnownNames) -> bool:
        """Tell whether a room stands where a thing could, as in "forget the bathroom"."""
        name = self._mentions.bare(phrase)
        if kind not in (Kind.TEACH, Kind.FORGET) or not self._things.is_name(name):
            return False
        if self._things.named(name).thing.key in known.things or self._mentions.is_labelled(name):
            return False
        remembered = kind is Kind.FORGET and self._grammar.key(name) in known.places
        return remembered or self._things.is_room(name)


def _written(name: str, original: str, abbreviations: str, is_proper: bool = False) -> str:
    """Give a name back its capitals, except one that only opens the sentence."""
    # The full stops of "No. 2" and "Mr. Smith" were dropped in hearing.
    pattern = re.sub(rf"\\ (?=\d)|\b({abbreviations})\\ ", r"\1\\.? ", re.escape(name))
    match = re.search(rf"(?<!\w){pattern}(?!\w)", original, re.IGNORECASE)
    if match is None:
        # "Box B" was said as part of "boxes A and B".
        label = re.search(r"(?<= )\w$", name)
        return name[:-1] + label[0].upper() if label else name
    first, space, rest = match[0].partition(" ")
    opens = not match.start() and not is_proper and "'" not in name and first[1:].islower()
    return (first.lower() if opens and first[0].isupper() else first) + space + rest
