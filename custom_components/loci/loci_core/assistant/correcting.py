"""Being told that a sighting was of something else: "that's not a fridge"."""

from collections.abc import Sequence
from dataclasses import replace

from ..clock import MINUTE_MS
from ..features import Features
from ..language import Kind, Named, NotThatRequest, sentences
from ..model import Stay
from ..things import Clue, newest_first
from ..updates import Update
from .conversation import Reply, Turn, TurnOf

# An older sighting is confirmed before it is rejected, unless it was just spoken of.
JUST_SEEN_MS = 15 * MINUTE_MS


class CorrectionHandler:
    def __init__(self, features: Features) -> None:
        self._names = features.language.things
        self._book = features.language.book
        self._things = features.things
        self._finder = features.finder
        self._clock = features.clock
        self._on_update = features.publish
        self._corrections = features.corrections

    def on_request(self, turn: TurnOf[NotThatRequest]) -> Reply:
        book, request, conversation = self._book, turn.request, turn.conversation
        named = self._names.named(request.thing) if request.thing else conversation.thing
        if named is None:
            return Reply.not_understood(book)
        if request.thing and not request.not_mine:
            named = self._as_seen(named)
        own = request.not_mine or request.refers_back or bool(named.variety)
        own |= self._finder.is_taught(named) and request.indirect
        is_topic = conversation.thing is not None and conversation.thing.thing == named.thing
        if own and not self._finder.is_taught(named):
            # "Not my cup" may still be a cup, so the sighting is not rejected.
            speech = sentences(book.about("not_yours", named), self._finder.offer_to_learn(named))
            return turn.reply(speech)
        clue = self._sighting_meant(turn, named, own=own, is_topic=is_topic)
        if clue is None:
            return turn.reply(book.about("nothing_to_correct", named, yours=own))
        stay, evidence = clue.stay, clue.evidence
        seen = Named(stay.thing, stay.variety, stay.said)
        subject = book.subject(seen, yours=clue.individual)
        where = book.at(stay.place, evidence.preposition) if stay.place else book.say("somewhere")

        def act() -> Reply:
            wrong = self._corrections.reject(stay, evidence)
            self._on_update(Update(frozenset({stay.thing.key}), deliberate=True))
            conversation.turn_to(named)

            def undo() -> Reply:
                for each, rejections in wrong:
                    self._things.reinstate(each, rejections)
                self._on_update(Update(frozenset({stay.thing.key}), deliberate=True))
                return replace(turn.say("uncorrected", subject=subject), kind=Kind.UNDO)

            conversation.undo = (conversation.turn, undo)
            then = book.say("passed_over" if any(ids for _, ids in wrong) else "may_recur")
            still = self._corrections.still([seen], stay.place, turn.times)
            done = book.say("corrected", subject=subject, where=where)
            return turn.reply(sentences(done, then, still))

        stale = not is_topic and self._clock() - evidence.at_ms > JUST_SEEN_MS
        can_ask = turn.can_follow_up
        if request.doubtful or request.indirect or (can_ask and (stale or (clue.firm and own))):
            when = turn.times.when(evidence.at_ms, evidence.until_ms)
            question = book.say("confirm_correction", subject=subject, where=where, when=when)
            return turn.confirm(question, act)
        return act()

    def _as_seen(self, named: Named) -> Named:
        """ "That's not a mug" is about whichever was seen last: any mug, or the speaker's."""
        owners = self._finder.owners
        if not owners.is_listeners(named.thing):
            return named

        def last_seen_ms(each: Named) -> int:
            stays = self._things.stays(each.thing.key)
            return max((stay.last_seen_ms for stay in stays if not stay.newest.told), default=0)

        return max(owners.kind(named.thing), named, key=last_seen_ms)

    def _just_seen_here(self, turn: Turn, stays: Sequence[Stay]) -> Clue | None:
        """Prefer a sighting in the speaker's room: they probably mean what is in front of them."""
        place, now_ms = turn.spoken_place(self._finder)[0], self._clock()
        here = (
            Clue(stay, stay.newest)
            for stay in stays
            if place and stay.place and stay.place.key == place.key
            if stay.newest_sure is None or now_ms - stay.last_seen_ms <= JUST_SEEN_MS
        )
        return next(iter(newest_first(here)), None)

    def _sighting_meant(
        self, turn: Turn, named: Named, *, own: bool, is_topic: bool
    ) -> Clue | None:
        """Return the sighting that was just given as an answer, else the newest."""
        stays = [
            stay
            for stay in self._things.stays(named.thing.key)
            if not stay.newest.told and (not own or (stay.taught and stay.variety == named.variety))
        ]
        if turn.request.place or turn.request.here:
            place = turn.spoken_place(self._finder)[0]
            keys = {each.key for each in self._finder.tree.within(place)} if place else set()
            stays = [stay for stay in stays if stay.place and stay.place.key in keys]
        elif here := self._just_seen_here(turn, stays):
            return here
        elif is_topic and turn.conversation.offered:
            offered = [stay for stay in stays if stay.place == turn.conversation.offered[-1]]
            if offered:
                return newest_first(Clue(s, s.newest_sure or s.newest) for s in offered)[0]
        return next(iter(newest_first(Clue(stay, stay.newest) for stay in stays)), None)
