"""Which space something goes to when its teller names none. When in doubt, a private one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..db.database import HOUSEHOLD
from ..errors import BadInputError
from ..memory.audience import Audience
from ..memory.household import Memory
from ..memory.model import Thing
from ..text import fuzzy

Terms = Callable[[str], tuple[str, frozenset[str]]]
"""Gives the word of a name that says what the thing is, and all its words, each in one form."""

# In a shorter word, one other letter makes another thing: purse and nurse.
_SHORTEST_MISSPELT = 6


class ClosedSpaceError(BadInputError):
    def __init__(self) -> None:
        super().__init__(
            "space_closed",
            "I have kept nothing, as that may be private and your private space is closed."
            " An administrator can mend that under Repairs.",
        )


def as_wished(audience: Audience, private: bool | None, named: str, *, hinted: bool) -> Audience:
    """Follow a "for everyone", or a "privately", which may have `named` one of the spaces."""
    if private is False:
        return audience.writing_to(HOUSEHOLD) if HOUSEHOLD in audience.writable else audience
    audience = replace(audience, secretive=hinted)
    for space in audience.private_spaces if named else ():
        if audience.name_of(space).casefold().startswith(named.casefold()):
            return audience.writing_to(space)
    return audience


def space_for(
    memory: Memory, terms: Terms, thing: Thing | None, *texts: str, secretive: bool = False
) -> str:
    """`texts` are what else is said: a place's name, or a note's words."""
    audience = memory.audience
    spaces = (*audience.private_spaces, *audience.closed)
    if audience.own != HOUSEHOLD or audience.chosen or not spaces:
        return audience.own
    otherwise = spaces[0] if secretive or audience.secretive else HOUSEHOLD
    space = _knowing(memory, spaces, terms, thing, " ".join(texts)) or otherwise
    if space in audience.closed:
        raise ClosedSpaceError
    return space


def _knowing(
    memory: Memory, spaces: Sequence[str], terms: Terms, thing: Thing | None, text: str
) -> str | None:
    """Return the first space that knows the thing, one like it, or one that the text names."""
    if thing is not None:
        for space in spaces:
            if memory.knows(thing, space):
                return space
        is_shared = memory.knows(thing, HOUSEHOLD)
        for space in spaces:
            others = memory.things_in(space)
            if any(_resembles(terms, thing, other, is_shared=is_shared) for other in others):
                return space
    words = terms(text)[1] if text.strip() else frozenset()
    for space in spaces:
        # A pendant sees tables and beds, and to speak of one gives nothing away.
        for other in memory.things_in(space, named=True):
            head, all_of_it = terms(other.name)
            if _among(all_of_it, words) or (thing is None and _among([head], words)):
                return space
    return None


def _resembles(terms: Terms, thing: Thing, private: Thing, *, is_shared: bool) -> bool:
    """A "black purse" and a "diary code" go with the purse and the diary.

    So does a gold necklace with a pearl one, unless the household knows of it by that name.
    """
    (head, words), (its_head, its_words) = terms(thing.name), terms(private.name)
    if _among(its_words, words):
        return True
    if is_shared:
        return head == its_head and _among(words, its_words)
    return _among([its_head], words) or _among([thing.key], [private.key])


def _among(wanted: Iterable[str], words: Iterable[str]) -> bool:
    return all(any(_is_same(one, other) for other in words) for one in wanted)


def _is_same(one: str, other: str) -> bool:
    slips = int(min(len(one), len(other)) >= _SHORTEST_MISSPELT)
    return fuzzy.is_within_typos(one, other, slips)
