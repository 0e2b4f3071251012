"""Conversation: the router, a conversation's state, and one handler for each feature."""
