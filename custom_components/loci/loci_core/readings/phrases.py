"""Signs that a dose or a measurement, though clearly read, is not the whole truth."""

import re
from collections.abc import Sequence
from itertools import combinations

from ..text.words import Words

_AMOUNT = r"\d+(?:[.,/]\d+)?|half|one|two|three|four|five|six"
_DIRECTION = re.compile(
    rf"(?:^|(?<=\. ))(?:take|give|inject) ({_AMOUNT})(?![a-z]{{4}})([^.\n]*)", re.M
)
_SIDE_BY_SIDE = re.compile(
    rf"\b(?:take|give|inject) ({_AMOUNT}) ?(mg|mcg|ml|units|tablet|capsule)s?"
    rf" (?!\1 ?\2)(?:{_AMOUNT}) ?\2"
)
_BARE_UNIT = re.compile(r"mg/dl|mmol/l|mmhg|bpm|kg|mg|mcg|ml|\u00b0[cf]")


def gives_two_doses(lines: Sequence[Words]) -> bool:
    """The reader sees through a pen's stroke, so a corrected label has both doses."""
    text = "\n".join(map(_text, lines))
    directions = [
        (amount, {word.removesuffix("s") for word in rest.split()})
        for amount, rest in _DIRECTION.findall(text)
    ]
    return bool(_SIDE_BY_SIDE.search(text)) or any(
        amount != other and (when <= then or then <= when)
        for (amount, when), (other, then) in combinations(directions, 2)
    )


def lacks_its_number(lines: Sequence[Words]) -> bool:
    """Tell whether a unit stands alone, as on a meter whose digits were not read."""
    has_a_number = any(word.is_number for line in lines for word in line)
    return not has_a_number and any(_BARE_UNIT.fullmatch(_text(line)) for line in lines)


def _text(line: Words) -> str:
    return " ".join(word.text for word in line).casefold()
