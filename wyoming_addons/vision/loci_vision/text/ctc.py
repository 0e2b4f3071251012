"""Decodes the recogniser's output into characters, each with its own confidence."""

from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

import numpy as np

from .networks import Floats

# A faint decimal point gets a low probability, so even this much makes the digit doubtful.
_LEFT_OUT = 0.02
_IN_DOUBT = 0.65

MARKS = ".,/:-"
"""What may stand between the digits of a number."""


@dataclass(frozen=True)
class Transcript:
    text: str
    confidences: tuple[float, ...]
    places: tuple[float, ...]
    """Where each character lies, as a fraction of the strip."""

    @property
    def letters(self) -> list[float]:
        """The confidences of the letters and digits."""
        return [c for char, c in zip(self.text, self.confidences, strict=True) if char.isalnum()]

    @property
    def confidence(self) -> float:
        return fmean(self.letters or [0])

    @property
    def weight(self) -> float:
        """About how many characters were read well."""
        return sum(confidence**4 for confidence in self.letters)

    @property
    def has_digits(self) -> bool:
        return any(char.isnumeric() for char in self.text)

    def doubting(self, indices: set[int]) -> "Transcript":
        confidences = (0.0 if i in indices else c for i, c in enumerate(self.confidences))
        return Transcript(self.text, tuple(confidences), self.places)

    def doubted(self) -> "Transcript":
        return self.doubting(set(range(len(self.text))))

    def part(self, start: int, end: int) -> "Transcript":
        return Transcript(self.text[start:end], self.confidences[start:end], self.places[start:end])


class CtcDecoder:
    def __init__(self, alphabet: list[str]) -> None:
        self._alphabet = alphabet
        self._in_numbers = np.array([alphabet.index(char) for char in "0123456789.,/:"])

    def decode(self, probs: Floats) -> Transcript:
        """Take the likeliest entry at each step; a run of one entry is one character (CTC)."""
        chars: list[str] = []
        confidences: list[float] = []
        steps: list[int] = []
        start = 0
        for entry, run in groupby(probs.argmax(axis=1).tolist()):
            end = start + len(list(run))
            char = self._alphabet[entry][:1]
            if char and (char != " " or (chars and chars[-1] != " ")):
                step = start + int(probs[start:end, entry].argmax())
                chars.append(char)
                confidences.append(float(probs[step, entry]))
                steps.append(step)
            start = end
        text = "".join(chars).rstrip()
        for i, char in enumerate(text):
            if (
                self._left_out(probs, text, steps, i) > _LEFT_OUT
                if char.isnumeric()
                else self._may_be_a_digit(probs[steps[i]], text, i)
            ):
                confidences[i] = min(confidences[i], _IN_DOUBT)
        places = tuple((step + 0.5) / len(probs) for step in steps[: len(text)])
        return Transcript(text, tuple(confidences[: len(text)]), places)

    def _may_be_a_digit(self, probs: Floats, text: str, index: int) -> bool:
        """Tell whether this is the S of "take S daily", which may be a 5."""
        around = text[max(index - 1, 0) : index] + text[index + 1 : index + 2]
        return bool(probs[self._in_numbers[:10]].sum() > (0.1 if around.strip() else 0.005))

    def _left_out(self, probs: Floats, text: str, steps: list[int], index: int) -> float:
        """Return the probability that a digit or a point beside this digit was missed.

        A character that was not read has no confidence of its own, yet it can turn 2.5 into 25.
        """
        first = steps[index - 1] + 1 if index else 0
        last = steps[index + 1] if index + 1 < len(text) else len(probs)
        between = probs[first:last, self._in_numbers].copy()
        for i in range(max(index - 1, 0), min(index + 2, len(text))):
            # A character's own probability spreads into the steps next to it.
            own = [self._alphabet[entry] == text[i] for entry in self._in_numbers]
            between[max(steps[i] - first - 1, 0) : steps[i] - first + 2, own] = 0
        return float(between.max())
