"""The vision service's client, its scheduler, and the checks on an image."""
