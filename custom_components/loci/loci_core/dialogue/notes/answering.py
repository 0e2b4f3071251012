"""Questions that notes answer. An answer is always a note's own words, with its age."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ...language.language import Language
from ...language.names import Named
from ...language.phrasebook import sentences
from ...language.request import Kind, NotesRequest, Request, WhichNotes
from ...limits import RECALL_RESULTS, RECALL_TOKENS
from ...memory.notes.model import Note, Pin
from ...results import Reply
from ..finder import Finder
from ..turn import Turn
from .pointing import Meant, Pointer
from .speech import NoteSpeech
from .subjects import Subjects

_NEWEST_READ = 30
_QUESTIONS_SPOKEN = 3
_FEWEST_WORDS = 2


class Answering:
    def __init__(
        self,
        language: Language,
        finder: Finder,
        subjects: Subjects,
        pointer: Pointer,
        speech: NoteSpeech,
    ) -> None:
        self._language = language
        self._finder = finder
        self._subjects = subjects
        self._notebook = subjects.notebook
        self._pointer = pointer
        self._speech = speech
        self._say = subjects.say

    def on_request(self, turn: Turn) -> Reply:
        return self.with_subject(turn, lambda pin: self.read(turn, pin))

    def with_subject(self, turn: Turn, then: Callable[[Pin], Reply]) -> Reply:
        """Settle what a request is about. The pin is empty if it names nothing."""
        request = turn.request
        if not (request.thing or request.place or request.here or request.refers_back):
            return then(Pin())

        def settle(meant: Meant) -> Reply:
            if len(meant.pins) == 1:
                narrower = self._subjects.narrower(meant.pins[0])
                meant = replace(meant, pins=[*filter(self._subjects.notes, narrower)] or meant.pins)
            if len(meant.pins) == 1:
                return then(meant.pins[0])
            kinds = {Pin(pin.thing, pin.variety) for pin in meant.pins}
            if len(kinds) == 1 and not self.notes_about(*kinds):
                return then(*kinds)
            return self._ask(turn, meant, then)

        return self._pointer.find(turn, settle)

    def read(self, turn: Turn, pin: Pin, before: str = "") -> Reply:
        request, subject = turn.request, self._subjects.described(pin)
        notes = self.notes_about(pin)
        if not notes and _is_loose(request) and (request.doubtful or request.refers_back):
            return Reply.not_understood(self._language.book)
        self._pointer.turn_to(turn, pin)
        which = request.which if isinstance(request, NotesRequest) else WhichNotes.UNSAID
        if which is WhichNotes.OPEN_QUESTIONS:
            return self._questions(turn, notes, pin)
        if not notes:
            if request.doubtful and request.thing:
                subject = self._language.understanding.notes.as_asked(request.thing, turn.text)
            none = self._say("none" if pin else "none_at_all", subject=subject)
            more = self._speech.printed(pin) or ("" if before else self._where(turn, pin))
            return turn.reply(sentences(before, none, more))
        notes = self._notebook.with_newer(notes, turn.text if pin else "")
        if which is WhichNotes.NEWEST:
            return self._speech.read(turn, notes[:1], pin)
        several = len(notes) > 1
        count = self._say(
            "count" if pin else "count_all", several, count=len(notes), subject=subject
        )
        return self._speech.read(turn, notes, pin, sentences(before, count))

    def notes_about(self, pin: Pin) -> list[Note]:
        """Return those that are pinned to it or name it, the newest first, but none of a twin."""
        if not pin:
            return [note for note in self._notebook.newest(_NEWEST_READ) if not note.episodes]
        name = pin.thing_name or (pin.place.name if pin.place else "")
        naming = [
            note
            for note in self._having(self._language.grammar.words(name))
            if not (pin.thing and note.pin.thing and note.pin.thing.key == pin.thing.key)
        ]
        return _newest_first([*self._subjects.notes(pin), *naming])

    def answer(self, turn: Turn, *, has_no_label: bool = False) -> Reply | None:
        """Answer any question from the notes that have every telling word of it."""
        needed, light = self._language.understanding.notes.asked_words(turn.text)
        notes = [note for note in self._having(needed) if self._says_more(note, needed | light)]
        if not notes and (has_no_label or turn.request.kind is not Kind.READ_TEXT):
            notes = self._doses(turn.text, needed)
        if not notes:
            return None
        turn = replace(turn, request=replace(turn.request, kind=Kind.READ_NOTES))

        def read(chosen: list[Note]) -> Reply:
            chosen = self._notebook.with_newer(chosen, " ".join(needed), and_outdated=True)
            pins = {note.pin for note in chosen}
            self._pointer.turn_to(turn, chosen[0].pin if len(pins) == 1 else Pin())
            asking = [n for n in self._subjects.notes(chosen[0].pin) if n.next_question]
            after = self._hint_of_newer(chosen[0])
            return self._speech.read(
                turn, chosen, Pin(), asking=next(iter(asking), None), after=after
            )

        twins = list({n.pin.object_id: n.pin for n in notes if n.pin.object_id}.values())
        if len(twins) < 2 or len({pin.thing for pin in twins}) > 1:
            return read(notes)

        def chosen(pin: Pin) -> Reply:
            own = [note for note in self._subjects.notes(pin) if note in notes]
            return read(own) if own else self.read(turn, pin)

        return self._ask(turn, Meant(twins), chosen)

    def with_printed(self, turn: Turn, reply: Reply) -> Reply:
        """What an assistant read on a thing is as much its text as what a camera read."""
        pins = self._pointer.named(turn) if turn.request.thing and not reply.errand else []
        printed = self._speech.printed(pins[0]) if len(pins) == 1 else ""
        return self.after_notes(turn, replace(reply, speech=sentences(printed, reply.speech)))

    def after_notes(self, turn: Turn, reply: Reply) -> Reply:
        """Put a note ahead of a label that it may have made untrue."""
        if errand := reply.errand:
            finish = errand.done
            return replace(
                reply, errand=replace(errand, done=lambda got: self.after_notes(turn, finish(got)))
            )
        if not (label := self._speech.quoted_in(reply.speech)):
            return self.answer(turn, has_no_label=True) or reply
        notes = self._notebook.against_label(label)
        return replace(reply, speech=sentences(self._speech.ahead(turn, notes), reply.speech))

    def offer(self, turn: Turn, reply: Reply) -> Reply:
        """Where a thing has no place, a note may say where it is."""
        named, answer = turn.conversation.thing, reply.answer
        if not (named and answer and turn.can_follow_up) or answer.found or reply.awaits_answer:
            return reply
        pin = Pin(named.thing, named.variety, said=named.said)
        if not (notes := self.notes_about(pin)):
            return reply
        reading = replace(turn, request=replace(turn.request, kind=Kind.READ_NOTES))
        speech = sentences(reply.speech, self._say("offer", len(notes) > 1))
        asked = turn.confirm(speech, lambda: self.read(reading, pin), harmless=True)
        return replace(reply, speech=asked.speech, awaits_answer=True)

    def _ask(self, turn: Turn, meant: Meant, then: Callable[[Pin], Reply]) -> Reply:
        if meant.free_code:
            return turn.reply(
                self._say("sticker_unknown", code=self._subjects.spelt(meant.free_code))
            )
        if meant.pins:
            asked = self._say("which" if turn.can_follow_up else "name_one")
            speech = sentences(self._pointer.options(meant), asked)
        elif _is_loose(turn.request):
            return Reply.not_understood(self._language.book)
        else:
            speech = self._say("what_thing" if turn.can_follow_up else "name_it")
        if not turn.can_follow_up:
            return turn.reply(speech)
        return self._pointer.ask(turn, speech, meant.pins, then, lambda: turn.say("left_as_is"))

    def _questions(self, turn: Turn, notes: list[Note], pin: Pin) -> Reply:
        asking = [note for note in notes if note.next_question]
        spoken = asking[:_QUESTIONS_SPOKEN]
        self._pointer.turn_to(turn, pin, [note.id for note in spoken])
        said = [self._speech.question(turn, note, pin) for note in spoken]
        more = self._say("more_on_card") if asking != spoken else ""
        form = "no_question" if pin else "no_question_at_all"
        none = self._say(form, subject=self._subjects.described(pin))
        return turn.reply(sentences(*said, more) or none)

    def _where(self, turn: Turn, pin: Pin) -> str:
        if pin.thing is None:
            return ""
        answer = self._finder.find(Named(pin.thing, pin.variety), turn.times)
        return answer.speech if answer.found else ""

    def _having(self, words: Iterable[str]) -> list[Note]:
        if not (words := sorted(words)):
            return []
        recalled = self._notebook.recall(
            " ".join(words),
            max_results=RECALL_RESULTS,
            token_budget=RECALL_TOKENS,
            summary_only=True,
            readings=False,
            reinforce=False,
        )
        notes = (match.found for match in recalled.matches if isinstance(match.found, Note))
        wanted = self._stems(words)
        return [note for note in notes if not note.episodes and wanted <= self._stems_of(note)]

    def _hint_of_newer(self, note: Note) -> str:
        """Words cannot always show that a note differs, so a later one is at least mentioned."""
        others = self.notes_about(note.pin) if note.pin else []
        later = [each for each in others if each.updated_ms > note.updated_ms]
        topic = self._notebook.topics.of
        aspects = topic(note.text).aspects
        theirs = (topic(each.text).aspects for each in later[:_NEWEST_READ])
        if all(aspects and each and aspects.isdisjoint(each) for each in theirs):
            return ""
        return self._say("has_newer", subject=self._subjects.described(note.pin))

    def _doses(self, question: str, needed: set[str]) -> list[Note]:
        """A note that gives a dose seldom has the word "dose", or even "take"."""
        topic = self._notebook.topics.of
        if not self._language.understanding.notes.asks_a_dose(question):
            return []
        naming = self._having(word for word in needed if topic(word).names)
        return [note for note in naming if topic(note.searchable).gives_a_dose]

    def _says_more(self, note: Note, asked: set[str]) -> bool:
        """To have only a thing's name in common with a question is no answer to it."""
        shared = self._stems(asked) & self._stems_of(note)
        name = self._stems(self._language.grammar.words(note.pin.thing_name or ""))
        return len(shared) >= _FEWEST_WORDS and not shared <= name

    def _stems_of(self, note: Note) -> set[str]:
        """A question that was left open answers none."""
        said = replace(note, next_question="", intent="").searchable
        return self._stems(self._language.grammar.words(said))

    def _stems(self, words: Iterable[str]) -> set[str]:
        return set(map(self._language.understanding.notes.stem, words))


def _is_loose(request: Request) -> bool:
    return isinstance(request, NotesRequest) and request.loosely


def _newest_first(notes: Iterable[Note]) -> list[Note]:
    return sorted({note.id: note for note in notes}.values(), key=lambda note: -note.updated_ms)
