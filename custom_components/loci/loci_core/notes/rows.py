"""Notes in the database: their rows, their audit log, and looking them up by id or pin."""

import json
import re
import reprlib
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from ..clock import DAY_MS, iso
from ..db import validation
from ..errors import BadInputError
from ..model import Place, Thing
from ..privacy import AMONG, Audience
from ..readings import ReadText, index
from ..storage import catalogue, fulltext
from ..text import fuzzy
from .model import Claim, Episode, Note, NoteScope, NoteType, Pin, PinCount, RecallSettings

WEEK_MS = 7 * DAY_MS
PREFIX = "note-"
UNPINNED_ROW = "thing_id IS NULL AND object_id IS NULL AND place_id IS NULL"
FADING_ROW = f"{UNPINNED_ROW} AND NOT lasting"

LIVE = f"superseded_ms IS NULL AND n.space {AMONG}"
_NEAR_IDS = 3
_READING_ID = re.compile(rf"{index.PREFIX}([0-9]{{1,18}})")


class Now(NamedTuple):
    """The time and the settings, which with a note's row determine its current strength."""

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
        **_editable_columns(sql, note),
    }
    [(entry,)] = sql.execute(
        f"INSERT INTO notes ({', '.join(values)}) VALUES (:{', :'.join(values)}) RETURNING id",
        values,
    ).fetchall()
    fulltext.put(sql, entry, note.space, note.searchable)
    return int(entry)


def rewrite(sql: Connection, old: Note, new: Note, gist: int | None = None) -> int:
    """Store what a note says and what it is pinned to, and return its entry."""
    values = _editable_columns(sql, new) | ({} if gist is None else {"gist": gist})
    settings = ", ".join(f"{column} = :{column}" for column in values)
    [(entry,)] = sql.execute(
        f"UPDATE notes SET {settings} WHERE key = :key RETURNING id", {**values, "key": old.id}
    ).fetchall()
    if new.searchable != old.searchable and old.superseded_ms is None:
        fulltext.put(sql, entry, old.space, new.searchable)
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
        f" lasting, said, things.key, things.name, {catalogue.PLACE_COLUMNS}, author,"
        " things.owner FROM notes n"
        " LEFT JOIN things ON things.id = thing_id LEFT JOIN places ON places.id = place_id"
        f" WHERE {condition} ORDER BY n.id DESC LIMIT ?",
        (*values, limit),
    )
    return {row[0]: _note(row[1:], now) for row in found}


def reindex(sql: Connection, condition: str, values: Sequence[object]) -> None:
    """Follow a change in the name of what these notes are pinned to."""
    for entry, note in select(sql, None, f"superseded_ms IS NULL AND {condition}", values).items():
        fulltext.put(sql, entry, note.space, note.searchable)


def _editable_columns(sql: Connection, note: Note) -> dict[str, object]:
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
        "metadata": validation.encode(note.metadata),
        "content": note.content,
    }


def _note(row: Sequence[Any], now: Now | None) -> Note:
    key, space, kind, scope, group, variety, object_id, confidence, strength = row[:9]
    created_ms, updated_ms, used_ms, uses, superseded_ms, superseded_by, digest_id = row[9:16]
    episodes, source, title, intent, next_question, claims, about, content, lasting = row[16:25]
    thing = None if row[26] is None else Thing(row[26], row[27], row[34])
    place = None if row[28] is None else catalogue.place_of(row[28:33])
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
        metadata=validation.decode(about),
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
        author=row[33],
    )


def fades_as(kind: NoteType, is_digest: bool) -> NoteType:
    """Return the type whose decay applies. A digest fades as a fact, to outlast its episodes."""
    return NoteType.SEMANTIC if is_digest else kind


def rename(sql: Connection, space: str, old: tuple[Thing, str], new: tuple[Thing, str]) -> None:
    """Move the notes of one thing and variety to another."""
    thing_id = catalogue.thing_id(sql, space, new[0])
    sql.execute(
        "UPDATE notes SET thing_id = ?, variety = ?, said = '' WHERE variety = ?"
        " AND thing_id = (SELECT id FROM things WHERE space = ? AND key = ?)",
        (thing_id, new[1], old[1], space, old[0].key),
    )
    reindex(sql, "thing_id = ?", (thing_id,))


def follow_area(sql: Connection, area: Place) -> None:
    reindex(sql, "place_id IN (SELECT id FROM places WHERE area_id = ?)", (area.area_id,))


class Action(StrEnum):
    CREATED = "created"
    MERGED = "merged"
    EDITED = "edited"
    """It was given new text."""
    ADJUSTED = "adjusted"
    SUPERSEDED = "superseded"
    RELATED = "related"
    UNRELATED = "unrelated"
    DIGESTED = "digested"
    PROMOTED = "promoted"
    DELETED = "deleted"
    CLEANED_UP = "cleaned_up"


@dataclass(frozen=True, slots=True)
class Event:
    at_ms: int
    action: str
    detail: str

    def as_dict(self) -> dict[str, str]:
        return {"at": iso(self.at_ms), "action": self.action, "detail": self.detail}


def record(
    sql: Connection, note: Note, at_ms: int, action: Action, detail: str = "", space: str = ""
) -> None:
    sql.execute(
        "INSERT INTO note_events VALUES (NULL, ?, ?, ?, ?, ?)",
        (space or note.space, note.id, at_ms, action.value, detail),
    )


def trail(sql: Connection, audience: Audience, note_id: str) -> list[Event]:
    """Return a note's events, the oldest first."""
    found = sql.execute(
        f"SELECT at_ms, action, detail FROM note_events WHERE note_id = ? AND space {AMONG}"
        " ORDER BY id",
        (note_id, audience.as_json),
    )
    return [Event(*row) for row in found]


def note(sql: Connection, audience: Audience, now: Now | None, note_id: object) -> Note:
    key = _normalised_id(note_id)
    found = select(sql, now, f"n.key = ? AND n.space {AMONG}", (key, audience.as_json))
    if not found:
        raise _unknown(sql, audience, key)
    return next(iter(found.values()))


def either(sql: Connection, audience: Audience, now: Now, given_id: object) -> Note | ReadText:
    if number := _READING_ID.fullmatch(_normalised_id(given_id)):
        for reading in index.select(sql, [-int(number[1])], audience.spaces).values():
            return reading
    return note(sql, audience, now, given_id)


def pinned(
    sql: Connection,
    audience: Audience,
    now: Now,
    thing_key: str | None,
    variety: str | None,
    object_id: str | None,
    place: Place | None,
) -> list[Note]:
    conditions = {
        "thing_id IN (SELECT id FROM things WHERE key = ?)": thing_key,
        "variety = ?": variety,
        "object_id = ?": object_id,
        "place_id IN (SELECT id FROM places WHERE key = ?)": place.key if place else None,
    }
    given = {condition: value for condition, value in conditions.items() if value is not None}
    where = " AND ".join([*given, LIVE])
    if thing_key is None and object_id is None:
        where += " AND thing_id IS NULL AND object_id IS NULL"
    found = select(sql, now, where, (*given.values(), audience.as_json))
    return sorted(found.values(), key=lambda each: -each.updated_ms)


def pins(
    sql: Connection, audience: Audience, thing_keys: Collection[str] | None = None
) -> list[PinCount]:
    anywhere = " UNION ".join(
        f"SELECT id FROM notes INDEXED BY notes_by_{part} WHERE {part}_id NOT NULL"
        for part in ("thing", "object", "place")
    )
    values = [audience.as_json]
    if thing_keys is not None:
        anywhere = (
            f"SELECT id FROM notes WHERE thing_id IN (SELECT id FROM things WHERE key {AMONG})"
        )
        values.insert(0, json.dumps(list(thing_keys)))
    found = sql.execute(
        "SELECT count(*), max(updated_ms), things.key, things.name, variety, object_id, said,"
        f" {catalogue.PLACE_COLUMNS} FROM notes n LEFT JOIN things ON things.id = thing_id"
        f" LEFT JOIN places ON places.id = place_id WHERE n.id IN ({anywhere}) AND {LIVE}"
        " GROUP BY things.key, variety, object_id, places.key ORDER BY 2 DESC",
        values,
    )
    return [
        PinCount(
            Pin(
                None if key is None else Thing(key, name),
                variety,
                object_id,
                None if place[0] is None else catalogue.place_of(place),
                said,
            ),
            count,
            newest_ms,
        )
        for count, newest_ms, key, name, variety, object_id, said, *place in found
    ]


def _normalised_id(given_id: object) -> str:
    if not isinstance(given_id, str):
        raise BadInputError("unknown_note", f"An id is text, not {reprlib.repr(given_id)}.")
    return given_id[:64].strip().lower().encode(errors="replace").decode()


def _unknown(sql: Connection, audience: Audience, key: str) -> BadInputError:
    """Build the error for an unknown id. Another space's id gets the same one, so nothing leaks."""
    message = f"There is no note {key!r}."
    for event in trail(sql, audience, key)[-1:]:
        if event.action in (Action.DELETED, Action.CLEANED_UP):
            return BadInputError("unknown_note", f"{message} It was deleted at {iso(event.at_ms)}.")
    digits = key.removeprefix(PREFIX)
    # With up to two typos, at least one of three pieces is intact.
    pieces = [piece for piece in (digits[:3], digits[3:6], digits[6:10]) if len(piece) >= 3]
    alike = sql.execute(
        "SELECT key FROM notes WHERE key IN (SELECT notes.key FROM notes, json_each(?) AS piece"
        f" WHERE instr(notes.key, piece.value)) AND space {AMONG}",
        (json.dumps(pieces), audience.as_json),
    )
    candidates = [other.removeprefix(PREFIX) for (other,) in alike]
    if near := fuzzy.closest(digits, candidates, _NEAR_IDS, cutoff=0.65):
        message += f" Near it: {', '.join(PREFIX + each for each in near)}."
    else:
        message += " Recall by a query to get ids."
    return BadInputError("unknown_note", message)
