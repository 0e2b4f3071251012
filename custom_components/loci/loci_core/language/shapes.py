"""The shapes that names take in a sentence, as patterns built from a language's small words.

They match marked text, ignoring case. In it each stop word has a capital, so that no pattern has
to list them, and a name that must stay whole is glued into one word.
"""

import re
from functools import cache

from .data import any_of, unfolded, words_of
from .inflecting import grammar_of
from .numbers import numbers_of

GLUE = "_"
EDGE = "(?![^ ])"
# While a name is glued, each of these is a letter of an extinct script, and so no pause.
_MARKS = '.:,;!?()[]"\u201c\u201d\u2026\u2013\u2014*-'
_LETTERS = "".join(chr(0x12000 + index) for index in range(len(_MARKS)))
_GLUED = str.maketrans(f" {_MARKS}", GLUE + _LETTERS)
_UNGLUED = str.maketrans(GLUE + _LETTERS, f" {_MARKS}")


def glued(name: str) -> str:
    """Return it as one word, which no rewrite changes and which is no stop word."""
    return name.translate(_GLUED) + ("" if " " in name else GLUE)


def unglued(phrase: str) -> str:
    return " ".join(phrase.replace(" , ", " ").translate(_UNGLUED).split())


class Shapes:
    def __init__(self, language: str) -> None:
        words = words_of(language)
        data = {key: unfolded(each) for key, each in words.items() if isinstance(each, str)}
        self.prepositions = prepositions = any_of(grammar_of(language).prepositions)
        capitals = "".join(sorted({each[0].upper() for each in words["stop_words"].split()}))
        word = f"(?-i:(?![A-Z{capitals}]))[^ ,]++"
        the, joiner, and_ = f"(?:{data['determiners']}) ", f"(?:{data['joiners']})", data["and"]
        first = f"(?:(?:{data['may_begin']}){EDGE}|{word})"
        led, some = f"{the}(?:, )?{first}", f"(?:{data['articles']}) {first}"
        pronoun, bare_place = (f"(?:{data[key]}){EDGE}" for key in ("pronouns", "bare_places"))

        simple = f"(?<![^ ])(?:{led}|{word})(?: {word}){{0,5}}"
        # Atomic, or a rule that fails further on would come back for half of the name.
        name = f"(?>{simple}(?: {joiner} {simple}){{0,2}})"
        more = f" {and_} {name}(?= ,|$| (?:{prepositions}|{data['after_a_list']}){EDGE})"
        listing = f"(?!{data['addressed']} , {the})"
        thing = (
            f"(?:(?>{listing}{name}(?: , {name})+(?:(?:{more})+| , (?={the}){name}$)"
            f"|{name}(?:{more})*)|{pronoun})"
        )

        part = f"(?<![^ ])(?>(?:{led}|{some}|{word})(?: {word}){{0,6}})"
        of = f"(?:{words['counts']['of']})"
        # Not atomic, as the "to" of "I lent the keys to Anna" has to be given back.
        item = f"{part}(?: {of} (?:{part}|{pronoun})){{0,2}}+(?: {joiner} {part}){{0,2}}"
        last = f" {and_} (?!{data['no_item']}{EDGE}(?! {word})){item}"
        things = (
            f"(?:{listing}{item}(?:(?: , {item})+(?:(?:{last})+| , {item})|(?:{last})*)"
            f"|(?={the}){item}(?: (?={the}){item})+(?:{last})+|{pronoun})"
        )
        # Where speech gave no commas: "the towels the sheets and the duvet".
        joined = "".join(f"(?<! {each})" for each in words["before_no_item"])
        self.unpaused = f"{joined} (?={the})"

        inner = f"(?: (?:, )?(?:{prepositions}) {name}){{0,5}}"
        spot = f"(?:{name}{inner}|{bare_place})"
        place = (
            f"(?<![^ ])(?:(?:{data['here']}){EDGE}"
            f"|(?>{data['between']} {name} {and_} {name})"
            f"|(?>(?:{bare_place} )?(?:{prepositions}) {name}"
            f"(?: {and_} {word} {word}(?= ,|$))?{inner})"
            f"|{bare_place})"
        )
        any_word = f"(?!(?:{data['never_in_a_name']}){EDGE})[^ ,]++"
        any_words = f"(?:{any_word} ){{0,8}}?(?!(?:{data['never_last']}){EDGE}){any_word}"

        self.any_name = re.compile(f"(?P<place>{place})|(?<![^ ])(?P<thing>{thing})", re.I)
        self.led_name = re.compile(rf"(?<![^ ])(?:{led}|\w+'s{EDGE})(?: {word}){{0,5}}", re.I)
        self.slots = {
            "name": name,
            "thing": f"(?P<thing>{thing})",
            "things": f"(?P<things>{things})",
            "open": f"(?<![^ ])(?P<open>{any_words})",
            "place": f"(?P<place>{place})",
            "place:outer": f"(?P<outer>{place})",
            "open:place": f"(?<![^ ])(?P<place>(?:{prepositions}) {any_words})",
            "name:place": f"(?P<place>{name})",
            "name:origin": f"(?P<origin>{name})",
            "spot:place": f"(?P<place>{spot})",
            "spot:origin": f"(?P<origin>{spot})",
            "short": f"(?<![^ ])(?:{led}|{word})(?: {word}){{0,3}}?",
            "number": f"{numbers_of(language).first_word}(?![^ -])",
            "the": f"(?:{data['determiners']})",
            "prep": f"(?:{prepositions})",
        }


@cache
def shapes_of(language: str) -> Shapes:
    return Shapes(language)
