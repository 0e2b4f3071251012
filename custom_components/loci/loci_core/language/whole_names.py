"""Keeps a name in one piece, where its words or its punctuation would otherwise part it."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from .data import words_of
from .grammar import Grammar
from .mentions import KnownNames, Mentions
from .shapes import glued

_LONGEST_NAME = 10
# Each costs a look-up in the store.
_MOST_NAMES_TRIED = 40
_TOKEN = re.compile(r"(?:(?<=\w')(?!s\b)|(?<![^ ]))(?:[^\W\d]{1,2}'(?=\w\w)|\S+)")
_CAPITALISED = re.compile(r"(?<=\w )[A-Z][a-z]+(?![\w'])")
_ENDS = ".,;:!?"


class WholeNames:
    def __init__(
        self, grammar: Grammar, mentions: Mentions, language: str, is_plain: Callable[[str], bool]
    ) -> None:
        """`is_plain` tells whether some words would come through a sentence unchanged."""
        self._grammar = grammar
        self._mentions = mentions
        self._is_plain = is_plain
        data = words_of(language)
        self._capitals_are_proper: bool = data["capitals_are_proper"]
        self._determiner = re.compile(data["determiners"], re.I)
        self._punctuated = re.compile(
            r"\w+ \((?P<aside>[\w -]{1,24})\)"
            rf"|(?<![^ ])(?:(?:{data['before_numbers']})\. ?\d+|\d+,\d\d?\b)"
            r'|(?<= )["\u201c](?P<quoted>[^"\u201d]{1,60})(?:["\u201d]|$)'
            r'|(?<![^ ])[\d./]+" \w+',
            re.I,
        )

    def kept(self, text: str, known: KnownNames) -> str:
        """Glue each known name that needs it, and any name with brackets, quotes or inches."""
        for start, end in sorted(self._known_spans(text, known), reverse=True):
            text = text[:start] + glued(text[start:end]) + text[end:]
        text = self._punctuated.sub(self._glued, text)
        return _CAPITALISED.sub(self._as_a_name, text) if self._shows_names(text) else text

    def _shows_names(self, text: str) -> bool:
        """In a title, every word has a capital."""
        words = text.split()
        return self._capitals_are_proper and 2 * sum(map(str.istitle, words)) < len(words)

    def _as_a_name(self, match: re.Match[str]) -> str:
        """The "Up" of "the 7 Up" is no stop word."""
        return glued(match[0]) if match[0].lower() in self._mentions.stop_words else match[0]

    def _glued(self, match: re.Match[str]) -> str:
        aside = (match["aside"] or "").lower().split()
        is_remark = not self._mentions.stop_words.isdisjoint(aside)
        return match[0] if is_remark else glued(match["quoted"] or match[0])

    def _known_spans(self, text: str, known: KnownNames) -> list[tuple[int, int]]:
        found: list[tuple[int, int]] = []
        spans = sorted(self._candidates(text, known), key=lambda span: span[0] - span[1])
        for start, end in islice(spans, _MOST_NAMES_TRIED):
            name = text[start:end]
            if self._grammar.without_determiner(name) != name:
                continue
            if any(start < last and first < end for first, last in found):
                continue
            if self._mentions.is_known_whole(name, known) or self._is_place(name, known):
                found.append((start, end))
        return [(start, end) for start, end in found if not self._is_plain(text[start:end])]

    def _is_place(self, name: str, known: KnownNames) -> bool:
        return self._grammar.loose(name) in known.places

    def _candidates(self, text: str, known: KnownNames) -> Iterator[tuple[int, int]]:
        """Yield the runs of words that all occur in known names."""
        grammar, tokens = self._grammar, list(_TOKEN.finditer(text))
        forms = [{*grammar.spelling(each[0]), *grammar.stems(each[0])} for each in tokens]
        every = set[str]().union(*forms)
        present = known.thing_words(every) | known.place_words(every)
        fits = [not each or not each.isdisjoint(present) for each in forms]
        for index, first in enumerate(tokens):
            if not forms[index] or self._determiner.fullmatch(first[0]):
                continue
            is_led = index > 0 and self._determiner.fullmatch(tokens[index - 1][0])
            for at in range(index, min(index + _LONGEST_NAME, len(tokens))):
                if not fits[at]:
                    break
                if forms[at] and (at > index or is_led):
                    yield first.start(), tokens[at].start() + len(tokens[at][0].rstrip(_ENDS))
