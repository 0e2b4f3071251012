"""Things and rooms that a person has taught by showing them."""
