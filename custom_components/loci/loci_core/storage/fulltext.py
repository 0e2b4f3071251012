"""The keyword index of notes and readings, and queries in which a user's text is never syntax."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from ..privacy import AMONG
from ..text import after_elisions, keyword_phrases, keywords

_HYPHEN_IN_LETTERS = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_MOST_TERMS = 32
_FIRST_BATCH = 256


def words(text: str) -> str:
    """Return what is indexed. Codes follow once more, closed up, so that LVH132 finds LV-H132."""
    codes = [chunk for chunk in text.split() if _HYPHEN_IN_LETTERS.search(chunk) and is_code(chunk)]
    return " ".join(
        keywords(
            " ".join([text, *after_elisions(text), *(_HYPHEN_IN_LETTERS.sub("", c) for c in codes)])
        )
    )


@dataclass(frozen=True, slots=True)
class StopWords:
    stop_words: frozenset[str]
    also_names: frozenset[str]
    """Stop words that name something when they end a query."""


def terms(query: str, wording: StopWords) -> list[str]:
    """Return the query's phrases, each as tokens with spaces between. A code is one phrase."""
    found = keyword_phrases(query)
    significant = [term for term in found if term not in wording.stop_words]
    significant += wording.also_names.intersection(found[-1:])
    return list(dict.fromkeys(significant))[:_MOST_TERMS]


def is_code(term: str) -> bool:
    return any(map(str.isdigit, term))


def suits_the_model(text: str) -> bool:
    """Tell whether the English sentence model can embed it.

    It rates all Russian, or emoji, alike.
    """
    signs = [each for each in text if each.isalnum() or not each.isascii()]
    return 2 * sum(map(str.isascii, signs)) > len(signs)


def put(sql: Connection, entry: int, space: str, text: str) -> None:
    """Index a text, replacing what the entry had, and queue it for embedding."""
    remove(sql, entry)
    sql.execute("INSERT INTO recall_index (rowid, words) VALUES (?, ?)", (entry, words(text)))
    sql.execute("INSERT INTO recall_vectors VALUES (NULL, ?, ?, '', x'')", (entry, space))


def remove(sql: Connection, entry: int) -> None:
    sql.execute("DELETE FROM recall_index WHERE rowid = ?", (entry,))
    sql.execute("DELETE FROM recall_vectors WHERE entry = ?", (entry,))


def purge(sql: Connection) -> None:
    """Rebuild the index, as FTS5 only marks a row as deleted and keeps its words."""
    sql.execute("INSERT INTO recall_index (recall_index) VALUES ('rebuild')")


def expression(phrases: Sequence[str], *, every: bool = False) -> str:
    """Return an FTS5 query for any or every phrase. Each has only letters, digits and spaces."""
    return (" AND " if every else " OR ").join(f'"{phrase}"' for phrase in phrases)


def ranked(
    sql: Connection,
    phrases: Sequence[str],
    condition: str,
    values: Mapping[str, object],
    *,
    every: bool = False,
) -> Iterator[int]:
    """Yield the entries that have any or every phrase, by BM25.

    Most callers want only a few. Past those, entries that fail the condition on `entry` are
    left out, which is quicker than scoring them.
    """
    if not phrases:
        return
    query = (
        "SELECT rowid AS entry FROM recall_index WHERE recall_index MATCH :phrases {}"
        " ORDER BY bm25(recall_index), abs(rowid) DESC {}"
    )
    values = {**values, "phrases": expression(phrases, every=every)}
    first = sql.execute(query.format("", f"LIMIT {_FIRST_BATCH}"), values).fetchall()
    yield from (entry for (entry,) in first)
    if len(first) == _FIRST_BATCH:
        rest, seen = sql.execute(query.format(f"AND {condition}", ""), values).fetchall(), {*first}
        yield from (row[0] for row in rest if row not in seen)


def held(sql: Connection, phrases: Sequence[str], entries: Collection[int]) -> dict[int, set[str]]:
    """Return which of the phrases each of the entries has."""
    found: dict[int, set[str]] = defaultdict(set)
    among = json.dumps(list(entries))
    # One pass over a phrase's rows is quicker than a seek for each entry: hence the plus sign.
    query = f"SELECT rowid FROM recall_index WHERE recall_index MATCH ? AND +rowid {AMONG}"
    for phrase in phrases if entries else ():
        for (entry,) in sql.execute(query, (expression([phrase]), among)):
            found[entry].add(phrase)
    return found
