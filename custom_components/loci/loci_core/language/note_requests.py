"""Understands the sentences about notes and stickers, by the patterns in notes.yaml."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from ..text import codes, is_code
from .data import load, unfolded
from .grammar import Grammar, as_written
from .hearing import PAUSE, Hearing
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .request import Dictation, Kind, NotesRequest, PutRequest, Request, request_from

_WORD = re.compile(r"x[- ]ray|double[- ](?:you|u)\b|[^\W_]+(?:['\u2019]\w+)?", re.IGNORECASE)
_LONGEST_NAME = 6
Parse = Callable[[str], Request]
_NO_MEANING = " ,.;:!?\u2026"


class Spelled(NamedTuple):
    symbols: str
    start: int
    end: int


class _Token(NamedTuple):
    symbols: str
    """Empty for a word that spells nothing."""
    start: int
    end: int
    everyday: bool


class SpokenCodes:
    def __init__(self, language: str) -> None:
        data = load(language, "objects")
        ways = {**data["letters"], **data["digits"]}
        self._symbols = {word: symbol for symbol, words in ways.items() for word in words.split()}
        self._names = {letter: words.split()[0] for letter, words in data["letters"].items()}
        self._tens: dict[str, str] = data["tens"]
        self._double: str = data["double"]
        self._everyday = frozenset(data["everyday"].split())

    def find(self, sentence: str) -> Spelled | None:
        """Return the first valid code in a sentence, else the first that fails its check."""
        shaped = list(self._code_shaped(sentence))
        return next((s for s in shaped if codes.is_code(s.symbols)), shaped[0] if shaped else None)

    def spelt(self, code: str) -> str:
        return " ".join(code)

    def spelt_out(self, code: str) -> str:
        return " ".join(self._names.get(symbol, symbol) for symbol in code)

    def _code_shaped(self, sentence: str) -> Iterator[Spelled]:
        said = list(self._tokens(sentence))
        for first in range(len(said)):
            for end in range(first + 1, min(first + codes.LENGTH, len(said)) + 1):
                run = said[first:end]
                symbols = "".join(each.symbols for each in run)
                if not (all(each.symbols for each in run) and codes.is_shaped(symbols)):
                    continue
                # "A 25 W bulb" is shaped like a code, so everyday words count only if the check
                # character fits.
                everyday = sum(each.everyday for each in run)
                if everyday == 0 or (everyday < 3 and codes.is_code(symbols)):
                    yield Spelled(symbols, run[0].start, run[-1].end)

    def _tokens(self, sentence: str) -> Iterator[_Token]:
        matches = list(_WORD.finditer(sentence))
        words = [re.sub("[- ]", "", match[0].casefold()) for match in matches]
        for match, word, after in zip(matches, words, [*words[1:], ""], strict=False):
            following = self._symbols.get(after, after.upper())
            symbols = self._symbols.get(word, "")
            if word in self._tens and following.isdigit():
                symbols = self._tens[word]
            elif word == self._double and len(following) == 1:
                symbols = following
            elif not symbols and (len(word) == 1 or not word.isalpha() or match[0].isupper()):
                symbols = word.upper()
            yield _Token(symbols, *match.span(), word in self._everyday)


class NotePatterns:
    def __init__(self, language: str) -> None:
        self.data: dict[str, Any] = load(language, "notes")
        self._named = {
            name: self.compiled(pattern)
            for name, pattern in self.data.items()
            if isinstance(pattern, str)
        }

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._named[name]

    def each(self, name: str) -> list[re.Pattern[str]]:
        return [self.compiled(pattern) for pattern in self.data[name]]

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self.data[name].split())

    def compiled(self, pattern: str) -> re.Pattern[str]:
        return re.compile(self._with_parts(pattern), re.IGNORECASE)

    def _with_parts(self, pattern: str) -> str:
        parts = self.data["parts"]
        return re.sub(r"(?<!P)<(\w+)>", lambda m: self._with_parts(parts[m[1]]), unfolded(pattern))


class NoteSubjects:
    """Finds what a note is about. Each method returns the request with its thing or place set."""

    def __init__(
        self, grammar: Grammar, things: ThingNames, mentions: Mentions, patterns: NotePatterns
    ) -> None:
        self._grammar = grammar
        self._things = things
        self._mentions = mentions
        self._shown, self._spoken_of, self._here, self._attribute_of = (
            patterns[name] for name in ("shown", "spoken_of", "here", "attribute_of")
        )
        self._verbs, self._attributes, self._components, self._times = map(
            patterns.words, ("verbs", "attributes", "components", "times")
        )
        self._fixtures = {grammar.key(word) for word in patterns.words("fixtures")}

    def named(self, request: Request, words: str, known: KnownNames) -> Request | None:
        """Take words that are a name and no more, such as "the radiator in the hall"."""
        if self._shown.fullmatch(words) or self._spoken_of.fullmatch(words):
            return replace(request, refers_back=True, shown=bool(self._shown.fullmatch(words)))
        if self._here.fullmatch(words):
            return replace(request, here=True)
        name, place = words, None
        for _, phrase in self._mentions.scan(words, "place"):
            before = words.removesuffix(phrase).strip()
            if before not in ("", words) and self._is_place(self._place_name(phrase), known):
                name, place = before, phrase
        bare = self._mentions.bare(name)
        if not self._things.is_name(bare) or len(bare.split()) > _LONGEST_NAME or "," in bare:
            return None
        return self._about(request, name, place, known)

    def within(self, request: Request, words: str, known: KnownNames, original: str) -> Request:
        """Find the subject in a note's own words. Unless it is clear, the note gets none."""
        first, _, rest = words.partition(" ")
        led = next(iter(self._mentions.led_names(words)), "").replace("_", " ")
        lead = " ".join(self._until_verb(words.split()))
        if self._here.fullmatch(lead):
            return replace(request, here=True)
        if self._shown.fullmatch(lead) or (self._spoken_of.fullmatch(lead or first) and rest):
            return self.named(request, lead or first, known) or request
        is_pointed = self._shown.fullmatch(first) and rest.partition(" ")[0] not in self._times
        # In "these stick", what follows is no name.
        opens = led and words.startswith(led) and not (is_pointed and " " not in rest)
        if opens and (found := self._opening(request, led, words, known)):
            name = found.thing
            if name is None or self._is_at_home(name, known):
                return found
            if self._mentions.is_belonging(f"{first} {name}", known, original):
                return found
            if not is_pointed:
                return request
        if is_pointed:
            return replace(request, refers_back=True, shown=True)
        return self._mentioned(request, words, known)

    def is_at_home(self, request: Request, known: KnownNames) -> bool:
        """Tell whether the name is plainly of something in a home, and not just any words."""
        return request.thing is None or self._is_at_home(request.thing, known)

    def _opening(self, request: Request, led: str, words: str, known: KnownNames) -> Request | None:
        """Take the name that a sentence opens with."""
        first, head, *more = (*led.split(), "")
        parts = [first, head, *takewhile(lambda word: word and word not in self._verbs, more)]
        name = " ".join(filter(None, parts))
        after = words[len(name) :].split()
        if after[1:] and self._attribute_of.fullmatch(after[0]):
            rest = " ".join(after[1:])
            owner = next(iter(self._mentions.led_names(rest)), "")
            if owner and rest.startswith(owner) and self._is_a_part(name):
                return self._opening(request, owner, rest, known)
        role, phrase = next(self._mentions.scan(" ".join(self._until_verb(after))), ("", ""))
        is_placed = role == "place" and " ".join(after).startswith(phrase)
        phrases = _starts(phrase.split()) if is_placed else ()
        place = next((p for p in phrases if self._is_place(self._place_name(p), known)), None)
        is_whole = not self._verbs.isdisjoint(after if is_placed else after[:1])
        if not (is_whole or place):
            # In "the boiler gurgles at night", only knowing boilers shows where the name ends.
            starts = _starts(name.split())
            bare = self._mentions.bare
            name = next((start for start in starts if self._is_at_home(bare(start), known)), "")
        name = name and self._whole(name, known)
        return self._about(request, name, place, known) if name else None

    def _until_verb(self, words: list[str]) -> list[str]:
        return list(takewhile(lambda word: word not in self._verbs, words))

    def _whole(self, name: str, known: KnownNames) -> str:
        """Return "the furnace" for "the furnace's filter size"."""
        bare, words = self._mentions.bare, name.split()
        if self._is_known(bare(name), known):
            return name
        for count in range(len(words) - 1, 0, -1):
            if words[count] not in self._attributes | self._components:
                break
            whole = re.sub(r"'s$", "", " ".join(words[:count]))
            if self._is_at_home(bare(whole), known) or self._is_place(bare(whole), known):
                return whole
        while words and words[-1] in self._attributes:
            words.pop()
        whole = re.sub(r"'s$", "", " ".join(words))
        return whole if words[1:] else ""

    def _mentioned(self, request: Request, words: str, known: KnownNames) -> Request:
        """Take the one thing that is named further on, as in "I bled the radiator today"."""
        words = " ".join(PAUSE if word in self._times else word for word in words.split())
        names = {self._whole(name, known) for name in self._mentions.led_names(words)}
        things = [
            bare
            for bare in map(self._mentions.bare, names)
            if self._things.is_name(bare)
            if self._is_known(bare, known) or self._is_fixture(bare)
        ]
        if len(things) == 1:
            return self._about(request, things[0], None, known) or request
        alone = (name for _, name in self._mentions.scan(words, "thing"))
        shown = not things and any(map(self._shown.fullmatch, alone))
        return replace(request, refers_back=shown, shown=shown)

    def _about(
        self, request: Request, name: str, place: str | None, known: KnownNames
    ) -> Request | None:
        things, bare = self._things, self._mentions.bare(name)
        if not things.is_name(bare):
            return None
        thing = things.named(bare).thing
        if things.is_person(thing) or things.is_person(things.wider(thing)):
            return None
        is_area = self._grammar.key(bare) in known.places and not self._is_at_home(bare, known)
        if not self._is_known(bare, known) and (things.is_room(bare) or is_area):
            return replace(request, place=bare)
        shown = bool(self._shown.fullmatch(name.partition(" ")[0]))
        return replace(request, thing=bare, place=place and self._place_name(place), shown=shown)

    def _place_name(self, phrase: str) -> str:
        return self._mentions.bare(self._mentions.split_place(phrase)[1])

    def _is_a_part(self, name: str) -> bool:
        return name.split()[-1] in self._attributes | self._components

    def _is_place(self, name: str, known: KnownNames) -> bool:
        return self._things.is_room(name) or self._grammar.key(name) in known.places

    def _is_known(self, name: str, known: KnownNames) -> bool:
        return self._things.is_name(name) and self._things.named(name).thing.key in known.things

    def _is_fixture(self, name: str) -> bool:
        return self._grammar.key(self._grammar.head(name)) in self._fixtures

    def _is_at_home(self, name: str, known: KnownNames) -> bool:
        everyday = self._things.is_everyday_thing
        return (
            self._is_known(name, known)
            or self._is_fixture(name)
            or everyday(name)
            or everyday(self._grammar.head(name))
        )


def _starts(words: list[str]) -> list[str]:
    """Return the phrases of two words or more that the words begin with, the longest first."""
    return [" ".join(words[:count]) for count in range(len(words), 1, -1)]


@dataclass(frozen=True, slots=True)
class Pointing:
    """The reply to "what is it about?" or "which one?"."""

    request: Request | None = None
    """What it names, if it is a name."""
    words: frozenset[str] = frozenset()
    corrects: bool = False
    nothing: bool = False
    every: bool = False


class NoteRequests:
    def __init__(
        self,
        grammar: Grammar,
        things: ThingNames,
        hearing: Hearing,
        mentions: Mentions,
        language: str,
    ) -> None:
        self._grammar = grammar
        self._things = things
        self._hearing = hearing
        self._mentions = mentions
        self._patterns = patterns = NotePatterns(language)
        self._subjects = NoteSubjects(grammar, things, mentions, patterns)
        self.codes = SpokenCodes(language)
        self._dictating, self._remembering, self._sticker_questions, self._sticker_namings = map(
            patterns.each, ("dictating", "remembering", "sticker_questions", "sticker_namings")
        )
        self._question_rules: list[tuple[Request, re.Pattern[str]]] = []
        for rule in patterns.data["asking"]:
            request = request_from(**{key: rule[key] for key in rule if key != "patterns"})
            self._question_rules += [
                (request, patterns.compiled(each)) for each in rule["patterns"]
            ]
        self._endings = patterns["endings"]
        self._optional_words, self._fillers = map(patterns.words, ("light_words", "answer_fillers"))
        self._significant_words = patterns.words("telling_words")

    def recognise(self, text: str, otherwise: Request, known: KnownNames, parse: Parse) -> Request:
        """Return the request about notes, or else `otherwise`, which `parse` made of the text."""
        said = _one_line(text)
        return (
            self._sticker(said, known)
            or self._note(said, otherwise, known, parse)
            or self._question(said, known)
            or otherwise
        )

    def dictated(self, text: str, known: KnownNames, about: Request | None = None) -> Request:
        """Take all the words as a note. `about` is what it has been said to be about."""
        words = self._patterns["sign_off"].sub("", _one_line(text))
        dictation = Dictation(words)
        if (cue := self._patterns["question"].search(words)) and words[cue.end() :]:
            dictation = Dictation(words[: cue.start()].rstrip(" ,;"), words[cue.end() :])
        request = replace(about or Request(Kind.NOTE), dictation=dictation)
        if request.thing or request.place or request.here or request.refers_back or request.code:
            return request
        if code := self._leading_code(words):
            return replace(request, code=code)
        plain = self._hearing.hear(dictation.words or words).plain
        return _as_written(self._subjects.within(request, plain, known, words), words)

    def pointing(self, text: str, known: KnownNames) -> Pointing:
        plain = self._plain(text)
        if (match := self._patterns["answer"].match(plain)) is None:
            return Pointing()
        about = match["about"]
        request = self._subjects.named(Request(Kind.NOTE), about, known)
        if spelled := self.codes.find(text):
            request = Request(Kind.NOTE, code=spelled.symbols)
        elif request is not None:
            is_name = [words for _, words in self._mentions.scan(about)][:1] == [about]
            is_ours = self._mentions.is_led(about) or self._subjects.is_at_home(request, known)
            is_placed = request.thing and request.place and self._mentions.is_led(about)
            request = _as_written(request, text) if (is_name and is_ours) or is_placed else None
        return Pointing(
            request,
            frozenset(self._grammar.words(about)) - self._fillers,
            corrects=bool(match["no"]),
            nothing=bool(self._patterns["answer_nothing"].match(plain)),
            every=bool(self._patterns["answer_both"].match(plain)),
        )

    def asked_words(self, text: str) -> tuple[set[str], set[str]]:
        """Return the words that a note must have to answer a question, and those that it may."""
        plain = self._plain(text)
        if not self._patterns["questions"].match(plain) or self._patterns["house_state"].search(
            plain
        ):
            return set(), set()
        marked = self._mentions.marked(plain).split()
        significant = (w for w in marked if not w.isupper() or w.lower() in self._significant_words)
        words = {word for each in significant for word in self._grammar.words(each)}
        return words - self._optional_words, words & self._optional_words

    def asks_a_dose(self, text: str) -> bool:
        return self._patterns["dose_questions"].search(self._plain(text)) is not None

    def as_asked(self, name: str, text: str) -> str:
        """Return a name as it was asked, as it may be no thing: "your boss", but "gardening"."""
        led = self._mentions.led_names(self._plain(text))
        phrase = next((each for each in led if self._mentions.bare(each) == name.lower()), name)
        return self._grammar.turned_round(phrase[: len(phrase) - len(name)] + name)

    def stem(self, word: str) -> str:
        return self._endings.sub("", self._grammar.key(word))

    def _note(
        self, said: str, otherwise: Request, known: KnownNames, parse: Parse
    ) -> Request | None:
        patterns = self._patterns
        if (match := self._cue(said)) is None or patterns["lists"].search(said):
            return None
        groups = match.groupdict()
        words, target = groups.get("words") or "", groups.get("about")
        about = self._target(target, known) if target else None
        if target and (code := self._leading_code(target)):
            about = Request(Kind.NOTE, code=code)
        if about is None and (patterns["errands"].match(words) or patterns["message"].search(said)):
            return None
        # The name has no clear end, or is a person's, so it stays in the note.
        if target and about is None:
            words = said[match.start("about") :]
        if patterns["polite"].match(said) and not patterns["question"].search(words):
            words = words.removesuffix("?")
        if question := groups.get("question"):
            request = self.dictated(question, known, about)
            return replace(request, dictation=Dictation(question=question))
        if not words.strip(_NO_MEANING):
            return replace(about or Request(Kind.NOTE), dictation=Dictation())
        request = self.dictated(words, known, about)
        if about or otherwise.kind not in (Kind.PUT, Kind.TEACH):
            return request
        # "The tap in the hall drips" parses as a telling only with a cue such as "remember" before
        # it.
        if otherwise.kind is Kind.PUT and parse(words).kind is not Kind.PUT:
            is_clause = self._has_verb(words) or patterns["clause"].search(said.removesuffix(words))
            return request if is_clause else None
        telling = replace(otherwise, doubtful=True) if isinstance(otherwise, PutRequest) else None
        return replace(request, telling=telling) if otherwise.says_more else None

    def _target(self, words: str, known: KnownNames) -> Request | None:
        """Take words that can only be a name, as "the boiler" can and "tomorrow" cannot."""
        plain = self._plain(words)
        about = self._subjects.named(Request(Kind.NOTE), plain, known)
        if about is None or self._has_verb(words) or self._patterns["two_names"].search(plain):
            return None
        is_ours = self._mentions.is_led(plain) or self._subjects.is_at_home(about, known)
        return _as_written(about, f" {words}") if is_ours else None

    def _leading_code(self, words: str) -> str | None:
        """Return a code that opens the words. A later one is more likely a part number."""
        spelled = self.codes.find(words)
        leads = spelled and self._patterns["before_code"].match(words[: spelled.start])
        return spelled.symbols if spelled and leads and is_code(spelled.symbols) else None

    def _cue(self, said: str) -> re.Match[str] | None:
        if match := _first(self._dictating, said):
            return match
        match = _first(self._remembering, said)
        if match is None or (said.endswith("?") and not self._patterns["polite"].match(said)):
            return None
        words = match["words"]
        is_statement = self._has_verb(words) and not self._patterns["no_statement"].search(words)
        return match if is_statement else None

    def _question(self, said: str, known: KnownNames) -> Request | None:
        plain = self._plain(said)
        for request, pattern in self._question_rules:
            if (match := pattern.match(plain)) is None:
                continue
            about = match.groupdict().get("about")
            if about is None and (before := self._patterns["before_notes"].search(plain)):
                about = before["about"]
            if about is None:
                return request
            if found := self._subjects.named(request, about, known):
                at_home = self._subjects.is_at_home(found, known)
                return replace(_as_written(found, said), doubtful=not at_home)
            is_name = self._things.is_name(self._mentions.bare(about))
            if is_name and not (isinstance(request, NotesRequest) and request.loosely):
                # A person, or a long phrase: its words may be in a note.
                name = as_written(self._mentions.bare(about), said)
                return replace(request, thing=name, doubtful=True)
        return None

    def _sticker(self, said: str, known: KnownNames) -> Request | None:
        said = said.rstrip(_NO_MEANING)
        for pattern in (*self._sticker_questions, *self._sticker_namings):
            if (match := pattern.match(said)) is None:
                continue
            groups = match.groupdict()
            request = Request(Kind.STICKER, shown=bool(groups.get("shown")))
            if not request.shown:
                spelled = self.codes.find(groups["code"])
                if spelled is None or spelled.end - spelled.start < len(groups["code"]):
                    continue
                doubtful = not (groups.get("said") or is_code(spelled.symbols))
                request = replace(request, code=spelled.symbols, doubtful=doubtful)
            if "about" not in groups:
                return request
            if (about := self._target(groups["about"], known)) and about.thing:
                return replace(request, thing=about.thing, place=about.place)
        return None

    def _has_verb(self, words: str) -> bool:
        """Tell "the boiler is leaking" from "the boiler in the attic"."""
        return not self._patterns.words("verbs").isdisjoint(self._plain(words).split()[1:])

    def _plain(self, text: str) -> str:
        return self._hearing.hear(text.replace("\u2019", "'")).plain.replace(f" {PAUSE} ", " ")


def _first(patterns: list[re.Pattern[str]], text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.match(text) for pattern in patterns)), None)


def _one_line(text: str) -> str:
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).replace("\ufeff", "").split())


def _as_written(request: Request, original: str) -> Request:
    return replace(request, thing=as_written(request.thing, original))
