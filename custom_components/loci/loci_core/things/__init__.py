"""Things, places and stays: finding a thing, and being told where it is."""
