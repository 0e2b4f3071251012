"""From a query to its matches, fitted to a budget of tokens."""

import json
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from sqlite3 import Connection
from typing import Any, Protocol

from ..model import Place
from ..privacy import AMONG
from ..readings import ReadText, index
from . import rows, writing
from .indexing import OTHER_MODEL
from .model import Note, NoteType, TextVector
from .outdated import Newer, Topics
from .owners import Asked, NoteOwners
from .rows import Event, Now
from .search import DEPTH, NoteFilter, ProperNames, Search, VectorCache, unit
from .writing import Relation, summary

_OUTDATED = (
    "An older note or label on the same subject may differ. The newest is first: give that first,"
    " with its date, and say so if an older one differs."
)
_OLD_BOX = "A label's date is when it was read: it may be an old box, so do not choose a dose."
_BYTES_A_TOKEN = 4
_IN_A_SUMMARY = (
    *("id", "type", "title", "thing", "owner", "object_id", "on", "place"),
    *("confidence", "created_at", "updated_at", "partial"),
)


class PrintedObject(Protocol):
    """An object whose printed text matches a query."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def place(self) -> Place | None: ...

    @property
    def text(self) -> str: ...

    def as_dict(self) -> dict[str, Any]: ...


@dataclass(frozen=True, slots=True)
class RecalledText:
    found: Note | ReadText
    summary: str
    score: float
    by_keyword: bool
    by_vector: bool
    weak: bool
    """It may well be about something else. Never give it as the answer."""
    relations: tuple[Relation, ...] = ()
    newer_ids: tuple[str, ...] = ()
    """The newer notes on its subject, which come before it."""
    whole: bool = False
    """Whether `as_dict` gives all of it, or its summary."""

    @property
    def id(self) -> str:
        return self.found.id

    @property
    def tokens(self) -> int:
        return _tokens(self.as_dict())

    def as_dict(self) -> dict[str, Any]:
        fields = self.found.as_dict()
        if not self.whole:
            doubts = [c["confidence"] for c in fields.get("claims", ()) if c["confidence"] < 1]
            fields = {name: fields[name] for name in _IN_A_SUMMARY if name in fields}
            fields["summary"] = self.summary
            # The summary omits each claim's confidence, so a guess would look like a fact.
            if doubts:
                fields["lowest_claim_confidence"] = min(doubts)
        elif self.relations:
            fields["relations"] = [relation.as_dict() for relation in self.relations]
        if self.newer_ids:
            fields["newer_note"] = self.newer_ids[0]
        return {**fields, "score": round(self.score, 4), **({"weak": True} if self.weak else {})}


@dataclass(frozen=True, slots=True)
class Recalled:
    matches: tuple[RecalledText, ...]
    used_vectors: bool
    all_embedded: bool = True
    """False if some of what was searched has no vector of the query's model yet."""
    has_outdated: bool = False
    """A match has newer notes on its subject, though there may have been no room for it."""
    left_out: int = 0
    """Matches for which the budget had no room."""
    objects: tuple[PrintedObject, ...] = ()
    """The objects whose printed text matches the query."""

    @property
    def tokens(self) -> int:
        of_objects = sum(_tokens(each.as_dict()) for each in self.objects)
        return of_objects + sum(match.tokens for match in self.matches)

    def with_objects(self, objects: Sequence[PrintedObject], budget: int) -> "Recalled":
        """Add those for which the budget has room."""
        costs = accumulate(_tokens(one.as_dict()) for one in objects)
        count = bisect_right(list(costs), budget - self.tokens) if objects else 0
        left_out = self.left_out + len(objects) - count
        return replace(self, objects=tuple(objects[:count]), left_out=left_out)

    @property
    def notes(self) -> list[Note]:
        return [match.found for match in self.matches if isinstance(match.found, Note)]

    @property
    def notice(self) -> str | None:
        notices = [_OUTDATED] if self.has_outdated else []
        if self.has_outdated and any(isinstance(m.found, ReadText) for m in self.matches):
            notices.append(_OLD_BOX)
        if not self.used_vectors:
            notices.append(
                "Only keywords were searched, as no embeddings were available for this query."
                " Other words may find more."
            )
        elif not self.all_embedded:
            notices.append("Some texts are not embedded yet, and were searched by keyword only.")
        if self.matches and not self.objects and all(match.weak for match in self.matches):
            notices.append("Nothing matches well. These may be about something else.")
        if self.left_out:
            notices.append(f"The token budget had no room for {self.left_out} more.")
        return " ".join(notices) or None

    def as_dict(self) -> dict[str, Any]:
        return {
            "results": [match.as_dict() for match in self.matches],
            "search": "hybrid" if self.used_vectors else "keyword",
            **({"objects": [one.as_dict() for one in self.objects]} if self.objects else {}),
            "tokens": self.tokens,
            "left_out": self.left_out,
            **({"notice": self.notice} if self.notice else {}),
        }


@dataclass(frozen=True, slots=True)
class Inspected:
    note: Note
    relations: tuple[Relation, ...]
    trail: tuple[Event, ...]

    def as_dict(self) -> dict[str, Any]:
        return {
            **self.note.as_dict(),
            "space": self.note.space,
            "stated_confidence": self.note.stated_confidence,
            "uses": self.note.uses,
            "relations": [relation.as_dict() for relation in self.relations],
            "audit": [event.as_dict() for event in self.trail],
        }


def outdated_notice(texts: Iterable[Note | RecalledText]) -> dict[str, str]:
    """Return the notice for a result in which a text has a newer note on its subject."""
    return {"notice": _OUTDATED} if any(text.newer_ids for text in texts) else {}


def fitted(
    summaries: Sequence[RecalledText], budget: int, *, summary_only: bool
) -> tuple[RecalledText, ...]:
    """Fit matches into the budget: first each one's summary, then full texts, the best first."""
    kept: list[tuple[RecalledText, int]] = []
    for match in summaries:
        if (cost := match.tokens) > budget:
            break
        budget -= cost
        kept.append((match, cost))
    for at, (match, cost) in enumerate(() if summary_only else kept):
        whole = replace(match, whole=True)
        if (more := whole.tokens - cost) <= budget:
            budget -= more
            kept[at] = (whole, cost + more)
    return tuple(match for match, _ in kept)


def _tokens(fields: dict[str, Any]) -> int:
    """Estimate the number of tokens. It cannot be exact, as each model counts differently."""
    return -(-len(json.dumps(fields, ensure_ascii=False).encode()) // _BYTES_A_TOKEN)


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
    owners: NoteOwners,
    asked: Asked,
) -> Recalled:
    some, every = _embedded(sql, wanted, embedding) if embedding else (False, False)
    search = Search(sql, cache, now, wanted)
    # Fetch twice as many, as a digest is dropped if one of its own episodes matches too.
    ranked = search.fused(terms, embedding if some else None, max(DEPTH, most))[: 2 * most]
    entries = [each.entry for each in ranked]
    notes = rows.select(sql, now, f"n.id {AMONG}", (json.dumps(entries),))
    readings = index.select(sql, [e for e in entries if e < 0], wanted.audience.spaces)
    found: dict[int, Note | ReadText] = {**notes, **readings}
    repeats = {note.digest_id for note in notes.values()}
    ranked = [
        each._replace(weak=each.weak or names.are_others_in(_full_text(found[each.entry])))
        for each in ranked
    ]
    ranks = {entry: owners.rank(note, asked) for entry, note in notes.items()}
    ranked.sort(key=lambda each: (each.weak, ranks.get(each.entry, asked.only)))
    best = {each.entry: each for each in ranked if found[each.entry].id not in repeats}
    newer = Newer(sql, now, search, topics, " ".join(terms), owners)
    order = newer.first({entry: found[entry] for entry in list(best)[:most]}, most)
    matches = []
    for entry, brought_by in list(order.items())[:most]:
        item, rank = newer.text(entry), best[brought_by]
        is_entity = isinstance(item, Note) and item.type is NoteType.ENTITY
        related = writing.of(sql, wanted.audience, item.id) if is_entity else ()
        how = (rank.score, rank.by_keyword, rank.by_vector, rank.weak)
        matches.append(
            RecalledText(item, summary(item.text, terms), *how, related, newer.ids(entry))
        )
    return Recalled(tuple(matches), some, every, any(map(newer.ids, order.values())))


def _full_text(found: Note | ReadText) -> str:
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
