"""Finds what "this", "it" or a name means. Where there is doubt it asks, and never guesses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...clock import MINUTE_MS
from ...features import Features
from ...language import ChoiceRequest, Item, Kind, Lead, Named, Pointing, sentences
from ...model import Certainty, Place
from ...notes import Pin
from ...objects import codes_read
from ...text import is_code
from ..conversation import LookOutcome, LookPurpose, LookRequest, Noted, Reply, Turn

# After longer, someone who says "this" has walked on to something else.
JUST_SPOKEN_MS = 2 * MINUTE_MS
_OPTIONS_SPOKEN = 5


@dataclass(frozen=True, slots=True)
class Referent:
    pins: Sequence[Pin] = ()
    """The candidates. Empty if it is not known what is meant."""
    seen: bool = False
    free_code: str = ""
    """A sticker in view that is on nothing yet."""
    private: bool = False
    """It is in a room in which nothing is remembered."""


class ReferenceResolver:
    def __init__(self, features: Features) -> None:
        self._language = language = features.language
        self._names = language.things
        self._book = language.book
        self._finder = features.finder
        self._is_private = language.is_private
        self._pins = features.pins

    def find(self, turn: Turn, then: Callable[[Referent], Reply]) -> Reply:
        """Call `then` with what is meant. If that takes a look, return a look request."""
        request = turn.request
        if request.code:
            found = self._pins.objects.by_code(request.code)
            return then(Referent([found.pin]) if found else Referent(free_code=request.code))
        named, topic = self.named(turn), self._topic(turn) if request.refers_back else ()
        is_private = request.shown and self._is_private(self._where_spoken(turn))
        if (named and not (request.shown and named[1:])) or (topic and not request.shown):
            return then(Referent(named or topic, private=is_private))
        if not (request.shown or request.refers_back):
            return then(Referent())

        def done(outcome: LookOutcome) -> Reply:
            seen = self._seen(outcome)
            if named:
                meant = Referent([pin for pin in named if pin in seen.pins] or named)
            else:
                meant = seen if seen.seen else Referent(topic)
            return then(replace(meant, private=is_private or seen.private))

        return self.look(turn, done)

    def look(self, turn: Turn, done: Callable[[LookOutcome], Reply]) -> Reply:
        return replace(turn.reply(""), look_request=LookRequest(LookPurpose.IDENTIFY, "", done))

    def named(self, turn: Turn) -> list[Pin]:
        request, place = turn.request, self.place(turn)
        if request.thing is None:
            return [Pin(place=place)] if place else []
        return self._pins.meant(self.thing(turn, request.thing), place)

    def thing(self, turn: Turn, name: str) -> Named:
        """Return the thing with its owner, for the name that the request has."""
        owners, items = self._finder.owners, turn.items
        item = Item(name, items[0].lead if len(items) == 1 else Lead.NONE)
        is_storing = turn.request.kind in (Kind.NOTE, Kind.STICKER)
        return owners.told(item, None) if is_storing else owners.asked(item)

    def place(self, turn: Turn) -> Place | None:
        is_said = turn.request.place or turn.request.here
        return turn.spoken_place(self._finder)[0] if is_said else None

    def turn_to(
        self, turn: Turn, pin: Pin, note_ids: Sequence[str] = (), made: bool = False
    ) -> None:
        conversation = turn.conversation
        conversation.turn_to(Named(pin.thing, pin.variety, pin.said) if pin.thing else None)
        conversation.noted = Noted(conversation.turn, pin, tuple(note_ids), made)

    def options(self, meant: Referent) -> str:
        names = self._pins.told_apart(meant.pins)
        if more := len(names[_OPTIONS_SPOKEN:]):
            names = [*names[:_OPTIONS_SPOKEN], self._book.say("and_more", count=more)]
        form = "several_seen" if meant.seen else "several"
        return self._pins.say(form, names=self._book.listed(names))

    def ask(
        self,
        turn: Turn,
        speech: str,
        pins: Sequence[Pin],
        on_pin: Callable[[Pin], Reply],
        on_nothing: Callable[[], Reply],
    ) -> Reply:
        """Ask which one, or what. A sentence that is no answer is taken as usual."""

        def answered(answer: Turn) -> Reply | None:
            pointing = self._parse_answer(answer)
            if pointing.nothing or answer.request.kind is Kind.NO:
                return on_nothing()
            if pointing.every and len({(pin.thing, pin.variety) for pin in pins}) == 1:
                return on_pin(Pin(pins[0].thing, pins[0].variety))
            chosen = self._among_options(answer, pointing, pins) or self._outside_options(
                answer, pointing, pins
            )
            if not chosen and answer.request.kind is Kind.YES:
                return self.ask(turn, speech, pins, on_pin, on_nothing)
            return self._settle(turn, chosen, on_pin, on_nothing)

        turn.conversation.follow_up = answered
        choices = tuple(self._pins.told_apart(pins[:_OPTIONS_SPOKEN]))
        return replace(turn.reply(speech, awaits=True), choices=choices)

    def allow_correction(
        self, turn: Turn, on_pin: Callable[[Pin], Reply], on_nothing: Callable[[], Reply]
    ) -> None:
        """Take "no, the boiler" as the next thing said."""

        def answered(answer: Turn) -> Reply | None:
            pointing = self._parse_answer(answer)
            chosen = self._outside_options(answer, pointing, ()) if pointing.corrects else []
            return self._settle(turn, chosen, on_pin, on_nothing)

        turn.conversation.follow_up = answered

    def _settle(
        self,
        turn: Turn,
        chosen: Sequence[Pin],
        on_pin: Callable[[Pin], Reply],
        on_nothing: Callable[[], Reply],
    ) -> Reply | None:
        if len(chosen) < 2:
            return on_pin(chosen[0]) if chosen else None
        question = sentences(self.options(Referent(chosen)), self._pins.say("which"))
        return self.ask(turn, question, chosen, on_pin, on_nothing)

    def _parse_answer(self, answer: Turn) -> Pointing:
        return self._language.understanding.notes.pointing(answer.text, answer.known)

    def _among_options(self, answer: Turn, pointing: Pointing, pins: Sequence[Pin]) -> list[Pin]:
        if isinstance(answer.request, ChoiceRequest) and answer.request.index is not None:
            return list(pins[answer.request.index :][:1])
        words, described = self._language.grammar.words, self._pins.told_apart(pins)
        each = list(zip(pins, map(words, described), strict=True))
        exact = [pin for pin, said in each if said == words(answer.text)]
        return exact or [pin for pin, said in each if set() < pointing.words <= {*said}]

    def _outside_options(self, answer: Turn, pointing: Pointing, pins: Sequence[Pin]) -> list[Pin]:
        """Take a name, a sticker, or another room for the same kind of thing."""
        if (request := pointing.request) is None:
            return []
        if request.code:
            found = is_code(request.code) and self._pins.objects.by_code(request.code)
            return [found.pin] if found else []
        named = self.named(replace(answer, request=request))
        kinds = {Named(pin.thing, pin.variety) for pin in pins if pin.thing}
        if named and request.thing is None and len(kinds) == 1:
            return self._pins.meant(kinds.pop(), named[0].place)
        return named

    def _where_spoken(self, turn: Turn) -> Place | None:
        unplaced = replace(turn, request=replace(turn.request, place=None))
        return unplaced.spoken_place(self._finder)[0]

    def _topic(self, turn: Turn) -> list[Pin]:
        conversation, named = turn.conversation, turn.conversation.thing
        is_stale = conversation.heard_ms - conversation.thing_ms > JUST_SPOKEN_MS
        if not conversation.thing_is_topic or (turn.request.shown and is_stale):
            return []
        if (noted := conversation.just_noted) and noted.pin:
            return [noted.pin]
        if conversation.candidates:
            return [Pin(self._names.named(name).thing) for name in conversation.candidates]
        return self._pins.meant(named) if named else []

    def _seen(self, outcome: LookOutcome) -> Referent:
        """Return what is in view. A sticker is exact, so it wins over recognition by appearance."""
        if outcome.view is None or outcome.look is None:
            return Referent()
        if outcome.look.private:
            return Referent(private=True)
        by_code = {c: self._pins.objects.by_code(c) for c in codes_read(outcome.view.text)}
        if free := [code for code, found in by_code.items() if found is None]:
            return Referent(free_code=free[0] if len(by_code) == 1 else "", seen=True)
        pins = [found.pin for found in by_code.values() if found] or [
            pin
            for thing in outcome.look.things
            if thing.taught and thing.certainty is Certainty.SURE
            for pin in self._pins.meant(self._names.named(thing.name))
        ]
        return Referent(list(dict.fromkeys(pins)), seen=bool(pins))
