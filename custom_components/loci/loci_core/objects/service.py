"""Observe an object, commit what was learned, and ask for it again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from ..clock import Clock
from ..errors import BadInputError
from ..language import Language, Named, SpokenCodes
from ..limits import OBJECT_CHARACTERS
from ..model import Place
from ..notes import Claim, Fields, Note, Notebook, TextVector, model
from ..privacy import Scope
from ..text import codes, printed_words
from ..updates import Update
from .lookup import KnownObjects
from .matching import ObjectMatch
from .model import Location, Material, Mounting, Object, Traits
from .observing import (
    CANDIDATES,
    Asked,
    Committed,
    Observed,
    Observer,
    ObserveStatus,
    look_up,
    resumed,
)
from .store import ObjectStore

# As an `object_id`, it asks for a new object.
NEW = "new"


def line(name: str, value: object) -> str:
    return model.line(name, "" if value is None else value)


def prose(name: str, value: object) -> str:
    return model.line(name, "" if value is None else value, OBJECT_CHARACTERS)


def printed(name: str, value: object) -> str:
    """Validate printed text. Marks with no letter or digit, such as "-", count as no text."""
    text = prose(name, value)
    return text if printed_words(text) else ""


def member(name: str, value: object, choices: type[StrEnum], *, needed: bool) -> str:
    return model.choice(name, value, choices).value if needed or value not in (None, "") else ""


def checked_claims(values: object) -> tuple[Claim, ...]:
    if not isinstance(values, list | tuple):
        raise BadInputError("bad_claim", "claims must be a list of {text, confidence}.")
    return model.claims(_claim(number, each) for number, each in enumerate(values, 1))


def _claim(number: int, value: object) -> Claim:
    if isinstance(value, Claim):
        return value
    if not isinstance(value, Mapping) or value.keys() != {"text", "confidence"}:
        raise BadInputError(
            "bad_claim", f"Claim {number} must have just a text and a confidence from 0 to 1."
        )
    return Claim(value["text"], value["confidence"])


class ObjectService:
    """Objects, as one audience may read and change them. Its calls block.

    An `embedding` is that of the description. Without one, words are matched by their trigrams.
    """

    def __init__(
        self,
        language: Language,
        store: ObjectStore,
        notebook: Notebook,
        clock: Clock,
        on_update: Callable[[Update], None],
        on_erase: Callable[[], None],
        erase: Callable[[Scope], object],
    ) -> None:
        self._language = language
        self._store = store
        self._notebook = notebook
        self._on_update = on_update
        self._on_erase = on_erase
        self._erase = erase
        self._observer = Observer(language, store, clock, on_update)

    def observe(
        self,
        place_label: str | None,
        canonical_class: str,
        material: str,
        mounting: str,
        visible_verbatim_text: str | None,
        description: str | None,
        visible_tag_code: str | None = "",
        user_label: str | None = "",
        *,
        object_id: str | None = "",
        embedding: TextVector | None = None,
    ) -> Observed:
        """Store an object, or add to a known one. `object_id` settles which, and may be "new"."""
        language, observer = self._language, self._observer
        canonical_class = line("canonical_class", canonical_class)
        language.refuse_vague(canonical_class)
        named = language.thing_named(canonical_class.replace("_", " "))
        label, object_id = line("user_label", user_label), line("object_id", object_id)
        label = label if language.things.is_name(label) and not language.is_vague(label) else ""
        traits = Traits(
            material=member("material", material, Material, needed=True),
            mounting=member("mounting", mounting, Mounting, needed=True),
            text=printed("visible_verbatim_text", visible_verbatim_text),
            description=prose("description", description),
            label=label,
            label_key=label and language.things.given(label).key,
            embedding=embedding,
        )
        with self._store.things.transaction():
            known = self._known()
            location, preposition = known.paths.locate(line("place_label", place_label))
            observer.refuse_private(known, location)
            traits = replace(traits, location=location, code=_code(known, visible_tag_code))
            if location is None:
                return Observed(ObserveStatus.NEEDS_PLACE, prompt=known.say("which_place"))
            like: list[ObjectMatch] = []
            if object_id:
                one = None if object_id == NEW else known.get(object_id)
                _refuse_taken(known, traits.code, one)
            else:
                one, like, must_ask = observer.identify(known, named, traits)
                if must_ask:
                    like = like[:CANDIDATES]
                    prompt = known.say("did_you_mean", [match.object for match in like])
                    return Observed(ObserveStatus.NEEDS_CONFIRM, None, prompt, tuple(like))
            stored_id, update = observer.store(
                known, one, named, canonical_class, traits, preposition
            )
            known = self._known()
            stored = known.get(stored_id)
            count = len(known.notes(stored))
        self._on_update(update)
        status = ObserveStatus.MERGED if one and one.id == stored_id else ObserveStatus.CREATED
        return Observed(status, stored, "", tuple(like[:CANDIDATES]), count)

    def ask(
        self,
        description: str | None = "",
        place_label: str | None = "",
        visible_tag_code: str | None = "",
        object_id: str | None = "",
        *,
        visible_verbatim_text: str | None = "",
        material: str | None = "",
        mounting: str | None = "",
        embedding: TextVector | None = None,
    ) -> Asked:
        """Return what is known of an object, or the question that would tell which it is."""
        known, object_id = self._known(), line("object_id", object_id)
        traits = Traits(
            known.paths.locate(line("place_label", place_label))[0],
            member("material", material, Material, needed=False),
            member("mounting", mounting, Mounting, needed=False),
            printed("visible_verbatim_text", visible_verbatim_text),
            prose("description", description),
            code=_code(known, visible_tag_code),
            embedding=embedding,
        )
        if object_id:
            one = known.get(object_id)
            _refuse_taken(known, traits.code, one)
            asked = resumed(known, one, "object_id")
        else:
            asked = look_up(self._language, known, traits)
        there = self._notebook.pinned(place=traits.location.place) if traits.location else []
        return replace(
            asked,
            lessons=tuple(self._notebook.with_newer(asked.lessons)),
            place_notes=tuple(self._notebook.with_newer(n for n in there if n.pin.thing is None)),
        )

    def commit(
        self,
        object_id: str,
        title: str,
        claims: Sequence[Claim | Mapping[str, object]],
        save: bool,
        intent: str | None = "",
        next_question: str | None = "",
        *,
        source: str = "",
    ) -> Committed:
        """Pin a note to an object. Without `save`, check it and write nothing."""
        if not isinstance(save, bool):
            raise BadInputError("bad_field", "save must be true or false.")
        known = self._known()
        one = known.get(line("object_id", object_id))
        fields = Fields(
            pin=one.pin,
            title=model.filled_line("title", title),
            claims=checked_claims(claims),
            intent=intent,
            next_question=next_question,
        )
        if not save:
            return Committed(one, self._notebook.draft("", **fields), saved=False)
        space = self._observer.space_of(one)
        stored = self._notebook.remember("", source=source, space=space, **fields)
        return Committed(one, stored.note, saved=True, merged=stored.merged)

    def all(self) -> list[Object]:
        return self._store.all()

    def count(self) -> int:
        return len(self.all())

    def get(self, object_id: str) -> Object:
        return self._known().get(object_id)

    def by_code(self, text: str) -> Object | None:
        """Take a code as typed or spoken. A wrong one is refused, and an unused one gives None."""
        known = self._known()
        spoken = SpokenCodes(self._language.code).find(text)
        is_typed = spoken is None or codes.is_code(codes.symbols_of(text))
        coded = known.with_code(known.code(spoken.symbols if spoken and not is_typed else text))
        if len(coded) > 1:
            raise BadInputError("which_object", known.say("did_you_mean", coded))
        return coded[0] if coded else None

    def called(self, named: Named) -> list[Object]:
        """Return the objects of a thing, or else the one with that label."""
        return self._known().called(named)

    def notes(self, one: Object) -> list[Note]:
        return self._known().notes(one)

    def bind(
        self, code: str, named: Named, place: Place | None, object_id: str | None = None
    ) -> Object:
        """Give a sticker to the object of that name there. `object_id` is as for `observe`."""
        observer, location = self._observer, Location(place) if place else None
        self._language.thing_named(named.thing.name)
        with self._store.things.transaction():
            known = self._known()
            observer.refuse_private(known, location)
            code = known.code(code)
            if object_id:
                there = [] if object_id == NEW else [known.get(object_id)]
            else:
                called = known.called(named)
                there = [one for one in called if one.code == code] or [
                    one for one in called if known.may_be_at(one, location)
                ]
            if len(there) > 1:
                raise BadInputError("which_object", known.say("which_twin", there))
            one = there[0] if there else None
            _refuse_taken(known, code, one)
            stays_put = one is not None and one.place is not None and not object_id
            traits = Traits(None if stays_put else location, code=code)
            stored_id, update = observer.store(known, one, named, "", traits)
            bound = self._known().get(stored_id)
        self._on_update(update)
        return bound

    def unbind(self, code: str) -> bool:
        """Take a sticker off its object, and tell whether it was on one."""
        known = self._known()
        code = known.code(code)
        self._store.drop_code(code)
        if coded := known.with_code(code):
            self._observer.announce(coded)
        return bool(coded)

    def forget(self, object_id: str) -> Object:
        """Delete one object, with its own notes and the tellings of its place, but no twin."""
        one = self.get(object_id)
        if one.observed_ms is None:
            raise BadInputError("unknown_object", f"Forget the {one.name} by its name instead.")
        self._erase(Scope(thing_key=one.id))
        self._on_erase()
        self._observer.announce([one], forgot=True)
        return one

    def fresh_codes(self, count: int) -> list[str]:
        return self._store.fresh_codes(count)

    def _known(self) -> KnownObjects:
        return KnownObjects(self._language, self._store, self._notebook)


def _code(known: KnownObjects, text: str | None) -> str:
    text = line("visible_tag_code", text)
    return text and known.code(text)


def _refuse_taken(known: KnownObjects, code: str, one: Object | None) -> None:
    coded = known.with_code(code)
    if coded and not (one and one.code == code):
        raise BadInputError("code_in_use", known.say("code_in_use", coded, code))
