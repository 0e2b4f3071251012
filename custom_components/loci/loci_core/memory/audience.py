"""Whose memories a caller may know."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..db.database import HOUSEHOLD
from ..errors import BadInputError

# For a query whose parameter is `Audience.as_json`.
AMONG = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True, slots=True)
class Audience:
    spaces: tuple[str, ...] = (HOUSEHOLD,)
    """What it may read."""
    own: str = HOUSEHOLD
    """Where what it tells goes."""

    @classmethod
    def of(cls, space: str) -> "Audience":
        """Return that of a source which stores in this space."""
        return cls(tuple(dict.fromkeys((HOUSEHOLD, space))), space)

    @property
    def writable(self) -> tuple[str, ...]:
        """One whose own space is private never writes to the household's."""
        return self.spaces if self.own == HOUSEHOLD else (self.own,)

    def writing_to(self, wanted: str | None, names: Mapping[str, str]) -> "Audience":
        """Take a space's id or name. `names` has those of the spaces whose ids are not theirs."""
        if not wanted:
            return self
        choices = {space: names.get(space, space) for space in self.writable}
        for space, name in choices.items():
            if wanted.strip().casefold() in (space.casefold(), name.casefold()):
                return replace(self, own=space)
        raise BadInputError(
            "unknown_space",
            f"You can store in no space of that name. Use {' or '.join(choices.values())}.",
        )

    @property
    def as_json(self) -> str:
        return json.dumps(self.spaces)


EVERYONE = Audience()
