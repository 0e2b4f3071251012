"""Prints the tables of docs/design/objects.md."""

from loci_core.notes.model import TextVector
from loci_vision import sentences, settings, text

from . import descriptions, stickers

OUTCOMES = [
    *("same: resumed", "same: question", "same: no match", "same: WRONG"),
    *("other: no match", "other: question", "other: WRONG"),
]


def main() -> None:
    model = sentences.find(settings.parse(["--prepare"]))
    assert model is not None
    ways: dict[str, descriptions.Embed] = {
        "trigrams": lambda _: None,
        "embeddings": lambda words: TextVector(model.name, model.embed(words).tobytes()),
    }
    print("house", "by", *OUTCOMES, sep=" | ")
    for house in ("tuned", "unseen", "tuned_namesakes", "unseen_namesakes"):
        for way, embed in ways.items():
            counts = descriptions.tally(house, embed)
            print(house, way, *(counts[outcome] for outcome in OUTCOMES), sep=" | ")
    reader, cut = text.load(1), stickers.cut_out(sheets=1)
    print("\nsticker's width | look | read | missed | wrong")
    for width in (160, 110, 80):
        for look, gated in (("deliberate", False), ("in passing", True)):
            counts = stickers.tally(reader, cut, width, gated=gated)
            print(f"{width} px", look, *(counts[o] for o in ("read", "missed", "wrong")), sep=" | ")


main()
