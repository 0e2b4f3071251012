"""How many calls for help are recognised, and how many other sentences are taken for one."""

import argparse
from pathlib import Path

import yaml

from loci_core.app import Companion
from loci_core.assistant import Claim
from loci_core.language.request import Kind

from ..understanding import read

FOLDER = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="JSON lines with a `text`, and no call")
    parser.add_argument("--misses", action="store_true", help="list the lines got wrong")
    arguments = parser.parse_args()
    sets: dict[str, tuple[list[str], bool]] = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        data = yaml.safe_load(path.read_bytes())
        sets[f"{path.stem}, calls"] = ([t for each in data["calls"].values() for t in each], True)
        sets[f"{path.stem}, near misses"] = (data["others"], False)
    for path in arguments.files:
        texts = [line["text"] for line in read(path)]
        sets[f"{path.stem}, tuned half"] = (texts[::2], False)
        sets[f"{path.stem}, unseen half"] = (texts[1::2], False)
    print("| set | sentences | a call on LOCI's agent | on Home Assistant's |\n|---|---|---|---|")
    for name, (texts, are_calls) in sets.items():
        with Companion() as companion:
            calls = [text for text in texts if companion.ask(text).kind is Kind.DISTRESS]
            claimed = sum(companion.claim(t, overheard=True) is not Claim.NONE for t in calls)
            print(f"| {name} | {len(texts)} | {len(calls)} | {claimed} |")
        if arguments.misses:
            print(*(text for text in texts if (text in calls) != are_calls), sep="\n")


if __name__ == "__main__":
    main()
