"""Notes, as one audience may write, read and recall them."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, Protocol, Unpack

from ..db import HOUSEHOLD
from ..errors import BadInputError, StoreError
from ..language import Language, wishes_of
from ..limits import RECALL_RESULTS, RECALL_TOKENS
from ..model import Place
from ..privacy import AMONG, Right, Scope, policy, space_for
from ..readings import ReadText
from ..storage import fulltext
from ..things import ThingStore
from ..updates import Update
from . import model, recall, rows, upkeep, words, writing
from .model import Fields, Note, NoteScope, NoteType, Pin, PinCount, Stored, TextVector
from .outdated import Newer
from .owners import NoteOwners
from .recall import Inspected, PrintedObject, Recalled, fitted
from .search import NoteFilter, ProperNames, Search
from .store import NoteStore
from .upkeep import NoteUpkeep
from .writing import Relation

_MOST_CONTAINING = 200


class ObjectSearch(Protocol):
    """What a notebook needs to know of objects."""

    def printed_with(self, terms: Sequence[str]) -> Sequence[PrintedObject]: ...

    def widened(self, scope: Scope) -> Scope: ...


class Notebook:
    """One audience's notes. Its calls block.

    `on_erase` is called after a text has been deleted or edited away.
    """

    def __init__(
        self,
        language: Language,
        store: NoteStore,
        things: ThingStore,
        objects: ObjectSearch,
        on_update: Callable[[Update], None],
        on_erase: Callable[[], None],
    ) -> None:
        self.audience = things.audience
        self.settings = store.settings
        self.upkeep = NoteUpkeep(language.code, store, things.audience, self._updated)
        self._language = language
        self._wording = words.wording(language.code)
        self.topics = words.topics(language.code)
        self.owners = NoteOwners(language, self.topics)
        self._things = things
        self._objects = objects
        self._store = store
        self._database = store.database
        self._on_update = on_update
        self._on_erase = on_erase

    def draft(
        self, content: str, type: NoteType | str = NoteType.SEMANTIC, **fields: Unpack[Fields]
    ) -> Note:
        """Check a note and return it as it would be stored, with no id. Nothing is written."""
        now_ms = self._store.now().ms
        blank = Note("", "", group=self.settings.default_group, space=self.audience.own)
        blank = replace(blank, author=self.audience.caller.id)
        note = self._changed(blank, content, type, fields)
        if fields.get("scope") is None and note.type is NoteType.EPISODIC and not note.pin:
            note = replace(note, scope=NoteScope.GROUP)
        return replace(note, created_ms=now_ms, updated_ms=now_ms, used_ms=now_ms)

    def remember(
        self,
        content: str,
        type: NoteType | str = NoteType.SEMANTIC,
        *,
        supersedes: str | None = None,
        source: str = "",
        lasting: bool = False,
        space: str | None = None,
        embedding: TextVector | None = None,
        **fields: Unpack[Fields],
    ) -> Stored:
        """Store a note. `embedding` is of its `draft(...).searchable`, or it is made later."""
        note = self.draft(content, type, **fields)
        note = replace(note, source=model.line("source", source), lasting=lasting)
        if space not in (None, *self.audience.spaces):
            raise BadInputError("other_space", "That space is not one of the caller's.")
        with self._database.transaction() as sql:
            old = None if supersedes is None else self._current(sql, supersedes)
            note = replace(note, space=space or self.space_for(note.pin, note.text))
            if old is not None:
                self._refuse_anothers(old, note)
                note = writing.in_place_of(old, note, fields)
            now, owner_of = self._store.now(), self.owners.of
            stored = writing.store(sql, now, self._wording, note, embedding, old, owner_of)
        self._updated(stored.note, old)
        return stored

    def add_all(self, notes: Iterable[Note]) -> None:
        """Store checked notes that are known to be new, and leave the update to the caller."""
        with self._database.transaction() as sql:
            for note in notes:
                note = replace(note, id=rows.new_id(sql))
                rows.insert(sql, note, self._wording.gist(note))
                rows.record(sql, note, note.created_ms, rows.Action.CREATED)

    def of_things(self, keys: Iterable[str]) -> list[Note]:
        """Return the current notes that are pinned to these things, the oldest first."""
        where = f"n.thing_id IN (SELECT id FROM things WHERE key {AMONG}) AND {rows.LIVE}"
        with self._database.reading() as sql:
            found = rows.select(sql, None, where, (json.dumps(list(keys)), self.audience.as_json))
        return list(found.values())[::-1]

    def space_for(self, pin: Pin, text: str = "") -> str:
        place = pin.place.name if pin.place and pin.thing else ""
        terms, hinted = self._language.terms, wishes_of(self._language.code).hints(text)
        return space_for(self._things, terms, pin.thing, text, place, secretive=hinted)

    def edit(
        self,
        note_id: str,
        *,
        content: str | None = None,
        type: NoteType | str | None = None,
        **fields: Unpack[Fields],
    ) -> Note:
        """Change what is given. An empty text clears that part, and `Pin()` unpins."""
        with self._database.transaction() as sql:
            now, old = self._store.now(), self._current(sql, note_id)
            new = self._changed(old, content, type, fields)
            added = " ".join(word for word in new.text.split() if word not in old.text.split())
            if added and old.space == HOUSEHOLD == self.audience.own != self.space_for(
                Pin(), added
            ):
                raise BadInputError(
                    "private_words",
                    "That may be private, and everyone at home can read this note."
                    " Make a new note of it instead.",
                )
            if not writing.edit(sql, now, self._wording, old, new):
                return old
            self._things.drop_unused(sql)
            if erases := old.text not in new.text or old.metadata != new.metadata:
                self._store.purge(sql)
            new = rows.note(sql, self.audience, now, old.id)
        self._updated(old, new, erased=erases)
        return new

    def make_private(self, note_id: str, pin: Pin, space: str) -> Note:
        """Move a household note to a private space, under a new id and pin.

        It keeps its dates, so that an outdated note does not become the newest.
        """
        if space not in self.audience.spaces:
            raise BadInputError("other_space", "That space is not one of the caller's.")
        with self._database.transaction() as sql:
            now, old = self._store.now(), self._current(sql, note_id)
            note = replace(old, pin=pin, space=space, lasting=True, strength=1.0, used_ms=now.ms)
            note = replace(note, digest_id=None, episodes=(), author=self.audience.caller.id)
            moved = writing.store(sql, now, self._wording, note, None, None, self.owners.of).note
            writing.make_relations_private(sql, old, moved)
            writing.delete(sql, now, old)
            self._things.drop_unused(sql)
            self._store.purge(sql)
        self._updated(old, moved, erased=True)
        return moved

    def delete(self, note_id: str) -> Note:
        """Delete a note and those that it replaced, leaving none of their bytes. Return it."""
        with self._database.transaction() as sql:
            now = self._store.now()
            note = rows.note(sql, self.audience, now, note_id)
            writing.delete(sql, now, note)
            self._things.drop_unused(sql)
            self._store.purge(sql)
        self._updated(note, erased=True)
        return note

    def delete_group(self, group: str) -> int:
        """Delete a group's notes, leaving none of their bytes, and return how many."""
        with self._database.transaction() as sql:
            where = f"group_name = ? AND n.space {AMONG}"
            notes = rows.select(sql, None, where, (model.group(group), self.audience.as_json))
            upkeep.without_trace(sql, [note.id for note in notes.values()])
            self._things.drop_unused(sql)
            self._store.purge(sql)
        self._updated(*notes.values(), erased=True)
        return len(notes)

    def get(self, ids: Iterable[str], *, reinforce: bool = True) -> list[Note | ReadText]:
        """Return whole notes and readings, in the order asked. A superseded note says so."""
        if len(ids := [ids] if isinstance(ids, str) else list(ids)) > RECALL_RESULTS:
            raise BadInputError("too_many", f"Ask for at most {RECALL_RESULTS} ids at a time.")
        with self._database.snapshot() as sql:
            found = [rows.either(sql, self.audience, self._store.now(), each) for each in ids]
        found = list({each.id: each for each in found}.values())
        if reinforce:
            self._reinforce(found)
        return found

    def note(self, note_id: str) -> Note:
        with self._database.reading() as sql:
            return rows.note(sql, self.audience, self._store.now(), note_id)

    def with_ids(self, ids: Collection[str]) -> list[Note]:
        """Return those of them that are current notes. Unlike `get`, it refuses no id."""
        with self._database.reading() as sql:
            where, values = (
                f"n.key {AMONG} AND {rows.LIVE}",
                (json.dumps([*ids]), self.audience.as_json),
            )
            return list(rows.select(sql, self._store.now(), where, values).values())

    def pinned(
        self,
        *,
        thing_key: str | None = None,
        variety: str | None = None,
        object_id: str | None = None,
        place: Place | None = None,
    ) -> list[Note]:
        """Return the current notes with this pin, the newest first.

        Given only a place, it returns just the notes that are pinned to no thing.
        """
        with self._database.reading() as sql:
            now = self._store.now()
            return rows.pinned(sql, self.audience, now, thing_key, variety, object_id, place)

    def pins(self, thing_keys: Collection[str] | None = None) -> list[PinCount]:
        """Return each pin that has notes, with their count, the most recently written first."""
        with self._database.reading() as sql:
            return rows.pins(sql, self.audience, thing_keys)

    def revision(self) -> tuple[int, int]:
        """Return how many current notes there are, and a number that any change to one alters."""
        [(count, last_event)] = self._database.fetch(
            f"SELECT count(*), coalesce((SELECT id FROM note_events WHERE space {AMONG}"
            f" ORDER BY id DESC LIMIT 1), 0) FROM notes n WHERE {rows.LIVE}",
            (self.audience.as_json,) * 2,
        )
        return count, last_event

    def newest(
        self, limit: int, *, pinned: bool | None = None, group: str | None = None
    ) -> list[Note]:
        """Return current notes, of one group or of all, and perhaps only the pinned or unpinned."""
        where = {None: "1", True: f"NOT ({rows.UNPINNED_ROW})", False: rows.UNPINNED_ROW}[pinned]
        with self._database.reading() as sql:
            where += f" AND {rows.LIVE} AND group_name = coalesce(?, group_name)"
            values = (self.audience.as_json, _group(group))
            return list(rows.select(sql, self._store.now(), where, values, limit).values())

    def written_by(self, authors: Iterable[str], limit: int) -> list[Note]:
        with self._database.reading() as sql:
            where = f"author {AMONG} AND {rows.LIVE}"
            values = (json.dumps(sorted(authors)), self.audience.as_json)
            return list(rows.select(sql, self._store.now(), where, values, limit).values())

    def recall(
        self,
        query: str,
        *,
        embedding: TextVector | None = None,
        type: NoteType | str | None = None,
        scope: NoteScope | str | None = None,
        group: str | None = None,
        max_results: int | None = None,
        token_budget: int | None = None,
        summary_only: bool = False,
        min_confidence: float | None = None,
        every_group: bool = False,
        readings: bool = True,
        reinforce: bool = True,
    ) -> Recalled:
        """Search the global notes, the group's own, and the text that was read or observed."""
        settings = self.settings
        terms = fulltext.terms(model.filled_line("query", query), self._wording)
        embedding = embedding if fulltext.suits_the_model(query) else None
        most = settings.default_max_results if max_results is None else max_results
        budget = settings.recall_token_budget if token_budget is None else token_budget
        model.whole_number("max_results", most, 1, RECALL_RESULTS)
        model.whole_number("token_budget", budget, 1, RECALL_TOKENS)
        wanted = NoteFilter(
            self.audience,
            None if every_group else _group(group) or settings.default_group,
            None if type is None else model.choice("type", type, NoteType),
            None if scope is None else model.choice("scope", scope, NoteScope),
            None if min_confidence is None else model.share("min_confidence", min_confidence),
            readings,
        )
        with self._database.snapshot() as sql:
            cache, now = self._store.cache, self._store.now()
            names = ProperNames(sql, self.audience, self._wording, query)
            whose = self.owners, self.owners.asked(query)
            found = recall.recall(
                sql, cache, now, wanted, terms, embedding, most, names, self.topics, *whose
            )
            printed = readings and not wanted.type and wanted.scope is not NoteScope.GROUP
            objects = self._objects.printed_with(terms)[:most] if printed else []
        kept = fitted(found.matches, budget, summary_only=summary_only)
        if reinforce:
            self._reinforce([match.found for match in kept if match.whole and not match.weak])
        found = replace(found, matches=kept, left_out=len(found.matches) - len(kept))
        return found.with_objects(objects, budget)

    def containing(self, words: Iterable[str], *, every: bool = True) -> list[Note]:
        """Return the current notes that have all these words, or any, the best match first."""
        terms = fulltext.terms(" ".join(words), self._wording)
        wanted = NoteFilter(self.audience, self.settings.default_group, None, None, None, False)
        with self._database.snapshot() as sql:
            now = self._store.now()
            search = Search(sql, self._store.cache, now, wanted)
            entries = search.by_keyword(terms, _MOST_CONTAINING, every=every)
            notes = rows.select(sql, now, f"n.id {AMONG}", (json.dumps(entries),))
        return [notes[entry] for entry in entries]

    def with_newer(
        self, notes: Iterable[Note], question: str = "", *, and_outdated: bool = False
    ) -> list[Note]:
        """Return them with the newer notes on their subjects, of any group, the newest first.

        With `and_outdated`, a note that is found alone comes with the one that it outdates.
        """
        notes = sorted(notes, key=lambda note: -note.updated_ms)
        ids = json.dumps([note.id for note in notes[:RECALL_RESULTS]])
        with self._database.snapshot() as sql:
            newer = self._newer(sql, question)
            entries = newer.first(rows.select(sql, self._store.now(), f"n.key {AMONG}", (ids,)))
            if and_outdated and len(entries) == 1:
                entries |= newer.first(newer.outdated_by(*entries))
        texts = map(newer.text, sorted(entries, key=newer.written, reverse=True))
        judged = {text.id: text for text in texts if isinstance(text, Note)}
        return [*judged.values(), *(note for note in notes if note.id not in judged)]

    def marked(self, note: Note) -> Note:
        """Return it with the ids of the newer notes on its subject."""
        return next(each for each in self.with_newer([note]) if each.id == note.id)

    def against_label(self, text: str) -> list[Note]:
        """Return the notes that may have made a printed text untrue, the newest first."""
        with self._database.snapshot() as sql:
            return self._newer(sql, "").on_label(text)

    def nearest(
        self, embedding: TextVector, limit: int, *, group: str | None = None
    ) -> list[tuple[Note, float]]:
        """Return the nearest notes with their cosines, however low.

        This does not reinforce them.
        """
        group = _group(group) or self.settings.default_group
        wanted = NoteFilter(self.audience, group, None, None, None, readings=False)
        with self._database.snapshot() as sql:
            now = self._store.now()
            cosines = Search(sql, self._store.cache, now, wanted).by_vector(embedding, limit, -2)
            notes = rows.select(sql, now, f"n.id {AMONG}", (json.dumps(list(cosines)),))
        return [(notes[entry], min(cosine, 1.0)) for entry, cosine in cosines.items()]

    def relate(self, subject_id: str, predicate: str, object_id: str) -> Relation:
        """Relate two entities. Saying it again changes nothing."""
        with self._database.transaction() as sql:
            one, predicate, other = triple = self._triple(sql, subject_id, predicate, object_id)
            writing.add(sql, self.audience, *triple, self._store.now().ms)
            return next(
                each
                for each in writing.of(sql, self.audience, one.id)
                if (each.predicate, each.object_id) == (predicate, other.id)
            )

    def unrelate(self, subject_id: str, predicate: str, object_id: str) -> bool:
        with self._database.transaction() as sql:
            triple = self._triple(sql, subject_id, predicate, object_id)
            removed = writing.remove(sql, self.audience, *triple, self._store.now().ms)
        if removed:
            self._things.erase_traces()
        return removed

    def inspect(self, note_id: str) -> Inspected:
        with self._database.snapshot() as sql:
            note = rows.note(sql, self.audience, self._store.now(), note_id)
            trail = tuple(rows.trail(sql, self.audience, note.id))
            related = writing.of(sql, self.audience, note.id)
        return Inspected(self.marked(note), related, trail)

    def stats(self, group: str | None = None) -> dict[str, Any]:
        """Count the notes of one group, or of all."""
        with self._database.snapshot() as sql:
            return upkeep.statistics(sql, self.audience.as_json, _group(group))

    def would_forget(self, scope: Scope) -> int:
        """Return how many notes would be deleted by forgetting this scope."""
        names = self._store.naming(scope, self.audience.caller.id)
        scope = self._objects.widened(scope)
        with self._database.snapshot() as sql:
            scopes = scope.in_each(self.audience.spaces)
            return sum(upkeep.count(sql, each, names) for each in scopes)

    def _changed(
        self, note: Note, content: str | None, kind: NoteType | str | None, fields: Fields
    ) -> Note:
        if pin := fields.get("pin"):
            self._language.refuse_private(pin.place)
        return model.changed(note, content, kind, fields)

    def _newer(self, sql: Connection, question: str) -> Newer:
        now = self._store.now()
        wanted = NoteFilter(self.audience, None, None, None, None, readings=False)
        search = Search(sql, self._store.cache, now, wanted)
        return Newer(sql, now, search, self.topics, question, self.owners)

    def _refuse_anothers(self, old: Note, new: Note) -> None:
        if (owner := self.owners.of(old)) and self.owners.of(new) not in ("", owner):
            message = self._language.book.phrases["notes"]["other_owner"].format(name=owner)
            raise BadInputError("other_owner", message)

    def _current(self, sql: Connection, note_id: str) -> Note:
        return writing.refuse_superseded(rows.note(sql, self.audience, self._store.now(), note_id))

    def _triple(
        self, sql: Connection, one: str, predicate: str, other: str
    ) -> tuple[Note, str, Note]:
        predicate = model.filled_line("predicate", predicate)
        return self._current(sql, one), predicate, self._current(sql, other)

    def _reinforce(self, used: list[Note | ReadText]) -> None:
        notes = [each for each in used if isinstance(each, Note)]
        if notes and policy.may(self.audience, Right.WRITE):
            # A full disk must not keep anyone from reading.
            with suppress(StoreError), self._database.transaction(durable=False) as sql:
                for note in notes:
                    writing.reinforce(sql, self._store.now(), note)

    def _updated(self, *notes: Note | None, erased: bool = False) -> None:
        keys = frozenset(note.pin.thing.key for note in notes if note and note.pin.thing)
        self._on_update(Update(keys, deliberate=True))
        if erased:
            self._on_erase()
            self._things.erase_traces()


def _group(group: str | None) -> str | None:
    return None if group is None else model.group(group)
