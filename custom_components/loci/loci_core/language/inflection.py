"""Articles, cases and contractions, and the phrase templates that ask for them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from string import Formatter
from typing import Any, NamedTuple

BARE = "bare"
_PASSED_ON = "*"
_CAPITAL = "cap"


class Form(NamedTuple):
    """What a template asks of a name. A part that is empty stays as the name would have it."""

    preposition: str = ""
    article: str = ""
    case: str = ""


class Inflected(str):
    """Words that a template can put into another form, or agree with."""

    __slots__ = ("in_form", "noun_class")
    in_form: Callable[[Form], str]
    noun_class: int


def inflected(in_form: Callable[[Form], str], noun_class: int) -> Inflected:
    words = Inflected(in_form(Form()))
    words.in_form, words.noun_class = in_form, noun_class
    return words


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Declension:
    """The small words before a noun. A noun's class is its gender and number, as an index."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self.classes: list[str] = rules["classes"]
        self.cases: list[str] = rules.get("cases", [""])
        self.case_of_places: str = rules.get("case_of_places", "")
        self._cases_after_prepositions = rules.get("cases_after_prepositions", self.cases)
        self._plurals: dict[int, int] = {
            self.classes.index(one): self.classes.index(several)
            for one, several in rules["plural_classes"].items()
        }
        self._articles = {BARE: [""] * len(self.classes), **rules["articles"]}
        self._endings = rules.get("adjective_endings", {})
        self._before = [(re.compile(start), swaps) for start, swaps in rules.get("before", ())]
        self._contractions: dict[str, str] = rules.get("contractions", {})
        self.expansions: dict[str, str] = {
            short: full for full, short in self._contractions.items() if short != full.split()[0]
        } | rules.get("also_heard", {})
        """The words that each contraction stands for."""

    def is_plural(self, noun_class: int) -> bool:
        return noun_class not in self._plurals

    def plural(self, noun_class: int) -> int:
        return self._plurals.get(noun_class, noun_class)

    def singular(self, noun_class: int) -> int:
        return next((one for one, many in self._plurals.items() if many == noun_class), noun_class)

    def together(self, classes: Sequence[int]) -> int:
        """Return the class of several things. Mixed genders count as the first."""
        return min(map(self.plural, classes))

    def forms(self, article: str) -> set[str]:
        """Return every word that an article can be."""
        every = range(len(self.classes))
        plain = {self._of(self._articles[article], case, c) for case in self.cases for c in every}
        changed = (_swapped(word, swaps) for _, swaps in self._before for word in plain)
        return {*plain, *changed} - {""}

    def adjective_ending(self, article: str, case: str, noun_class: int) -> str:
        return self._of(self._endings.get(article) or self._endings[BARE], case, noun_class)

    def adjective_endings(self) -> set[str]:
        every = range(len(self.classes))
        tables = self._endings.values()
        return {self._of(each, case, c) for each in tables for case in self.cases for c in every}

    def phrase(self, form: Form, noun_class: int, words: str) -> str:
        """Put a preposition and an article before some words, which are left as they are."""
        article = self._of(self._articles[form.article or BARE], form.case, noun_class)
        article = self._fitted(article, words)
        start, _, last = form.preposition.rpartition(" ")
        if short := self._contractions.get(f"{last} {article}"):
            last, article = short, ""
        parts = (start, self._fitted(last, article or words), article)
        return "".join(p if p.endswith("'") else f"{p} " for p in parts if p) + words

    def classes_after(self, article: str, word: str, *, after_preposition: bool) -> set[int]:
        """Return the classes that a noun can have, if this article stood before this word."""
        cases = self._cases_after_prepositions if after_preposition else self.cases
        return {c for c, each in self._all_articles(cases) if self._fitted(each, word) == article}

    def form(self, words: Sequence[str]) -> Form:
        case = next((word for word in words if word in self.cases), "")
        article = next((word for word in words if word in self._articles), "")
        preposition = " ".join(word for word in words if word not in (case, article))
        return Form(preposition, article, case or (self.case_of_places if preposition else ""))

    def _all_articles(self, cases: Sequence[str]) -> Iterator[tuple[int, str]]:
        for table in self._articles.values():
            for case in cases:
                yield from ((c, self._of(table, case, c)) for c in range(len(self.classes)))

    def _of(self, table: Any, case: str, noun_class: int) -> str:
        row = table[case or self.cases[0]] if isinstance(table, dict) else table
        return str(row[noun_class])

    def _fitted(self, small: str, following: str) -> str:
        """Make "a" into "an", or "le" into "l'", where the next word calls for it."""
        for start, swaps in self._before if small else ():
            if start.search(following.casefold()):
                return _swapped(small, swaps)
        return small


def _swapped(words: str, swaps: Mapping[str, str]) -> str:
    start, space, last = words.rpartition(" ")
    return start + space + swaps.get(last, last)


class Templates(Formatter):
    """Fills phrases, whose fields may have the specs that docs/design/languages.md lists.

    `noun` makes a plain name into one that can be inflected.
    """

    def __init__(self, declension: Declension, noun: Callable[[str], Inflected]) -> None:
        self._declension = declension
        self._noun = noun

    def fill(self, template: str, fields: Mapping[str, object]) -> str:
        if ":" not in template:
            return template.format_map(fields)
        if not (passed := re.search(rf"\{{(\w+):{re.escape(_PASSED_ON)}\}}", template)):
            return self.vformat(template, (), fields)
        inner = fields[passed[1]]

        def in_form(form: Form) -> str:
            own = form._replace(preposition="") if passed.start() else form
            filled = {**fields, _PASSED_ON: self.in_form(str_of(inner), own)}
            words = self.vformat(template.replace(passed[0], f"{{{_PASSED_ON}}}"), (), filled)
            return self.in_form(words, Form(form.preposition)) if passed.start() else words

        return inflected(in_form, self.class_of(str_of(inner)))

    def in_form(self, words: str, form: Form) -> str:
        """Plain text is never changed, unless the template calls it a noun by giving an article."""
        if isinstance(words, Inflected):
            return words.in_form(form)
        if form.article:
            return self._noun(words).in_form(form)
        return self._declension.phrase(Form(form.preposition), 0, words)

    def class_of(self, words: str) -> int:
        return (words if isinstance(words, Inflected) else self._noun(words)).noun_class

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("|"):
            return self._agreeing(value, format_spec.split("|")[1:])
        if not (format_spec and isinstance(value, str)):
            return format(value, format_spec)
        asked = format_spec.split()
        form = self._declension.form([word for word in asked if word != _CAPITAL])
        words = self.in_form(value, form)
        return capitalised(words) if _CAPITAL in asked else words

    def _agreeing(self, value: object, options: Sequence[str]) -> str:
        """Pick one option for each class, or else one of two for the number."""
        if isinstance(value, int) or str(value).isdecimal():
            return options[0 if str(value) == "1" else -1]
        noun_class = self.class_of(str_of(value))
        if len(options) == len(self._declension.classes):
            return options[noun_class]
        return options[self._declension.is_plural(noun_class)]


def str_of(value: object) -> str:
    """As `str`, which would lose the inflection."""
    return value if isinstance(value, str) else str(value)
