"""The host's settings that the file carries, so that they hold without the host too."""

import json
from typing import Any

from ..db.database import Database

TABLE = "host_settings"
SECOND_SCHEMA = (
    f"CREATE TABLE {TABLE} (name TEXT PRIMARY KEY, value TEXT NOT NULL"
    " CHECK (json_type(value) = 'object'))",
)


class HostSettings:
    """Each is a JSON object, under a name."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> dict[str, Any]:
        with self._database.reading() as sql:
            row = sql.execute(f"SELECT value FROM {TABLE} WHERE name = ?", (name,)).fetchone()
            return dict(json.loads(row[0])) if row else {}

    def set(self, name: str, value: dict[str, Any]) -> None:
        """What has not changed is not written, so that a start needs no room on the disk."""
        if self.get(name) != json.loads(text := json.dumps(value)):
            with self._database.transaction() as sql:
                sql.execute(f"REPLACE INTO {TABLE} VALUES (?, ?)", (name, text))
