"""Installs the loop probe in a Home Assistant, and reads it."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from harness.ha_api import HaApi, Json

_FOLDER = Path(__file__).with_name("loop_probe")


@dataclass(frozen=True)
class Durations:
    by_ms: list[tuple[int, int]]
    """How many took each whole number of milliseconds, the shortest first."""
    longest: list[Json]

    @property
    def count(self) -> int:
        return self.at_least(0)

    @property
    def most_ms(self) -> int:
        return self.by_ms[-1][0] if self.by_ms else 0

    def at_least(self, limit_ms: float) -> int:
        return sum(count for ms, count in self.by_ms if ms >= limit_ms)

    def percentile_ms(self, percent: float) -> int:
        above = self.count * (1 - percent / 100)
        return next((ms for ms, _ in self.by_ms if self.at_least(ms + 1) <= above), 0)


@dataclass(frozen=True)
class LoopTimes:
    held: Durations
    """Each callback by the wall clock, less the time that the system gave its core to others."""
    cpu: Durations
    lag: Durations
    """How late a timer ran, whatever the cause."""
    lag_with_a_core: Durations
    collections: Durations

    @classmethod
    def take(cls, api: HaApi) -> Self:
        """Since they were last taken."""
        taken = api.action("loop_probe.take", response=True)
        return cls(**{name: Durations(**fields) for name, fields in taken.items()})


def install(config_folder: Path) -> None:
    target = config_folder / "custom_components" / _FOLDER.name
    shutil.copytree(_FOLDER, target, ignore=shutil.ignore_patterns("__pycache__"))
    # Not a file of the repository, where Home Assistant's validators would take it for a release.
    manifest = {"domain": target.name, "name": "Loop probe", "version": "1.0.0"}
    (target / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    with (config_folder / "configuration.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n{_FOLDER.name}:\n")


def blocked(api: HaApi, how: str, ms: int) -> LoopTimes:
    """Block the loop on purpose: `compute` or `wait` on it, or hold the `gil` in a thread."""
    LoopTimes.take(api)
    api.action("loop_probe.block", how=how, ms=ms)
    return LoopTimes.take(api)
