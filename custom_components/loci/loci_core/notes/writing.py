"""Writes notes and their relations, merging duplicates, and shortens texts for summaries."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from sqlite3 import Connection

from ..clock import MINUTE_MS
from ..db import HOUSEHOLD, term
from ..errors import BadInputError
from ..privacy import AMONG, Audience
from ..storage import fulltext
from ..text import keywords
from . import model, rows, search, upkeep
from .model import Fields, Note, NoteType, Pin, Stored, TextVector, Wording
from .rows import Action, Now

SUMMARY_CHARACTERS = 160
ELLIPSIS = "\u2026"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|\n+")
_STEM_LETTERS = 4

_NAME_CHARACTERS = 120
_NAME_SQL = "iif({0}.title = '', {0}.content, {0}.title)"

SAME_EVENT_MS = 2 * MINUTE_MS
"""Episodes merge only within this time. Further apart, "took the pills" twice is two doses."""
_EDITABLE = (
    *("content", "title", "claims", "intent", "next_question", "pin", "type"),
    *("group", "scope", "stated_confidence", "metadata"),
)
_USE_RESTORES = 0.5


def shortened(text: str, most: int = SUMMARY_CHARACTERS) -> str:
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    return f"{text[: most + 1].rpartition(' ')[0] or text[:most]} {ELLIPSIS}"


def summary(text: str, terms: Sequence[str]) -> str:
    """Return a short text whole, and of a long one the part that has most of the terms."""
    if len(text) <= SUMMARY_CHARACTERS:
        return " / ".join(filter(None, text.splitlines()))
    sentences = _SENTENCE_END.split(text)
    starts = [f" {term if ' ' in term else term[:_STEM_LETTERS]}" for term in terms]

    def hits(at: int) -> int:
        words = " " + " ".join(keywords(sentences[at]))
        return sum(start in words for start in starts)

    best = max(range(len(sentences)), key=hits)
    return f"{ELLIPSIS} " * (best > 0) + shortened(" ".join(sentences[best:]))


@dataclass(frozen=True, slots=True)
class Relation:
    subject_id: str
    subject: str
    predicate: str
    object_id: str
    object: str

    def as_dict(self) -> dict[str, str]:
        return asdict(self)


def add(
    sql: Connection, audience: Audience, subject: Note, predicate: str, other: Note, at_ms: int
) -> None:
    """Relate two entities. The relation is stored in their private space, or else the caller's."""
    for note in (subject, other):
        if note.type is not NoteType.ENTITY:
            raise BadInputError(
                "not_an_entity", f"{note.id} is a {note.type} note. Only entities can be related."
            )
    if subject.id == other.id:
        raise BadInputError("bad_relation", "An entity cannot be related to itself.")
    private = {subject.space, other.space} - {HOUSEHOLD}
    if len(private) > 1:
        raise BadInputError("other_space", "Those entities are in two different private spaces.")
    space = min(private, default=audience.own)
    if sql.execute(
        "INSERT OR IGNORE INTO note_relations VALUES (NULL, ?, ?, ?, ?, ?)",
        (space, subject.id, predicate, other.id, at_ms),
    ).rowcount:
        rows.record(sql, subject, at_ms, rows.Action.RELATED, other.id, space)


def remove(
    sql: Connection, audience: Audience, subject: Note, predicate: str, other: Note, at_ms: int
) -> bool:
    gone = sql.execute(
        "DELETE FROM note_relations WHERE subject_id = ? AND predicate = ? AND object_id = ?"
        f" AND space {AMONG} RETURNING space",
        (subject.id, predicate, other.id, audience.as_json),
    ).fetchall()
    for (space,) in gone:
        rows.record(sql, subject, at_ms, rows.Action.UNRELATED, other.id, space)
    return bool(gone)


def hand_over(sql: Connection, old: Note, new: Note) -> None:
    """Move an entity's relations to its successor, or drop them if that is no entity."""
    for end, far_end in (("subject_id", "object_id"), ("object_id", "subject_id")):
        if new.type is NoteType.ENTITY:
            query = (
                f"UPDATE OR IGNORE note_relations SET {end} = ? WHERE {end} = ? AND {far_end} != ?"
            )
            sql.execute(query, (new.id, old.id, new.id))
        sql.execute(f"DELETE FROM note_relations WHERE {end} = ?", (old.id,))


def make_relations_private(sql: Connection, old: Note, new: Note) -> None:
    """Give a household entity's relations to its private copy, in that copy's space.

    Those of another private space are left to go with the old note.
    """
    for end, far_end in (("subject_id", "object_id"), ("object_id", "subject_id")):
        sql.execute(
            f"UPDATE OR IGNORE note_relations SET {end} = ?, space = ?"
            f" WHERE {end} = ? AND {far_end} != ? AND space IN (?, ?)",
            (new.id, new.space, old.id, new.id, HOUSEHOLD, new.space),
        )


def of(sql: Connection, audience: Audience, note_id: str) -> tuple[Relation, ...]:
    found = sql.execute(
        f"SELECT s.key, {_NAME_SQL.format('s')}, predicate, o.key, {_NAME_SQL.format('o')}"
        " FROM note_relations r JOIN notes s ON s.key = r.subject_id"
        " JOIN notes o ON o.key = r.object_id WHERE (r.subject_id = ? OR r.object_id = ?)"
        f" AND r.space {AMONG} AND s.space {AMONG} AND o.space {AMONG} ORDER BY r.id",
        (note_id, note_id, *[audience.as_json] * 3),
    )
    return tuple(
        dict.fromkeys(
            Relation(
                one,
                shortened(name, _NAME_CHARACTERS),
                predicate,
                other,
                shortened(far, _NAME_CHARACTERS),
            )
            for one, name, predicate, other, far in found
        )
    )


def store(
    sql: Connection,
    now: Now,
    wording: Wording,
    note: Note,
    embedding: TextVector | None,
    replaced: Note | None,
    owner_of: Callable[[Note], str],
) -> Stored:
    gist = wording.gist(note)
    if duplicate := _duplicate(sql, now, wording, note, gist, embedding, owner_of):
        rows.set_strength(sql, duplicate.id, 1.0, now.ms, 0)
        # Take the new note's confidence and capitalisation, as the more recent.
        said = {name: getattr(note, name) for name in ("content", "title", "stated_confidence")}
        note = replace(duplicate, **said, lasting=duplicate.lasting or note.lasting)
        # "Open", "closed", then "open" again must leave "open" as the last word.
        note = replace(note, strength=1.0, used_ms=now.ms, updated_ms=now.ms)
        upkeep.withdraw(sql, duplicate)
        entry = rows.rewrite(sql, duplicate, note)
    else:
        note = replace(note, id=rows.new_id(sql))
        entry = rows.insert(sql, note, gist)
    rows.record(sql, note, now.ms, Action.MERGED if duplicate else Action.CREATED)
    if embedding is not None:
        search.put(sql, entry, embedding)
    if replaced is None or replaced.id == note.id:
        return Stored(note, duplicate is not None)
    supersede(sql, now, replaced, note)
    return Stored(note, duplicate is not None, replaced.id)


def edit(sql: Connection, now: Now, wording: Wording, old: Note, new: Note) -> bool:
    """Store the changes, and tell whether there were any."""
    if not (changed := [name for name in _EDITABLE if getattr(old, name) != getattr(new, name)]):
        return False
    if old.episodes:
        raise BadInputError("digest", f"{old.id} is a digest. Edit its episodes, or delete it.")
    if new.type is not NoteType.ENTITY:
        hand_over(sql, old, new)
    upkeep.withdraw(sql, old)
    # Moving an outdated note, or closing its question, must not make it count as the newest.
    restated = not {"content", "title", "claims"}.isdisjoint(changed)
    rows.rewrite(sql, old, replace(new, updated_ms=now.ms) if restated else new, wording.gist(new))
    rows.set_strength(sql, old.id, 1.0, now.ms, 0)
    says_more = {*new.text.splitlines()} - {*old.text.splitlines()} or "metadata" in changed
    action = Action.EDITED if says_more else Action.ADJUSTED
    rows.record(sql, old, now.ms, action, ", ".join(changed))
    return True


def delete(sql: Connection, now: Now, note: Note) -> None:
    """Delete a note and its earlier versions, which nobody could find to delete afterwards."""
    upkeep.withdraw(sql, note)
    versions = [note]
    for version in versions:
        versions += rows.select(sql, None, "superseded_by = ?", (version.id,)).values()
        sql.execute("DELETE FROM notes WHERE key = ?", (version.id,))
        rows.record(sql, version, now.ms, Action.DELETED)


def reinforce(sql: Connection, now: Now, note: Note) -> None:
    """Restore part of a used note's decay. It never becomes surer than it was stated."""
    strength = note.strength + (1 - note.strength) * _USE_RESTORES
    rows.set_strength(sql, note.id, strength, now.ms, 1)


def refuse_superseded(note: Note) -> Note:
    if note.superseded_ms is not None:
        newer = f" by {note.superseded_by}. Use that one" if note.superseded_by else ""
        raise BadInputError("superseded", f"{note.id} has been superseded{newer}.")
    return note


def _duplicate(
    sql: Connection,
    now: Now,
    wording: Wording,
    note: Note,
    gist: int,
    embedding: TextVector | None,
    owner_of: Callable[[Note], str],
) -> Note | None:
    condition = (
        "gist = ? AND n.space = ? AND group_name = ? AND scope = ? AND type = ?"
        " AND superseded_ms IS NULL AND (type != 'episodic' OR abs(created_ms - ?) <= ?)"
    )
    values = (gist, note.space, note.group, note.scope, note.type, now.ms, SAME_EVENT_MS)
    for entry, other in rows.select(sql, now, condition, values).items():
        if _about(other) != _about(note) or not wording.are_alike(note, other):
            continue
        if owner_of(other) != owner_of(note):
            continue
        if wording.exact(other) == wording.exact(note):
            return other
        cosine = search.likeness(sql, entry, embedding) if embedding else None
        if cosine is not None and cosine >= now.settings.dedup_threshold:
            return other
    return None


def _about(note: Note) -> tuple[object, ...]:
    pin = note.pin
    keys = (part.key if part else None for part in (pin.thing, pin.place))
    return (*keys, pin.variety, pin.object_id, term(dict(note.metadata)))


def supersede(sql: Connection, now: Now, old: Note, new: Note) -> None:
    upkeep.withdraw(sql, old)
    [(entry,)] = sql.execute(
        "UPDATE notes SET superseded_ms = ?, superseded_by = ? WHERE key = ? RETURNING id",
        (now.ms, new.id, old.id),
    ).fetchall()
    fulltext.remove(sql, entry)
    hand_over(sql, old, new)
    rows.record(sql, old, now.ms, Action.SUPERSEDED, new.id)


def in_place_of(old: Note, new: Note, fields: Fields) -> Note:
    """Fit a new note to the one that it supersedes, so that exactly the same readers see it."""
    if new.space not in (old.space, HOUSEHOLD):
        raise BadInputError(
            "other_space",
            f"{old.id} is in another space than the new note would be, whose readers would be"
            " left with neither. Store the note without superseding.",
        )
    inherited = Fields(
        next_question=old.next_question if fields.get("next_question") is None else None
    )
    return replace(
        model.changed(new, None, None, inherited),
        space=old.space,
        lasting=old.lasting or new.lasting,
        pin=_pin_in_place_of(old.pin, fields.get("pin")),
        group=old.group if fields.get("group") is None else new.group,
        scope=old.scope if fields.get("scope") is None else new.scope,
    )


def _pin_in_place_of(old: Pin, new: Pin | None) -> Pin:
    """Return the new note's pin. Naming only a place, or the same thing, keeps the old object."""
    if new is None:
        return old
    name = (new.thing.key, new.variety) if new.thing else None
    is_same = name is None or (old.thing is not None and name == (old.thing.key, old.variety))
    return (
        replace(old, place=new.place or old.place) if new and is_same and not new.object_id else new
    )
