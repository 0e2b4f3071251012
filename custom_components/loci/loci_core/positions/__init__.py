"""Positions in metres, from door tags and a known lens."""
