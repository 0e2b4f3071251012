"""Copies notes between stores, and checks or repairs imported rows."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

from ..clock import iso
from ..db import HOUSEHOLD, SECONDS_FROM, SECONDS_UNTIL, quoted, tables
from ..errors import BadInputError
from ..model import Thing
from ..readings import decode, index
from ..storage import catalogue, evidence, fulltext
from . import model, rows, search, writing
from .model import Fields, Note, TextVector, Wording, changed, filled_line, line
from .rows import Now

TABLES = ("things", "places", "notes", "note_relations", "note_events", "observations")
"""The tables that hold notes and what they are pinned to. The indexes can be rebuilt from them."""

_ID = re.compile(rf"{rows.PREFIX}[0-9a-f]{{10}}")
_UNREADABLE = (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError)
_AT_ONCE = 2000
_USER_TEXT_COLUMNS = {
    "notes": ("group_name", "title", "content", "claims", "intent", "next_question"),
    "stays": ("newest", "newest_sure"),
    **dict.fromkeys(("things", "places", "taught"), ("name",)),
}

_IN_GROUP = "IN (SELECT key FROM notes WHERE group_name = ?)"
_NAMED_GROUPS = 20

Row = dict[str, Any]


def wrong_rows(sql: Connection) -> Iterator[str]:
    """Yield a message for each row that LOCI itself could not have written."""
    for table in tables(sql):
        for column, kind in table.columns.items() if table.name in TABLES else ():
            for (row,) in sql.execute(
                f"SELECT rowid FROM {table.name} WHERE typeof({quoted(column)}) NOT IN (?, 'null')",
                (kind.lower(),),
            ):
                yield f"Row {row} of {table.name}: its {column} is not of the type {kind}."
            if column.endswith("_ms"):
                for (row,) in sql.execute(
                    f"SELECT rowid FROM {table.name} WHERE {quoted(column)} BETWEEN ? AND ?",
                    (SECONDS_FROM, SECONDS_UNTIL),
                ):
                    yield f"Row {row} of {table.name}: its {column} looks like seconds."
    for entry, key in sql.execute("SELECT id, key FROM notes"):
        try:
            _check(entry, rows.select(sql, None, "n.id = ?", (entry,))[entry])
        except _UNREADABLE as error:
            yield f"The note {key!r}: {_message(error)}"
    for (key,) in sql.execute(
        "SELECT n.key FROM notes n LEFT JOIN things t ON t.id = thing_id"
        " LEFT JOIN places p ON p.id = place_id WHERE t.space != n.space OR p.space != n.space"
    ):
        yield f"The note {key!r} is pinned to a thing or place of another space."
    for row, note_id in sql.execute("SELECT id, note_id FROM note_events"):
        if not _ID.fullmatch(str(note_id)):
            yield f"Row {row} of note_events: {note_id!r} is no note's id."
    for row, model_name, vector in sql.execute("SELECT id, model, vector FROM observations"):
        try:
            if model_name:
                search.unit(TextVector(model_name, vector))
        except _UNREADABLE as error:
            yield f"Row {row} of observations: {_message(error)}"
    for row, *texts in sql.execute("SELECT id, newest, coalesce(newest_sure, newest) FROM stays"):
        try:
            for text in texts:
                iso(evidence.from_text(text).at_ms)
        except _UNREADABLE:
            yield f"Row {row} of stays: its evidence cannot be read."
    for row, page in sql.execute("SELECT id, page FROM readings"):
        try:
            index.searchable(decode(page))
        except _UNREADABLE:
            yield f"Row {row} of readings: its page cannot be read."


def wrong_entries(sql: Connection) -> Iterator[str]:
    """Yield a message for each missing or wrong index entry. Check `wrong_rows` first."""
    for entry, _ in _stale(sql):
        if entry < 0:
            name = f"{index.PREFIX}{-entry}"
        else:
            row = sql.execute("SELECT key FROM notes WHERE id = ?", (entry,)).fetchone()
            name = row[0] if row else "a note that is gone"
        yield f"The search index is wrong about {name}."


def mend(sql: Connection) -> int:
    """Repair what `wrong_entries` finds, and return how many. They then need embedding again."""
    stale = list(_stale(sql))
    for entry, due in stale:
        if due is None:
            fulltext.remove(sql, entry)
        else:
            fulltext.put(sql, entry, *due)
    if stale:
        fulltext.purge(sql)
    return len(stale)


def compose_accents(sql: Connection) -> None:
    """Normalise text to NFC, as some editors save an accent apart from its letter."""
    sql.create_function("nfc", 1, _composed, deterministic=True)
    for table, columns in _USER_TEXT_COLUMNS.items():
        for name in columns:
            sql.execute(f"UPDATE {table} SET {name} = nfc({name}) WHERE {name} != nfc({name})")


def _composed(value: Any) -> Any:
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def in_order(
    sql: Connection, condition: str, values: tuple[object, ...]
) -> Iterator[tuple[int, Note]]:
    """Yield notes with their entries, the oldest first, holding few at a time."""
    query = f"SELECT id FROM notes n WHERE {condition} ORDER BY id"
    entries = [entry for (entry,) in sql.execute(query, values)]
    for start in range(0, len(entries), _AT_ONCE):
        part = entries[start : start + _AT_ONCE]
        where = f"{condition} AND n.id BETWEEN ? AND ?"
        yield from sorted(rows.select(sql, None, where, (*values, part[0], part[-1])).items())


def _check(entry: int, note: Note) -> None:
    if entry < 1 or not _ID.fullmatch(note.id):
        raise ValueError(f"Its id must be above 0, and its key like {rows.PREFIX}0123456789.")
    if note.uses < 0 or (note.superseded_by and note.superseded_ms is None):
        raise ValueError("Its uses are below 0, or it is superseded at no time.")
    filled_line("space", note.space)
    if model.group(note.group) != note.group:
        raise ValueError("Its group has stray spaces.")
    line("source", note.source)
    said = Fields(
        title=note.title,
        claims=note.claims,
        intent=note.intent,
        next_question=note.next_question,
        metadata=note.metadata,
    )
    changed(note, note.content, note.type, said)
    for episode in note.episodes:
        line("episode's id", episode.note_id)
        model.text(f"episode of {iso(episode.at_ms)}", episode.line)


def _message(error: Exception) -> str:
    if isinstance(error, ValueError):
        return f"{str(error).rstrip('.')}."
    return "Its claims, episodes or numbers are not in the form that LOCI writes."


def _stale(sql: Connection) -> Iterator[tuple[int, tuple[str, str] | None]]:
    """Yield each wrong entry with the space and text that it should have, or None for none."""
    kept = {
        entry: (space, name, size)
        for entry, space, name, size in sql.execute(
            "SELECT entry, space, model, length(vector) FROM recall_vectors"
        )
    }
    sizes: dict[str, Counter[int]] = defaultdict(Counter)
    for _, name, size in kept.values():
        sizes[name][size] += 1
    usual = {name: counts.most_common(1)[0][0] for name, counts in sizes.items()} | {"": 0}
    unclaimed = {*kept, *(entry for (entry,) in sql.execute("SELECT rowid FROM recall_index"))}
    for entry, space, text in _expected_entries(sql):
        unclaimed.discard(entry)
        words = sql.execute("SELECT words FROM recall_index WHERE rowid = ?", (entry,)).fetchone()
        kept_in, name, size = kept.get(entry, (None, "", 0))
        fits = kept_in == space and size == usual[name] and bool(size) == bool(name)
        if not fits or words != (fulltext.words(text),):
            yield entry, (space, text)
    yield from ((entry, None) for entry in sorted(unclaimed))


def _expected_entries(sql: Connection) -> Iterator[tuple[int, str, str]]:
    for entry, note in in_order(sql, "superseded_ms IS NULL", ()):
        yield entry, note.space, note.searchable
    # Of several readings of one text in one place, one is indexed: the current one, or the newest.
    for entry, space, page in sql.execute(
        "SELECT -id, space, page FROM (SELECT r.id, r.space, page, row_number() OVER"
        " (PARTITION BY r.space, place_id, page ORDER BY entry IS NULL, at_ms DESC, r.id DESC)"
        " AS turn FROM readings r LEFT JOIN recall_vectors ON entry = -r.id) WHERE turn = 1"
    ):
        if text := index.searchable(decode(page)):
            yield entry, space, text


@dataclass(slots=True)
class Copied:
    added: int = 0
    known: int = 0
    """Notes whose ids were there already."""
    differing: list[str] = field(default_factory=list)
    """The ids of known notes whose text differs in the target, which was left unchanged."""
    relations_left_out: int = 0
    """Relations to a note that is in another group, and not in the target."""
    codes_left_out: list[str] = field(default_factory=list)
    """Sticker codes that another object already has in the target."""


def known_group(sql: Connection, group: str) -> str:
    """Return the group's name as stored, or refuse one that has no notes."""
    group = model.group(group)
    names = [name for (name,) in sql.execute("SELECT DISTINCT group_name FROM notes ORDER BY 1")]
    if group not in names:
        listed = ", ".join(map(repr, names[:_NAMED_GROUPS])) + " ..." * (len(names) > _NAMED_GROUPS)
        others = f"The groups are: {listed}." if names else "There are no notes at all."
        raise BadInputError("unknown_group", f"No note is in the group {group!r}. {others}")
    return group


class Transfer:
    """Copies a group's notes into `target`, overwriting nothing.

    `target` must be in a transaction.
    """

    def __init__(self, source: Connection, target: Connection, now: Now, wording: Wording) -> None:
        self._source = source
        self._target = target
        self._now = now
        self._wording = wording
        self._copied = Copied()

    def copy(self, group: str) -> Copied:
        added: set[str] = set()
        replaced: list[tuple[Note, str]] = []
        for entry, note in in_order(self._source, "group_name = ?", (group,)):
            if (known := self._in_target(note.id)) is None:
                self._add_note(entry, note)
                added.add(note.id)
                continue
            self._copied.known += 1
            if known.superseded_ms is None and note.superseded_ms is not None:
                replaced.append((known, note.superseded_by or ""))
            if (known.text, known.metadata) != (note.text, note.metadata):
                self._copied.differing.append(note.id)
        self._copied.added = len(added)
        self._add_successors(group, added)
        # Supersede in the target too, or an old fact would stand beside its correction.
        for old, new_id in replaced:
            if (new := self._in_target(new_id)) and new.space == old.space:
                writing.supersede(self._target, self._now, old, new)
            elif old.id not in self._copied.differing:
                self._copied.differing.append(old.id)
        self._add_relations(group)
        self._add_events(group, added)
        self._add_objects(group, added)
        return self._copied

    def _in_target(self, note_id: str) -> Note | None:
        return next(iter(rows.select(self._target, None, "n.key = ?", (note_id,)).values()), None)

    def _add_note(self, entry: int, note: Note) -> None:
        [row] = self._read("notes", "id = ?", entry)
        gist = row["gist"] if note.episodes else self._wording.gist(note)
        entry = self._insert("notes", self._pinned(row) | {"gist": gist, "superseded_by": None})
        if note.superseded_ms is None:
            # Its thing and place may have other names in the target.
            stored = (
                rows.select(self._target, None, "n.id = ?", (entry,))[entry] if note.pin else note
            )
            fulltext.put(self._target, entry, note.space, stored.searchable)

    def _add_successors(self, group: str, added: set[str]) -> None:
        query = (
            "SELECT superseded_by, key FROM notes WHERE superseded_by NOT NULL AND group_name = ?"
        )
        self._target.executemany(
            "UPDATE notes SET superseded_by = (SELECT key FROM notes WHERE key = ?) WHERE key = ?",
            (link for link in self._source.execute(query, (group,)) if link[1] in added),
        )

    def _add_relations(self, group: str) -> None:
        either = f"subject_id {_IN_GROUP} OR object_id {_IN_GROUP}"
        for row in self._read("note_relations", either, group, group):
            ends = [self._in_target(row[end]) for end in ("subject_id", "object_id")]
            if None in ends:
                self._copied.relations_left_out += 1
            elif not any(end and end.superseded_ms is not None for end in ends):
                self._insert("note_relations", row, "OR IGNORE")

    def _add_events(self, group: str, added: set[str]) -> None:
        for row in self._read("note_events", f"note_id {_IN_GROUP}", group):
            # The target may still have the audit trail of a note that it deleted.
            there = (
                "SELECT 1 FROM note_events WHERE (note_id, at_ms, action, detail) = (?, ?, ?, ?)"
            )
            event = [row[column] for column in ("note_id", "at_ms", "action", "detail")]
            if row["note_id"] in added and not self._target.execute(there, event).fetchone():
                self._insert("note_events", row)

    def _add_objects(self, group: str, added: set[str]) -> None:
        spaces: dict[str, set[str]] = {}
        for key, object_id, space in self._source.execute(
            "SELECT key, object_id, space FROM notes WHERE object_id NOT NULL AND group_name = ?",
            (group,),
        ):
            if key in added:
                spaces.setdefault(object_id, {HOUSEHOLD}).add(space)
        for object_id, readers in spaces.items():
            query = "SELECT DISTINCT space FROM observations WHERE object_id = ?"
            readers -= {space for (space,) in self._target.execute(query, (object_id,))}
            for row in self._read("observations", "object_id = ?", object_id):
                if row["space"] in readers:
                    self._insert("observations", self._pinned(row) | {"code": self._free_code(row)})

    def _free_code(self, observation: Row) -> str:
        code = str(observation["code"])
        query = "SELECT 1 FROM observations WHERE code = ? AND object_id != ?"
        if not (code and self._target.execute(query, (code, observation["object_id"])).fetchone()):
            return code
        if code not in self._copied.codes_left_out:
            self._copied.codes_left_out.append(code)
        return ""

    def _pinned(self, row: Row) -> Row:
        """Return the row with the target's ids for its thing and place, which are made if new."""
        target, space, ids = self._target, row["space"], {}
        for thing in self._source.execute(
            "SELECT key, name FROM things WHERE id = ?", (row["thing_id"],)
        ):
            ids["thing_id"] = catalogue.thing_id(target, space, Thing(*thing))
        for place in self._source.execute(
            f"SELECT {catalogue.PLACE_COLUMNS} FROM places WHERE id = ?", (row["place_id"],)
        ):
            ids["place_id"] = _place_id(target, space, place)
        return row | ids

    def _read(self, table: str, condition: str, *values: object) -> list[Row]:
        found = self._source.execute(f"SELECT * FROM {table} WHERE {condition} ORDER BY id", values)
        columns = [column for column, *_ in found.description]
        return [dict(zip(columns, row, strict=True)) | {"id": None} for row in found]

    def _insert(self, table: str, row: Row, conflict: str = "") -> int:
        statement = f"INSERT {conflict} INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        return self._target.execute(statement, row).lastrowid or 0


def _place_id(sql: Connection, space: str, row: tuple[Any, ...]) -> int:
    """Return the target's id for a place.

    A known name is matched first, so that another home's area id cannot take over a room here.
    """
    place = catalogue.place_of(row)
    query = "SELECT id FROM places WHERE space = ? AND key = ? ORDER BY area_id IS ? DESC"
    known = sql.execute(query, (space, place.key, place.area_id)).fetchone()
    return int(known[0]) if known else catalogue.place_id(sql, space, place)
