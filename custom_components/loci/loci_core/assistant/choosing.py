"""Asks which of several places or owners is meant, and then takes the sentence again."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ..errors import AmbiguousError
from ..language import ChoiceRequest, Kind, PutRequest
from ..text import after_elisions
from .conversation import Reply, Turn

# "This is Anna" reads as teaching. Any other kind is a new sentence, and no answer.
_ANSWERS = (Kind.CHOICE, Kind.NOT_OURS, Kind.TEACH, Kind.WHO)


def ask_which(turn: Turn, doubt: AmbiguousError, again: Callable[[Turn], Reply]) -> Reply:
    if not turn.can_follow_up:
        return turn.reply(str(doubt))

    def answered(answer: Turn) -> Reply | None:
        if (option := _picked(answer, doubt)) is not None:
            return again(replace(turn, chosen=turn.chosen | {option}))
        is_an_attempt = answer.text.strip(" .!").casefold() in turn.book.phrases["answered_as"]
        if answer.request.kind is Kind.YES or is_an_attempt:
            return ask_which(turn, doubt, again)
        return turn.say("left_as_is") if answer.request.kind is Kind.NO else None

    turn.conversation.follow_up = answered
    choices = None if doubt.yes_or_no else tuple(doubt.options.values())
    return replace(turn.reply(doubt.question, awaits=True), choices=choices)


def _picked(answer: Turn, doubt: AmbiguousError) -> str | None:
    request, options, book = answer.request, list(doubt.options), answer.book
    if doubt.yes_or_no and request.kind in (Kind.YES, Kind.NO):
        return options[request.kind is Kind.NO]
    if isinstance(request, ChoiceRequest) and request.index is not None:
        return next(iter(options[request.index :]), None)
    if request.kind not in _ANSWERS and not (isinstance(request, PutRequest) and request.amends):
        return None

    def words(text: str) -> set[str]:
        text = " ".join([text, *after_elisions(text)])
        said = (book.phrases["answered_as"].get(w, w) for w in book.grammar.spelling(text))
        return set(map(book.grammar.key, said))

    said, each = words(answer.text), {o: words(text) for o, text in doubt.options.items()}
    if exact := [option for option in options if each[option] == said]:
        return exact[0]
    counts = Counter(word for own in each.values() for word in own)
    fitting = [o for o in options if any(counts[word] == 1 for word in each[o] & said)]
    return fitting[0] if len(fitting) == 1 else None
