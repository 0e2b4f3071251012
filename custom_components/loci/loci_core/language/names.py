"""From the words that people and detectors use, even misheard, to things and places."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..errors import BadInputError
from ..model import Thing
from ..text import fuzzy, name_words
from .data import load
from .grammar import Grammar, one_line, tidy

_NAMES_CACHED = 1024
# Short names differ by one sound too often (cup, cap), so they have to sound the same.
_SHORTEST_NEAR = 6
_NEAR = 0.85
# The words in which two names differ must be this alike by themselves, whatever the names share.
_DIFFERING_NEAR = 0.65
_LONGEST_ENDING = 2


@dataclass(frozen=True, slots=True)
class Named:
    """A thing as someone named it."""

    thing: Thing
    variety: str = ""
    said: str = field(default="", compare=False)
    """The person's words for a variety ("blue mug" for "blue cup"), or for several ("books")."""
    shared: bool = field(default=False, compare=False)
    """It is nobody's own and others of its name are, so "your" would mislead."""

    @property
    def key(self) -> str:
        return f"{self.thing.key} {self.variety}".strip()


_one_line = lru_cache(_NAMES_CACHED)(one_line)


class ThingNames:
    def __init__(self, grammar: Grammar, language: str) -> None:
        self._grammar = grammar
        data = load(language, "things")
        self._people = {grammar.key(name) for name in data["people"]}
        self._titles = {grammar.key(name) for name in data["titles"]}
        self._by_key: dict[str, Named] = {}
        self._other_names: dict[str, list[str]] = {}
        self._spoken: dict[str, str] = {}
        self._synonym_keys: dict[str, str] = {}
        self.stock_labels = frozenset(data["labels"])
        self.seldom_at_home = frozenset(data["seldom_at_home"])
        self.never_owned = frozenset(data["never_owned"])
        self._everyday = {grammar.key(word): word for word in data["everyday"].split()}
        self._one_word = frozenset(
            word for part in ("everyday", "rooms", "spots") for word in data[part].split()
        )
        self._place_senses: dict[str, str] = {
            grammar.key(name): names[0] for names in data["place_synonyms"] for name in names
        }
        self._pack_of = f" {data['pack_of']} "
        self._packs = {grammar.key(w) for w in f"{data['containers']} {data['packs']}".split()}
        self._holders = frozenset(data["holders"])
        self._qualities = frozenset(data["qualities"].split())
        self._rooms, self._spots, self._containers, self._fixtures, self._parts, self._pockets = (
            {grammar.key(word) for word in data[part].split()}
            for part in ("rooms", "spots", "containers", "fixtures", "parts", "parts_of_things")
        )
        for label, entry in data["labels"].items():
            same, varieties = (list((entry or {}).get(part, ())) for part in ("same", "varieties"))
            thing = Thing(grammar.key(label), label)
            self._by_key |= {grammar.key(name): Named(thing) for name in (label, *same)}
            self._by_key |= {grammar.key(name): Named(thing, name) for name in varieties}
            self._other_names[thing.key] = [*same, *varieties]
            self._spoken[label] = (entry or {}).get("say", label)
        for names in data["synonyms"]:
            self._synonym_keys |= {grammar.key(name): grammar.key(names[0]) for name in names}
            self._other_names[grammar.key(names[0])] = names
        self._cached = lru_cache(_NAMES_CACHED)(self._named)

    def given(self, text: str) -> Named:
        """As `named`, for a user's own words. With an owner or a plural, a name may be longer."""
        return self.named(tidy(text, "thing's name"))

    def named(self, text: str) -> Named:
        """Return the thing that the words mean. Unknown words name a thing of their own."""
        return self._cached(text)

    def _named(self, text: str) -> Named:
        name = self.bare(text)
        key = self._grammar.key(name)
        if not key:
            raise BadInputError("empty_name", "The thing's name is empty. Say what it is called.")
        first = self._grammar.words(name)[0]
        holder = (
            self._by_key.get(self._grammar.key(first))
            if first == self._grammar.head(name)
            else None
        )
        if key not in self._by_key and holder and holder.thing.name in self._holders:
            return Named(holder.thing, name.casefold())
        quality, _, rest = name.casefold().partition(" ")
        if key not in self._by_key and quality in self._qualities and self.is_name(rest):
            kind = self.named(rest)
            if kind.thing.name in self.stock_labels:
                variety = f"{quality} {kind.variety or self.spoken(kind.thing.name)}"
                return Named(kind.thing, variety, name.casefold())
        if (label := self._by_key.get(key)) and self._grammar.is_plural(name):
            return replace(label, said=name.casefold())
        return label or Named(Thing(self._synonym_keys.get(key, key), name))

    def detected(self, label: str) -> Thing | None:
        """Return the thing behind a detector's label, unless it is a person or has no name."""
        label = label.replace("_", " ")
        if not self.is_name(label):
            return None
        thing = self.named(label).thing
        return None if self.is_person(thing) else thing

    def is_name(self, text: str) -> bool:
        return bool(self._grammar.key(self.bare(text)))

    def is_person(self, thing: Thing) -> bool:
        """Tell whether a name is a person's: "my daughter Anna" is, and "baby monitor" is not."""
        first, _, rest = thing.name.partition(" ")
        key = self._grammar.key(first)
        leads = key in self._titles or (key in self._people and first.islower())
        is_name = (
            rest.istitle()
            and "'" not in thing.name
            and not self.is_everyday_thing(self._grammar.head(rest))
        )
        return thing.key in self._people or (leads and is_name)

    def is_everyday_thing(self, name: str) -> bool:
        key = self._grammar.key(name)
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
        return self._everyday.get(self._grammar.key(name)) == name

    def is_ordinary(self, name: str) -> bool:
        """Tell whether each word is an ordinary one at home, and so no mishearing."""
        return self.is_everyday_thing(name) or all(
            self.is_everyday_thing(word) or self.is_everyday_place(word) or word in self._qualities
            for word in name.casefold().split()
        )

    def place_sense(self, name: str) -> str:
        """Return what the words for one kind of place share, as "lounge" and "living room" do."""
        key = self._grammar.key(name)
        named = self._by_key.get(key)
        return self._place_senses.get(key, named.thing.key if named and not named.variety else key)

    def is_room(self, name: str) -> bool:
        return self._head_key(name) in self._rooms

    def is_everyday_place(self, name: str) -> bool:
        return self.is_room(name) or self.is_spot(name)

    def is_spot(self, name: str) -> bool:
        return self._head_key(name) in self._spots

    def is_container(self, name: str) -> bool:
        return self._head_key(name) in self._containers

    def is_fixture(self, name: str) -> bool:
        """Tell whether it stays in its room, as a shelf does and a box does not."""
        is_furniture = self.is_everyday_place(name) or self._head_key(name) in self._fixtures
        return is_furniture and not self.is_container(name)

    def whole_of(self, name: str) -> str | None:
        """Return "desk" for "desk drawer", but nothing for "sock drawer"."""
        whole, _, part = name.rpartition(" ")
        if (key := self._grammar.key(part)) not in self._parts or not self.is_name(whole):
            return self._grammar.whole_of(name)
        is_whole = key in self._pockets or self.is_spot(whole)
        return self._grammar.whole_of(name) or (whole if is_whole else None)

    def spoken(self, name: str) -> str:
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
        head = self._head(thing.name).key

        def is_longer(name: str) -> bool:
            has = set(self._grammar.stems(name))
            return self._head(name).key == head and any(stems < has for stems in asked)

        return [o for o in known if o.key != thing.key and any(map(is_longer, self.close_names(o)))]

    def close_names(self, thing: Thing) -> tuple[str, ...]:
        """Return a thing's name and synonyms: a cane is a walking stick, and so a stick.

        A stock label's synonyms are left out, as they are too loose for that.
        """
        is_label = thing.name in self.stock_labels
        others = () if is_label else self._other_names.get(thing.key, ())
        # "Jars of jam" are a kind of jam.
        pack, contents = self.packed(thing.name)
        return (thing.name, *others, *([f"{pack} {contents}"] if contents else ()))

    def packed(self, name: str) -> tuple[str, str]:
        """Turn "jars of jam" into "jars" and "jam". If it is no such name, the second is empty."""
        pack, _, contents = name.partition(self._pack_of)
        is_amount = pack[:1].isdigit()  # As in "500 g of flour".
        is_packed = (is_amount or self._head_key(pack) in self._packs) and self.is_name(contents)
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
            key = grammar.key(word)
            named = self._by_key.get(key)
            return named.thing.key if named else self._synonym_keys.get(key, key)

        # One numbered box is not like another.
        head = text if grammar.is_numbered(text) else grammar.head(text)
        return term(head), frozenset(map(term, grammar.spelling(text)))

    def bare(self, text: str) -> str:
        return self._grammar.without_determiner(_one_line(text))

    def _head_key(self, name: str) -> str:
        return self._grammar.key(self._grammar.head(name))

    def _head(self, name: str) -> Thing:
        return self.named(self._grammar.head(name)).thing


class Phonetics:
    def __init__(self, language: str) -> None:
        self._rules = [(re.compile(old), new) for old, new in load(language, "hearing")["sounds"]]
        self._never, self._exact = (
            re.compile(load(language, "hearing")[part]) for part in ("never_by_sound", "exact")
        )
        self.sound = lru_cache(_NAMES_CACHED)(self._sound)

    def near(self, heard: str, sounds: Collection[str]) -> list[str]:
        """Return the sounds that are close enough for `nearest` to consider."""
        return fuzzy.at_least(self.sound(heard), sounds, _NEAR)

    def nearest(self, heard: str, names: Iterable[str]) -> str | None:
        """Return the one name that sounds most like what was heard, if any is close."""
        if self._never.search(heard.lower()):
            return None
        sound, exact = self.sound(heard), self._exact.findall(heard.lower())
        needed = _NEAR if len(sound) >= _SHORTEST_NEAR else 1
        scores: dict[str, float] = {}
        # Of the spellings that sound the same, keep the first: only it has spaces between words.
        spellings = {self.sound(name): name for name in reversed(list(names))}
        for other, name in reversed(spellings.items()):
            if other[:1] != sound[:1] or (score := fuzzy.ratio(other, sound)) < needed:
                continue
            if self._exact.findall(name.lower()) == exact and self._could_be_misheard(heard, name):
                scores[name] = score
        return max(scores, key=scores.__getitem__, default=None)

    def _could_be_misheard(self, heard: str, name: str) -> bool:
        """Tell whether the words that differ could have been taken for each other."""
        ours, theirs = name_words(heard), name_words(name)
        differing = _unshared(ours, theirs), _unshared(theirs, ours)
        left, right = (self._sound(" ".join(each)) for each in differing)
        # An extra or missing word is a mishearing only if it is very short.
        if not (left and right):
            return len(left + right) <= _LONGEST_ENDING
        # Stricter for several words, as any two long runs of sounds have much in common.
        needed = _NEAR if min(map(len, differing)) > 1 else _DIFFERING_NEAR
        return fuzzy.ratio(right, left) >= needed

    def _sound(self, name: str) -> str:
        sound = "".join(name_words(name))
        for pattern, replacement in self._rules:
            sound = pattern.sub(replacement, sound)
        return sound


def _unshared(ours: list[str], theirs: list[str]) -> list[str]:
    """Return our words that they lack. A word and its plural count as the same word."""

    def is_shared(word: str) -> bool:
        return any(word == other or _differ_by_an_ending(word, other) for other in theirs)

    return [word for word in ours if not is_shared(word)]


def _differ_by_an_ending(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) > _LONGEST_ENDING >= len(long) - len(short) and long.startswith(short)
