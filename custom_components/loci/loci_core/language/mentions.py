"""Finds the names in a sentence, and judges what each can be: a belonging, a place or somebody."""

import re
from collections.abc import Callable, Collection, Container, Iterator
from dataclasses import dataclass

from .data import any_of, unfolded, whole_words, words_of
from .grammar import Grammar
from .names import ThingNames
from .numbers import numbers_of
from .shapes import EDGE, GLUE, shapes_of, unglued


@dataclass(frozen=True, slots=True)
class KnownNames:
    """The keys of what the household has seen, been told of, or set up as an area."""

    things: Container[str] = frozenset()
    places: Container[str] = frozenset()
    thing_words: Callable[[Collection[str]], set[str]] = lambda _: set()
    """Returns those of some words that are in any thing's name."""
    place_words: Callable[[Collection[str]], set[str]] = lambda _: set()
    thing_heads: Callable[[Collection[str]], set[str]] = lambda _: set()
    """Likewise for the word that says what a thing is."""


class Mentions:
    def __init__(self, grammar: Grammar, things: ThingNames, language: str) -> None:
        self._grammar = grammar
        self._things = things
        self._data = data = words_of(language)
        self._shapes = shapes = shapes_of(language)

        def keys(part: str) -> set[str]:
            return set(map(grammar.loose, data[part].split())) - {""}

        self._heads, self._alone, self._words = (
            keys(f"abstract_{part}") for part in ("heads", "alone", "words")
        )
        self._attributes, self._unreadable, self._boxes, self._fittings = map(
            keys, ("attributes", "unreadable", "containers", "fittings")
        )
        self.stop_words = frozenset(data["stop_words"].split())
        self._of_people = frozenset(data["said_of_people"].split())
        self._verb_ending = re.compile(data["verb_ending"])
        compounds = [*data["compounds"], *data["compound_shapes"]]
        self._compounds = whole_words(any_of(compounds) or "(?!)")
        self._measures = re.compile(f"(?:{unfolded(data['counts']['measures'])})(?:e?s)?")
        number = numbers_of(language).first_word
        self._label: re.Pattern[str] = re.compile(data["label"].replace("<number>", number))
        self._labels: re.Pattern[str] = re.compile(data["labels"].replace("<number>", number))
        self._determiner = re.compile(f"(?:{unfolded(data['determiners'])}) ")
        self._owned = re.compile(f"(?:{data['owned']}) ")
        self._false_pause = re.compile(f"(?<![^ ])({self._determiner.pattern}), ")
        self._next_listed = re.compile(
            rf" (?:, |{data['and']} )+(?P<name>[^\W_]+[ {GLUE}]\w+){EDGE}"
        )
        self._vague_start = re.compile(f"^(?:{data['bare_places']}) (?=(?:{shapes.prepositions}) )")
        self._preposition = re.compile(f" (?:{shapes.prepositions}) ")

    def marked(self, text: str) -> str:
        """Give each stop word a capital."""
        text = self._compounds.sub(lambda match: match[0].replace(" ", GLUE), text.lower())
        words = text.split()
        return " ".join(
            word.capitalize() if word in self.stop_words or self._is_verb(words, index) else word
            for index, word in enumerate(words)
        )

    def one_by_one(self, text: str) -> tuple[str, list[str]]:
        """Turn "boxes 2 and 3" into "box 2 and box 3", and return those names too."""
        match, joiner = self._labels.search(text), self._data["and"]
        if match is None or not self._grammar.is_plural(match["kind"]):
            return text, []
        kind = self._grammar.loose(match["kind"])
        names = [f"{kind} {each}" for each in re.findall(r"\w+", match["labels"]) if each != joiner]
        if not all(map(self.is_labelled, names)):
            return text, []
        listed = f"{' , '.join(names[:-1])} {joiner} {names[-1]}"
        return text[: match.start()] + listed + text[match.end() :], names

    def without_false_pauses(self, phrase: str) -> str:
        """Drop the pause in "my, keys", which parts no two things."""
        return self._false_pause.sub(r"\1", phrase)

    def _is_verb(self, words: list[str], index: int) -> bool:
        """Tell the "buzzing" of "my phone buzzing" from the "ring" of "my key ring"."""
        if self._verb_ending.fullmatch(word := words[index]) is None:
            return False
        before, _, after = ["", *words, ","][index : index + 3]
        return (
            (after == "," or after in self.stop_words)
            and not self._things.is_everyday_thing(word)
            and (
                self._things.is_everyday_thing(before)
                or self._grammar.loose(before) in self._attributes
            )
        )

    def scan(self, text: str, role: str | None = None) -> Iterator[tuple[str, str]]:
        """Yield "thing" or "place", and the words, for each name in turn."""
        for match in self._shapes.any_name.finditer(self.marked(text)):
            if role in (None, match.lastgroup):
                yield str(match.lastgroup), match[0].lower()

    def led_names(self, text: str) -> list[str]:
        """Return the names that have a word such as "the" before them, places or not."""
        return [name.lower() for name in self._shapes.led_name.findall(self.marked(text))]

    def bare(self, phrase: str) -> str:
        """Return a name without what leads up to it."""
        match = self._determiner.match(phrase := phrase.replace(" , ", " "))
        return unglued(phrase[match.end() :] if match else phrase)

    def is_led(self, phrase: str) -> bool:
        return bool(self._determiner.match(phrase)) or self._has_an_owner(unglued(phrase))

    def is_owned(self, phrase: str) -> bool:
        return bool(self._owned.match(phrase)) or self._has_an_owner(self.bare(phrase))

    def split_place(self, phrase: str) -> tuple[str | None, str]:
        """Return a place's preposition, and its name with any determiner."""
        return self._grammar.split_preposition(self._vague_start.sub("", phrase))

    def innermost_first(self, phrase: str) -> str:
        """Turn "in the loft, behind the tank" into "behind the tank in the loft"."""
        preposition, name = self.split_place(phrase)
        joint = self._preposition.search(name)
        if preposition is None or joint is None:
            return phrase
        inner = name[joint.start() + 1 :]
        outer = phrase.removesuffix(inner).strip(" ,")
        room, spot = (self.bare(self.split_place(each)[1]) for each in (outer, inner))
        is_backwards = self.is_room(room) and not self.is_room(self._innermost(spot))
        return f"{inner} {outer}" if is_backwards else phrase

    def is_pronoun(self, phrase: str) -> bool:
        return re.fullmatch(self._data["pronouns"], phrase) is not None

    def is_here(self, phrase: str) -> bool:
        return re.fullmatch(self._data["here"], phrase) is not None

    def is_attribute(self, phrase: str) -> bool:
        name = self.bare(phrase)
        last = self._grammar.loose(name.rpartition(" ")[2])
        return not self._attributes.isdisjoint({self._head_key(name), last})

    def is_unreadable(self, phrase: str) -> bool:
        name = self.bare(phrase)
        return self._head_key(name) in self._unreadable or self.is_person(name)

    def is_known_whole(self, name: str, known: KnownNames) -> bool:
        """Tell whether this very name is known. A known cup does not make "cup of tea" so."""
        if not self._things.is_name(name):
            return False
        named = self._things.named(name)
        return not named.variety and named.thing.key in known.things

    def is_known(self, name: str, known: KnownNames) -> bool:
        return self._things.is_name(name) and self._things.named(name).thing.key in known.things

    def is_partly_known(self, name: str, known: KnownNames) -> bool:
        """Tell whether it is known, or may be short for what is, as "robot" for "toy robot"."""
        stems = set(self._grammar.stems(self._grammar.split_owner(self._things.as_stored(name))[1]))
        return self.is_known(name, known) or (
            bool(known.thing_heads([self._head_key(name)])) and known.thing_words(stems) == stems
        )

    def is_familiar(self, name: str, known: KnownNames) -> bool:
        things = self._things
        return things.is_name(name) and (
            things.is_everyday_thing(name)
            or self._is_everyday(name)
            or self.is_partly_known(name, known)
            or self._is_movable(name, known)
        )

    def is_labelled(self, name: str) -> bool:
        """Tell whether it is one of several, such as "box 4" and "shelf A". A room is not."""
        kind = self._unlabelled(name)
        return kind != name and self._is_everyday(kind)

    def listed_places(self, text: str) -> tuple[list[str], str]:
        """Take "box 2 and box 3" from the start of a text. Return the names, and what is left."""
        names: list[str] = []
        text = f" , {text}"
        while (match := self._next_listed.match(text)) and self.is_labelled(
            name := unglued(match["name"])
        ):
            names, text = [*names, name], text[match.end() :]
        return names, text

    def is_at_home(self, name: str, known: KnownNames, *, placed: bool = False) -> bool:
        """Tell whether a place is plainly one in a home, and not just any words.

        If it is `placed` by a preposition, a thing will do: "behind the TV".
        """
        inner = self._innermost(name)
        return (
            any(map(self._things.is_everyday_place, (name, self._unlabelled(name))))
            or self._is_holder(inner)
            or self.is_labelled(inner)
            or self.is_room(name)
            or any(self._grammar.loose(each) in known.places for each in (name, inner))
            or (placed and (self._is_everyday(inner) or self.is_known(inner, known)))
        )

    def is_room(self, name: str) -> bool:
        """A floor counts, and so does "bedroom 2"."""
        is_floor = re.fullmatch(f"{self._data['bare_places']}|{self._data['floors']}", name)
        return bool(is_floor) or self._things.is_room(self._unlabelled(name))

    def is_person(self, name: str) -> bool:
        """Tell "little brother" from "oven cleaner" and "shower head"."""
        things = self._things
        if not things.is_name(name):
            return False
        thing = things.named(name).thing
        words = self._grammar.split_owner(self._things.as_stored(name))[1].split()
        return things.is_person(thing) or (
            things.is_person(things.wider(thing))
            and all(
                word in self._of_people or things.is_person(things.named(word).thing)
                for word in filter(things.is_name, words)
            )
        )

    def is_somebody(self, phrase: str, known: KnownNames) -> bool:
        """Tell "Dave" and "my sister" from "the dog" and "box 4"."""
        things, name = self._things, self.bare(phrase)
        if not things.is_name(name) or re.fullmatch(self._data["nobody"], name):
            return False
        if any(things.is_person(things.named(word).thing) for word in self._grammar.words(name)):
            return not (self._is_everyday(name) or self.is_known(name, known))
        first = name.split()[0]
        return not (
            self.is_led(phrase)
            or self.is_abstract(name)
            or self.is_fitting(name)
            or self._unlabelled(name) != name
            or things.is_everyday_place(first)
            or things.is_listed(first)
            or things.named(name).thing.key in known.things
            or self._grammar.loose(name) in known.places
        )

    def is_belonging(
        self, phrase: str, known: KnownNames, original: str, vouched: bool = False
    ) -> bool:
        """Judge a name whose frame leaves that open, as that of "where is the Louvre" does.

        With `vouched`, the sentence shows that it is no person's name, as "the" would.
        """
        things, name = self._things, self.bare(phrase)
        if not things.is_name(name):
            return False
        thing = things.named(name).thing
        if thing.key in known.things or self.is_labelled(name):
            return True
        owned, is_led = self.is_owned(phrase), vouched or self.is_led(phrase)
        if thing.name in things.stock_labels:
            return thing.name not in (things.never_owned if owned else things.seldom_at_home)
        if things.is_listed(name):
            return True
        if self.is_room(name) or self.is_person(name):
            return False
        if is_led and self.is_partly_known(name, known):
            return True
        if self.is_abstract(name):
            return things.is_spot(name) and self._is_movable(name, known)
        if not owned and self._is_titled(name, original):
            return self._is_movable(name, known)
        # A person, such as Anna, has no "the".
        return (
            is_led
            or things.is_everyday_thing(self._grammar.head(name))
            or things.is_everyday_thing(name)
            or self._is_movable(name, known)
        )

    def is_measure(self, name: str) -> bool:
        """Tell "ounces" and "minutes" from "litres of paint"."""
        words = name.split()
        has_of = any(re.fullmatch(self._data["counts"]["of"], word) for word in words)
        return not has_of and bool(self._measures.fullmatch(words[-1]))

    def is_place(self, phrase: str, known: KnownNames) -> bool:
        if self.is_here(phrase) or re.fullmatch(self._data["bare_places"], phrase):
            return True
        said, phrase = phrase, self.split_place(phrase)[1]
        name = self.bare(phrase)
        key = self._grammar.loose(name)
        if key in known.places or re.fullmatch(self._data["bare_places"], name):
            return True
        if not key or re.fullmatch(self._data["abstract_places"], said):
            return False
        if name[-1].isdigit() and not self.is_abstract(name) and name[0].isalpha():
            return True
        if self.is_labelled(self._innermost(name)):
            return True
        if self._things.is_everyday_place(name) or self._things.is_everyday_place(name.split()[0]):
            return True
        if self.is_attribute(name):
            return bool(re.fullmatch(self._data["sides"], self._grammar.head(name)))
        is_abstract = self.is_abstract(name) or self._head_key(name) in self._unreadable
        return self.is_led(phrase) and not is_abstract

    def is_abstract(self, name: str) -> bool:
        """Tell whether the language's hints suggest that it is nothing that lies in a home."""
        stems, head = self._grammar.stems(name), self._head_key(name)
        if re.fullmatch(self._data["abstract_names"], name):
            return True
        # "The kitchen light" is the house's; "the Christmas lights" are kept in a box.
        if (head in self._alone or head in self._fittings) and len(stems) > 1:
            return any(map(self._things.is_room, stems))
        return head in self._heads or (
            not self._words.isdisjoint(stems) and not self._things.is_everyday_thing(head)
        )

    def _has_an_owner(self, name: str) -> bool:
        return self._grammar.is_possessive(self._things.as_stored(name))

    def is_fitting(self, name: str) -> bool:
        return self._head_key(name) in self._fittings

    def _is_movable(self, name: str, known: KnownNames) -> bool:
        if self.is_room(name):
            return False
        return self.is_labelled(name) or self._grammar.loose(name) in known.places

    def _is_everyday(self, name: str) -> bool:
        return self._is_holder(name) or self._things.is_everyday_thing(self._grammar.head(name))

    def _is_holder(self, name: str) -> bool:
        return self._things.is_spot(name) or any(map(self._head_key(name).endswith, self._boxes))

    def _unlabelled(self, name: str) -> str:
        return self._label.sub("", name)

    def _innermost(self, place: str) -> str:
        """Return "box 2" for "box 2 in the garage"."""
        return self._preposition.split(place, maxsplit=1)[0]

    def _is_titled(self, name: str, original: str) -> bool:
        """Tell "the Louvre" and "the World Cup" from "the Lego box"."""
        written = re.findall(r"\w+", original)[1:]
        is_titled = all(word.capitalize() in written for word in name.split())
        return is_titled and bool(self._data["capitals_are_proper"])

    def _head_key(self, name: str) -> str:
        return self._grammar.head_key(name)
