"""Sound as it streams: any WAV or raw PCM in, the pendant's one format out."""

from .convert import to_pcm
from .speaker_lock import SpeakerLock
from .wav import STREAM_HEADER

__all__ = ["STREAM_HEADER", "SpeakerLock", "to_pcm"]
