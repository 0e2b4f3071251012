"""How often a sentence's kind, thing and place are understood, and what Assist gives to LOCI."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from loci_core.app import Companion
from loci_core.assistant import Claim

FOLDER = Path(__file__).parent / "utterances"

Line = dict[str, Any]


def read(path: Path) -> list[Line]:
    return [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]


def misunderstood(lines: Sequence[Line]) -> list[Line]:
    """Ask in turn, with no conversation, so that what earlier lines stored stays in the way."""
    with Companion() as companion:
        replies = [companion.ask(line["text"]) for line in lines]
    return [
        line | {"got": got}
        for line, reply in zip(lines, replies, strict=True)
        if (got := (reply.kind, reply.thing, reply.place))
        != (line["kind"], line["item"], line["place"])
    ]


def through_assist(lines: Sequence[Line]) -> tuple[int, int, int, int]:
    """Count where-is lines answered once their things are known, and other lines answered."""
    where_is = [line for line in lines if line["kind"] == "where_is"]
    not_ours = [line["text"] for line in lines if line["kind"] == "not_ours"]
    with Companion() as companion:
        for line in where_is:
            companion.put(line["item"], "attic")

        def claims(text: str) -> bool:
            return companion.claim(text, overheard=True) is not Claim.NONE

        answered = sum(
            claims(line["text"]) and "attic" in companion.ask(line["text"]).speech
            for line in where_is
        )
        taken = sum(claims(text) and companion.ask(text).kind != "not_ours" for text in not_ours)
    return answered, len(where_is), taken, len(not_ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(FOLDER.glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true", help="list the lines got wrong")
    arguments = parser.parse_args()
    print(
        "| set | kind, thing and place right | where-is through Assist | not ours, but answered |"
    )
    print("|---|---|---|---|")
    for path in arguments.files:
        lines = read(path)
        wrong = misunderstood(lines)
        right = len(lines) - len(wrong)
        answered, asked, taken, others = through_assist(lines)
        print(
            f"| {path.stem} | {right} of {len(lines)} ({right / len(lines):.1%})"
            f" | {answered} of {asked} ({answered / asked:.1%}) | {taken} of {others} |"
        )
        if arguments.misses:
            print(*wrong, sep="\n")


if __name__ == "__main__":
    main()
