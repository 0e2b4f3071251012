"""Looking objects up by id, code and name, with their notes, and putting them into words."""

import reprlib
from collections.abc import Sequence

from ..errors import BadInputError
from ..language.language import Language
from ..language.names import Named
from ..memory.household import Memory
from ..memory.notes.model import Note
from ..memory.objects import codes
from ..memory.objects.model import Location, Object
from ..memory.objects.store import stand_in_id
from ..notebook import Notebook
from ..text import fuzzy
from .places import Paths

_LISTED = 5
_NEAR_IDS = 3
_TEXT_SAID = 40


class KnownObjects:
    """The objects of one audience, as they are at one moment."""

    def __init__(self, language: Language, memory: Memory, notebook: Notebook) -> None:
        self._language = language
        self._memory = memory
        self._notebook = notebook
        self.objects = memory.objects.all()
        self.paths = Paths(language, memory.places())

    def with_unobserved(self) -> list[Object]:
        """Add the things that have notes but no object, as a spoken note makes none."""
        taken = {kind for one in self.objects for kind in self._names_of(one)}
        return [*self.objects, *self._memory.objects.unobserved(taken)]

    def get(self, object_id: str) -> Object:
        wanted, every = object_id.strip().casefold(), self.with_unobserved()
        for one in every:
            if one.id == wanted:
                return one
        # The thing may have been observed since that id was given.
        since = [o for o in every if stand_in_id(*o.kind) == wanted]
        if len(since) == 1:
            return since[0]
        by_word = {word: one for one in every for word in (one.id, one.name.casefold())}
        close = fuzzy.closest(wanted, by_word, _NEAR_IDS)
        offered = since or [by_word[word] for word in close] or every
        listed = "; ".join(f"{one.id} is {self.phrase(one)}" for one in offered[:_LISTED])
        raise BadInputError(
            "unknown_object",
            f"No object has the id {reprlib.repr(object_id)}. Get one from observe or ask."
            + (f" {'Near it' if since or close else 'The newest'}: {listed}." if listed else ""),
        )

    def code(self, text: str) -> str:
        return codes.checked(text, filter(None, (one.code for one in self.objects)))

    def with_code(self, code: str) -> list[Object]:
        """Two spaces may each have used a code, and one caller may see both."""
        return [one for one in self.objects if code and one.code == code]

    def called(self, named: Named) -> list[Object]:
        key, variety = named.thing.key, named.variety
        labelled = [one for one in self.objects if one.label_key == named.key]
        of_thing = [o for o in self.objects if o.thing.key == key and variety in ("", o.variety)]
        return of_thing or labelled

    def twins(self, one: Object) -> list[Object]:
        return [other for other in self.objects if other.kind == one.kind and other.id != one.id]

    def may_be_at(self, one: Object, location: Location | None) -> bool:
        if location is None or one.place is None:
            return True
        return self.paths.similarity(location, Location(one.place)) > 0

    def notes(self, one: Object) -> list[Note]:
        """Return its own notes and those on its thing or its label, the newest first."""
        names, ids = self._names_of(one), {each.id for each in self.objects}
        twin_places = {twin.place.key for twin in self.twins(one) if twin.place}
        elsewhere = twin_places - {one.place.key if one.place else None}
        found: dict[str, Note] = {}
        for key in dict.fromkeys(key for key, _ in names):
            for note in self._notebook.pinned(thing_key=key):
                pin = note.pin
                is_twins = pin.object_id in ids or (pin.place and pin.place.key in elsewhere)
                if pin.object_id == one.id or ((key, pin.variety) in names and not is_twins):
                    found[note.id] = note
        found |= {note.id: note for note in self._notebook.pinned(object_id=one.id)}
        return sorted(found.values(), key=lambda note: -note.updated_ms)

    def open_question(self, newest_first: Sequence[Note]) -> str:
        """A question is carried until a newer one, or until a note has it as intent or title."""
        words, taken_up = self._language.grammar.words, list[list[str]]()
        for note in newest_first:
            if note.next_question:
                return "" if words(note.next_question) in taken_up else note.next_question
            taken_up += [words(note.intent), words(note.title)]
        return ""

    def phrase(self, one: Object) -> str:
        book, phrases = self._language.book, self._language.book.phrases["objects"]
        marked = phrases["marked"].format(text=one.text[:_TEXT_SAID]) if one.text else ""
        marked += phrases["with_code"].format(code=one.code) if one.code else ""
        where = f" {book.at(one.place)}" if one.place else ""
        if one.location and one.location.above and not one.moved_to:
            where += f" ({one.location.above})"
        name = self._language.grammar.without_determiner(one.name)
        return str(phrases["one"].format(name=name, marked=marked, where=where))

    def say(self, form: str, objects: Sequence[Object] = (), code: str = "") -> str:
        """Twins that would sound the same are told apart by their descriptions."""
        book, plain = self._language.book, [self.phrase(one) for one in objects]
        phrases = [
            f"{phrase} ({one.descriptions[0][: 2 * _TEXT_SAID]})"
            if plain.count(phrase) > 1 and one.descriptions
            else phrase
            for one, phrase in zip(objects, plain, strict=True)
        ]
        listed = book.listed(phrases, "list_or") if phrases else ""
        return str(book.phrases["objects"][form].format(objects=listed, code=code))

    def _names_of(self, one: Object) -> list[tuple[str, str]]:
        names = [one.kind]
        if one.label:
            label = self._language.things.named(one.label)
            names.append((label.thing.key, label.variety))
        return names
