"""What is in front of a pendant now, and which way: the last metre for someone who cannot see."""

from collections.abc import Iterable
from dataclasses import replace

from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..language.request import Kind, WhereIsRequest
from ..memory.model import Certainty
from ..privacy.rooms import UNSURE
from ..results import Errand, ErrandKind, Look, Outcome, Reply, SeenThing
from .asking import Asking
from .finder import Finder
from .turn import Turn

_THINGS_SPOKEN = 4
_SAME_KIND_SPOKEN = 2


class Looking:
    def __init__(self, language: Language, finder: Finder, asking: Asking) -> None:
        self._names = language.things
        self._book = language.book
        self._phrases = language.book.phrases["ahead"]
        self._finder = finder
        self._asking = asking

    def for_thing(self, turn: Turn) -> Reply:
        """Where it is not in view, say where it was."""
        turn = replace(turn, request=WhereIsRequest(Kind.WHERE_IS, turn.request.thing))
        remembered, named = self._asking.about_thing(turn), turn.conversation.thing
        if named is None or remembered.awaits_answer:
            return remembered
        found = remembered.answer and remembered.answer.found

        def failing(reason: str) -> Reply:
            return replace(remembered, speech=sentences(reason, remembered.speech if found else ""))

        def done(outcome: Outcome) -> Reply:
            if (look := outcome.look) is None or look.private:
                return failing(self._no_look(outcome))
            if seen := self._those(named, look):
                return turn.reply(self._seen(seen[:_SAME_KIND_SPOKEN]))
            return failing(self._say("absent", subject=self._book.subject(named)))

        if not self._finder.can_recognise(named.thing) and not self._finder.is_taught(named):
            unknown = self._say("unknown", subject=self._book.subject(named))
            return failing(unknown) if found else remembered
        return replace(turn.reply(""), errand=Errand(ErrandKind.IDENTIFY, "", done))

    def at_all(self, turn: Turn) -> Reply:
        def done(outcome: Outcome) -> Reply:
            if (look := outcome.look) is None or look.private:
                return turn.reply(self._no_look(outcome))
            sure = [each for each in look.things if each.taught or each.certainty is Certainty.SURE]
            things = _likeliest_first(sure or look.things)[:_THINGS_SPOKEN]
            text = self._say("text") if look.text and look.text.lines else ""
            return turn.reply(sentences(self._seen(things) if things else self._say("none"), text))

        turn.conversation.turn_to(None)
        return replace(turn.reply(""), errand=Errand(ErrandKind.IDENTIFY, "", done))

    def _those(self, named: Named, look: Look) -> list[SeenThing]:
        each = [(seen, self._names.named(seen.name)) for seen in look.things]
        own = [seen for seen, other in each if seen.taught and other == named]
        return _likeliest_first(
            own or (s for s, other in each if other.thing.key == named.thing.key)
        )

    def _seen(self, things: Iterable[SeenThing]) -> str:
        parts = dict.fromkeys(map(self._one, things))
        return self._say("seen", things=self._phrases["next"].join(parts))

    def _one(self, seen: SeenThing) -> str:
        subject = self._book.subject(self._names.named(seen.name), yours=seen.taught)
        if seen.certainty is not Certainty.SURE:
            subject = self._say("maybe", subject=subject)
        column, row = (min(int(fraction * 3), 2) for fraction in (seen.box.x, seen.box.y))
        way = self._phrases["across"][column]
        if height := ("high", None, "low")[row]:
            way = self._say(height, way=way)
        return self._say("at", subject=subject, way=way)

    def _no_look(self, outcome: Outcome) -> str:
        if outcome.look is not None:
            return self._say(
                "maybe_private" if outcome.look.occasion.place == UNSURE else "private"
            )
        return outcome.refusal or str(self._book.phrases["framing"]["no_frame"])

    def _say(self, form: str, **fields: str) -> str:
        return str(self._phrases[form].format(**fields))


def _likeliest_first(things: Iterable[SeenThing]) -> list[SeenThing]:
    """What is the wearer's own, then what is sure, then what they are facing."""
    return sorted(
        things,
        key=lambda s: (not s.taught, s.certainty is not Certainty.SURE, abs(s.box.x - 0.5)),
    )
