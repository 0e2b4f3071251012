"""Ordering by similarity and recency: one rule for every plan and back end."""

import math
from typing import NamedTuple

import numpy as np

from ..clock import HOUR_MS
from .state import Doubles, Floats, Integers

HOURLY_HALVING = math.log(2) / HOUR_MS
RECENCY_WEIGHT = 0.05
# Scores are rounded, so that equal vectors tie whatever order their terms were added in.
SCORE_DECIMALS = 6
_SCORE_STEPS = 10.0**SCORE_DECIMALS
_RESCORED_AT_ONCE = 4096
_SAMPLE_PER_RESULT = 500


def unit(vectors: Floats) -> Floats:
    """Scale each vector to length 1, without overflow."""
    wide = vectors.astype(np.float64)
    if wide.ndim == 1:
        wide /= math.sqrt(wide.dot(wide))
    else:
        wide /= np.sqrt(np.einsum("ij,ij->i", wide, wide))[:, None]
    return wide.astype(np.float32)


class Hit(NamedTuple):
    """A candidate's scores. Hits compare field by field, and the greatest is the best."""

    decayed_score: float
    timestamp_ms: int
    id: int
    score: float


class Ranking(NamedTuple):
    """A query's unit vector, and how age counts against a state.

    The penalty for age never exceeds `weight`. So recency decides only between states that are
    about equally similar, and a state of any age keeps its similarity.
    """

    query: Floats
    limit: int
    now_ms: int
    decay_lambda: float
    weight: float

    @property
    def error(self) -> float:
        """How far a single-precision score can be from the final one."""
        return (len(self.query) + 16) * 2.0**-24 + 1 / _SCORE_STEPS

    def penalties(self, times: Integers) -> Doubles:
        """Return the penalty for age of each time. A time in the future counts as now."""
        ages = np.maximum(self.now_ms - times, 0)
        return np.expm1(ages * -self.decay_lambda) * -self.weight

    def contenders(self, rough: Floats | Doubles, slack: float) -> Integers:
        """Return the positions of all scores within `slack` of the best `limit`."""
        if len(rough) <= self.limit:
            return np.arange(len(rough))
        # A sample's cut-off is never above the true one, and is cheaper to find.
        stride = max(len(rough) // (_SAMPLE_PER_RESULT * self.limit), 1)
        cut = np.partition(rough[::stride], -self.limit)[-self.limit]
        close: Integers = (rough >= float(cut) - slack - 2 * self.error).nonzero()[0]
        if stride > 1:
            cut = np.partition(rough[close], -self.limit)[-self.limit]
            close = close[rough[close] >= float(cut) - slack - 2 * self.error]
        return close

    def best(
        self, units: Floats, times: Integers, ids: Integers, rows: Integers | None = None
    ) -> list[Hit]:
        """Score some rows, or all, in double precision and return the best, in order."""
        if rows is None:
            rows = np.arange(len(ids))
        if len(rows) > _RESCORED_AT_ONCE:
            parts = np.array_split(rows, len(rows) // _RESCORED_AT_ONCE + 1)
            hits = [hit for part in parts for hit in self.best(units, times, ids, part)]
            return sorted(hits, reverse=True)[: self.limit]
        scores = units.take(rows, axis=0).astype(np.float64).dot(self.query.astype(np.float64))
        scores = np.rint(scores * _SCORE_STEPS) / _SCORE_STEPS
        times, ids = times[rows], ids[rows]
        decayed = scores - self.penalties(times) if self.weight else scores
        columns = [decayed, times, ids, scores]
        if len(rows) > self.limit:
            order = np.lexsort((ids, times, decayed))[-self.limit :]
            columns = [column[order] for column in columns]
        return sorted(map(Hit, *[column.tolist() for column in columns]), reverse=True)
