"""Objects: one particular thing at its place, with its sticker and its notes."""
