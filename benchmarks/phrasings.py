"""Sentences that people wrote for other purposes: which LOCI understands, and which it leaves.

The sentences are split by their digest. Only the tuning half's misses can be listed.
"""

import argparse
import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from loci_core.app import Companion
from loci_core.assistant import Claim, Speaker
from loci_core.language import Kind, data

from .understanding import Line, read

SENTENCES = Path(__file__).parents[2] / "shared" / "sentences" / "human.jsonl"
_ASKING = (Kind.WHERE_IS, Kind.WHEN_SEEN)

Check = Callable[[Companion, Line], bool]


def half(lines: Sequence[Line], *, tuning: bool) -> list[Line]:
    return [x for x in lines if (hashlib.sha256(x["text"].encode()).digest()[0] % 2 == 0) == tuning]


def _finds_the_phone(core: Companion, line: Line) -> bool:
    core.put("phone", "zinc drawer")
    return "zinc drawer" in core.ask(line["text"]).speech


def _asks_where(core: Companion, line: Line) -> bool:
    return core.ask(line["text"]).kind in _ASKING


def _is_told_and_found(core: Companion, line: Line) -> bool:
    name = line["text"].removeprefix("my ")
    core.forget(everything=True)
    core.ask(f"I put my {name} in the zinc drawer")
    return "zinc drawer" in core.ask(f"where is my {name}").speech


def _is_left(core: Companion, line: Line) -> bool:
    speaker = Speaker(language=line["language"])
    is_claimed = core.claim(line["text"], speaker) is not Claim.NONE
    return not is_claimed or core.ask(line["text"], speaker).kind is Kind.NOT_OURS


def groups(lines: Sequence[Line]) -> Iterator[tuple[str, Check, list[Line]]]:
    def of(*sets: str) -> list[Line]:
        return [line for line in lines if line["set"] in sets]

    phones = [line for line in of("clinc150") if line["intent"] == "find_phone"]
    others = [line for line in of("clinc150", "slurp") if line["intent"] != "find_phone"]
    yield "ways of asking for a phone, answered", _finds_the_phone, phones
    yield "questions about where a thing is, understood", _asks_where, of("openeqa")
    yield "blind people's names, told and found", _is_told_and_found, of("orbit-names")
    yield "other requests, left", _is_left, others
    for code in data.languages():
        commands = [line for line in of("ha-intents") if line["language"] == code]
        yield f"Home Assistant's commands ({code}), left", _is_left, commands


def misses(check: Check, lines: Sequence[Line]) -> list[Line]:
    with Companion() as core:
        return [line for line in lines if not check(core, line)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use that half, and list its misses")
    parser.add_argument("--only", default="", help="only the rows with these words")
    arguments = parser.parse_args()
    print("| sentences | right |\n|---|---|")
    for name, check, lines in groups(half(read(SENTENCES), tuning=arguments.tuning)):
        if not lines or arguments.only not in name:
            continue
        wrong = misses(check, lines)
        right = len(lines) - len(wrong)
        print(f"| {name} | {right} of {len(lines)} ({right / len(lines):.1%}) |")
        if arguments.tuning:
            print(*(f"  {line['text']}" for line in wrong), sep="\n")


if __name__ == "__main__":
    main()
