"""What is printed around the house, and what its people say."""

import random

from loci_core.vision.view import Text, parse_text

_COMMON = (  # noqa: SIM905
    "best before fresh organic whole milk tea coffee sugar offer save free delivery open closed"
    " account total paid due please keep cool dry place ingredients serves energy council meeting"
    " parcel tracking order number street road station pharmacy weekly news chapter contents"
).split()
_SYLLABLES = [first + vowel for first in "bcdfghklmnprstvz" for vowel in "aeiou"]
_NOTICES = (
    ("Fire blanket", "Pull tapes down"),
    ("Bins go out on Thursday",),
    ("Welcome home",),
    ("Emergency gas 0800 111 999",),
)
TOLD_THINGS = (  # noqa: SIM905
    "charger,tape measure,stamps,batteries,gloves,scarf,screwdriver,sunglasses,bus pass,stapler,"
    "glue,candles,sewing kit,thermometer,camera,headphones,cheque book,padlock,light bulbs,hammer"
).split(",")
SPOTS = ("desk drawer", "kitchen drawer", "hall cupboard", "wardrobe", "shed", "toolbox")


def text_of(lines: tuple[str, ...], doubtful: random.Random | None = None) -> Text:
    """With `doubtful`, one character in thirty is unclear."""

    def confidences(line: str) -> list[float]:
        return [0.5 if doubtful and doubtful.random() < 1 / 30 else 1.0 for _ in line]

    parts = [
        {
            "text": line,
            "confidences": confidences(line),
            "box": [0.2, 0.1 * index, 0.8, 0.1 * index + 0.08],
            "cut_off": [],
        }
        for index, line in enumerate(lines)
    ]
    return parse_text({"lines": parts, "unread": 0, "too_small": False})


def passing_text(chance: random.Random) -> Text:
    """One in four is a notice that is always there. The rest have never been seen before."""
    if chance.random() < 0.25:
        return text_of(chance.choice(_NOTICES), chance)
    return text_of(new_lines(chance, chance.randint(1, 4)), chance)


def new_lines(chance: random.Random, count: int) -> tuple[str, ...]:
    return tuple(" ".join(_word(chance) for _ in range(chance.randint(2, 4))) for _ in range(count))


def _word(chance: random.Random) -> str:
    kind = chance.random()
    if kind < 0.6:
        return chance.choice(_COMMON)
    if kind < 0.9:
        return "".join(chance.choices(_SYLLABLES, k=chance.randint(2, 4))).title()
    return str(chance.randint(1, 9999))
