"""Turns names into a note's pin, and a pin back into words. Voice and the card share it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from ..db import HOUSEHOLD
from ..language import Language, Lead, Named
from ..model import Place, Thing
from ..notes import Fields, Note, Notebook, Pin, Stored
from ..things import Finder, ThingStore
from .model import Object
from .service import ObjectService

_LOOKS_SPOKEN = 80


class NotePins:
    def __init__(
        self,
        language: Language,
        things: ThingStore,
        finder: Finder,
        notebook: Notebook,
        objects: ObjectService,
    ) -> None:
        self.notebook = notebook
        self.objects = objects
        self._language = language
        self._names = language.things
        self._book = language.book
        self._things = things
        self._finder = finder
        self.transaction = things.transaction

    def say(self, form: str, is_plural: bool = False, /, **fields: object) -> str:
        return self._book.fill(self._book.phrases["notes"][form], is_plural, **fields)

    def given(self, name: str) -> Named:
        """Return the thing for a name that was typed, in which "my" is the caller's."""
        named, owners = self._language.thing_named(name), self._finder.owners
        item = owners.item(name)
        is_exact = item.lead is not Lead.MY and not owners.owner_of(named.thing)
        # The card names the household's thing like this, also to one who has their own.
        return (
            named
            if is_exact and self._things.things([named.thing.key])
            else owners.told(item, None)
        )

    def meant(self, named: Named, place: Place | None = None) -> list[Pin]:
        """Return the one thing that a name means, or each of those that it may."""
        twins = self._objects_called(named)
        if not twins and place is None and (split := self._room_and_thing(named)):
            return self.meant(*split)
        there = [each for each in twins if place is None or _is_at(each.place, place)]
        return [each.pin for each in there] or [
            Pin(named.thing, named.variety, place=place, said=named.said)
        ]

    def narrower(self, pin: Pin) -> list[Pin]:
        """Return the car keys and the house keys for "keys", unless that is a thing itself."""
        if pin.thing is None or pin.variety:
            return []
        return [Pin(thing) for thing in self._finder.narrower(pin.thing)]

    def notes(self, pin: Pin) -> list[Note]:
        """Return those that are pinned to it, the newest first."""
        if found := self.object_of(pin):
            return self.objects.notes(found)
        if pin.thing is None:
            return self.notebook.pinned(place=pin.place) if pin.place else []
        notes = self.notebook.pinned(thing_key=pin.thing.key, variety=pin.variety or None)
        return [
            n for n in notes if None in (pin.place, n.pin.place) or _is_at(n.pin.place, pin.place)
        ]

    def keep(
        self, content: str, source: str, space: str | None = None, **fields: Unpack[Fields]
    ) -> Stored:
        """Store what a person has noted, which never fades."""
        text = f"{content} {fields.get('next_question') or ''}"
        space = space or self._space_for(fields.get("pin") or Pin(), text)
        return self.notebook.remember(content, source=source, lasting=True, space=space, **fields)

    def repin(self, note: Note, pin: Pin) -> Note:
        """Pin a note anew.

        If the new thing is private, so is the note, or it would give the thing away.
        """
        return self.move(note, pin, self._space_for(pin))

    def move(self, note: Note, pin: Pin, space: str) -> Note:
        """Pin a note anew, and make it private if the space is."""
        if note.space != HOUSEHOLD or space == HOUSEHOLD:
            return self.notebook.edit(note.id, pin=pin)
        return self.notebook.make_private(note.id, pin, space)

    def object_of(self, pin: Pin) -> Object | None:
        known = self.objects.all() if pin.object_id else []
        return next((each for each in known if each.id == pin.object_id), None)

    def named(self, thing: Thing, pin: Pin) -> Named:
        """Return a pin's thing with the words that a person had for it."""
        stays = self._things.stays(thing.key) if pin.variety else ()
        said = (stay.said for stay in stays if stay.variety == pin.variety)
        return Named(thing, pin.variety, next(filter(None, said), pin.said))

    def described(self, pin: Pin, *, shared: bool = False) -> str:
        """Return, for example, "your furnace in the basement"."""
        book, found = self._book, self.object_of(pin)
        place = found.place if found else pin.place
        if pin.thing is None:
            return self._the(place) if place else ""
        subject = book.subject(replace(self.named(pin.thing, pin), shared=shared))
        if found and found.label and self._names.named(found.label).thing.key != pin.thing.key:
            subject = self.say("one_of", subject=subject, label=found.label)
        return self.say("in_place", subject=subject, where=book.at(place)) if place else subject

    def told_apart(self, pins: Sequence[Pin]) -> list[str]:
        """Describe each, with its sticker or its looks where the name and place are the same."""
        plain = list(map(self.described, pins))
        return [
            words if plain.count(words) == 1 else self._marked(words, self.object_of(pin))
            for pin, words in zip(pins, plain, strict=True)
        ]

    def marked(self, pin: Pin) -> str:
        return self._marked(self.described(pin), self.object_of(pin))

    def has_twins(self, pin: Pin) -> bool:
        return pin.thing is not None and len(self.meant(Named(pin.thing, pin.variety))) > 1

    def space_among(self, pins: Sequence[Pin]) -> str | None:
        """Return the pins' first private space: a note that may be about one is private."""
        return next((space for space in map(self._space_for, pins) if space != HOUSEHOLD), None)

    def spelt(self, code: str) -> str:
        return self._language.understanding.notes.codes.spelt(code)

    def _objects_called(self, named: Named) -> list[Object]:
        """Most things have no object, and looking one up lists them all."""
        has_any = self._things.database.fetch(
            "SELECT 1 FROM observations WHERE thing_id IN (SELECT id FROM things WHERE key = ?)"
            " UNION ALL SELECT 1 FROM observations WHERE label_key = ? LIMIT 1",
            (named.thing.key, named.key),
        )
        return self.objects.called(named) if has_any else []

    def _marked(self, words: str, found: Object | None) -> str:
        if found and found.code:
            return self.say("with_sticker", subject=words, code=self.spelt(found.code))
        looks = found and next(iter(found.descriptions), "")
        return self.say("one_of", subject=words, label=looks[:_LOOKS_SPOKEN]) if looks else words

    def _the(self, place: Place) -> str:
        return place.name if place.outside else self._book.place(place)

    def _room_and_thing(self, named: Named) -> tuple[Named, Place] | None:
        """The "attic furnace" is the furnace in the attic, if there is one."""
        room, _, name = named.thing.name.rpartition(" ")
        if not (self._names.is_name(room) and self._names.is_name(name)):
            return None
        kind, place = self._names.named(name), self._language.places.given(room)[0]
        is_there = any(_is_at(each.place, place) for each in self._objects_called(kind))
        return (kind, place) if is_there else None

    def _space_for(self, pin: Pin, text: str = "") -> str:
        own, found = self._things.audience.own, self.object_of(pin)
        if own == HOUSEHOLD and found and found.spaces and HOUSEHOLD not in found.spaces:
            return min(found.spaces)
        return self.notebook.space_for(pin, text)


def _is_at(place: Place | None, wanted: Place | None) -> bool:
    return place is not None and wanted is not None and place.key == wanted.key
