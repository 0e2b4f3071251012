"""The notes' tables.

Notes and readings share the two indexes, so that their ranks can be compared. An *entry* there
is a note's row id, or a reading's with a minus sign.
"""

_UNINDEX = (
    "DELETE FROM recall_index WHERE rowid = {0}; DELETE FROM recall_vectors WHERE entry = {0};"
)

SCHEMA: tuple[str, ...] = (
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
    # It outlives a note that is deleted, so it holds no text of any.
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
    # Every entry has a row, with no model while it waits. A new vector gets a new id.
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
