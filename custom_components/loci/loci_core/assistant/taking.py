"""Being told that a thing has left its place, that some were used, or that a box was emptied."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..db import HOUSEHOLD
from ..features import Features
from ..language import Item, Kind, Lead, Named, TakenRequest, sentences
from ..model import Place, Quantity, Stay
from ..things import Clue, History, Placing, few, standing
from .conversation import Reply, Turn, TurnOf
from .telling import TellHandler


class TakeHandler:
    def __init__(self, features: Features, tell_handler: TellHandler) -> None:
        self._tell_handler = tell_handler
        self._names = features.language.things
        self._book = features.language.book
        self._things = features.things
        self._finder = features.finder
        self._teller = features.teller
        self._history = History(features.language, features.things, features.finder)

    def taken(self, turn: TurnOf[TakenRequest]) -> Reply:
        book, request, conversation = self._book, turn.request, turn.conversation
        if turn.items[1:]:
            return self._each(turn)
        item = next(iter(request.items), None)
        named = self._meant(turn, turn.items[0]) if turn.items else conversation.thing
        if named is None:
            return turn.say("which_thing")
        doubtful = request.doubtful or not (request.thing or conversation.thing_is_topic)
        doubtful |= self._tell_handler.may_be_outdated(turn)
        conversation.turn_to(named)
        place, preposition = turn.spoken_place(self._finder) if request.place else (None, None)
        held = self._teller.held(named)
        held = self._teller.there(held, place) if place else held
        if not held and (request.none_left or (item and item.count)) and not self._is_known(named):
            # "We are out of milk" may be meant for a shopping list.
            return Reply(Kind.NOT_OURS, book.about("not_had", named), understood=True)
        if request.none_left:
            return self._recount(turn, named, held, Quantity(0), doubtful=doubtful)
        if item and (item.count is not None or item.lead is Lead.SOME) and held:
            is_one = item.count == 1 and not book.is_plural(self._finder.answers.named(held[0]))
            if not is_one or any(stay.quantity for stay in held):
                return self._take_some(turn, named, item.count, held, doubtful=doubtful)
            doubtful = True  # "I used a spanner" need not mean that it has gone.
        doubtful |= request.perhaps_some
        if held[1:] and (stay := self._teller.one_of(held, turn.chosen)):
            place = stay.place
        clues = self._clues_for_place_left(named, place)
        boxes = [] if clues or self._is_known(named) else self._finder.tree.places_of(named)
        for link in filter(None, map(self._finder.tree.parent, boxes[:1])):
            statement = book.about("is_not_at", named, where=book.at(link.place, link.preposition))
            leave = partial(self._leave, turn, statement, [], {link.place: [named]})
            return perhaps_confirmed(turn, statement, [], leave, doubtful=doubtful)
        if not clues:
            where = place and book.about("nothing_there", named, where=book.at(place, preposition))
            return turn.reply(sentences(where or "", book.about("not_taken", named)))
        if any(clue.stay.space not in self._things.audience.writable for clue in clues):
            return turn.reply(book.about("not_taken_privately", named))
        stay, evidence = clues[0].stay, clues[0].evidence
        where = book.at(stay.place, evidence.preposition) if stay.place else ""
        statement = book.about("is_not_at", Named(stay.thing, stay.variety, stay.said), where=where)
        stays = [clue.stay for clue in clues]

        def act() -> Reply:
            conversation.turn_to(named, [stay.place])
            return done(turn, statement, self._teller.tell_gone(stays))

        return perhaps_confirmed(turn, statement, stays, act, doubtful=doubtful)

    def emptied(self, turn: Turn) -> Reply:
        book, tree = self._book, self._finder.tree
        found = (each.spoken_place(self._finder)[0] for each in turn.for_each_place())
        if not (places := list(dict.fromkeys(filter(None, found)))):
            return turn.say("room_unknown")
        turn.conversation.turn_to(None)
        stays: list[Stay] = []
        boxes, statements = {}, []
        for place in places:
            clues, boxes[place] = tree.loose_in(place)
            loose = [c.stay for c in clues if c.stay.space in self._things.audience.writable]
            stays += loose
            if names := [*boxes[place], *map(self._finder.answers.named, loose)]:
                things = few(book, names, book.subject)
                is_plural = len(names) > 1 or book.is_plural(names[0])
                where = book.at(place)
                statements.append(book.say("is_not_at", is_plural, subject=things, where=where))
        if not statements:
            return turn.say(
                "nothing_to_move", where=book.listed([*map(book.at, places)], "list_or")
            )
        statement, request = book.listed(statements), turn.request
        act = partial(self._leave, turn, statement, stays, boxes)
        doubtful = bool(request.doubtful or request.period or request.vague_time)
        is_room = any(each.area_id or self._names.is_room(each.name) for each in places)
        return perhaps_confirmed(turn, statement, stays, act, doubtful=doubtful or is_room)

    def _leave(
        self, turn: Turn, statement: str, stays: list[Stay], boxes: dict[Place, list[Named]]
    ) -> Reply:
        teller = self._teller
        with self._things.transaction():
            # A box needs a stay of its own before it can be said to have left.
            told = [
                teller.tell([*map(Placing, inner)], place, None)
                for place, inner in boxes.items()
                if inner
            ]
            held = (s for inner in boxes.values() for box in inner for s in teller.held(box))
            restore = teller.tell_gone([*stays, *held])

        def undo() -> None:
            restore()
            teller.take_back([receipt for each in told for receipt in each.receipts])

        return done(turn, statement, undo)

    def _each(self, turn: TurnOf[TakenRequest]) -> Reply:
        """Take a list one thing at a time. It cannot ask about each, so doubt changes nothing."""
        conversation, replies = turn.conversation, []
        undos: list[Callable[[], Reply]] = []
        speaker = replace(turn.speaker, can_confirm=False)
        with self._things.transaction():
            for item in turn.items:
                conversation.undo = None
                one = replace(turn.request, thing=item.name, items=(item,))
                replies.append(self.taken(replace(turn, request=one, speaker=speaker)).speech)
                undos += [conversation.undo[1]] if conversation.undo else []
        if undos:
            conversation.undo = conversation.turn, lambda: [undo() for undo in undos[::-1]].pop()
        return turn.reply(sentences(*dict.fromkeys(replies)))

    def _is_known(self, named: Named) -> bool:
        return bool(self._things.things([named.thing.key]))

    def _meant(self, turn: TurnOf[TakenRequest], item: Item) -> Named:
        """Return the thing, or the only one that its name is short for: "two batteries"."""
        named = self._finder.told(
            replace(item, lead=item.lead if item.lead is Lead.MY else Lead.THE), turn.chosen
        )
        if item.lead is Lead.MY and not self._is_known(named):
            named = self._finder.owners.asked(item)
        if item.count is None and not turn.request.none_left:
            return named
        if not self._is_known(named):
            named = self._finder.asked(item, turn.chosen)
        return self._tell_handler.counted(turn, named)

    def _take_some(
        self, turn: Turn, named: Named, count: int | None, held: list[Stay], *, doubtful: bool
    ) -> Reply:
        at_home = [stay for stay in held if not stay.lent_to] or held
        stay = self._teller.one_of(at_home, turn.chosen)
        assert stay is not None
        had, book = stay.quantity, self._book
        if had is None:
            return turn.say("not_counted", name=book.plural(named), where=self._where([stay]))
        left = None
        if count is not None and (count < had.count or not had.at_least):
            left = Quantity(max(had.count - count, 0), had.at_least)
        fewer = count is not None and count > had.count and not had.at_least
        remark = book.say("knew_of_fewer", count=had.count) if fewer else ""
        return self._recount(turn, named, [stay], left, remark, doubtful=doubtful)

    def _recount(
        self,
        turn: Turn,
        named: Named,
        stays: Sequence[Stay],
        left: Quantity | None,
        remark: str = "",
        *,
        doubtful: bool,
    ) -> Reply:
        book, teller = self._book, self._teller
        if not (stays := [stay for stay in stays if not stay.lent_to] or stays):
            return turn.reply(book.about("not_had", named))
        fields = {"name": book.plural(named), "where": self._where(stays)}
        if left is not None and left.count:
            things = book.counted(self._finder.answers.named(stays[0]), left)
            statement = book.say("left_there", left.count > 1, things=things, **fields)
        else:
            statement = book.say("none_left_there" if left else "no_longer_counted", **fields)

        def act() -> Reply:
            receipts = teller.recount(stays, left)
            reply = done(turn, statement, lambda: teller.take_back(receipts))
            return replace(reply, speech=sentences(reply.speech, remark))

        return perhaps_confirmed(turn, statement, stays, act, doubtful=doubtful)

    def _where(self, stays: Sequence[Stay]) -> str:
        places = [self._book.at(s.place, s.newest.preposition) for s in stays if s.place]
        return self._book.listed(places, "list_or")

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


def done(turn: Turn, statement: str, take_back: Callable[[], object]) -> Reply:
    """Read back what was stored, and let the next sentence undo it."""

    def undo() -> Reply:
        take_back()
        return replace(turn.say("left_as_it_was"), kind=Kind.UNDO)

    conversation = turn.conversation
    conversation.undo, conversation.told = (conversation.turn, undo), None
    conversation.undoable, conversation.forgot = (conversation.turn, statement), False
    return turn.say("put_stored", statement=statement)


def perhaps_confirmed(
    turn: Turn, statement: str, stays: Sequence[Stay], act: Callable[[], Reply], *, doubtful: bool
) -> Reply:
    """Change some stays, after a yes if there is doubt. With none, it is a box's link."""
    if turn.private and (not stays or any(stay.space == HOUSEHOLD for stay in stays)):
        return turn.say("not_privately")
    question = turn.book.say("confirm_put", statement=statement)
    return turn.confirm(question, act) if doubtful else act()
