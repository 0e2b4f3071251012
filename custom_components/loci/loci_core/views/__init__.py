"""The memory as the card, a sensor or a trigger shows it."""
