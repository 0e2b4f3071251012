"""Finds the names in a sentence, and judges whether each can be a belonging or a place at home."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from .data import any_of, load, whole_words
from .grammar import Grammar
from .names import ThingNames

# Joins the words of a name that has a stop word in it, while the sentence is matched.
_GLUE = "_"
_EDGE = "(?![^ ])"


@dataclass(frozen=True, slots=True)
class KnownNames:
    """The keys of what the household has seen, been told of, or set up as an area."""

    things: Container[str] = frozenset()
    places: Container[str] = frozenset()


class Mentions:
    """`name`, `thing` and `place` are patterns over marked text, to be matched ignoring case."""

    def __init__(self, grammar: Grammar, things: ThingNames, language: str) -> None:
        self._grammar = grammar
        self._things = things
        self._data = data = load(language, "requests")
        self._heads, self._alone, self._words, self._attributes, self._unreadable = (
            {grammar.key(word) for word in data[part].split()}
            for part in (
                "foreign_heads",
                "foreign_alone",
                "foreign_words",
                "attributes",
                "unreadable",
            )
        )
        self._stop_words = frozenset(data["stop_words"].split())
        self._verb_ending = re.compile(data["verb_ending"])
        self._compounds = whole_words(any_of(data["compounds"]))
        self._determiner = re.compile(f"(?:{data['determiners']}) ")
        prepositions = any_of(load(language, "grammar")["prepositions"])
        self._vague_start = re.compile(f"^(?:{data['bare_places']}) (?=(?:{prepositions}) )")

        capitals = data["capitals"]
        word = f"(?-i:(?![{capitals}]))[^ ,]++"
        led = f"(?:{data['determiners']}) (?:, )?(?:(?:{data['may_begin']}){_EDGE}|{word})"
        simple = f"(?<![^ ])(?:{led}|{word})(?: {word}){{0,5}}"
        # Atomic, or a rule that fails further on would come back for half of the name.
        self.name = f"(?>{simple}(?: (?:{data['joiners']}) {simple})?)"
        more = f" {data['and']} {self.name}(?= ,|$| (?:{prepositions}|{data['after_a_list']}) )"
        self.thing = f"(?:(?>{self.name}(?:{more}){{0,2}})|(?:{data['pronouns']}){_EDGE})"
        self.place = (
            f"(?<![^ ])(?:(?:{data['here']}){_EDGE}"
            f"|(?>{data['between']} {self.name} {data['and']} {self.name})"
            f"|(?>(?:(?:{data['bare_places']}) )?(?:{prepositions}) {self.name}"
            f"(?: {data['and']} {word} {word}(?= ,|$))?"
            f"(?: (?:, )?(?:{prepositions}) {self.name}){{0,2}})"
            f"|(?:{data['bare_places']}){_EDGE})"
        )
        self._any = re.compile(f"(?P<place>{self.place})|(?<![^ ])(?P<thing>{self.thing})", re.I)
        self._with_determiner = re.compile(
            rf"(?<![^ ])(?:{led}|\w+'s{_EDGE})(?: {word}){{0,5}}", re.I
        )

    def marked(self, text: str) -> str:
        """Put the stop words in capitals, so that no pattern has to list them."""
        text = self._compounds.sub(lambda match: match[0].replace(" ", _GLUE), text.lower())
        words = text.split()
        return " ".join(
            word.upper() if word in self._stop_words or self._is_verb(words, index) else word
            for index, word in enumerate(words)
        )

    def _is_verb(self, words: list[str], index: int) -> bool:
        """Tell the "buzzing" of "my phone buzzing" from the "ring" of "my key ring"."""
        before, word, after = ["", *words, ","][index : index + 3]
        return (
            self._verb_ending.fullmatch(word) is not None
            and (after == "," or after in self._stop_words)
            and not self._things.is_everyday_thing(word)
            and (
                self._things.is_everyday_thing(before)
                or self._grammar.key(before) in self._attributes
            )
        )

    def scan(self, text: str, role: str | None = None) -> Iterator[tuple[str, str]]:
        """Yield "thing" or "place", and the words, for each name in turn."""
        for match in self._any.finditer(self.marked(text)):
            if role in (None, match.lastgroup):
                yield str(match.lastgroup), match[0].lower()

    def led_names(self, text: str) -> list[str]:
        """Return the names that have a word such as "the" before them, places or not."""
        return [name.lower() for name in self._with_determiner.findall(self.marked(text))]

    def bare(self, phrase: str) -> str:
        """Return a name without what leads up to it."""
        phrase = phrase.replace(_GLUE, " ").replace(" , ", " ")
        match = self._determiner.match(phrase)
        return phrase[match.end() :] if match else phrase

    def is_led(self, phrase: str) -> bool:
        return bool(self._determiner.match(phrase)) or self._grammar.is_possessive(phrase)

    def split_place(self, phrase: str) -> tuple[str | None, str]:
        """Return a place's preposition, and its name with any determiner."""
        return self._grammar.split_preposition(self._vague_start.sub("", phrase))

    def is_pronoun(self, phrase: str) -> bool:
        return re.fullmatch(self._data["pronouns"], phrase) is not None

    def is_here(self, phrase: str) -> bool:
        return re.fullmatch(self._data["here"], phrase) is not None

    def is_attribute(self, phrase: str) -> bool:
        return self._grammar.key(self.bare(phrase).rpartition(" ")[2]) in self._attributes

    def is_unreadable(self, phrase: str) -> bool:
        name = self.bare(phrase)
        return self._head_key(name) in self._unreadable or (
            self._things.is_name(name)
            and self._things.is_person(self._things.wider(self._things.named(name).thing))
        )

    def is_belonging(self, phrase: str, known: KnownNames, original: str) -> bool:
        things, name = self._things, self.bare(phrase)
        if not things.is_name(name):
            return False
        thing = things.named(name).thing
        if thing.key in known.things:
            return True
        owned = re.match(f"(?:{self._data['owned']}) ", phrase) or self._grammar.is_possessive(name)
        if thing.name in things.stock_labels:
            return thing.name not in (things.never_owned if owned else things.seldom_at_home)
        if things.is_listed(name):
            return True
        if not owned and self._is_titled(name, original):
            return False
        if self._is_foreign(name) or things.is_room(name) or things.is_person(things.wider(thing)):
            return False
        head = self._grammar.head(name)
        # A person, such as Anna, has no "the".
        return (
            self.is_led(phrase) or things.is_everyday_thing(head) or things.is_everyday_thing(name)
        )

    def is_place(self, phrase: str, known: KnownNames) -> bool:
        if self.is_here(phrase) or re.fullmatch(self._data["bare_places"], phrase):
            return True
        phrase = self.split_place(phrase)[1]
        name = self.bare(phrase)
        key = self._grammar.key(name)
        if key in known.places or re.fullmatch(self._data["bare_places"], name):
            return True
        if not key or re.fullmatch(self._data["foreign_places"], name):
            return False
        if name[-1].isdigit() and not self._is_foreign(name) and name[0].isalpha():
            return True
        if self._things.is_everyday_place(name) or self._things.is_everyday_place(name.split()[0]):
            return True
        if self.is_attribute(name) or self._head_key(name) in self._attributes:
            return bool(re.fullmatch(self._data["sides"], self._grammar.head(name)))
        return self.is_led(phrase) and not self._is_foreign(name)

    def _is_titled(self, name: str, original: str) -> bool:
        """Tell "the Louvre" and "the World Cup" from "the Lego box"."""
        written = re.findall(r"\w+", original)[1:]
        return all(word.capitalize() in written for word in name.split())

    def _is_foreign(self, name: str) -> bool:
        stems, head = self._grammar.stems(name), self._head_key(name)
        if re.fullmatch(self._data["foreign_names"], name):
            return True
        if head in self._alone and len(stems) > 1:
            # "The kitchen light" is the house's; "the Christmas lights" are kept in a box.
            return any(map(self._things.is_everyday_place, stems))
        return head in self._heads or (
            not self._words.isdisjoint(stems) and not self._things.is_everyday_thing(head)
        )

    def _head_key(self, name: str) -> str:
        return self._grammar.key(self._grammar.head(name))
