"""Stores the text in a view, and finds things and places by the words that were read there."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import islice

from ..clock import DAY_MS, Clock
from ..language import Language, Named, Times, sentences
from ..model import Occasion, Period, Place, SourceKind, Stay, Thing
from ..privacy import Audience, Role, Scope
from ..text import Word
from ..things import Answer, Clue, Finder, Status, Whereabouts
from ..vision import View
from .page import Page
from .parser import PageParser
from .phrases import TextSpeech
from .search import Nearness, ReadingHit, best_hit
from .store import SITTING_MS, ReadingStore, ShownPicture, StoredReading

_HITS_CONSIDERED = 200
_PLACES_SPOKEN = 3
_LINES_LISTED = 12
# In a longer line, a name is only a mention of the thing, and not its label.
_LABEL_WORDS = 7


class LastPicture:
    """The newest picture that was shown on purpose, which is what "this" means."""

    def __init__(self, readings: ReadingStore, audience: Audience, clock: Clock) -> None:
        self._readings = readings
        self._audience = audience
        self._clock = clock

    def last(self) -> ShownPicture | None:
        return next(iter(self._shown()), None)

    def is_disputed(self) -> bool:
        """Tell whether someone else has sent a picture just after the speaker's own."""
        own = [self._is_own(each) for each in self._shown() if self.is_recent(each)]
        return any(own) and not own[0]

    def since(self, record: StoredReading) -> ShownPicture | None:
        """Return the newest picture, if that was shown after this text was read."""
        newest = self.last()
        if newest is None or newest.reading_id == record.id:
            return None
        return newest if newest.at_ms >= record.evidence.at_ms else None

    def text_of(self, shown: ShownPicture) -> StoredReading | None:
        return None if shown.reading_id is None else self._readings.get(shown.reading_id)

    def is_recent(self, shown: ShownPicture) -> bool:
        return abs(self._clock() - shown.at_ms) <= SITTING_MS

    def _shown(self) -> list[ShownPicture]:
        """Return the last pictures that the caller may know of, the newest first.

        A user is not told of others' private pictures. A guest at a shared speaker is told of
        recent ones, as they may have sent them.
        """
        every, spaces = self._readings.last_shown.newest_first(), self._audience.spaces
        is_guest = self._audience.caller.role is Role.GUEST
        return [
            each for each in every if each.space in spaces or (is_guest and self.is_recent(each))
        ]

    def _is_own(self, shown: ShownPicture) -> bool:
        caller = self._audience.caller
        return shown.sender in (caller.id, *caller.pendants)


class ReadingService:
    def __init__(
        self,
        language: Language,
        store: ReadingStore,
        audience: Audience,
        finder: Finder,
        clock: Clock,
    ) -> None:
        self.store = store
        self.parser = PageParser(language)
        self._grammar = language.grammar
        self._names = language.things
        self._book = language.book
        self._finder = finder
        self._clock = clock
        self._speech = TextSpeech(language.book)
        self._last_picture = LastPicture(store, audience, clock)

    def record(self, view: View, occasion: Occasion, shown_id: int | None = None) -> None:
        """Store a view's text.

        `shown_id` is the picture's id in `LastShown`, if it already has one.
        """
        deliberate, last_shown = occasion.deliberate, self.store.last_shown
        if deliberate and shown_id is None:
            shown_id = last_shown.add(occasion.space, occasion.source.author, self._clock())
        if page := self.parser.page(view, deliberate=deliberate):
            reading_id = self.store.record(page, occasion, deliberate=deliberate)
            if shown_id is not None and reading_id is not None:
                last_shown.was_read(shown_id, reading_id)

    def find(self, named: Named, times: Times) -> Answer | None:
        """Say where a thing's name was read. That is never sure: it may be on a shopping list."""
        content = self.parser.content(named)
        if not content or (self._finder.can_recognise(named.thing) and not named.variety):
            return None
        if self._names.is_person(named.thing) or not (hits := self._labels(content)):
            return None
        speech, (record, hit) = self._speech, hits[0]
        said = [self._word_seen(*each, times, also=i > 0) for i, each in enumerate(hits)]
        parts = [
            said[0],
            self._book.say("from_photo") * (record.evidence.source.kind is SourceKind.PHOTO),
            speech.say("word_alone", subject=self._book.subject(named)),
            *said[1:_PLACES_SPOKEN],
        ]
        if more := len(said[_PLACES_SPOKEN:]):
            parts.append(self._book.say("more_places", more > 1, count=more))
        if hit.nearness is not Nearness.EXACT:
            parts.insert(0, self.near_word(content, hit))
        best, *others = (_clue(named.thing, record) for record, _ in hits)
        last_ms = max(record.evidence.at_ms for record, _ in hits)
        found = Whereabouts(best, (), tuple(others), individual=False, last_seen_ms=last_ms)
        return Answer(Status.FOUND, named.thing.name, sentences(*parts), found)

    def in_place(self, place: Place, period: Period | None, times: Times) -> str:
        """Say what text was last shown in a place.

        In a photo of a drawer, it may be all LOCI made out.
        """
        if next(self.store.shown(period), None) is None:
            return ""  # Walking a whole room's boxes again is not needed.
        there = self.store.at(each.key for each in self._finder.tree.within(place))
        record = next(there.shown(period), None)
        if record is None or record.place is None:
            return ""
        evidence, lines = record.evidence, list(record.page.lines)
        # Leave doses out of an old reading, as another box may lie there by now.
        if self._last_picture.since(record) or self._clock() - evidence.at_ms > DAY_MS:
            lines = self.parser.without_doses(record.page)
        if not lines:
            return ""
        seen = self._speech.say(
            "word_seen" if len(lines) <= _LINES_LISTED else "text_seen",
            words=self._speech.quoted(lines[:_LINES_LISTED]),
            where=self._book.at(record.place, evidence.preposition),
            when=times.ago(evidence.at_ms, evidence.until_ms),
        )
        return sentences(seen, self._speech.warning(lines))

    def widened(self, scope: Scope) -> Scope:
        """Add the keys that a thing's text is kept under: "ibuprofen" for "ibuprofen box"."""
        if scope.thing_key is None:
            return scope
        key = self._grammar.key(scope.variety) or scope.thing_key
        return replace(scope, text_keys=self.parser.keys_within(key))

    def name(self, named: Named, page: Page) -> None:
        """Tie text that has just been read to the name that a person used for it."""
        drugs = list(filter(self.is_drug, self.parser.content(named).split()))
        hits = [best_hit(self._grammar.key(drug), page.terms) for drug in drugs]
        is_absent = any(
            not hit or hit.warned_of or hit.nearness is Nearness.SIMILAR for hit in hits
        )
        if is_absent and self.parser.has_a_dose(page):
            return  # Someone who cannot see may have picked up the wrong box.
        now_ms = self._clock()
        for record in self.store.newest(Period(now_ms - SITTING_MS, now_ms)):
            if record.deliberate and record.page.words_and_secrets == page.words_and_secrets:
                self.store.add_tie(record, self.parser.called(named))
                return

    def is_drug(self, word: str) -> bool:
        """Tell whether a word is a medicine's name, by its form or by a label that was read."""
        return self.parser.is_drug(word) or any(
            self.store.newest(tied_to=self.parser.drug(word).key)
        )

    def search(
        self,
        content: str,
        period: Period | None,
        among: ReadingStore,
        *,
        near: bool,
        not_in: Container[Place | None] = (),
    ) -> Iterator[tuple[StoredReading, ReadingHit]]:
        """Search for a name.

        Only a rare one may match a similar word, as it may have been misheard.

        A clearly read "mallet" is not a wallet.
        """
        is_rare = not self._names.is_ordinary(content)
        key = self._grammar.key(content)
        for record, hit in among.search(key, period, near=near, not_in=not_in):
            if not hit.warned_of and (is_rare or hit.nearness is not Nearness.SIMILAR):
                yield record, hit

    def near_word(self, asked: str, hit: ReadingHit) -> str:
        words = self._speech.quoted([(Word(hit.as_read),)])
        letters = " ".join(re.findall(r"\.?\d+(?:[.,/]\d+)*|[^\W_]", hit.as_read.upper()))
        return self._speech.say("by_near_word", asked=asked, words=words, letters=letters)

    def _labels(self, content: str) -> list[tuple[StoredReading, ReadingHit]]:
        """Return the newest reading in each place, of those that come nearest to the name."""
        hits = self._in_each_place(content, near=False) or self._in_each_place(content, near=True)
        nearest = min((hit.nearness for _, hit in hits), default=None)
        best = [(record, hit) for record, hit in hits if hit.nearness is nearest]
        return sorted(best, key=lambda each: each[0].place is None)

    def _in_each_place(self, content: str, *, near: bool) -> list[tuple[StoredReading, ReadingHit]]:
        found: dict[Place | None, tuple[StoredReading, ReadingHit]] = {}
        hits = self.search(content, None, self.store, near=near, not_in=found)
        is_rare = not self._names.is_ordinary(content)
        for record, hit in islice(hits, _HITS_CONSIDERED):
            is_label = is_rare or len(record.page.lines[hit.line]) <= _LABEL_WORDS
            if is_label and not any(self._is_a_sheet(tie.thing) for tie in record.page.ties):
                found[record.place] = (record, hit)
        return list(found.values())

    def _is_a_sheet(self, thing: Thing) -> bool:
        return self.parser.is_sheet(thing.name)

    def _word_seen(
        self, record: StoredReading, hit: ReadingHit, times: Times, *, also: bool
    ) -> str:
        book, evidence, line = self._book, record.evidence, record.page.lines[hit.line]
        where = (
            book.at(record.place, evidence.preposition) if record.place else book.say("somewhere")
        )
        words = line if len(line) <= _LABEL_WORDS else (Word(hit.as_read),)
        return self._speech.say(
            "word_also_seen" if also else "word_seen",
            words=self._speech.quoted([words]),
            where=where,
            when=times.when(evidence.at_ms, evidence.until_ms),
        )


def _clue(thing: Thing, record: StoredReading) -> Clue:
    """Wrap a reading in a made-up stay, as a clue needs one."""
    stay = Stay(
        id=0,
        scene_id="",
        thing=thing,
        place=record.place,
        variety="",
        first_seen_ms=record.first_ms,
        ended_ms=None,
        count=1,
        occasions=1,
        most_at_once=1,
        newest=record.evidence,
        newest_sure=None,
    )
    return Clue(stay, record.evidence)
