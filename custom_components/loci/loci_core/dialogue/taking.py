"""Being told that a thing has left its place, with no word of where it is now."""

from collections.abc import Callable
from dataclasses import replace

from ..clock import Clock
from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..language.request import Kind, TakenRequest
from ..memory.household import Memory
from ..memory.model import Place
from ..memory.whereabouts import Clue, standing
from ..results import Reply, Update
from .finder import Finder
from .history import History
from .turn import Turn, TurnOf


class Taking:
    def __init__(
        self,
        language: Language,
        memory: Memory,
        finder: Finder,
        clock: Clock,
        on_update: Callable[[Update], None],
    ) -> None:
        self._names = language.things
        self._book = language.book
        self._memory = memory
        self._finder = finder
        self._history = History(language, memory, finder)
        self._clock = clock
        self._on_update = on_update

    def on_request(self, turn: TurnOf[TakenRequest]) -> Reply:
        book, request, conversation = self._book, turn.request, turn.conversation
        named = self._names.named(request.thing) if request.thing else conversation.thing
        if named is None:
            return turn.say("which_thing")
        doubtful = request.doubtful or not (request.thing or conversation.thing_is_topic)
        doubtful |= request.perhaps_some
        conversation.turn_to(named)
        place, preposition = self._finder.spoken_place(turn) if request.place else (None, None)
        clues = self._left(named, place)
        if not clues:
            where = place and book.about("nothing_there", named, where=book.at(place, preposition))
            return turn.reply(sentences(where or "", book.about("not_taken", named)))
        if any(clue.stay.space not in self._memory.audience.writable for clue in clues):
            return turn.reply(book.about("not_taken_privately", named))
        stay, evidence = clues[0].stay, clues[0].evidence
        where = book.at(stay.place, evidence.preposition) if stay.place else ""
        claim = book.about("is_not_at", Named(stay.thing, stay.variety, stay.said), where=where)
        # It may have been put back since the time that is named.
        if doubtful or request.period or request.vague_time:
            question = book.say("confirm_put", claim=claim)
            return turn.confirm(question, lambda: self._store(turn, named, clues, claim))
        return self._store(turn, named, clues, claim)

    def _left(self, named: Named, place: Place | None) -> list[Clue]:
        """Return what says that it is in the one place that it has left. A tracker knows best."""
        found = self._finder.whereabouts(named)
        clues = [
            clue
            for clue in standing(self._memory.stays(named.thing.key))
            if found and any(clue.stay == each.stay for each in found.clues)
            if clue.stay.place and not clue.evidence.tracked
            if not named.variety or clue.stay.variety == named.variety
        ]
        if place is not None:
            clues = [clue for clue in clues if self._history.is_at(clue, place)]
        elif found and found.individual:
            clues = [clue for clue in clues if clue.stay.place == found.best.stay.place]
        else:
            return []
        is_one = len({(clue.stay.place, clue.stay.variety) for clue in clues}) == 1
        several = any(c.evidence.setting and c.evidence.setting.count > 1 for c in clues)
        return clues if is_one and not several else []

    def _store(self, turn: Turn, named: Named, clues: list[Clue], claim: str) -> Reply:
        stays = [clue.stay for clue in clues]
        update = Update(frozenset({named.thing.key}), deliberate=True)
        memory, now_ms = self._memory, self._clock()
        with memory.together():
            memory.tell_gone(stays, now_ms)
            changes = memory.noticed.told_gone(stays, now_ms)
        self._on_update(replace(update, changes=changes))

        def undo() -> Reply:
            with memory.together():
                memory.tell_gone(stays, None)
                memory.noticed.take_back(changes)
            self._on_update(update)
            return replace(turn.say("left_as_it_was"), kind=Kind.UNDO)

        turn.conversation.undo = (turn.conversation.turn, undo)
        turn.conversation.turn_to(named, [stays[0].place])
        return turn.say("put_stored", claim=claim)
