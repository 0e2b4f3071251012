"""Being told where a thing is, or that it has left. A doubtful transcript stores nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..clock import MINUTE_MS
from ..features import Features
from ..language import Kind, Named, PutRequest, TakenRequest, UndoRequest, sentences
from ..model import Place
from ..things import Clue, History, Told, standing
from ..updates import Update
from .conversation import Reply, Turn, TurnOf

# A telling is stored with the present time. One about longer ago than this is confirmed first, as
# it could replace newer knowledge.
RECENT_MS = 15 * MINUTE_MS


@dataclass(frozen=True, slots=True)
class _Proposal:
    things: Sequence[Named]
    place: Place
    preposition: str | None
    replaces: Told | None = None
    follows: Told | None = None
    """The telling whose place it shares."""


class TellHandler:
    def __init__(self, features: Features) -> None:
        self._language = language = features.language
        self._names = language.things
        self._book = language.book
        self._finder = features.finder
        self._teller = features.teller
        self._corrections = features.corrections
        self._clock = features.clock
        self._on_update = features.publish

    def tell_again(self, turn: Turn, told: Told) -> Reply:
        """Move a telling to the space that this audience would choose."""
        return self._store(turn, _Proposal(told.things, told.place, told.preposition, told))

    def put(self, turn: TurnOf[PutRequest]) -> Reply:
        request, conversation = turn.request, turn.conversation
        if request.amends:
            return self._amend(turn)
        words = self._finder.each_thing(request.thing)
        things = [self._names.named(name) for name in words]
        doubtful = request.doubtful or request.vague_time
        if not things and conversation.thing is not None:
            things = [conversation.thing]
            doubtful |= not conversation.thing_is_topic
        if not things:
            return turn.say("which_thing")
        if any(self._language.is_person(named.thing) for named in things):
            return turn.say("no_people")
        conversation.turn_to(things[-1])
        place, preposition = turn.spoken_place(self._finder)
        told = conversation.just_told if request.same_place else None
        if request.same_place:
            if told is None:
                return turn.say("where_is_there")
            place, preposition = told.place, told.preposition
        if place is None:
            return turn.say("room_unknown")
        heard = _Proposal(things, place, preposition, follows=told)
        meant = _Proposal(
            [
                self._finder.misheard_thing(name, turn.times) or self._names.named(name)
                for name in words
            ]
            or things,
            (request.place and self._finder.misheard_place(request.place)) or place,
            preposition,
            follows=told,
        )
        if meant != heard:
            question = self._book.say("confirm_name", statement=self._statement(meant))
            return turn.confirm(
                question, lambda: self._store(turn, meant), lambda: self._offer(turn, heard)
            )
        if request.period is not None:
            doubtful |= request.period.period.start_ms < self._clock() - RECENT_MS
        return self._offer(turn, heard) if doubtful else self._store(turn, heard)

    def undo(self, turn: TurnOf[UndoRequest]) -> Reply:
        conversation = turn.conversation
        if turn.pending is not None:
            return turn.say("left_as_is")
        about_last = turn.request.about_last
        if about_last and not conversation.just_told and conversation.last_kind is not Kind.FORGET:
            return replace(turn.say("nothing_to_undo"), kind=Kind.NOT_OURS)
        if conversation.forgot:
            return turn.say("cannot_unforget")
        # LOCI hears only part of another agent's conversation, so "undo" may mean something else in
        # it.
        if not (turn.speaker.can_confirm or conversation.just_told):
            return replace(turn.say("nothing_to_undo"), kind=Kind.NOT_OURS)
        if (told := conversation.told) is None:
            return turn.say("nothing_to_undo")

        def act() -> Reply:
            conversation.told, conversation.offered = None, []
            taken = self._teller.take_back(told.receipts)
            return self._after_undo(turn, told) if taken else turn.say("nothing_to_undo")

        if conversation.just_told:
            return act()
        return turn.confirm(self._book.say("confirm_undo", statement=told.statement), act)

    def _after_undo(self, turn: Turn, told: Told) -> Reply:
        """Reply to an undone telling. Older evidence for that place is dropped only after a yes."""
        book, things, place = self._book, told.things, told.place
        if not (still := self._corrections.still(things, place, turn.times)):
            return turn.say("undone", statement=told.statement)
        speech = sentences(book.say("left_as_it_was"), still)
        if not (turn.can_follow_up and self._corrections.can_drop(things, place)):
            return turn.reply(speech)

        def act() -> Reply:
            for named in things:
                self._corrections.drop(named, place)
            self._on_update(Update(frozenset(n.thing.key for n in things), deliberate=True))
            return turn.reply(self._corrections.dropped(things, place, told.statement, turn.times))

        return turn.confirm(sentences(speech, book.say("drop_that_too")), act)

    def _statement(self, proposal: _Proposal) -> str:
        return self._teller.statement(proposal.things, proposal.place, proposal.preposition)

    def _amend(self, turn: Turn) -> Reply:
        """Take "no, the bedroom" or "no, my wallet", said to a read-back or to a question."""
        conversation, words = turn.conversation, turn.request.place or ""
        told = conversation.just_told
        is_telling = conversation.last_kind is Kind.PUT or turn.request.refers_back
        asked = is_telling and conversation.thing_is_topic
        things = (
            told.things if told else [conversation.thing] if asked and conversation.thing else []
        )
        if not things:
            return Reply.not_understood(self._book)
        if told is not None:
            whole = self._book.grammar.with_stand_in(words, told.place.name)
            turn = replace(turn, request=replace(turn.request, place=whole or None))
        place, preposition = turn.spoken_place(self._finder)
        if place is None:
            return turn.say("room_unknown")
        proposal = _Proposal(things, place, preposition, replaces=told)
        is_place = self._finder.is_known(place) or self._names.is_everyday_place(place.name)
        if told and not (is_place or turn.request.preposition) and self._names.is_name(words):
            things = [self._names.named(words)]
            proposal = _Proposal(things, told.place, told.preposition, replaces=told)
        plain = told is not None and is_place and turn.request.place == words
        return self._store(turn, proposal) if plain else self._offer(turn, proposal)

    def _offer(self, turn: Turn, proposal: _Proposal) -> Reply:
        question = self._book.say("confirm_put", statement=self._statement(proposal))
        return turn.confirm(question, lambda: self._store(turn, proposal))

    def _store(self, turn: Turn, proposal: _Proposal) -> Reply:
        if self._language.is_private(proposal.place):
            return turn.reply(str(self._language.private_place(proposal.place)))
        conversation = turn.conversation
        self._teller.take_back(proposal.replaces.receipts if proposal.replaces else ())
        # A named place need not be where the speaker stands.
        geo = turn.speaker.geo if proposal.place == turn.speaker.place else None
        like = proposal.replaces or proposal.follows
        told = self._teller.tell(proposal.things, proposal.place, proposal.preposition, geo, like)
        conversation.told = told
        conversation.told_turn, conversation.forgot = conversation.turn, False
        conversation.turn_to(told.things[-1], offered=[told.place])
        form = "put_stored_alone" if turn.request.tells_another else "put_stored"
        return turn.reply(
            sentences(self._book.say(form, statement=told.statement), told.who_can_know)
        )


class TakenHandler:
    def __init__(self, features: Features) -> None:
        self._names = features.language.things
        self._book = features.language.book
        self._things = features.things
        self._finder = features.finder
        self._teller = features.teller
        self._history = History(features.language, features.things, features.finder)

    def on_request(self, turn: TurnOf[TakenRequest]) -> Reply:
        book, request, conversation = self._book, turn.request, turn.conversation
        named = self._names.named(request.thing) if request.thing else conversation.thing
        if named is None:
            return turn.say("which_thing")
        doubtful = request.doubtful or not (request.thing or conversation.thing_is_topic)
        doubtful |= request.perhaps_some
        conversation.turn_to(named)
        place, preposition = turn.spoken_place(self._finder) if request.place else (None, None)
        clues = self._clues_for_place_left(named, place)
        if not clues:
            where = place and book.about("nothing_there", named, where=book.at(place, preposition))
            return turn.reply(sentences(where or "", book.about("not_taken", named)))
        if any(clue.stay.space not in self._things.audience.writable for clue in clues):
            return turn.reply(book.about("not_taken_privately", named))
        stay, evidence = clues[0].stay, clues[0].evidence
        where = book.at(stay.place, evidence.preposition) if stay.place else ""
        statement = book.about("is_not_at", Named(stay.thing, stay.variety, stay.said), where=where)
        # It may have been put back since the time that is named.
        if doubtful or request.period or request.vague_time:
            question = book.say("confirm_put", statement=statement)
            return turn.confirm(question, lambda: self._store(turn, named, clues, statement))
        return self._store(turn, named, clues, statement)

    def _clues_for_place_left(self, named: Named, place: Place | None) -> list[Clue]:
        """Return the clues for the place that the thing has left, if only one place can be meant.

        A tracker's clues are left out, since the tracker knows better than the speaker.
        """
        found = self._finder.whereabouts(named)
        clues = [
            clue
            for clue in standing(self._things.stays(named.thing.key))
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

    def _store(self, turn: Turn, named: Named, clues: list[Clue], statement: str) -> Reply:
        stays = [clue.stay for clue in clues]
        take_back = self._teller.tell_gone(named.thing, stays)

        def undo() -> Reply:
            take_back()
            return replace(turn.say("left_as_it_was"), kind=Kind.UNDO)

        turn.conversation.undo = (turn.conversation.turn, undo)
        turn.conversation.turn_to(named, [stays[0].place])
        return turn.say("put_stored", statement=statement)
