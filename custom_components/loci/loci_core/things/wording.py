"""How much an answer says, and how a long list is cut into parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..language import Phrasebook, Times

WORDS_SPOKEN = 16
NAMES_SPOKEN = 7
_T = TypeVar("_T")

When = Callable[[int, int | None], str]
"""Words a time, or a time that is only known to lie between two."""


@dataclass(frozen=True, slots=True)
class Wording:
    named: bool = True
    """It names the thing, as it must unless the listener has just asked for that very one."""
    timed: bool = False
    """It gives the clock time."""
    full: bool = False
    """It gives all that is known."""
    page: int = 0
    """How many times the listener has asked for more."""

    def when(self, times: Times) -> When:
        return times.when if self.timed or self.full else times.ago


SHORT = Wording()
FULL = Wording(full=True)


@dataclass(frozen=True, slots=True)
class Page(Generic[_T]):
    items: Sequence[_T]
    """Empty when all has been said."""
    left: int
    full: bool
    """The names have all been heard, so this page gives their details."""

    def rest(self, book: Phrasebook, form: str = "and_the_rest") -> str:
        return book.say(form, self.left > 1, count=self.left) if self.left else ""


def page_of(items: Sequence[_T], page: int, size: int = NAMES_SPOKEN) -> Page[_T]:
    """Go through a list twice: for its names, and then for their details."""
    rounds, index = divmod(page, -(-len(items) // size) or 1)
    rest = items[index * size :] if rounds < 2 else []
    return Page(rest[:size], len(rest[size:]), rounds > 0)


def few(book: Phrasebook, items: Sequence[_T], word: Callable[[_T], str]) -> str:
    """List the first few, and count the rest."""
    left = len(items[NAMES_SPOKEN:])
    more = [book.say("and_more", left > 1, count=left)] if left else []
    return book.listed([*map(word, items[:NAMES_SPOKEN]), *more])
