"""These modules share one Home Assistant."""
