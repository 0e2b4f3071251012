"""Recognises a call for help, by the patterns in emergencies.yaml."""

import re
from collections.abc import Container
from dataclasses import dataclass

from .data import any_of, load, words_of
from .grammar import Grammar
from .hearing import PAUSE
from .names import ThingNames
from .request import Trouble
from .rules import compiler

_BETWEEN_CLAUSES = f" {PAUSE} "


@dataclass(frozen=True, slots=True)
class Emergency:
    trouble: Trouble
    claimed: bool
    """It is so clearly a call for help that LOCI takes it from another agent."""
    patterns: tuple[re.Pattern[str], ...]


class Emergencies:
    def __init__(self, grammar: Grammar, things: ThingNames, language: str) -> None:
        data, people = load(language, "emergencies"), load(language, "things")["people"]
        # "Face" means a person as a detector's label, but a part of the body in speech.
        people = [word for word in people if word not in data["parts"]["part"]]
        compiled = compiler(language, {**data["parts"], "person": f"(?:{any_of(people)})"})
        self._grammar = grammar
        self._things = things
        self._before_name = {PAUSE, *data["before_name"].split(), *people}
        self._names = frozenset(data["names"].split())
        self._no_names = {
            *data["no_names"].split(),
            *words_of(language)["stop_words"].split(),
        }
        self._no_call, self._in_general, self._not_before, self._not_after = (
            compiled(data[key]) for key in ("no_call", "in_general", "not_before", "not_after")
        )

        def call(patterns: list[str], trouble: str = "other", claimed: bool = True) -> Emergency:
            return Emergency(Trouble(trouble), claimed, tuple(map(compiled, patterns)))

        self._calls = [call(**each) for each in data["calls"]]

    def recognise(self, spoken: str, known_things: Container[str] = ()) -> Emergency | None:
        """`spoken` is as `Hearing` gives it, and `known_things` are keys."""
        if self._no_call.search(spoken):
            return None
        text = self._with_names(spoken, known_things)
        for call in self._calls:
            matches = (match for pattern in call.patterns for match in pattern.finditer(text))
            if any(self._is_happening(m) and self._is_unknown(m, known_things) for m in matches):
                return call
        return None

    def _is_happening(self, match: re.Match[str]) -> bool:
        """Tell whether it is happening, and not supposed, denied, asked about or long past."""
        before = match.string[: match.start()].rpartition(_BETWEEN_CLAUSES)[2]
        after = match.string[match.end() :].partition(_BETWEEN_CLAUSES)[0]
        return not (
            self._not_before.search(before)
            or self._not_after.search(after)
            or self._in_general.search(before + match[0])
        )

    def _is_unknown(self, match: re.Match[str], known_things: Container[str]) -> bool:
        """Tell whether each <unknown> word may be a drug: "ten zopiclone", not "ten photos"."""
        words = (word for name, word in match.groupdict().items() if word and "unknown" in name)
        return all(self._may_be_a_name(word.replace("-", ""), known_things) for word in words)

    def _with_names(self, spoken: str, known_things: Container[str]) -> str:
        """Capitalise words that may be people's names.

        No list has them all, and a speech engine may give no capitals.
        """
        words = [PAUSE]
        for word in spoken.split():
            may_follow = words[-1] in self._before_name or words[-1].istitle()
            is_name = may_follow and self._may_be_a_name(word, known_things)
            words.append(word.capitalize() if is_name else word)
        return " ".join(words[1:])

    def _may_be_a_name(self, word: str, known_things: Container[str]) -> bool:
        word = word.partition("'")[0]
        if not word.isalpha() or word in self._no_names or self._grammar.key(word) in known_things:
            return False
        return word in self._names or not self._things.is_ordinary(word)
