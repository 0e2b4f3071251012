"""The memory as a screen shows it and edits it."""
