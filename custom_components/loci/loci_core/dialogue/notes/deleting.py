"""Deleting a note, or closing its question. Each is read back first, and needs a plain yes."""

from collections.abc import Sequence

from ...language.phrasebook import sentences
from ...language.request import NotesRequest, WhichNotes
from ...memory.notes.model import Note, Pin
from ...results import Reply
from ..turn import Turn, TurnOf
from .answering import Answering
from .speech import NoteSpeech, own_words
from .subjects import Subjects


class Deleting:
    def __init__(self, subjects: Subjects, answering: Answering, speech: NoteSpeech) -> None:
        self._subjects = subjects
        self._notebook = subjects.notebook
        self._answering = answering
        self._speech = speech
        self._say = subjects.say

    def on_request(self, turn: TurnOf[NotesRequest]) -> Reply:
        if not turn.speaker.can_confirm:
            return turn.reply(self._say("cannot_delete_here"))
        return self._answering.with_subject(turn, lambda pin: self._about(turn, pin))

    def _about(self, turn: TurnOf[NotesRequest], pin: Pin) -> Reply:
        which, noted = turn.request.which, turn.conversation.just_noted
        subject = self._subjects.described(pin)
        if which is WhichNotes.ALL and not pin:
            return turn.reply(self._say("delete_which"))
        notes = self._answering.notes_about(pin)
        if not pin and which is not WhichNotes.NEWEST and noted and noted.note_ids:
            notes = [self._notebook.note(note_id) for note_id in noted.note_ids]
            if which is WhichNotes.OPEN_QUESTIONS:
                notes += self._subjects.notes(noted.pin)
        elif which is WhichNotes.NEWEST or (which is WhichNotes.UNSAID and not pin):
            notes = notes[:1]
        if which is WhichNotes.OPEN_QUESTIONS:
            notes = list({note.id: note for note in notes if note.next_question}.values())
            none = self._say("no_question" if pin else "no_question_at_all", subject=subject)
        else:
            none = self._say("none" if pin else "none_at_all", subject=subject)
        # Unheard, only what is on this very one may go: not a note that its twin shares.
        own = [n for n in self._subjects.notes(pin) if n.pin.object_id or not pin.object_id]
        if which is WhichNotes.ALL and len(own) == len(notes) > 1:
            question = self._say("confirm_all", count=len(own), subject=subject)
            return turn.confirm(question, lambda: self._delete(turn, own))
        return self._offer(turn, notes, pin) if notes else turn.reply(none)

    def _offer(self, turn: TurnOf[NotesRequest], notes: Sequence[Note], pin: Pin) -> Reply:
        """A no moves on to the next note."""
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
