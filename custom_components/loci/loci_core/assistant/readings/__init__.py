"""Reading text aloud, and answering from what was read."""
