"""Watches the store and the vision service, and raises a repair when one fails."""
