"""Notes that a newer one has made untrue."""
