"""Asks for each object of a house with only a description and a place."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from loci_core.app import Companion
from loci_core.notes.model import TextVector
from loci_core.objects.observing import Asked

Embed = Callable[[str], TextVector | None]


class Trial(NamedTuple):
    description: str
    wanted: str | None
    asked: Asked

    @property
    def outcome(self) -> str:
        asked, kind = self.asked, "same" if self.wanted else "other"
        if asked.object is not None:
            return f"{kind}: resumed" if asked.object.id == self.wanted else f"{kind}: WRONG"
        offered = [match.object.id for match in asked.candidates]
        if asked.status == "no_match" or (self.wanted and self.wanted not in offered):
            return f"{kind}: no match"
        return f"{kind}: question"


def trials(house: str, embed: Embed = lambda _: None) -> Iterator[Trial]:
    entries = yaml.safe_load(Path(__file__).with_name(f"{house}.yaml").read_text())
    with Companion() as companion:
        objects = companion.objects()
        stored = [
            objects.observe(*entry["observed"], embedding=embed(entry["observed"][-1])).object
            for entry in entries
        ]
        for entry, one in zip(entries, stored, strict=True):
            assert one is not None
            for texts, wanted in ((entry["same"], one.id), (entry["other"], None)):
                for text in texts:
                    asked = objects.ask(text, entry["observed"][0], embedding=embed(text))
                    yield Trial(text, wanted, asked)


def tally(house: str, embed: Embed = lambda _: None) -> Counter[str]:
    return Counter(trial.outcome for trial in trials(house, embed))
