"""Being told where a thing is, and taking that back. A doubtful transcript stores nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ..clock import DAY_MS, MINUTE_MS
from ..errors import BadInputError
from ..features import Features
from ..language import (
    ChoiceRequest,
    Item,
    Kind,
    Lead,
    Named,
    PutRequest,
    UndoRequest,
    numbers_of,
    sentences,
)
from ..model import Link, Place, Quantity, Stay
from ..things import NAMES_SPOKEN, Placing, Told
from ..updates import Update
from .choosing import ask_which
from .conversation import Reply, Turn, TurnOf

# A telling is stored with the present time. One about longer ago than this is confirmed first, as
# it could replace newer knowledge.
RECENT_MS = 15 * MINUTE_MS
_YESTERDAY_MS = 2 * DAY_MS
_REFUSALS = ("private_place", "loop", "bad_quantity", "shared_count")


@dataclass(frozen=True, slots=True)
class Proposal:
    placings: Sequence[Placing]
    place: Place
    preposition: str | None
    replaces: Told | None = None
    follows: Told | None = None
    """The telling whose place it shares."""
    leaves: Sequence[Stay] = ()
    """Sightings that the move makes out of date."""
    apart: bool = False
    """The things were not named, and each stays as private as it was."""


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
        self._transaction = features.things.transaction
        self._stays = features.things.stays

    def tell_again(self, turn: Turn, told: Told) -> Reply:
        """Move a telling to the space that this audience would choose."""
        return self.store(turn, Proposal(told.placings, told.place, told.preposition, told))

    def put(self, turn: TurnOf[PutRequest]) -> Reply:
        request, conversation, finder = turn.request, turn.conversation, self._finder
        if request.amends:
            return self._amend(turn)
        if request.others:
            return self._each(turn)
        if any(map(self._stands_in, turn.items)):
            return self._with_the_last_kind(turn)
        doubtful = request.doubtful or self.may_be_outdated(turn)
        if request.everything:
            return self._move_everything(turn, doubtful=doubtful)
        if not (turn.items or conversation.thing):
            return turn.say("which_thing")
        doubtful |= not (turn.items or conversation.thing_is_topic)
        things = self.things(turn, turn.items)
        if any(self._language.is_person(named.thing) for named, _ in things):
            return turn.say("no_people")
        if any(self._is_area(named) for named, _ in things):
            return Reply.not_understood(self._book)
        conversation.turn_to(things[-1][0])
        if request.back:
            return self._put_back(turn, things[-1][0], doubtful=doubtful or len(things) > 1)
        place, preposition = turn.spoken_place(finder)
        if not (request.place or request.here or request.same_place):
            # "There are five left" is about the place where they are kept.
            things = [(self.counted(turn, named), item) for named, item in things[:1]]
            held = [stay for stay in self._teller.held(things[0][0]) if not stay.lent_to]
            spent = [s for s in self._stays(things[0][0].thing.key) if s.quantity == Quantity(0)]
            if turn.items[1:] or (stay := self._teller.one_of(held or spent, turn.chosen)) is None:
                return turn.say("no_place_given", name=self._book.plural(things[0][0]))
            place, preposition = stay.place, stay.newest.preposition
        told = conversation.just_told if request.same_place else None
        if request.same_place:
            if told is None:
                return turn.say("where_is_there")
            place, preposition = told.place, told.preposition
        if place is None:
            return turn.say("room_unknown")
        heard = Proposal(self._placings(turn, things, place), place, preposition, follows=told)
        items = [
            replace(item, name=finder.misheard_thing(item.name, turn.times) or item.name)
            for item in turn.items
        ]
        known = (request.place and finder.places.misheard(request.place)) or place
        if tuple(items) != turn.items or known != place:
            placings = self._placings(turn, self.things(turn, items) if items else things, known)
            meant = replace(heard, placings=placings, place=known)
            question = self._book.say("confirm_name", statement=self._statement(meant))
            return turn.confirm(
                question, lambda: self.store(turn, meant), lambda: self.offer(turn, heard)
            )
        if doubtful:
            return self.offer(turn, heard)
        return self._ask_whose(turn, self.store(turn, heard), things)

    def _stands_in(self, item: Item) -> bool:
        """Tell "the blue ones" from the Xbox one."""
        grammar = self._book.grammar
        rest = grammar.with_stand_in(item.name, "").strip()
        return rest != item.name and (grammar.is_plural(item.name) or self._names.is_ordinary(rest))

    def _with_the_last_kind(self, turn: TurnOf[PutRequest]) -> Reply:
        """Take "the blue ones" for blue pills, if pills have just been spoken of."""
        topic, conversation = turn.conversation.thing, turn.conversation
        if topic is None or conversation.thing_turn < conversation.turn - 1:
            return turn.say("not_stored")
        kind, fill = self._book.called(topic), self._book.grammar.with_stand_in
        items = tuple(
            replace(each, name=fill(each.name, kind)) if self._stands_in(each) else each
            for each in turn.items
        )
        if any(map(self._stands_in, items)):
            return turn.say("not_stored")
        return self.put(turn.with_request(replace(turn.request, items=items)))

    def _each(self, turn: TurnOf[PutRequest]) -> Reply:
        """Store the tellings that need no question, and then ask about the first that does."""
        conversation, said, stored, left = turn.conversation, [], [], []
        mute = replace(turn, speaker=replace(turn.speaker, can_confirm=False))
        for request in (replace(turn.request, others=()), *turn.request.others):
            request, before = replace(request, doubtful=turn.request.doubtful), conversation.told
            reply = self.put(mute.with_request(request))
            if conversation.told is None or conversation.told is before:
                left.append(request)
            else:
                said.append(reply.speech)
                stored.append(conversation.told)

        def undo() -> Reply:
            conversation.told = None
            for told in reversed(stored):
                self._teller.take_back(told.receipts)
            return replace(turn.say("left_as_it_was"), kind=Kind.UNDO)

        if stored:
            conversation.undo = conversation.turn, undo
        if not left:
            return turn.reply(sentences(*said))
        last = self.put(turn.with_request(replace(left[0], tells_another=bool(left[1:]))))
        return last.after(sentences(*said))

    def may_be_outdated(self, turn: Turn) -> bool:
        """Tell whether the time that is named is long ago, or before other news of the thing."""
        request, now_ms = turn.request, self._clock()
        if request.vague_time or request.period is None:
            return request.vague_time
        start_ms = request.period.period.start_ms
        if start_ms >= now_ms - RECENT_MS:
            return False
        if not start_ms and request.kind is Kind.LEND:
            return False  # "Until Sunday" says when it is due back.
        if start_ms < now_ms - _YESTERDAY_MS or not turn.items:
            return True
        keys = (self._finder.owners.asked(item).thing.key for item in turn.items)
        stays = (stay for key in keys for stay in self._stays(key))
        return any(max(stay.newest.at_ms, stay.gone_ms or 0) > start_ms for stay in stays)

    def recount(self, turn: TurnOf[ChoiceRequest]) -> Reply | None:
        """Take "no, six", said to the read-back of a count."""
        told, words = turn.conversation.just_told, turn.request.words
        count, rest = numbers_of(self._language.code).opening(words)
        if not (told and count and told.placings[0].count) or rest or told.placings[1:]:
            return None
        placings = [replace(told.placings[0], count=count)]
        turn = replace(turn, request=replace(turn.request, kind=Kind.PUT))
        return self.store(turn, Proposal(placings, told.place, told.preposition, told))

    def things(self, turn: Turn, items: Sequence[Item]) -> list[tuple[Named, Item]]:
        """Return each thing with the words for it, or else the thing last spoken of."""
        topic = turn.conversation.thing
        if not items and topic:
            said = next(iter(turn.request.items), Item(""))
            return [(topic, replace(said, name=topic.thing.name))]
        return [(self._finder.told(item, turn.chosen), item) for item in items]

    def counted(self, turn: Turn, named: Named) -> Named:
        """Return the thing, or the one that its name is short for: "two batteries"."""
        options = {f"thing {each.key}": each for each in self._finder.narrower(named.thing)}
        picked = [thing for option, thing in options.items() if option in turn.chosen]
        if len(options) > 1 and not picked:
            words = {option: thing.name for option, thing in islice(options.items(), NAMES_SPOKEN)}
            raise self._language.places.ambiguous(words)
        return next(map(Named, (*picked, *options.values())), named)

    def moving(self, turn: Turn, named: Named, item: Item, sources: Sequence[Stay]) -> Placing:
        """Return a move from one of these places. Ask which, if only some of them can move."""
        is_all = item.count is None and self._book.grammar.is_plural(item.name)
        # Where it cannot ask, all of them can move, but a count has to come from somewhere.
        chosen = turn.choices if item.count is None else turn.chosen
        origin = None if is_all and sources[1:] else self._teller.one_of(sources, chosen)
        count = item.count
        if origin and count is None and not self._book.grammar.is_plural(item.name):
            # "The hat" is one of the hats.
            count = 1 if self._book.is_plural(self._finder.answers.named(origin)) else None
        return Placing(named, count, origin is None and count is not None, origin=origin)

    def offer(self, turn: Turn, proposal: Proposal) -> Reply:
        question = self._book.say("confirm_put", statement=self._statement(proposal))
        return turn.confirm(question, lambda: self.store(turn, proposal))

    def store(self, turn: Turn, proposal: Proposal) -> Reply:
        conversation, teller = turn.conversation, self._teller
        # A named place need not be where the speaker stands.
        geo = turn.speaker.geo if proposal.place == turn.speaker.place else None
        like = proposal.replaces or proposal.follows
        try:
            with self._transaction():
                teller.take_back(proposal.replaces.receipts if proposal.replaces else ())
                told = teller.tell(
                    proposal.placings,
                    proposal.place,
                    proposal.preposition,
                    geo,
                    like,
                    apart=proposal.apart,
                )
        except BadInputError as error:
            if error.code not in _REFUSALS:
                raise
            return turn.reply(str(error))
        conversation.told = told
        conversation.told_turn, conversation.forgot = conversation.turn, False
        conversation.turn_to(told.things[-1], offered=[told.place])
        if proposal.leaves:
            conversation.undo = conversation.turn, self._with_gone(turn, told, proposal.leaves)
        form = "put_stored_alone" if turn.request.tells_another else "put_stored"
        return turn.reply(sentences(self._book.say(form, statement=told.statement), told.details))

    def undo(self, turn: TurnOf[UndoRequest]) -> Reply:
        conversation = turn.conversation
        if turn.pending is not None:
            return turn.say("left_as_is")
        about_last = turn.request.about_last
        if about_last and not conversation.just_told and conversation.last_kind is not Kind.FORGET:
            return replace(turn.say("nothing_to_undo"), kind=Kind.NOT_OURS)
        if conversation.forgot:
            return turn.say("cannot_unforget")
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
        if any(each.count is not None or each.adds for each in told.placings):
            return turn.say("left_as_it_was")  # Those that were there before still are.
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

    def _amend(self, turn: Turn) -> Reply:
        """Take "no, the bedroom" or "no, my wallet", said to a read-back or to a question."""
        conversation, words = turn.conversation, turn.request.place or ""
        told = conversation.just_told
        is_telling = conversation.last_kind is Kind.PUT or turn.request.refers_back
        asked = is_telling and conversation.thing_is_topic
        topic = [Placing(conversation.thing)] if asked and conversation.thing else []
        if not (things := told.placings if told else topic):
            return Reply.not_understood(self._book)
        if told is not None:
            whole = self._book.grammar.with_stand_in(words, told.place.name)
            turn = replace(turn, request=replace(turn.request, place=whole or None))
        place, preposition = turn.spoken_place(self._finder)
        if place is None:
            return turn.say("room_unknown")
        proposal = Proposal(things, place, preposition, replaces=told)
        is_place = self._finder.tree.is_known(place) or self._names.is_everyday_place(place.name)
        # After "I put box 5 in the van", "no, box 6" is another box.
        head = self._book.grammar.head
        is_alike = told is not None and head(words) == head(told.things[-1].thing.name) != head(
            told.place.name
        )
        is_place &= not is_alike or bool(turn.request.preposition)
        if told and not (is_place or turn.request.preposition) and self._names.is_name(words):
            named = self._finder.told(Item(words, turn.request.place_lead), turn.choices)
            things = [replace(told.placings[-1], named=named, origin=None)]
            things = [replace(each, adds=each.adds or each.count is not None) for each in things]
            proposal = Proposal(things, told.place, told.preposition, replaces=told)
        plain = told and (is_place or turn.request.preposition) and turn.request.place == words
        return self.store(turn, proposal) if plain else self.offer(turn, proposal)

    def _statement(self, proposal: Proposal) -> str:
        return self._teller.statement(proposal.placings, proposal.place, proposal.preposition)

    def _placings(
        self, turn: TurnOf[PutRequest], things: Sequence[tuple[Named, Item]], place: Place
    ) -> list[Placing]:
        request, teller, placings = turn.request, self._teller, []
        origin = self._origin(turn)
        for named, item in things:
            held = teller.held(named)
            others = [stay for stay in held if stay.place and stay.place.key != place.key]
            # "I also put box 4 in the loft" does not make it two boxes.
            is_box = self._names.is_container(item.name) and self._book.grammar.is_numbered(
                item.name
            )
            also = request.also and not (is_box or self._finder.tree.places_of(named))
            is_more = also or item.lead is Lead.SOME or item.count is not None
            if any(not stay.lent_to for stay in held) or self._finder.returned(named):
                others = [stay for stay in others if not stay.lent_to]
            if self._finder.returned(named) and not (is_more or origin):
                placings.append(Placing(named))
                continue
            if origin and (there := teller.there(others, origin)):
                others = there
            elif origin and (others[1:] or item.count is not None):
                others, is_more = [], True  # It came from a place that LOCI did not know of.
            if request.in_all:
                placings.append(Placing(named, item.count, adds=True, in_all=True))
            elif others and (origin or request.moved) and item.count is not None:
                placings.append(self.moving(turn, named, item, others))
            elif is_more:
                placings.append(Placing(named, item.count, adds=True))
            elif len(held) > len(others) and not self._book.grammar.is_plural(item.name):
                # "The torch is in the garage", where one is, says nothing of the other.
                origin_stay = teller.one_of(others, turn.choices) if origin else None
                placings.append(
                    Placing(named, adds=bool(others) and not origin, origin=origin_stay)
                )
            else:
                placings.append(self.moving(turn, named, item, others))
        return placings

    def _is_area(self, named: Named) -> bool:
        """Tell whether it names an area or a floor, whose place is Home Assistant's to say."""
        is_area = named.thing.key in self._language.places
        return is_area and not (
            self._names.is_spot(named.thing.name) or self._stays(named.thing.key)
        )

    def _origin(self, turn: TurnOf[PutRequest]) -> Place | None:
        words = turn.request.origin
        return self._finder.places.named(words, chosen=turn.chosen)[0] if words else None

    def _move_everything(self, turn: TurnOf[PutRequest], *, doubtful: bool) -> Reply:
        origin, (place, preposition) = self._origin(turn), turn.spoken_place(self._finder)
        if origin is None or place is None:
            return turn.say("room_unknown")
        tree = self._finder.tree
        clues, boxes = tree.loose_in(origin)
        around = [link.place for link in tree.outwards(Link(place))]
        placings = [
            *(Placing(named) for named in boxes),
            *(self._teller.carried(clue.stay) for clue in clues),
        ]
        # The box that it all goes into may have stood there itself.
        placings = [p for p in placings if not any(tree.is_container(p.named, a) for a in around)]
        if not placings or origin.key == place.key:
            return turn.say("nothing_to_move", where=self._book.at(origin))
        seen = [clue.stay for clue in clues if not clue.evidence.told]
        proposal = Proposal(placings, place, preposition, leaves=seen, apart=True)
        return self.offer(turn, proposal) if doubtful else self.store(turn, proposal)

    def _with_gone(self, turn: Turn, told: Told, seen: Sequence[Stay]) -> Callable[[], Reply]:
        """Store that what was seen has left, and return what undoes the whole move."""
        restore = self._teller.tell_gone(seen)

        def undo() -> Reply:
            restore()
            self._teller.take_back(told.receipts)
            turn.conversation.told = None
            return replace(turn.say("left_as_it_was"), kind=Kind.UNDO)

        return undo

    def _put_back(self, turn: Turn, named: Named, *, doubtful: bool) -> Reply:
        """Return a thing that was lent or taken out to the place that it had before."""
        every = [s for s in self._stays(named.thing.key, ended=True) if s.newest.told and s.place]
        every = [stay for stay in every if stay.variety == named.variety]
        current = [stay for stay in every if stay.ended_ms is None]
        away = [s for s in current if s.gone_ms] or [s for s in current if s.lent_to]
        before = (s for s in every if away and s.id <= away[0].id)
        home = next((s for s in before if s.place and not s.place.borrower), None)
        if len(away) != 1 or home is None or home.place is None:
            return turn.reply(self._book.about("put_back_where", named))
        count = away[0].quantity.count if away[0].quantity else None
        origin = away[0] if away[0].lent_to else None
        placing = Placing(named, count or None, adds=origin is None and bool(count), origin=origin)
        if origin is None and not count and self._teller.held(named):
            placing = Placing(named, adds=True)
        proposal = Proposal([placing], home.place, home.newest.preposition)
        return self.offer(turn, proposal) if doubtful else self.store(turn, proposal)

    def _ask_whose(
        self, turn: TurnOf[PutRequest], reply: Reply, things: Sequence[tuple[Named, Item]]
    ) -> Reply:
        """At a shared speaker, "my keys" are kept as the household's until someone says whose."""
        language, conversation, told = self._language, turn.conversation, turn.conversation.told
        owner_of = self._finder.owners.owner_of
        item = next((i for n, i in things if i.lead is Lead.MY and not owner_of(n.thing)), None)
        is_unknown = language.people.is_family and not (
            language.listener or turn.speaker.pendant_id
        )
        is_stored = told is not None and conversation.told_turn == conversation.turn
        if not (item and told and is_stored and is_unknown and turn.can_follow_up) or turn.chosen:
            return reply

        def again(answered: Turn) -> Reply:
            with self._transaction():
                self._teller.take_back(told.receipts)
                return self.put(replace(turn, chosen=answered.chosen))

        return ask_which(turn, self._finder.owners.whose(item), again).after(reply.speech)
