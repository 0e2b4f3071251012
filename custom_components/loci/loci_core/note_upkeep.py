"""Maintains the notes as they age, and clears away those that have faded."""

import json
from collections.abc import Callable
from functools import partial

from .clock import DAY_MS
from .language.notes import words as note_words
from .memory.audience import AMONG
from .memory.household import Memory
from .memory.notes import checks, digests, rows, upkeep
from .memory.notes.upkeep import Cleaned, Maintained


class NoteUpkeep:
    """Its calls block."""

    def __init__(self, language: str, memory: Memory, on_update: Callable[[], None]) -> None:
        self._language = language
        self._spaces = memory.audience.as_json
        self._shelf = memory.notes
        self._database = memory.notes.database
        self._updated = on_update

    def maintain(self) -> Maintained:
        """Promote the episodes that keep being used, and digest old weeks. Nothing is deleted."""
        return self._maintain(self._spaces)

    def cleanup(self, dry_run: bool = False, group: str | None = None) -> Cleaned:
        """Delete the notes that have faded away."""
        group = None if group is None else checks.group(group)
        return self._clean_up(self._spaces, group, dry_run)

    def tidy_up(self) -> None:
        """Let go of idle vectors. Once a day, maintain and clean up every space."""
        shelf, now_ms = self._shelf, self._shelf.now().ms
        shelf.cache.clear_if_idle(now_ms)
        if shelf.maintained_ms is None or abs(now_ms - shelf.maintained_ms) >= DAY_MS:
            shelf.maintained_ms = now_ms
            spaces = [
                space for (space,) in self._database.fetch("SELECT DISTINCT space FROM notes")
            ]
            if spaces and self._maintain(json.dumps(spaces)).faded:
                self._clean_up(json.dumps(spaces), None, dry_run=False)

    def _maintain(self, spaces: str) -> Maintained:
        title = partial(note_words.digest_title, self._language)
        with self._database.transaction() as sql:
            now = self._shelf.now()
            promoted = upkeep.promote(sql, now, spaces)
            made = digests.make(sql, now, spaces, self._shelf.time_zone(), title)
            faded = upkeep.faded(sql, now, spaces, None)
        if promoted or made:
            self._updated()
        return Maintained(promoted, made, len(faded))

    def _clean_up(self, spaces: str, group: str | None, dry_run: bool) -> Cleaned:
        with self._database.snapshot() if dry_run else self._database.transaction() as sql:
            now = self._shelf.now()
            entries = json.dumps(upkeep.faded(sql, now, spaces, group))
            notes = list(rows.select(sql, now, f"n.id {AMONG}", (entries,)).values())
            if notes and not dry_run:
                upkeep.clean_up(sql, now, notes, spaces)
                self._shelf.purge(sql)
        if notes and not dry_run:
            self._updated()
        return Cleaned(tuple(notes), dry_run)
