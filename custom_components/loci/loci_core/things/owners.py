"""Decides whose thing a name means. An owner is part of a thing's name: "Anna's keys"."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import AmbiguousError, BadInputError
from ..language import Item, Language, Lead, Named, tidy
from ..model import Stay, Thing
from .index import NameIndex
from .places import Chosen
from .store import ThingStore


class Owners:
    def __init__(self, language: Language, store: ThingStore, index: NameIndex) -> None:
        self._language = language
        self._grammar = language.grammar
        self._names = language.things
        self._book = language.book
        self._store = store
        self._index = index

    def item(self, name: str, owner: str | None = None) -> Item:
        """Return a name that was given to an action or a tool, with any owner put into it."""
        self._names.given(name)  # It refuses a name that is empty or too long.
        said = self._grammar.without_determiner(tidy(name, "thing's name"))
        item = self._as_stored(Item(said, self._language.lead_of(name)))
        bare = item.name
        if not (owner := tidy(owner or "", "owner's name")):
            return item
        if not self._names.is_name(owner):
            raise BadInputError("empty_name", "The owner's name is empty. Say whose it is.")
        if owner.casefold() in self._book.phrases["owner_me"]:
            return Item(bare, Lead.MY)
        label = self._language.people.called(owner) or self._names.bare(owner)
        has, rest = self._grammar.split_owner(bare)
        return Item(self._grammar.owning(label, rest if self._is_same(has, label) else bare))

    def asked(self, item: Item, chosen: Chosen = None) -> Named:
        """Return the speaker's own thing of that name if they have one, else the name as it is."""
        item = self._as_stored(item)
        if named := self._with_named_owner(item, chosen):
            return named
        named, listener = self._names.named(item.name), self._language.listener
        if not listener or self._grammar.split_owner(item.name)[0]:
            return named
        own = [each for each in self.of_kind(named) if self.is_listeners(each)]
        if item.lead is not Lead.MY and self._is_told(named):
            return named
        if len(exact := [each for each in own if self.kind(each).key == named.key] or own) == 1:
            return Named(exact[0])
        mine = self._owned(listener, item.name)
        return mine if self._has_narrower(mine) else named

    def told(self, item: Item, chosen: Chosen) -> Named:
        """Return the thing that something is to be stored about. Ask whose, if that is in doubt."""
        item = self._as_stored(item)
        if named := self._with_named_owner(item, chosen):
            return named
        named, language = self._names.named(item.name), self._language
        if self._grammar.split_owner(item.name)[0]:
            return named
        owned = [each for each in self.of_kind(named) if self.kind(each).key == named.key]
        is_shared = item.lead is not Lead.MY and self._is_told(named)
        if (own := next(filter(self.is_listeners, owned), None)) and not is_shared:
            return Named(own)
        if not language.people.is_family:
            return named
        if language.listener:
            mine = self._owned(language.listener, item.name)
            # "The coat" is the speaker's, if the only one that holds anything is theirs.
            is_own = self._holds(mine) and not (is_shared or self._holds(named))
            if item.lead is Lead.MY or is_own:
                return mine
        people = language.people
        owned = [thing for thing in owned if thing.owner or people.called(self.owner_of(thing))]
        for option, label in self._options(item, owned).items():
            if option in (chosen or ()):
                return (
                    self.told(Item(self._grammar.owning(label, item.name)), None)
                    if label
                    else named
                )
        if not owned or (is_shared and not own) or item.lead is Lead.SOME or chosen is None:
            return named
        raise self.whose(item, owned)

    def whose(self, item: Item, owned: Sequence[Thing] = ()) -> AmbiguousError:
        """Return the question whose thing is meant."""
        book, options = self._book, self._options(item, owned)
        words = {option: book.owner(label) for option, label in options.items()}
        names = book.listed(list(words.values()), "list_or")
        name, is_plural = book.noun(item.name), book.is_plural(Named(Thing("", item.name)))
        question = book.say("whose", is_plural, name=name, names=names)
        example = book.noun(self._grammar.owning(next(iter(options.values())), item.name), "owned")
        message = book.say("name_the_owner", name=name, example=example)
        return AmbiguousError(message, question, words)

    def of_kind(self, named: Named) -> list[Thing]:
        """Return the things of this name that belong to someone."""
        spaces = self._store.audience.spaces
        found = self._index.owned(spaces, named.thing.key)
        things = self._store.things([known.thing.key for known in found]) if found else []
        return [t for t in things if not named.variety or self.kind(t).variety == named.variety]

    def of_people(self, named: Named) -> list[Thing]:
        """Return the others of this name that matter in a family: not the "Rubik's cube"."""
        people = self._language.people
        things = self.of_kind(named) if people.is_family else []
        return [thing for thing in things if thing.owner or people.called(self.owner_of(thing))]

    def is_only_others(self, named: Named) -> bool:
        """Tell whether all the things of this name belong to people other than the speaker."""
        theirs = self.of_people(named) if self._language.listener else []
        is_any = any(map(self.is_listeners, theirs)) or self._store.things([named.thing.key])
        return bool(theirs) and not is_any

    def plain_name(self, stay: Stay) -> str:
        """Return a stay's name for a result that gives its owner apart."""
        name = stay.taught or (stay.variety and (stay.said or stay.variety)) or stay.thing.name
        return self._grammar.split_owner(name)[1] if stay.thing.owner else name

    def kind(self, thing: Thing) -> Named:
        return self._names.unowned(thing.name)

    def owner_of(self, thing: Thing) -> str:
        return self._grammar.split_owner(thing.name)[0]

    def is_listeners(self, thing: Thing) -> bool:
        return self._language.is_listener(self.owner_of(thing))

    def _options(self, item: Item, owned: Sequence[Thing]) -> dict[str, str]:
        """Return whose it may be, by an id for each. The last is nobody."""
        language = self._language
        people = language.people.labels.values() if item.lead is Lead.MY else [language.listener]
        labels = [*map(self.owner_of, owned), *filter(None, people), ""]
        return {f"owner {label}": label for label in labels}

    def _as_stored(self, item: Item) -> Item:
        """The article in "les clés de Marie" is the keys', and does not make Marie a brand."""
        name, split = self._names.as_stored(item.name), self._grammar.split_owner
        if name == item.name:
            return item
        is_turned = split(name)[0] and not split(item.name)[0]
        return replace(item, name=name, lead=Lead.NONE if is_turned else item.lead)

    def _with_named_owner(self, item: Item, chosen: Chosen) -> Named | None:
        """Return the thing for a name that says whose it is. "The Rubik's cube" does not."""
        owner, rest = self._grammar.split_owner(item.name)
        if not owner or not self._names.is_name(rest) or not self._names.is_name(owner):
            return None
        named, kind = self._names.named(item.name), self._names.named(rest)
        owner = self._one_person(owner, chosen)
        label = self._language.people.called(owner)
        if not label and item.lead is not Lead.NONE:
            return None
        theirs = [
            thing
            for thing in self.of_kind(kind)
            if self.kind(thing) == kind and self._is_same(self.owner_of(thing), owner)
        ]
        same = [thing for thing in theirs if thing.key == named.thing.key] or theirs
        if same or label:
            label = label or same[0].owner or _capitalised(owner)
            return Named(replace(same[0], owner=label)) if same else self._owned(label, rest)
        return Named(Thing(named.thing.key, _capitalised(named.thing.name), _capitalised(owner)))

    def _one_person(self, name: str, chosen: Chosen) -> str:
        """Ask which Ben. Where it cannot, it is the one who was the only Ben before."""
        people = self._language.people
        options = {f"owner {label}": label for label in people.sharing(name)}
        picked = [label for option, label in options.items() if option in (chosen or ())]
        if options and not picked and (chosen is not None or not people.called(name)):
            raise self._language.places.ambiguous(options)
        return picked[0] if picked else name

    def _owned(self, label: str, name: str) -> Named:
        named = self._names.named(self._grammar.owning(label, name))
        return replace(named, thing=replace(named.thing, owner=label))

    def _has_narrower(self, named: Named) -> bool:
        stems = self._grammar.stems(named.thing.name)
        found = self._index.things.having(self._store.audience.spaces, "word", stems)
        return bool(self._names.narrower(named.thing, (known.thing for known in found)))

    def _holds(self, named: Named) -> bool:
        spaces, are = self._store.audience.spaces, self._index.places_that_are
        return any(are(spaces, kind, named.key) for kind in ("thing", "part of"))

    def _is_same(self, one: str, other: str) -> bool:
        return self._language.people.is_same(one, other)

    def _is_told(self, named: Named) -> bool:
        stays = self._store.stays(named.thing.key)
        return any(stay.newest.stated and stay.variety == named.variety for stay in stays)


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
