"""Lending a thing, having it back, and asking what is lent. A borrower is a kind of place."""

from dataclasses import replace

from ..features import Features
from ..language import Item, Kind, Lead, LoanRequest, Named, sentences
from ..things import Placing
from .conversation import Reply, TurnOf
from .taking import done, perhaps_confirmed
from .telling import Proposal, TellHandler


class LoanHandler:
    def __init__(self, features: Features, tell_handler: TellHandler) -> None:
        self._language = language = features.language
        self._book = language.book
        self._finder = features.finder
        self._teller = features.teller
        self._contents = features.contents
        self._tell_handler = tell_handler

    def on_request(self, turn: TurnOf[LoanRequest]) -> Reply:
        request, conversation = turn.request, turn.conversation
        if request.kind is Kind.LOANS:
            conversation.turn_to(None)
            borrower = (
                self._language.places.borrower(request.borrower) if request.borrower else None
            )
            return turn.reply(self._contents.lent(borrower, turn.times))
        if not (turn.items or conversation.thing):
            return turn.say("which_thing")
        doubtful = request.doubtful or not (turn.items or conversation.thing_is_topic)
        # A telling is stored with the present time, so "last week" would be lost without a word.
        doubtful |= bool(request.period or request.vague_time)
        return (self._lend if request.kind is Kind.LEND else self._returned)(turn, doubtful)

    def _lend(self, turn: TurnOf[LoanRequest], doubtful: bool) -> Reply:
        handler, placings = self._tell_handler, []
        place = self._language.places.borrower(turn.request.borrower or "")
        for named, item in self._things(turn):
            if self._language.is_person(named.thing):
                return turn.say("no_people")
            held = [stay for stay in self._teller.held(named) if stay.place != place]
            at_home = [stay for stay in held if not stay.lent_to]
            if item.lead is Lead.SOME and item.count is None:
                placings.append(Placing(named, adds=True))
            else:
                sources = at_home if at_home or item.count is not None else held
                placings.append(handler.moving(turn, named, item, sources))
        proposal = Proposal(placings, place, None)
        return handler.offer(turn, proposal) if doubtful else handler.store(turn, proposal)

    def _returned(self, turn: TurnOf[LoanRequest], doubtful: bool) -> Reply:
        book, teller, name = self._book, self._teller, turn.request.borrower
        called = self._language.places.borrower(name) if name else None
        keys = {each.key for each in self._finder.tree.borrowers(called)}
        things, loans = [named for named, _ in self._things(turn)], []
        for named in things:
            lent = [s for s in teller.held(named) if s.place and s.place.key in keys]
            if (loan := teller.one_of(lent, turn.chosen)) is None:
                return turn.reply(sentences(book.about("not_lent", named)))
            loans.append(loan)
        turn.conversation.turn_to(things[-1])
        is_plural = len(things) > 1 or book.is_plural(things[0])
        borrowers = dict.fromkeys(book.grammar.turned_round(loan.lent_to or "") for loan in loans)
        subject, borrower = book.listed([*map(book.subject, things)]), book.listed([*borrowers])
        statement = book.say("is_back", is_plural, subject=subject, borrower=borrower)

        def act() -> Reply:
            reply = done(turn, statement, teller.tell_gone(loans))
            return replace(reply, speech=sentences(reply.speech, book.say("put_away", is_plural)))

        return perhaps_confirmed(turn, statement, act, doubtful=doubtful)

    def _things(self, turn: TurnOf[LoanRequest]) -> list[tuple[Named, Item]]:
        """Take "my drill" for the household's drill, unless the speaker has their own."""
        return [
            (named if self._teller.held(named) else self._known(item) or named, item)
            for named, item in self._tell_handler.things(turn, turn.items)
        ]

    def _known(self, item: Item) -> Named | None:
        named = self._finder.owners.asked(item)
        return named if self._teller.held(named) else None
