"""Finds the names in a sentence, and judges whether each can be a belonging or a place at home."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from .data import any_of, load, unfolded, whole_words
from .grammar import Grammar
from .names import ThingNames
from .numbers import numbers_of

# Joins the words of a name that has a stop word in it, while the sentence is matched.
_GLUE = "_"
_EDGE = "(?![^ ])"
# Each costs a look-up in the store.
_MOST_NAMES_TRIED = 3


@dataclass(frozen=True, slots=True)
class KnownNames:
    """The keys of what the household has seen, been told of, or set up as an area."""

    things: Container[str] = frozenset()
    places: Container[str] = frozenset()

    def asked_once(self) -> "KnownNames":
        """Return the same for one sentence, in which many rules ask about the same name."""
        return KnownNames(_AskedOnce(self.things), _AskedOnce(self.places))


class _AskedOnce:
    def __init__(self, keys: Container[str]) -> None:
        self._has = cache(lambda key: key in keys)

    def __contains__(self, key: object) -> bool:
        return self._has(key)


def unglued(phrase: str) -> str:
    return phrase.replace(_GLUE, " ").replace(" , ", " ")


class Mentions:
    """The public strings are patterns over marked text, to be matched ignoring case.

    requests.yaml says what each stands for.
    """

    def __init__(self, grammar: Grammar, things: ThingNames, language: str) -> None:
        self._grammar = grammar
        self._things = things
        self._data = data = load(language, "requests")
        self._heads, self._alone, self._words, self._attributes, self._unreadable, self._boxes = (
            {grammar.key(word) for word in data[part].split()}
            for part in (
                "foreign_heads",
                "foreign_alone",
                "foreign_words",
                "attributes",
                "unreadable",
                "containers",
            )
        )
        self._stop_words = frozenset(data["stop_words"].split())
        self._verb_ending = re.compile(data["verb_ending"])
        self._compounds = whole_words(any_of([*data["compounds"], *data["compound_shapes"]]))
        self._measures = re.compile(f"(?:{unfolded(data['counts']['measures'])})(?:e?s)?")
        number = numbers_of(language).first_word
        self._label: re.Pattern[str] = re.compile(data["label"].replace("<number>", number))
        self._labels: re.Pattern[str] = re.compile(data["labels"].replace("<number>", number))
        self._determiner = re.compile(f"(?:{data['determiners']}) ")
        self._next_listed = re.compile(
            rf" (?:, |{data['and']} )+(?P<name>[^\W_]+[ {_GLUE}]\w+){_EDGE}"
        )
        prepositions = any_of(load(language, "grammar")["prepositions"])
        self._vague_start = re.compile(f"^(?:{data['bare_places']}) (?=(?:{prepositions}) )")
        self._preposition = re.compile(f" (?:{prepositions}) ")

        capitals = data["capitals"]
        word = f"(?-i:(?![{capitals}]))[^ ,]++"
        led = f"(?:{data['determiners']}) (?:, )?(?:(?:{data['may_begin']}){_EDGE}|{word})"
        simple = f"(?<![^ ])(?:{led}|{word})(?: {word}){{0,5}}"
        # Atomic, or a rule that fails further on would come back for half of the name.
        self.name = f"(?>{simple}(?: (?:{data['joiners']}) {simple})?)"
        more = f" {data['and']} {self.name}(?= ,|$| (?:{prepositions}|{data['after_a_list']}) )"
        pronoun, the = f"(?:{data['pronouns']}){_EDGE}", f"(?:{data['determiners']}) "
        listing = f"(?!{data['addressed']} , {the})"
        self.thing = (
            f"(?:(?>{listing}{self.name}(?: , {self.name})+(?:(?:{more})+| , (?={the}){self.name}$)"
            f"|{self.name}(?:{more})*)|{pronoun})"
        )

        some = f"(?:{data['articles']}) (?:(?:{data['may_begin']}){_EDGE}|{word})"
        part = f"(?<![^ ])(?>(?:{led}|{some}|{word})(?: {word}){{0,6}})"
        of = data["counts"]["of"]
        # Not atomic, as the "to" of "I lent the keys to Anna" has to be given back.
        item = f"{part}(?: {of} (?:{part}|{pronoun})){{0,2}}+(?: (?:{data['joiners']}) {part})?"
        last = f" {data['and']} (?!{data['no_item']}{_EDGE}(?! {word})){item}"
        self.things = (
            f"(?:{listing}{item}(?:(?: , {item})+(?:(?:{last})+| , {item})|(?:{last})*)"
            f"|(?={the}){item}(?: (?={the}){item})+(?:{last})+|{pronoun})"
        )
        # Where speech gave no commas: "the towels the sheets and the duvet".
        joiners = "".join(f"(?<! {each})" for each in data["before_no_item"])
        self.unpaused = f"{joiners} (?={the})"
        self._false_pause = re.compile(f"(?<![^ ])({the}), ")
        self.short = f"(?<![^ ])(?:{led}|{word})(?: {word}){{0,3}}?"
        inner = f"(?: (?:, )?(?:{prepositions}) {self.name}){{0,5}}"
        self.spot = f"(?:{self.name}{inner}|(?:{data['bare_places']}){_EDGE})"

        stop = f"(?-i:[{capitals}]+){_EDGE}"
        inside = f"(?:{prepositions}|{data['may_begin']}|{data['in_names']}){_EDGE}"
        self._with_stop_word = re.compile(
            f"(?<![^ ])(?:{the}(?!{the}|{some})(?=({stop}(?: {stop}){{0,2}}(?: {word})++))"
            f"|(?=((?:{word} )++{inside}(?: {inside})?(?! {the})(?: {word})*+))(?:{word} )++)",
            re.I,
        )
        self.place = (
            f"(?<![^ ])(?:(?:{data['here']}){_EDGE}"
            f"|(?>{data['between']} {self.name} {data['and']} {self.name})"
            f"|(?>(?:(?:{data['bare_places']}) )?(?:{prepositions}) {self.name}"
            f"(?: {data['and']} {word} {word}(?= ,|$))?"
            f"{inner})"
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

    def with_known_names(self, marked: str, known: KnownNames) -> str:
        """Join the words of each known name that has a stop word, such as "walk in pantry"."""
        for match in islice(self._with_stop_word.finditer(marked), _MOST_NAMES_TRIED):
            start, end = match.span(match.lastindex or 0)
            name = marked[start:end].lower()
            spellings = (unglued(name), unglued(name).replace(f" {self._data['and']} ", " & "))
            is_place = any(self._grammar.key(each) in known.places for each in spellings)
            if is_place or any(self.is_known_whole(each, known) for each in spellings):
                marked = marked[:start] + name.replace(" ", _GLUE) + marked[end:]
        return marked

    def one_by_one(self, text: str) -> tuple[str, list[str]]:
        """Turn "boxes 2 and 3" into "box 2 and box 3", and return those names too."""
        match, joiner = self._labels.search(text), self._data["and"]
        if match is None or not self._grammar.is_plural(match["kind"]):
            return text, []
        kind = self._grammar.key(match["kind"])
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
        phrase = unglued(phrase)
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

    def is_known_whole(self, name: str, known: KnownNames) -> bool:
        """Tell whether this very name is known. A known cup does not make "cup of tea" so."""
        if not self._things.is_name(name):
            return False
        named = self._things.named(name)
        return not named.variety and named.thing.key in known.things

    def is_known(self, name: str, known: KnownNames) -> bool:
        return self._things.is_name(name) and self._things.named(name).thing.key in known.things

    def is_familiar(self, name: str, known: KnownNames) -> bool:
        things = self._things
        return things.is_name(name) and (
            things.is_everyday_thing(name)
            or self._is_everyday(name)
            or self.is_known(name, known)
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

    def is_at_home(self, name: str, known: KnownNames) -> bool:
        """Tell whether a place is plainly one in a home, and not just any words."""
        names = (name, self._unlabelled(name))
        return (
            any(map(self._things.is_everyday_place, names))
            or self._head_key(name) in self._boxes
            or self.is_labelled(self._innermost(name))
            or self.is_room(name)
            or self._grammar.key(name) in known.places
        )

    def is_room(self, name: str) -> bool:
        """A floor counts, and so does "bedroom 2"."""
        is_floor = re.fullmatch(f"{self._data['bare_places']}|{self._data['floors']}", name)
        return bool(is_floor) or self._things.is_room(self._unlabelled(name))

    def is_somebody(self, phrase: str, known: KnownNames) -> bool:
        """Tell "Dave" and "my sister" from "the dog" and "box 4"."""
        things, name = self._things, self.bare(phrase)
        if not things.is_name(name) or re.fullmatch(self._data["nobody"], name):
            return False
        if any(things.is_person(things.named(word).thing) for word in self._grammar.words(name)):
            return not self.is_familiar(name, known)
        first = name.split()[0]
        return not (
            self.is_led(phrase)
            or self._is_foreign(name)
            or self._unlabelled(name) != name
            or things.is_everyday_place(first)
            or things.is_listed(first)
            or things.named(name).thing.key in known.things
            or self._grammar.key(name) in known.places
        )

    def is_belonging(
        self, phrase: str, known: KnownNames, original: str, vouched: bool = False
    ) -> bool:
        """With `vouched`, the sentence shows that it is no person's name, as "the" would."""
        things, name = self._things, self.bare(phrase)
        if not things.is_name(name):
            return False
        thing = things.named(name).thing
        if thing.key in known.things or self.is_labelled(name):
            return True
        owned = re.match(f"(?:{self._data['owned']}) ", phrase) or self._grammar.is_possessive(name)
        if thing.name in things.stock_labels:
            return thing.name not in (things.never_owned if owned else things.seldom_at_home)
        if things.is_listed(name):
            return True
        if self.is_room(name) or things.is_person(things.wider(thing)):
            return False
        if self._is_foreign(name):
            return things.is_spot(name) and self._is_movable(name, known)
        if not owned and self._is_titled(name, original):
            return self._is_movable(name, known)
        head = self._grammar.head(name)
        # A person, such as Anna, has no "the".
        return (
            vouched
            or self.is_led(phrase)
            or things.is_everyday_thing(head)
            or things.is_everyday_thing(name)
            or self._is_movable(name, known)
        )

    def is_measure(self, name: str) -> bool:
        """Tell "ounces" and "minutes" from "litres of paint"."""
        words = name.split()
        return self._data["counts"]["of"] not in words and bool(self._measures.fullmatch(words[-1]))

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
        if self.is_labelled(self._innermost(name)):
            return True
        if self._things.is_everyday_place(name) or self._things.is_everyday_place(name.split()[0]):
            return True
        if self.is_attribute(name) or self._head_key(name) in self._attributes:
            return bool(re.fullmatch(self._data["sides"], self._grammar.head(name)))
        return self.is_led(phrase) and not self._is_foreign(name)

    def _is_movable(self, name: str, known: KnownNames) -> bool:
        if self.is_room(name):
            return False
        return self.is_labelled(name) or self._grammar.key(name) in known.places

    def _is_everyday(self, name: str) -> bool:
        head = self._grammar.head(name)
        is_box = self._things.is_spot(head) or self._grammar.key(head) in self._boxes
        return is_box or self._things.is_everyday_thing(head)

    def _unlabelled(self, name: str) -> str:
        return self._label.sub("", name)

    def _innermost(self, place: str) -> str:
        """Return "box 2" for "box 2 in the garage"."""
        return self._preposition.split(place, maxsplit=1)[0]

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
