"""A note's row, to and from a `Note`. Its strength is stored as it was when last used."""

import json
import secrets
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from ...clock import DAY_MS
from ...db import metadata
from .. import catalogue
from ..model import Thing
from . import index
from .model import Claim, Episode, Note, NoteScope, NoteType, Pin
from .settings import RecallSettings

WEEK_MS = 7 * DAY_MS
PREFIX = "note-"
UNPINNED_ROW = "thing_id IS NULL AND object_id IS NULL AND place_id IS NULL"
FADING_ROW = f"{UNPINNED_ROW} AND NOT lasting"


class Now(NamedTuple):
    """All that a note's present strength rests on, besides its row."""

    ms: int
    settings: RecallSettings

    def strength(self, kind: NoteType, stored: float, used_ms: int, *, lasts: bool) -> float:
        weeks = 0 if lasts else max(self.ms - used_ms, 0) / WEEK_MS
        return float(stored * self.settings.decay_factor(kind) ** weeks)


def new_id(sql: Connection) -> str:
    while True:
        note_id = PREFIX + secrets.token_hex(5)
        if not sql.execute("SELECT 1 FROM notes WHERE key = ?", (note_id,)).fetchone():
            return note_id


def insert(sql: Connection, note: Note, gist: int) -> int:
    """Store and index a note, and return its entry."""
    values = {
        "key": note.id,
        "space": note.space,
        "created_ms": note.created_ms,
        "used_ms": note.used_ms,
        "uses": note.uses,
        "strength": note.strength,
        "gist": gist,
        "author": note.author,
        **_changeable(sql, note),
    }
    [(entry,)] = sql.execute(
        f"INSERT INTO notes ({', '.join(values)}) VALUES (:{', :'.join(values)}) RETURNING id",
        values,
    ).fetchall()
    index.put(sql, entry, note.space, note.searchable)
    return int(entry)


def rewrite(sql: Connection, old: Note, new: Note, gist: int | None = None) -> int:
    """Store what a note says and what it is pinned to, and return its entry."""
    values = _changeable(sql, new) | ({} if gist is None else {"gist": gist})
    settings = ", ".join(f"{column} = :{column}" for column in values)
    [(entry,)] = sql.execute(
        f"UPDATE notes SET {settings} WHERE key = :key RETURNING id", {**values, "key": old.id}
    ).fetchall()
    if new.searchable != old.searchable and old.superseded_ms is None:
        index.put(sql, entry, old.space, new.searchable)
    return int(entry)


def set_strength(sql: Connection, note_id: str, strength: float, now_ms: int, uses: int) -> None:
    sql.execute(
        "UPDATE notes SET strength = ?, used_ms = ?, uses = uses + ? WHERE key = ?",
        (strength, now_ms, uses, note_id),
    )


def select(
    sql: Connection, now: Now | None, condition: str, values: Sequence[object], limit: int = -1
) -> dict[int, Note]:
    """Return notes by entry, the newest first. Without `now`, strengths are as stored."""
    found = sql.execute(
        "SELECT n.id, n.key, n.space, type, scope, group_name, variety, object_id, confidence,"
        " strength, created_ms, updated_ms, used_ms, uses, superseded_ms, superseded_by,"
        " digest_id, episodes, source, title, intent, next_question, claims, metadata, content,"
        f" lasting, said, things.key, things.name, {catalogue.PLACE_COLUMNS}, author FROM notes n"
        " LEFT JOIN things ON things.id = thing_id LEFT JOIN places ON places.id = place_id"
        f" WHERE {condition} ORDER BY n.id DESC LIMIT ?",
        (*values, limit),
    )
    return {row[0]: _note(row[1:], now) for row in found}


def reindex(sql: Connection, condition: str, values: Sequence[object]) -> None:
    """Follow a change in the name of what these notes are pinned to."""
    for entry, note in select(sql, None, f"superseded_ms IS NULL AND {condition}", values).items():
        index.put(sql, entry, note.space, note.searchable)


def _changeable(sql: Connection, note: Note) -> dict[str, object]:
    pin, space = note.pin, note.space
    claims = [(claim.text, claim.confidence) for claim in note.claims]
    return {
        "type": note.type.value,
        "scope": note.scope.value,
        "group_name": note.group,
        "thing_id": catalogue.thing_id(sql, space, pin.thing) if pin.thing else None,
        "variety": pin.variety,
        "said": pin.said,
        "object_id": pin.object_id,
        "place_id": catalogue.place_id(sql, space, pin.place) if pin.place else None,
        "confidence": note.stated_confidence,
        "updated_ms": note.updated_ms,
        "episodes": json.dumps(note.episodes, ensure_ascii=False) if note.episodes else None,
        "source": note.source,
        "lasting": note.lasting,
        "title": note.title,
        "intent": note.intent,
        "next_question": note.next_question,
        "claims": json.dumps(claims, ensure_ascii=False),
        "metadata": metadata.encode(note.metadata),
        "content": note.content,
    }


def _note(row: Sequence[Any], now: Now | None) -> Note:
    key, space, kind, scope, group, variety, object_id, confidence, strength = row[:9]
    created_ms, updated_ms, used_ms, uses, superseded_ms, superseded_by, digest_id = row[9:16]
    episodes, source, title, intent, next_question, claims, about, content, lasting = row[16:25]
    thing = None if row[26] is None else Thing(*row[26:28])
    place = None if row[28] is None else catalogue.place_of(row[28:32])
    pin = Pin(thing, variety, object_id, place, said=row[25])
    kind = NoteType(kind)
    if now is not None:
        lasts = bool(pin or lasting)
        strength = now.strength(fades_as(kind, bool(episodes)), strength, used_ms, lasts=lasts)
    return Note(
        id=key,
        content=content,
        type=kind,
        pin=pin,
        title=title,
        claims=tuple(Claim(*claim) for claim in json.loads(claims)),
        intent=intent,
        next_question=next_question,
        space=space,
        group=group,
        scope=NoteScope(scope),
        stated_confidence=confidence,
        strength=strength,
        metadata=metadata.decode(about),
        source=source,
        lasting=bool(lasting),
        created_ms=created_ms,
        updated_ms=updated_ms,
        used_ms=used_ms,
        uses=uses,
        superseded_ms=superseded_ms,
        superseded_by=superseded_by,
        digest_id=digest_id,
        episodes=tuple(Episode(*each) for each in json.loads(episodes or "[]")),
        author=row[32],
    )


def fades_as(kind: NoteType, is_digest: bool) -> NoteType:
    """A digest is there to outlast its episodes."""
    return NoteType.SEMANTIC if is_digest else kind
