"""Who is calling, and whose memories they may know."""

import json
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..db import HOUSEHOLD
from ..errors import BadInputError

# For a query whose parameter is `Audience.as_json`.
AMONG = "IN (SELECT value FROM json_each(?))"


class Role(Enum):
    """`privacy.policy` says what each may do."""

    ADMIN = auto()
    """An administrator, an automation, or whoever runs the `loci` command."""
    MEMBER = auto()
    """Any other user who may control the home."""
    GUEST = auto()
    """Whoever is at a shared speaker."""
    WEARER = auto()
    """Whoever speaks into a pendant."""
    READER = auto()
    NOBODY = auto()


@dataclass(frozen=True, slots=True)
class Principal:
    role: Role = Role.ADMIN
    id: str = ""
    """A user's, a speaker's or a pendant's. It is stored as the author of what they add."""
    pendants: frozenset[str] = frozenset()
    """The ids of the pendants that they wear."""


@dataclass(frozen=True, slots=True)
class Audience:
    spaces: tuple[str, ...] = (HOUSEHOLD,)
    """The spaces that it may read.

    Of the private ones, that with the fewest members comes first.
    """
    own: str = HOUSEHOLD
    """The space that it writes to."""
    caller: Principal = Principal()
    names: tuple[tuple[str, str], ...] = ()
    """Pairs of id and name, for the spaces whose ids are not their names."""
    chosen: bool = False
    """The caller chose `own` explicitly, so nothing is redirected to a private space."""
    secretive: bool = False
    """What the caller is saying sounds like a secret."""
    closed: tuple[str, ...] = ()
    """The spaces that the caller was in, and that nobody can reach now."""
    had_a_space: bool = False
    """The caller once had a private space, and may still think that what they say is private."""

    @classmethod
    def of(cls, space: str) -> "Audience":
        """Return the audience of a source that stores in this space."""
        return cls(tuple(dict.fromkeys((HOUSEHOLD, space))), space)

    @property
    def writable(self) -> tuple[str, ...]:
        """The spaces that it may write to. If `own` is private, that is the only one."""
        return self.spaces if self.own == HOUSEHOLD else (self.own,)

    @property
    def private_spaces(self) -> tuple[str, ...]:
        return tuple(space for space in self.writable if space != HOUSEHOLD)

    def name_of(self, space: str) -> str:
        return dict(self.names).get(space, space)

    def writing_to(self, wanted: str | None) -> "Audience":
        """Return this audience writing to the space with that id or name, if it may."""
        if not wanted:
            return self
        choices = {space: self.name_of(space) for space in self.writable}
        for space, name in choices.items():
            if wanted.strip().casefold() in (space.casefold(), name.casefold()):
                return replace(self, own=space, chosen=True)
        raise BadInputError(
            "unknown_space",
            f"You can store in no space of that name. Use {' or '.join(choices.values())}.",
        )

    @property
    def as_json(self) -> str:
        return json.dumps(self.spaces)


EVERYONE = Audience()
