"""Understanding the sentences about notes and stickers."""
