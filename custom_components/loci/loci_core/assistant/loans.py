"""Lending a thing, having it back, and asking what is lent. A borrower is a kind of place."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..features import Features
from ..language import Item, Kind, Lead, LoanRequest, Named, sentences
from ..model import Place, Quantity, Stay
from ..things import Placing, few
from .conversation import Reply, Turn, TurnOf
from .taking import done, perhaps_confirmed
from .telling import Proposal, TellHandler


class LoanHandler:
    def __init__(self, features: Features, tell_handler: TellHandler) -> None:
        self._language = language = features.language
        self._book = language.book
        self._finder = features.finder
        self._teller = features.teller
        self._writable = features.audience.writable
        self._contents = features.contents
        self._tell_handler = tell_handler

    def on_request(self, turn: TurnOf[LoanRequest]) -> Reply:
        request, conversation = turn.request, turn.conversation
        if request.kind is Kind.LOANS:
            conversation.turn_to(None)
            borrower = (
                self._language.places.borrower(request.borrower) if request.borrower else None
            )
            speech = self._contents.lent(borrower, turn.times, turn.page)
            # "What does Spotify have?" is no question about a loan.
            is_ours = borrower is None or bool(self._borrowers(turn))
            if not is_ours:
                return Reply(Kind.NOT_OURS, speech, understood=True)
            turn.has_more()
            return turn.reply(speech)
        if (
            request.kind is Kind.RETURNED
            and request.borrower
            and not (turn.items or request.refers_back)
        ):
            loans = [clue.stay for clue in self._finder.tree.clues_in(self._borrowers(turn))]
            where = self._book.at(self._language.places.borrower(request.borrower))
            loans = [stay for stay in loans if stay.space in self._writable]
            return (
                self._back(turn, loans, request.doubtful)
                if loans
                else turn.say("nothing_to_move", where=where)
            )
        if not (turn.items or conversation.thing):
            return turn.say("which_thing")
        doubtful = request.doubtful or not (turn.items or conversation.thing_is_topic)
        doubtful |= self._tell_handler.may_be_outdated(turn)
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
        book, teller, borrowers = self._book, self._teller, self._borrowers(turn)
        things, loans = self._things(turn), []
        for named, item in things:
            lent = [stay for stay in teller.held(named) if stay.lent_to]
            if not lent and item.lead is not Lead.MY:  # "The tent" may be Anna's dome tent.
                longer = map(Named, self._finder.kinds_of(named.thing))
                lent = [stay for each in longer for stay in teller.held(each) if stay.lent_to]
            theirs = [stay for stay in lent if stay.place in borrowers]
            if (loan := teller.one_of(theirs or lent, turn.chosen)) is None:
                return turn.reply(sentences(book.about("not_lent", named)))
            doubtful |= not theirs  # It was lent to someone else.
            loans.append(loan)
        turn.conversation.turn_to(things[-1][0])
        for (named, item), loan in zip(things, loans, strict=True):
            if item.count and loan.quantity and item.count < loan.quantity.count:
                return self._some_back(turn, named, loan, item.count, doubtful or len(things) > 1)
        return self._back(turn, loans, doubtful)

    def _back(self, turn: Turn, loans: Sequence[Stay], doubtful: bool) -> Reply:
        things = list(map(self._finder.answers.named, loans))
        subject = few(self._book, things, self._book.subject)
        is_plural = len(things) > 1 or self._book.is_plural(things[0])
        store = partial(self._teller.tell_gone, loans)
        return self._offer(turn, loans, subject, store, is_plural=is_plural, doubtful=doubtful)

    def _some_back(self, turn: Turn, named: Named, loan: Stay, count: int, doubtful: bool) -> Reply:
        def store() -> Callable[[], object]:
            return partial(self._teller.take_back, [self._teller.take_in(loan, count)])

        subject = self._book.counted(named, Quantity(count))
        return self._offer(turn, [loan], subject, store, is_plural=count > 1, doubtful=doubtful)

    def _offer(
        self,
        turn: Turn,
        loans: Sequence[Stay],
        subject: str,
        store: Callable[[], Callable[[], object]],
        *,
        is_plural: bool,
        doubtful: bool,
    ) -> Reply:
        """Store a return and read it back. `store` returns the function that undoes it."""
        book = self._book
        names = dict.fromkeys(book.borrower(loan.lent_to or "") for loan in loans)
        statement = book.say("is_back", is_plural, subject=subject, borrower=book.listed([*names]))

        def act() -> Reply:
            reply = done(turn, statement, store())
            put_away = book.say("put_away", is_plural, subject=subject)
            return replace(reply, speech=sentences(reply.speech, put_away))

        return perhaps_confirmed(turn, statement, loans, act, doubtful=doubtful)

    def _borrowers(self, turn: TurnOf[LoanRequest]) -> list[Place]:
        name = turn.request.borrower
        return self._finder.tree.borrowers(self._language.places.borrower(name) if name else None)

    def _things(self, turn: TurnOf[LoanRequest]) -> list[tuple[Named, Item]]:
        """Take "my drill" for the household's drill, unless the speaker has their own."""
        return [
            (named if self._teller.held(named) else self._known(item) or named, item)
            for named, item in self._tell_handler.things(turn, turn.items)
        ]

    def _known(self, item: Item) -> Named | None:
        named = self._finder.owners.asked(item)
        return named if self._teller.held(named) else None
