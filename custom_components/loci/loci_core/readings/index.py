"""Readings in the search index that they share with notes, and as recall returns them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from sqlite3 import Connection
from typing import Any

from ..clock import iso
from ..model import Place
from ..privacy import AMONG
from ..storage import catalogue, fulltext
from ..text import HIDDEN, WITHHELD
from .page import DRUG_PREFIX, Basis, Page, decode
from .withholding import readable

PREFIX = "text-"
KIND = "reading"
UNCLEAR = "[unclear]"
_MARKS = {HIDDEN: "[withheld]", WITHHELD: "[not kept]"}
LOOKS_AT_PAGE = (
    "readings INDEXED BY readings_by_length"
    " WHERE space = ?1 AND place_id IS ?2 AND length(page) = length(?3) AND page = ?3"
)


@dataclass(frozen=True, slots=True)
class ReadText:
    id: str
    text: str
    """Doubtful words are left out, as a guess at a dose would look like a fact."""
    things: tuple[str, ...]
    place: Place | None
    at_ms: int
    partial: bool
    drugs: tuple[str, ...]
    """The medicines that it names, known by their form or by the strength after them."""

    def as_dict(self) -> dict[str, Any]:
        optional = {
            "on": list(self.things),
            "place": self.place.name if self.place else None,
            "partial": self.partial,
        }
        return {
            "id": self.id,
            "type": KIND,
            "content": self.text,
            "created_at": iso(self.at_ms),
            **{name: value for name, value in optional.items() if value},
        }


def searchable(page: Page) -> str:
    """Return the words that were read clearly, after the names of what they were on."""
    clear = " ".join(word.text for word in page.words if word.sure)
    names = ", ".join(_things(page, Basis.CALLED, Basis.ON, Basis.KIND))
    return f"{names}: {clear}" if names and clear else clear


def index_newest(sql: Connection, space: str, place_id: int | None, page: str) -> None:
    """Index only the newest reading of one text in one place, or repeats would fill the results."""
    looks = sql.execute(
        "SELECT -id, EXISTS (SELECT 1 FROM recall_vectors WHERE entry = -readings.id)"
        f" FROM {LOOKS_AT_PAGE} ORDER BY at_ms DESC, id DESC",
        (space, place_id, page),
    ).fetchall()
    (newest, is_indexed), *older = looks
    if not is_indexed and (text := searchable(decode(page))):
        fulltext.put(sql, newest, space, text)
    for entry, is_indexed in older:
        if is_indexed:
            fulltext.remove(sql, entry)


def index_uncovered(sql: Connection, space: str) -> None:
    """Index an older reading of each text whose indexed reading was forgotten."""
    uncovered = sql.execute(
        "SELECT place_id, page FROM readings LEFT JOIN recall_vectors ON entry = -readings.id"
        " WHERE readings.space = ? GROUP BY place_id, page HAVING count(entry) = 0",
        (space,),
    )
    for place_id, page in uncovered.fetchall():
        index_newest(sql, space, place_id, page)


def reindex(sql: Connection, reading_id: int) -> None:
    """Follow a change in what a reading is tied to."""
    fulltext.remove(sql, -reading_id)
    query = "SELECT space, place_id, page FROM readings WHERE id = ?"
    for row in sql.execute(query, (reading_id,)).fetchall():
        index_newest(sql, *row)


def select(sql: Connection, entries: Sequence[int], spaces: Sequence[str]) -> dict[int, ReadText]:
    found = sql.execute(
        f"SELECT r.id, page, deliberate, at_ms, {catalogue.PLACE_COLUMNS} FROM readings r"
        f" LEFT JOIN places ON places.id = place_id WHERE r.id {AMONG} AND +r.space {AMONG}",
        (json.dumps([-entry for entry in entries]), json.dumps(spaces)),
    )
    return {
        -row_id: _read_text(row_id, readable(page, bool(deliberate)), at_ms, place)
        for row_id, page, deliberate, at_ms, *place in found
    }


def _read_text(row_id: int, page: Page, at_ms: int, place: Sequence[Any]) -> ReadText:
    lines = (
        " ".join(
            " ".join(_MARKS.get(word.text, word.text) for word in run) if sure else UNCLEAR
            for sure, run in groupby(line, lambda word: word.sure)
        )
        for line in page.lines
    )
    where = None if place[0] is None else catalogue.place_of(place)
    things = _things(page, Basis.CALLED, Basis.ON)
    drugs = [key.removeprefix(DRUG_PREFIX) for key in page.keys if key.startswith(DRUG_PREFIX)]
    return ReadText(
        f"{PREFIX}{row_id}", "\n".join(lines), things, where, at_ms, page.partial, (*sorted(drugs),)
    )


def _things(page: Page, *bases: Basis) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tie.thing.name for tie in page.ties if tie.basis in bases))
