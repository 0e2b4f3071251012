"""How often a newer note that differs is said first, and how often an unrelated one is."""

import argparse
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

import yaml

from loci_core.app import Companion
from loci_core.clock import system_clock
from loci_core.notes.model import Pin
from loci_core.privacy.audience import EVERYONE

FOLDER = Path(__file__).parent
OUTCOMES = {
    "newer": "the newer first",
    "mentioned": "the older, and that there is a newer",
    "older": "only the older",
    "neither": "no note",
}


def outcome(old: str, new: str, question: str) -> str:
    """Return one of `OUTCOMES`."""
    with Companion(clock=count(system_clock()).__next__) as companion:
        for note in (old, new):
            companion.ask(f"Note that {note}")
        speech = companion.ask(question).speech
    at_old, at_new = speech.find(old), speech.find(new)
    if at_new >= 0 and (at_old < 0 or (at_new < at_old and "differ" in speech)):
        return "newer"
    if at_old < 0:
        return "neither"
    return "mentioned" if "newer note" in speech else "older"


def disputed(entries: Sequence[Mapping[str, str]]) -> list[bool]:
    """Tell for each whether a later one of them is taken to differ from it."""
    with Companion() as companion:
        notebook, notes = companion.notebook(EVERYONE), []
        for entry in entries:
            pin = (
                Pin(companion.language.thing_named(entry["thing"]).thing)
                if "thing" in entry
                else Pin()
            )
            notes.append(notebook.remember(entry["text"], pin=pin).note)
        return [bool(notebook.marked(note).newer_ids) for note in notes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the lines got wrong")
    arguments = parser.parse_args()
    print(f"| pairs | count | {' | '.join(OUTCOMES.values())} |\n{'|---' * 6}|")
    for path in sorted(FOLDER.glob("*.yaml")):
        for kind, lines in yaml.safe_load(path.read_bytes()).items():
            found = [outcome(*line) for line in lines]
            counts = " | ".join(str(found.count(each)) for each in OUTCOMES)
            print(f"| {path.stem}, {kind} | {len(lines)} | {counts} |")
            right = ("newer",) if kind == "differing" else ("mentioned", "older")
            for line, each in zip(lines, found, strict=True):
                if arguments.misses and each not in right:
                    print(each, line)
    corpus = yaml.safe_load((FOLDER.parent / "recall" / "household.yaml").read_bytes())
    marks = disputed(corpus["notes"])
    for half, part in (("tuned", marks[::2]), ("unseen", marks[1::2])):
        print(f"Of {len(part)} {half} notes that all hold, {sum(part)} get a newer one first.")


if __name__ == "__main__":
    main()
