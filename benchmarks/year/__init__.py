"""A simulated year through the real core. docs/scale.md has the method."""
