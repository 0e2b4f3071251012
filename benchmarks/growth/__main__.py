"""The time of each call at 100, 1,000 and 10,000 things, in a real Home Assistant."""

import argparse
import csv
import io
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import psutil

from harness.errors import HarnessError
from harness.ha_api import HaApi, json_of

from ..frames import keep_to_two_cores
from . import inventory
from .doors import DOORS, MOST_ROUNDS, OWN_SENTENCES, Door, new_name, own_sentence
from .homes import Home, Street
from .measures import Sample, checked, timed, wait_until_quiet

SIZES = (100, 1_000, 10_000)
RATIO_TARGET = 2
OWN_TARGET_MS = 2
IMPORT_TARGET_S = 10
SHEET = "/api/loci/v1/things.csv"
OWN, SPREADSHEET = "own sentence", "spreadsheet"
_WARM_UPS = 2
# A difference of 2 ms takes more rounds to see than a doubling.
_OWN_ROUNDS_TIMES = 10


def in_turns(calls: Sequence[Callable[[int], Sample]], rounds: int, warm_ups: int) -> list[Sample]:
    """Return each call's median. A different one leads each round, so drift hits all alike."""
    samples: list[list[Sample]] = [[] for _ in calls]
    for turn in range(warm_ups + rounds):
        for step in range(len(calls)):
            index = (turn + step) % len(calls)
            samples[index].append(calls[index](turn))
    return [sorted(each[warm_ups:], key=lambda s: s.ms)[rounds // 2] for each in samples]


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def header(*cells: str) -> None:
    print(f"\n| {' | '.join(cells)} |\n{'|---' * len(cells)}|")


def report_door(door: Door, homes: Sequence[Home], rounds: int) -> list[Sample]:
    rounds, warm_ups = (max(rounds // 4, 1), 1) if door.slow else (rounds, _WARM_UPS)
    medians = in_turns([partial(door.measure, home) for home in homes], rounds, warm_ups)
    ratio = medians[-1].ms / medians[0].ms
    verdict = "its answer grows" if door.answer_grows else _verdict(ratio <= RATIO_TARGET)
    cells = (
        f"{each.ms:.1f}" + ("" if each.sent is None else f", {each.sent / 1000:,.1f} kB")
        for each in medians
    )
    row(door.name, *cells, f"{ratio:.2f}", verdict)
    if door.adds:  # Or the smallest home would soon be twice its size.
        for home in homes:
            for turn in range(warm_ups + rounds):
                home.api.action("loci.forget", thing=new_name(door.adds, turn))
    return medians


def report_own(sentence: str, without: HaApi, homes: Sequence[Home], rounds: int) -> list[Sample]:
    def ask(api: HaApi, _: int) -> Sample:
        return own_sentence(api, sentence)

    calls = [partial(ask, api) for api in (without, *(home.api for home in homes))]
    bare, *medians = in_turns(calls, rounds * _OWN_ROUNDS_TIMES, _WARM_UPS)
    extra = [each.ms - bare.ms for each in medians]
    cells = (f"{ms:+.1f}" for ms in extra)
    row(sentence, f"{bare.ms:.1f}", *cells, _verdict(max(extra) <= OWN_TARGET_MS))
    return medians


def report_sheet(street: Street, size: int) -> list[Sample]:
    things = inventory.items(size)
    body, kind = inventory.sheet(things), {"Content-Type": "text/csv"}
    with street.homes([0]) as (home,):
        wait_until_quiet(home)
        http = home.api.http
        sent = timed(lambda: json_of(http.post(SHEET, content=body, headers=kind)), "")
        checked(home.loci.find("cordless drill")["place"], inventory.BOX[-1])
        fetched = timed(lambda: http.get(SHEET).text, "name")
    cells = {cell.casefold() for line in csv.reader(io.StringIO(fetched.answer)) for cell in line}
    if missing := [item.name for item in things if item.name.casefold() not in cells]:
        raise HarnessError(f"The export lacks {len(missing)} things, such as {missing[0]}.")
    verdict = _verdict(sent.ms < IMPORT_TARGET_S * 1000)
    row(f"{size:,} rows", f"{sent.ms / 1000:.1f}", f"{fetched.ms / 1000:.1f}", verdict)
    return [sent]


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="script/bench growth", description=__doc__)
    parser.add_argument(
        "--only",
        nargs="+",
        default=[""],
        metavar="WORDS",
        help=f"the doors whose names hold any of these, such as card, '{OWN}' or {SPREADSHEET}",
    )
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, metavar="THINGS")
    parser.add_argument("--rounds", type=int, default=15, help="of each door (%(default)s)")
    parser.add_argument("--answers", action="store_true", help="print the answers too")
    options = parser.parse_args()
    options.sizes = sorted(set(options.sizes))
    if not 1 <= options.rounds <= MOST_ROUNDS - _WARM_UPS:
        parser.error(f"--rounds must be from 1 to {MOST_ROUNDS - _WARM_UPS}")
    if not SIZES[0] <= options.sizes[0] <= options.sizes[-1] <= inventory.MOST:
        parser.error(f"--sizes must be from {SIZES[0]} to {inventory.MOST}")
    names = (*(door.name for door in DOORS), *(f"{OWN}: {s}" for s in OWN_SENTENCES), SPREADSHEET)
    options.chosen = {n for n in names if any(w.casefold() in n.casefold() for w in options.only)}
    if not options.chosen:
        parser.error("--only matches none of these:\n" + "\n".join(names))
    return options


def main() -> None:
    options, failed = _options(), []
    doors = [door for door in DOORS if door.name in options.chosen]
    sentences = [each for each in OWN_SENTENCES if f"{OWN}: {each}" in options.chosen]
    sizes = [f"{size:,}" for size in options.sizes]

    def attempt(name: str, report: Callable[[], list[Sample]]) -> None:
        try:
            samples = report()
        except HarnessError as error:
            failed.append(name)
            row(name, f"FAILED: {error}")
        else:
            for sample in samples if options.answers else ():
                print(f"    {sample.answer[:300]!r}")

    hardware, others = keep_to_two_cores(), psutil.cpu_percent(interval=2)
    print(f"On {hardware}, {others:.0f}% busy beforehand.", flush=True)
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as folder:
        street = Street(Path(folder))
        if doors or sentences:
            with street.homes(options.sizes) as homes:
                print(f"Home Assistant {homes[0].api.get('/api/config')['version']}.")
                for home in homes:
                    wait_until_quiet(home)
                if doors:
                    header("door, in ms", *sizes, "ratio", f"at most {RATIO_TARGET}")
                for door in doors:
                    attempt(door.name, partial(report_door, door, homes, options.rounds))
                if sentences:
                    header(f"{OWN}, in ms", "without LOCI", *sizes, f"at most +{OWN_TARGET_MS}")
                    with street.without_loci() as without:
                        for each in sentences:
                            attempt(each, partial(report_own, each, without, homes, options.rounds))
        if SPREADSHEET in options.chosen:
            header(f"{SPREADSHEET}, in s", "import", "export", f"import under {IMPORT_TARGET_S}")
            attempt(SPREADSHEET, partial(report_sheet, street, options.sizes[-1]))
    if failed:
        sys.exit(f"\nThese gave a wrong answer, and were not timed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
