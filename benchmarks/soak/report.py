"""Each target beside its measure."""

import statistics
from collections import Counter
from collections.abc import Mapping, Sequence

from harness.ha_api import Json

from .probe import LoopTimes
from .sources import Wearer

LOOP_TARGET_MS = 50
GROWTH_TARGET_PERCENT = 2
# After this long, a pendant's last look no longer says what it is facing.
WAIT_TARGET_S = 10
SHARE_TARGET = 0.5


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def memory(samples_mb: Mapping[str, Sequence[float]]) -> None:
    """The first quarter is left for caches to fill."""
    target = f"last quarter within {GROWTH_TARGET_PERCENT}% of the second"
    table("Resident memory", "process", "median of each quarter, MB", "growth", target)
    for name, samples in samples_mb.items():
        quarters = _quarters(samples)
        percent = 100 * (quarters[3] / quarters[1] - 1)
        medians = ", ".join(f"{each:.1f}" for each in quarters)
        row(name, medians, f"{percent:+.1f}%", verdict(percent < GROWTH_TARGET_PERCENT))


def heap(samples: Mapping[str, Sequence[float]]) -> None:
    table("Home Assistant's heap", "part", "median of each quarter")
    for name, amounts in samples.items():
        row(name, ", ".join(f"{each:.1f}" for each in _quarters(amounts)))


def _quarters(samples: Sequence[float]) -> list[float]:
    size = len(samples) / 4
    return [statistics.median(samples[int(n * size) : int((n + 1) * size)]) for n in range(4)]


def fairness(wearers: Sequence[Wearer], cameras: Sequence[str], diagnostics: Json) -> None:
    """A source is due a turn for each frame that it offers, up to an equal share of all turns."""
    fair, prompt = f"{SHARE_TARGET:.0%} of its due", f"under {WAIT_TARGET_S} s"
    table("Turns with vision", "source", "offered", "turns", "share", fair, "longest wait", prompt)
    offers = {wearer.name: wearer.replies["received"] for wearer in wearers}
    looks = (sum(camera["looks"].values()) for camera in diagnostics["cameras"])
    offers |= dict(zip(cameras, looks, strict=True))
    sources = [*diagnostics["pendants"], *diagnostics["cameras"]]
    total = sum(source["turns"] for source in sources)
    for (name, offered), source in zip(offers.items(), sources, strict=True):
        turns, wait_s = source["turns"], source["longest_wait_ms"] / 1000
        fed = turns > SHARE_TARGET * min(offered, total / len(sources))
        waited = (f"{wait_s:.1f} s", verdict(wait_s < WAIT_TARGET_S))
        row(name, offered, turns, f"{turns / total:.0%}", verdict(fed), *waited)
    print(f"\nAt the end, a look took {diagnostics['vision']['look_ms']:.0f} ms.")


def counting(wearers: Sequence[Wearer], diagnostics: Json) -> None:
    frames, refused = diagnostics["frames"], diagnostics["refused"]
    sent = sum((each.replies + each.backlog_replies for each in wearers), Counter[str]())
    gated = {name: frames[name] for name in ("unchanged", "dark", "blurred")}
    live = {"looked at": frames["looked_at"] - sum(gated.values()), **gated}
    live |= {name: frames[name] for name in ("skipped", "unreadable")}
    backlog = {name: frames[name] for name in ("backlog_stored", "backlog_repeats")}
    causes = sent.keys() - {"received", *backlog}
    table("Frames", "frames", "by the pendants' count", "by LOCI's diagnostics", "the same")
    for name, theirs, ours in (
        ("live", {"received": sent["received"]}, live),
        ("backlog", {each: sent[each] for each in backlog}, backlog),
        ("refused", {each: sent[each] for each in causes}, refused),
    ):
        # A pendant is not told what became of a live frame.
        met = theirs == ({"received": sum(ours.values())} if ours is live else ours)
        parts = " + ".join(f"{count} {part}" for part, count in ours.items())
        row(name, sum(theirs.values()), f"{sum(ours.values())} = {parts}", verdict(met))


def loop(stages: Mapping[str, LoopTimes]) -> None:
    """Every callback counts, since the load that LOCI brings is all that this home has."""
    table(
        "The event loop, in ms",
        *("stage", "callbacks", "longest held", "most CPU", f"none held for {LOOP_TARGET_MS}"),
        *(
            "lag p99, longest",
            "the same, less waits for a core",
            f"collections of {LOOP_TARGET_MS} or more, longest",
        ),
    )
    for stage, times in stages.items():
        over = times.held.at_least(LOOP_TARGET_MS)
        met = verdict(not over) + f", {over} times" * bool(over)
        lags = (times.lag, times.lag_with_a_core)
        row(
            *(stage, times.held.count, times.held.most_ms, times.cpu.most_ms, met),
            *(f"{lag.percentile_ms(99)}, {lag.most_ms}" for lag in lags),
            f"{times.collections.at_least(LOOP_TARGET_MS)}, {times.collections.most_ms}",
        )
    columns = ("stage", "kind", "ms", "CPU", "collecting garbage", "on the loop", "in a thread")
    table("The longest callbacks and lags", *columns)
    for stage, times in stages.items():
        for kind, each in (("callback", times.held), ("lag", times.lag_with_a_core)):
            for long in each.longest[:3]:
                figures = (long.get(name) for name in ("ms", "cpu_ms", "collecting_ms"))
                rounded = ("" if ms is None else round(ms) for ms in figures)
                row(stage, kind, *rounded, long.get("at", ""), long["beside"])


def blocks(caught: Mapping[str, int], block_ms: int) -> None:
    table("The probe's own check", f"a block of {block_ms} ms or more", "measured", "caught")
    for how, ms in caught.items():
        row(how, f"{ms} ms", verdict(ms >= LOOP_TARGET_MS))
