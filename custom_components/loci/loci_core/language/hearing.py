"""From a transcript to plain words, and to any wish in it such as "privately"."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from ..limits import TEXT_CHARACTERS
from ..text import with_pauses
from .data import load, unfolded, whole_words, words_of
from .numbers import numbers_of

PAUSE = ","
_REPEATED = re.compile(r"\b([^\W\d]+(?: [^\W\d]+)?)(?:(?: ,)? \1\b(?!'))+")


@dataclass(frozen=True, slots=True)
class Heard:
    spoken: str
    """With only spelling and hesitations put right."""
    plain: str
    """Also without politeness and openers."""
    correction: str = ""
    """What the speaker said after correcting themselves, which `plain` then stops short of."""


class Hearing:
    def __init__(self, language: str) -> None:
        data = load(language, "hearing")
        self._rewrites = [(whole_words(pattern), to) for pattern, to in data["rewrites"]]
        self._hesitations = whole_words(f"(?:, )?(?:{unfolded(data['hesitations'])})(?: ,)?")
        self._pleasantries = whole_words(data["pleasantries"])
        self._openers = re.compile(rf"(?:^|(?<=, ))(?:(?:{unfolded(data['openers'])})(?: ,)? )+")
        self._closers = re.compile(f"(?<=\\S)(?: (?:, )?(?:{unfolded(data['closers'])}))+$")
        self._corrections = whole_words(data["corrections"])
        restart, self._restarted = data["restart"]
        self._restart = re.compile(restart)
        self.question_mark: str = data.get("question_mark", "")
        """The words that make a statement into the question that its mark shows it to be."""
        self._noise = re.compile(unfolded(data["noise"]))
        self._thousands = re.compile(data["thousands"])
        measures = unfolded(words_of(language)["counts"]["measures"])
        self._two_numbers = re.compile(
            rf"({numbers_of(language).first_word}) \1(?:-| (?:{measures})\b)"
        )
        # Several steps hear the same sentence. No earlier one is kept, as it may be private.
        self.hear = lru_cache(maxsize=1)(self._hear)

    def _hear(self, text: str) -> Heard:
        spoken = trimmed(with_pauses(self._thousands.sub("", text), PAUSE))
        spoken = self._restart.sub(self._restarted, spoken)
        spoken = trimmed(self._hesitations.sub(" ", spoken))
        for pattern, replacement in self._rewrites:
            spoken = pattern.sub(replacement, spoken)
        spoken = _REPEATED.sub(self._once, spoken)
        polite = trimmed(self._pleasantries.sub(" ", spoken))
        for marker in reversed(list(self._corrections.finditer(polite))):
            before, after = self._core(polite[: marker.start()]), trimmed(polite[marker.end() :])
            if " " in before and after:
                return Heard(spoken, before, after)
        return Heard(spoken, self._core(polite))

    def is_noise(self, text: str) -> bool:
        return self._noise.fullmatch(self.hear(text).plain) is not None

    def _once(self, repeated: re.Match[str]) -> str:
        """Drop a stammer, which "two two litre bottles" is not."""
        is_meant = self._two_numbers.match(repeated.string, repeated.start())
        return repeated[0] if is_meant else repeated[1]

    def _core(self, text: str) -> str:
        return self._closers.sub("", trimmed(self._openers.sub("", trimmed(text))))


def trimmed(text: str) -> str:
    """Return the words with single spaces and single pauses, and no pause at either end."""
    text = re.sub(f"(?:{PAUSE} )+{PAUSE}", PAUSE, " ".join(text.split()))
    return text.strip(f" {PAUSE}")


class Wish(NamedTuple):
    private: bool | None
    """True for "privately", False for "for everyone", None if the speaker said neither."""
    rest: str
    """The sentence without the wish."""
    dictated: str
    """The same for a note. A closing wish with no pause before it stays: it may be note text."""
    space: str = ""
    """The name of the private space, if the speaker gave one."""


class Afterthought(NamedTuple):
    """A sentence that is only about who may know something."""

    thing: str | None = None
    asks: bool = False


class Wishes:
    def __init__(self, language: str) -> None:
        data = dict(load(language, "privacy"))
        inner = data.pop("inner")
        somebody = data["somebody"]
        data = {name: unfolded(each).replace("<somebody>", somebody) for name, each in data.items()}
        self._hints = re.compile(data["hints"], re.IGNORECASE)
        either = f"(?:(?P<shared>{data['shared']})|{data['private']})"
        start = rf"\W*{data['lead_in']}"
        self._leading = re.compile(
            rf"{start}(?:{data['in_a_space']}|{either}\b"
            rf"|{data['with_a_pause']}(?=[,:.])|{data['keeps_from']})"
            rf"\W*(?:{data['joiner']})?",
            re.IGNORECASE,
        )
        self._trailing = re.compile(
            rf"(?:(?P<pause>[,.;:!\u2013\u2014])| ) ?(?:{data['joiner']})?"
            rf"(?:{data['please']} )?{either}"
            rf"{data['closer']}[\s.!]*$",
            re.IGNORECASE,
        )
        self._afterthought = re.compile(
            rf"{start}(?:{data['private']}|{data['hides_a_thing']}|(?P<asks>{data['asks_who']}))"
            rf"{data['closer']}\W*",
            re.IGNORECASE,
        )
        self._start = re.compile(start, re.IGNORECASE)
        self._inner = [(re.compile(old, re.IGNORECASE), new) for old, new in inner]

    def hints(self, text: str) -> bool:
        """Tell whether a sentence has a word of secrecy, whatever its shape."""
        return bool(self._hints.search(_plain(text)) or self.hear(text).private)

    def afterthought(self, text: str) -> Afterthought | None:
        match = self._afterthought.fullmatch(_plain(text[:TEXT_CHARACTERS]))
        return match and Afterthought(match["thing"], bool(match["asks"]))

    def hear(self, text: str) -> Wish:
        if len(text) > TEXT_CHARACTERS:
            return Wish(None, text, text)  # It will be refused.
        said = _plain(text)
        if match := self._leading.match(said):
            rest = self.hear(said[match.end() :])  # It may be said twice.
            private = not match["shared"] or bool(rest.private)
            return rest._replace(private=private, space=match["space"] or rest.space)
        if match := self._trailing.search(said):
            rest_of_it = said[: match.start()]
            if not match["shared"]:
                return Wish(True, rest_of_it, rest_of_it if match["pause"] else text)
            # In "there is cake for everyone", nothing is said of who may know.
            if match["pause"]:
                return Wish(False, rest_of_it, rest_of_it)
        core = self._start.sub("", said, count=1)
        for pattern, replacement in self._inner:
            if pattern.match(core):
                plain = pattern.sub(replacement, core, count=1)
                return Wish(True, plain, plain)
        return Wish(None, text, text)


def _plain(text: str) -> str:
    return " ".join(text.split()).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


@cache
def wishes_of(language: str) -> Wishes:
    return Wishes(language)
