"""Prints what a replay left, each measure beside its target."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from loci_core.app import Companion
from loci_core.clock import DAY_MS

from . import questions
from .hosted import Cost
from .living import Lived
from .replay import open_core
from .sizes import Sizes

REPLAY_MINUTES, STORE_MB, WHERE_IS_MS, WHERE_IS_RATIO, START_S, MEMORY_MB = 15, 500, 10, 2, 2, 100
# It has levelled off if, growing as in the last quarter, it stays under its target for this long.
YEARS_AHEAD = 10
_YEAR_DAYS = 365
_TABLES_SHOWN = 12
_ROUNDS, _SLOW_ROUNDS = 200, 5


def show(lived: Lived, costs: tuple[Cost, Cost] | None) -> None:
    load, days = lived.load, lived.months[-1].day
    counts = ", ".join(f"{count:,} {name}" for name, count in lived.counts.most_common())
    print(f"\n## Pendants: {load.pendants}, cameras: {load.cameras}, days: {days}\n\n{counts}.")
    _sizes(lived.months)
    openers = [
        partial(_opened, store, lived.start_ms + day * DAY_MS)
        for store, day in ((lived.first_store, 1), (lived.store, days))
    ]
    with openers[0]() as young, openers[1]() as old:
        _heading("measure", "result", "target")
        _storage(lived)
        _finding(young, old)
        if costs:
            _hosting(*costs)
        _heading("with no target, ms", "day one", f"day {days}", "ratio")
        for name, question in questions.OTHERS.items():
            _compared(name, questions.medians_ms(question, (young, old), _SLOW_ROUNDS))
        forgetting = [questions.timed_ms(partial(core.forget, "book")) for core in (young, old)]
        _compared("forgetting a label, once", forgetting)
    _compared("opening, once", list(map(_opening_ms, openers)))
    print(f"\nThe longest upkeep took {lived.longest_tidy_s * 1000:.0f} ms, in steps.")


def _opened(store: Path, at_ms: int) -> Companion:
    return open_core(store, lambda: at_ms)


def _opening_ms(opener: Callable[[], Companion]) -> float:
    return questions.timed_ms(lambda: opener().close())


def _sizes(months: Sequence[Sizes]) -> None:
    last = months[-1]
    tables = sorted(last.table_mb, key=last.table_mb.__getitem__, reverse=True)
    shown, others = tables[:_TABLES_SHOWN], tables[_TABLES_SHOWN:]
    _heading("MB on day", *(str(month.day) for month in months), "rows at the end")
    _row("the store", *_each(month.file_mb for month in months), "")
    for table in shown:
        sizes = (month.table_mb.get(table, 0) for month in months)
        _row(table, *_each(sizes), f"{last.rows[table]:,}")
    rest = (sum(month.table_mb.get(table, 0) for table in others) for month in months)
    _row(f"{len(others)} other tables", *_each(rest), "")
    _row("evidence pictures", *_each(month.pictures_mb for month in months), "")


def _storage(lived: Lived) -> None:
    last, minutes = lived.months[-1], lived.elapsed_s / 60
    each_ms = lived.elapsed_s * 1000 / lived.counts["views"]
    result = f"{minutes:.1f} minutes, {each_ms:.2f} ms a view"
    # A part of the year has that part of the time.
    allowed = REPLAY_MINUTES * last.day * lived.load.pendants / _YEAR_DAYS
    _target("the replay", result, f"under {allowed:.1f} minutes", minutes < allowed)
    most = max(month.file_mb for month in lived.months)
    _target("the store at its largest", f"{most:.0f} MB", f"under {STORE_MB} MB", most < STORE_MB)
    if last.day >= _YEAR_DAYS:
        earlier = next(month for month in lived.months if month.day >= 0.73 * last.day)
        yearly = (last.file_mb - earlier.file_mb) * _YEAR_DAYS / (last.day - earlier.day)
        _target(
            "its growth in the last quarter",
            f"{yearly:.0f} MB a year",
            f"at that rate, under {STORE_MB} MB for {YEARS_AHEAD} more years",
            last.file_mb + YEARS_AHEAD * yearly < STORE_MB,
        )
    cap, pictures = lived.load.picture_megabytes, lived.most_pictures_mb
    _target("pictures at their most", f"{pictures:.2f} MB", f"{cap} MB at most", pictures <= cap)
    _target("states that ageing had left", str(lived.overdue), "none", not lived.overdue)


def _finding(young: Companion, old: Companion) -> None:
    for name, question in questions.WHERE_IS.items():
        first, last = questions.medians_ms(question, (young, old), _ROUNDS)
        cold = questions.medians_ms(question, (young, old), _ROUNDS, cold=True)
        _target(
            f"where is: {name}",
            f"{last:.2f} ms, {last / first:.2f} times day one;"
            f" with nothing cached {cold[1]:.2f} ms, {cold[1] / cold[0]:.2f} times",
            f"under {WHERE_IS_MS} ms, and {WHERE_IS_RATIO} times at most",
            last < WHERE_IS_MS and last <= WHERE_IS_RATIO * first,
        )
    for what, said, found in questions.put_away(old):
        _target(f"from day one: {what}", said, "found", found)


def _hosting(ours: Cost, bare: Cost) -> None:
    seconds, cpu_s, megabytes = (own - other for own, other in zip(ours, bare, strict=True))
    _target(
        "added to Home Assistant's start",
        f"{seconds:.2f} s, to {bare.start_s:.2f} s; {cpu_s:.2f} s of CPU",
        f"under {START_S} s",
        seconds < START_S,
    )
    _target(
        "added to its resident memory",
        f"{megabytes:.0f} MB, to {bare.resident_mb:.0f} MB",
        f"under {MEMORY_MB} MB",
        megabytes < MEMORY_MB,
    )


def _compared(name: str, times_ms: Sequence[float]) -> None:
    _row(name, *_each(times_ms), f"{times_ms[1] / times_ms[0]:.1f}")


def _target(measure: str, result: str, target: str, met: bool) -> None:
    _row(measure, result, f"{target}: {'met' if met else 'MISSED'}")


def _each(numbers: Iterable[float]) -> list[str]:
    return [f"{number:.1f}" for number in numbers]


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
