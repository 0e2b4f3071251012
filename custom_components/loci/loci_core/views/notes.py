"""Notes as a screen or an automation reads and writes them, and their shape in JSON."""

import textwrap
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, TypedDict, Unpack
from weakref import WeakKeyDictionary

from ..assistant import own_words
from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..features import Features
from ..limits import RECALL_TOKENS
from ..model import Place
from ..notes import Claim, Fields, Note, Notebook, Pin, Stored, TextVector, outdated_notice
from ..text import codes
from .listing import Entry, Json, Listing, id_of

NEWEST_SHOWN = 30
NOTES_SHOWN = 50
MATCHES_SHOWN = 20
_EXCERPT_CHARACTERS = 140

_judged: WeakKeyDictionary[Notebook, tuple[int, dict[str, tuple[str, ...]]]] = WeakKeyDictionary()
"""A hash of each notebook's state, and the ids of its newest notes with their newer ones."""


class Edits(TypedDict, total=False):
    """What is left out stays as it is. The thing and the place are given together."""

    content: str
    title: str
    claims: Sequence[dict[str, Any]]
    question: str
    thing: str
    place: str


class NotesView:
    """Reads and edits the notes that its audience may know. Its calls block."""

    def __init__(
        self, features: Features, lock: AbstractContextManager[object], listing: Listing
    ) -> None:
        self._language = language = features.language
        self._book = language.book
        self._lock = lock
        self._pins = features.pins
        self._finder = features.finder
        self._notebook = features.notebook
        self._listing = listing

    def summary(self) -> Json:
        """`stamp` changes whenever any note does, listed or not."""
        count, change = self._notebook.revision()
        newest = map(self._brief, self._newest((count, change)))
        return {"count": count, "stamp": f"{count} {change}", "newest": list(newest)}

    def of_entry(self, entry: Entry) -> Json:
        named = entry.named
        pinned = self._notebook.pinned(thing_key=named.thing.key, variety=named.variety)
        notes = self._notebook.with_newer(pinned)
        return {
            "notes": list(map(self._whole, notes[:NOTES_SHOWN])),
            "older_notes": len(notes[NOTES_SHOWN:]),
            "has_twins": len(entry.objects) > 1 or len({p.place for p in entry.pins} - {None}) > 1,
            "stickers": [self._which(one.pin) for one in entry.objects if one.code],
        }

    def note(self, note_id: str) -> Json:
        return self._whole(self._notebook.marked(self._notebook.note(note_id)))

    def search(self, text: str, embedding: TextVector | None = None) -> Json:
        """Search for the card. This does not count as using a note, so it reinforces none."""
        recalled = self._notebook.recall(
            text,
            embedding=embedding,
            max_results=MATCHES_SHOWN,
            token_budget=RECALL_TOKENS,
            summary_only=True,
            every_group=True,
            readings=False,
            reinforce=False,
        )
        matches = [match for match in recalled.matches if not match.weak] or recalled.matches
        notes = (match.found for match in matches if isinstance(match.found, Note))
        return {"notes": list(map(self._brief, notes)), "by_meaning": recalled.used_vectors}

    def recall(self, query: str, embedding: TextVector | None = None) -> Json:
        """Return whole notes, the best first. Weak matches are left out, as one may be spoken."""
        recalled = self._notebook.recall(query, embedding=embedding, readings=False)
        notes = [match.found.as_dict() for match in recalled.matches if not match.weak]
        return {
            "notes": notes,
            "by_meaning": recalled.used_vectors,
            **outdated_notice(recalled.matches),
        }

    def add(
        self, content: str, source: str, *, thing: str = "", place: str = "", question: str = ""
    ) -> Stored:
        pin = self.pin(thing, place)
        return self._pins.keep(content, source, pin=pin, next_question=question)

    def edit(self, note_id: str, **edits: Unpack[Edits]) -> Json:
        fields = Fields(title=edits.get("title"), next_question=edits.get("question"))
        if "claims" in edits:
            fields["claims"] = [Claim(each["text"], each["confidence"]) for each in edits["claims"]]
        with self._lock:
            pin = None
            if "thing" in edits or "place" in edits:
                pin = self.pin(edits.get("thing", ""), edits.get("place", ""))
            note = self._notebook.edit(note_id, content=edits.get("content"), **fields)
            return self._whole(note if pin is None else self._pins.repin(note, pin))

    def delete(self, note_id: str) -> None:
        with self._lock:
            self._notebook.delete(note_id)

    def pin(self, thing: str, place: str) -> Pin:
        """Return the pin for a name or sticker code, and a place. An ambiguous one is refused."""
        where = self._place(place)
        if not thing.strip():
            return Pin(place=where)
        self._language.refuse_vague(thing)
        named = self._pins.given(thing)
        if codes.is_shaped(thing.strip().upper()) and not self._listing.of_thing(named.thing.key):
            return self._with_sticker(thing)
        pins = self._pins.meant(named, where)
        if len(pins) > 1:
            names = self._book.listed(self._pins.told_apart(pins))
            raise BadInputError("which_object", self._pins.say("which_place", names=names))
        return pins[0]

    def _newest(self, revision: tuple[int, int]) -> list[Note]:
        """Judging which are outdated searches all notes, so it is done only when one changes."""
        notebook = self._notebook
        newest = {note.id: note for note in notebook.newest(NEWEST_SHOWN)}
        state = hash((revision, *((note.id, note.searchable) for note in newest.values())))
        known, newer = _judged.get(notebook, (None, {}))
        if known == state:
            if others := newer.keys() - newest.keys():
                newest |= {note.id: note for note in notebook.with_ids(others)}
            return [replace(newest[i], newer_ids=ids) for i, ids in newer.items() if i in newest]
        notes = notebook.with_newer(newest.values())
        _judged[notebook] = state, {note.id: note.newer_ids for note in notes}
        return notes

    def _with_sticker(self, code: str) -> Pin:
        if (found := self._pins.objects.by_code(code)) is None:
            message = self._pins.say("sticker_free", code=codes.symbols_of(code))
            raise BadInputError("unknown_code", message)
        return found.pin

    def _place(self, words: str) -> Place | None:
        if not words.strip():
            return None
        self._language.refuse_vague(words)
        place = self._finder.places.named(words)[0]
        self._language.refuse_private(place)
        return place

    def _brief(self, note: Note) -> Json:
        name, place = self._name(note.pin), self._place_of(note.pin)
        first = " ".join(note.text.partition("\n")[0][: 2 * _EXCERPT_CHARACTERS].split())
        lines = textwrap.wrap(first, _EXCERPT_CHARACTERS, max_lines=1, placeholder="\u2026")
        room = place and self._listing.room_of(place)
        where = (self._book.at(place) if name else place.name) if place else ""
        return {
            "id": note.id,
            "excerpt": "".join(lines),
            "about": " ".join(filter(None, (name, where))),
            "area_id": room and room.area_id,
            "at_ms": note.updated_ms,
            "has_newer": bool(note.newer_ids),
            "has_question": bool(note.next_question),
            "private": note.space != HOUSEHOLD,
        }

    def _whole(self, note: Note) -> Json:
        pin, place = note.pin, self._place_of(note.pin)
        return {
            **self._brief(note),
            **self._which(pin),
            "title": note.title,
            "content": note.content,
            "repeats": not own_words(note),
            "claims": [{"text": c.text, "confidence": c.confidence} for c in note.claims],
            "intent": note.intent,
            "question": note.next_question,
            "edited": note.updated_ms != note.created_ms,
            "thing": self._name(pin),
            "place": place and place.name,
            "entry": pin.thing and id_of(pin.thing.key, pin.variety),
        }

    def _which(self, pin: Pin) -> Json:
        found, place = self._listing.object_of(pin), self._place_of(pin)
        return {"where": place and self._book.at(place), "code": found.code if found else ""}

    def _name(self, pin: Pin) -> str:
        return self._book.called(self._pins.named(pin.thing, pin)) if pin.thing else ""

    def _place_of(self, pin: Pin) -> Place | None:
        found = self._listing.object_of(pin)
        return found.place if found else pin.place
