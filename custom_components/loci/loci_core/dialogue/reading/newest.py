"""What "this" is, for someone who has no pendant to hold it up to: the newest picture."""

from ...clock import Clock
from ...memory.audience import Audience, Role
from ...memory.model import SourceKind
from ...memory.readings.shown import ShownPicture
from ...memory.readings.store import SITTING_MS, Readings, StoredReading
from ...results import Reply
from ..turn import Turn
from .speech import Recital


class Newest:
    def __init__(
        self, readings: Readings, audience: Audience, recital: Recital, clock: Clock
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
