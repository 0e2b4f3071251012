"""Raises LOCI's repairs. Each clears itself when its cause has gone."""

from typing import NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN

# These are only warnings, because the rest of LOCI keeps working.
_WARNINGS = (
    "camera_area",
    "camera_failing",
    "pendant_disabled",
    "place_area",
    "room_renamed",
    "tag_area",
    "tracker_missing",
    "tracker_unsuitable",
)


@callback
def async_raise_repair(
    hass: HomeAssistant,
    key: str,
    placeholders: dict[str, str],
    issue_id: str | None = None,
    subject: str | None = None,
) -> None:
    """Raise a repair.

    Give an `issue_id` if several can share one text, and a `subject` if it has a dialog.
    """
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id or key,
        data=None if subject is None else {"key": key, "subject": subject},
        is_fixable=subject is not None,
        severity=ir.IssueSeverity.WARNING if key in _WARNINGS else ir.IssueSeverity.ERROR,
        translation_key=key,
        translation_placeholders=placeholders,
    )


class Repair(NamedTuple):
    """A repair that has a dialog in `repairs.py`."""

    key: str
    subject: str
    placeholders: dict[str, str]


class Repairs:
    """Keeps some repairs raised for just as long as they are due."""

    def __init__(self, hass: HomeAssistant) -> None:
        """None is raised yet."""
        self._hass = hass
        self._raised: set[str] = set()

    @callback
    def show(self, due: dict[str, Repair]) -> None:
        """Raise these repairs, keyed by issue id, and clear those that are no longer due."""
        for issue_id in self._raised - due.keys():
            ir.async_delete_issue(self._hass, DOMAIN, issue_id)
        for issue_id, (key, subject, placeholders) in due.items():
            async_raise_repair(self._hass, key, placeholders, issue_id, subject)
        self._raised = set(due)
