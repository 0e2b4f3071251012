"""Understands the sentences about notes and stickers, which keep the speaker's own words."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..text import is_code
from .grammar import Grammar, as_written
from .hearing import PAUSE, Hearing
from .items import Items
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .note_subjects import NotePatterns, NoteSubjects, SpokenCodes
from .request import Dictation, Kind, NotesRequest, PutRequest, Request
from .rules import Need, Rule

NOTE_KINDS = (Kind.NOTE, Kind.READ_NOTES, Kind.DELETE_NOTE, Kind.STICKER)
Parse = Callable[[str], Request]
_NO_MEANING = " ,.;:!?\u2026"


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
        items: Items,
        rules: list[Rule],
        language: str,
    ) -> None:
        self._grammar = grammar
        self._things = things
        self._hearing = hearing
        self._mentions = mentions
        self._items = items
        self._patterns = patterns = NotePatterns(language)
        self._subjects = NoteSubjects(grammar, things, mentions, patterns)
        self.codes = SpokenCodes(language)
        verbatim = [rule for rule in rules if rule.verbatim]
        self._sticker_rules = [rule for rule in verbatim if rule.request.kind is Kind.STICKER]
        self._note_rules = [rule for rule in verbatim if rule.request.kind is Kind.NOTE]
        self._question_rules = [rule for rule in rules if not rule.verbatim]
        self._endings = patterns["endings"]
        self._optional_words, self._fillers = map(patterns.words, ("light_words", "answer_fillers"))
        self._significant_words = patterns.words("telling_words")

    def recognise(self, text: str, otherwise: Request, known: KnownNames, parse: Parse) -> Request:
        """Return the request about notes, or else `otherwise`, which `parse` made of the text."""
        said = _one_line(text)
        request = (
            self._sticker(said, known)
            or self._note(said, otherwise, known, parse)
            or self._question(said, known)
        )
        return self._completed(request, said, known) if request else otherwise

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
        request = _as_written(self._subjects.within(request, plain, known, words), words)
        return self._completed(request, words, known)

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
            request and self._completed(request, text, known),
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
        significant = (
            w for w in marked if not w[0].isupper() or w.lower() in self._significant_words
        )
        words = {word for each in significant for word in self._grammar.words(each)}
        return words - self._optional_words, words & self._optional_words

    def is_definite(self, text: str) -> bool:
        """Tell "what is the plumber's number" from "what is a smoke alarm"."""
        return bool(self._mentions.led_names(self._plain(text)))

    def asks_a_dose(self, text: str) -> bool:
        return self._patterns["dose_questions"].search(self._plain(text)) is not None

    def as_asked(self, name: str, text: str) -> str:
        """Return a name as it was asked, as it may be no thing: "your boss", but "gardening"."""
        led = self._mentions.led_names(self._plain(text))
        phrase = next((each for each in led if self._mentions.bare(each) == name.lower()), name)
        return self._grammar.turned_round(phrase[: len(phrase) - len(name)] + name)

    def stem(self, word: str) -> str:
        return self._endings.sub("", self._grammar.loose(word))

    def _completed(self, request: Request, text: str, known: KnownNames) -> Request:
        return self._items.completed(request, self._plain(text), known)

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
        if not about and otherwise.kind in (Kind.LEND, Kind.RETURNED) and not otherwise.doubtful:
            return None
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
        rule, match = next(_matches(self._note_rules, said), (None, None))
        if rule is None or match is None or (Need.STATEMENT,) not in rule.needs:
            return match
        if said.endswith("?") and not self._patterns["polite"].match(said):
            return None
        words = match["words"]
        is_statement = self._has_verb(words) and not self._patterns["no_statement"].search(words)
        return match if is_statement else None

    def _question(self, said: str, known: KnownNames) -> Request | None:
        plain = self._plain(said)
        for rule, match in _matches(self._question_rules, plain):
            request = rule.request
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
        for _, match in _matches(self._sticker_rules, said):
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
            if about and about.place and not self._things.is_room(about.place):
                return replace(request, thing=about.place)  # A box is a thing too.
        return None

    def _has_verb(self, words: str) -> bool:
        """Tell "the boiler is leaking" from "the boiler in the attic"."""
        return not self._patterns.words("verbs").isdisjoint(self._plain(words).split()[1:])

    def _plain(self, text: str) -> str:
        return self._hearing.hear(text.replace("\u2019", "'")).plain.replace(f" {PAUSE} ", " ")


def _matches(rules: list[Rule], text: str) -> Iterator[tuple[Rule, re.Match[str]]]:
    for rule in rules:
        for pattern in rule.patterns:
            if (match := pattern.match(text)) and not rule.excludes(text):
                yield rule, match


def _one_line(text: str) -> str:
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).replace("\ufeff", "").split())


def _as_written(request: Request, original: str) -> Request:
    return replace(request, thing=as_written(request.thing, original))
