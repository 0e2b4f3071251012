"""Making, finding and deleting notes by voice."""
