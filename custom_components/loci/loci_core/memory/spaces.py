"""The spaces of a store that is served without Home Assistant, each opened by a token."""

import hashlib
import re
import secrets
from dataclasses import dataclass

from ..clock import Clock
from ..db.database import HOUSEHOLD, Database
from ..errors import BadInputError
from .audience import Audience

SCHEMA = (
    """CREATE TABLE space_tokens (
        space TEXT PRIMARY KEY,
        with_household INTEGER NOT NULL,
        digest TEXT NOT NULL UNIQUE,
        issued_ms INTEGER NOT NULL
    )""",
)

_NAME = re.compile(r"\w[\w .'-]{0,63}")
_COLUMNS = "space, with_household, issued_ms"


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
    """Nothing is cached, so a token that another process replaces stops working at once."""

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
        """Return the space and its token, which cannot be had again."""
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
        """Revoke its token. What it remembers is for the caller to forget."""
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
