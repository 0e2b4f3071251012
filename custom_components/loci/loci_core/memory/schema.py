"""The memory's tables. To change them after a release, append a migration; never edit one."""

from ..db.database import Migration
from . import noticed, pictures, settings, spaces, tags
from .notes import schema as notes
from .objects import schema as objects
from .readings import store as readings

COMPONENT = "memory"

_FIRST: Migration = (
    """CREATE TABLE things (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        UNIQUE (space, key)
    )""",
    """CREATE TABLE places (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        area_id TEXT,
        outside INTEGER NOT NULL,
        looks_from_ms INTEGER NOT NULL DEFAULT 0,
        changes_from_ms INTEGER NOT NULL DEFAULT 0,
        UNIQUE (space, area_id)
    )""",
    "CREATE INDEX places_by_key ON places (space, key)",
    # Ids that are held outside a transaction are never used twice.
    """CREATE TABLE taught (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        thing_id INTEGER NOT NULL REFERENCES things,
        variety TEXT NOT NULL,
        name TEXT NOT NULL,
        UNIQUE (thing_id, variety)
    )""",
    """CREATE TABLE lessons (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        taught_id INTEGER NOT NULL REFERENCES taught ON DELETE CASCADE,
        at_ms INTEGER NOT NULL,
        box TEXT NOT NULL,
        model TEXT NOT NULL,
        signature BLOB NOT NULL,
        appearance BLOB,
        picture BLOB NOT NULL
    )""",
    "CREATE INDEX lessons_by_taught ON lessons (taught_id)",
    """CREATE TABLE room_views (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        place_id INTEGER NOT NULL REFERENCES places,
        at_ms INTEGER NOT NULL,
        taught INTEGER NOT NULL,
        model TEXT NOT NULL,
        vector BLOB NOT NULL,
        picture BLOB
    )""",
    "CREATE INDEX room_views_by_place ON room_views (place_id)",
    """CREATE TABLE stays (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        thing_id INTEGER NOT NULL REFERENCES things,
        place_id INTEGER REFERENCES places,
        taught_id INTEGER REFERENCES taught,
        told INTEGER NOT NULL,
        variety TEXT NOT NULL,
        first_seen_ms INTEGER NOT NULL,
        last_seen_ms INTEGER NOT NULL,
        ended_ms INTEGER,
        count INTEGER NOT NULL,
        occasions INTEGER NOT NULL,
        most_at_once INTEGER NOT NULL,
        newest TEXT NOT NULL,
        newest_sure TEXT,
        gone_ms INTEGER,
        gone_told INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX stays_by_thing ON stays (thing_id, ended_ms, place_id)",
    "CREATE INDEX stays_by_place ON stays (place_id)",
    """CREATE TABLE appearances (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        stay_id INTEGER NOT NULL REFERENCES stays ON DELETE CASCADE,
        at_ms INTEGER NOT NULL,
        strong INTEGER NOT NULL,
        model TEXT NOT NULL,
        vector BLOB NOT NULL
    )""",
    "CREATE INDEX appearances_by_stay ON appearances (stay_id)",
    """CREATE TABLE rejections (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        thing_key TEXT NOT NULL,
        taught_id INTEGER REFERENCES taught ON DELETE CASCADE,
        at_ms INTEGER NOT NULL,
        model TEXT NOT NULL,
        vector BLOB NOT NULL
    )""",
    "CREATE INDEX rejections_by_thing ON rejections (thing_key)",
    """CREATE TABLE pictures (
        stay_id INTEGER PRIMARY KEY REFERENCES stays ON DELETE CASCADE,
        space TEXT NOT NULL,
        id TEXT NOT NULL UNIQUE,
        at_ms INTEGER NOT NULL,
        strong INTEGER NOT NULL,
        bytes INTEGER NOT NULL
    )""",
    """CREATE TABLE barriers (
        id INTEGER PRIMARY KEY,
        space TEXT,
        source_id TEXT,
        thing_digest TEXT,
        place_digests TEXT,
        start_ms INTEGER NOT NULL,
        end_ms INTEGER NOT NULL
    )""",
    "CREATE INDEX barriers_by_end ON barriers (end_ms)",
    """CREATE TABLE orders (
        number INTEGER PRIMARY KEY,
        source_id TEXT,
        space TEXT,
        kind TEXT NOT NULL,
        start_ms INTEGER NOT NULL,
        end_ms INTEGER NOT NULL
    )""",
    """CREATE TABLE visits (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        place_id INTEGER NOT NULL REFERENCES places,
        source_id TEXT NOT NULL,
        first_ms INTEGER NOT NULL,
        last_ms INTEGER NOT NULL
    )""",
    "CREATE INDEX visits_by_place ON visits (place_id, last_ms)",
    """CREATE TABLE voices (
        source_id TEXT PRIMARY KEY,
        speed_step INTEGER NOT NULL,
        volume_step INTEGER NOT NULL
    )""",
    "CREATE TABLE detector_labels (label TEXT PRIMARY KEY)",
    """CREATE TABLE boots (
        source_id TEXT NOT NULL,
        boot TEXT NOT NULL,
        started_ms INTEGER NOT NULL,
        PRIMARY KEY (source_id, boot)
    )""",
    """CREATE TABLE receipts (
        id INTEGER PRIMARY KEY,
        source_id TEXT NOT NULL,
        boot TEXT NOT NULL,
        first_seq INTEGER NOT NULL,
        last_seq INTEGER NOT NULL,
        UNIQUE (source_id, boot, first_seq)
    )""",
    "CREATE INDEX receipts_by_age ON receipts (source_id, id)",
    "CREATE TABLE clock (id INTEGER PRIMARY KEY, reckoning TEXT NOT NULL)",
    """CREATE TABLE losses (
        id INTEGER PRIMARY KEY,
        at_ms INTEGER NOT NULL,
        tables TEXT NOT NULL,
        folder TEXT NOT NULL,
        paused INTEGER
    )""",
    *readings.SCHEMA,
    *tags.SCHEMA,
    *noticed.SCHEMA,
    *notes.SCHEMA,
    *objects.SCHEMA,
    *spaces.SCHEMA,
)

_SECOND: Migration = (
    # Who added a row, so that they can forget their own past and nobody else's.
    *(
        f"ALTER TABLE {table} ADD COLUMN author TEXT NOT NULL DEFAULT ''"
        for table in ("changes", "lessons", "notes", "observations", "room_views")
    ),
    *pictures.SECOND_SCHEMA,
    *settings.SECOND_SCHEMA,
)

MIGRATIONS: tuple[Migration, ...] = (_FIRST, _SECOND)
