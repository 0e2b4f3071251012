"""Being asked to forget. Whatever is wide or doubtful, or was told or taught, needs a yes."""

from collections.abc import Callable
from dataclasses import replace

from ..clock import MINUTE_MS, Clock
from ..db.state import HOUSEHOLD
from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..language.request import ForgetRequest
from ..language.times import JUST_NOW_MS
from ..memory import Memory
from ..model import Period
from ..objects.subjects import NotePins
from ..privacy import policy
from ..privacy.audience import Role
from ..privacy.scope import Forgotten, Scope
from ..things.finder import Finder
from ..updates import Update
from .conversation import Conversations, Reply, TurnOf
from .readings.aloud import ReadHandler

BRIEF_MS = 15 * MINUTE_MS


class ForgetHandler:
    def __init__(
        self,
        language: Language,
        memory: Memory,
        finder: Finder,
        conversations: Conversations,
        clock: Clock,
        on_update: Callable[[Update], None],
        reading: ReadHandler,
        subjects: NotePins,
    ) -> None:
        self._subjects = subjects
        self._reading = reading
        self._names = language.things
        self._book = language.book
        self._memory = memory
        self._finder = finder
        self._conversations = conversations
        self._clock = clock
        self._on_update = on_update

    def forget(self, scope: Scope) -> Forgotten:
        scope = self.allowed(scope)
        # A deleted space, whose audience has no household in it, leaves nothing behind.
        if HOUSEHOLD in self._memory.audience.spaces:
            private = filter(self._finder.is_private, self._memory.places())
            scope = replace(scope, kept_out_of=frozenset(place.key for place in private))
        try:
            return self._memory.forget(self._reading.widened(scope))
        finally:  # On a full disk it may be forgotten, with only the file's rewriting left undone.
            self._conversations.wipe()
            self._on_update(Update(frozenset(), deliberate=True, forgot=True))

    def allowed(self, scope: Scope) -> Scope:
        return policy.forgettable(self._memory.audience, scope, self._clock())

    def notes_in(self, scope: Scope) -> int:
        return self._subjects.notebook.would_forget(self._reading.widened(scope))

    def on_request(self, turn: TurnOf[ForgetRequest]) -> Reply:
        request, book, finder = turn.request, self._book, self._finder
        if not turn.speaker.can_confirm:
            return turn.say("cannot_forget_here")
        if request.vague_time:
            return turn.say("forget_when")
        scope = Scope(period=request.period.period if request.period else None)
        if request.just_seen:
            now_ms = self._clock()
            scope = Scope(period=Period(now_ms - JUST_NOW_MS, now_ms), tellings=False)
        doubtful = request.doubtful or request.indirect
        things, words = [], []
        for name in finder.each_thing(request.thing):
            named = finder.misheard_thing(name, turn.times) or self._names.named(name)
            answer = finder.find(named, turn.times)
            if answer.candidates:
                turn.conversation.turn_to(None)
                return turn.say("forget_which", names=book.listed(answer.candidates))
            is_label = self._memory.objects.any_with("label_key", [named.key])  # Not its twins too.
            if (
                answer.found
                and answer.found.best.stay.thing.key != named.thing.key
                and not is_label
            ):
                named = Named(answer.found.best.stay.thing)
            doubtful |= named != self._names.named(name)
            stays = self._memory.stays(named.thing.key)
            told = {stay.variety: stay.said for stay in stays if stay.variety}
            if told and not named.variety:  # All of them would go, so each is named.
                doubtful = True
                things += [Named(named.thing, *each) for each in sorted(told.items())]
            things.append(named)
        if things:
            words.append(book.say("scope_thing", subject=book.listed([*map(book.subject, things)])))
        if request.place is not None or request.here:
            place, _ = finder.spoken_place(turn)
            if place is None:
                return turn.say("room_unknown")
            places = finder.within(place)
            scope = replace(scope, place_keys=frozenset(each.key for each in places))
            words.append(book.listed([book.at(each, book.say("scope_place")) for each in places]))
        if (period := scope.period) is not None:
            words.append(
                book.say("scope_time", span=turn.times.span(period.start_ms, period.end_ms))
            )
        scopes = [self.of_thing(scope, named) for named in things] or [self.allowed(scope)]
        spared = book.say("household_keeps") if any(each.only_private for each in scopes) else ""
        if all(each.only_private for each in scopes):
            words.append(book.say("scope_private"))
        if authors := scopes[0].authors:
            words.append(book.say(self._whose(authors)))
        described = " ".join(words) or book.say("scope_all")

        def act() -> Reply:
            every = (stay for named in things for stay in self._memory.stays(named.thing.key))
            is_tracked = any(stay.newest.tracked for stay in every)
            any_gone = {self.forget(each) for each in scopes} != {Forgotten()}
            turn.conversation.forgot = True
            form = "forgotten" if scope.tellings else "forgotten_seen"
            done = book.say(form if any_gone or not words else "nothing_to_forget", scope=described)
            return turn.reply(
                sentences(done, spared, book.say("still_tracked") if is_tracked else "")
            )

        narrow = bool(things) if period is None else period.end_ms - period.start_ms <= BRIEF_MS
        notes = sum(map(self.notes_in, scopes))
        if doubtful or notes or not narrow or any(map(self._memory.holds_told, scopes)):
            warning = self._subjects.say("forgets_notes", notes > 1, count=notes) if notes else ""
            question = book.say("confirm_forget", scope=described)
            return turn.confirm(sentences(question, warning), act)
        return act()

    def of_thing(self, scope: Scope, named: Named) -> Scope:
        """The household's necklace may be another than the private one, so it is spared."""
        has_two = self._memory.has_private_namesake(named.thing)
        return replace(
            scope, thing_key=named.thing.key, variety=named.variety, only_private=has_two
        )

    def _whose(self, authors: frozenset[str]) -> str:
        caller = self._memory.audience.caller
        if caller.id not in authors:
            return "scope_own_worn"
        forms = {Role.GUEST: "scope_own_speaker", Role.WEARER: "scope_own_pendant"}
        return forms.get(caller.role, "scope_own")
