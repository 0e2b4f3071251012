"""The root of LOCI's errors. Each has a code for programs and a message for people."""


class LociError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""

    code = "loci_error"


class BadInputError(LociError, ValueError):
    """The input can never be accepted as it is, and nothing of it was stored."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class AmbiguousError(BadInputError):
    """A name fits more than one place or thing.

    `options` maps an id for each to its words. If `question` wants a yes or a no, yes is the first.
    """

    def __init__(
        self, message: str, question: str, options: dict[str, str], *, yes_or_no: bool = False
    ) -> None:
        super().__init__("ambiguous", message)
        self.question = question
        self.options = options
        self.yes_or_no = yes_or_no


class StoreError(LociError):
    """The store could not be opened, read or written. The input may be good: keep it."""

    code = "store_failed"


class UnavailableError(LociError):
    """The input cannot be taken just now. The sender should keep it and try again."""

    code = "unavailable"
    retry_after_s = 5
