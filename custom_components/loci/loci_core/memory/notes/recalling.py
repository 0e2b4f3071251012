"""From a query to its matches: search, fetch and summarise."""

import json
from collections.abc import Sequence
from sqlite3 import Connection

from ..audience import AMONG
from . import read_text, relations, rows
from .backlog import OTHER_MODEL
from .model import Note, NoteType, TextVector
from .newer import Newer
from .proper_names import ProperNames
from .read_text import ReadText
from .recalled import Recalled, RecalledText
from .rows import Now
from .search import DEPTH, NoteFilter, Search
from .summaries import summary
from .topics import Topics
from .vectors import VectorCache, unit


def recall(
    sql: Connection,
    cache: VectorCache,
    now: Now,
    wanted: NoteFilter,
    terms: Sequence[str],
    embedding: TextVector | None,
    most: int,
    names: ProperNames,
    topics: Topics,
) -> Recalled:
    some, every = _embedded(sql, wanted, embedding) if embedding else (False, False)
    search = Search(sql, cache, now, wanted)
    # Twice as many are fetched, as each digest may have to make way for an episode of its own.
    ranked = search.fused(terms, embedding if some else None, max(DEPTH, most))[: 2 * most]
    entries = [each.entry for each in ranked]
    notes = rows.select(sql, now, f"n.id {AMONG}", (json.dumps(entries),))
    readings = read_text.select(sql, [e for e in entries if e < 0], wanted.audience.spaces)
    found: dict[int, Note | ReadText] = {**notes, **readings}
    repeats = {note.digest_id for note in notes.values()}
    ranked = [
        each._replace(weak=each.weak or names.are_others_in(_said(found[each.entry])))
        for each in ranked
    ]
    ranked.sort(key=lambda each: each.weak)
    best = {each.entry: each for each in ranked if found[each.entry].id not in repeats}
    newer = Newer(sql, now, search, topics, " ".join(terms))
    order = newer.first({entry: found[entry] for entry in list(best)[:most]}, most)
    matches = []
    for entry, brought_by in list(order.items())[:most]:
        item, rank = newer.text(entry), best[brought_by]
        is_entity = isinstance(item, Note) and item.type is NoteType.ENTITY
        related = relations.of(sql, wanted.audience, item.id) if is_entity else ()
        how = (rank.score, rank.by_keyword, rank.by_vector, rank.weak)
        matches.append(
            RecalledText(item, summary(item.text, terms), *how, related, newer.ids(entry))
        )
    return Recalled(tuple(matches), some, every, any(map(newer.ids, order.values())))


def _said(found: Note | ReadText) -> str:
    return found.searchable if isinstance(found, Note) else "\n".join((*found.things, found.text))


def _embedded(sql: Connection, wanted: NoteFilter, embedding: TextVector) -> tuple[bool, bool]:
    """Tell whether the vectors can serve the query at all, and whether every entry has one."""
    own = "FROM recall_vectors WHERE space IN (SELECT value FROM json_each(:spaces))"
    [(size, other)] = sql.execute(
        f"SELECT (SELECT length(vector) {own} AND model = :model LIMIT 1),"
        f" EXISTS (SELECT 1 {own} AND {OTHER_MODEL})",
        {"spaces": wanted.audience.as_json, "model": embedding.model},
    ).fetchall()
    return size == len(unit(embedding)) or (size is None and not other), not other
