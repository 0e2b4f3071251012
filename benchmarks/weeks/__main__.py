"""How much of a household's week is understood, in each language."""

import argparse
from collections import Counter

from loci_core.language import data

from . import FOLDER, Verdict, played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=data.languages())
    parser.add_argument("--tuning", action="store_true", help="play those weeks, and list misses")
    parser.add_argument("--all", action="store_true", help="with --tuning, list every reply")
    arguments = parser.parse_args()
    print("| week | " + " | ".join(Verdict) + " |\n|---|---|---|---|")
    for code in arguments.languages:
        for path in sorted((FOLDER / code).glob("tuned*" if arguments.tuning else "unseen*")):
            outcomes = list(played(path))
            counts = Counter(each.verdict for each in outcomes)
            shares = (f"{counts[each]} ({counts[each] / len(outcomes):.1%})" for each in Verdict)
            print(f"| {code}/{path.stem} | {' | '.join(shares)} |")
            for each in outcomes if arguments.tuning else ():
                if arguments.all or each.verdict is not Verdict.RIGHT:
                    wanted = [each.line["kind"], *(each.line.get("says") or ())]
                    print(f"  {each.verdict}: {each.line['text']} {wanted}")
                    print(f"      [{each.reply.kind}] {each.reply.speech}")


if __name__ == "__main__":
    main()
