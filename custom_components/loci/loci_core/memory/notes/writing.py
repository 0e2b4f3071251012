"""Storing a note: beside the others, merged into one that says the same, or in place of one."""

from dataclasses import replace
from sqlite3 import Connection

from ...clock import MINUTE_MS
from ...db.database import HOUSEHOLD
from ...db.metadata import term
from ...errors import BadInputError
from . import audit, checks, digests, index, relations, rows, vectors
from .audit import Action
from .checks import Fields
from .model import Note, NoteType, Pin, Stored, TextVector
from .rows import Now
from .wording import Wording

SAME_EVENT_MS = 2 * MINUTE_MS
"""Further apart, "took the pills" said twice is two doses."""
_EDITABLE = (
    *("content", "title", "claims", "intent", "next_question", "pin", "type"),
    *("group", "scope", "stated_confidence", "metadata"),
)
_USE_RESTORES = 0.5


def store(
    sql: Connection,
    now: Now,
    wording: Wording,
    note: Note,
    embedding: TextVector | None,
    replaced: Note | None,
) -> Stored:
    gist = wording.gist(note)
    if twin := _twin(sql, now, wording, note, gist, embedding):
        rows.set_strength(sql, twin.id, 1.0, now.ms, 0)
        # The newer word on how sure it is, and on its capitals, is the better one.
        said = {name: getattr(note, name) for name in ("content", "title", "stated_confidence")}
        note = replace(twin, **said, lasting=twin.lasting or note.lasting)
        # "Open", "closed", then "open" again must leave "open" as the last word.
        note = replace(note, strength=1.0, used_ms=now.ms, updated_ms=now.ms)
        digests.withdraw(sql, twin)
        entry = rows.rewrite(sql, twin, note)
    else:
        note = replace(note, id=rows.new_id(sql))
        entry = rows.insert(sql, note, gist)
    audit.record(sql, note, now.ms, Action.MERGED if twin else Action.CREATED)
    if embedding is not None:
        vectors.put(sql, entry, embedding)
    if replaced is None or replaced.id == note.id:
        return Stored(note, twin is not None)
    supersede(sql, now, replaced, note)
    return Stored(note, twin is not None, replaced.id)


def edit(sql: Connection, now: Now, wording: Wording, old: Note, new: Note) -> bool:
    """Store the changes, and tell whether there were any."""
    if not (changed := [name for name in _EDITABLE if getattr(old, name) != getattr(new, name)]):
        return False
    if old.episodes:
        raise BadInputError("digest", f"{old.id} is a digest. Edit its episodes, or delete it.")
    if new.type is not NoteType.ENTITY:
        relations.hand_over(sql, old, new)
    digests.withdraw(sql, old)
    # Moving an outdated note, or closing its question, must not make it the newest word.
    restated = not {"content", "title", "claims"}.isdisjoint(changed)
    rows.rewrite(sql, old, replace(new, updated_ms=now.ms) if restated else new, wording.gist(new))
    rows.set_strength(sql, old.id, 1.0, now.ms, 0)
    says_more = {*new.text.splitlines()} - {*old.text.splitlines()} or "metadata" in changed
    action = Action.EDITED if says_more else Action.ADJUSTED
    audit.record(sql, old, now.ms, action, ", ".join(changed))
    return True


def delete(sql: Connection, now: Now, note: Note) -> None:
    """Its earlier versions go too, as nobody could find them to delete them."""
    digests.withdraw(sql, note)
    versions = [note]
    for version in versions:
        versions += rows.select(sql, None, "superseded_by = ?", (version.id,)).values()
        sql.execute("DELETE FROM notes WHERE key = ?", (version.id,))
        audit.record(sql, version, now.ms, Action.DELETED)


def reinforce(sql: Connection, now: Now, note: Note) -> None:
    """Use wins back part of what decay took. It never makes a note surer than it was stated."""
    strength = note.strength + (1 - note.strength) * _USE_RESTORES
    rows.set_strength(sql, note.id, strength, now.ms, 1)


def refuse_superseded(note: Note) -> Note:
    if note.superseded_ms is not None:
        newer = f" by {note.superseded_by}. Use that one" if note.superseded_by else ""
        raise BadInputError("superseded", f"{note.id} has been superseded{newer}.")
    return note


def _twin(
    sql: Connection, now: Now, wording: Wording, note: Note, gist: int, embedding: TextVector | None
) -> Note | None:
    condition = (
        "gist = ? AND n.space = ? AND group_name = ? AND scope = ? AND type = ?"
        " AND superseded_ms IS NULL AND (type != 'episodic' OR abs(created_ms - ?) <= ?)"
    )
    values = (gist, note.space, note.group, note.scope, note.type, now.ms, SAME_EVENT_MS)
    for entry, other in rows.select(sql, now, condition, values).items():
        if _about(other) != _about(note) or not wording.are_alike(note, other):
            continue
        if wording.exact(other) == wording.exact(note):
            return other
        cosine = vectors.likeness(sql, entry, embedding) if embedding else None
        if cosine is not None and cosine >= now.settings.dedup_threshold:
            return other
    return None


def _about(note: Note) -> tuple[object, ...]:
    pin = note.pin
    keys = (part.key if part else None for part in (pin.thing, pin.place))
    return (*keys, pin.variety, pin.object_id, term(dict(note.metadata)))


def supersede(sql: Connection, now: Now, old: Note, new: Note) -> None:
    digests.withdraw(sql, old)
    [(entry,)] = sql.execute(
        "UPDATE notes SET superseded_ms = ?, superseded_by = ? WHERE key = ? RETURNING id",
        (now.ms, new.id, old.id),
    ).fetchall()
    index.remove(sql, entry)
    relations.hand_over(sql, old, new)
    audit.record(sql, old, now.ms, Action.SUPERSEDED, new.id)


def in_place_of(old: Note, new: Note, fields: Fields) -> Note:
    """Everyone who could see the old note must see the new one, and nobody else."""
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
        checks.changed(new, None, None, inherited),
        space=old.space,
        lasting=old.lasting or new.lasting,
        pin=_pin_in_place_of(old.pin, fields.get("pin")),
        group=old.group if fields.get("group") is None else new.group,
        scope=old.scope if fields.get("scope") is None else new.scope,
    )


def _pin_in_place_of(old: Pin, new: Pin | None) -> Pin:
    """Naming only its place, or its thing again, does not take a note off its object."""
    if new is None:
        return old
    name = (new.thing.key, new.variety) if new.thing else None
    is_same = name is None or (old.thing is not None and name == (old.thing.key, old.variety))
    return (
        replace(old, place=new.place or old.place) if new and is_same and not new.object_id else new
    )
