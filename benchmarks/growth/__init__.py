"""How the time of each call grows with the number of things."""
