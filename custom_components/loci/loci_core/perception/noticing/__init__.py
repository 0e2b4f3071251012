"""Compares each look at a place with what is remembered of it. See docs/design/changes.md."""
