"""Tries a language's rules on a sentence, and makes a request of the first match that holds."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from .data import unfolded, whole_words, words_of
from .grammar import Grammar
from .hearing import PAUSE, trimmed
from .items import Items, Listed
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .request import (
    ChoiceRequest,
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
from .rules import Find, Need, Rule
from .shapes import unglued
from .times import SpokenPeriod

NO_REQUEST = (Kind.NOT_OURS, Kind.CHOICE)
_TELLINGS = (Kind.PUT, Kind.EMPTIED, Kind.LEND, Kind.RETURNED)
WRITES = (*_TELLINGS, Kind.TAKEN, Kind.FORGET)
_CLAUSE_WORDS = 3


@dataclass(frozen=True, slots=True)
class Sentence:
    original: str
    known: KnownNames
    now: datetime
    text: str = ""
    """The plain words, without time phrases."""
    period: SpokenPeriod | None = None
    is_part: bool = False
    """It is a correction or a clause, whose verb may be in the rest."""


class Matcher:
    def __init__(
        self,
        grammar: Grammar,
        things: ThingNames,
        mentions: Mentions,
        items: Items,
        rules: list[Rule],
        language: str,
    ) -> None:
        self._data = data = words_of(language)
        self._grammar = grammar
        self._things = things
        self._mentions = mentions
        self._items = items
        self._rules = rules
        self._doubts, self._others, self._about_now = (
            whole_words(data[key]) for key in ("doubts", "not_own", "about_now")
        )
        self._light_words = re.compile(whole_words(data["light_words"]).pattern, re.I)
        self._ends_in_determiner = re.compile(f"(?<![^ ])(?:{data['name_follows']}) $", re.I)

    def first(self, marked: str, sentence: Sentence, vague_time: bool) -> Request:
        sentence = replace(sentence, text=marked.lower())
        for rule in self._rules:
            if rule.whole and (sentence.period or vague_time):
                continue  # "Yes, today" is no plain yes.
            if rule.verbless and sentence.is_part:
                continue
            text = self._skeleton(marked, rule) if rule.cues else marked
            if text is None:
                continue
            matches = [match for pattern in rule.patterns for match in _matches(pattern, text)]
            for match in () if matches and rule.excludes(marked) else matches:
                if request := self._request(rule, match, sentence):
                    return replace(request, vague_time=vague_time)
        return NotOursRequest(Kind.NOT_OURS)

    def _skeleton(self, marked: str, rule: Rule) -> str | None:
        """Put a pause for each cue and light word, so that their order does not matter."""
        if not all(cue.search(marked) for cue in rule.cues):
            return None
        text = marked

        def dropped(match: re.Match[str]) -> str:
            begins_a_name = self._ends_in_determiner.search(match.string, 0, match.start())
            return match[0] if begins_a_name else PAUSE

        for cue in rule.cues:
            before, text = text, cue.sub(dropped, text)
            if text == before:
                return None
        return trimmed(self._light_words.sub(dropped, text))

    def _request(self, rule: Rule, match: re.Match[str], sentence: Sentence) -> Request | None:
        """Return what a match asks for, unless its names show that it is not about the home."""
        mentions, known = self._mentions, sentence.known
        groups = {name: words.lower() for name, words in match.groupdict().items() if words}
        request = replace(rule.request, period=sentence.period) if sentence.period else rule.request
        if isinstance(request, ChoiceRequest):
            words, whose = (unglued(groups.get(name, "")) for name in ("words", "whose"))
            request = replace(request, words=words, whose=whose)
        if isinstance(request, ReadTextRequest) and Find.TEXT in rule.finds:
            if "words" in groups:
                return replace(request, thing=groups["words"], source=TextSource.PAST)
            return self._about_text(request, match.start(), sentence)
        if Find.MEDICINE in rule.finds:
            name = mentions.bare(groups["thing"])
            return None if self._things.is_everyday_thing(self._grammar.head(name)) else request
        slot = next((name for name in ("thing", "things", "open") if name in groups), None)
        thing, place = groups.get(slot or ""), groups.get("place")
        if thing is None and Find.THING in rule.finds:
            # In "I have tried the stairs and cannot find the way", the stairs are not lost.
            after = match.string[match.end() :].lower().strip()
            follows = mentions.split_place(f"{match[0].rpartition(' ')[2].lower()} {after}")
            _, first = next(mentions.scan(after, "thing"), ("", ""))
            is_object = follows[0] is None and mentions.is_led(first) and after.startswith(first)
            thing = self._first_thing(replace(sentence, text=first) if is_object else sentence)
            rest = f"{match.string[: match.start()]} {after}".lower().replace(thing or "", "")
            others = set(self._grammar.words(rest)) - mentions.stop_words
            request = replace(request, picked_out=bool(thing and others))
        elif thing is not None and mentions.is_pronoun(thing):
            said_before = match.string[: match.start(slot or 0)].lower()
            # With no "the", the words before may be a verb and more: "bought pens, they are in".
            named = self._first_thing(replace(sentence, text=said_before)) or thing
            is_whole = mentions.is_led(named) or " " not in named
            thing = named if is_whole or mentions.is_partly_known(named, known) else thing
        if thing is not None and request.kind in (Kind.PUT, Kind.WHERE_IS):
            thing = re.sub(self._data["remainder"], "", thing)
        if place is None and Find.PLACE in rule.finds:
            places = [words for _, words in mentions.scan(sentence.text, "place")]
            place = next((words for words in places if mentions.is_place(words, known)), None)
            if place is None and Find.THING not in rule.finds:
                # With no preposition, only knowing the name shows that it is a place.
                names = mentions.led_names(sentence.text)
                place = next(
                    (n for n in names if mentions.is_at_home(mentions.bare(n), known)), None
                )
                if place is None and (places or mentions.led_names(match.string[match.end() :])):
                    return None
        if thing and place is None and self._is_a_room(request.kind, thing, known):
            thing, place = None, thing
        subject = thing or (place if request.kind is Kind.TEACH else None)
        if place is not None and "outer" in groups:
            place = f"{place} {groups['outer']}"
        if place is not None and not rule.any_place and not mentions.is_place(place, known):
            return None
        request = self._with_place(request, place)
        listed: list[Listed] = []
        if thing is not None and mentions.is_pronoun(thing):
            if request.kind in (Kind.FORGET, Kind.TEACH):
                return None  # "Forget it" means never mind.
            request = replace(request, refers_back=True)
        elif thing is not None:
            name, listed = self._items.split(thing, known, is_one=slot == "open")
            # In a telling, capitals show a brand and no landmark.
            judged = replace(sentence, original="") if request.kind in WRITES else sentence
            if rule.any_thing:
                is_ours = self._are_things(listed, known)
            elif slot == "things" or rule.any_name:
                vouched = rule.any_name or mentions.is_labelled(request.place or "")
                is_ours = self._are_belongings(listed, judged, vouched)
            else:
                is_ours = all(each.item.name for each in listed) and (
                    mentions.is_belonging(thing, known, judged.original)
                    or mentions.is_known_whole(name, known)
                )
            if not is_ours:
                return None
            items = tuple(each.item for each in listed)
            request = replace(request, thing=name or None, items=items, refers_back=not name)
        # With no verb, "timer in the kitchen" and "20 in here" are commands.
        is_clear = not (request.here or request.refers_back) and not any(
            mentions.is_fitting(each.item.name) for each in listed
        )
        if rule.verbless and not is_clear:
            return None
        said = {Need.THING: subject, Need.PLACE: place, Need.PERIOD: sentence.period}
        said[Need.PRONOUN] = request.refers_back

        def has(need: Need) -> bool:
            if need is Need.NAMELESS:
                rest = f"{match.string[: match.start()]} , {match.string[match.end() :]}"
                return not mentions.led_names(trimmed(rest))
            return bool(said[need]) if need in said else self._has(need, request, listed, known)

        if not all(any(map(has, choices)) for choices in rule.needs):
            return None
        whole = self._with_details(request, groups, listed, sentence)
        return whole and self._with_doubts(whole, match, sentence.text)

    def _are_things(self, listed: list[Listed], known: KnownNames) -> bool:
        """In a clear frame the name is whatever was said. People are not remembered."""
        names = [each.item.name for each in listed]
        return all(map(self._things.is_name, names)) and not any(
            self._mentions.is_person(name) and not self._mentions.is_known(name, known)
            for name in names
        )

    def _are_belongings(self, listed: list[Listed], sentence: Sentence, vouched: bool) -> bool:
        """One is enough: the list in "the list and the keys" is on paper."""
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
        if need is Need.KNOWN:
            return any(mentions.is_partly_known(name, known) for name in names)
        if need in (Need.OWN, Need.LED):
            is_so = mentions.is_owned if need is Need.OWN else mentions.is_led
            return any(is_so(each.phrase) for each in listed)
        if need is Need.FAMILIAR:
            return any(mentions.is_familiar(name, known) for name in names)
        if need is Need.LABEL:
            return any(map(mentions.is_labelled, (place, *names)))
        placed = request.preposition is not None
        at_home = request.here or (bool(place) and mentions.is_at_home(place, known, placed=placed))
        return at_home and not (need is Need.CONTAINER and mentions.is_room(place))

    def _with_details(
        self, request: Request, groups: dict[str, str], listed: list[Listed], sentence: Sentence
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
        if request.doubtful:
            return request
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
        self, request: ReadTextRequest, start: int, sentence: Sentence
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
        preposition, name = self._mentions.split_place(self._mentions.innermost_first(phrase))
        place, lead = self._mentions.bare(name), self._items.lead(name)
        return replace(request, place=place, place_lead=lead, preposition=preposition)

    def _first_thing(self, sentence: Sentence) -> str | None:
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
        pronoun = None if led or inner else next(filter(mentions.is_pronoun, names), None)
        # In "Roku remote, where is it?", "it" is not the thing last spoken of.
        opening = sentence.text.partition(f" {PAUSE} ")[0]
        is_named = pronoun and " " in opening and opening == names[0]
        return opening if is_named else pronoun

    def _is_a_room(self, kind: Kind, phrase: str, known: KnownNames) -> bool:
        """Tell whether a room stands where a thing could, as in "forget the bathroom"."""
        name = self._mentions.bare(phrase)
        if kind not in (Kind.TEACH, Kind.FORGET) or not self._things.is_name(name):
            return False
        if self._things.named(name).thing.key in known.things or self._mentions.is_labelled(name):
            return False
        remembered = kind is Kind.FORGET and self._grammar.loose(name) in known.places
        return remembered or self._things.is_room(name)


def _matches(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    return list(pattern.finditer(text)) if pattern.search(text) else []
