"""Raises LOCI's repairs. Each clears itself when its cause has gone."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN

# The rest of LOCI works through these.
_WARNINGS = ("camera_failing", "tracker_missing")


@callback
def async_raise_repair(
    hass: HomeAssistant, key: str, placeholders: dict[str, str], issue_id: str | None = None
) -> None:
    """Give an `issue_id` where there can be several with one text."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id or key,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING if key in _WARNINGS else ir.IssueSeverity.ERROR,
        translation_key=key,
        translation_placeholders=placeholders,
    )
