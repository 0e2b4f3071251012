"""Answers for someone who may be confused or in trouble.

LOCI must not seem to fetch help, to watch doses, or to know who did something.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..db import HOUSEHOLD
from ..errors import AmbiguousError
from ..features import Features
from ..language import (
    DistressRequest,
    Kind,
    Lead,
    MedicineQuestion,
    MedicineRequest,
    Phrasebook,
    Trouble,
    WhereIsRequest,
    WhoRequest,
    sentences,
)
from ..model import Place
from ..updates import CallForHelp, Update
from .conversation import CONFIRM_MS, Reply, Speaker, Turn, TurnOf
from .finding import FindHandler


class CareHandler:
    def __init__(
        self,
        features: Features,
        finding: FindHandler,
        from_notes: Callable[[Turn], Reply | None],
    ) -> None:
        self._language = features.language
        self._book = features.language.book
        self._finder = features.finder
        self._finding = finding
        self._from_notes = from_notes
        self._on_update = features.publish

    def distress(self, turn: TurnOf[DistressRequest]) -> Reply:
        book, trouble = self._book, turn.request.trouble
        place, _ = turn.spoken_place(self._finder)
        self._on_update(call_for_help(turn.speaker, turn.text, place))
        where = book.say("room", where=book.at(place)) if place and trouble is Trouble.LOST else ""
        if turn.request.thing:
            items = tuple(replace(item, lead=Lead.MY) for item in turn.items)
            where_is = turn.with_request(
                WhereIsRequest(Kind.WHERE_IS, turn.request.thing, items=items)
            )
            with suppress(AmbiguousError):  # No question may hold the advice up.
                where = self._finding.about_thing(where_is, in_passing=True).speech
        return turn.reply(sentences(where, advice(book, trouble)))

    def after_note(self, turn: Turn, reply: Reply) -> Reply:
        """Treat a note of an overdose or self-harm as a call for help too.

        A note of a fall or an alarm may be only a record, so it is not one.
        """
        call = self._language.understanding.call_in(turn.text)
        if call is None or call.trouble not in (Trouble.POISON, Trouble.SELF_HARM):
            return reply
        self._on_update(call_for_help(turn.speaker, "", None))
        return replace(reply, speech=sentences(advice(self._book, call.trouble), reply.speech))

    def medicine(self, turn: TurnOf[MedicineRequest]) -> Reply:
        asks, topic = turn.request.asks, turn.conversation.thing
        understanding = self._language.understanding
        says_it = asks is MedicineQuestion.WHETHER_IT_WAS_TAKEN
        if says_it and topic and not understanding.may_be_medicine(topic.thing.name):
            return self._finding.about_thing(turn.with_request(WhereIsRequest(Kind.WHERE_IS)))
        if asks is MedicineQuestion.DIRECTIONS and (noted := self._from_notes(turn)):
            return noted
        wants_advice = asks in (MedicineQuestion.ADVICE, MedicineQuestion.DIRECTIONS)
        return turn.say("no_medical_advice" if wants_advice else "no_medicine")

    def not_understood(self, turn: Turn) -> Reply:
        """Make the best of what a wearer said, which may have rambled or been misheard."""
        pending, say, language = turn.pending, self._book.say, self._language
        if turn.speaker.is_stopped:
            return Reply(
                Kind.NOT_OURS, sentences(say("pendant_stopped"), say("not_understood_worn"))
            )
        is_open = pending and turn.conversation.heard_ms - pending.asked_ms <= CONFIRM_MS
        if pending and is_open and pending.harmless and len(language.grammar.words(turn.text)) == 1:
            asked = turn.confirm(say("yes_or_no"), pending.on_yes, pending.on_no, harmless=True)
            return replace(asked, kind=Kind.YES)
        names = language.understanding.owned_names(turn.text)
        if where := self._finding.about_any_of(turn, names):
            return Reply(Kind.NOT_OURS, sentences(say("partly_understood"), where), understood=True)
        # This may be a call for help that no pattern knows, so the reply allows for that.
        return Reply(Kind.NOT_OURS, say("not_understood_worn"))

    def who(self, turn: TurnOf[WhoRequest]) -> Reply:
        if not turn.request.suspicion:
            return turn.say("no_people")
        asked = self._finding.ask_for_name(turn)
        return replace(asked, speech=sentences(self._book.say("suspicion"), asked.speech))


def call_for_help(speaker: Speaker, text: str, place: Place | None) -> Update:
    pendant = next((each.name for each in speaker.conditions if speaker.pendant_id), None)
    is_private = pendant is not None and speaker.audience.own != HOUSEHOLD
    call = CallForHelp(pendant) if is_private else CallForHelp(pendant, text, place)
    return Update(frozenset(), deliberate=False, call=call)


def advice(book: Phrasebook, trouble: Trouble) -> str:
    forms = book.phrases["distress_advice"]
    hint = book.say("help_hint") if trouble is Trouble.HELP else ""
    return sentences(book.say("distress"), forms.get(trouble, forms[Trouble.OTHER]), hint)
