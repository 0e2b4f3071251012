"""Pendants' tokens. Only a digest is stored, so neither a backup nor diagnostics reveals one."""

import hashlib
import hmac
import secrets

from ..const import CONF_TOKEN_DIGEST, SUBENTRY_PENDANT
from ..runtime import LociConfigEntry


def new_token() -> str:
    """Return 256 random bits. That cannot be guessed, so a plain hash is enough."""
    return f"loci_{secrets.token_urlsafe(32)}"


def digest(token: str) -> str:
    """Return what is stored in place of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def pendant_id_for(entry: LociConfigEntry, token: str) -> str | None:
    """Return the subentry that this token belongs to."""
    given = digest(token)
    for subentry in entry.get_subentries_of_type(SUBENTRY_PENDANT):
        if hmac.compare_digest(subentry.data[CONF_TOKEN_DIGEST], given):
            return subentry.subentry_id
    return None
