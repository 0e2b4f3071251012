"""Who may do what. Every entry point asks here, and none decides for itself."""

from dataclasses import replace
from enum import StrEnum

from ..clock import DAY_MS, HOUR_MS
from ..errors import BadInputError
from .audience import Audience, Role
from .scope import Scope

# How far back a caller may forget what they added. A guest gets only an hour, as before that
# someone else may have been at the speaker.
RECENT_MS = {Role.MEMBER: 3 * DAY_MS, Role.GUEST: HOUR_MS}
# A period is worked out a moment before it is checked, and confirmed up to minutes later.
_SLACK_MS = HOUR_MS // 6


class Right(StrEnum):
    READ = "read"
    WRITE = "write"
    """To tell, show, teach and note, and to correct or forget one thing."""
    MANAGE = "manage"
    """To forget what is other people's too, and to change how the home is protected."""


class NotAllowedError(BadInputError):
    def __init__(self, message: str) -> None:
        super().__init__("not_allowed", message)


_RIGHTS = {
    Role.ADMIN: {Right.READ, Right.WRITE, Right.MANAGE},
    Role.MEMBER: {Right.READ, Right.WRITE},
    Role.GUEST: {Right.READ, Right.WRITE},
    Role.WEARER: {Right.READ, Right.WRITE},
    Role.READER: {Right.READ},
    Role.NOBODY: set(),
}
_REFUSALS = {
    Right.READ: "Your Home Assistant user may not read what LOCI remembers.",
    Right.WRITE: "Your Home Assistant user may only read, so I have changed nothing.",
    Right.MANAGE: "Only an administrator can do that, so I have changed nothing.",
}


def may(audience: Audience, right: Right) -> bool:
    return right in _RIGHTS[audience.caller.role]


def require(audience: Audience, right: Right) -> None:
    if not may(audience, right):
        raise NotAllowedError(_REFUSALS[right])


def require_to_resume(audience: Audience, pendant_space: str) -> None:
    """Raise unless the caller may resume a pendant.

    Anyone who may write can pause a private pendant, but only a member of its space can resume it.
    An automation may too: it is in no space, but an administrator wrote it.
    """
    is_automation = audience.caller.role is Role.ADMIN and not audience.caller.id
    require(audience, Right.WRITE)
    if pendant_space not in audience.spaces and not is_automation:
        raise NotAllowedError("Only its wearer, or a member of its space, can resume that pendant.")


def forgettable(audience: Audience, scope: Scope, now_ms: int) -> Scope:
    """Return the part of a scope that the caller may forget. If there is none, refuse."""
    require(audience, Right.WRITE)
    if scope.thing_key is not None or may(audience, Right.MANAGE):
        return scope
    caller, authors = audience.caller, set(audience.caller.pendants)
    earliest_ms = now_ms - RECENT_MS.get(caller.role, 0) - _SLACK_MS
    if caller.id and scope.period is not None and scope.period.start_ms >= earliest_ms:
        authors.add(caller.id)
    if not authors:
        raise NotAllowedError(
            "Only an administrator can forget a place, everything or a long time."
            " You can forget one thing, or what you yourself added lately."
        )
    return replace(scope, authors=frozenset(authors))
