"""A whole recall beside its two bare searches, in a large store."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean, median, quantiles

import numpy as np

from loci_core.notes.model import TextVector
from loci_core.notes.search import DEPTH, Floats, unit

from .bench_store import BenchStore
from .corpus import Entry, Query, spliced

MOST_RATIO = 2
_NOISE = 0.02


def measure(
    folder: Path, count: int, entries: list[Entry], vectors: Floats, asked: dict[Query, TextVector]
) -> bool:
    """Print a table, and tell whether the target is met."""
    store, first = BenchStore(folder / "notes.db"), next(iter(asked.values()))
    matrix = _fill(store, count, entries, vectors, first.model)
    notebook = store.notebook
    cold_ms = _timed(partial(notebook.recall, "filter", embedding=first))

    def bare_vector_search(embedding: TextVector) -> object:
        return np.argpartition(matrix @ unit(embedding), -DEPTH)[-DEPTH:]

    times: dict[str, list[float]] = {}
    for query, embedding in asked.items():
        recall = partial(notebook.recall, query.text, embedding=embedding)
        ways: dict[str, Callable[[], object]] = {
            "bare BM25": partial(store.bare_keyword_search, query.text, DEPTH),
            "bare float32 scan": partial(bare_vector_search, embedding),
            "recall": recall,
            "recall of a type that 1% have": partial(recall, type="procedural"),
            "recall of a type that none has": partial(recall, type="entity"),
        }
        for name, way in ways.items():
            times.setdefault(name, []).append(_timed(way))
    keyword, vector, *_ = times.values()
    bare_ms = fmean(keyword) + fmean(vector)
    print(f"\n{count:,} notes, {len(asked)} queries, embedding aside.\n")
    print("| search | mean ms | median | 95% | of the two bare |\n|---|---|---|---|---|")
    for name, each in times.items():
        cells = (fmean(each), median(each), quantiles(each, n=20)[-1])
        print(f"| {name} | {' | '.join(f'{ms:.1f}' for ms in cells)} | {cells[0] / bare_ms:.2f} |")
    print(
        f"\nThe first query loads the vectors, in {cold_ms:.0f} ms. They take"
        f" {store.shelf.cache.bytes / 1e6:.0f} MB (the bare scan's: {matrix.nbytes / 1e6:.0f} MB),"
        f" and the file {(folder / 'notes.db').stat().st_size / 1e6:.0f} MB."
    )
    note_id = notebook.newest(1)[0].id
    print(
        f"Storing a note takes {_timed(partial(notebook.remember, 'One more.')):.1f} ms,"
        f" maintenance {_timed(notebook.upkeep.maintain):.0f} ms,"
        f" and deleting a note {_timed(partial(notebook.delete, note_id)):.0f} ms."
    )
    store.database.close()
    return fmean(times["recall"]) <= MOST_RATIO * bare_ms


def _fill(store: BenchStore, count: int, entries: list[Entry], real: Floats, model: str) -> Floats:
    """A spliced note's vector is its two sources' and some noise: embedding it would take long."""
    draw, matrix = np.random.default_rng(0), np.empty((count, real.shape[1]), np.float32)
    with store.database.transaction():
        for at, (text, one, other) in enumerate(spliced(entries, count)):
            vector = real[one] + real[other] + draw.normal(0, _NOISE, real.shape[1])
            matrix[at] = vector / np.linalg.norm(vector)
            kind = "semantic" if at % 100 else "procedural"
            store.notebook.remember(text, kind, embedding=TextVector(model, matrix[at].tobytes()))
    store.database.checkpoint()
    return matrix


def _timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)
