"""Works out what a sentence asks for, by the rules in the language's data."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from .data import load, unfolded, whole_words
from .emergencies import Emergencies, Emergency
from .grammar import Grammar, as_written, tidy
from .hearing import Heard, Hearing, trimmed
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .note_requests import NoteRequests
from .request import (
    ChoiceRequest,
    DistressRequest,
    Kind,
    NotOursRequest,
    PutRequest,
    ReadTextRequest,
    Request,
    TextSource,
)
from .rules import Find, Need, Rule, rules
from .times import Periods, SpokenPeriod

_NO_REQUEST = (Kind.NOT_OURS, Kind.CHOICE)
_WRITES = (Kind.PUT, Kind.TAKEN, Kind.FORGET)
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
        self._doubts = whole_words(self._data["doubts"])
        self._others = whole_words(self._data["not_own"])
        self._about_now = whole_words(self._data["about_now"])
        self._medicine = re.compile(self._data["parts"]["medicine"])
        self._emergencies = Emergencies(grammar, things, language)
        self._rules = rules(language, self._mentions)
        self.notes = NoteRequests(grammar, things, self.hearing, self._mentions, language)

    def understand(self, text: str, known: KnownNames, now: datetime, as_said: str = "") -> Request:
        """`as_said` is the sentence before any word was added to it, for a note to keep."""

        def parse(words: str) -> Request:
            return self._understand(words, known, now)

        return self.notes.recognise(as_said or text, parse(text), known, parse)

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
        acts = request.kind in (*_WRITES, Kind.NOT_THAT, Kind.YES)
        asked = acts and "?" in text and not re.search(self._data["polite"], heard.spoken)
        return replace(
            request,
            thing=as_written(request.thing, original),
            place=as_written(request.place, original),
            doubtful=request.doubtful or asked,
        )

    def _with_needed_thing(self, request: Request, heard: Heard, sentence: _Sentence) -> Request:
        """Add the thing that a call for help asks for: "I can't breathe, where is my inhaler"."""
        rest = self._parse(heard.correction or heard.plain, sentence)
        return replace(request, thing=rest.thing) if rest.kind is Kind.WHERE_IS else request

    def _corrected(self, first: Request, heard: Heard, sentence: _Sentence) -> Request:
        second = self._parse(heard.correction, sentence)
        acts = first.kind in _WRITES
        if acts and second.kind in (Kind.NO, Kind.UNDO):
            return replace(first, doubtful=True)
        if second.refers_back and first.thing:
            return replace(second, thing=first.thing, refers_back=False)
        if second.kind not in _NO_REQUEST:
            return second
        name = self._mentions.bare(heard.correction)
        is_place = (
            self._things.is_everyday_place(name) or self._grammar.with_stand_in(name, "") != name
        )
        owned = re.match(f"(?:{self._data['owned']}) ", heard.correction)
        is_thing = (owned or self._things.is_everyday_thing(name)) and not is_place
        if first.thing and first.place and is_thing and " , " not in name:
            return replace(first, thing=name, doubtful=acts)
        corrected = self._parse(self._spliced(heard, sentence.now), sentence)
        if corrected.kind not in _NO_REQUEST:
            moved = acts and first.place is not None and not is_place
            return replace(corrected, doubtful=corrected.doubtful or moved)
        return replace(self._parse(f"{heard.plain} , {heard.correction}", sentence), doubtful=True)

    def _spliced(self, heard: Heard, now: datetime) -> str:
        """Put the correction in the place of the last name, or time, that came before it."""
        mentions, correction = self._mentions, heard.correction
        timed = self._periods.take(correction, now)
        if timed.period is not None and not timed.rest:
            return f"{self._periods.take(heard.plain, now).rest} {correction}"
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
        timed = self._periods.take(plain, sentence.now)
        marked = self._mentions.marked(self._things.closed_up(timed.rest))
        sentence = replace(sentence, text=marked.lower(), period=timed.period)
        for rule in self._rules:
            if rule.whole and (timed.period or timed.vague):
                continue  # "Yes, today" is no plain yes.
            if rule.unless is not None and rule.unless.search(marked):
                continue
            for pattern in rule.patterns:
                for match in pattern.finditer(marked):
                    if request := self._request(rule, match, sentence):
                        return replace(request, vague_time=timed.vague)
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
        thing, place = groups.get("thing"), groups.get("place")
        if thing is None and Find.THING in rule.finds:
            thing = self._first_thing(sentence)
        elif thing is not None and mentions.is_pronoun(thing):
            said_before = match.string[: match.start("thing")].lower()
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
        have = {Need.THING: subject, Need.PLACE: place, Need.PERIOD: sentence.period}
        if any(have[need] is None for need in rule.needs):
            return None
        if place is not None and not rule.any_place and not mentions.is_place(place, known):
            return None
        if thing is not None and mentions.is_pronoun(thing):
            if request.kind in (Kind.FORGET, Kind.TEACH):
                return None  # "Forget it" means never mind.
            request = replace(request, refers_back=True)
        elif thing is not None:
            if not mentions.is_belonging(thing, known, sentence.original):
                return None
            request = replace(request, thing=mentions.bare(thing))
        return self._with_doubts(self._with_place(request, place), match, sentence.text)

    def _with_doubts(self, request: Request, match: re.Match[str], text: str) -> Request:
        before, after = match.string[: match.start()].lower(), match.string[match.end() :].lower()
        ends = re.fullmatch(unfolded(self._data["put_ends"]), after)
        says_more = not ends and len(self._grammar.words(after)) >= _CLAUSE_WORDS
        request = replace(request, says_more=says_more)
        if request.kind is Kind.FORGET:
            harmless = re.fullmatch(self._data["harmless"], f"{before} {after}")
            return replace(request, doubtful=not harmless or bool(self._others.search(text)))
        if isinstance(request, PutRequest):
            # In "Anna brought soup. It's in the fridge", "it" is not the conversation's thing.
            unclear = request.refers_back and bool(before.strip(" ,"))
            hedged = (not request.amends and self._doubts.search(text)) or self._others.search(text)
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
        return replace(request, place=self._mentions.bare(name), preposition=preposition)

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
        if self._things.named(name).thing.key in known.things:
            return False
        remembered = kind is Kind.FORGET and self._grammar.key(name) in known.places
        return remembered or self._things.is_room(name)
