"""Building blocks that need none of the config entry's runtime data."""
