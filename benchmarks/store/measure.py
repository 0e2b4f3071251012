"""Timing one contender, in a process of its own."""

import ctypes
import gc
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from loci_core import LocalLociClient
from loci_core.db.state import Plan

from .contenders import BOX_AND_HOUR, LAST_SEEN, UNFAMILIAR, UNFILTERED, Contender, LociDb
from .workload import TOP, Question, Workload

QUESTIONS = 100
FEWEST_SAMPLES = 3
# A quick call is timed in runs, because reading the CPU clock takes about as long as it does.
SHORTEST_RUN_S = 0.0002

Truth = Callable[[Question], list[tuple[int, str]]]


@dataclass(frozen=True)
class Timing:
    """The median CPU time of a query, and the share of the true answers that it found."""

    ms: float
    recall: float
    samples: int


@dataclass
class Result:
    """All that was measured of one contender on one workload."""

    inserts_per_cpu_s: float
    inserts_per_wall_s: float
    queries: dict[str, Timing]
    memory_bytes: float
    disk_bytes: float
    plans: dict[str, dict[str, str]] = field(default_factory=dict)


def measure(kind: type[Contender], states: int, dimensions: int, seconds: float) -> Result:
    """Fill a store, and then give each query about `seconds`."""
    workload = Workload(states, dimensions)
    questions = workload.questions(QUESTIONS)
    with TemporaryDirectory(prefix="loci-bench-") as name:
        folder = Path(name)
        store = kind(folder, workload)
        before = _memory_bytes()
        cpu_s = wall_s = 0.0
        for batch in workload.batches():
            cpu_s, wall_s = cpu_s - time.process_time(), wall_s - time.perf_counter()
            store.insert(batch)
            cpu_s, wall_s = cpu_s + time.process_time(), wall_s + time.perf_counter()
        del batch
        queries = store.queries()
        for query in queries.values():
            query(questions[0])  # This loads whatever the store caches.
        memory = _memory_bytes() - before
        truths: dict[str, Truth] = {
            BOX_AND_HOUR: partial(workload.nearest, in_box=True, in_hour=True),
            UNFILTERED: partial(workload.nearest, in_box=False, in_hour=False),
            LAST_SEEN: workload.last_seen,
        }
        result = Result(
            states / cpu_s,
            states / wall_s,
            {
                row: _time(query, store.name, truths[row], questions, seconds)
                for row, query in queries.items()
            },
            memory / states,
            sum(file.stat().st_size for file in folder.iterdir()) / states,
        )
        # A vector unlike any scene leaves LOCI-DB no scene to skip, so this is its worst case.
        strange = [replace(each, vector=np.roll(each.vector, 1)) for each in questions]
        result.queries[UNFAMILIAR] = _time(
            queries[UNFILTERED], store.name, truths[UNFILTERED], strange, seconds
        )
        if isinstance(store, LociDb):
            result.plans = _plans(store, workload, seconds / 4)
            store.client.close()
    return result


def _time(
    query: Callable[[Question], Any],
    name: Callable[[Any], tuple[int, str]],
    truth: Truth,
    questions: list[Question],
    seconds: float,
) -> Timing:
    """Take the questions in turn, so that no answer is still in the processor's cache."""
    gc.collect()
    started = time.process_time()
    answers = []
    for question in questions:
        answers.append({name(each) for each in query(question)})
        if len(answers) >= FEWEST_SAMPLES and time.process_time() - started > seconds / 2:
            break
    asked = questions[: len(answers)]
    quick = (time.process_time() - started) / len(asked) < SHORTEST_RUN_S / 4
    runs = [asked] if quick else [[question] for question in asked]
    samples: list[float] = []
    started = time.process_time()
    while not samples or time.process_time() - started < seconds / 4:
        for run in runs:
            before = time.process_time()
            for question in run:
                query(question)
            samples.append((time.process_time() - before) / len(run))
    expected = [set(truth(question)) for question in asked]
    found = sum(len(right & given) for right, given in zip(expected, answers, strict=True))
    return Timing(statistics.median(samples) * 1000, found / sum(map(len, expected)), len(asked))


def _plans(store: LociDb, workload: Workload, seconds: float) -> dict[str, dict[str, str]]:
    """Time place queries on each plan, and see which the planner takes when there is no cache."""
    table: dict[str, dict[str, str]] = {}
    database = store.client.database
    for side, in_hour in (0.2, True), (0.2, False), (0.04, False):
        questions = workload.questions(QUESTIONS // 5, side)
        truth = partial(workload.nearest, in_box=True, in_hour=in_hour)
        row = table[f"side {side}, {'one hour' if in_hour else 'all time'}"] = {}
        for plan in Plan.MEMORY, Plan.TIME_INDEX, Plan.HILBERT, None:
            client = store.client
            if plan is not Plan.MEMORY:
                client = LocalLociClient(
                    database=database, decay_lambda=0, cache_bytes=0, plan=plan
                )
            query = partial(_place_query, client, in_hour)
            if plan is None:
                chosen = [
                    stats.plan for q in questions if query(q) and (stats := client.last_query_stats)
                ]
                row["chosen on disk"] = statistics.mode(chosen)
            else:
                row[plan] = describe(_time(query, store.name, truth, questions, seconds))
    return table


def _place_query(client: LocalLociClient, in_hour: bool, asked: Question) -> Any:
    return client.query(asked.vector, asked.box, asked.window_ms if in_hour else None, TOP)


def describe(timing: Timing) -> str:
    """Spell a time in milliseconds, with the recall if that is short of 1."""
    text = f"{timing.ms:.3g}" if timing.ms < 100 else f"{timing.ms:,.0f}"
    return text if timing.recall == 1 else f"{text} (recall {timing.recall:.3f})"


def _memory_bytes() -> int:
    """Return the process's own resident memory, which leaves out the system's file cache."""
    gc.collect()
    # glibc keeps what was freed, which would count a batch long gone, or hide a cache in it.
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    status = Path("/proc/self/status").read_text()
    return int(status.partition("RssAnon:")[2].split()[0]) * 1024
