"""Says a secret that was shown on purpose, to a question for that very thing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...features import Features
from ...language import Kind as RequestKind
from ...language import load, unfolded
from ...model import Period
from ...privacy.secrets import KEYS, Kind, labels_in
from ...readings import Page, Secret, StoredReading
from ...text import HIDDEN, WITHHELD, Words, folded
from ..conversation import Reply, Turn
from .speech import TextReader

# The distance, in lines, given to a cue that is only in the name of the text's place or thing.
_FAR = 1000
_WORDS_IN_A_TITLE = 4
_HOLDERS_SAID = 2


@dataclass(frozen=True, slots=True)
class Wanted:
    kinds: frozenset[Kind]
    name: str
    """The name of the secret within those kinds, as its label gives it."""
    cues: tuple[re.Pattern[str], ...]
    """What says which one, as "alarm" does in "the alarm code"."""
    on_a_sheet: bool
    """It names a letter or a label, which may be in the speaker's hand."""
    is_own: bool
    """It says "my", so it asks for nothing that is common knowledge."""


@dataclass(frozen=True, slots=True)
class _Entry:
    """One secret, which may be in several pieces."""

    record: StoredReading
    pieces: list[Secret]
    caption: Words
    """What it is labelled, with no secret in it."""
    keywords: frozenset[str]
    """The caption's words that tell it from others of its kind."""


class Secrets:
    def __init__(self, features: Features, reader: TextReader) -> None:
        language = features.language
        self._book = language.book
        self._readings = features.readings.store
        self._parser = features.readings.parser
        self._reader = reader
        data = load(language.code, "text")["secrets"]
        self._before, self._after, self._needs_number, self._wifi, self._own, self._holder = (
            re.compile(unfolded(data[part]), re.IGNORECASE)
            for part in ("before", "after", "needs_number", "wifi", "own", "holder")
        )
        self._fillers = set(data["idle"].split())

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
        is_document = label.is_heading and Kind.PASSWORD not in label.kinds
        is_bare = is_document or self._needs_number.fullmatch(rest, label.start, label.end)
        ending = self._after.match(rest, label.end)
        if is_bare and not (ending and ending["number"]):
            return None
        others = self._wifi.sub(" ", f"{rest[: label.start]} {rest[label.end :]}")
        words = self._words(others)
        if Kind.CODE in label.kinds:  # "Key safe" says which code, too.
            words += self._keywords(rest[label.start : label.end])
        keywords = [word for word in words if not self._parser.is_carrier(word)]
        cues = [re.compile(re.escape(folded(word).removesuffix("s"))) for word in keywords]
        cues += [self._wifi] * bool(self._wifi.search(rest))
        on_a_sheet, is_own = len(keywords) < len(words), bool(self._own.match(rest))
        return Wanted(label.kinds, label.name, tuple(cues), on_a_sheet, is_own)

    def found(
        self, wanted: Wanted, period: Period | None
    ) -> Iterator[tuple[StoredReading, list[Secret]]]:
        """Yield each reading that has what is wanted, the newest first."""
        for record in self._readings.shown(period):
            if chosen := _nearest(record, wanted):
                yield record, chosen

    def reply(self, turn: Turn, wanted: Wanted) -> Reply | None:
        period = turn.request.period.period if turn.request.period else None
        if not (entries := self._entries(wanted, period)):
            return None
        turn = replace(turn, request=replace(turn.request, kind=RequestKind.READ_TEXT))
        # No need to ask which, if the newest reading has one labelled exactly as asked.
        exact = (
            each
            for each in entries
            if each.record is entries[0].record
            and all(any(cue.search(word) for cue in wanted.cues) for word in each.keywords)
        )
        if entry := entries[0] if len(entries) == 1 else next(exact, None):
            return self._say(turn, entry)
        labels = [self._reader.quoted([each.caption]) for each in entries]
        question = self._reader.say("which_secret", labels=self._book.listed(labels))

        def on_answer(answer: Turn) -> Reply | None:
            if answer.conversation.said != question or self.wanted(answer.text):
                return None
            picked = self._picked(answer.text, self._entries(wanted, period))
            return self._say(replace(answer, request=turn.request), picked) if picked else None

        turn.conversation.follow_up = on_answer
        return turn.reply(question, awaits=turn.can_follow_up)

    def _picked(self, answer: str, entries: Sequence[_Entry]) -> _Entry | None:
        """Return the one whose caption fits an answer best, if no other fits as well."""
        keywords, words = self._keywords(answer), set(map(folded, answer.split()))
        fits = []
        for entry in entries:
            shared = len(words & {folded(word.text) for word in entry.caption})
            if keywords <= entry.keywords and (keywords or shared):
                fits.append(((shared, keywords == entry.keywords), entry))
        best = [entry for fit, entry in fits if fit == max(each for each, _ in fits)]
        return best[0] if len(best) == 1 else None

    def _entries(self, wanted: Wanted, period: Period | None) -> list[_Entry]:
        """Return the matching secrets. Of those with the same label or value, the newest counts."""
        entries: dict[frozenset[str], _Entry] = {}
        newer: set[Words] = set()
        for record, chosen in self.found(wanted, period):
            for secret in (each for each in chosen if each.words not in newer):
                caption = self._caption(record.page, secret)
                keywords = self._keywords(_text(caption))
                entry = entries.setdefault(keywords, _Entry(record, [], caption, keywords))
                if entry.record is record:
                    entry.pieces.append(secret)
            newer.update(each.words for each in chosen)
        return list(entries.values())

    def _say(self, turn: Turn, entry: _Entry) -> Reply:
        record, page = entry.record, entry.record.page
        lines, evidence = page.showing(entry.pieces), record.evidence
        numbers = {number for each in entry.pieces for number in self._label_lines(page, each)}
        numbers.update(self._holders(page, max(numbers)))
        where = self._book.at(record.place, evidence.preposition) if record.place else ""
        return self._reader.reply(
            turn,
            [lines[number] for number in sorted(numbers)],
            "recalled",
            when=turn.times.when(evidence.at_ms, evidence.until_ms),
            where=where and f"{where}, ",
        )

    def _label_lines(self, page: Page, secret: Secret) -> list[int]:
        """Return the lines of a secret and its label, plus a title if its purpose is unclear."""
        numbers = {secret.label_line, secret.line}
        if not any(self._keywords(_text(page.lines[number])) for number in numbers):
            # In a list, each value may have a title of its own.
            above = (number - 1 for number in sorted(numbers, reverse=True) if number)
            titles = [n for n in above if n not in numbers and _is_title(page.lines[n])]
            if _is_title(page.lines[0]) and not labels_in(_text(page.lines[0])):
                titles.append(0)
            numbers.update(titles[:1])
        return sorted(numbers)

    def _caption(self, page: Page, secret: Secret) -> Words:
        numbers = self._label_lines(page, secret)
        heading = page.lines[secret.label_line]
        # A list's heading is the same for all its rows.
        is_heading = any(label.is_heading for label in labels_in(_text(heading)))
        if is_heading and len(numbers) > 1 and not self._keywords(_text(heading)):
            numbers.remove(secret.label_line)
        marks = (HIDDEN, WITHHELD)
        return tuple(word for n in numbers for word in page.lines[n] if word.text not in marks)

    def _holders(self, page: Page, last: int) -> list[int]:
        """Return the lines that may say whose it is, as LOCI cannot tell who "my" is."""
        texts = dict(enumerate(map(_text, page.lines)))
        titled = [n for n, text in texts.items() if self._holder.match(text) and HIDDEN not in text]
        names = [
            number
            for number in range(last, -1, -1)
            if _is_title(page.lines[number])
            and re.fullmatch(r"[^\W\d]+(?:[ .,'-]+[^\W\d]+)+", texts[number])
            and all(word.text[0].isupper() for word in page.lines[number])
            and not labels_in(texts[number])
            and texts.get(number + 1) != HIDDEN
        ]
        return (sorted(titled, key=lambda n: (n > last, abs(last - n))) or names)[:_HOLDERS_SAID]

    def _words(self, text: str) -> list[str]:
        words = (word.removesuffix("'s") for word in re.findall(r"[\w']+", text.casefold()))
        return [word for word in words if word not in self._fillers]

    def _keywords(self, text: str) -> frozenset[str]:
        is_wifi = bool(self._wifi.search(text))
        for label in reversed(labels_in(text)):
            # Everyday words, as in "alarm" or "key safe", do tell what a code opens.
            parts = [labels_in(word) for word in text[label.start : label.end].split()]
            if label.name or not all(part and part[0].is_hint for part in parts):
                text = f"{text[: label.start]} {text[label.end :]}"
        words = self._words(self._wifi.sub(" ", text)) + ["wifi"] * is_wifi
        return frozenset(map(folded, words))


def _text(words: Words) -> str:
    return " ".join(word.text for word in words)


def _is_title(line: Words) -> bool:
    return len(line) <= _WORDS_IN_A_TITLE and all(w.text not in (HIDDEN, WITHHELD) for w in line)


def _nearest(record: StoredReading, wanted: Wanted) -> list[Secret]:
    """Of a page's secrets, return those that stand nearest below the words that were used."""
    distances = {}
    for secret in record.page.secrets or ():
        away = [min(_distances(record, secret, cue), default=None) for cue in wanted.cues]
        if None not in away and secret.name == wanted.name:
            distance = sum(filter(None, away))
            # A secret with no label is asked for by the name beside it.
            is_key = bool(wanted.kinds & KEYS) and (secret.kind in KEYS or not secret.kind)
            if secret.kind in wanted.kinds or (is_key and away and not distance):
                distances[secret] = distance, secret.kind not in wanted.kinds
    best = min(distances.values(), default=None)
    chosen = [secret for secret, distance in distances.items() if distance == best]
    return [
        secret for secret in chosen if best and (not best[0] or _is_meant(secret, record, wanted))
    ]


def _is_meant(secret: Secret, record: StoredReading, wanted: Wanted) -> bool:
    """Tell whether no other secret fits the cues exactly.

    The bank's PIN is not the alarm's, even if "Alarm code" is on the line above it.
    """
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
            # In a list, a value alone on its line is for what stands above it.
            is_own = number == secret.line - 1 and len(record.page.lines[secret.line]) == 1
            is_own = number == secret.line or (is_own and _is_title(line))
            yield 0 if is_own else below if below >= 0 else _FAR // 2
    if has_it([*record.page.keys, record.place.name if record.place else ""]):
        yield _FAR
