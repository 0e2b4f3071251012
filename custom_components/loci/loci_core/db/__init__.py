"""LOCI-DB: states in space and time, found by similarity, place, time and scene."""
