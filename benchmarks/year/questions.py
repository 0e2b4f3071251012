"""What people ask, timed in turns on a young store and an old one."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from loci_core.app import Companion
from loci_core.model import Certainty
from loci_core.notes.model import TextVector
from loci_core.things import Status, stays
from loci_core.views.overview import Overview

from .house import MODEL
from .replay import LABEL_SPOT, PASSPORT_ROOM, SENTENCE_NUMBERS, WILL_SPOT

Question = Callable[[Companion], object]

_MEANING = TextVector(MODEL, b"\x00\x00\x80\x3f" * SENTENCE_NUMBERS)


def _said(sentence: str) -> Question:
    return lambda core: core.ask(sentence)


WHERE_IS: dict[str, Question] = {
    f"{thing} ({kind})": partial(Companion.find, thing=thing)
    for thing, kind in {
        "passport": "put away on day one",
        "cup": "a label seen all over the house",
        "keys": "taught, moved and told daily",
        "walking stick": "tracked",
    }.items()
}
OTHERS: dict[str, Question] = {
    **{
        f'"{sentence}"': _said(sentence)
        for sentence in (
            "where is my cup",
            "where is my warfarin",
            "where is my trombone",
            "where were my keys last week",
            "what is in the kitchen",
            "what was in the kitchen last week",
            "what changed in the kitchen",
            "what did the warfarin label say",
        )
    },
    "recall of notes and text": lambda core: core.notebook().recall(
        "parcel delivery", embedding=_MEANING, reinforce=False
    ),
    "the card's overview": lambda core: Overview(core).summary(),
    "a pendant's offline answers": lambda core: core.offline_pack("pendant"),
    "the names for speech": Companion.spoken_names,
}


class PutAway(NamedTuple):
    what: str
    said: str
    found: bool


def medians_ms(
    question: Question, cores: Sequence[Companion], rounds: int, *, cold: bool = False
) -> list[float]:
    """When `cold`, no stay is left decoded from the round before."""
    times: list[list[float]] = [[] for _ in cores]
    for _ in range(rounds):
        for core, own in zip(cores, times, strict=True):
            if cold:
                stays.decoded.clear()
            own.append(timed_ms(partial(question, core)))
    return list(map(statistics.median, times))


def timed_ms(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def put_away(core: Companion) -> list[PutAway]:
    """Ask for what was seen, told and read on day one, and never again."""

    def ask(what: str, thing: str, place: str, certainty: Certainty) -> PutAway:
        answer = core.find(thing)
        best = answer.found.best if answer.found and answer.status is Status.FOUND else None
        there = best and best.stay.place and (best.stay.place.name, best.evidence.certainty)
        return PutAway(what, answer.speech, there == (place, certainty))

    return [
        ask("a passport, seen by the pendant", "passport", PASSPORT_ROOM, Certainty.SURE),
        ask("a will, told", "will", WILL_SPOT, Certainty.SURE),
        ask("a medicine, read in a photo", "warfarin", LABEL_SPOT, Certainty.MAYBE),
    ]
