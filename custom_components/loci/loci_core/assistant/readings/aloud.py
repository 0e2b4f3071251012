"""Reads text aloud, from a view now or from what was read before."""

import re

from ...features import Features
from ...language import Kind, ReadTextRequest, Request, TextSource, sentences
from ...limits import TEXT_CHARACTERS
from ...vision import View
from ..conversation import Reply, Turn
from .recall import TextRecall
from .secrets import Secrets
from .speech import LastPictureReader, TextReader

_MAY_ASK_A_SECRET = (Kind.READ_TEXT, Kind.READ_NOTES, Kind.CHOICE, Kind.NOT_OURS)


class ReadHandler:
    def __init__(self, features: Features) -> None:
        language, self._service = features.language, features.readings
        self._names = language.things
        self._book = language.book
        self._parser = self._service.parser
        self._reader = reader = TextReader(language.book)
        store, audience = self._service.store, features.audience
        self._last_picture = LastPictureReader(store, audience, reader, features.clock)
        self._recall = TextRecall(features, reader, self._last_picture)
        self._secrets = Secrets(features, reader)

    def secret(self, turn: Turn, *, looked: bool = False) -> Reply | None:
        """Answer a question for a password or the like, if that was shown on purpose."""
        request = turn.request
        if request.kind not in _MAY_ASK_A_SECRET or is_shown(request):
            return None
        if (wanted := self._secrets.wanted(turn.text)) is None:
            return None
        may_be_in_hand = wanted.on_a_sheet and request.kind is Kind.READ_TEXT
        if may_be_in_hand and not looked and self.wants_a_look(turn):
            return None
        return self._secrets.reply(turn, wanted)

    def asks_a_secret(self, sentence: str, *, surely: bool) -> bool:
        """With `surely`, it has to be the speaker's own, or one that LOCI was shown."""
        if (wanted := self._secrets.wanted(sentence)) is None:
            return False
        return not surely or wanted.is_own or any(self._secrets.found(wanted, None))

    def may_have_read(self, name: str) -> bool:
        named = self._names.named(name)
        return self._recall.bears_text(named) or self._recall.knows(named)

    def with_article(self, sentence: str) -> str:
        """Add "the" before a medicine's name. People leave it out, but the rules need it."""

        def add_article(match: re.Match[str]) -> str:
            is_drug = self._service.is_drug(match[2])
            return match[1] + self._book.noun(match[2], "definite") if is_drug else match[0]

        fuller = self._parser.bare_name.sub(add_article, sentence[: TEXT_CHARACTERS + 1])
        return fuller if len(fuller) <= TEXT_CHARACTERS else sentence

    def wants_a_look(self, turn: Turn) -> bool:
        """Tell whether to look now. If it may be old or new text, a pendant looks first."""
        if is_shown(turn.request):
            return True
        return turn.speaker.pendant_id is not None and not _is_elsewhere(turn)

    def aloud(self, turn: Turn, view: View | None) -> Reply:
        """Read a view out. Store it first, so that it can be given the name that was used."""
        request, reader = turn.request, self._reader
        if view is None:
            return self._without_a_view(turn)
        named = self._names.named(request.thing) if request.thing else None
        text, is_in_hand = view.text, is_shown(request) or named is None
        if text is None or not text.lines:
            if not is_in_hand and not (text and text.unread):
                none = reader.say("none_in_front")
                return self._from_memory(turn, none, sentences(none, reader.say("turn_it")))
            return turn.reply(reader.advice(text))
        if named and is_in_hand and (page := self._parser.page(view, deliberate=True)):
            self._service.name(named, page)
        lines = [line.words for line in text.lines]
        form = "it_says" if is_in_hand else "in_front"
        return reader.reply(turn, lines, form, after=[reader.advice(text)])

    def recall(self, turn: Turn) -> Reply:
        unseen = None if _is_elsewhere(turn) else self._reader.say("no_camera")
        return self._recall.reply(turn, unseen)

    def quotes(self, speech: str) -> bool:
        return self._reader.quotes(speech)

    def _from_memory(self, turn: Turn, before: str, unseen: str) -> Reply:
        """Answer from memory what could not be read now."""
        secret = self.secret(turn, looked=True)
        return secret.after(before) if secret else self._recall.reply(turn, unseen, before)

    def _without_a_view(self, turn: Turn) -> Reply:
        if not is_shown(turn.request) and turn.request.thing:
            return self._from_memory(turn, "", self._reader.say("no_picture"))
        if turn.speaker.pendant_id:  # They are holding something up, and it is not a photo.
            return turn.reply(self._reader.say("no_picture"))
        return self._last_picture.reply(turn)


def is_shown(request: Request) -> bool:
    """Tell whether it asks for text that is being held up now."""
    return isinstance(request, ReadTextRequest) and request.source is TextSource.SHOWN


def _is_elsewhere(turn: Turn) -> bool:
    request = turn.request
    is_past = isinstance(request, ReadTextRequest) and request.source is TextSource.PAST
    return bool(is_past or request.period or request.vague_time or request.place)
