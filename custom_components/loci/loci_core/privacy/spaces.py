"""Spaces: which one something is stored in, and those that a token opens."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from ..clock import Clock
from ..db import HOUSEHOLD, Database
from ..errors import BadInputError
from ..model import Thing
from ..text import fuzzy
from .audience import Audience

Terms = Callable[[str], tuple[str, frozenset[str]]]
"""Gives the word of a name that says what the thing is, and all its words, each in one form."""

# A shorter word must match exactly, as one letter can make another thing: purse and nurse.
_SHORTEST_MISSPELT = 6

_NAME = re.compile(r"\w[\w .'-]{0,63}")
_COLUMNS = "space, with_household, issued_ms"


class KnownThings(Protocol):
    """The things that each of a caller's spaces knows."""

    audience: Audience

    def knows(self, thing: Thing, space: str) -> bool: ...

    def things_in(self, space: str, *, named: bool = False) -> list[Thing]: ...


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
    known: KnownThings, terms: Terms, thing: Thing | None, *texts: str, secretive: bool = False
) -> str:
    """Return the space to store something in: a private one if it is about a private thing.

    `texts` are whatever else is said: a place's name, or a note's words.
    """
    audience = known.audience
    spaces = (*audience.private_spaces, *audience.closed)
    if audience.own != HOUSEHOLD or audience.chosen or not spaces:
        return audience.own
    otherwise = spaces[0] if secretive or audience.secretive else HOUSEHOLD
    space = _space_that_knows(known, spaces, terms, thing, " ".join(texts)) or otherwise
    if space in audience.closed:
        raise ClosedSpaceError
    return space


def _space_that_knows(
    known: KnownThings, spaces: Sequence[str], terms: Terms, thing: Thing | None, text: str
) -> str | None:
    """Return the first space that knows the thing, one like it, or one that the text names."""
    if thing is not None:
        for space in spaces:
            if known.knows(thing, space):
                return space
        is_shared = known.knows(thing, HOUSEHOLD)
        for space in spaces:
            others = known.things_in(space)
            if any(_resembles(terms, thing, other, is_shared=is_shared) for other in others):
                return space
    words = terms(text)[1] if text.strip() else frozenset()
    for space in spaces:
        # Only things that a person named count: mentioning a table that a pendant saw reveals
        # nothing.
        for other in known.things_in(space, named=True):
            head, all_of_it = terms(other.name)
            if _among(all_of_it, words) or (thing is None and _among([head], words)):
                return space
    return None


def _resembles(terms: Terms, thing: Thing, private: Thing, *, is_shared: bool) -> bool:
    """Tell whether a thing's name is close enough to a private thing's to be private too.

    "Black purse" goes with the purse, and "diary code" with the diary. "Gold necklace" goes with a
    pearl necklace, unless the household knows a gold necklace.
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
    typos = int(min(len(one), len(other)) >= _SHORTEST_MISSPELT and not re.search(r"\d", one))
    return fuzzy.is_within_typos(one, other, typos)


@dataclass(frozen=True, slots=True)
class Space:
    name: str
    with_household: bool
    """Its callers may also read, and forget, what the household knows."""
    issued_ms: int | None
    """When its token was made. The household has none until one is asked for."""

    @property
    def audience(self) -> Audience:
        return Audience.of(self.name) if self.with_household else Audience((self.name,), self.name)


class Spaces:
    """The spaces that tokens open. Nothing is cached, so a replaced token stops working at once."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def listed(self) -> list[Space]:
        rows = self._database.fetch(f"SELECT {_COLUMNS} FROM space_tokens ORDER BY space")
        stored = {name: Space(name, bool(shared), at_ms) for name, shared, at_ms in rows}
        return list(({HOUSEHOLD: Space(HOUSEHOLD, True, None)} | stored).values())

    def named(self, name: str) -> Space:
        if (space := self._find(name)) is None:
            names = ", ".join(each.name for each in self.listed())
            raise BadInputError(
                "unknown_space", f"There is no space {name!a}. The store has: {names}."
            )
        return space

    def opened_by(self, token: str) -> Space | None:
        query = f"SELECT {_COLUMNS} FROM space_tokens WHERE digest = ?"
        rows = self._database.fetch(query, (_digest(token),))
        return next((Space(name, bool(shared), at_ms) for name, shared, at_ms in rows), None)

    def create(self, name: str, *, with_household: bool = False) -> tuple[Space, str]:
        """Return the space and its token.

        Only a hash is stored, so the token cannot be shown again.
        """
        name = " ".join(name.split())
        if not _NAME.fullmatch(name):
            raise BadInputError(
                "bad_space_name",
                "A space's name is 1 to 64 letters, digits, spaces, dots, hyphens or apostrophes,"
                " and starts with a letter or digit.",
            )
        with self._database.transaction():
            known = self._find(name)
            if known and known.issued_ms is not None:
                raise BadInputError(
                    "space_exists", f"The space {known.name} exists. Rotate it for a new token."
                )
            return self._issue(known or Space(name, with_household, None))

    def rotate(self, name: str) -> tuple[Space, str]:
        with self._database.transaction():
            return self._issue(self.named(name))

    def remove(self, space: Space) -> None:
        """Revoke a space's token. The caller has to forget the space's memories."""
        self._database.fetch("DELETE FROM space_tokens WHERE space = ?", (space.name,))

    def _find(self, name: str) -> Space | None:
        wanted = " ".join(name.split()).casefold()
        return next((each for each in self.listed() if each.name.casefold() == wanted), None)

    def _issue(self, space: Space) -> tuple[Space, str]:
        token, now_ms = secrets.token_hex(32), self._clock()
        self._database.fetch(
            f"REPLACE INTO space_tokens ({_COLUMNS}, digest) VALUES (?, ?, ?, ?)",
            (space.name, space.with_household, now_ms, _digest(token)),
        )
        return Space(space.name, space.with_household, now_ms), token


def _digest(token: str) -> str:
    """256 random bits cannot be guessed, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
