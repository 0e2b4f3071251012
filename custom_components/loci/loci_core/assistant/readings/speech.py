"""Reading text out a part at a time, and what "this" is for someone with no pendant."""

import re
from collections.abc import Sequence

from ...clock import Clock
from ...language.phrasebook import Phrasebook, sentences
from ...model import SourceKind
from ...privacy.audience import Audience, Role
from ...readings.phrases import gives_two_doses, lacks_its_number
from ...readings.store import SITTING_MS, ReadingStore, ShownPicture, StoredReading
from ...text.tokens import UNCLEAR, plain
from ...text.words import HIDDEN, WITHHELD, Word, Words
from ...vision.view import Text
from ..conversation import Reply, Turn

# About a minute of speech. It also keeps the pendant's X-Loci-Answer header small.
_BYTES_AT_ONCE = 900
_DOUBTS_NAMED = 3
_LONG_NUMBER = 6
_NUMBER = re.compile(rf"[.,]?[\d{UNCLEAR}](?:[\d{UNCLEAR}]|[.,/:](?=[\d{UNCLEAR}]))*")


class TextSpeech:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._phrases = book.phrases["text"]

    def say(self, form: str, **fields: object) -> str:
        return str(self._phrases[form].format(**fields))

    def reply(
        self,
        turn: Turn,
        lines: Sequence[Words],
        form: str,
        before: Sequence[str] = (),
        after: Sequence[str] = (),
        **fields: str,
    ) -> Reply:
        """Read lines out within a phrase. Long text comes in parts, if a yes can follow."""
        count = _fitting(lines) if turn.speaker.can_confirm else len(lines)
        now, rest = lines[:count], lines[count:]
        said = self.say(form, text=self.quoted(now, closed=True), **fields)
        speech = sentences(*before, said, *self._doubts(now), self.warning(lines), *after)
        if not rest:
            return turn.reply(speech)
        question = sentences(speech, self.say("go_on"))
        return turn.confirm(question, lambda: self.reply(turn, rest, "it_says"))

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
        """The clear digits of a phone number help. Those of a dose would invite a guess."""
        number = match[0]
        if UNCLEAR not in number:
            return number
        if len(plain(number)) < _LONG_NUMBER - 1 or number.count(UNCLEAR) > 2:
            return f" {self.say('unclear_number')} "
        return f" {' '.join(number).replace(UNCLEAR, self.say('unclear_digit'))} "


def _fitting(lines: Sequence[Words]) -> int:
    length = 0
    for count, line in enumerate(lines):
        length += sum(len(word.text.encode()) + 1 for word in line)
        if count and length > _BYTES_AT_ONCE:
            return count
    return len(lines)


class LastPicture:
    def __init__(
        self, readings: ReadingStore, audience: Audience, recital: TextSpeech, clock: Clock
    ) -> None:
        self._readings = readings
        self._audience = audience
        self._recital = recital
        self._clock = clock

    def reply(self, turn: Turn) -> Reply:
        """Read the newest picture, or say why not. An older one never takes its place."""
        say, recent = self._recital.say, list(filter(self.is_recent, self._shown()))
        if not recent:
            return turn.reply(say("no_camera"))
        newest, own = recent[0], next(filter(self._is_own, recent), None)
        if own is None or own is newest:
            return self._read(turn, newest)
        # They may be holding their own box, or the other's.
        if not turn.can_follow_up:
            return turn.reply(f"{say('another_since')} {say('send_again')}")
        question = say("read_yours", when=turn.times.when(own.at_ms))
        return turn.confirm(f"{say('another_since')} {question}", lambda: self._read(turn, own))

    def last(self) -> ShownPicture | None:
        return next(iter(self._shown()), None)

    def is_disputed(self) -> bool:
        """Tell whether someone else has sent a picture just after the speaker's own."""
        own = [self._is_own(each) for each in self._shown() if self.is_recent(each)]
        return any(own) and not own[0]

    def since(self, record: StoredReading) -> ShownPicture | None:
        """Return the newest picture, if that was shown after this text was read."""
        newest = self.last()
        if newest is None or newest.reading_id == record.id:
            return None
        return newest if newest.at_ms >= record.evidence.at_ms else None

    def text_of(self, shown: ShownPicture) -> StoredReading | None:
        return None if shown.reading_id is None else self._readings.get(shown.reading_id)

    def is_recent(self, shown: ShownPicture) -> bool:
        return abs(self._clock() - shown.at_ms) <= SITTING_MS

    def _read(self, turn: Turn, shown: ShownPicture) -> Reply:
        say, record = self._recital.say, self.text_of(shown)
        if record is None:
            return turn.reply(f"{say('newest_unread')} {say('send_again')}")
        is_own, page = self._is_own(shown), record.page
        # At a shared speaker, a photo may well be that of whoever asks.
        is_photo = record.evidence.source.kind is SourceKind.PHOTO
        is_anothers = not is_own and not (is_photo and not (shown.sender and self._is_a_user))
        return self._recital.reply(
            turn,
            page.showing(page.secrets or ()) if is_own else page.lines,
            "photo_says",
            before=[say("anothers")] * is_anothers,
            after=[say("partial")] * page.partial,
            when=turn.times.when(record.evidence.at_ms),
        )

    def _shown(self) -> list[ShownPicture]:
        """A user is not told of a private picture. At a shared speaker, it may be the speaker's."""
        every, spaces = self._readings.last_shown.newest_first(), self._audience.spaces
        is_guest = self._audience.caller.role is Role.GUEST
        return [
            each for each in every if each.space in spaces or (is_guest and self.is_recent(each))
        ]

    @property
    def _is_a_user(self) -> bool:
        return bool(self._audience.caller.id) and self._audience.caller.role is not Role.GUEST

    def _is_own(self, shown: ShownPicture) -> bool:
        caller = self._audience.caller
        return shown.sender in (caller.id, *caller.pendants)
