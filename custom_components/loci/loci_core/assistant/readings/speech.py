"""Reading text out a part at a time, and what "this" is for someone with no pendant."""

from collections.abc import Sequence

from ...clock import Clock
from ...language import sentences
from ...model import SourceKind
from ...privacy import Audience, Role
from ...readings import LastPicture, ReadingStore, ShownPicture, TextSpeech
from ...text import Words
from ..conversation import Reply, Turn

# About a minute of speech. It also keeps the pendant's X-Loci-Answer header small.
_BYTES_AT_ONCE = 900


class TextReader(TextSpeech):
    """Gives text as the reply to a turn."""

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
        return turn.confirm(question, lambda: self.reply(turn, rest, "it_says"), goes_on=True)


def _fitting(lines: Sequence[Words]) -> int:
    length = 0
    for count, line in enumerate(lines):
        length += sum(len(word.text.encode()) + 1 for word in line)
        if count and length > _BYTES_AT_ONCE:
            return count
    return len(lines)


class LastPictureReader(LastPicture):
    """Answers "read this" for someone who has no pendant to hold it up to."""

    def __init__(
        self, readings: ReadingStore, audience: Audience, reader: TextReader, clock: Clock
    ) -> None:
        super().__init__(readings, audience, clock)
        self._reader = reader

    def reply(self, turn: Turn) -> Reply:
        """Read the newest picture, or say why not. An older one never takes its place."""
        say, recent = self._reader.say, list(filter(self.is_recent, self._shown()))
        if not recent:
            return turn.reply(say("no_camera"))
        newest, own = recent[0], next(filter(self._is_own, recent), None)
        if own is None or own is newest:
            return self._read(turn, newest)
        # Someone else sent a newer picture, and the speaker may be holding either box.
        if not turn.can_follow_up:
            return turn.reply(f"{say('another_since')} {say('send_again')}")
        question = say("read_yours", when=turn.times.when(own.at_ms))
        return turn.confirm(f"{say('another_since')} {question}", lambda: self._read(turn, own))

    def _read(self, turn: Turn, shown: ShownPicture) -> Reply:
        say, record = self._reader.say, self.text_of(shown)
        if record is None:
            return turn.reply(f"{say('newest_unread')} {say('send_again')}")
        is_own, page = self._is_own(shown), record.page
        # At a shared speaker, a photo may well be that of whoever asks.
        is_photo = record.evidence.source.kind is SourceKind.PHOTO
        is_anothers = not is_own and not (is_photo and not (shown.sender and self._is_a_user))
        return self._reader.reply(
            turn,
            page.showing(page.secrets or ()) if is_own else page.lines,
            "photo_says",
            before=[say("anothers")] * is_anothers,
            after=[say("partial")] * page.partial,
            when=turn.times.when(record.evidence.at_ms),
        )

    @property
    def _is_a_user(self) -> bool:
        return bool(self._audience.caller.id) and self._audience.caller.role is not Role.GUEST
