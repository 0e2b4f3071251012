"""How well a description in any words, and the figures in it, fit an object.

Two correct descriptions of one thing share few trigrams, while two things in one room share many.
So words are matched one by one, and what the description calls the thing counts most.
RESUME, in the comments here, is the score at which `matching.py` takes an object to be the same.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from ..language import Language, load
from ..notes import TextVector
from ..text import fuzzy, printed_words
from .model import Object

# The score of texts whose figures differ. One digit makes it another part, however alike the rest
# is, so this keeps the total below RESUME.
CONFLICT = 0.4
# The score of a text that is part of the other. A look often reads only some, or in another order.
PART = 0.9

# The fit of a description that contradicts the object. It keeps the total below RESUME.
CONTRADICTED = 0.2
# With this fit, the total reaches RESUME only if the printed text matches too.
DOUBTED = 0.5


_DISTINCTIVE_LENGTH = 3
_MODEL_DIGITS = 4
_COMPARED_CHARACTERS = 500

_PIECE = re.compile(r"\d+(?:[./]\d+)*|[^\W\d_]+")
# The fit of a name that is not the subject, as in "the lid of the boiler": just enough to ask.
MENTIONED = 0.6

_SAME_WORD = 0.5
_LOOKS_WEIGHT = 0.4
# A paraphrase seldom repeats more than this share of the details.
_FULL_OVERLAP = 0.6
_DISTINCTIVE_DETAILS = 2.5
# The cosines of all-MiniLM-L6-v2 for unrelated things at home, and for a close paraphrase.
_UNRELATED, _PARAPHRASE = 0.35, 0.8
# A thing that is called something else is still worth asking about, if it is this much alike.
_ALIKE_WORDS, _ALIKE_MEANING = 0.75, 0.3
_BREAK = re.compile(r"[,;:()\"\u201c\u201d!?\u2013\u2014]|\.(?!\d)| - ")


def is_figure(token: str) -> bool:
    return any(map(str.isdigit, token))


def share_a_model_number(one: str, other: str) -> bool:
    """Tell whether both have the same long figure.

    "1/2" and "600WOG" are common, but "20x25x1" is not.
    """
    theirs = printed_words(other)
    return any(
        sum(map(str.isdigit, token)) >= _MODEL_DIGITS and _has(theirs, [token])
        for token in printed_words(one)
    )


def similarity(one: str, other: str) -> float:
    """Score two transcriptions by their Damerau-Levenshtein distance, then by their figures."""
    a, b = printed_words(one), printed_words(other)
    if not (a and b):
        return 0.0
    alike = fuzzy.edit_similarity(*("".join(words)[:_COMPARED_CHARACTERS] for words in (a, b)))
    if has_unknown_figure(a, b) and has_unknown_figure(b, a):
        return min(alike, CONFLICT)
    return max(alike, PART) if _is_part(a, b) or _is_part(b, a) else alike


def is_same(one: str, other: str) -> bool:
    """Tell whether one transcription says nothing that the other does not."""
    a, b = printed_words(one), printed_words(other)
    return _is_within(a, b) or _is_within(b, a)


def is_quoted(text: Sequence[str], said: Sequence[str]) -> bool:
    """Tell whether a description has the whole text, or a figure that tells it from others."""
    whole = len("".join(text)) >= _DISTINCTIVE_LENGTH and _has(said, text)
    return whole or any(
        is_figure(token)
        and (
            (len(token) >= _DISTINCTIVE_LENGTH and _has(text, [token]))
            or (at > 0 and _has(text, said[at - 1 : at + 1]))
        )
        for at, token in enumerate(said)
    )


def has_unknown_figure(
    said: Sequence[str], known: Sequence[str], rough: Collection[str] = ()
) -> bool:
    """Tell whether a figure was said that is not among the known words."""
    for before, token in zip(["", *said], said, strict=False):
        if not is_figure(token) or before in rough:
            continue
        # "MERV 1" is not "20x25x1 MERV 11", though that has a 1.
        follows = (b for a, b in pairwise(known) if a == before)
        is_headed = before.isalpha() and any(map(str.isdigit, follows)) and token.isdigit()
        if not _has(known, [before, token] if is_headed else [token]):
            return True
    return False


def _is_part(part: Sequence[str], whole: Sequence[str]) -> bool:
    return _is_within(part, whole) and is_quoted(whole, part)


def _is_within(part: Sequence[str], whole: Sequence[str]) -> bool:
    same = _pieces(part) == _pieces(whole)
    return same or (
        all(_has(whole, [token]) for token in part) and not has_unknown_figure(part, whole)
    )


def _has(whole: Sequence[str], part: Sequence[str]) -> bool:
    """Tell whether `whole` contains `part`. "MERV-11" is "MERV 11", but 1 is not found in 11."""
    return _pieces(part) in _pieces(whole)


def _pieces(words: Sequence[str]) -> str:
    return f" {' '.join(_PIECE.findall(' '.join(words)))} "


class Naming(Enum):
    """How a description names the object. The value is the fit that this alone gives."""

    NONE = 0.0
    HEAD = 0.35
    """Only the head noun matches: "air filter" for a furnace filter, "gas valve" for a valve."""
    FULL = 0.75


@dataclass(frozen=True, slots=True)
class Fit:
    score: float
    naming: Naming = Naming.NONE
    by_label: bool = False
    only_named: bool = False
    """It gives the name and nothing that is not known of the object."""
    contradicted: bool = False
    embedded: bool = False
    other_colour: bool = False
    """Nothing but a colour contradicts it."""
    narrowed: bool = False
    """It has the object's whole name inside a longer one, as "air purifier filter" has."""
    unexplained: bool = False
    """It gives the thing a name, an owner, a shape or a material that the object lacks."""


class Description:
    def __init__(
        self,
        language: Language,
        text: str,
        embedding: TextVector | None,
        names: Collection[str],
        kind: str = "",
    ) -> None:
        """Parse a description.

        `names` are those of the known objects: if one is called a light or a picture, that word is
        read as a noun. `kind` is the class that the text begins with, if the caller gave one.
        """
        data = load(language.code, "objects")
        self._language = language
        self._embedding = embedding
        self._key, self._trigrams = cache(language.grammar.key), cache(fuzzy.trigrams)
        self._same: dict[str, str] = {
            word: group.split()[0] for group in data["same"] for word in group.split()
        }
        self._parsed = cache(self._parse)
        nouns = {self._parsed(name)[1] for name in names}
        self._fillers = {*data["fillers"].split(), *data["links"].split()} - nouns
        self._groups = [
            [{*side.split()} for side in group] for group in (data["colours"], *data["contrasts"])
        ]
        self._unlike = [[{*side.split()} for side in group] for group in data["unlike"]]
        self._looks = {*map(self._stem, {*data["looks"].split()}.union(*self._groups[0]))} - nouns
        self._phrases = [
            [*map(self._stem, words)]
            for clause in _BREAK.split(text)
            for is_filler, words in groupby(printed_words(clause), self._fillers.__contains__)
            if not is_filler
        ]
        self._tokens = printed_words(text)
        self._words = self._content(text)
        self._subject = self._subject_of(text)
        naming = list(self._naming_words(text, data))
        # After its class, a description begins with its own word for the same thing.
        synonym = self._subject_of(text.removeprefix(kind))[-1:] if kind else ()
        self._whose = {word for word, owns in naming if owns or word in self._subject}
        self._which = self._whose | {word for word, _ in naming if word not in synonym}
        ends = (" ".join(self._subject[-size:]) for size in (1, 2, 3))
        things = language.things
        self._subject_keys = {things.named(end).key for end in ends if things.is_name(end)}

    def __bool__(self) -> bool:
        return bool(self._words)

    def fit(self, one: Object, where: str = "") -> Fit:
        """`where` is the place that was given with the description, which may repeat it."""
        names = [*filter(None, (one.variety or one.thing.name, one.canonical_class))]
        about = " . ".join((*names, one.label, *one.descriptions))
        place = one.place.name if one.place else ""
        known = self._vocabulary(f"{about} . {one.text} . {one.material} . {one.mounting} {place}")
        by_label = bool(one.label) and self._is_label(one.label, names)
        naming = max(
            (self._naming(name, known) for name in (*names, one.label)), key=lambda n: n.value
        )
        named = self._vocabulary(" . ".join(names))
        details = {
            word: _LOOKS_WEIGHT if word in self._looks else 1.0
            for word in self._words
            if naming is Naming.NONE or not self._is_among(word, named)
        }
        shared = sum(weight for word, weight in details.items() if self._is_known(word, known))
        total = sum(details.values())
        overlap = min(shared / max(total * _FULL_OVERLAP, 2), 1)
        all_known = shared == total
        score = naming.value + (1 - naming.value) * overlap
        meaning = self._meaning(one)
        if meaning is not None:
            score = max(score, (score + meaning) / 2, min(meaning, DOUBTED))
        is_repeated = bool(self._tokens) and any(
            self._tokens in (said, [*printed_words(names[0]), *said])
            for said in map(printed_words, one.descriptions or [""])
        )
        if by_label or is_repeated or (all_known and naming is Naming.FULL):
            score = 1.0
        elif naming is Naming.NONE and all_known and total >= _DISTINCTIVE_DETAILS:
            score = max(score, Naming.FULL.value)
        elif naming is Naming.NONE and any(map(self._mentions, names)):
            score = MENTIONED
        elif naming is Naming.NONE and not self._may_be_about(known, one):
            is_alike = overlap >= _ALIKE_WORDS or (meaning or 0) >= _ALIKE_MEANING
            score = CONTRADICTED if is_alike else 0.0
        colour, *contrasts = self._differences(about, self._groups)
        if contradicted := colour or any(contrasts):
            score = min(score, CONTRADICTED)
        only_named = naming is Naming.FULL and all_known
        embedded, other_colour = meaning is not None, colour and not any(contrasts)
        explained = known | self._looks | self._vocabulary(where)
        identifying = self._which if one.descriptions else self._whose
        unknown = {word for word in identifying if not self._is_known(word, explained)}
        narrowed = naming is Naming.FULL and not unknown.isdisjoint(self._subject)
        return Fit(
            *(score, naming, by_label, only_named, contradicted, embedded, other_colour),
            narrowed=narrowed,
            unexplained=bool(unknown)
            or any(self._differences(f"{about} {one.material}", self._unlike)),
        )

    def _naming(self, name: str, known: frozenset[str]) -> Naming:
        words, subject = self._content(name), self._subject
        if not (words and subject):
            return Naming.NONE
        key, head = self._parsed(name)
        is_alias = key in self._subject_keys
        if not (is_alias or self._is_among(subject[-1], [head])):
            return Naming.NONE
        if not (is_alias or all(self._is_among(word, self._words) for word in words)):
            return Naming.HEAD
        modifier = subject[-2] if len(subject) > 1 else None
        is_narrowed = (
            modifier and modifier not in self._looks and not self._is_among(modifier, known)
        )
        return Naming.HEAD if len(words) == 1 and is_narrowed else Naming.FULL

    def _parse(self, name: str) -> tuple[str, str]:
        """Return a name's key, and the word that says what it is: "iphone" in "iPhone 13"."""
        worded = " ".join(word for word in printed_words(name) if not is_figure(word))
        head = self._language.grammar.head(worded)
        return self._language.things.named(name).key, self._stem(head)

    def _mentions(self, name: str) -> bool:
        """A furnace is mentioned in "a filter for the furnace", but not in "a furnace filter"."""
        words = self._content(name)
        return bool(words) and any(phrase[-len(words) :] == words for phrase in self._phrases)

    def _is_label(self, label: str, names: Sequence[str]) -> bool:
        """Tell whether the description uses the label.

        One that only repeats the class does not count.
        """
        words, named = self._content(label), self._vocabulary(" . ".join(names))
        own = [word for word in words if word not in named]
        about_it = not self._subject or self._is_among(self._subject[-1], {*words, *named})
        return bool(own) and about_it and {*words} <= {*self._words}

    def _may_be_about(self, known: frozenset[str], one: Object) -> bool:
        """Tell whether it calls the thing what an earlier description did, or nothing at all."""
        if not all(word in self._looks or self._is_known(word, known) for word in self._subject):
            return False
        if not self._subject or self._subject[-1] in self._looks:
            return all(self._is_known(word, known) for word in self._subject[-1:])
        earlier = [word for text in one.descriptions for word in self._subject_of(text)[-1:]]
        return self._is_among(self._subject[-1], [*earlier, *self._content(one.text)])

    def _is_known(self, word: str, known: frozenset[str]) -> bool:
        """Tell whether a word is known, alone or joined to its neighbour: "shut off"."""
        pairs = pairwise(self._words)
        return self._is_among(word, known) or any(
            a + b in known for a, b in pairs if word in (a, b)
        )

    def _differences(self, about: str, groups: list[list[set[str]]]) -> Iterator[bool]:
        """Tell for each group of opposites, such as colours, whether the two texts disagree."""
        ours, theirs = {*self._tokens}, {*printed_words(about)}
        for group in groups:
            a, b = ({i for i, side in enumerate(group) if side & w} for w in (ours, theirs))
            yield bool(a and b and not a & b)

    def _meaning(self, one: Object) -> float | None:
        ours = self._embedding
        cosines = [
            float(np.frombuffer(ours.vector, "<f4") @ np.frombuffer(theirs.vector, "<f4"))
            for theirs in one.embeddings
            if ours and (ours.model, len(ours.vector)) == (theirs.model, len(theirs.vector))
        ]
        if not cosines:
            return None
        return min(max((max(cosines) - _UNRELATED) / (_PARAPHRASE - _UNRELATED), 0), 1)

    def _subject_of(self, text: str) -> list[str]:
        """Return the first phrase that has more than words for looks.

        It ends with the thing's noun.
        """
        phrase: list[str] = []
        for clause in _BREAK.split(text):
            for word in printed_words(clause):
                has_noun = bool(phrase) and phrase[-1] not in self._looks
                if word in self._fillers and has_noun:
                    return phrase
                if word not in self._fillers and not is_figure(word):
                    phrase.append(self._stem(word))
            if phrase and phrase[-1] not in self._looks:
                break
        return phrase

    def _naming_words(self, text: str, data: Mapping[str, Any]) -> Iterator[tuple[str, bool]]:
        """Yield each word that may identify the thing, and whether it names the owner.

        Words for its parts, its surroundings and its state are left out.
        """
        asides, owners, holders = (data[part].split() for part in ("asides", "owners", "holders"))
        for clause in _BREAK.split(text):
            link = ""
            for word in printed_words(clause):
                # "With rows of switches" is still a part.
                if word in (*asides, *owners, *holders) and not (link in asides and word == "of"):
                    link = word
                    continue
                is_state, is_filler = re.fullmatch(data["states"], word), word in self._fillers
                if not (link in asides or is_state or is_filler or is_figure(word)):
                    yield self._stem(word), link in owners

    def _content(self, text: str) -> list[str]:
        return [self._stem(word) for word in printed_words(text) if word not in self._fillers]

    def _vocabulary(self, text: str) -> frozenset[str]:
        words = self._content(text)
        pairs = (a + b for a, b in pairwise(words))
        return frozenset((*words, *pairs))

    def _stem(self, word: str) -> str:
        stem = self._key(word)
        return self._same.get(stem, stem)

    def _is_among(self, word: str, others: Collection[str]) -> bool:
        if word in others or is_figure(word):
            return word in others
        ours = self._trigrams(word)
        return any(
            fuzzy.overlap(ours, self._trigrams(other)) >= _SAME_WORD
            for other in others
            if other[:1] == word[:1]
        )
