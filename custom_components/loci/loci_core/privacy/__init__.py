"""Who may read, write and erase what, and what is never stored or said."""

from . import blanking, policy, tombstones
from .audience import AMONG, EVERYONE, Audience, Principal, Role
from .blanking import Outline, without_writing
from .policy import NotAllowedError, Right
from .rooms import UNSURE, Area, Floor, PrivateRooms
from .scope import ALL_TIME, BY_AUTHORS, BY_SOURCES, Forgotten, Scope, may_be_within
from .spaces import ClosedSpaceError, Space, Spaces, as_wished, space_for
from .tombstones import Tombstones

__all__ = [
    "ALL_TIME",
    "AMONG",
    "BY_AUTHORS",
    "BY_SOURCES",
    "EVERYONE",
    "UNSURE",
    "Area",
    "Audience",
    "ClosedSpaceError",
    "Floor",
    "Forgotten",
    "NotAllowedError",
    "Outline",
    "Principal",
    "PrivateRooms",
    "Right",
    "Role",
    "Scope",
    "Space",
    "Spaces",
    "Tombstones",
    "as_wished",
    "blanking",
    "may_be_within",
    "policy",
    "space_for",
    "tombstones",
    "without_writing",
]
