"""A sentence model takes one person for another, so a note about Ben answers a query on Anna."""

import re
from collections.abc import Iterator
from sqlite3 import Connection

from ...text.tokens import keywords
from ..audience import AMONG, Audience
from . import index
from .wording import Wording

_OPENS = r"(?P<opens>(?:^|[.!?:\n])[^\w.!?:\n]*)"
_WORD = re.compile(rf"{_OPENS}?(?P<word>\w+(?:-\w+)*)(?P<owns>['\u2019]s\b)?")
_NOTES_CONSULTED = 5
_WORDS_CONSULTED = 8


class ProperNames:
    """The names in one query. Capitals tell them, in the query or else in the notes."""

    def __init__(self, sql: Connection, audience: Audience, wording: Wording, query: str) -> None:
        self._sql = sql
        self._audience = audience
        self._wording = wording
        self._asked = set(keywords(query))
        self._names: list[set[str]] = []
        words = list(self._telling(query))[:_WORDS_CONSULTED]
        has_case = any(word.islower() for word in query.split())
        end = None
        for each in words:
            capitalised = has_case and _is_capitalised(each) and each["opens"] is None
            if capitalised or self._is_name_in_notes(each["word"]):
                if end != each.start("word") - 1:  # "Dr Patel" is one name, and either will do.
                    self._names.append(set())
                self._names[-1].update(keywords(each["word"]))
                end = each.end()

    def are_others_in(self, text: str) -> bool:
        """Tell whether a text lacks a name that was asked about, and may have another."""
        if not self._names:
            return False
        tokens = set(keywords(text))
        return any(name.isdisjoint(tokens) for name in self._names) and any(
            _is_capitalised(each) and self._asked.isdisjoint(keywords(each["word"]))
            for each in self._telling(text)
        )

    def _telling(self, text: str) -> Iterator[re.Match[str]]:
        stop_words = self._wording.stop_words
        return (each for each in _WORD.finditer(text) if each["word"].lower() not in stop_words)

    def _is_name_in_notes(self, word: str) -> bool:
        """One capital at the start of a sentence says nothing."""
        if not word.isalpha() or not (tokens := keywords(word)):
            return False
        texts = self._sql.execute(
            "SELECT title || char(10) || content FROM recall_index"
            " CROSS JOIN notes ON notes.id = recall_index.rowid"
            f" WHERE recall_index MATCH ? AND +space {AMONG} LIMIT {_NOTES_CONSULTED}",
            (index.expression(tokens[:1]), self._audience.as_json),
        )
        uses = [
            each
            for (text,) in texts.fetchall()
            for each in _WORD.finditer(text)
            if each["word"].casefold() == word.casefold()
        ]
        telling = any(each["opens"] is None or each["owns"] for each in uses)
        return (telling or len(uses) > 1) and all(map(_is_capitalised, uses))


def _is_capitalised(match: re.Match[str]) -> bool:
    return match["word"].isalpha() and match["word"].istitle()
