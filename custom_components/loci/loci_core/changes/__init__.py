"""What appeared, moved or went in a place."""
