"""Text that was read in a view."""
