"""How the commands that look after a store open it. None of them makes one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..companion import Companion
from ..db import health
from ..db.database import Database
from ..db.opening import damaged
from ..db.schema import COMPONENT, MIGRATIONS
from ..db.state import HOUSEHOLD
from ..errors import BadInputError, StoreError
from ..memory import schema as memory_schema
from ..memory.audience import Audience
from ..memory.notes.transfer import known_group
from .settings import Settings

# Everything that LOCI keeps in the file, in the order in which its tables are made.
COMPONENTS = {COMPONENT: MIGRATIONS, memory_schema.COMPONENT: memory_schema.MIGRATIONS}


def open_store(store: Path, *, to_read: bool = True) -> Database:
    if not store.exists():
        raise StoreError(f"There is no store at {store}. Name one with --store or $LOCI_STORE.")
    if store.is_file() and not store.stat().st_size:  # Opening would make a new store of it.
        raise damaged(store, "it is empty")
    return Database(store, COMPONENTS, allow_unknown=to_read)


def has_memory(database: Database) -> bool:
    """A file that only the library has written holds states, and no notes."""
    return memory_schema.COMPONENT in database.versions()


def every_space(database: Database) -> Audience:
    return Audience(tuple(dict.fromkeys((HOUSEHOLD, *health.spaces(database)))))


def checked_group(database: Database, group: str) -> str:
    if not has_memory(database):
        raise BadInputError("unknown_group", f"{database.path} holds no notes.")
    with database.reading() as sql:
        return known_group(sql, group)


@contextmanager
def open_memory(
    settings: Settings, *, to_read: bool = False
) -> Iterator[tuple[Companion, Database]]:
    """The front door, and beside it the file, for what spans spaces."""
    with (
        open_store(settings.store, to_read=False) as database,
        settings.open(to_read=to_read) as companion,
    ):
        yield companion, database
