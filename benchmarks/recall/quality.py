"""How often each search finds the labelled note, and how often it keeps quiet."""

from collections.abc import Callable, Sequence
from itertools import product
from statistics import fmean

import numpy as np

from loci_core.notes.model import DEFAULT_GROUP, TextVector
from loci_core.notes.search import DEPTH, FLOORS, Floors, NoteFilter, Search, unit
from loci_core.privacy.audience import EVERYONE

from .bench_store import BenchStore
from .corpus import KINDS, Entry, Query

Embed = Callable[[Sequence[str]], list[TextVector]]
Searcher = Callable[[Query], list[int]]
RESULTS = 5


class Quality:
    def __init__(self, entries: list[Entry], queries: list[Query], embed: Embed) -> None:
        self._store = store = BenchStore()
        notebook, self._queries = store.notebook, queries
        drafts = [notebook.draft(entry.text, pin=store.pin(entry.thing)) for entry in entries]
        embeddings = embed([draft.searchable for draft in drafts])
        self._ids = [
            notebook.remember(draft.content, pin=draft.pin, embedding=embedding).note.id
            for draft, embedding in zip(drafts, embeddings, strict=True)
        ]
        self.vectors = np.stack([unit(embedding) for embedding in embeddings])
        self.asked = dict(zip(queries, embed([query.text for query in queries]), strict=True))

    def report(self, half: str, *, misses: bool) -> bool:
        """Print a table, and tell whether hybrid search's MRR is at or above both others'."""
        queries = [query for query in self._queries if query.half == half]
        answered = [query for query in queries if query.answer is not None]
        searches: dict[str, Searcher] = {
            "BM25 alone": self._keyword,
            "vectors alone": self._vector,
            "LOCI, hybrid": lambda query: self._recall(query, self.asked[query]),
            "LOCI, without weak matches": lambda q: self._recall(q, self.asked[q], weak=False),
            "LOCI, with no model": lambda query: self._recall(query, None),
        }
        counts = (f"{kind} ({sum(q.kind == kind for q in queries)})" for kind in KINDS)
        print(f"Half `{half}`: {len(answered)} queries with an answer; MRR for each kind.\n")
        print(f"| search | first | in {RESULTS} | MRR | {' | '.join(counts)} | unrelated, empty |")
        print("|---" * (5 + len(KINDS)) + "|")
        scores = {}
        for name, search in searches.items():
            ranks = {query: _reciprocal_rank(query, search) for query in answered}
            every = ranks.values()
            scores[name] = (fmean(r == 1 for r in every), fmean(r > 0 for r in every), fmean(every))
            by_kind = (fmean(ranks[q] for q in answered if q.kind == kind) for kind in KINDS)
            quiet = [not search(query) for query in queries if query.answer is None]
            cells = " | ".join(f"{score:.3f}" for score in (*scores[name], *by_kind))
            print(f"| {name} | {cells} | {sum(quiet)} of {len(quiet)} |")
        for query in queries if misses else ():
            found = searches["LOCI, hybrid"](query)
            if found[:1] != ([] if query.answer is None else [query.answer]):
                print(f"- {query.text!r}: wanted {query.answer}, got {found}")
        keyword, vector, hybrid, *_ = scores.values()
        return hybrid[-1] >= max(keyword[-1], vector[-1])

    def tune(self) -> None:
        """Print how the floors trade answers for silence, on the tuning half."""
        queries = [query for query in self._queries if query.half == "tune"]
        print(f"In use: {FLOORS}\n\n| floors | MRR | unrelated, empty |\n|---|---|---|")
        for values in product((0.25, 0.3, 0.35, 0.4), (0.3, 0.5, 0.6)):
            search = self._fused(Floors(*values))
            rank = fmean(_reciprocal_rank(q, search) for q in queries if q.answer is not None)
            quiet = fmean(not search(query) for query in queries if query.answer is None)
            print(f"| {values} | {rank:.3f} | {quiet:.2f} |")

    def _keyword(self, query: Query) -> list[int]:
        return [entry - 1 for entry in self._store.bare_keyword_search(query.text, RESULTS)]

    def _vector(self, query: Query) -> list[int]:
        return list(map(int, np.argsort(-self.vectors @ unit(self.asked[query]))[:RESULTS]))

    def _recall(
        self, query: Query, embedding: TextVector | None, *, weak: bool = True
    ) -> list[int]:
        found = self._store.notebook.recall(query.text, embedding=embedding, max_results=RESULTS)
        return [self._ids.index(match.id) for match in found.matches if weak or not match.weak]

    def _fused(self, floors: Floors) -> Searcher:
        store, wanted = self._store, NoteFilter(EVERYONE, DEFAULT_GROUP, None, None, None, True)

        def search(query: Query) -> list[int]:
            with store.database.reading() as sql:
                both = Search(sql, store.shelf.cache, store.shelf.now(), wanted)
                ranked = both.fused(store.terms(query.text), self.asked[query], DEPTH, floors)
            return [each.entry - 1 for each in ranked[:RESULTS]]

        return search


def _reciprocal_rank(query: Query, search: Searcher) -> float:
    found = search(query)
    return 1 / (found.index(query.answer) + 1) if query.answer in found else 0
