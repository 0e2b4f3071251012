"""How news reaches the household: blueprints, event data and calls for help."""
