"""The last picture that each sender showed on purpose, whether or not it could be read.

Without it, the text of the one before would pass for that of a blurred or refused one.
"""

import json
from dataclasses import dataclass
from sqlite3 import Connection

from ...db.database import Database
from ..audience import AMONG
from ..scope import ALL_TIME, Scope

SECOND_SCHEMA = (
    """CREATE TABLE last_shown (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        sender TEXT NOT NULL,
        at_ms INTEGER NOT NULL,
        reading_id INTEGER REFERENCES readings ON DELETE SET NULL,
        UNIQUE (space, sender)
    )""",
)


@dataclass(frozen=True, slots=True)
class ShownPicture:
    space: str
    sender: str
    """A user's id or a pendant's, if that is known."""
    at_ms: int
    """When it came, which may be long after it was taken."""
    reading_id: int | None


class LastShown:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, space: str, sender: str, at_ms: int) -> int:
        """Note a picture as it arrives, as one that is unread."""
        with self._database.transaction(durable=False) as sql:
            query = "REPLACE INTO last_shown VALUES (NULL, ?, ?, ?, NULL) RETURNING id"
            return int(sql.execute(query, (space, sender, at_ms)).fetchall()[0][0])

    def was_read(self, shown_id: int, reading_id: int) -> None:
        with self._database.transaction() as sql:
            query = "UPDATE last_shown SET reading_id = ? WHERE id = ?"
            sql.execute(query, (reading_id, shown_id))

    def newest_first(self) -> list[ShownPicture]:
        """Return those of every space: a private one also makes the household's out of date."""
        query = "SELECT space, sender, at_ms, reading_id FROM last_shown ORDER BY id DESC"
        return [ShownPicture(*row) for row in self._database.fetch(query)]


def forget(sql: Connection, scope: Scope) -> None:
    if scope.thing_key is None and scope.place_keys is None:
        period = scope.period or ALL_TIME
        authors = None if scope.authors is None else json.dumps(sorted(scope.authors))
        sql.execute(
            "DELETE FROM last_shown WHERE space = ? AND at_ms BETWEEN ? AND ?"
            f" AND (? IS NULL OR sender {AMONG})",
            (scope.space, period.start_ms, period.end_ms, authors, authors),
        )
