"""Image files: decoding them, reading their metadata, and making thumbnails."""
