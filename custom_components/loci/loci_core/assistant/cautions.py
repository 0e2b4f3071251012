"""Warnings about a storage or clock fault, said with an answer or in place of one."""

from dataclasses import replace

from ..clock import DAY_MS
from ..db import DamagedStoreError, DiskFullError
from ..errors import StoreError
from ..language import Kind, Phrasebook, Times, sentences
from ..storage import Store
from ..things import Answer
from .conversation import Reply

# After data was lost, lists and histories carry a warning for this long; by then they are mostly of
# later times. "Never seen" carries it for ever.
_LISTS_IN_DOUBT_MS = 30 * DAY_MS
_WHEREABOUTS = frozenset({"stays", "things", "places", "taught", "observations", "readings"})
_NOTES = frozenset({"notes", "readings"})
_HISTORY = _WHEREABOUTS | {"states", "visits", "changes"}
_TABLES_BY_KIND = {
    Kind.WHERE_IS: _HISTORY,
    Kind.WHEN_SEEN: _HISTORY,
    Kind.NOT_THERE: _HISTORY,
    Kind.WHATS_IN: _HISTORY,
    Kind.WHAT_CHANGED: _HISTORY,
    Kind.READ_NOTES: _NOTES,
    Kind.READ_TEXT: _NOTES,
}


class Cautions:
    """Puts the warning before an answer, because the answer may end in a question."""

    def __init__(self, book: Phrasebook, store: Store) -> None:
        self._book = book
        self._store = store

    def on_answer(self, answer: Answer, times: Times) -> Answer:
        caution = self._caution(_WHEREABOUTS, _known_since_ms(answer), times)
        speech, details = (sentences(caution, each) for each in (answer.speech, answer.details))
        return replace(answer, speech=speech, details=details) if caution else answer

    def on_reply(self, reply: Reply, times: Times) -> Reply:
        if reply.look_request or (tables := _TABLES_BY_KIND.get(reply.kind)) is None:
            return reply
        if reply.answer is not None:
            caution = self._caution(_WHEREABOUTS, _known_since_ms(reply.answer), times)
        else:
            caution = self._caution(tables, self._store.clock() - _LISTS_IN_DOUBT_MS, times)
            if tables is _HISTORY and self._store.clock_seems_wrong:
                caution = sentences(caution, self._book.say("clock_in_doubt"))
        return replace(reply, speech=sentences(caution, reply.speech)) if caution else reply

    def on_lists(self, times: Times) -> str:
        return self._caution(_HISTORY | _NOTES, self._store.clock() - _LISTS_IN_DOUBT_MS, times)

    def failure_reply(self, error: StoreError) -> Reply:
        """Say that storage failed, without the error's path and SQLite's wording."""
        cause = error.__cause__ if type(error) is StoreError else error
        forms = {DiskFullError: "failed_disk_full", DamagedStoreError: "failed_damaged"}
        form = next((form for kind, form in forms.items() if isinstance(cause, kind)), "failed")
        return Reply(Kind.FAULT, self._book.say(form))

    def _caution(self, tables: frozenset[str], since_ms: int, times: Times) -> str:
        store, say = self._store, self._book.say
        lost = [each for each in store.losses if each.tables & tables and each.at_ms >= since_ms]
        return sentences(
            say("disk_full") if store.is_full else "",
            say("memory_lost", date=times.date(lost[-1].at_ms)) if lost else "",
        )


def _known_since_ms(answer: Answer) -> int:
    return answer.found.best.evidence.at_ms if answer.found else 0
