"""Decides which sentences LOCI takes from another agent. Needs Home Assistant's hassil."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from hassil.expression import TextChunk
from hassil.intents import Intents, SlotList, TextSlotList, TextSlotValue
from hassil.recognize import recognize
from hassil.util import normalize_text, remove_punctuation

from ..limits import TEXT_CHARACTERS
from ..text import is_code, symbols_of
from .data import closest, load, unfolded
from .hearing import wishes_of
from .language import Language

_MOST_WORDS_TRIED = 16
_LONGEST_NAME = 10

Names = tuple[set[str], set[str], set[str]]
"""The phrases that name things, places where something is remembered, and the home's areas."""


class SentenceFilter:
    """Creating it and calling `covers` both block. `covers` may be called from any thread."""

    def __init__(
        self,
        language: str,
        names: Callable[[set[str]], Names],
        also: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._always, self._named = _parsed(closest(language))
        self._understanding = Language(closest(language)).understanding
        self._no_name = re.compile(load(closest(language), "claims")["no_name"], re.IGNORECASE)
        self._names = names
        self._also = also
        self._wishes = wishes_of(closest(language))

    def covers(self, text: str) -> bool:
        # The rest could take long to match, and LOCI refuses it anyway.
        text = text[:TEXT_CHARACTERS].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        wish = self._wishes.hear(text)
        if wish.private or self._wishes.afterthought(text):
            return True  # It is handed back unless it is about a telling or a note.
        text = wish.rest
        call = self._understanding.call_in(text)
        if (call and call.claimed) or recognize(text, self._always) or self._also(text):
            return True
        # First try every phrase as a name. Most sentences fail even so, and then a command such as
        # switching on a light never waits for the store.
        every = _phrases(remove_punctuation(normalize_text(text)))
        phrases = {each for each in every if not self._no_name.search(each)}
        codes = _slot({each for each in every if is_code(symbols_of(each))})
        is_short = len(text.split()) <= _MOST_WORDS_TRIED
        if is_short and not self._matches(text, phrases, phrases, phrases, codes):
            return False
        things, places, areas = self._names(phrases)
        return self._matches(text, things, places, places | areas, codes)

    def _matches(
        self, text: str, things: set[str], places: set[str], rooms: set[str], codes: SlotList
    ) -> bool:
        known = _slot(things)
        slots = {
            "known_thing": known,
            "owned_thing": _slot({name for name in things if "'" in name}),
            "known_place": known if places is things else _slot(places),
            "known_room": known if rooms is things else _slot(rooms),
            "valid_code": codes,
        }
        return recognize(text, self._named, slots) is not None


@cache
def _parsed(language: str) -> tuple[Intents, Intents]:
    """Return the sentences that take any name, and those that need a known one."""
    data = load(language, "claims")
    templates, known = list(map(unfolded, data["templates"])), data["known"]
    named = [each for each in templates if any(f"<{part}>" in each for part in known)]
    others = [each for each in templates if each not in named]
    parts = data["parts"] | known
    return _intents(language, others, data["parts"]), _intents(language, named, parts)


def _intents(language: str, templates: list[str], parts: Mapping[str, str]) -> Intents:
    """Build hassil intents. Each list is a wildcard, unless `recognize` is given its values."""
    rules = {name: unfolded(part) for name, part in parts.items()}
    lists = re.findall(r"{(\w+)}", "".join([*templates, *rules.values()]))
    return Intents.from_dict(
        {
            "language": language,
            "intents": {"claimed": {"data": [{"sentences": templates}]}},
            "expansion_rules": rules,
            "lists": {name: {"wildcard": True} for name in lists},
        }
    )


def _slot(phrases: set[str]) -> SlotList:
    """`from_strings` would normalise each phrase again, which takes longer than the matching."""
    return TextSlotList(None, [TextSlotValue(TextChunk(each), each) for each in phrases])


def _phrases(text: str) -> set[str]:
    """Return each run of words that could be a name."""
    words = list(re.finditer(r"\w+", text))
    return {
        text[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index : index + _LONGEST_NAME]
    }
