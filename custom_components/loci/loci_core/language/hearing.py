"""From a transcript to plain words: no hesitations, politeness or false starts."""

import re
from dataclasses import dataclass

from ..text.tokens import with_pauses
from .data import load
from .patterns import unfolded, whole_words

PAUSE = ","


@dataclass(frozen=True, slots=True)
class Heard:
    spoken: str
    """With only spelling and hesitations put right."""
    plain: str
    """Also without politeness and openers."""
    correction: str = ""
    """What the speaker said after correcting themselves, which `plain` then stops short of."""


class Hearing:
    def __init__(self, language: str) -> None:
        data = load(language, "hearing")
        self._rewrites = [(whole_words(pattern), to) for pattern, to in data["rewrites"]]
        self._hesitations = whole_words(f"(?:, )?(?:{unfolded(data['hesitations'])})(?: ,)?")
        self._pleasantries = whole_words(data["pleasantries"])
        self._openers = re.compile(rf"(?:^|(?<=, ))(?:(?:{unfolded(data['openers'])})(?: ,)? )+")
        self._closers = re.compile(f"(?<=\\S)(?: (?:, )?(?:{unfolded(data['closers'])}))+$")
        self._corrections = whole_words(data["corrections"])
        restart, self._restarted = data["restart"]
        self._restart = re.compile(restart)
        self._noise = re.compile(unfolded(data["noise"]))

    def hear(self, text: str) -> Heard:
        spoken = trimmed(with_pauses(text, PAUSE))
        spoken = self._restart.sub(self._restarted, spoken)
        spoken = trimmed(self._hesitations.sub(" ", spoken))
        for pattern, replacement in self._rewrites:
            spoken = pattern.sub(replacement, spoken)
        spoken = re.sub(r"\b([^\W\d]+(?: [^\W\d]+)?)(?:(?: ,)? \1\b(?!'))+", r"\1", spoken)
        polite = trimmed(self._pleasantries.sub(" ", spoken))
        for marker in reversed(list(self._corrections.finditer(polite))):
            before, after = self._core(polite[: marker.start()]), trimmed(polite[marker.end() :])
            if " " in before and after:
                return Heard(spoken, before, after)
        return Heard(spoken, self._core(polite))

    def is_noise(self, text: str) -> bool:
        return self._noise.fullmatch(self.hear(text).plain) is not None

    def _core(self, text: str) -> str:
        return self._closers.sub("", trimmed(self._openers.sub("", trimmed(text))))


def trimmed(text: str) -> str:
    """Return the words with single spaces and single pauses, and no pause at either end."""
    text = re.sub(f"(?:{PAUSE} )+{PAUSE}", PAUSE, " ".join(text.split()))
    return text.strip(f" {PAUSE}")
