"""Tokens and fuzzy matching. It imports nothing else of the core's."""
