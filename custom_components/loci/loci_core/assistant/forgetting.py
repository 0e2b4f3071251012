"""Being asked to forget. Whatever is wide or doubtful, or was told or taught, needs a yes."""

from dataclasses import replace

from ..clock import MINUTE_MS
from ..features import Features
from ..language import JUST_NOW_MS, ForgetRequest, Lead, Named, sentences
from ..model import Period
from ..privacy import Forgotten, Right, Role, Scope, policy
from ..things import Answer, few
from .conversation import Reply, TurnOf

BRIEF_MS = 15 * MINUTE_MS


class ForgetHandler:
    def __init__(self, features: Features) -> None:
        self._pins = features.pins
        self._language = features.language
        self._book = features.language.book
        self._memory = features.memory
        self._finder = features.finder
        self._forgetter = features.forgetter
        self._clock = features.clock

    def on_request(self, turn: TurnOf[ForgetRequest]) -> Reply:
        request, book, finder = turn.request, self._book, self._finder
        if request.vague_time:
            return turn.say("forget_when")
        scope = Scope(period=request.period.period if request.period else None)
        if request.just_seen:
            now_ms = self._clock()
            scope = Scope(period=Period(now_ms - JUST_NOW_MS, now_ms), tellings=False)
        doubtful = request.doubtful or request.indirect
        things, words = [], []
        for item in turn.items:
            name = finder.misheard_thing(item.name, turn.times) or item.name
            asked = named = finder.asked(replace(item, name=name), turn.chosen)
            answer = finder.find(named, turn.times)
            if item.lead is Lead.MY and self._language.listener and finder.owners.of_people(named):
                answer = Answer(answer.status, answer.thing, "")  # The others' are not meant.
            if answer.candidates:
                turn.conversation.turn_to(None)
                return turn.say("forget_which", names=finder.listed(answer.candidates))
            # A label means one object, so others of the same kind must not be forgotten with it.
            is_label = self._memory.objects.any_with("label_key", [named.key])
            if (
                answer.found
                and answer.found.best.stay.thing.key != named.thing.key
                and not is_label
            ):
                named = Named(answer.found.best.stay.thing)
            doubtful |= named != asked or name != item.name
            stays = self._memory.things.stays(named.thing.key)
            told = {stay.variety: stay.said for stay in stays if stay.variety}
            if told and not named.variety:  # Every variety would be forgotten, so name each.
                doubtful = True
                things += [Named(named.thing, *each) for each in sorted(told.items())]
            things.append(named)
        is_whole = not (request.place or request.here or scope.period)
        boxes = [each for named in things if is_whole for each in finder.tree.places_of(named)]
        inside = [each for box in boxes for each in finder.tree.within(box)]
        held = [finder.answers.named(clue.stay) for clue in finder.tree.clues_in(inside)]
        contents = few(book, held, book.subject) if held else ""
        # Forgetting a place takes a right that forgetting a thing does not.
        empties = bool(inside) and policy.may(self._memory.audience, Right.MANAGE)
        if things:
            words.append(book.say("scope_thing", subject=book.listed([*map(book.subject, things)])))
        if empties and contents:
            words.append(book.say("scope_contents", things=contents))
        if request.place is not None or request.here:
            place, _ = turn.spoken_place(finder)
            if place is None:
                return turn.say("room_unknown")
            places = finder.tree.within(place)
            scope = replace(scope, place_keys=frozenset(each.key for each in places))
            words.append(few(book, places, lambda each: book.at(each, book.say("scope_place"))))
        if (period := scope.period) is not None:
            words.append(
                book.say("scope_time", span=turn.times.span(period.start_ms, period.end_ms))
            )
        scopes = [self._forgetter.of_thing(scope, named) for named in things] or [
            self._forgetter.allowed(scope)
        ]
        spared = book.say("household_keeps") if any(each.only_private for each in scopes) else ""
        if contents and not empties:
            spared = sentences(spared, book.say("still_holds", things=contents))
        if all(each.only_private for each in scopes):
            words.append(book.say("scope_private"))
        if authors := scopes[0].authors:
            words.append(book.say(self._author_phrase(authors)))
        if empties:
            scopes.append(Scope(place_keys=frozenset(each.key for each in inside)))
        described = " ".join(words) or book.say("scope_all")

        def act() -> Reply:
            every = (
                stay for named in things for stay in self._memory.things.stays(named.thing.key)
            )
            is_tracked = any(stay.newest.tracked for stay in every)
            any_gone = {self._forgetter.forget(each) for each in scopes} != {Forgotten()}
            turn.conversation.forgot = True
            form = "forgotten" if scope.tellings else "forgotten_seen"
            done = book.say(form if any_gone or not words else "nothing_to_forget", scope=described)
            return turn.reply(
                sentences(done, spared, book.say("still_tracked") if is_tracked else "")
            )

        narrow = bool(things) if period is None else period.end_ms - period.start_ms <= BRIEF_MS
        notes = sum(map(self._forgetter.notes_in, scopes))
        if (
            doubtful
            or contents
            or notes
            or not narrow
            or any(map(self._forgetter.holds_told, scopes))
        ):
            warning = self._pins.say("forgets_notes", notes > 1, count=notes) if notes else ""
            question = book.say("confirm_forget", scope=described)
            return turn.confirm(sentences(question, warning), act)
        return act()

    def _author_phrase(self, authors: frozenset[str]) -> str:
        caller = self._memory.audience.caller
        if caller.id not in authors:
            return "scope_own_worn"
        forms = {Role.GUEST: "scope_own_speaker", Role.WEARER: "scope_own_pendant"}
        return forms.get(caller.role, "scope_own")
