"""A synthetic pendant's sightings, questions about them, and the true answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from loci_core import Box
from loci_core.clock import HOUR_MS
from loci_core.db.state import Floats, Integers

LABELS = 60
ROOMS = 8
DETECTIONS = 4
FRAME_MS = 500
FRAMES_IN_A_ROOM = 240
MOVE_CHANCE = 0.05
POSITION_NOISE = 0.01
VECTOR_NOISE = 0.5
START_MS = 1_767_225_600_000
TOP = 10
BATCH = 10_000


class Sighting(NamedTuple):
    """One state, in plain values that every contender converts to its own form."""

    number: int
    x: float
    y: float
    z: float
    timestamp_ms: int
    label: str
    vector: Floats


@dataclass(frozen=True)
class Question:
    """A vector, a label, and a box and an hour that hold at least one sighting."""

    vector: Floats
    label: str
    box: Box
    window_ms: tuple[int, int]


class Workload:
    """Things stand in the eight corners of a unit cube, and a wearer goes from room to room."""

    def __init__(self, states: int, dimensions: int) -> None:
        self.states, self.dimensions = states, dimensions
        self._random = random = np.random.default_rng(3)
        self._centres = _unit(random.standard_normal((LABELS, dimensions), np.float32))
        self.times = START_MS + np.arange(states) // DETECTIONS * FRAME_MS
        self.labels = np.empty(states, np.int64)
        self.points = random.normal(0, POSITION_NOISE, (states, 3))
        corners = (np.arange(LABELS)[:, None] % ROOMS >> np.arange(3) & 1) / 2
        spots = corners + random.uniform(0, 0.5, (LABELS, 3))
        for start in range(0, states, DETECTIONS * FRAMES_IN_A_ROOM):
            moved = random.random(LABELS) < MOVE_CHANCE
            spots[moved] = corners[moved] + random.uniform(0, 0.5, (int(moved.sum()), 3))
            in_room = np.arange(random.integers(ROOMS), LABELS, ROOMS)
            frames = random.permuted(np.tile(in_room, (FRAMES_IN_A_ROOM, 1)), axis=1)
            seen = frames[:, :DETECTIONS].ravel()[: states - start]
            self.labels[start : start + len(seen)] = seen
            self.points[start : start + len(seen)] += spots[seen]
        self.points = self.points.clip(0, 1)
        self.vectors = np.empty((states, dimensions), np.float32)
        for start in range(0, states, BATCH):
            self.vectors[start : start + BATCH] = self._looks(self.labels[start : start + BATCH])

    def batches(self) -> Iterator[list[Sighting]]:
        """Yield the sightings in time order."""
        for start in range(0, self.states, BATCH):
            part = slice(start, start + BATCH)
            columns = (
                range(self.states)[part],
                *self.points[part].T.tolist(),
                self.times[part].tolist(),
                [f"thing {label}" for label in self.labels[part].tolist()],
                self.vectors[part],
            )
            yield list(map(Sighting._make, zip(*columns, strict=True)))

    def questions(self, count: int, side: float = 0.2) -> list[Question]:
        """Ask about random sightings, each with a fresh look at its thing."""
        rows = self._random.integers(self.states, size=count)
        latest_start = max(int(self.times[-1]) - HOUR_MS, START_MS)
        questions = []
        for row, vector in zip(rows, self._looks(self.labels[rows]), strict=True):
            edges = (self.points[row, :, None] + (-side / 2, side / 2)).clip(0, 1)
            start = min(max(int(self.times[row]) - HOUR_MS // 2, START_MS), latest_start)
            box, label = Box(*edges.ravel().tolist()), f"thing {self.labels[row]}"
            questions.append(Question(vector, label, box, (start, start + HOUR_MS)))
        return questions

    def nearest(self, question: Question, *, in_box: bool, in_hour: bool) -> list[tuple[int, str]]:
        """Return the time and label, which name a sighting, of the true top ten."""
        passing = np.ones(self.states, bool)
        if in_hour:
            passing &= (self.times >= question.window_ms[0]) & (self.times <= question.window_ms[1])
        if in_box:
            for values, (_, low, high) in zip(self.points.T, question.box.axes, strict=True):
                passing &= (values >= low) & (values <= high)
        rows = passing.nonzero()[0]
        scores = (self.vectors if passing.all() else self.vectors[rows]) @ question.vector
        top = min(TOP, len(rows))
        return self.names(rows[np.argpartition(scores, -top)[-top:]])

    def last_seen(self, question: Question) -> list[tuple[int, str]]:
        """Return the newest sighting of the question's label."""
        return self.names((self.labels == int(question.label.split()[1])).nonzero()[0][-1:])

    def names(self, rows: Integers) -> list[tuple[int, str]]:
        """Return the time and label of each row."""
        return [(int(self.times[row]), f"thing {self.labels[row]}") for row in rows]

    def _looks(self, labels: Integers) -> Floats:
        noise = self._random.standard_normal((len(labels), self.dimensions), np.float32)
        return _unit(self._centres[labels] + VECTOR_NOISE * _unit(noise))


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)
