"""What a store holds, table by table."""

import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from .replay import PICTURES, STORE

_FULL_TEXT_PART = re.compile(r"(?<=_index)_\w+")


@dataclass(frozen=True)
class Sizes:
    day: int
    file_mb: float
    """With its free pages and its write-ahead log."""
    pictures_mb: float
    table_mb: dict[str, float]
    """With its indexes."""
    rows: dict[str, int]


def sizes_of(folder: Path, day: int) -> Sizes:
    table_mb: dict[str, float] = {}
    with closing(sqlite3.connect(folder / STORE)) as sql:
        for name, size in sql.execute(
            "SELECT tbl_name, pgsize FROM dbstat('main', 1) JOIN sqlite_master USING (name)"
        ):
            table = _FULL_TEXT_PART.sub("", name)
            table_mb[table] = table_mb.get(table, 0) + size / 1e6
        rows = {
            table: sql.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in table_mb
        }
    return Sizes(day, _mb(folder, f"{STORE}*"), pictures_mb(folder), table_mb, rows)


def pictures_mb(folder: Path) -> float:
    return _mb(folder / PICTURES, "*")


def copy_store(folder: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    with (
        closing(sqlite3.connect(folder / STORE)) as source,
        closing(sqlite3.connect(target / STORE)) as copy,
    ):
        source.backup(copy)


def _mb(folder: Path, pattern: str) -> float:
    return sum(path.stat().st_size for path in folder.glob(pattern)) / 1e6
