"""Keeping the memory usable through damage, a full disk and a wrong clock."""
