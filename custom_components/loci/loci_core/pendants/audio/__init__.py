"""Sound as it streams: any WAV or raw PCM in, the pendant's one format out."""
