"""Chooses the reading that a question about the past means, and says what the choice rests on."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

from ...clock import DAY_MS
from ...features import Features
from ...language import Named, sentences
from ...model import Period, Place
from ...readings import (
    SITTING_MS,
    Basis,
    Nearness,
    ReadingStore,
    ShownPicture,
    StoredReading,
    Tie,
    drugs_by_line,
    lines_naming,
)
from ...text import Word, Words, clarity, covers
from ..conversation import Reply, Turn
from .speech import LastPictureReader, TextReader

_CONSIDERED = 50
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class _Choice:
    record: StoredReading
    basis: str = ""
    """The sentence that says why this text is taken for the one meant."""
    only: tuple[int, ...] = ()
    """The lines meant, if not all."""
    is_guess: bool = False
    """It was chosen only because it is recent."""
    among_medicines: bool = False

    @property
    def lines(self) -> list[Words]:
        lines = self.record.page.lines
        return [lines[index] for index in self.only] or list(lines)


class TextRecall:
    def __init__(
        self, features: Features, reader: TextReader, last_picture: LastPictureReader
    ) -> None:
        language, service = features.language, features.readings
        self._names = language.things
        self._grammar = language.grammar
        self._book = language.book
        self._service = service
        self._readings = service.store
        self._finder = features.finder
        self._parser = service.parser
        self._reader = reader
        self._say = reader.say
        self._last_picture = last_picture

    def reply(self, turn: Turn, unseen: str | None = None, before: str = "") -> Reply:
        """Answer from stored readings.

        `unseen` says why the thing could not be read now, if it may be in the speaker's hand. A
        reply that does not open with `unseen` opens with `before`.
        """
        recalled = self._recalled(turn, unseen)
        if isinstance(recalled, Reply):
            return recalled.after(before)
        return self._offer_another(turn, unseen or "", recalled)

    def _recalled(self, turn: Turn, unseen: str | None) -> Reply | list[_Choice]:
        """Return the answer, or else readings that may be of another thing than the one in hand."""
        request = turn.request
        named = self._names.named(request.thing) if request.thing else None
        topic = turn.conversation.thing if turn.conversation.thing_is_topic else None
        if named is None and topic is not None and self.knows(topic):
            named = topic
        period = request.period.period if request.period else None
        place, preposition = turn.spoken_place(self._finder) if request.place else (None, None)
        where = self._book.at(place, preposition) if place else ""
        parts = self._there_and_perhaps(place)
        for among, caveat in zip(parts, ("", self._say("place_unsure", where=where)), strict=False):
            if choices := self._choices(named, period, among):
                newer = None if period or place else self._last_picture.since(choices[0].record)
                if newer and (instead := self._about_newer(turn, named, choices[0], newer, unseen)):
                    return instead
                has_looked = unseen and turn.speaker.pendant_id  # `unseen` has said so already.
                if newer and not has_looked and self._is_unread_and_recent(newer):
                    caveat = self._say("newest_unread")
                if unseen and named and self._may_be_another(turn, named, choices[0]):
                    return choices
                instead = self._for_an_unnamed_dose(turn, named, choices[0])
                return instead or self._read_out(turn, choices, caveat)
        if named and self._parser.is_only_if_read(named):
            return Reply.not_understood(self._book)
        when = self._book.period(request.period, turn.times) if request.period else ""
        scope = "".join(f" {part}" for part in (where, when) if part)
        if named is None or not any(self._readings.newest(period)):
            return turn.reply(self._say("nothing_read", scope=scope))
        return self._offer(turn, named, scope, period, parts[0])

    def knows(self, named: Named) -> bool:
        """Tell whether some reading is linked to this thing by more than being recent."""
        return bool(self._identified(named, None, self._readings))

    def bears_text(self, named: Named) -> bool:
        """Tell whether it is a word such as "label", "prescription" or "whiteboard"."""
        parser, content = self._parser, self._parser.content(named)
        return not content or parser.kind_of(content) is not None or parser.is_sheet(content)

    def _there_and_perhaps(self, place: Place | None) -> list[ReadingStore]:
        """Return the readings that were there, and those that may have been."""
        readings = self._readings
        if place is None:
            return [readings]
        keys = {each.key for each in self._finder.tree.within(place)}
        thing = self._names.named(place.name).thing if self._names.is_name(place.name) else None
        is_spot = not self._finder.knows_looks_at(place, None)
        return [readings.at(keys, on=thing), readings if is_spot else readings.placeless()]

    def _choices(
        self, named: Named | None, period: Period | None, among: ReadingStore
    ) -> list[_Choice]:
        """Return the readings that may be meant, the likeliest first."""
        if named is None:
            return [_Choice(record) for record in self._likeliest(period, among)]
        content, subject = self._parser.content(named), self._the(named)
        identified = self._identified(named, period, among)
        guess = self._say("by_time", subject=subject)
        if not content:  # Any text may be a label, so a newer one comes before a named one.
            latest = [
                _Choice(record, guess, is_guess=True)
                for record in self._likeliest(period, among)
                if not (self._parser.is_pack(named) and self._is_of_a_sheet(record))
            ]
            if identified and self._finder.can_recognise(named.thing):
                latest = [choice for choice in latest if choice.record.deliberate]
            return _newest_first([*identified, *latest[:1]])
        kind = self._parser.kind_of(content)
        if kind is None and self._parser.is_sheet(content):
            unidentified = self._likeliest(period, among, unidentified=True)
            guesses = [_Choice(record, guess, is_guess=True) for record in unidentified]
            # The board may have been shown again, this time without its name.
            again = [
                choice
                for choice in guesses[:1]
                if identified and choice.record.place == identified[0].record.place
                if choice.record.deliberate
            ]
            return _newest_first([*identified, *again]) or guesses
        if identified:
            return identified
        for carrier in self._parser.usually_on(kind):
            basis = self._say("by_carrier", subject=subject, carrier=self._book.any(carrier.name))
            identified += [
                _Choice(record, basis, tie.lines)
                for record in _first_few(among.newest(period, tied_to=carrier.key))
                for tie in record.page.ties
                if tie.thing == carrier and not _has(record, Basis.KIND)
            ]
        return identified or self._by_words(content, period, among, exact=False)

    def _about_newer(
        self,
        turn: Turn,
        named: Named | None,
        choice: _Choice,
        newer: ShownPicture,
        unseen: str | None,
    ) -> Reply | list[_Choice] | None:
        """Handle a picture newer than the chosen reading: a vague name may mean that picture."""
        content = self._parser.content(named) if named and turn.request.thing else ""
        if content and not (unseen and (choice.is_guess or self._parser.kind_of(content))):
            return None
        record, is_recent = self._last_picture.text_of(newer), self._last_picture.is_recent(newer)
        if unseen is None and (record is not None or not is_recent):
            return None
        if record is not None and content and _has(record, Basis.KIND):
            return None  # The wine is not the medicine box that was shown after it.
        if is_recent and turn.speaker.pendant_id is None:
            return self._last_picture.reply(turn)
        if unseen is None:
            return turn.reply(self._say("newest_unread"))
        return [choice]

    def _for_an_unnamed_dose(
        self, turn: Turn, named: Named | None, choice: _Choice
    ) -> Reply | None:
        """Guard doses: if no medicine is named, give a dose only from the picture last shown."""
        request, record, last = turn.request, choice.record, self._last_picture.last()
        content = self._parser.content(named) if named and request.thing else ""
        is_narrowed = bool(request.period or request.place)
        is_unnamed = not content or self._parser.means_any_medicine(content)
        is_unnamed |= choice.is_guess and not is_narrowed
        if last is None or not is_unnamed or not self._parser.has_a_dose(record.page):
            return None
        is_at_hand = self._last_picture.is_recent(last) and not (
            is_narrowed or turn.speaker.pendant_id
        )
        if last.reading_id == record.id:
            return (
                self._last_picture.reply(turn)
                if is_at_hand and self._last_picture.is_disputed()
                else None
            )
        newest = self._last_picture.text_of(last)
        # If a sheet or the conversation's thing is meant, the newest box cannot stand in for it.
        may_be_newest = not named or (request.thing and not (content and choice.is_guess))
        if newest and may_be_newest and not is_narrowed and self._parser.has_a_dose(newest.page):
            return (
                self._last_picture.reply(turn)
                if is_at_hand
                else self._read_out(turn, [_Choice(newest)], "")
            )
        why = self._say("newest_differs" if newest else "newest_unread")
        by_name = self._say("dose_by_name")
        if not (lines := self._parser.without_doses(record.page)):
            return turn.reply(sentences(why, by_name))
        return self._reader.reply(
            turn,
            lines,
            "recalled",
            before=[why],
            after=[by_name],
            when=turn.times.when(record.evidence.at_ms, record.evidence.until_ms),
            where=self._where(record, "{}, "),
        )

    def _is_unread_and_recent(self, shown: ShownPicture) -> bool:
        return self._last_picture.is_recent(shown) and self._last_picture.text_of(shown) is None

    def _is_of_a_sheet(self, record: StoredReading) -> bool:
        names = [tie.thing.name for tie in record.page.ties if tie.basis is Basis.CALLED]
        names += [record.place.name] if record.place else []
        return any(map(self._parser.is_sheet, names))

    def _may_be_another(self, turn: Turn, named: Named, choice: _Choice) -> bool:
        """Tell whether the reading may be of another thing than the one in hand.

        Someone who cannot see goes from one box to the next, and calls each "the box".
        """
        if turn.speaker.pendant_id is None:
            age_ms = turn.conversation.heard_ms - choice.record.evidence.at_ms
            return choice.is_guess and not (choice.record.deliberate and age_ms <= SITTING_MS)
        content = self._parser.content(named)
        return choice.is_guess or not content or self._parser.kind_of(content) is not None

    def _offer_another(self, turn: Turn, unseen: str, choices: list[_Choice]) -> Reply:
        record = choices[0].record
        if self._parser.has_a_dose(record.page) or not turn.can_follow_up:
            return turn.reply(unseen)
        when = turn.times.when(record.evidence.at_ms, record.evidence.until_ms)
        offer = self._say("offer_other", where=self._where(record, "{} "), when=when)
        return turn.confirm(sentences(unseen, offer), lambda: self._read_out(turn, choices, ""))

    def _likeliest(
        self, period: Period | None, among: ReadingStore, *, unidentified: bool = False
    ) -> list[StoredReading]:
        """Return what was shown on purpose that day, then text seen in passing, clearest first."""
        shown, recent = (
            _first_few(
                record for record in records if not (unidentified and _is_identified(record))
            )
            for records in (among.shown(period), among.newest(period))
        )
        if recent and period is None:
            newest_ms = recent[0].evidence.at_ms
            shown = [r for r in shown if r.evidence.at_ms >= newest_ms - DAY_MS]
            recent = [r for r in recent if r.evidence.at_ms >= newest_ms - SITTING_MS]
        passing = (record for record in recent if not record.deliberate)
        return [*shown, *sorted(passing, key=lambda record: -clarity(record.page.words))]

    def _identified(
        self, named: Named, period: Period | None, among: ReadingStore
    ) -> list[_Choice]:
        content = self._parser.content(named)
        keys = (
            {self._grammar.key(named.variety)} if named.variety and content else {named.thing.key}
        )
        if content:
            keys.add(self._names.named(content).thing.key)
        choices = [
            _Choice(record, self._basis(tie, named), tie.lines)
            for key in sorted(keys)
            for record in _first_few(among.newest(period, tied_to=key))
            for tie in sorted(record.page.ties, key=lambda tie: list(Basis).index(tie.basis))
            if key in (tie.thing.key, *tie.aliases)
        ]
        if self._finder.tree.is_known(Place(named.thing.key, named.thing.name)):
            basis = self._say("at_place", subject=self._the(named))
            choices += [
                _Choice(record, basis) for record in _first_few(among.at(keys).newest(period))
            ]
        # A whiteboard hardly says "whiteboard", and "sign" is on every form.
        if content and self._grammar.key(content) not in self._parser.sheets:
            choices += self._by_words(content, period, among, exact=True)
        return _newest_first(choices)

    def _by_words(
        self, content: str, period: Period | None, among: ReadingStore, *, exact: bool
    ) -> list[_Choice]:
        choices = []
        hits = self._service.search(content, period, among, near=not exact)
        for record, hit in _first_few(
            (r, hit) for r, hit in hits if (hit.nearness is Nearness.EXACT) == exact
        ):
            words = self._reader.quoted([(Word(hit.as_read),)])
            basis = (
                self._say("by_word", words=words)
                if exact
                else self._service.near_word(content, hit)
            )
            own = lines_naming(record.page, self._grammar.key(content), hit.nearness)
            drugs = drugs_by_line(record.page)
            mine = {drug for line in own for drug in drugs[line]}
            # Another box's dose must not be heard as this one's.
            others = bool(own) and not all(each <= mine for each in drugs)
            others &= len({drug for each in drugs for drug in each}) > 1
            only = tuple(sorted(own)) if others else ()
            choices.append(_Choice(record, basis, only, among_medicines=others))
        return choices

    def _basis(self, tie: Tie, named: Named) -> str:
        if tie.basis is Basis.ON:
            return self._say("on_thing", subject=self._book.any(self._names.spoken(tie.thing.name)))
        if tie.basis is Basis.CALLED:
            return self._say("called", subject=self._the(Named(tie.thing)))
        return self._say("by_kind", subject=self._the(named))

    def _read_out(self, turn: Turn, choices: list[_Choice], caveat: str) -> Reply:
        first = chosen = choices[0]
        words = first.record.page.words
        if not first.record.deliberate:
            # Prefer a clearer reading of the same text. It is said with its own time, and is not
            # merged with the glimpse.
            fuller = (
                choice
                for choice in choices
                if choice.record.place == first.record.place
                and covers(choice.record.page.words, words)
            )
            chosen = max(chain([first], fuller), key=lambda c: clarity(c.record.page.words))
        record = chosen.record
        # Link the name to the reading, so that "forget the whiteboard" forgets this text.
        if turn.request.thing:
            self._readings.answer_to(
                record, self._parser.called(self._names.named(turn.request.thing)).thing.key
            )
        rivals = chosen.basis and any(
            not covers(record.page.words, other.record.page.words)
            for other in choices
            if other.record.deliberate or not record.deliberate
        )
        notes = {
            "other_medicines": chosen.among_medicines,
            "partial": record.page.partial,
            "seen_since": chosen != first,
            "others": rivals,
        }
        return self._reader.reply(
            turn,
            chosen.lines,
            "recalled",
            before=[chosen.basis, caveat],
            after=[self._say(form) for form, applies in notes.items() if applies],
            when=turn.times.when(record.evidence.at_ms, record.evidence.until_ms),
            where=self._where(record, "{}, "),
        )

    def _offer(
        self,
        turn: Turn,
        named: Named,
        scope: str,
        period: Period | None,
        among: ReadingStore,
    ) -> Reply:
        """Offer the text last shown when none matches: a boiler's plate need not say "boiler"."""
        subject, content = self._the(named), self._parser.content(named)
        nothing = self._say("nothing_read_of", scope=scope, subject=subject)
        is_sheet = bool(content) and self._parser.is_sheet(content)
        record = next(
            (r for r in _first_few(among.shown(period)) if is_sheet or not _is_identified(r)), None
        )
        # Another label's dose would do harm, and LOCI does not know every medicine's name.
        risky = (
            self._parser.is_medicine(named)
            or any(map(self._service.is_drug, content.split()))
            or (record is not None and not is_sheet and self._parser.has_a_dose(record.page))
        )
        if record is None or risky or not turn.speaker.can_confirm:
            return turn.reply(nothing)
        when = turn.times.when(record.evidence.at_ms, record.evidence.until_ms)
        offer = self._say("offer", where=self._where(record, "{} "), when=when)
        choice = _Choice(record, self._say("by_time", subject=subject))
        return turn.confirm(sentences(nothing, offer), lambda: self._read_out(turn, [choice], ""))

    def _where(self, record: StoredReading, template: str) -> str:
        place = record.place
        return template.format(self._book.at(place, record.evidence.preposition)) if place else ""

    def _the(self, named: Named) -> str:
        return self._book.the(self._book.called(named))


def _first_few(items: Iterable[_T]) -> list[_T]:
    return list(islice(items, _CONSIDERED))


def _has(record: StoredReading, basis: Basis) -> bool:
    return any(tie.basis is basis for tie in record.page.ties)


def _is_identified(record: StoredReading) -> bool:
    """Tell whether the text is known to be of something in particular."""
    return _has(record, Basis.KIND) or _has(record, Basis.CALLED)


def _newest_first(choices: Iterable[_Choice]) -> list[_Choice]:
    return sorted(choices, key=lambda choice: (-choice.record.evidence.at_ms, -choice.record.id))
