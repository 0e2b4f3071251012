"""A second copy of the standing pauses and forgettings, which must outlive the store's damage.

It holds times, ids and short digests, and no name.
"""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path

from ..db.database import Database
from ..errors import StoreError

_BARRIER = "space, source_id, thing_digest, place_digests, start_ms, end_ms"


def write(database: Database, file: Path) -> None:
    copy = {
        "orders": database.fetch("SELECT * FROM orders"),
        "barriers": database.fetch(f"SELECT {_BARRIER} FROM barriers ORDER BY id"),
    }
    draft = file.with_suffix(".new")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(copy), encoding="utf-8")
        draft.replace(file)
    except OSError:  # No copy is safer than a stale one.
        drop(file)


def drop(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def merge(database: Database, file: Path) -> bool:
    """Put back what the store lacks, as after a restored backup. Tell whether there was a copy."""
    try:
        copy = json.loads(file.read_bytes())
        orders, barriers = ([*map(tuple, copy[name])] for name in ("orders", "barriers"))
        with database.transaction() as sql:
            held = set(sql.execute(f"SELECT {_BARRIER} FROM barriers"))
            sql.executemany(
                f"INSERT INTO barriers ({_BARRIER}) VALUES (?, ?, ?, ?, ?, ?)",
                [row for row in barriers if row not in held],
            )
            sql.executemany("INSERT OR IGNORE INTO orders VALUES (?, ?, ?, ?, ?, ?)", orders)
            # Of a pendant's pauses and resumes, only the last stands.
            sql.execute(
                "DELETE FROM orders WHERE kind != 'forget' AND number < (SELECT max(number)"
                " FROM orders later WHERE kind != 'forget' AND source_id = orders.source_id)"
            )
    except (OSError, KeyError, TypeError, ValueError):
        return False
    except StoreError as error:
        if isinstance(error.__cause__, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            return False
        raise
    return True
