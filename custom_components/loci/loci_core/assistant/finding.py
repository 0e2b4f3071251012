"""Questions about things and places, their follow-ups, and what is in view of a pendant."""

from collections.abc import Iterable
from dataclasses import fields, replace

from ..features import Features
from ..ingest import IngestResult, RecognisedThing
from ..language import (
    ChoiceRequest,
    HowManyRequest,
    Item,
    Kind,
    Lead,
    Named,
    Request,
    WhatsInRequest,
    WhenSeenRequest,
    WhereIsRequest,
    sentences,
)
from ..model import Certainty, Place
from ..privacy import UNSURE
from ..things import Answer, Clue, History, Status, Stock, Whereabouts, Wording, page_of
from .conversation import LookOutcome, LookPurpose, LookRequest, Reply, Turn, TurnOf

_THINGS_SPOKEN = 4
_SAME_KIND_SPOKEN = 2


class FindHandler:
    def __init__(self, features: Features) -> None:
        language, things = features.language, features.things
        self._names = language.things
        self._book = language.book
        self._grammar = language.grammar
        self._language = language
        self._finder = finder = features.finder
        self._history = History(language, things, finder)
        self._stock = Stock(language, finder)
        self._contents = features.contents

    def about_thing(self, turn: Turn, *, in_passing: bool = False) -> Reply:
        """Answer where a thing is, or when it was seen. One asked for `in_passing` is named."""
        words = turn.request.thing
        if words is None:
            unnamed = isinstance(turn.request, WhereIsRequest) and turn.request.unnamed
            named = None if unnamed else turn.conversation.thing
            if named is not None:
                reply = self._about(turn, named)
                turn.has_more()
                return reply
            return self.ask_for_name(turn) if turn.speaker.pendant_id else self._no_thing()
        replies, items = [], turn.items
        if items[1:] and self._finder.misheard_thing(words, turn.times):  # "Meds and box".
            items = (replace(items[0], name=words),)
        for item in items:
            named, heard = self._meant(turn, item)
            is_asked = not (items[1:] or heard or in_passing) and self._is_just(item, named)
            reply = self._about(turn, named, is_asked=is_asked)
            replies.append(reply.after("" if turn.page else heard))
        turn.has_more()
        if len(replies) == 1:
            return replies[0]
        turn.conversation.turn_to(None)
        return turn.reply(sentences(*(reply.speech for reply in replies)))

    def how_many(self, turn: TurnOf[HowManyRequest]) -> Reply:
        request, parts = turn.request, []
        meant = [self._meant(turn, item) for item in turn.items]
        if not meant and turn.conversation.thing:
            meant = [(turn.conversation.thing, "")]
        if not meant:
            return self._no_thing()
        place = self._place(turn)[0] if request.place or request.here else None
        for named, heard in meant:
            if (
                self._names.is_container(named.thing.name)
                and self._finder.tree.of_a_kind(named.thing.name)[1:]
            ):
                turn.has_more()
                return turn.reply(self._contents.of_a_kind(named, place, turn.page))
            count = self._stock.how_many(
                named, place, turn.times, turn.page, any_at_all=request.any_at_all
            )
            parts += ["" if turn.page else heard, count]
        turn.conversation.turn_to(meant[0][0] if len(meant) == 1 else None)
        if not any(self._stock.knows(named) for named, _ in meant):
            # Another agent may keep the pantry.
            return Reply(Kind.NOT_OURS, sentences(*parts), understood=True)
        turn.has_more()
        return turn.reply(sentences(*parts))

    def ask_for_name(self, turn: Turn) -> Reply:
        """Ask what is lost. A pause for thought may have cut the question off before it."""

        def named(answer: Turn) -> Reply | None:
            words = answer.request.words if isinstance(answer.request, ChoiceRequest) else None
            if not words or not self._is_thing(words, answer):
                return None
            return self.about_thing(
                replace(
                    answer,
                    request=WhereIsRequest(Kind.WHERE_IS, words, items=(Item(words, Lead.MY),)),
                )
            )

        turn.conversation.turn_to(None)
        turn.conversation.follow_up = named
        return turn.reply(self._book.say("what_lost"), awaits=turn.can_follow_up)

    def about_any_of(self, turn: Turn, names: list[str]) -> str:
        """Say where the first of these things with a known place is, or return ""."""
        words = next(filter(self._is_remembered, names), None)
        asked = replace(turn, request=WhereIsRequest(Kind.WHERE_IS, words))
        return self.about_thing(asked, in_passing=True).speech if words else ""

    def about_place(self, turn: Turn) -> Reply:
        if turn.request.refers_back and not turn.request.place:
            return self._about_that_place(turn)
        turn.conversation.turn_to(None)
        request = turn.request
        if not isinstance(request, WhatsInRequest):  # A follow-up, such as "and the hall?".
            shared = {each.name: getattr(request, each.name) for each in fields(Request)}
            turn = turn.with_request(WhatsInRequest(**shared))
        turn.has_more()
        return turn.reply(sentences(*map(self._in_place, turn.for_each_place())))

    def _in_place(self, turn: Turn) -> str:
        request, (place, preposition, heard) = turn.request, self._place(turn)
        if isinstance(request, WhatsInRequest) and request.of_a_kind and request.thing:
            there = place if request.place or request.here else None
            listing = self._contents.of_a_kind(self._names.named(request.thing), there, turn.page)
        elif place is None:
            listing = "" if turn.page else self._book.say("name_a_place")
        else:
            listing = self._contents.of(place, preposition, request.period, turn.times, turn.page)
        return sentences(heard, listing)

    def _about_that_place(self, turn: Turn) -> Reply:
        """Take "what's in it?", which means the box just spoken of, or else the last place."""
        topic, offered = turn.conversation.thing, turn.conversation.offered
        is_box = topic is not None and self._names.is_container(topic.thing.name)
        boxes = self._finder.tree.places_of(topic) if topic else []
        place = next(filter(None, (*boxes, *([] if is_box else offered))), None)
        if place is not None:
            name = self._grammar.owning(place.owner, place.name)
        elif topic is not None and is_box:
            name = topic.thing.name
        else:
            return self._no_thing()
        return self.about_place(turn.with_request(replace(turn.request, place=name)))

    def not_there(self, turn: Turn) -> Reply:
        conversation, words = turn.conversation, turn.request.thing
        if turn.page:
            return self._more_of_offered(turn)
        for asked in (self._finder.asked(item, turn.chosen) for item in turn.items[:1]):
            if asked != conversation.thing:
                self._about(turn, asked)
        if (named := conversation.thing) is None:
            return turn.say("which_thing")
        if turn.request.place and (searched := turn.spoken_place(self._finder)[0]):
            best = next(iter(self._clues(turn)), None)
            if best is None or not self._history.is_at(best, searched):
                return self._about(replace(turn, request=Request(Kind.NOT_THERE, words)), named)
            conversation.offered += [best.stay.place, searched]
        ruled_out = {place.key for place in conversation.offered if place}
        speech, place = self._history.elsewhere(named, ruled_out, turn.times)
        conversation.turn_to(named, [*conversation.offered, place])
        if place is None:
            _has_more_of_it(turn)
        else:
            turn.with_request(Request(Kind.NOT_THERE)).has_more()
        return replace(turn.reply(speech), thing=named.thing.name.lower())

    def _more_of_offered(self, turn: Turn) -> Reply:
        """Give the details of the place that was offered last."""
        named, (*_, place) = turn.conversation.thing, [None, *turn.conversation.offered]
        turn.has_more()
        if named is None or place is None or turn.page > 1:
            return turn.reply("")
        there = self._history.in_place(named, place, turn.times.when, how_long=False)
        return turn.reply(there or "")

    def which_one(self, turn: Turn) -> Reply:
        if candidates := turn.conversation.candidates:
            names = self._finder.listed(candidates)
            return turn.reply(self._book.say("ambiguous", names=names), awaits=True)
        page = page_of(self._clues(turn), 0)
        parts = [self._finder.answers.clue(clue, turn.times.ago, "then") for clue in page.items]
        _has_more_of_it(turn)
        return turn.reply(sentences(*parts, page.rest(self._book))) if parts else self._no_thing()

    def choice(self, turn: TurnOf[ChoiceRequest]) -> Reply:
        """Take "the car ones", "the second", "the other one", "and yesterday?" or "my wallet?"."""
        conversation, words = turn.conversation, turn.request.words
        request = replace(turn.request, kind=Kind.WHERE_IS)
        if conversation.last_kind is Kind.WHATS_IN and self._names.is_everyday_place(words):
            request = replace(request, kind=Kind.WHATS_IN, place=words)
            return self.about_place(replace(turn, request=request))
        turn = replace(turn, request=request)
        if conversation.thing is None:
            # Someone who says only "my purse" to a pendant is looking for it.
            if turn.speaker.pendant_id and self._is_remembered(words):
                return self._about(turn, self._own(words))
            return self._no_thing()
        if request.asks_if_sure:
            in_full = self._about(replace(turn, page=1), conversation.thing)
            return self._with_caveat(in_full, conversation.thing)
        if request.other:
            fresh = [c for c in self._clues(turn) if c.stay.place not in conversation.offered]
            if conversation.candidates:
                return self.which_one(turn)
            return self._one_clue(turn, fresh[0]) if fresh else turn.say("no_other")
        if request.index is not None:
            options = conversation.candidates or self._clues(turn)
            if not -len(options) <= request.index < len(options):
                return self._no_thing()
            option = options[request.index]
            if isinstance(option, Clue):
                return self._one_clue(turn, option)
            return self._about(turn, self._names.named(option))
        if request.whose or request.mine:
            return self._of_another_owner(turn, conversation.thing, request.whose)
        if not (words or request.period or request.place):  # "When was that?"
            return self._about(
                turn.with_request(WhenSeenRequest(Kind.WHEN_SEEN)), conversation.thing
            )
        if not words:
            return self._about(turn, conversation.thing)
        said = set(self._grammar.words(words))
        chosen = [
            name
            for name in conversation.candidates
            if said <= {*self._grammar.stems(name), *self._grammar.words(name)}
        ]
        varieties = (clue.stay.variety for clue in self._clues(turn))
        chosen += [name for name in varieties if said <= set(self._grammar.words(name))]
        if len(chosen) == 1:
            return self._about(turn, self._names.named(chosen[0]))
        if self._is_thing(words, turn):
            return self._about(turn, self._own(words))
        return self._no_thing()

    def _of_another_owner(self, turn: Turn, topic: Named, whose: str) -> Reply:
        """Ask the same of somebody else's, or with no owner of the speaker's own."""
        name = self._book.called(self._names.unowned(topic.thing.name))
        if whose and not self._language.people.called(whose):
            return self._no_thing()
        item = self._finder.owners.item(name, whose) if whose else Item(name, Lead.MY)
        return self._about(turn, self._finder.asked(item, turn.chosen))

    def _meant(self, turn: Turn, item: Item) -> tuple[Named, str]:
        """Return the thing, and a sentence to say first if it is not just what was asked."""
        finder = self._finder
        if (name := finder.misheard_thing(item.name, turn.times)) is None:
            named = finder.asked(item, turn.chosen)
            lacks = item.lead is Lead.MY and finder.owners.is_only_others(named)
            return named, self._book.about("none_of_yours", named) if lacks else ""
        meant = finder.asked(replace(item, name=name), turn.chosen)
        return meant, self._book.say("taken_as", heard=item.name, meant=self._book.subject(meant))

    def _own(self, words: str) -> Named:
        """Return the thing for a name that is said alone: the speaker's own, if they have one."""
        return self._finder.owners.asked(Item(words, Lead.MY))

    def _is_just(self, item: Item, named: Named) -> bool:
        """Tell whether a thing is just what the words said, so that the answer need not name it."""
        said, own = self._names.named(item.name), self._book.listeners(self._book.called(named))
        return said.key == (self._names.named(own) if own else named).key

    def _about(self, turn: Turn, asked: Named, *, is_asked: bool = False) -> Reply:
        request, times = turn.request, turn.times
        # A bare place could seem to be the one asked about, or where it was at the time.
        wording = _wording(
            turn, named=not is_asked or bool(request.period or request.place or request.here)
        )
        answer = self._finder.find(asked, times, wording, turn.speaker.geo)
        _has_more_of_it(turn)
        # Only a list of kinds has more than one page of details.
        if turn.page > 1 and (not answer.candidates or self._finder.owners.of_people(asked)):
            return turn.reply("")
        best = answer.found.best if answer.found else None
        named = Named(best.stay.thing) if best and best.stay.thing.key != asked.thing.key else asked
        place, preposition, heard = None, None, ""
        if request.place or request.here:
            place, preposition, heard = self._place(turn)
        parts, offered = [answer.speech], [best] if best else []
        if request.period and answer.status in (Status.FOUND, Status.GONE, Status.NEVER_SEEN):
            if then := self._history.during(named, place, request.period):
                when = times.when if wording.full else times.moment
                parts, offered = [self._finder.answers.clue(c, when, "then") for c in then], then
            elif absent := self._history.absence(named, place, preposition, request.period, times):
                parts = [absent, answer.speech if best else ""]
        elif answer.found:
            parts = self._at_place(turn, named, place, preposition, answer, answer.found)
        if answer.found and len(answer.found.clues) == 1 and answer.found.best.stay.variety:
            stay = answer.found.best.stay
            named = Named(named.thing, stay.variety, stay.said)  # That is now "it".
        turn.conversation.turn_to(named, (clue.stay.place for clue in offered), answer.candidates)
        reply = turn.reply(sentences(heard, *parts), awaits=answer.asks)
        name = self._book.listeners(asked.thing.name) or asked.thing.name
        return replace(reply, thing=name.lower(), answer=answer)

    def _with_caveat(self, reply: Reply, named: Named) -> Reply:
        if reply.answer is None or reply.answer.status is not Status.FOUND:
            return reply
        return replace(reply, speech=sentences(self._book.about("only_then", named), reply.speech))

    def _at_place(
        self,
        turn: Turn,
        named: Named,
        place: Place | None,
        preposition: str | None,
        answer: Answer,
        found: Whereabouts,
    ) -> list[str]:
        """Return the sentences for a question that may name a place."""
        how_long = isinstance(turn.request, WhenSeenRequest) and turn.request.how_long
        place = place or (found.best.stay.place if how_long else None)
        if place is None:
            return [answer.speech]
        if turn.request.kind is Kind.WHERE_IS and any(
            self._history.is_at(clue, place) for clue in found.clues
        ):
            is_sure = (
                found.best.firm and answer.status is Status.FOUND and not answer.may_be_another
            )
            # "Is my inhaler in the bag?" gets no yes for Anna's.
            owners, thing = self._finder.owners, found.best.stay.thing
            is_others = bool(owners.owner_of(thing)) and not owners.is_listeners(thing)
            is_sure &= not (is_others and any(item.lead is Lead.MY for item in turn.items))
            is_there = is_sure and self._history.is_at(found.best, place)
            return [self._book.say("stock_yes") if is_there else "", answer.speech]
        when = _wording(turn).when(turn.times)
        there = self._history.in_place(named, place, when, how_long=how_long)
        if there is None:
            where = self._book.at(place, preposition)
            return [self._book.about("nothing_there", named, where=where), answer.speech]
        if turn.request.kind is Kind.WHERE_IS:
            return [answer.speech, there]
        return [there] if self._history.is_at(found.best, place) else [there, answer.speech]

    def _clues(self, turn: Turn) -> tuple[Clue, ...]:
        """Query the thing's places again, as they may have changed since the last turn."""
        named = turn.conversation.thing
        found = None if named is None else self._finder.whereabouts(named)
        return found.clues if found else ()

    def _one_clue(self, turn: Turn, clue: Clue) -> Reply:
        conversation = turn.conversation
        conversation.turn_to(conversation.thing, [*conversation.offered, clue.stay.place])
        alone = Whereabouts(clue, (), (), clue.individual, clue.evidence.at_ms)
        answer = self._finder.found(alone, turn.times)
        _has_more_of_it(turn)
        return replace(turn.reply(answer.speech), thing=clue.stay.thing.name.lower(), answer=answer)

    def _place(self, turn: Turn) -> tuple[Place | None, str | None, str]:
        """Return the place, its preposition, and a sentence to say if it was matched by sound."""
        place, preposition = turn.spoken_place(self._finder)
        words = turn.request.place
        if words and (meant := self._finder.places.misheard(words)):
            heard = self._book.say("taken_as", heard=words, meant=meant.name)
            return meant, preposition, "" if turn.page else heard
        return place, preposition, ""

    def _is_remembered(self, words: str) -> bool:
        named = self._own(words) if self._names.is_name(words) else None
        return named is not None and self._finder.whereabouts(named) is not None

    def _is_thing(self, words: str, turn: Turn) -> bool:
        if self._language.is_vague(words) or not self._names.is_name(words):
            return False
        answer = self._finder.find(self._names.named(words), turn.times)
        return answer.status is not Status.UNKNOWN_THING or self._names.is_everyday_thing(words)

    def _no_thing(self) -> Reply:
        """Give up: a follow-up with nothing before it is probably meant for someone else."""
        return Reply.not_understood(self._book)


class InViewHandler:
    def __init__(self, features: Features, finding: FindHandler) -> None:
        self._names = features.language.things
        self._book = features.language.book
        self._phrases = self._book.phrases["ahead"]
        self._finder = features.finder
        self._finding = finding

    def for_thing(self, turn: Turn) -> Reply:
        """Look for a thing through the pendant. If it is not in view, say where it last was."""
        request = WhereIsRequest(Kind.WHERE_IS, turn.request.thing, items=turn.request.items)
        turn = replace(turn, request=request)
        remembered, named = self._finding.about_thing(turn), turn.conversation.thing
        if named is None or remembered.awaits_answer:
            return remembered
        found = remembered.answer and remembered.answer.found

        def from_memory(reason: str) -> Reply:
            return replace(remembered, speech=sentences(reason, remembered.speech if found else ""))

        def done(outcome: LookOutcome) -> Reply:
            if (look := outcome.look) is None or look.private:
                return from_memory(self._why_no_look(outcome))
            if seen := self._matching(named, look):
                return turn.reply(self._describe_all(seen[:_SAME_KIND_SPOKEN]))
            return from_memory(self._say("absent", subject=self._book.subject(named)))

        if not self._finder.can_recognise(named.thing) and not self._finder.is_taught(named):
            unknown = self._say("unknown", subject=self._book.subject(named))
            return from_memory(unknown) if found else remembered
        return replace(turn.reply(""), look_request=LookRequest(LookPurpose.IDENTIFY, "", done))

    def for_everything(self, turn: Turn) -> Reply:
        def done(outcome: LookOutcome) -> Reply:
            if (look := outcome.look) is None or look.private:
                return turn.reply(self._why_no_look(outcome))
            sure = [each for each in look.things if each.taught or each.certainty is Certainty.SURE]
            things = _likeliest_first(sure or look.things)[:_THINGS_SPOKEN]
            text = self._say("text") if look.text and look.text.lines else ""
            return turn.reply(
                sentences(self._describe_all(things) if things else self._say("none"), text)
            )

        turn.conversation.turn_to(None)
        return replace(turn.reply(""), look_request=LookRequest(LookPurpose.IDENTIFY, "", done))

    def _matching(self, named: Named, look: IngestResult) -> list[RecognisedThing]:
        each = [(seen, self._names.named(seen.name)) for seen in look.things]
        own = [seen for seen, other in each if seen.taught and other == named]
        return _likeliest_first(
            own or (s for s, other in each if other.thing.key == named.thing.key)
        )

    def _describe_all(self, things: Iterable[RecognisedThing]) -> str:
        parts = dict.fromkeys(map(self._describe, things))
        return self._say("seen", things=self._phrases["next"].join(parts))

    def _describe(self, seen: RecognisedThing) -> str:
        subject = self._book.subject(self._names.named(seen.name), yours=seen.taught)
        if seen.certainty is not Certainty.SURE:
            subject = self._say("maybe", subject=subject)
        column, row = (min(int(fraction * 3), 2) for fraction in (seen.box.x, seen.box.y))
        way = self._phrases["across"][column]
        if height := ("high", None, "low")[row]:
            way = self._say(height, way=way)
        return self._say("at", subject=subject, way=way)

    def _why_no_look(self, outcome: LookOutcome) -> str:
        if outcome.look is not None:
            return self._say(
                "maybe_private" if outcome.look.occasion.place == UNSURE else "private"
            )
        return outcome.refusal or str(self._book.phrases["framing"]["no_frame"])

    def _say(self, form: str, **fields: str) -> str:
        return self._book.fill(self._phrases[form], **fields)


def _wording(turn: Turn, *, named: bool = True) -> Wording:
    return Wording(named, turn.request.kind is Kind.WHEN_SEEN, turn.page > 0, turn.page)


def _has_more_of_it(turn: Turn) -> None:
    """Let "tell me more" give the details of the thing that is now the topic."""
    turn.with_request(WhereIsRequest(Kind.WHERE_IS, period=turn.request.period)).has_more()


def _likeliest_first(things: Iterable[RecognisedThing]) -> list[RecognisedThing]:
    """Sort taught things first, then sure ones, then those nearest the middle of the view."""
    return sorted(
        things,
        key=lambda s: (not s.taught, s.certainty is not Certainty.SURE, abs(s.box.x - 0.5)),
    )
