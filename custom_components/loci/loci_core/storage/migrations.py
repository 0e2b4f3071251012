"""The memory's tables. To change them after a release, append a migration; never edit one."""

from ..db import Migration
from ..settings import TABLE

COMPONENT = "memory"

_READINGS: tuple[str, ...] = (
    """CREATE TABLE readings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        place_id INTEGER REFERENCES places,
        first_ms INTEGER NOT NULL,
        at_ms INTEGER NOT NULL,
        until_ms INTEGER NOT NULL,
        deliberate INTEGER NOT NULL,
        evidence TEXT NOT NULL,
        page TEXT NOT NULL
    )""",
    "CREATE INDEX readings_by_time ON readings (space, at_ms)",
    "CREATE INDEX readings_by_place ON readings (place_id, at_ms, deliberate, space)",
    # Finds the readings of one text by its length, without scanning the others.
    "CREATE INDEX readings_by_length ON readings (place_id, length(page))",
    """CREATE TABLE reading_ties (
        reading_id INTEGER NOT NULL REFERENCES readings ON DELETE CASCADE,
        key TEXT NOT NULL,
        PRIMARY KEY (reading_id, key)
    ) WITHOUT ROWID""",
    "CREATE INDEX reading_ties_by_key ON reading_ties (key)",
    "CREATE VIRTUAL TABLE reading_index USING fts5 (letters, tokenize = trigram)",
    """CREATE TRIGGER unindex_reading AFTER DELETE ON readings
        BEGIN DELETE FROM reading_index WHERE rowid = old.id; END""",
)


_DOOR_TAGS = (
    """CREATE TABLE door_tags (
        space TEXT NOT NULL,
        id INTEGER NOT NULL,
        place_key TEXT NOT NULL,
        place_name TEXT NOT NULL,
        area_id TEXT,
        size_m REAL NOT NULL,
        height_m REAL,
        door TEXT NOT NULL,
        door_right_m REAL,
        reach_m REAL NOT NULL,
        PRIMARY KEY (space, id)
    )""",
    """CREATE TABLE calibrations (
        space TEXT NOT NULL,
        camera TEXT NOT NULL,
        name TEXT NOT NULL,
        focal REAL NOT NULL,
        error REAL NOT NULL,
        PRIMARY KEY (space, camera)
    )""",
)


_CHANGE_LOG = (
    # A change names no thing, only its stay. So correcting or forgetting the stay deletes it too.
    """CREATE TABLE changes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        kind TEXT NOT NULL,
        place_id INTEGER NOT NULL REFERENCES places,
        preposition TEXT,
        stay_id INTEGER REFERENCES stays ON DELETE CASCADE,
        from_place_id INTEGER REFERENCES places,
        viewpoint INTEGER,
        after_ms INTEGER NOT NULL,
        at_ms INTEGER NOT NULL,
        novelty REAL NOT NULL,
        sure INTEGER NOT NULL,
        distance_m REAL,
        source_kind TEXT NOT NULL,
        source_id TEXT NOT NULL,
        source_name TEXT,
        announced_ms INTEGER
    )""",
    "CREATE INDEX changes_by_place ON changes (place_id, at_ms)",
    "CREATE INDEX changes_by_stay ON changes (stay_id)",
    """CREATE TABLE comparisons (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        place_id INTEGER NOT NULL REFERENCES places,
        first_ms INTEGER NOT NULL,
        last_ms INTEGER NOT NULL
    )""",
    "CREATE INDEX comparisons_by_place ON comparisons (place_id, last_ms)",
)


_VIEWPOINTS = (
    """CREATE TABLE viewpoints (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        place_id INTEGER NOT NULL REFERENCES places,
        preposition TEXT,
        source_id TEXT NOT NULL,
        model TEXT,
        scene BLOB,
        corners BLOB NOT NULL,
        edges BLOB NOT NULL
    )""",
    "CREATE INDEX viewpoints_by_place ON viewpoints (place_id)",
    # Kept apart from the viewpoint's large descriptors, as every frame rewrites it.
    """CREATE TABLE watches (
        viewpoint_id INTEGER PRIMARY KEY REFERENCES viewpoints ON DELETE CASCADE,
        space TEXT NOT NULL,
        first_ms INTEGER NOT NULL,
        last_ms INTEGER NOT NULL,
        looks INTEGER NOT NULL,
        steady_ms INTEGER NOT NULL,
        in_doubt INTEGER NOT NULL,
        doubt TEXT,
        doubted_edges BLOB
    )""",
    """CREATE TABLE anchors (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        viewpoint_id INTEGER NOT NULL REFERENCES viewpoints ON DELETE CASCADE,
        stay_id INTEGER NOT NULL REFERENCES stays ON DELETE CASCADE,
        box TEXT NOT NULL,
        patch BLOB NOT NULL,
        standing INTEGER NOT NULL,
        seen_ms INTEGER NOT NULL,
        arriving TEXT,
        missing TEXT
    )""",
    "CREATE INDEX anchors_by_viewpoint ON anchors (viewpoint_id)",
    "CREATE INDEX anchors_by_stay ON anchors (stay_id)",
)


_NOVELTY = ("CREATE TABLE scene_collections (name TEXT PRIMARY KEY)",)


_CHANGES = (*_CHANGE_LOG, *_VIEWPOINTS, *_NOVELTY)


_SPACE_TOKENS = (
    """CREATE TABLE space_tokens (
        space TEXT PRIMARY KEY,
        with_household INTEGER NOT NULL,
        digest TEXT NOT NULL UNIQUE,
        issued_ms INTEGER NOT NULL
    )""",
)


_UNINDEX = (
    "DELETE FROM recall_index WHERE rowid = {0}; DELETE FROM recall_vectors WHERE entry = {0};"
)

# Notes and readings share `recall_index` and `recall_vectors`, so that their ranks can be compared.
# An *entry* there is a note's row id, or a reading's with a minus sign.
_NOTES: tuple[str, ...] = (
    # The columns that a search filters by come first, ahead of text that may overflow the page.
    """CREATE TABLE notes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL UNIQUE,
        space TEXT NOT NULL,
        type TEXT NOT NULL CHECK (type IN ('episodic', 'semantic', 'procedural', 'entity')),
        scope TEXT NOT NULL CHECK (scope IN ('global', 'group')),
        group_name TEXT NOT NULL,
        thing_id INTEGER REFERENCES things,
        variety TEXT NOT NULL,
        said TEXT NOT NULL,
        object_id TEXT,
        place_id INTEGER REFERENCES places,
        lasting INTEGER NOT NULL,
        confidence REAL NOT NULL CHECK (confidence BETWEEN 0 AND 1),
        strength REAL NOT NULL CHECK (strength BETWEEN 0 AND 1),
        created_ms INTEGER NOT NULL CHECK (created_ms BETWEEN 0 AND 253402300799999),
        updated_ms INTEGER NOT NULL CHECK (updated_ms BETWEEN 0 AND 253402300799999),
        used_ms INTEGER NOT NULL CHECK (used_ms BETWEEN 0 AND 253402300799999),
        uses INTEGER NOT NULL,
        superseded_ms INTEGER CHECK (superseded_ms BETWEEN 0 AND 253402300799999),
        superseded_by TEXT REFERENCES notes (key) ON DELETE SET NULL,
        digest_id TEXT,
        gist INTEGER NOT NULL,
        episodes TEXT CHECK (json_type(episodes) = 'array'),
        source TEXT NOT NULL,
        title TEXT NOT NULL,
        intent TEXT NOT NULL,
        next_question TEXT NOT NULL,
        claims TEXT NOT NULL CHECK (json_type(claims) = 'array'),
        metadata TEXT NOT NULL CHECK (json_type(metadata) = 'object'),
        content TEXT NOT NULL
    )""",
    "CREATE INDEX notes_by_gist ON notes (gist)",
    "CREATE INDEX notes_by_thing ON notes (thing_id) WHERE thing_id NOT NULL",
    "CREATE INDEX notes_by_object ON notes (object_id) WHERE object_id NOT NULL",
    "CREATE INDEX notes_by_place ON notes (place_id) WHERE place_id NOT NULL",
    "CREATE INDEX notes_by_successor ON notes (superseded_by) WHERE superseded_by NOT NULL",
    "CREATE INDEX notes_by_change ON notes (updated_ms, superseded_ms, space)",
    """CREATE TABLE note_relations (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        subject_id TEXT NOT NULL REFERENCES notes (key) ON DELETE CASCADE,
        predicate TEXT NOT NULL,
        object_id TEXT NOT NULL REFERENCES notes (key) ON DELETE CASCADE,
        at_ms INTEGER NOT NULL,
        UNIQUE (subject_id, predicate, object_id, space)
    )""",
    "CREATE INDEX note_relations_by_object ON note_relations (object_id)",
    # An event outlives its deleted note, so it must hold none of the note's text.
    """CREATE TABLE note_events (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        note_id TEXT NOT NULL,
        at_ms INTEGER NOT NULL CHECK (at_ms BETWEEN 0 AND 253402300799999),
        action TEXT NOT NULL,
        detail TEXT NOT NULL
    )""",
    "CREATE INDEX note_events_by_note ON note_events (note_id)",
    """CREATE VIRTUAL TABLE recall_index
        USING fts5 (words, tokenize = 'porter unicode61 remove_diacritics 2')""",
    # Every entry has a row, whose model is empty until it is embedded. A new vector gets a new id.
    """CREATE TABLE recall_vectors (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        entry INTEGER NOT NULL UNIQUE,
        space TEXT NOT NULL,
        model TEXT NOT NULL,
        vector BLOB NOT NULL CHECK (typeof(vector) = 'blob')
    )""",
    "CREATE INDEX recall_vectors_by_model ON recall_vectors (model)",
    f"CREATE TRIGGER unrecall_note AFTER DELETE ON notes BEGIN {_UNINDEX.format('old.id')} END",
    "CREATE TRIGGER unrecall_reading AFTER DELETE ON readings"
    f" BEGIN {_UNINDEX.format('-old.id')} END",
)


# An object is only the sum of its observations. So forgetting an hour removes just what was said in
# it, and what a private space adds to a household's object stays private.
_OBJECTS: tuple[str, ...] = (
    """CREATE TABLE observations (
        id INTEGER PRIMARY KEY,
        space TEXT NOT NULL,
        object_id TEXT NOT NULL,
        at_ms INTEGER NOT NULL CHECK (at_ms BETWEEN 0 AND 253402300799999),
        thing_id INTEGER NOT NULL REFERENCES things,
        variety TEXT NOT NULL,
        place_id INTEGER REFERENCES places,
        above TEXT NOT NULL,
        class TEXT NOT NULL,
        material TEXT NOT NULL,
        mounting TEXT NOT NULL,
        text TEXT NOT NULL,
        description TEXT NOT NULL,
        label TEXT NOT NULL,
        label_key TEXT NOT NULL,
        code TEXT NOT NULL,
        model TEXT NOT NULL,
        vector BLOB NOT NULL CHECK (typeof(vector) = 'blob')
    )""",
    "CREATE INDEX observations_by_object ON observations (object_id)",
    "CREATE INDEX observations_by_thing ON observations (thing_id)",
    # One row: how far printing has come in this store's order of the codes. It names no code.
    "CREATE TABLE sticker_sheets (salt BLOB NOT NULL, printed INTEGER NOT NULL)",
)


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
    # AUTOINCREMENT keeps an id that is held outside a transaction from being used again.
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
    *_READINGS,
    *_DOOR_TAGS,
    *_CHANGES,
    *_NOTES,
    *_OBJECTS,
    *_SPACE_TOKENS,
)

_LAST_SHOWN = (
    """CREATE TABLE last_shown (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        sender TEXT NOT NULL,
        at_ms INTEGER NOT NULL,
        reading_id INTEGER REFERENCES readings ON DELETE SET NULL,
        UNIQUE (space, sender)
    )""",
)


_PICTURE_REGIONS: tuple[str, ...] = (
    # These three hold JSON, and are NULL for a picture that was stored before they were added.
    # `regions` has each thing in the picture, as its stay's id and its box, the picture's own
    # first.
    "ALTER TABLE pictures ADD COLUMN regions TEXT",
    # The lines of writing that the file still has, which are painted out when it is read.
    "ALTER TABLE pictures ADD COLUMN writing TEXT",
    # What has been forgotten, and is to be painted out of the file by the next sweep.
    "ALTER TABLE pictures ADD COLUMN forgotten TEXT",
    *_LAST_SHOWN,
)


_HOST_SETTINGS = (
    f"CREATE TABLE {TABLE} (name TEXT PRIMARY KEY, value TEXT NOT NULL"
    " CHECK (json_type(value) = 'object'))",
)


OLD_KEYS = "old_keys"

_TREE = (
    "ALTER TABLE things ADD COLUMN owner TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE places ADD COLUMN owner TEXT NOT NULL DEFAULT ''",
    # Where a place is fixed. A container's own stay overrules this.
    "ALTER TABLE places ADD COLUMN parent_id INTEGER REFERENCES places",
    "ALTER TABLE places ADD COLUMN parent_preposition TEXT",
    # It was an area, which has been deleted. A new area of that name does not take it over.
    "ALTER TABLE places ADD COLUMN former_area INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE stays ADD COLUMN quantity INTEGER CHECK (quantity >= 0)",
    "ALTER TABLE stays ADD COLUMN at_least INTEGER NOT NULL DEFAULT 0",
    # The telling that ended it. Undoing that telling restores it.
    "ALTER TABLE stays ADD COLUMN ended_by INTEGER",
    """UPDATE stays SET ended_by = (
        SELECT min(next.id) FROM stays AS next
        WHERE next.thing_id = stays.thing_id AND next.variety = stays.variety AND next.told
            AND next.id > stays.id AND next.first_seen_ms = stays.ended_ms
    ) WHERE told AND ended_ms NOT NULL""",
    "CREATE INDEX things_by_key ON things (key)",
    "CREATE INDEX places_by_key_alone ON places (key)",
    "CREATE INDEX places_by_parent ON places (parent_id)",
    "CREATE INDEX changes_by_origin ON changes (from_place_id)",
    """CREATE INDEX stays_by_rank ON stays (space, (told OR taught_id NOT NULL), last_seen_ms)
        WHERE ended_ms IS NULL""",
    "CREATE INDEX stays_seen ON stays (space) WHERE NOT told",
    # "Box four" now has the key of "box 4". That takes the language, so it is done on opening.
    f"""INSERT INTO {TABLE} SELECT '{OLD_KEYS}', json_object('due', 1)
        WHERE EXISTS (SELECT 1 FROM things) OR EXISTS (SELECT 1 FROM places)""",
)


_NOUN_CLASSES = (
    # The genders and numbers, as JSON, that the household's article for a name's head allows.
    """CREATE TABLE noun_classes (
        language TEXT NOT NULL,
        word TEXT NOT NULL,
        key TEXT NOT NULL,
        classes TEXT NOT NULL,
        UNIQUE (language, word, key)
    )""",
    "CREATE INDEX noun_classes_by_key ON noun_classes (key)",
    *(
        f"""CREATE TRIGGER unclass_{table}_{event.split()[0].lower()} AFTER {event} ON {table} BEGIN
            DELETE FROM noun_classes WHERE key = old.key
                AND NOT EXISTS (SELECT 1 FROM things WHERE key = old.key)
                AND NOT EXISTS (SELECT 1 FROM places WHERE key = old.key);
        END"""
        for table in ("things", "places")
        for event in ("DELETE", "UPDATE OF key")
    ),
)


_SECOND: Migration = (
    # Who added a row, so that they can forget their own past and nobody else's.
    *(
        f"ALTER TABLE {table} ADD COLUMN author TEXT NOT NULL DEFAULT ''"
        for table in ("changes", "lessons", "notes", "observations", "room_views")
    ),
    *_PICTURE_REGIONS,
    *_HOST_SETTINGS,
    *_TREE,
    *_NOUN_CLASSES,
)

MIGRATIONS: tuple[Migration, ...] = (_FIRST, _SECOND)
