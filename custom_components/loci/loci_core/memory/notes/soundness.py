"""Whether the notes' rows are such as LOCI writes, and whether the indexes agree with them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from ...db.fields import SECONDS_FROM, SECONDS_UNTIL
from ...db.tables import quoted, tables
from .. import evidence
from ..readings.page import decode
from . import checks, index, read_text, rows, vectors
from .model import Note, TextVector, iso

TABLES = ("things", "places", "notes", "note_relations", "note_events", "observations")
"""Those that hold notes, and what notes are pinned to. The indexes can be made from them."""

_ID = re.compile(rf"{rows.PREFIX}[0-9a-f]{{10}}")
_UNREADABLE = (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError)
_AT_ONCE = 2000
_PEOPLES_WORDS = {
    "notes": ("group_name", "title", "content", "claims", "intent", "next_question"),
    "stays": ("newest", "newest_sure"),
    **dict.fromkeys(("things", "places", "taught"), ("name",)),
}


def wrong_rows(sql: Connection) -> Iterator[str]:
    """Yield a sentence for each row that could not have been written."""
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
            yield f"The note {key!r}: {_sentence(error)}"
    for (key,) in sql.execute(
        "SELECT n.key FROM notes n LEFT JOIN things t ON t.id = thing_id"
        " LEFT JOIN places p ON p.id = place_id WHERE t.space != n.space OR p.space != n.space"
    ):
        yield f"The note {key!r} is pinned to a thing or place of another space."
    for row, note_id in sql.execute("SELECT id, note_id FROM note_events"):
        if not _ID.fullmatch(str(note_id)):
            yield f"Row {row} of note_events: {note_id!r} is no note's id."
    for row, model, vector in sql.execute("SELECT id, model, vector FROM observations"):
        try:
            if model:
                vectors.unit(TextVector(model, vector))
        except _UNREADABLE as error:
            yield f"Row {row} of observations: {_sentence(error)}"
    for row, *texts in sql.execute("SELECT id, newest, coalesce(newest_sure, newest) FROM stays"):
        try:
            for text in texts:
                iso(evidence.from_text(text).at_ms)
        except _UNREADABLE:
            yield f"Row {row} of stays: its evidence cannot be read."
    for row, page in sql.execute("SELECT id, page FROM readings"):
        try:
            read_text.searchable(decode(page))
        except _UNREADABLE:
            yield f"Row {row} of readings: its page cannot be read."


def wrong_entries(sql: Connection) -> Iterator[str]:
    """Yield a sentence for each text that a search would miss or misjudge. Rows must be sound."""
    for entry, _ in _stale(sql):
        if entry < 0:
            name = f"{read_text.PREFIX}{-entry}"
        else:
            row = sql.execute("SELECT key FROM notes WHERE id = ?", (entry,)).fetchone()
            name = row[0] if row else "a note that is gone"
        yield f"The search index is wrong about {name}."


def mend(sql: Connection) -> int:
    """Put right what `wrong_entries` finds, and return how many. Their vectors are then due."""
    stale = list(_stale(sql))
    for entry, due in stale:
        if due is None:
            index.remove(sql, entry)
        else:
            index.put(sql, entry, *due)
    if stale:
        index.purge(sql)
    return len(stale)


def compose_accents(sql: Connection) -> None:
    """Some editors save an accent apart from its letter. Text is kept with the two as one."""
    sql.create_function("nfc", 1, _composed, deterministic=True)
    for table, columns in _PEOPLES_WORDS.items():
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
    checks.filled_line("space", note.space)
    if checks.group(note.group) != note.group:
        raise ValueError("Its group has stray spaces.")
    checks.line("source", note.source)
    said = checks.Fields(
        title=note.title,
        claims=note.claims,
        intent=note.intent,
        next_question=note.next_question,
        metadata=note.metadata,
    )
    checks.changed(note, note.content, note.type, said)
    for episode in note.episodes:
        checks.line("episode's id", episode.note_id)
        checks.text(f"episode of {iso(episode.at_ms)}", episode.line)


def _sentence(error: Exception) -> str:
    if isinstance(error, ValueError):
        return f"{str(error).rstrip('.')}."
    return "Its claims, episodes or numbers are not in the form that LOCI writes."


def _stale(sql: Connection) -> Iterator[tuple[int, tuple[str, str] | None]]:
    """Yield each wrong entry with the space and text that it should have, or None for none."""
    kept = {
        entry: (space, model, size)
        for entry, space, model, size in sql.execute(
            "SELECT entry, space, model, length(vector) FROM recall_vectors"
        )
    }
    sizes: dict[str, Counter[int]] = defaultdict(Counter)
    for _, model, size in kept.values():
        sizes[model][size] += 1
    usual = {model: counts.most_common(1)[0][0] for model, counts in sizes.items()} | {"": 0}
    unclaimed = {*kept, *(entry for (entry,) in sql.execute("SELECT rowid FROM recall_index"))}
    for entry, space, text in _due(sql):
        unclaimed.discard(entry)
        words = sql.execute("SELECT words FROM recall_index WHERE rowid = ?", (entry,)).fetchone()
        kept_in, model, size = kept.get(entry, (None, "", 0))
        fits = kept_in == space and size == usual[model] and bool(size) == bool(model)
        if not fits or words != (index.words(text),):
            yield entry, (space, text)
    yield from ((entry, None) for entry in sorted(unclaimed))


def _due(sql: Connection) -> Iterator[tuple[int, str, str]]:
    for entry, note in in_order(sql, "superseded_ms IS NULL", ()):
        yield entry, note.space, note.searchable
    # Of the looks at one text in one place, one is indexed: by now, or else the newest.
    for entry, space, page in sql.execute(
        "SELECT -id, space, page FROM (SELECT r.id, r.space, page, row_number() OVER"
        " (PARTITION BY r.space, place_id, page ORDER BY entry IS NULL, at_ms DESC, r.id DESC)"
        " AS turn FROM readings r LEFT JOIN recall_vectors ON entry = -r.id) WHERE turn = 1"
    ):
        if text := read_text.searchable(decode(page)):
            yield entry, space, text
