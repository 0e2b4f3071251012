"""Puts text that was read into speech, word for word, with its doubts and warnings about doses."""

import re
from collections.abc import Sequence
from itertools import combinations

from ..language import Phrasebook, sentences
from ..text import HIDDEN, UNCLEAR, WITHHELD, Word, Words, plain
from ..vision import Text

_AMOUNT = r"\d+(?:[.,/]\d+)?|half|one|two|three|four|five|six"
_DIRECTION = re.compile(
    rf"(?:^|(?<=\. ))(?:take|give|inject) ({_AMOUNT})(?![a-z]{{4}})([^.\n]*)", re.M
)
_SIDE_BY_SIDE = re.compile(
    rf"\b(?:take|give|inject) ({_AMOUNT}) ?(mg|mcg|ml|units|tablet|capsule)s?"
    rf" (?!\1 ?\2)(?:{_AMOUNT}) ?\2"
)
_BARE_UNIT = re.compile(r"mg/dl|mmol/l|mmhg|bpm|kg|mg|mcg|ml|\u00b0[cf]")

_DOUBTS_NAMED = 3
_LONG_NUMBER = 6
_NUMBER = re.compile(rf"[.,]?[\d{UNCLEAR}](?:[\d{UNCLEAR}]|[.,/:](?=[\d{UNCLEAR}]))*")


def gives_two_doses(lines: Sequence[Words]) -> bool:
    """Tell whether a label has two doses.

    OCR reads crossed-out text, so a corrected one has both.
    """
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


class TextSpeech:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._phrases = book.phrases["text"]

    def say(self, form: str, **fields: object) -> str:
        return self._book.fill(self._phrases[form], **fields)

    def quoted(self, lines: Sequence[Words], *, closed: bool = False) -> str:
        spoken = [" ".join(map(self._spoken, line)) for line in lines]
        for i, line in enumerate(spoken):
            following = spoken[i + 1] if i + 1 < len(spoken) else ""
            # Without a pause, a 2 that ends one line joins the 500 that begins the next.
            runs_on = following[:1].islower() if following else not closed
            if not runs_on and line[-1] not in ".,:;!?":
                spoken[i] += "."
        return self.say("quoted", words=" ".join(spoken))

    def warning(self, lines: Sequence[Words]) -> str:
        if gives_two_doses(lines):
            return self.say("two_doses")
        return self.say("number_missed") if lacks_its_number(lines) else ""

    def quotes(self, speech: str) -> bool:
        return self.say("quoted", words=" ").split()[0] in speech

    def advice(self, text: Text | None) -> str:
        """Return what would make the next look better, if anything."""
        if text is None:
            return self.say("no_text")
        sides = text.cut_off
        if text.too_small:
            return self.say("too_far")
        if len(sides) > 2 or sides in (["left", "right"], ["top", "bottom"]):
            return self.say("cut_off_around")
        if sides:
            return sentences(*(self._phrases["cut_off"][side] for side in sides))
        if not text.lines:
            return self.say("illegible" if text.unread else "no_text")
        return self.say("partial") if text.unread else ""

    def _doubts(self, lines: Sequence[Words]) -> list[str]:
        unsure = [word for line in lines for word in line if not word.sure]
        named = [self.quoted([(word,)]) for word in unsure if UNCLEAR not in word.text]
        parts = [self.say("digits_in_doubt")] * (len(named) < len(unsure))
        if len(named) > _DOUBTS_NAMED:
            return [*parts, self.say("many_in_doubt")]
        return (
            [*parts, self.say("words_in_doubt", words=self._book.listed(named))] if named else parts
        )

    def _spoken(self, word: Word) -> str:
        if word.text in (WITHHELD, HIDDEN):
            return self.say("hidden" if word.text == HIDDEN else "withheld")
        text = _NUMBER.sub(self._number, word.text)
        # Speech engines take <...> and &...; for SSML, and Piper takes [[...]] for phonemes.
        for symbol, name in self._phrases["symbols"].items():
            text = text.replace(symbol, f" {name} ")
        return " ".join(re.sub(r"([\[\]])(?=\1)", r"\1 ", text).split())

    def _number(self, match: re.Match[str]) -> str:
        """Spell out a long number's clear digits, but not a dose's, which would invite a guess."""
        number = match[0]
        if UNCLEAR not in number:
            return number
        if len(plain(number)) < _LONG_NUMBER - 1 or number.count(UNCLEAR) > 2:
            return f" {self.say('unclear_number')} "
        return f" {' '.join(number).replace(UNCLEAR, self.say('unclear_digit'))} "
