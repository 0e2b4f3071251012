"""From the words that people and detectors use to things and places."""

import copy
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, Protocol, Self

from ..errors import BadInputError
from ..model import Thing
from .data import DEFAULT, load
from .grammar import Grammar, PlacePhrase, one_line, tidy
from .inflecting import grammar_of
from .inflection import Form, Inflected

_NAMES_CACHED = 1024
_LONGEST_ROOM = 4
_KINDS = ("rooms", "spots", "containers", "fixtures", "parts", "parts_of_things", "packs")


@dataclass(frozen=True, slots=True)
class Named:
    """A thing as someone named it."""

    thing: Thing
    variety: str = ""
    said: str = field(default="", compare=False)
    """The person's words for a variety ("blue mug"), for several ("books") or a label ("stove")."""
    shared: bool = field(default=False, compare=False)
    """It is nobody's own and others of its name are, so "your" would mislead."""

    @property
    def key(self) -> str:
        return f"{self.thing.key} {self.variety}".strip()


_one_line = lru_cache(_NAMES_CACHED)(one_line)


class StoredNames(Protocol):
    """What the store holds of names, as far as one audience may know."""

    def thing_key(self, language: str, name: str) -> str | None:
        """Return the key of the thing that has this name, in any of a language's inflections."""

    def place_key(self, language: str, name: str) -> str | None: ...

    def noun_classes(self, name: str) -> Collection[int]:
        """Return the classes that the household's own article for a name allows."""


@cache
def names_of(language: str) -> "ThingNames":
    """These never change, so all memories in a process share them."""
    return ThingNames(grammar_of(language), language)


class ThingNames:
    """One language's words for things. `in_home` adds what a home knows."""

    def __init__(self, grammar: Grammar, language: str) -> None:
        self.grammar = self._grammar = grammar
        self.plain = self
        """The same words without a home, so that what they mean never changes."""
        self._english = english = None if language == DEFAULT else names_of(DEFAULT)
        self._others: Callable[[], Sequence[ThingNames]] = lambda: [english] if english else []
        self._is_resident: Callable[[str], bool] | None = None
        self._stored: StoredNames | None = None
        data, key, stock = load(language, "things"), grammar.loose, load(DEFAULT, "things")
        self._people = {key(name) for name in data["people"]}
        self._titles = {key(name) for name in data["titles"]}
        self._by_key: dict[str, Named] = {}
        self._other_names: dict[str, list[str]] = {}
        self._spoken: dict[str, str] = {}
        self._synonym_keys: dict[str, str] = {}
        self.stock_labels = frozenset(stock["labels"])
        self.seldom_at_home = frozenset(stock["seldom_at_home"])
        self.never_owned = frozenset(stock["never_owned"])
        self._holders = frozenset(stock["holders"])
        self._everyday = {key(word): word for word in data["everyday"].split()}
        self._one_word = frozenset(
            word for part in ("everyday", "rooms", "spots") for word in data[part].lower().split()
        )
        self._place_senses = dict(self._senses(data["place_synonyms"]))
        self._place_words = dict(self._words_for_senses(data["place_synonyms"]))
        self._pack_of = re.compile(rf" (?:{data['pack_of']})(?: |(?<='))")
        self._and = f" {load(language, 'grammar')['signs']['&']} "
        self._qualities = frozenset(data["qualities"].split())
        self._quality_keys = frozenset(map(key, self._qualities))
        self._kinds = {part: set(map(key, data[part].split())) for part in _KINDS}
        self._kinds["packs"] |= self._kinds["containers"]
        for label, entry in data["labels"].items():
            self._add_label(label, entry or {})
        for names in data["synonyms"]:
            first = (english.named(names[0]).thing.key) if english else key(names[0])
            self._synonym_keys |= {key(name): first for name in names}
            self._other_names[first] = names
        self._cached = lru_cache(_NAMES_CACHED)(self._named)

    def _add_label(self, label: str, entry: dict[str, Any]) -> None:
        key, said = self._grammar.loose, entry.get("say", label)
        same, varieties = (list(entry.get(part, ())) for part in ("same", "varieties"))
        same = [said, *same] if self._english else same
        thing = Thing(self._grammar.key(label), label)
        self._by_key |= {key(name): Named(thing) for name in (label, *same)}
        self._by_key |= {key(name): Named(thing, name) for name in varieties}
        self._other_names[thing.key] = [*same, *varieties]
        self._spoken[label] = said

    def _senses(self, synonyms: Any) -> Iterator[tuple[str, str]]:
        """A sense is English, so that "Küche" finds an area that is called Kitchen."""
        grammar = self._grammar
        if self._english is None:
            yield from ((grammar.key(name), names[0]) for names in synonyms for name in names)
            return
        for meaning, names in synonyms.items():
            for name in names:
                for key in (grammar.loose(name), "".join(grammar.stems(name))):
                    yield key, self._english.place_sense(meaning)

    def _words_for_senses(self, synonyms: Any) -> Iterator[tuple[str, str]]:
        if self._english is None:
            yield from ((names[0], names[0]) for names in synonyms)
        else:
            sense = self._english.place_sense
            yield from ((sense(meaning), names[0]) for meaning, names in reversed(synonyms.items()))

    def place_word(self, name: str) -> str:
        """Return this language's word for an ordinary place that has another's name."""
        others = self._others()
        if not others or self._is_own_word(name) or self._grammar.loose(name) in self._place_senses:
            return name
        if not any(each._is_own_word(name) for each in others):
            return name
        sense = self.place_sense(name)
        label = next((n.thing.name for n in self._by_key.values() if n.thing.key == sense), "")
        is_english = self._english is None and sense in self._kinds["rooms"] | self._kinds["spots"]
        return (
            self._place_words.get(sense)
            or self._spoken.get(label)
            or (sense if is_english else name)
        )

    def in_home(
        self,
        others: Callable[[], Sequence["ThingNames"]],
        is_resident: Callable[[str], bool],
        stored: StoredNames | None,
    ) -> Self:
        """Return these words for a home, which has other languages, people and stored names."""
        names = copy.copy(self)
        names._others, names._is_resident, names._stored = others, is_resident, stored
        return names

    def given(self, text: str) -> Named:
        """As `named`, for a user's own words. With an owner or a plural, a name may be longer."""
        return self.named(tidy(text, "thing's name"))

    def named(self, text: str) -> Named:
        """Return the thing that the words mean. Unknown words name a thing of their own."""
        if text in self.stock_labels:
            return (self._english or self)._cached(text)
        if not self._others():
            return self._cached(text)
        name = self.bare(text)
        own = self._cached(name)
        for each in self._asked_for(name):
            named = each._cached(name)
            key = self._stored and self._stored.thing_key(each.grammar.code, each.as_stored(name))
            if key and key != named.thing.key:
                return Named(Thing(key, name))
            is_label = named.thing.name in self.stock_labels
            if is_label and (each is self or not self._is_own_word(name)):
                return named if each is self else replace(named, said=name)
            if key and not is_label:
                return Named(Thing(key, own.thing.name))
        # A box is a place as well, and has one key as both.
        key = self.key(name) if own.thing.key == self._grammar.key(name) else own.thing.key
        return Named(Thing(key, own.thing.name))

    def key(self, name: str) -> str:
        """Return a place's key: that of the stored one that the name means, or else its own."""
        name, stored = self.bare(name), self._stored
        if stored and self._others():
            for each in self._asked_for(name):
                if key := stored.place_key(each.grammar.code, each.as_stored(name)):
                    return key
        return self._grammar.key(name)

    def noun_class(self, name: str) -> int:
        grammar, stored = self._grammar, self._stored
        heard = stored.noun_classes(name) if stored and grammar.inflects else ()
        return grammar.noun_class(name, heard)

    def _asked_for(self, name: str) -> list["ThingNames"]:
        """Return the languages that a name may be in. English "die cutter" is not "der Cutter"."""
        others = self._others()
        return [self, *(each for each in others if each.grammar.without_determiner(name) == name)]

    def _is_own_word(self, name: str) -> bool:
        """Tell whether this language lists the name, so that it is no other one's label."""
        key = self._grammar.loose(name)
        return key in self._by_key or key in self._everyday or self._is_own_place(name)

    def _is_own_place(self, name: str) -> bool:
        head = self._grammar.head_key(name)
        return any(head in keys for keys in self._kinds.values()) or self._grammar.is_listed(name)

    def _named(self, text: str) -> Named:
        grammar, name = self._grammar, self.bare(text)
        if not (key := grammar.loose(name)) or not grammar.key(name):
            raise BadInputError("empty_name", "The thing's name is empty. Say what it is called.")
        said = name if grammar.inflects else name.casefold()
        if key not in self._by_key and (variety := self._variety(name, said)):
            return variety
        if label := self._by_key.get(key):
            word = label.variety or self._spoken[label.thing.name]
            is_its_word = key == grammar.loose(word) and not grammar.is_plural(name)
            is_label = name == label.thing.name and not grammar.is_plural(name)
            return label if is_its_word or is_label else replace(label, said=said)
        if self._english and key not in self._synonym_keys:
            english = self._english.named(name)
            if english.thing.key != self._english.grammar.key(name) and grammar.key(name) == (
                self._english.grammar.key(name)
            ):
                return english
        return Named(Thing(self._synonym_keys.get(key, grammar.key(name)), name))

    def _variety(self, name: str, said: str) -> Named | None:
        """Return the cup for "cup of tea" and for "blue mug"."""
        grammar = self._grammar
        first, _, rest = name.partition(" ")
        holder = self._by_key.get(grammar.loose(grammar.words(name)[0]))
        is_head = grammar.words(name)[0] == grammar.head(name)
        if is_head and holder and holder.thing.name in self._holders:
            return Named(holder.thing, said)
        if grammar.inflects:
            start, _, last = name.rpartition(" ")
            is_quality = not self._quality_keys.isdisjoint(grammar.stems(name)[:1])
            kind = rest if is_quality else grammar.loose(last) in self._quality_keys and start
            label = self._by_key.get(grammar.loose(kind or ""))
            return label and Named(label.thing, said, said)
        if first.casefold() in self._qualities and self.is_name(rest):
            named = self.named(rest.casefold())
            if named.thing.name in self.stock_labels:
                variety = f"{first.casefold()} {named.variety or self.spoken(named.thing.name)}"
                return Named(named.thing, variety, said)
        return None

    def detected(self, label: str) -> Thing | None:
        """Return the thing behind a detector's label, unless it is a person or has no name."""
        label, english = label.replace("_", " "), self._english or self.plain
        if not english.is_name(label):
            return None
        thing = english.named(label).thing
        return None if english.is_person(thing) else thing

    def is_name(self, text: str) -> bool:
        return bool(self._grammar.key(self._grammar.without_determiner(_one_line(text))))

    def is_person(self, thing: Thing) -> bool:
        """Tell whether a name is a person's: "my daughter Anna" is, and "baby monitor" is not."""
        first, _, rest = thing.name.partition(" ")
        grammar = self._grammar
        key = grammar.loose(first)
        leads = key in self._titles or (
            key in self._people and (first.islower() or grammar.inflects)
        )
        is_name = (
            rest.istitle()
            and "'" not in thing.name
            and not self.is_everyday_thing(self._grammar.head(rest))
        )
        if self._english and self._english.is_person(thing) and not self._is_own_word(thing.name):
            return True
        whole = grammar.loose(thing.name) if grammar.inflects else thing.key
        return whole in self._people or (leads and is_name)

    def is_everyday_thing(self, name: str) -> bool:
        key = self._grammar.loose(name)
        return key in self._by_key or key in self._everyday

    def closed_up(self, text: str) -> str:
        """Join what a speech engine split, as in "pass port" and "bed room"."""
        words: list[str] = []
        for word in text.split():
            if words and min(len(words[-1]), len(word)) > 2 and words[-1] + word in self._one_word:
                words[-1] += word
            else:
                words.append(word)
        return " ".join(words)

    def is_listed(self, name: str) -> bool:
        """Tell whether this very word is an everyday one, as "matches" is and "match" is not."""
        return self._everyday.get(self._grammar.loose(name), "").lower() == name != ""

    def is_ordinary(self, name: str) -> bool:
        """Tell whether each word is an ordinary one at home, and so no mishearing."""
        return self.is_everyday_thing(name) or all(
            self.is_everyday_thing(word)
            or self.is_everyday_place(word)
            or word in self._qualities
            or self._grammar.is_listed(word)
            for word in name.casefold().split()
        )

    def place_sense(self, name: str) -> str:
        """Return what the words for one kind of place share, as "lounge" and "living room" do."""
        for each in self._asked_about(name):
            key = each.grammar.loose(name)
            if sense := each._place_senses.get(key):
                return sense
            if (named := each._by_key.get(key)) and not named.variety:
                return named.thing.key
        return self._grammar.loose(name)

    def is_named_after(self, name: str, room: str) -> bool:
        """Tell whether a name has a room's in it, in any inflection or by another word for it."""
        grammar = self._grammar
        stems, own = (grammar.stems(grammar.without_determiner(each)) for each in (name, room))
        ends = combinations(range(len(stems) + 1), 2)
        runs = ("".join(stems[start:end]) for start, end in ends if end - start <= _LONGEST_ROOM)
        senses = (self._place_senses.get(run) or self.place_sense(run) for run in runs)
        return bool(own) and (set(own) <= set(stems) or self.place_sense(self.bare(room)) in senses)

    def place_phrase(self, name: str) -> PlacePhrase:
        """Return the preposition that a place usually has, even if its name is foreign."""
        grammar = self._grammar
        for each in self._asked_about(name):
            if phrase := each.grammar.place_phrase(name):
                said = grammar.say_preposition(phrase.stored)
                return phrase if each is self else PlacePhrase(phrase.stored, said, bool(said))
        return grammar.usual_place_phrase

    def is_room(self, name: str) -> bool:
        return self._is("rooms", name)

    def is_everyday_place(self, name: str) -> bool:
        return self.is_room(name) or self.is_spot(name)

    def is_spot(self, name: str) -> bool:
        return self._is("spots", name)

    def is_container(self, name: str) -> bool:
        return self._is("containers", name)

    def is_fixture(self, name: str) -> bool:
        """Tell whether it stays in its room, as a shelf does and a box does not."""
        is_furniture = self.is_everyday_place(name) or self._is("fixtures", name)
        return is_furniture and not self.is_container(name)

    def whole_of(self, name: str) -> str | None:
        """Return "desk" for "desk drawer", but nothing for "sock drawer"."""
        grammar, kinds = self._grammar, self._kinds
        said = grammar.whole_of(name)
        if grammar.inflects:
            # "El cajón de los calcetines" is not in the socks.
            head = grammar.head_key(name)
            if said and head in kinds["parts_of_things"]:
                return said
            whole = said or (head in kinds["parts"] and grammar.compound(name)[0]) or ""
            is_whole = self.is_spot if not said else self.is_everyday_place
            return whole if is_whole(self.bare(whole)) else None
        whole, _, part = name.rpartition(" ")
        if (key := grammar.key(part)) not in kinds["parts"] or not self.is_name(whole):
            return said
        return said or (whole if key in kinds["parts_of_things"] or self.is_spot(whole) else None)

    def spoken(self, name: str) -> str:
        if isinstance(name, Inflected):
            return name
        grammar = self._grammar
        said = self._spoken.get(name) or grammar.turned_round(name)
        return (
            grammar.noun_phrase(said, self.noun_class(said), Form()) if grammar.inflects else said
        )

    def word_for(self, name: str) -> str:
        """As `spoken`, but in the stored form."""
        return self._spoken.get(name) or self._grammar.turned_round(name)

    def other_names(self, thing: Thing) -> Iterator[str]:
        """Yield the names that mean just the same."""
        return (
            name for name in self._other_names.get(thing.key, ()) if not self.named(name).variety
        )

    def all_names(self, things: Iterable[Thing]) -> Iterator[str]:
        """Yield every way to ask for these things, in both numbers."""
        for thing in things:
            for name in (thing.name, *self._other_names.get(thing.key, ())):
                yield name
                if not self._grammar.is_plural(name):
                    yield self._grammar.plural(name)
                if name.count(" ") == 1:
                    yield name.replace(" ", "")

    def variety_names(self, named: Named) -> Iterator[str]:
        """Yield the ways to ask for a variety: a blue cup is also a blue mug."""
        quality, _, rest = named.variety.partition(" ")
        yield named.variety
        if quality in self._qualities and not self.named(rest).variety:
            yield from (f"{quality} {name}" for name in self.all_names([named.thing]))

    def narrower(self, thing: Thing, known: Iterable[Thing]) -> list[Thing]:
        """Return the known things that the name is short for, as "keys" is for "car keys"."""
        asked = [set(self._grammar.stems(name)) for name in self.all_names([thing])]
        head = self._head(self.word_for(thing.name) if self._english else thing.name).key
        loose_head = self._grammar.inflects and self._grammar.head_key(thing.name)

        def is_longer(name: str) -> bool:
            has = set(self._grammar.stems(name))
            # "Jars of jam" are a kind of jam.
            is_kind = any(
                self._head(each).key == head or self._grammar.head_key(each) == loose_head
                for each in filter(None, (name, self.packed(name)[1]))
            )
            return is_kind and any(stems < has for stems in asked)

        return [o for o in known if o.key != thing.key and any(map(is_longer, self.close_names(o)))]

    def close_names(self, thing: Thing) -> tuple[str, ...]:
        """Return a thing's name and synonyms: a cane is a walking stick, and so a stick.

        A stock label's synonyms are left out, as they are too loose for that.
        """
        is_label = thing.name in self.stock_labels
        others = () if is_label else self._other_names.get(thing.key, ())
        pack, contents = self.packed(thing.name)
        packed = [f"{pack} {contents}"] if contents else []
        # Each half of "tinsel and baubles" finds it.
        first, _, second = thing.name.partition(self._and)
        halves = [f"{second} {first}", f"{first} {second}"] if second else []
        return (thing.name, *others, *packed, *halves)

    def packed(self, name: str) -> tuple[str, str]:
        """Turn "jars of jam" into "jars" and "jam". If it is no such name, the second is empty."""
        pack, contents, *_ = (*self._pack_of.split(name, 1), "")
        if not contents and (measured := self._grammar.split_measure(name))[1]:
            return measured
        is_amount = pack[:1].isdigit()  # As in "500 g of flour".
        is_packed = (
            is_amount or self._grammar.head_key(pack) in self._kinds["packs"]
        ) and self.is_name(contents)
        return (pack, contents) if is_packed else (name, "")

    def unowned(self, name: str) -> Named:
        """Return the keys for "Anna's keys"."""
        rest = self._grammar.split_owner(name)[1]
        return self.named(rest if self.is_name(rest) else name)

    def wider(self, thing: Thing) -> Thing:
        """Return the kind of thing that this is, as "cup" for "blue mug"."""
        return self._head(thing.name)

    def terms(self, text: str) -> tuple[str, frozenset[str]]:
        """Return the head word and all the words, each as the key of the thing that it names."""
        grammar = self._grammar

        def term(word: str) -> str:
            if grammar.inflects or self._others():
                return self.named(word).thing.key if self.is_name(word) else ""
            key = grammar.key(word)
            named = self._by_key.get(key)
            return named.thing.key if named else self._synonym_keys.get(key, key)

        # One numbered box is not like another.
        head = text if grammar.is_numbered(text) else grammar.head(text)
        return term(head), frozenset(map(term, grammar.spelling(text)))

    def bare(self, text: str) -> str:
        """Return a name as it is stored: without its article, and with any owner first."""
        return self.as_stored(self._grammar.without_determiner(_one_line(text)))

    def as_stored(self, name: str) -> str:
        return self._grammar.as_stored(name, self._is_resident)

    def _is(self, kind: str, name: str) -> bool:
        return any(e.grammar.head_key(name) in e._kinds[kind] for e in self._asked_about(name))

    def _asked_about(self, place: str) -> Sequence["ThingNames"]:
        others = self._others()
        return (self,) if not others or self._is_own_place(place) else (self, *others)

    def _head(self, name: str) -> Thing:
        return self.named(self._grammar.head(name)).thing
