"""Passes the room that a followed thing's tracker gives to the core."""

from functools import partial

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event

from ..const import CONF_TRACKER, DOMAIN, SUBENTRY_THING
from ..helpers.issues import async_raise_repair
from ..helpers.rooms import async_refusal, async_room_of
from ..helpers.subentries import async_run_for_each
from ..loci_core.ingest import Tracker, TrackerReport
from ..loci_core.model import Source, SourceKind
from ..runtime import LociConfigEntry


@callback
def async_follow_trackers(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Follow each tracker until it is removed or the entry is unloaded."""
    # A tracker that was already followed has its state stored. Its present state may only be one
    # that Home Assistant restored.
    known = {(s.subentry_id, s.data.get(CONF_TRACKER)) for s in entry.subentries.values()}
    async_run_for_each(hass, entry, SUBENTRY_THING, partial(_async_start, hass, entry, known))


@callback
def _async_start(
    hass: HomeAssistant,
    entry: LociConfigEntry,
    known: set[tuple[str, str | None]],
    subentry: ConfigSubentry,
) -> CALLBACK_TYPE:
    if (entity_id := subentry.data.get(CONF_TRACKER)) is None:
        return lambda: None
    state, issue_id = hass.states.get(entity_id), f"tracker_{subentry.subentry_id}"
    source = Source(SourceKind.TRACKER, subentry.subentry_id, state.name if state else entity_id)
    tracker = Tracker(
        entry.runtime_data.companion.ingest,
        subentry.data[CONF_NAME],
        source,
        lambda: _report(hass, hass.states.get(entity_id)),
    )

    @callback
    def check() -> None:
        details = {"thing": subentry.title, "entity_id": entity_id}
        if not (hass.states.get(entity_id) or er.async_get(hass).async_is_registered(entity_id)):
            async_raise_repair(hass, "tracker_missing", details, issue_id)
        elif async_refusal(hass, entity_id):
            async_raise_repair(hass, "tracker_unsuitable", details, issue_id)
        else:
            ir.async_delete_issue(hass, DOMAIN, issue_id)

    @callback
    def on_state(event: Event[EventStateChangedData]) -> None:
        check()
        before = _report(hass, event.data["old_state"])
        after = _report(hass, event.data["new_state"])
        if before.room != after.room:
            tracker.changed(before, after)

    check()
    stop_listening = async_track_state_change_event(hass, entity_id, on_state)
    following = tracker.follow(restored=(subentry.subentry_id, entity_id) in known)
    task = entry.async_create_background_task(hass, following, f"tracker {entity_id}")

    @callback
    def stop() -> None:
        stop_listening()
        task.cancel()
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        now = entry.subentries.get(subentry.subentry_id)
        if now is None or CONF_TRACKER not in now.data:
            entry.async_create_task(hass, tracker.removed())

    return stop


def _report(hass: HomeAssistant, state: State | None) -> TrackerReport:
    room = async_room_of(hass, state)
    return TrackerReport(room, int(state.last_reported_timestamp * 1000) if state and room else 0)
