"""How notes age and are removed: decay, weekly digests, expiry and forgetting."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from functools import partial
from itertools import chain
from sqlite3 import Connection
from typing import Any

from ..clock import DAY_MS
from ..limits import NOTE_BYTES
from ..privacy import ALL_TIME, AMONG, BY_AUTHORS, Audience, Scope
from . import model, rows, words
from .model import Episode, Note, NoteType
from .rows import FADING_ROW, UNPINNED_ROW, Action, Now, fades_as
from .store import NoteStore
from .words import Names

LEAST_EPISODES = 3
DIGEST_SOURCE = "digest"
_DIGEST_BYTES = NOTE_BYTES - 100  # The title takes the rest.
_NO_GIST = -1

_STRENGTH = "type, episodes NOT NULL, strength, used_ms"


def make_digests(
    sql: Connection, now: Now, spaces: str, zone: tzinfo | None, title: Callable[[date], str]
) -> int:
    """Digest each week that is old enough, within one space, group and scope. Return how many."""
    before_ms = now.ms - now.settings.compaction_age_days * DAY_MS
    old = rows.select(
        sql,
        None,
        f"type = 'episodic' AND {FADING_ROW} AND created_ms < ? AND episodes IS NULL"
        f" AND digest_id IS NULL AND superseded_ms IS NULL AND n.space {AMONG}",
        (before_ms, spaces),
    )
    weeks: dict[tuple[date, str, str, str], list[Note]] = defaultdict(list)
    for note in (old[e] for e in sorted(old, key=lambda entry: (old[entry].created_ms, entry))):
        weeks[_monday(note.created_ms, zone), note.space, note.group, note.scope].append(note)
    count, unfinished = 0, _monday(max(before_ms, 0), zone)
    for (monday, *_), notes in weeks.items():
        if monday < unfinished and len(notes) >= LEAST_EPISODES:
            for part in _parts(notes, zone):
                _store_digest(sql, now, title(monday), part)
                count += 1
    return count


def remove_episodes(sql: Connection, digest: Note, goes: Callable[[Episode], bool]) -> int:
    """Take episodes out of a digest, and return how many. An empty digest goes too."""
    kept = tuple(episode for episode in digest.episodes if not goes(episode))
    if not kept:
        sql.execute("DELETE FROM notes WHERE key = ?", (digest.id,))
    elif kept != digest.episodes:
        rows.rewrite(sql, digest, replace(digest, episodes=kept, content=_content(kept)))
    return len(digest.episodes) - len(kept)


def withdraw(sql: Connection, episode: Note) -> None:
    """Take an episode out of its digest, when it is changed, replaced or deleted."""
    if episode.digest_id is not None:
        sql.execute("UPDATE notes SET digest_id = NULL WHERE key = ?", (episode.id,))
        for digest in rows.select(sql, None, "n.key = ?", (episode.digest_id,)).values():
            remove_episodes(sql, digest, lambda each: each.note_id == episode.id)


def _monday(at_ms: int, zone: tzinfo | None) -> date:
    day = datetime.fromtimestamp(at_ms / 1000, zone).date()
    return day - timedelta(days=day.weekday())


def _parts(notes: Sequence[Note], zone: tzinfo | None) -> Iterator[list[tuple[Note, Episode]]]:
    """Split a week into digests that keep within a note's limit. No episode is ever cut."""
    part: list[tuple[Note, Episode]] = []
    used = 0
    for note in notes:
        when = datetime.fromtimestamp(note.created_ms / 1000, zone)
        line = f"{when:%Y-%m-%d %H:%M} {' / '.join(note.text.splitlines())}"
        if (size := len(line.encode()) + 1) > _DIGEST_BYTES:
            continue
        if used + size > _DIGEST_BYTES:
            yield part
            part, used = [], 0
        part.append((note, Episode(note.id, note.created_ms, line)))
        used += size
    if part:
        yield part


def _store_digest(
    sql: Connection, now: Now, title: str, part: Sequence[tuple[Note, Episode]]
) -> None:
    notes, episodes = [note for note, _ in part], tuple(episode for _, episode in part)
    digest = Note(
        rows.new_id(sql),
        _content(episodes),
        NoteType.EPISODIC,
        title=title,
        space=notes[0].space,
        group=notes[0].group,
        scope=notes[0].scope,
        stated_confidence=min(note.stated_confidence for note in notes),
        source=DIGEST_SOURCE,
        created_ms=now.ms,
        updated_ms=now.ms,
        used_ms=now.ms,
        episodes=episodes,
    )
    rows.insert(sql, digest, _NO_GIST)
    rows.record(sql, digest, now.ms, rows.Action.CREATED)
    for note in notes:
        sql.execute("UPDATE notes SET digest_id = ? WHERE key = ?", (digest.id, note.id))
        rows.record(sql, note, now.ms, rows.Action.DIGESTED, digest.id)


def _content(episodes: Sequence[Episode]) -> str:
    return "\n".join(episode.line for episode in episodes)


def forget(sql: Connection, scope: Scope, names: Names) -> int:
    """Delete the notes in a scope, with their audit trails, and return how many."""
    if not scope.tellings:
        return 0
    ids, episode_ids = _to_delete(sql, scope, names)
    for digest in _digests(sql, scope.space) if episode_ids else ():
        remove_episodes(sql, digest, lambda episode: episode.note_id in episode_ids)
    gone = {*ids, *episode_ids}
    without_trace(sql, list(gone))
    if scope.thing_key is None and scope.place_keys is None and scope.authors is None:
        period = scope.period or ALL_TIME
        during = (scope.space, period.start_ms, period.end_ms)
        for table in ("note_events", "note_relations"):
            sql.execute(f"DELETE FROM {table} WHERE space = ? AND at_ms BETWEEN ? AND ?", during)
    return len(gone)


def texts_in(value: object) -> Iterator[str]:
    """Yield the keys and strings of metadata, with an identifier's words apart."""
    if isinstance(value, str):
        yield value.replace("_", " ")
    elif isinstance(value, Mapping | list):
        for part in chain(*value.items()) if isinstance(value, Mapping) else value:
            yield from texts_in(part)


def without_trace(sql: Connection, ids: list[str]) -> None:
    among = (json.dumps(ids),)
    for episode in rows.select(sql, None, f"digest_id NOT NULL AND n.key {AMONG}", among).values():
        withdraw(sql, episode)
    sql.execute(f"DELETE FROM notes WHERE key {AMONG}", among)
    sql.execute(f"DELETE FROM note_events WHERE note_id {AMONG}", among)


def count(sql: Connection, scope: Scope, names: Names) -> int:
    """Return how many notes `forget` would delete."""
    ids, episode_ids = _to_delete(sql, scope, names) if scope.tellings else ([], set())
    return len({*ids, *episode_ids})


def expire(sql: Connection, before_ms: int) -> int:
    """Delete older episodes in every space. Facts stay, and so does all that never fades."""
    old = f"type = 'episodic' AND {FADING_ROW} AND episodes IS NULL AND updated_ms < ?"
    gone = {
        key for (key,) in sql.execute(f"DELETE FROM notes WHERE {old} RETURNING key", (before_ms,))
    }
    sql.execute(f"DELETE FROM note_events WHERE note_id {AMONG}", (json.dumps(list(gone)),))
    for digest in rows.select(sql, None, "episodes NOT NULL", ()).values():
        gone |= {each.note_id for each in digest.episodes if each.at_ms < before_ms}
        remove_episodes(sql, digest, lambda episode: episode.at_ms < before_ms)
    return len(gone)


def _to_delete(sql: Connection, scope: Scope, names: Names) -> tuple[list[str], set[str]]:
    """Return the ids of the notes that go, and of the episodes that go from digests."""
    period = scope.period or ALL_TIME
    during = "BETWEEN :start AND :end"
    values = {
        **scope.values,
        "objects": json.dumps(sorted(scope.object_ids)),
        "places": json.dumps(sorted(scope.place_keys or ())),
    }
    query = f"FROM notes n WHERE space = :space AND episodes IS NULL AND {BY_AUTHORS}"
    if scope.period is not None:
        query += (
            f" AND (created_ms {during} OR key IN (SELECT note_id"
            f" FROM note_events WHERE action = '{Action.EDITED}' AND at_ms {during}))"
        )
    if scope.place_keys is not None:
        query += (
            " AND place_id IN (SELECT id FROM places"
            " WHERE key IN (SELECT value FROM json_each(:places)))"
        )
    pinned = (
        " AND (thing_id IN (SELECT id FROM things WHERE key = :key) AND :variety IN ('', variety)"
        " OR object_id IN (SELECT value FROM json_each(:objects)))"
    )
    found = sql.execute(f"SELECT key {query}{pinned if scope.thing_key else ''}", values)
    ids = [key for (key,) in found]
    if scope.place_keys is not None or scope.authors is not None:
        return ids, set()
    if scope.thing_key is not None:
        loose = sql.execute(
            "SELECT key, author, title, content, intent, next_question, claims, metadata"
            f" {query} AND {UNPINNED_ROW}",
            values,
        )
        for key, author, *parts, claims, about in loose:
            parts += (text for text, _ in json.loads(claims))
            if names("\n".join([*parts, *texts_in(json.loads(about))]), author):
                ids.append(key)

    def goes(episode: Episode) -> bool:
        return episode.at_ms in period and (scope.thing_key is None or names(episode.line))

    episodes = (each for digest in _digests(sql, scope.space) for each in digest.episodes)
    return ids, {episode.note_id for episode in episodes if goes(episode)}


def _digests(sql: Connection, space: str) -> list[Note]:
    return list(rows.select(sql, None, "episodes NOT NULL AND n.space = ?", (space,)).values())


@dataclass(frozen=True, slots=True)
class Maintained:
    promoted: int
    digests: int
    faded: int
    """Those that have decayed past the floor, which a clean-up would delete."""

    def as_dict(self) -> dict[str, int]:
        return asdict(self)


@dataclass(frozen=True, slots=True)
class Cleaned:
    notes: tuple[Note, ...]
    dry_run: bool

    def as_dict(self) -> dict[str, Any]:
        return {"dry_run": self.dry_run, "notes": [note.as_dict() for note in self.notes]}


def promote(sql: Connection, now: Now, spaces: str) -> int:
    """Turn the episodes that are recalled often into facts, which fade more slowly."""
    used = rows.select(
        sql,
        now,
        f"type = 'episodic' AND {FADING_ROW} AND episodes IS NULL AND superseded_ms IS NULL"
        f" AND uses >= ? AND n.space {AMONG}",
        (now.settings.promotion_uses, spaces),
    )
    for note in used.values():
        withdraw(sql, note)
        rows.rewrite(sql, note, replace(note, type=NoteType.SEMANTIC))
        rows.set_strength(sql, note.id, note.strength, now.ms, 0)
        rows.record(sql, note, now.ms, rows.Action.PROMOTED)
    return len(used)


def faded_notes(sql: Connection, now: Now, spaces: str, group: str | None) -> list[int]:
    """Return the entries that have decayed past the floor and have long gone unused."""
    settings = now.settings
    unused = sql.execute(
        f"SELECT id, {_STRENGTH} FROM notes WHERE {FADING_ROW} AND used_ms <= ? AND space {AMONG}"
        " AND group_name = coalesce(?, group_name)",
        (now.ms - settings.cleanup_no_access_days * DAY_MS, spaces, group),
    )
    return [
        entry
        for entry, kind, is_digest, stored, used_ms in unused
        if now.strength(fades_as(kind, is_digest), stored, used_ms, lasts=False)
        < settings.cleanup_confidence_floor
    ]


def clean_up(sql: Connection, now: Now, notes: list[Note], spaces: str) -> None:
    for note in notes:
        rows.record(sql, note, now.ms, rows.Action.CLEANED_UP)
    sql.execute(f"DELETE FROM notes WHERE key {AMONG}", (json.dumps([n.id for n in notes]),))
    sql.execute(
        f"DELETE FROM note_events WHERE at_ms < ? AND space {AMONG}"
        " AND NOT EXISTS (SELECT 1 FROM notes WHERE key = note_id)",
        (now.ms - now.settings.cleanup_no_access_days * DAY_MS, spaces),
    )


def statistics(sql: Connection, spaces: str, group: str | None) -> dict[str, Any]:
    where = f"n.space {AMONG} AND group_name = coalesce(?, group_name)"
    by_type, by_scope, by_group, other = (Counter[str]() for _ in range(4))
    for kind, scope, name, is_old, pinned, is_digest, count in sql.execute(
        f"SELECT type, scope, group_name, superseded_ms NOT NULL, NOT ({rows.UNPINNED_ROW}),"
        f" episodes NOT NULL, count(*) FROM notes n WHERE {where} GROUP BY 1, 2, 3, 4, 5, 6",
        (spaces, group),
    ):
        if is_old:
            other["superseded"] += count
            continue
        by_type[kind] += count
        by_scope[scope] += count
        by_group[name] += count
        other.update(pinned=count * pinned, digests=count * is_digest)
    [(relations,)] = sql.execute(
        "SELECT count(*) FROM note_relations r CROSS JOIN notes n ON n.key = subject_id"
        f" WHERE r.space {AMONG} AND {where}",
        (spaces, spaces, group),
    )
    models = dict(
        sql.execute(
            "SELECT model, count(*) FROM notes n CROSS JOIN recall_vectors ON entry = n.id"
            f" WHERE {where} GROUP BY model",
            (spaces, group),
        )
    )
    [(readings,)] = sql.execute(f"SELECT count(*) FROM readings WHERE space {AMONG}", (spaces,))
    return {
        "notes": by_type.total(),
        "by_type": {kind.value: by_type[kind] for kind in NoteType},
        "by_scope": dict(by_scope),
        "by_group": dict(by_group),
        **{name: other[name] for name in ("pinned", "superseded", "digests")},
        "relations": relations,
        "unembedded": models.pop("", 0),
        "embedded": models,
        "readings": readings,
    }


class NoteUpkeep:
    """Maintains and cleans up one audience's notes. Its calls block."""

    def __init__(
        self, language: str, store: NoteStore, audience: Audience, on_update: Callable[[], None]
    ) -> None:
        self._language = language
        self._spaces = audience.as_json
        self._store = store
        self._database = store.database
        self._updated = on_update

    def maintain(self) -> Maintained:
        """Promote the episodes that keep being used, and digest old weeks. Nothing is deleted."""
        return self._maintain(self._spaces)

    def cleanup(self, dry_run: bool = False, group: str | None = None) -> Cleaned:
        """Delete the notes that have faded away."""
        group = None if group is None else model.group(group)
        return self._clean_up(self._spaces, group, dry_run)

    def tidy_up(self) -> None:
        """Free the vector cache if it is idle. Once a day, maintain and clean up every space."""
        store, now_ms = self._store, self._store.now().ms
        store.cache.clear_if_idle(now_ms)
        if store.maintained_ms is None or abs(now_ms - store.maintained_ms) >= DAY_MS:
            store.maintained_ms = now_ms
            spaces = [
                space for (space,) in self._database.fetch("SELECT DISTINCT space FROM notes")
            ]
            if spaces and self._maintain(json.dumps(spaces)).faded:
                self._clean_up(json.dumps(spaces), None, dry_run=False)

    def _maintain(self, spaces: str) -> Maintained:
        title = partial(words.digest_title, self._language)
        with self._database.transaction() as sql:
            now = self._store.now()
            promoted = promote(sql, now, spaces)
            made = make_digests(sql, now, spaces, self._store.time_zone(), title)
            faded = faded_notes(sql, now, spaces, None)
        if promoted or made:
            self._updated()
        return Maintained(promoted, made, len(faded))

    def _clean_up(self, spaces: str, group: str | None, dry_run: bool) -> Cleaned:
        with self._database.snapshot() if dry_run else self._database.transaction() as sql:
            now = self._store.now()
            entries = json.dumps(faded_notes(sql, now, spaces, group))
            notes = list(rows.select(sql, now, f"n.id {AMONG}", (entries,)).values())
            if notes and not dry_run:
                clean_up(sql, now, notes, spaces)
                self._store.purge(sql)
        if notes and not dry_run:
            self._updated()
        return Cleaned(tuple(notes), dry_run)
