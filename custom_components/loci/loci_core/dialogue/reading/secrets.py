"""Says a secret that was shown on purpose, to a question for that very thing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...language.data import load
from ...language.language import Language
from ...language.patterns import unfolded
from ...language.request import Kind as RequestKind
from ...memory.model import Period
from ...memory.readings.page import Secret
from ...memory.readings.store import Readings, StoredReading
from ...memory.readings.words import folded
from ...privacy.secrets import Kind, Strength, labels_in
from ...results import Reply
from ..turn import Turn
from .pages import Pages
from .speech import Recital

# People call these by each other's names.
_KEYS = frozenset({Kind.PASSWORD, Kind.PIN, Kind.CODE})
_IDENTITIES = frozenset({Kind.SOCIAL_SECURITY, Kind.PASSPORT, Kind.LICENCE, Kind.HEALTH, Kind.TAX})
# In lines: a word that is only in the name of its place, or of what it was on.
_FAR = 1000


@dataclass(frozen=True, slots=True)
class Wanted:
    kinds: frozenset[Kind]
    cues: tuple[re.Pattern[str], ...]
    """What says which one, as "alarm" does in "the alarm code"."""
    on_a_sheet: bool
    """It names a letter or a label, which may be in the speaker's hand."""
    is_own: bool
    """It says "my", so it asks for nothing that is common knowledge."""


class Secrets:
    def __init__(
        self, language: Language, readings: Readings, pages: Pages, recital: Recital
    ) -> None:
        self._grammar = language.grammar
        self._book = language.book
        self._readings = readings
        self._pages = pages
        self._recital = recital
        data = load(language.code, "text")["secrets"]
        self._before, self._after, self._needs_number, self._wifi, self._own = (
            re.compile(unfolded(data[part]), re.IGNORECASE)
            for part in ("before", "after", "needs_number", "wifi", "own")
        )
        self._idle = set(data["idle"].split())

    def wanted(self, sentence: str) -> Wanted | None:
        """Return which secret a sentence asks for, if it does."""
        sentence = sentence.replace("\u2019", "'")
        if (opening := self._before.search(sentence)) is None:
            return None
        rest = sentence[opening.end() :]
        named = [label for label in labels_in(rest) if not label.is_hint]
        label = next((each for each in named if self._after.match(rest, each.end)), None)
        if label is None:
            return None
        is_document = all(strength is Strength.HEADING for _, strength in label.meanings)
        is_bare = is_document or self._needs_number.fullmatch(rest, label.start, label.end)
        ending = self._after.match(rest, label.end)
        if is_bare and not (ending and ending["number"]):
            return None
        others = self._wifi.sub(" ", f"{rest[: label.start]} {rest[label.end :]}")
        words = [word.removesuffix("'s") for word in re.findall(r"[\w']+", others.casefold())]
        words = [word for word in words if word not in self._idle]
        telling = [word for word in words if not self._pages.is_carrier(word)]
        cues = [re.compile(re.escape(folded(word).removesuffix("s"))) for word in telling]
        cues += [self._wifi] * bool(self._wifi.search(rest))
        kinds = label.kinds | (_IDENTITIES if Kind.IDENTITY in label.kinds else set())
        return Wanted(kinds, tuple(cues), len(telling) < len(words), bool(self._own.match(rest)))

    def found(
        self, wanted: Wanted, period: Period | None
    ) -> Iterator[tuple[StoredReading, list[Secret]]]:
        """Yield each reading that has what is wanted, the newest first."""
        for record in self._readings.shown(period):
            if chosen := _nearest(record, wanted):
                yield record, chosen

    def reply(self, turn: Turn, wanted: Wanted) -> Reply | None:
        period = turn.request.period.period if turn.request.period else None
        if (newest := next(self.found(wanted, period), None)) is None:
            return None
        record, chosen = newest
        lines, evidence = record.page.showing(chosen), record.evidence
        numbers = sorted({line for each in chosen for line in (each.label_line, each.line)})
        where = self._book.at(record.place, evidence.preposition) if record.place else ""
        return self._recital.reply(
            replace(turn, request=replace(turn.request, kind=RequestKind.READ_TEXT)),
            [lines[number] for number in numbers],
            "recalled",
            when=turn.times.when(evidence.at_ms, evidence.until_ms),
            where=where and f"{where}, ",
        )


def _nearest(record: StoredReading, wanted: Wanted) -> list[Secret]:
    """Of a page's secrets, return those that stand nearest below the words that were used."""
    distances = {}
    for secret in record.page.secrets or ():
        away = [min(_distances(record, secret, cue), default=None) for cue in wanted.cues]
        if None not in away:
            distance = sum(filter(None, away))
            is_alike = bool(away) and not distance and {secret.kind, *wanted.kinds} <= _KEYS
            if secret.kind in wanted.kinds or is_alike:
                distances[secret] = distance, secret.kind not in wanted.kinds
    best = min(distances.values(), default=None)
    chosen = [secret for secret, distance in distances.items() if distance == best]
    return [
        secret for secret in chosen if best and (not best[0] or _is_meant(secret, record, wanted))
    ]


def _is_meant(secret: Secret, record: StoredReading, wanted: Wanted) -> bool:
    """The bank's PIN is not the alarm's, though "Alarm code" stands on the line above it."""
    others = (each for each in record.page.secrets or () if each.label_line != secret.label_line)
    return not any(
        all(0 in _distances(record, other, cue) for cue in wanted.cues) for other in others
    )


def _distances(record: StoredReading, secret: Secret, cue: re.Pattern[str]) -> Iterator[int]:
    def has_it(words: Sequence[str]) -> bool:
        return bool(cue.search(" ".join(words)) or cue.search(" ".join(map(folded, words))))

    for number, line in enumerate(record.page.lines):
        if has_it([word.text for word in line]):
            below = secret.label_line - number
            yield 0 if number == secret.line else below if below >= 0 else _FAR // 2
    if has_it([*record.page.keys, record.place.name if record.place else ""]):
        yield _FAR
