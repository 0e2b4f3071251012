# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""Failures whose message is written for a person: the cause, then the remedy."""


class StartupError(Exception):
    """The service cannot start as it was asked to."""


class RequestError(Exception):
    """A request that cannot be answered. The code goes on the wire."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def first_line(error: BaseException) -> str:
    """A library's error, cut down to fit inside one of our messages."""
    lines = str(error).strip().splitlines()
    return lines[0].rstrip(". ")[:300] if lines else type(error).__name__
