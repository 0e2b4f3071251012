"""Reads notes out word for word, as much at a time as a listener can take in."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ...features import Features
from ...language import (
    sentences,
)
from ...notes import Note, Pin
from ...readings import TextSpeech
from ...text import Word
from ..conversation import Reply, Turn

NOTES_AT_ONCE = 2
# About half a minute of speech. It also keeps the pendant's X-Loci-Answer header small.
_BYTES_AT_ONCE = 700
_PASSAGE_CHARACTERS = 500
_SURE_CLAIM = 0.8


class _Passage(NamedTuple):
    note: Note
    speech: str
    opens: bool = False


class NoteSpeech:
    def __init__(self, features: Features) -> None:
        self._text_speech = TextSpeech(features.language.book)
        self._pins = features.pins
        self._owners = features.notebook.owners
        self._say = features.pins.say

    def quoted(self, text: str) -> str:
        lines = (tuple(map(Word, line.split())) for line in text.splitlines())
        return self._text_speech.quoted([line for line in lines if line], closed=True)

    def printed(self, pin: Pin) -> str:
        """Return what an assistant gave as the text on an object, if anything."""
        found = self._pins.object_of(pin)
        if not (found and (pieces := _pieces(found.text))):
            return ""
        form = "printed_in_part" if pieces[1:] else "printed"
        return self._say(form, subject=self._pins.described(pin), text=self.quoted(pieces[0]))

    def opening(self, turn: Turn, note: Note, about: Pin) -> str:
        """Return enough of a note to know it by."""
        return next(self._passages(turn, note, about)).speech

    def quoted_in(self, speech: str) -> str:
        return "\n".join(re.findall(self._text_speech.say("quoted", words="(.*?)"), speech))

    def ahead(self, turn: Turn, notes: Sequence[Note]) -> str:
        """Return the newest notes as speech, to go before a label that they may outdate."""
        said = [next(self._passages(turn, n, Pin(), with_date=True)) for n in notes[:NOTES_AT_ONCE]]
        return sentences(*(each.speech for each in said), self._say("label_differs") * bool(said))

    def question(self, turn: Turn, note: Note, about: Pin) -> str:
        text = self.quoted(_pieces(note.next_question)[0])
        return self._dated("question_dated", turn, note, about, text)

    def read(
        self,
        turn: Turn,
        notes: Sequence[Note],
        about: Pin,
        before: str = "",
        *,
        with_question: Note | None = None,
        after: str = "",
    ) -> Reply:
        """Read notes out in parts. The first includes the newest open question, however old."""
        with_question = next((note for note in notes if note.next_question), with_question)
        disputed = {each for note in notes for each in note.newer_ids}
        disputed |= {note.id for note in notes if note.newer_ids}
        said = [
            [*self._passages(turn, note, about, with_date=note.id in disputed)] for note in notes
        ]
        return self._page(turn, said, [], about, before, with_question, after)

    def _page(
        self,
        turn: Turn,
        notes: Sequence[list[_Passage]],
        begun: list[_Passage],
        about: Pin,
        before: str = "",
        with_question: Note | None = None,
        after: str = "",
    ) -> Reply:
        count = NOTES_AT_ONCE - len({passage.note.id for passage in begun})
        ready = [*begun, *(passage for note in notes[:count] for passage in note)]
        fitting = _fitting(ready)
        now, rest, later = ready[:fitting], ready[fitting:], notes[count:]
        parts = [before]
        for note, speech, opens in now:
            parts += [self._older(note) if opens else "", speech]
        # Some callers hear only the first part, so it mentions a differing note that comes later.
        heard = tuple(dict.fromkeys(passage.note.id for passage in now))
        if not any(passage.note.newer_ids for passage in now):
            to_come = (passage.note for passage in chain(rest, *later))
            parts += [self._older(n) for n in to_come if {*heard} & {*n.newer_ids}][:1]
        done = {*heard} - {passage.note.id for passage in rest}
        if with_question and with_question.id not in done:
            parts.append(self.question(turn, with_question, about))
        parts.append(after)
        if noted := turn.conversation.noted:
            turn.conversation.noted = noted._replace(turn=turn.conversation.turn, note_ids=heard)
            turn.conversation.turn_to(turn.conversation.thing)
        if not (rest or later):
            return turn.reply(sentences(*parts))
        if not turn.can_follow_up:
            return turn.reply(sentences(*parts, self._say("more_on_card")))
        more = (
            self._say("more_of_it")
            if rest
            else self._say("more", later[1:] != [], count=len(later))
        )
        return turn.confirm(
            sentences(*parts, more),
            lambda: self._page(turn, later, rest, about),
            lambda: turn.reply(self._say("enough")),
            harmless=True,
            goes_on=True,
        )

    def _older(self, note: Note) -> str:
        form = "older_differs" if note.differs else "older_may_differ"
        return self._say(form) if note.newer_ids else ""

    def _passages(
        self, turn: Turn, note: Note, about: Pin, *, with_date: bool = False
    ) -> Iterator[_Passage]:
        sure = [claim.text for claim in note.claims if claim.confidence >= _SURE_CLAIM]
        unsure = [claim.text for claim in note.claims if claim.confidence < _SURE_CLAIM]
        parts = dict.fromkeys(filter(None, (note.title, own_words(note), *sure)))
        # Without a stop, a line in lower case would be read as the rest of the one before.
        words = "\n".join(f"{part}." if part[-1].isalnum() else part for part in parts)
        if not (words or unsure):
            yield _Passage(note, self.question(turn, note, about))
            return
        said = [self.quoted(piece) for piece in _pieces(words)]
        for form, texts in (("unsure", unsure), ("left_open", [note.next_question])):
            pieces = (piece for text in texts for piece in _pieces(text))
            said += [self._say(form, text=self.quoted(piece)) for piece in pieces]
        yield _Passage(note, self._dated("dated", turn, note, about, said[0], with_date), True)
        yield from (_Passage(note, speech) for speech in said[1:])

    def _dated(
        self, form: str, turn: Turn, note: Note, about: Pin, text: str, with_date: bool = False
    ) -> str:
        """Say a note with its age, and with its subject if that is not the one asked about."""
        pin, when = note.pin, turn.times.age(note.updated_ms)
        if with_date and turn.times.unsure_since_ms is None:
            when = self._say("with_date", age=when, date=turn.times.date(note.updated_ms))
        when = self._signed(note, when)
        is_general = (pin.thing, pin.variety, pin.place) == (about.thing, about.variety, None)
        subject = self._pins.described(pin)
        if (is_general or not pin) and about.object_id and self._pins.has_twins(about):
            return self._say(f"{form}_any", when=when, text=text)
        if not pin or is_general or subject == self._pins.described(about):
            return self._say(form, when=when, text=text)
        return self._say(f"{form}_about", when=when, subject=subject, text=text)

    def _signed(self, note: Note, when: str) -> str:
        """Say who the "I" of a note is, or the listener would take it for themselves."""
        owners = self._owners
        if owners.is_nobodys_dose(note):
            return self._say("by_unknown", when=when)
        author = owners.author_of(note)
        is_anothers = author not in ("", owners.listener) and owners.is_first_person(note.text)
        return self._say("by", name=author, when=when) if is_anothers else when


def own_words(note: Note) -> str:
    """Return the content, unless it only repeats the title, the claims or the question."""
    parts = {note.title, note.next_question, *(claim.text for claim in note.claims)}
    return "" if note.content in parts or {*note.content.splitlines()} <= parts else note.content


def _pieces(text: str) -> list[str]:
    """Split a long text, between sentences where it can."""
    pieces: list[str] = []
    for sentence in re.split(r"(?<=[.!?])(?= )|(?=\n)", text):
        if pieces and len(pieces[-1] + sentence) <= _PASSAGE_CHARACTERS:
            pieces[-1] += sentence
        else:
            pieces += textwrap.wrap(sentence, _PASSAGE_CHARACTERS, break_on_hyphens=False)
    return pieces


def _fitting(passages: Sequence[_Passage]) -> int:
    size = 0
    for count, passage in enumerate(passages):
        size += len(passage.speech.encode())
        if count and size > _BYTES_AT_ONCE:
            return count
    return len(passages)
