"""The grammar of every language but English: genders, cases, compounds and other ways to own."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import pairwise

from .data import DEFAULT
from .grammar import Grammar, cached
from .inflection import BARE, Form, capitalised
from .nouns import Nouns, changed, folded

# An elided word keeps its apostrophe, and so do "foto's" and "m'n".
_WORD = re.compile(r"[^\W_]{1,2}'(?=[^\W_]{2})|[^\W_]+(?:['.][^\W_](?![^\W_])|\.\d+)*[#+]*|&")


@cache
def grammar_of(language: str) -> Grammar:
    if language == DEFAULT:
        return Grammar(language)
    return InflectingGrammar(language, grammar_of(DEFAULT))


class InflectingGrammar(Grammar):
    """Keys, prepositions and owners are stored in English's form, whatever was spoken."""

    inflects = True

    def __init__(self, language: str, english: Grammar) -> None:
        super().__init__(language, english)
        self._english = english
        self._nouns = Nouns(language, self.declension)
        self._relations = frozenset(map(folded, self._rules["relations"].split()))
        self._after_the_head = frozenset(self._rules["after_the_head"])
        self._measure_words = frozenset(map(folded, self._rules.get("measure_words", ())))
        self.loose = cached(self._loose)
        self.head_key = cached(self._head_key)
        self._as_stored = cached(lambda name: self._stored(name, lambda _: False))

    def as_stored(self, name: str, is_person: Callable[[str], bool] | None = None) -> str:
        return self._stored(name, is_person) if is_person else self._as_stored(name)

    def stems(self, name: str) -> list[str]:
        nouns = self._nouns
        parts = (part for word in self._lemmas(name) for part in nouns.parts(word))
        return list(filter(None, (folded(nouns.singular(part)) for part in parts)))

    def whole_of(self, name: str) -> str | None:
        """A box "à côté du lit" is no part of the bed."""
        is_beside = any(f" {each} " in name for each in self.prepositions if " " in each)
        return None if is_beside else super().whole_of(name)

    def split_preposition(self, phrase: str) -> tuple[str | None, str]:
        """The "sobre" of "sobre amarillo" is an envelope, and that of "sobre la mesa" is not."""
        first, second, *_ = (*phrase.lower().split(), "", "")
        is_listed = self._nouns.is_listed
        if is_listed(first) and not (second in self._determiners or is_listed(second)):
            return None, phrase
        return super().split_preposition(phrase)

    def compound(self, name: str) -> tuple[str, str]:
        *start, end = self._nouns.parts(self.head_word(name))
        return self._spelt_as_noun("".join(start)), end

    def can_be_plural(self, name: str) -> bool:
        return any(map(self.declension.is_plural, self._nouns.classes(self.head_word(name))))

    def is_mass(self, name: str) -> bool:
        return self._nouns.is_mass(self.head_word(name))

    def is_listed(self, name: str) -> bool:
        return self._nouns.is_listed(self.head_word(name))

    def noun_class(self, name: str, heard: Collection[int] = ()) -> int:
        likely, declension = self._nouns.classes(self.head_word(name)), self.declension
        if not heard:
            return likely[0]
        is_plural = declension.is_plural(likely[0])
        # What the word's shape says of its number is surer than what it says of its gender.
        others = sorted(heard, key=lambda c: (declension.is_plural(c) != is_plural, c))
        if len(likely) > 1 and self.is_listed(name):
            others = sorted(heard)
        return next(c for c in (*likely, *others) if c in heard)

    def classes_in(self, sentence: str, name: str) -> set[int]:
        expansions = self.declension.expansions
        said = " ".join(expansions.get(w, w) for w in _WORD.findall(sentence.lower())).split()
        words = _WORD.findall(self.split_owner(name)[1].lower())
        if not words:
            return set()
        head, plain = self._head_index(words), self._nouns.without_case
        for at in range(head + 1, len(said)):
            if folded(plain(said[at])) == folded(plain(words[head])):
                *before, article, first = said[: at - head + 1]
                is_after = bool(before) and before[-1] in self._prepositions
                if found := self.declension.classes_after(
                    article, first, after_preposition=is_after
                ):
                    return found
        return set()

    def noun_phrase(self, name: str, noun_class: int, form: Form) -> str:
        owner, rest = self.split_owner(self.as_stored(name))
        words = self._declined(rest, noun_class, form.article or BARE, form.case)
        return self.declension.phrase(form, noun_class, self.say_owning(owner, words))

    def say_owning(self, owner: str, name: str) -> str:
        if not owner:
            return name
        forms = self._rules["says_owner"]
        form = next(form for fits, form in forms if re.search(fits, owner.lower()))
        return str(form.format(owner=owner, name=name))

    def in_a_sentence(self, name: str) -> str:
        if self._rules.get("capital_nouns"):
            return name
        owner, rest = self.split_owner(self.as_stored(name))
        return self.owning(owner, super().in_a_sentence(rest))

    def _key(self, name: str) -> str:
        """Return English's key, once a number word that ends the name is in digits."""
        parts = self.spelling(name)
        is_numbered = bool(parts[1:]) and parts[-1].isdigit()
        if not is_numbered:
            return self._english.key(name)
        words = self.words(name)
        start = next((at for at in range(1, len(words)) if self._is_number(words[at:])), None)
        return self._english.key(" ".join([*words[:start], parts[-1]]) if start else name)

    def _is_number(self, words: Sequence[str]) -> bool:
        words = words[words[0] in self._rules["before_a_number"] :]
        number = self._numbers.leading(words)
        return number is not None and number[1] == len(words) and not words[0].startswith("0")

    def _loose(self, name: str) -> str:
        # A sign, such as "°", is no word of any language.
        return self._joined(filter(None, map(folded, self._lemmas(name)))) or self.key(name)

    def _lemmas(self, name: str) -> list[str]:
        """Return the words without their endings, and with any owner as this language says it."""
        owner, rest = self.split_owner(self.as_stored(name))
        words = _WORD.findall(self.say_owning(owner, rest).lower().translate(self._signs))
        plain = list(map(folded, words))
        for at in range(1, len(words)):
            if self._is_number(plain[at:]):
                words[at:] = self._numbers.in_digits(plain[at:])[-1:]
                break
        head, nouns = self._head_index(words), self._nouns
        return [
            adjective[0] if at < head and (adjective := nouns.adjective(w)) else nouns.singular(w)
            for at, w in enumerate(words)
        ]

    def _stored(self, name: str, is_person: Callable[[str], bool]) -> str:
        owner, rest = self.split_owner(name)
        if not owner:
            owner, rest = self._said_owner(name, is_person) or ("", name)
        words = self._declined(rest, self._nouns.classes(self._head_of(rest))[0], BARE, "")
        return self.owning(owner, words) if (owner, words) != self.split_owner(name) else name

    def _said_owner(self, name: str, is_person: Callable[[str], bool]) -> tuple[str, str] | None:
        """Tell "clés d'Anna" from "clés de voiture". Those who are known come first."""

        def is_known(owner: str) -> bool:
            return folded(owner) in self._relations or is_person(owner)

        def is_a_name(owner: str) -> bool:
            word, nouns = owner.lower(), self._nouns
            is_word = nouns.is_listed(word) or nouns.adjective(word) or word in self._determiners
            # The "s" of "Keks Dose" and of "Glas mit Honig" is no owner's.
            first, second, *_ = (*name.lower().split(), "")
            has_ending = first != word and first.startswith(word)
            is_noun = has_ending and (self._follows_the_head(second) or nouns.is_noun(first, word))
            return owner.istitle() and not (is_word or is_noun)

        for part, is_owner in (("owners", is_known), ("owners_by_capital", is_a_name)):
            for pattern in self._rules[part]:
                match = re.fullmatch(pattern, name, re.IGNORECASE)
                if match and is_owner(match["owner"]):
                    return capitalised(match["owner"].rstrip("'")), self.without_determiner(
                        match["rest"]
                    )
        return None

    def _declined(self, name: str, noun_class: int, article: str, case: str) -> str:
        """Give the adjectives and the noun their endings, and nouns their capitals."""
        words, nouns = name.split(), self._nouns
        if not words or not (self._rules.get("adjective_endings") or self._has_capitals):
            return name
        head = self._head_index([word.lower() for word in words])
        ending = self.declension.adjective_ending(article, case, noun_class)
        for at, word in enumerate(words):
            if at < head and (adjective := nouns.adjective(word.lower())):
                words[at] = adjective[1] + ending if ending else adjective[0]
            elif at == head:
                plain = nouns.without_case(word.lower())
                word = word[: len(plain)] if word.lower().startswith(plain) else word
                words[at] = self._spelt_as_noun(nouns.in_case(word, case, noun_class))
            elif word.islower() and nouns.is_listed(word):
                words[at] = self._spelt_as_noun(word)
        return " ".join(words)

    @property
    def _has_capitals(self) -> bool:
        return bool(self._rules.get("capital_nouns"))

    def _spelt_as_noun(self, word: str) -> str:
        is_noun = self._has_capitals and word.islower() and word not in self._rules["no_nouns"]
        return capitalised(word) if is_noun else word

    def head_word(self, name: str) -> str:
        return self._head_of(self.split_owner(self.as_stored(name))[1])

    def _head_of(self, name: str) -> str:
        words = _WORD.findall(name.lower())
        if not words:
            return ""
        head = words[self._head_index(words)]
        # A "porte-clés" is no "porte", but a "USB-Kabel" is a "Kabel".
        whole = next((each for each in name.lower().split() if head in each.split("-")), head)
        return whole if self._rules["head"] == "first" or self._nouns.is_listed(whole) else head

    def _head(self, name: str) -> str:
        return folded(self._nouns.parts(self.head_word(name))[-1])

    def _head_key(self, name: str) -> str:
        return folded(self._nouns.singular(self._nouns.parts(self.head_word(name))[-1]))

    def _head_index(self, parts: Sequence[str]) -> int:
        end = self._end_of_the_head(parts)
        if self._rules["head"] == "first":
            return next((at for at in range(end) if not self._nouns.adjective(parts[at])), 0)
        plain = list(map(folded, parts[:end]))
        end = next((at for at in range(1, end) if self._is_number(plain[at:])), end)
        return end - 2 if end > 1 and self._is_designator(parts[end - 1]) else max(end - 1, 0)

    def _end_of_the_head(self, parts: Sequence[str]) -> int:
        ends = (
            at
            for at, word in enumerate(parts)
            if at and (self._follows_the_head(word) or self._is_measured(parts[at - 1], word))
        )
        return next(ends, len(parts))

    def warm_up(self) -> None:
        self._nouns.warm_up()

    def split_measure(self, name: str) -> tuple[str, str]:
        words = name.split()
        pairs = enumerate(pairwise(word.lower() for word in words), 1)
        at = next((at for at, pair in pairs if self._is_measured(*pair)), len(words))
        return " ".join(words[:at]), " ".join(words[at:])

    def _is_measured(self, measure: str, word: str) -> bool:
        """Tell "Kiste Wein" from "Kiste vier" and "Kiste mit Wein"."""
        return folded(measure) in self._measure_words and not (
            self._is_designator(word)
            or self._follows_the_head(word)
            or word in self._rules["before_a_number"]
            or self._is_number([folded(word)])
        )

    def _follows_the_head(self, word: str) -> bool:
        return "".join(word.partition("'")[:2]) in self._after_the_head

    def _is_plural(self, name: str) -> bool:
        return self.declension.is_plural(self.noun_class(name))

    def _plural(self, name: str) -> str:
        owner, rest = self.split_owner(self.as_stored(name))
        words = rest.split()
        lower = [word.lower() for word in words]
        head, end = self._head_index(lower), self._end_of_the_head(lower)
        for at, word in enumerate(lower):
            if at == head:
                plural = self._nouns.plural(word)
                same = len(word) if plural.startswith(word) else int(plural[:1] == word[:1])
                words[at] = words[at][:same] + plural[same:]
            elif self._rules["head"] == "first" and at < end and words[at].islower() and word[2:]:
                words[at] = changed(word, self._rules["plural"])
        return self.as_stored(self.owning(owner, " ".join(words)))

    def _is_possessive(self, name: str) -> bool:
        return bool(self.split_owner(self.as_stored(name))[0])
