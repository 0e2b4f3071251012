"""Notes: what was learned, pinned to a thing, a place or nothing."""
