"""Reading aloud, keeping what was read, and finding things by the words on them."""

import re
from dataclasses import replace
from itertools import islice

from ...clock import DAY_MS, Clock
from ...language.language import Language
from ...language.names import Named
from ...language.phrasebook import sentences
from ...language.request import Kind, ReadTextRequest, Request, TextSource
from ...language.times import Times
from ...limits import TEXT_CHARACTERS
from ...memory import Memory
from ...model import Occasion, Period, Place, SourceKind, Stay, Thing
from ...privacy.scope import Scope
from ...readings.page import DRUG_PREFIX, Page
from ...readings.parser import PageParser
from ...readings.search import Nearness, ReadingHit, best_hit
from ...readings.store import SITTING_MS, StoredReading
from ...text.words import Word
from ...things.finder import Answer, Finder, Status
from ...things.whereabouts import Clue, Whereabouts
from ...vision.view import View
from ..conversation import Reply, Turn
from .recall import TextRecall
from .secrets import Secrets
from .speech import LastPicture, TextSpeech

_MAY_ASK_A_SECRET = (Kind.READ_TEXT, Kind.READ_NOTES, Kind.CHOICE, Kind.NOT_OURS)
_HITS_CONSIDERED = 200
_PLACES_SPOKEN = 3
_LINES_LISTED = 12
# In a longer line, a name is talk of the thing and not its label.
_LABEL_WORDS = 7


class ReadHandler:
    def __init__(self, language: Language, memory: Memory, finder: Finder, clock: Clock) -> None:
        self._grammar = language.grammar
        self._names = language.things
        self._book = language.book
        self._readings = memory.readings
        self._finder = finder
        self._clock = clock
        self._pages = PageParser(language)
        self._recital = TextSpeech(language.book)
        readings, pages, recital = self._readings, self._pages, self._recital
        self._newest = LastPicture(readings, memory.audience, recital, clock)
        self._recall = TextRecall(language, readings, finder, pages, recital, self._newest)
        self._secrets = Secrets(language, readings, pages, recital)

    def store(self, view: View, occasion: Occasion, shown_id: int | None = None) -> None:
        """`shown_id` is the picture's, if it was noted when it arrived."""
        deliberate, last_shown = occasion.deliberate, self._readings.last_shown
        if deliberate and shown_id is None:
            shown_id = last_shown.add(occasion.space, occasion.source.author, self._clock())
        if page := self._pages.page(view, deliberate=deliberate):
            reading_id = self._readings.record(page, occasion, deliberate=deliberate)
            if shown_id is not None and reading_id is not None:
                last_shown.was_read(shown_id, reading_id)

    def secret(self, turn: Turn, *, looked: bool = False) -> Reply | None:
        """Answer a question for a password or the like, if that was shown on purpose."""
        request = turn.request
        if request.kind not in _MAY_ASK_A_SECRET or is_shown(request):
            return None
        if (wanted := self._secrets.wanted(turn.text)) is None:
            return None
        may_be_in_hand = wanted.on_a_sheet and request.kind is Kind.READ_TEXT
        if may_be_in_hand and not looked and self.wants_a_look(turn):
            return None
        return self._secrets.reply(turn, wanted)

    def claims(self, sentence: str) -> bool:
        """Tell whether a question for a secret is safe to take from another agent."""
        wanted = self._secrets.wanted(sentence)
        return wanted is not None and (wanted.is_own or any(self._secrets.found(wanted, None)))

    def in_place(self, place: Place, period: Period | None, times: Times) -> str:
        """In a photo of a drawer, the words on the boxes may be all that LOCI could make out."""
        there = self._readings.at(each.key for each in self._finder.within(place))
        record = next(there.shown(period), None)
        if record is None or record.place is None:
            return ""
        evidence, lines = record.evidence, list(record.page.lines)
        # Another box may lie there by now.
        if self._newest.since(record) or self._clock() - evidence.at_ms > DAY_MS:
            lines = self._pages.without_doses(record.page)
        if not lines:
            return ""
        seen = self._recital.say(
            "word_seen" if len(lines) <= _LINES_LISTED else "text_seen",
            words=self._recital.quoted(lines[:_LINES_LISTED]),
            where=self._book.at(record.place, evidence.preposition),
            when=times.when(evidence.at_ms, evidence.until_ms),
        )
        return sentences(seen, self._recital.warning(lines))

    def with_article(self, sentence: str) -> str:
        """A name is known by its "the", which people leave out before a medicine's."""

        def led(match: re.Match[str]) -> str:
            is_drug = self._recall.is_drug(match[2])
            return match[1] + self._book.say("definite", name=match[2]) if is_drug else match[0]

        fuller = self._pages.bare_name.sub(led, sentence[: TEXT_CHARACTERS + 1])
        return fuller if len(fuller) <= TEXT_CHARACTERS else sentence

    def drug_names(self) -> list[str]:
        """Return the medicines that were read, which are safe to claim from another agent."""
        keys = self._readings.keys_after(DRUG_PREFIX)
        return list(self._names.all_names(Thing(key, key) for key in keys))

    def wants_a_look(self, turn: Turn) -> bool:
        """Where either may be meant, as by "read the receipt", a pendant looks first."""
        if is_shown(turn.request):
            return True
        return turn.speaker.pendant_id is not None and not _is_elsewhere(turn)

    def aloud(self, turn: Turn, view: View | None) -> Reply:
        """Read a view out. Store it first, so that it can be given the name that was used."""
        request, recital = turn.request, self._recital
        if view is None:
            return self._without_a_view(turn)
        named = self._names.named(request.thing) if request.thing else None
        text, is_in_hand = view.text, is_shown(request) or named is None
        if text is None or not text.lines:
            if not is_in_hand and not (text and text.unread):
                none = recital.say("none_in_front")
                return self._instead(turn, none, sentences(none, recital.say("turn_it")))
            return turn.reply(recital.advice(text))
        if named and is_in_hand and (page := self._pages.page(view, deliberate=True)):
            self._name(named, page)
        lines = [line.words for line in text.lines]
        form = "it_says" if is_in_hand else "in_front"
        return recital.reply(turn, lines, form, after=[recital.advice(text)])

    def recall(self, turn: Turn) -> Reply:
        unseen = None if _is_elsewhere(turn) else self._recital.say("no_camera")
        return self._recall.reply(turn, unseen)

    def quotes(self, speech: str) -> bool:
        return self._recital.quotes(speech)

    def find(self, named: Named, times: Times) -> Answer | None:
        """Say where a thing's name was read. That is never sure: it may be on a shopping list."""
        content = self._pages.content(named)
        if not content or (self._finder.can_recognise(named.thing) and not named.variety):
            return None
        if self._names.is_person(named.thing) or not (hits := self._labels(content)):
            return None
        recital, (record, hit) = self._recital, hits[0]
        said = [self._word_seen(*each, times, also=i > 0) for i, each in enumerate(hits)]
        parts = [
            said[0],
            self._book.say("from_photo") * (record.evidence.source.kind is SourceKind.PHOTO),
            recital.say("word_alone", subject=self._book.subject(named)),
            *said[1:_PLACES_SPOKEN],
        ]
        if more := len(said[_PLACES_SPOKEN:]):
            parts.append(self._book.say("more_places", more > 1, count=more))
        if hit.nearness is not Nearness.EXACT:
            parts.insert(0, self._recall.near_word(content, hit))
        best, *others = (_clue(named.thing, record) for record, _ in hits)
        last_ms = max(record.evidence.at_ms for record, _ in hits)
        found = Whereabouts(best, (), tuple(others), individual=False, last_seen_ms=last_ms)
        return Answer(Status.FOUND, named.thing.name, sentences(*parts), found)

    def widened(self, scope: Scope) -> Scope:
        """Add the keys that a thing's text is kept under: "ibuprofen" for "ibuprofen box"."""
        if scope.thing_key is None:
            return scope
        key = self._grammar.key(scope.variety) or scope.thing_key
        return replace(scope, text_keys=self._pages.keys_within(key))

    def _instead(self, turn: Turn, before: str, unseen: str) -> Reply:
        """Answer from memory what could not be read now."""
        secret = self.secret(turn, looked=True)
        return secret.after(before) if secret else self._recall.reply(turn, unseen, before)

    def _without_a_view(self, turn: Turn) -> Reply:
        if not is_shown(turn.request) and turn.request.thing:
            return self._instead(turn, "", self._recital.say("no_picture"))
        if turn.speaker.pendant_id:  # They are holding something up, and it is not a photo.
            return turn.reply(self._recital.say("no_picture"))
        return self._newest.reply(turn)

    def _name(self, named: Named, page: Page) -> None:
        drugs = list(filter(self._recall.is_drug, self._pages.content(named).split()))
        hits = [best_hit(self._grammar.key(drug), page.terms) for drug in drugs]
        is_absent = any(
            not hit or hit.warned_of or hit.nearness is Nearness.SIMILAR for hit in hits
        )
        if is_absent and self._pages.has_a_dose(page):
            return  # Someone who cannot see may have picked up the wrong box.
        now_ms = self._clock()
        for record in self._readings.newest(Period(now_ms - SITTING_MS, now_ms)):
            if record.deliberate and record.page.words_and_secrets == page.words_and_secrets:
                self._readings.add_tie(record, self._pages.called(named))
                return

    def _labels(self, content: str) -> list[tuple[StoredReading, ReadingHit]]:
        """Return the newest reading in each place, of those that come nearest to the name."""
        hits = self._in_each_place(content, near=False) or self._in_each_place(content, near=True)
        nearest = min((hit.nearness for _, hit in hits), default=None)
        best = [(record, hit) for record, hit in hits if hit.nearness is nearest]
        return sorted(best, key=lambda each: each[0].place is None)

    def _in_each_place(self, content: str, *, near: bool) -> list[tuple[StoredReading, ReadingHit]]:
        found: dict[Place | None, tuple[StoredReading, ReadingHit]] = {}
        hits = self._recall.search(content, None, self._readings, near=near, not_in=found)
        is_rare = not self._names.is_ordinary(content)
        for record, hit in islice(hits, _HITS_CONSIDERED):
            is_label = is_rare or len(record.page.lines[hit.line]) <= _LABEL_WORDS
            if is_label and not any(self._is_a_sheet(tie.thing) for tie in record.page.ties):
                found[record.place] = (record, hit)
        return list(found.values())

    def _is_a_sheet(self, thing: Thing) -> bool:
        return self._pages.is_sheet(thing.name)

    def _word_seen(
        self, record: StoredReading, hit: ReadingHit, times: Times, *, also: bool
    ) -> str:
        book, evidence, line = self._book, record.evidence, record.page.lines[hit.line]
        where = (
            book.at(record.place, evidence.preposition) if record.place else book.say("somewhere")
        )
        words = line if len(line) <= _LABEL_WORDS else (Word(hit.as_read),)
        return self._recital.say(
            "word_also_seen" if also else "word_seen",
            words=self._recital.quoted([words]),
            where=where,
            when=times.when(evidence.at_ms, evidence.until_ms),
        )


def is_shown(request: Request) -> bool:
    """Tell whether it asks for text that is being held up now."""
    return isinstance(request, ReadTextRequest) and request.source is TextSource.SHOWN


def _is_elsewhere(turn: Turn) -> bool:
    request = turn.request
    is_past = isinstance(request, ReadTextRequest) and request.source is TextSource.PAST
    return bool(is_past or request.period or request.vague_time or request.place)


def _clue(thing: Thing, record: StoredReading) -> Clue:
    """A reading has no stay, so it is given the shape of one."""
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
