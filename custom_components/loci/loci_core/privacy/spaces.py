"""Which space something goes to when its teller names none. When in doubt, a private one."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rapidfuzz.distance import OSA

from ..db.database import HOUSEHOLD
from ..memory.audience import Audience
from ..memory.household import Memory
from ..memory.model import Thing

Terms = Callable[[str], tuple[str, frozenset[str]]]
"""Gives the word of a name that says what the thing is, and all its words, each in one form."""

# In a shorter word, one other letter makes another thing: purse and nurse.
_SHORTEST_MISSPELT = 6


def as_wished(audience: Audience, private: bool | None, *, hinted: bool) -> Audience:
    """Follow a "privately" or a "for everyone", if the caller has such a space to write to."""
    choices = audience.private_spaces if private else {HOUSEHOLD} & {*audience.writable}
    if private is None:
        return replace(audience, secretive=hinted and bool(audience.private_spaces))
    if not choices:
        return audience
    return replace(audience, own=next(iter(choices)), chosen=True)


def space_for(memory: Memory, terms: Terms, thing: Thing | None, *texts: str) -> str:
    """`texts` are what else is said: a place's name, or a note's words."""
    audience = memory.audience
    if audience.own != HOUSEHOLD or audience.chosen or not audience.private_spaces:
        return audience.own
    if audience.secretive:
        return audience.private_spaces[0]
    known = {space: memory.things_in(space) for space in audience.private_spaces}
    if thing is not None:
        for space, things in known.items():
            if any(other.key == thing.key for other in things):
                return space
        is_shared = memory.knows(thing, HOUSEHOLD)
        for space, things in known.items():
            if any(_resembles(terms, thing, other, is_shared=is_shared) for other in things):
                return space
    words = terms(" ".join(texts))[1] if texts else frozenset()
    for space in known:
        # A pendant sees tables and beds, and to speak of one gives nothing away.
        for other in memory.things_in(space, named=True):
            head, all_of_it = terms(other.name)
            if _among(all_of_it, words) or (thing is None and _among([head], words)):
                return space
    return HOUSEHOLD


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
    return OSA.distance(one, other, score_cutoff=slips) <= slips
