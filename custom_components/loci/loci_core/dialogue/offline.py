"""The answers that a pendant keeps for when it has no connection."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice, zip_longest

from ..language import distances
from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..language.times import Times
from ..memory.household import Memory
from ..memory.pendants.voices import Voice
from ..text.tokens import sayable_words
from .finder import Finder

# What MultiNet7 can listen for.
MOST_PHRASES = 200
MOST_ANSWERS = MOST_PHRASES // 2
_PHRASE = re.compile(r"[a-z ]{2,63}")
UNMATCHED = "*"


@dataclass(frozen=True, slots=True)
class Clip:
    id: str
    speech: str
    phrases: tuple[str, ...]
    gist: tuple[str, ...] = ()
    """What it says, less the time."""


@dataclass(frozen=True, slots=True)
class Pack:
    clips: tuple[Clip, ...]
    version: str = field(init=False)
    """Each reply to a frame compares it, on the event loop."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "version", _digest(*self._lines()))

    @property
    def gist(self) -> frozenset[tuple[str, ...]]:
        return frozenset(clip.gist for clip in self.clips)

    def listing(self) -> str:
        lines = [f"loci-pack 1 {self.version}", *self._lines(), f"end {len(self.clips)}"]
        return "".join(f"{line}\n" for line in lines)

    def _lines(self) -> list[str]:
        return ["\t".join((clip.id, *clip.phrases)) for clip in self.clips]


class Offline:
    def __init__(self, language: Language, memory: Memory, finder: Finder) -> None:
        self._names = language.things
        self._book = language.book
        self._memory = memory
        self._finder = finder

    def pack(self, times: Times, voice: Voice) -> Pack:
        """`times` must be lasting. What was told or taught comes first, then what is newest."""
        stays = sorted(
            self._memory.stays(),
            key=lambda stay: (not (stay.newest.told or stay.taught), -stay.last_seen_ms),
        )
        each = dict.fromkeys(Named(stay.thing, stay.variety) for stay in stays)
        askable = ((named, phrases) for named in each if (phrases := self._phrases(named)))
        chosen = dict(islice(askable, MOST_ANSWERS - 2))
        # Every thing gets its first phrase before any gets a second.
        in_turn = zip_longest(*([(p, named) for p in phrases] for named, phrases in chosen.items()))
        owners: dict[str, Named] = {}
        calls = tuple(self._book.phrases["offline_calls"])
        for phrase, named in filter(None, chain.from_iterable(in_turn)):
            if len(owners) < MOST_PHRASES - 1 - len(calls):
                owners.setdefault(phrase, named)
        unmatched = self._book.say("offline_unmatched")
        clips = [Clip(_digest(unmatched, repr(voice)), unmatched, (UNMATCHED,), (repr(voice),))]
        for named in dict.fromkeys(owners.values()):
            own = tuple(phrase for phrase, owner in owners.items() if owner == named)
            clips += self._clip(named, own, times, voice)
        distress = self._book.say("offline_distress")
        return Pack((*clips, Clip(_digest(distress, repr(voice)), distress, calls, (repr(voice),))))

    def _clip(
        self, named: Named, phrases: tuple[str, ...], times: Times, voice: Voice
    ) -> Iterator[Clip]:
        """A closed list can mishear, so the answer begins with what it is about."""
        if (found := self._finder.whereabouts(named)) is None:
            return
        book, brief = self._book, replace(found, later=found.later[:1], earlier=())
        answer = sentences(self._finder.answer(named, brief, times).speech)
        speech = sentences(book.say("offline_answer", name=book.called(named), answer=answer))
        speech = distances.in_full(book, speech)
        gist = (
            named.key,
            *(f"{c.stay.id} {c.evidence.certainty} {c.stay.gone_ms}" for c in brief.clues),
        )
        yield Clip(_digest(speech, repr(voice)), speech, phrases, gist)

    def _phrases(self, named: Named) -> list[str]:
        book = self._book
        others = [] if named.variety else list(self._names.other_names(named.thing))
        phrases = [
            self._plain(form.format(own=book.own(Named(named.thing, name)), name=name))
            for forms in zip(*book.phrases["offline_questions"], strict=True)
            for name in dict.fromkeys([book.called(named), *others])
            for form in [forms[book.grammar.is_plural(name)]]
        ]
        return [phrase for phrase in dict.fromkeys(phrases) if _PHRASE.fullmatch(phrase)]

    def _plain(self, phrase: str) -> str:
        return " ".join(sayable_words(phrase, self._book.phrases["digits"]))


def _digest(*texts: str) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
