"""Conversation: the router, a conversation's state, and one handler for each feature."""

from . import care, look_requests, vocabulary
from .cautions import Cautions
from .claims import Claim
from .conversation import Conversations, LookOutcome, Reply, Speaker
from .look_requests import finish
from .notes.speech import own_words
from .router import Assistant
from .vocabulary import send_names

__all__ = [
    "Assistant",
    "Cautions",
    "Claim",
    "Conversations",
    "LookOutcome",
    "Reply",
    "Speaker",
    "care",
    "finish",
    "look_requests",
    "own_words",
    "send_names",
    "vocabulary",
]
