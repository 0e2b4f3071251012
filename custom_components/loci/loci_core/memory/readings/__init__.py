"""The text that was read."""
