"""How many secrets are withheld, and how much ordinary text is taken for one."""

import argparse
import json
from pathlib import Path

from . import missed, pictures, plain, texts, withheld

_SECRET = {"CREDIT_CARD", "IBAN_CODE", "US_SSN", "US_DRIVER_LICENSE"}


def presidio(path: Path) -> tuple[list[str], list[str]]:
    """Return the texts of odd templates, with secrets and without. The even ones were tuned on."""
    secret: list[str] = []
    ordinary: list[str] = []
    for sample in json.loads(path.read_bytes()):
        text = sample["full_text"]
        spans = [span for span in sample["spans"] if span["entity_type"] in _SECRET]
        for span in sorted(spans, key=lambda span: -span["start_position"]):
            start, end = span["start_position"], span["end_position"]
            text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
        if sample["template_id"] % 2:
            (secret if spans else ordinary).append(text)
    return secret, ordinary


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench secrets", description=__doc__)
    parser.add_argument("--presidio", type=Path, help="presidio-research's synth_dataset_v2.json")
    parser.add_argument("--photos", type=Path, help="the sets of photos, to measure blanking")
    options = parser.parse_args()
    sets = {"household": (texts("held_out", "secret"), texts("held_out", "ordinary"))}
    if options.presidio:
        sets["Presidio"] = presidio(options.presidio)
    print("| texts | seen | with a secret missed | ordinary, with a false alarm |")
    print("|---|---|---|---|")
    for name, (secret, ordinary) in sets.items():
        for seen, in_passing in (("in passing", True), ("on purpose", False)):
            misses = sum(any(missed(text, in_passing=in_passing)) for text in secret)
            alarms = sum(bool(withheld(plain(text), in_passing=in_passing)) for text in ordinary)
            print(f"| {name} | {seen} | {misses} of {len(secret)} | {alarms} of {len(ordinary)} |")
    if options.photos:
        pictures.run(options.photos)


if __name__ == "__main__":
    main()
