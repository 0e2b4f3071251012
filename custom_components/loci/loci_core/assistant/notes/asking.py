"""Finding a note by voice, to read it out or to delete it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import permutations

from ...features import Features
from ...language import (
    Kind,
    Named,
    NotesRequest,
    Request,
    WhichNotes,
    sentences,
)
from ...notes import Asked, Note, Pin
from ...text import after_elisions
from ..conversation import Reply, Turn, TurnOf
from .pointing import ReferenceResolver, Referent
from .speech import NoteSpeech, own_words

_NEWEST_READ = 30
_QUESTIONS_SPOKEN = 3
_MOST_JOINED = 4
_FEWEST_WORDS = 2


class NoteQuestionHandler:
    def __init__(self, features: Features, resolver: ReferenceResolver, speech: NoteSpeech) -> None:
        self._language = features.language
        self._finder = features.finder
        self._pins = features.pins
        self._notebook = features.notebook
        self._owners = features.notebook.owners
        self._resolver = resolver
        self._speech = speech
        self._say = features.pins.say

    def on_request(self, turn: Turn) -> Reply:
        return self.with_subject(turn, lambda pin: self.read(turn, pin))

    def with_subject(self, turn: Turn, then: Callable[[Pin], Reply]) -> Reply:
        """Resolve what a request is about and call `then`. The pin is empty if it names nothing."""
        request = turn.request
        if not (request.thing or request.place or request.here or request.refers_back):
            return then(Pin())

        def settle(meant: Referent) -> Reply:
            if len(meant.pins) == 1:
                narrower = self._narrower(meant.pins[0])
                meant = replace(meant, pins=[*filter(self._pins.notes, narrower)] or meant.pins)
            if len(meant.pins) == 1:
                return then(meant.pins[0])
            kinds = {Pin(pin.thing, pin.variety) for pin in meant.pins}
            if len(kinds) == 1 and not self.notes_about(*kinds):
                return then(*kinds)
            return self._ask(turn, meant, then)

        return self._resolver.find(turn, settle)

    def read(self, turn: Turn, pin: Pin, before: str = "") -> Reply:
        request, notes = turn.request, self.notes_meant(turn, pin)
        if any(map(self._owners.is_anothers, notes)) and self._is_listeners(pin):
            pin = self._kind(pin)
        subject = self._pins.described(pin, shared=any(map(self._owners.is_anothers, notes)))
        if not notes and _is_loose(request) and (request.doubtful or request.refers_back):
            return Reply.not_understood(self._language.book)
        self._resolver.turn_to(turn, pin)
        which = request.which if isinstance(request, NotesRequest) else WhichNotes.UNSAID
        if which is WhichNotes.OPEN_QUESTIONS:
            return self._questions(turn, notes, pin)
        if not notes:
            if request.doubtful and request.thing:
                subject = self._language.understanding.notes.as_asked(request.thing, turn.text)
            none = self._say("none" if pin else "none_at_all", subject=subject)
            more = self._speech.printed(pin) or ("" if before else self._where(turn, pin))
            return turn.reply(sentences(before, none, more))
        asked = self._asked(turn, pin)
        before = sentences(before, self._none_of_yours(notes, asked))
        notes = self._with_newer(notes, turn.text if pin else "", asked)
        if which is WhichNotes.NEWEST:
            return self._speech.read(turn, notes[:1], pin)
        several = len(notes) > 1
        count = self._say(
            "count" if pin else "count_all", several, count=len(notes), subject=subject
        )
        return self._speech.read(turn, notes, pin, sentences(before, count))

    def notes_meant(self, turn: Turn, pin: Pin) -> list[Note]:
        """Return the notes about a thing, or the newest, of the owner that the request means."""
        owners, asked, notes = self._owners, self._asked(turn, pin), self.notes_about(pin)
        if self._is_listeners(pin):
            notes = _newest_first([*notes, *self.notes_about(self._kind(pin))])
            return owners.best(notes, asked._replace(owner=owners.listener))
        if pin or not asked.owner or asked.owner != owners.listener:
            return owners.best(notes, asked)
        people = self._language.people.labels
        callers = (c for person in people if people[person] == asked.owner for c in person.callers)
        written = self._notebook.written_by(callers, _NEWEST_READ)
        own = [note for note in notes if owners.of(note) == asked.owner]
        return _newest_first([*written, *own]) or owners.best(notes, asked)

    def notes_about(self, pin: Pin) -> list[Note]:
        """Return the notes pinned to a thing or naming it, newest first.

        Notes on another object of the same kind are left out.
        """
        if not pin:
            return [note for note in self._notebook.newest(_NEWEST_READ) if not note.episodes]
        name = pin.thing_name or (pin.place.name if pin.place else "")
        naming = [
            note
            for note in self._with_words(self._language.grammar.words(name))
            if not (pin.thing and note.pin.thing and note.pin.thing.key == pin.thing.key)
        ]
        return _newest_first([*self._pins.notes(pin), *naming])

    def answer(self, turn: Turn, *, has_no_label: bool = False) -> Reply | None:
        """Answer any question from the notes that contain all its significant words."""
        needed, _ = self._language.understanding.notes.asked_words(turn.text)
        notes = self.answering(turn.text, has_no_label or turn.request.kind is not Kind.READ_TEXT)
        if not notes:
            return None
        asked = self._owners.asked(turn.text)
        notes = self._owners.best(notes, asked)
        turn = replace(turn, request=replace(turn.request, kind=Kind.READ_NOTES))

        def read(chosen: list[Note]) -> Reply:
            before = self._none_of_yours(chosen, asked)
            chosen = self._with_newer(chosen, " ".join(needed), asked, and_outdated=True)
            pins = {note.pin for note in chosen}
            self._resolver.turn_to(turn, chosen[0].pin if len(pins) == 1 else Pin())
            with_question = [n for n in self._pins.notes(chosen[0].pin) if n.next_question]
            after = self._hint_of_newer(chosen[0])
            return self._speech.read(
                turn,
                chosen,
                Pin(),
                before,
                with_question=next(iter(with_question), None),
                after=after,
            )

        twins = list({n.pin.object_id: n.pin for n in notes if n.pin.object_id}.values())
        if len(twins) < 2 or len({pin.thing for pin in twins}) > 1:
            return read(notes)

        def chosen(pin: Pin) -> Reply:
            own = [note for note in self._pins.notes(pin) if note in notes]
            return read(own) if own else self.read(turn, pin)

        return self._ask(turn, Referent(twins), chosen)

    def answering(self, question: str, loosely: bool = True) -> list[Note]:
        """`loosely`, a dose's notes will do, or those on the very thing that is asked for."""
        understood = self._language.understanding.notes
        needed, optional = understood.asked_words(question)
        having = self._with_words(needed)
        notes = [note for note in having if self._says_more(note, needed | optional)]
        if notes or not loosely:
            return notes
        if understood.asks_a_dose(question):
            return self._dose_notes(needed)
        return having if understood.is_definite(question) else []

    def with_printed(self, turn: Turn, reply: Reply) -> Reply:
        """Add the text that an assistant read on a thing, which counts as much as a camera's."""
        pins = self._resolver.named(turn) if turn.request.thing and not reply.look_request else []
        printed = self._speech.printed(pins[0]) if len(pins) == 1 else ""
        return self.after_notes(turn, replace(reply, speech=sentences(printed, reply.speech)))

    def after_notes(self, turn: Turn, reply: Reply) -> Reply:
        """Put notes before a label's text, as they may have made the label out of date."""
        if look_request := reply.look_request:
            finish = look_request.done
            return replace(
                reply,
                look_request=replace(
                    look_request, done=lambda got: self.after_notes(turn, finish(got))
                ),
            )
        if not (label := self._speech.quoted_in(reply.speech)):
            return self.answer(turn, has_no_label=True) or reply
        notes = self._notebook.against_label(label)
        return replace(reply, speech=sentences(self._speech.ahead(turn, notes), reply.speech))

    def offer(self, turn: Turn, reply: Reply) -> Reply:
        """Offer to read a thing's notes if its place is unknown, as one may say where it is."""
        named, answer = turn.conversation.thing, reply.answer
        if not (named and answer and turn.can_follow_up) or answer.found or reply.awaits_answer:
            return reply
        pin = Pin(named.thing, named.variety, said=named.said)
        if not (notes := self.notes_about(pin)):
            return reply
        reading = replace(turn, request=replace(turn.request, kind=Kind.READ_NOTES))
        speech = sentences(reply.speech, self._say("offer", len(notes) > 1))
        asked = turn.confirm(speech, lambda: self.read(reading, pin), harmless=True, goes_on=True)
        return replace(reply, speech=asked.speech, awaits_answer=True)

    def _asked(self, turn: Turn, pin: Pin) -> Asked:
        """In "what do I know about the boiler", only the words about the thing say whose."""
        owners = self._owners
        if not pin:
            return owners.asked(turn.text)
        owner = owners.of_thing(pin.thing) if pin.thing else ""
        name = turn.request.thing or ""
        if owner in ("", owners.listener) and owners.says_my(turn.text, name):
            return Asked(owners.listener, only=True)
        return Asked(owner, only=owner != owners.listener)

    def _is_listeners(self, pin: Pin) -> bool:
        listener = self._owners.listener
        return bool(listener and pin.thing and self._owners.of_thing(pin.thing) == listener)

    def _kind(self, pin: Pin) -> Pin:
        assert pin.thing is not None
        kind = self._finder.owners.kind(pin.thing)
        return Pin(kind.thing, kind.variety, place=pin.place, said=kind.said)

    def _narrower(self, pin: Pin) -> list[Pin]:
        """Leave out Tom's bike lock for "bike lock", as its notes are found by name anyway."""
        if pin.thing is None or not (narrower := self._pins.narrower(pin)):
            return []
        theirs = self._finder.owners.of_people(Named(pin.thing, pin.variety))
        return [each for each in narrower if each.thing not in theirs]

    def _none_of_yours(self, notes: Sequence[Note], asked: Asked) -> str:
        is_mine = asked.only and asked.owner == self._owners.listener != ""
        return self._say("none_of_yours") * (is_mine and all(map(self._owners.is_anothers, notes)))

    def _with_newer(
        self, notes: list[Note], question: str, asked: Asked, *, and_outdated: bool = False
    ) -> list[Note]:
        """Add the newer notes, but nobody else's if one owner's were asked for."""
        owners = self._owners
        found = self._notebook.with_newer(notes, question, and_outdated=and_outdated)
        if asked.only:
            kept = {note.id for note in notes} | {n.id for n in found if owners.rank(n, asked) < 2}
            return [
                replace(note, newer_ids=tuple(filter(kept.__contains__, note.newer_ids)))
                for note in found
                if note.id in kept
            ]
        if question and not any(note.newer_ids for note in found):
            found.sort(key=owners.is_anothers)
        return found

    def _ask(self, turn: Turn, meant: Referent, then: Callable[[Pin], Reply]) -> Reply:
        if meant.free_code:
            return turn.reply(self._say("sticker_unknown", code=self._pins.spelt(meant.free_code)))
        if meant.pins:
            asked = self._say("which" if turn.can_follow_up else "name_one")
            speech = sentences(self._resolver.options(meant), asked)
        elif _is_loose(turn.request):
            return Reply.not_understood(self._language.book)
        else:
            speech = self._say("what_thing" if turn.can_follow_up else "name_it")
        if not turn.can_follow_up:
            return turn.reply(speech)
        return self._resolver.ask(turn, speech, meant.pins, then, lambda: turn.say("left_as_is"))

    def _questions(self, turn: Turn, notes: list[Note], pin: Pin) -> Reply:
        with_question = [note for note in notes if note.next_question]
        spoken = with_question[:_QUESTIONS_SPOKEN]
        self._resolver.turn_to(turn, pin, [note.id for note in spoken])
        said = [self._speech.question(turn, note, pin) for note in spoken]
        more = self._say("more_on_card") if with_question != spoken else ""
        form = "no_question" if pin else "no_question_at_all"
        none = self._say(form, subject=self._pins.described(pin))
        return turn.reply(sentences(*said, more) or none)

    def _where(self, turn: Turn, pin: Pin) -> str:
        if pin.thing is None:
            return ""
        answer = self._finder.find(Named(pin.thing, pin.variety), turn.times)
        return answer.speech if answer.found else ""

    def _with_words(self, words: Iterable[str]) -> list[Note]:
        if not (words := sorted(words)):
            return []
        # A note's owner need not be named in it.
        people = self._stems_of_owners(self._language.people.labels.values())
        sought = [word for word in words if self._stems([word]) - people] or words
        if inflects := self._language.grammar.inflects:
            # The index knows no such language's endings or compounds, so it only finds candidates.
            parts = [part for word in sought for part in self._language.grammar.stems(word)]
            sought = [*sought, *parts, *map("".join, permutations(sought[:_MOST_JOINED], 2))]
        notes = self._notebook.containing(sought, every=not inflects)
        wanted = self._stems(words)
        return [note for note in notes if not note.episodes and wanted <= self._stems_of(note)]

    def _hint_of_newer(self, note: Note) -> str:
        """Mention a newer note, as comparing words cannot always show that it contradicts this."""
        others = self.notes_about(note.pin) if note.pin else []
        later = [each for each in others if each.updated_ms > note.updated_ms]
        later = [each for each in later if self._owners.of(each) in ("", self._owners.of(note))]
        topic = self._notebook.topics.of
        aspects = topic(note.text).aspects
        theirs = (topic(each.text).aspects for each in later[:_NEWEST_READ])
        if all(aspects and each and aspects.isdisjoint(each) for each in theirs):
            return ""
        return self._say("has_newer", subject=self._pins.described(note.pin))

    def _dose_notes(self, needed: set[str]) -> list[Note]:
        """Find a medicine's dose notes by its name, as they seldom say "dose" or even "take"."""
        topic = self._notebook.topics.of
        naming = self._with_words(word for word in needed if topic(word).names)
        return [note for note in naming if topic(note.searchable).gives_a_dose]

    def _says_more(self, note: Note, asked: set[str]) -> bool:
        """Tell whether a note shares more with a question than just the thing's name."""
        shared = self._stems(asked) & self._stems_of(note)
        name = self._stems(self._language.grammar.words(note.pin.thing_name or ""))
        return len(shared) >= _FEWEST_WORDS and not shared <= name

    def _stems_of(self, note: Note) -> set[str]:
        """Return a note's stems, without its open question, which cannot answer anything."""
        said = replace(note, next_question="", intent="").searchable
        owner = self._stems_of_owners([self._owners.of(note)])  # "My size" is also Tom's size.
        label = self._language.things.word_for(note.pin.thing_name or "")
        words = self._language.grammar.words(" ".join([said, label, *after_elisions(said)]))
        return self._stems(words) | owner

    def _stems_of_owners(self, labels: Iterable[str]) -> set[str]:
        grammar = self._language.grammar
        return self._stems(w for each in labels for w in grammar.words(grammar.owning(each, each)))

    def _stems(self, words: Iterable[str]) -> set[str]:
        grammar = self._language.grammar
        parts = (
            (part for word in words for part in grammar.stems(word)) if grammar.inflects else words
        )
        return set(map(self._language.understanding.notes.stem, parts))


def _is_loose(request: Request) -> bool:
    return isinstance(request, NotesRequest) and request.loosely


def _newest_first(notes: Iterable[Note]) -> list[Note]:
    return sorted({note.id: note for note in notes}.values(), key=lambda note: -note.updated_ms)


class NoteDeleteHandler:
    def __init__(
        self, features: Features, note_questions: NoteQuestionHandler, speech: NoteSpeech
    ) -> None:
        self._pins = features.pins
        self._notebook = features.notebook
        self._owners = features.notebook.owners
        self._note_questions = note_questions
        self._speech = speech
        self._say = features.pins.say

    def on_request(self, turn: TurnOf[NotesRequest]) -> Reply:
        return self._note_questions.with_subject(turn, lambda pin: self._about(turn, pin))

    def _about(self, turn: TurnOf[NotesRequest], pin: Pin) -> Reply:
        which, noted = turn.request.which, turn.conversation.just_noted
        subject = self._pins.described(pin)
        if which is WhichNotes.ALL and not pin:
            return turn.reply(self._say("delete_which"))
        notes = self._deletable(turn, pin)
        if not pin and which is not WhichNotes.NEWEST and noted and noted.note_ids:
            notes = self._own(turn, [self._notebook.note(note_id) for note_id in noted.note_ids])
            if which is WhichNotes.OPEN_QUESTIONS:
                notes += self._pins.notes(noted.pin)
        elif which is WhichNotes.NEWEST or (which is WhichNotes.UNSAID and not pin):
            notes = notes[:1]
        if which is WhichNotes.OPEN_QUESTIONS:
            notes = list({note.id: note for note in notes if note.next_question}.values())
            none = self._say("no_question" if pin else "no_question_at_all", subject=subject)
        else:
            none = self._say("none" if pin else "none_at_all", subject=subject)
        # Without reading them out, delete only this object's own notes, not ones that it shares
        # with others of its kind.
        own = [n for n in self._pins.notes(pin) if n.pin.object_id or not pin.object_id]
        if (
            which is WhichNotes.ALL
            and len(own) > 1
            and {n.id for n in own} == {n.id for n in notes}
        ):
            question = self._say("confirm_all", count=len(own), subject=subject)
            return turn.confirm(question, lambda: self._delete(turn, own))
        return self._offer(turn, notes, pin) if notes else turn.reply(none)

    def _deletable(self, turn: Turn, pin: Pin) -> list[Note]:
        """Someone else's note has to be asked for by their name."""
        owners, notes = self._owners, self._note_questions.notes_meant(turn, pin)
        listener = owners.listener
        if not listener or (pin.thing and owners.of_thing(pin.thing) not in ("", listener)):
            return notes
        notes = [n for n in notes if not owners.is_anothers(n) or owners.author_of(n) == listener]
        return self._own(turn, notes)

    def _own(self, turn: Turn, notes: list[Note]) -> list[Note]:
        """For "my note", keep the speaker's, or else those that nobody is known to have made."""
        owners, listener = self._owners, self._owners.listener
        if owners.asked(turn.text) != Asked(listener, only=True):
            return notes
        own = [note for note in notes if listener in (owners.of(note), owners.author_of(note))]
        return own or [note for note in notes if not (owners.of(note) or owners.author_of(note))]

    def _offer(self, turn: TurnOf[NotesRequest], notes: Sequence[Note], pin: Pin) -> Reply:
        """Offer to delete the first note. A "no" moves on to the next."""
        note, rest = notes[0], notes[1:]
        go_on = (lambda: self._offer(turn, rest, pin)) if rest else None
        if turn.request.which is WhichNotes.OPEN_QUESTIONS:
            question = self._say("confirm_close", note=self._speech.question(turn, note, Pin()))
            return turn.confirm(question, lambda: self._close(turn, note), go_on)

        def delete() -> Reply:
            reply = self._delete(turn, [note])
            if not (rest and turn.request.which is WhichNotes.ALL):
                return reply
            more = self._offer(turn, rest, pin)
            return turn.reply(sentences(reply.speech, more.speech), awaits=True)

        question = self._say("confirm_one", note=self._speech.opening(turn, note, Pin()))
        return turn.confirm(question, delete, go_on)

    def _delete(self, turn: Turn, notes: Sequence[Note]) -> Reply:
        for note in notes:
            self._notebook.delete(note.id)
        turn.conversation.forgot = True
        return turn.reply(self._say("deleted", len(notes) > 1, count=len(notes)))

    def _close(self, turn: Turn, note: Note) -> Reply:
        if own_words(note) or note.title or note.claims:
            self._notebook.edit(note.id, next_question="")
        else:
            self._notebook.delete(note.id)
        return turn.reply(self._say("closed"))
