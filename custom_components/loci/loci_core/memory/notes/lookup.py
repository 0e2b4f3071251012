"""Notes by id and by pin, of one audience's spaces."""

import json
import re
import reprlib
from sqlite3 import Connection

from ...errors import BadInputError
from ...text import fuzzy
from .. import catalogue
from ..audience import AMONG, Audience
from ..model import Place, Thing
from . import audit, read_text, rows
from .model import Note, Pin, PinCount, iso
from .read_text import ReadText
from .rows import Now

LIVE = f"superseded_ms IS NULL AND n.space {AMONG}"
_NEAR_IDS = 3
_READING_ID = re.compile(rf"{read_text.PREFIX}([0-9]{{1,18}})")


def note(sql: Connection, audience: Audience, now: Now | None, note_id: object) -> Note:
    key = _tidied(note_id)
    found = rows.select(sql, now, f"n.key = ? AND n.space {AMONG}", (key, audience.as_json))
    if not found:
        raise _unknown(sql, audience, key)
    return next(iter(found.values()))


def either(sql: Connection, audience: Audience, now: Now, given_id: object) -> Note | ReadText:
    if number := _READING_ID.fullmatch(_tidied(given_id)):
        for reading in read_text.select(sql, [-int(number[1])], audience.spaces).values():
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
    found = rows.select(sql, now, where, (*given.values(), audience.as_json))
    return sorted(found.values(), key=lambda each: -each.updated_ms)


def pins(sql: Connection, audience: Audience) -> list[PinCount]:
    anywhere = " UNION ".join(
        f"SELECT id FROM notes INDEXED BY notes_by_{part} WHERE {part}_id NOT NULL"
        for part in ("thing", "object", "place")
    )
    found = sql.execute(
        "SELECT count(*), max(updated_ms), things.key, things.name, variety, object_id, said,"
        f" {catalogue.PLACE_COLUMNS} FROM notes n LEFT JOIN things ON things.id = thing_id"
        f" LEFT JOIN places ON places.id = place_id WHERE n.id IN ({anywhere}) AND {LIVE}"
        " GROUP BY things.key, variety, object_id, places.key ORDER BY 2 DESC",
        (audience.as_json,),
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


def _tidied(given_id: object) -> str:
    if not isinstance(given_id, str):
        raise BadInputError("unknown_note", f"An id is text, not {reprlib.repr(given_id)}.")
    return given_id[:64].strip().lower().encode(errors="replace").decode()


def _unknown(sql: Connection, audience: Audience, key: str) -> BadInputError:
    """Another space's id gets the very answer that an id of nothing gets."""
    message = f"There is no note {key!r}."
    for event in audit.trail(sql, audience, key)[-1:]:
        if event.action in (audit.Action.DELETED, audit.Action.CLEANED_UP):
            return BadInputError("unknown_note", f"{message} It was deleted at {iso(event.at_ms)}.")
    digits = key.removeprefix(rows.PREFIX)
    # With up to two mistakes, one of three pieces is whole.
    pieces = [piece for piece in (digits[:3], digits[3:6], digits[6:10]) if len(piece) >= 3]
    alike = sql.execute(
        "SELECT key FROM notes WHERE key IN (SELECT notes.key FROM notes, json_each(?) AS piece"
        f" WHERE instr(notes.key, piece.value)) AND space {AMONG}",
        (json.dumps(pieces), audience.as_json),
    )
    candidates = [other.removeprefix(rows.PREFIX) for (other,) in alike]
    if near := fuzzy.closest(digits, candidates, _NEAR_IDS, cutoff=0.65):
        message += f" Near it: {', '.join(rows.PREFIX + each for each in near)}."
    else:
        message += " Recall by a query to get ids."
    return BadInputError("unknown_note", message)
