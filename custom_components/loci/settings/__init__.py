"""The household's settings: passed to the core, and kept when LOCI is deleted."""
