"""The event entities, the triggers, and each blueprint as it is installed."""

import asyncio
from datetime import timedelta

import probatio
import pytest
from homeassistant.components import persistent_notification
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.trigger import async_get_all_descriptions
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.loci.const import SIGNAL_MEMORY_UPDATED
from custom_components.loci.loci_core.model import Certainty, Change, ChangeKind, Source, SourceKind
from custom_components.loci.loci_core.updates import SightingEvent, Update
from custom_components.loci.trigger import ChangedTrigger, async_get_triggers
from tests.fake_vision import BOWL, CUP, TABLE, image, until
from tests.glue.house import CAMERA

TAG = "sensor.tag"
EVENT = "event.kitchen_changes"


@pytest.fixture(autouse=True)
async def no_timers_left(hass):
    yield
    if hass.services.has_service("automation", "turn_off"):
        await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)


async def automate(hass, *automations):
    assert await async_setup_component(hass, "automation", {"automation": list(automations)})
    await hass.async_block_till_done()
    assert {state.state for state in hass.states.async_all("automation")} == {"on"}


async def use(hass, name, **inputs):
    assert await async_setup_component(hass, "persistent_notification", {})
    await automate(hass, {"use_blueprint": {"path": f"loci/{name}.yaml", "input": inputs}})


async def listen(hass, *triggers):
    """Return the runs, each with the number of its trigger."""
    calls = async_mock_service(hass, "test", "run")
    said = "{{ trigger.id }} {{ trigger.thing }} {{ trigger.place }}"
    await automate(
        hass,
        {
            "mode": "parallel",
            "triggers": [{"trigger": f"loci.{kind}", "options": o} for kind, o in triggers],
            "actions": {"action": "test.run", "data": {"said": said}},
        },
    )

    def runs():
        said, calls[:] = sorted(call.data["said"] for call in calls), []
        return said

    return runs


def notifications(hass):
    shown = persistent_notification._async_get_or_create_notifications(hass)
    return [shown.pop(key)["message"] for key in list(shown)]


async def track(house, room):
    house.skip(1)
    house.hass.states.async_set(TAG, room)
    await asyncio.sleep(0.15)
    await house.hass.async_block_till_done()


def announce(house, space="household", thing="cup"):
    kitchen = house.data.companion.language.places.sensed("kitchen")
    source, key = (
        Source(SourceKind.PENDANT),
        house.data.companion.language.thing_named(thing).thing.key,
    )
    change = Change(1, ChangeKind.GONE, thing, kitchen, 0, 1, source, space=space, thing_key=key)
    seen = SightingEvent(key, thing, kitchen, Certainty.SURE, source, space)
    update = Update(frozenset(), False, changes=(change,), seen=(seen,))
    async_dispatcher_send(house.hass, SIGNAL_MEMORY_UPDATED, update)


async def at_next(house, hour):
    """Let an automation's time come."""
    now = dt_util.now()
    then = now.replace(hour=hour, minute=0, second=0, microsecond=0)
    then += timedelta(days=then <= now)
    async_fire_time_changed(house.hass, then + timedelta(seconds=1))
    await house.hass.async_block_till_done()


async def run(hass):
    await hass.services.async_call(
        "automation", "trigger", {"entity_id": "all", "skip_condition": False}, blocking=True
    )
    await hass.async_block_till_done()
    return notifications(hass)


async def test_each_watched_place_has_one_event_entity(hass, house):
    await house.add_camera()
    await house.user.add("place", place="Kitchen")
    await house.user.add("place", place="the desk drawer")
    assert (await house.user.add("place", place="kitchen"))["reason"] == "already_configured"
    assert (await house.user.add("place", place="?"))["errors"] == {"place": "invalid_place"}
    assert hass.states.async_entity_ids("event") == [EVENT, "event.desk_drawer_changes"]

    for place in house.user.entry.get_subentries_of_type("place"):
        hass.config_entries.async_remove_subentry(house.user.entry, place.subentry_id)
    er.async_get(hass).async_update_entity(CAMERA, area_id="hall")
    await hass.async_block_till_done()
    assert hass.states.async_entity_ids("event") == ["event.hall_changes"]


async def test_a_cup_that_goes_fires_the_entity_and_the_triggers_that_it_fits(hass, house):
    runs = await listen(
        hass,
        ("changed", {"area": "kitchen"}),
        ("left", {"thing": "my mug", "place": "the kitchen"}),
        ("seen", {"thing": "cup"}),
        ("changed", {"area": ["hall"]}),
        ("changed", {"kinds": ["appeared"]}),
        ("left", {"thing": "red cup"}),
        ("left", {"thing": "bowl"}),
        ("seen", {"thing": "cup", "area": "hall"}),
    )
    await house.add_camera()
    await house.user.add("thing", name="cup")
    await house.show(CUP, BOWL, TABLE, cup=True)
    assert runs() == ["2 cup Kitchen"]
    assert hass.states.get("sensor.cup_place").state == "Kitchen"

    ar.async_get(hass).async_update("kitchen", name="Galley", aliases={"kitchen"})
    await hass.async_block_till_done()
    await house.show(BOWL, TABLE, cup=False)
    assert runs() == ["0 cup Galley", "1 cup Galley", "5 cup Galley"]
    fired = hass.states.get(EVENT).attributes
    assert (fired["event_type"], fired["thing"]) == ("gone", "cup")
    assert hass.states.get("sensor.cup_place").state == "unknown"

    house.skip(600)
    await house.show(CUP, BOWL, TABLE, cup=True)
    assert runs() == ["0 cup Galley", "2 cup Galley", "4 cup Galley"]
    await house.user.call("forget", thing="cup")
    await hass.async_block_till_done()
    assert "cup" not in str(hass.states.get(EVENT))


async def test_a_tracker_fires_the_triggers_and_they_outlive_a_reload(hass, house):
    runs = await listen(
        hass, ("left", {"thing": "keys", "area": "kitchen"}), ("seen", {"thing": "keys"})
    )
    await track(house, "kitchen")
    await house.user.add("thing", name="keys", tracker=TAG)
    await track(house, "kitchen")
    assert runs() == ["1 keys Kitchen"]
    assert await hass.config_entries.async_reload(house.user.entry.entry_id)
    await track(house, "hall")
    assert runs() == ["0 keys Hall", "1 keys Hall"]


async def test_a_telling_fires_the_entity_and_an_undo_clears_it(hass, house):
    kinds = ("changed", "left", "seen")
    await house.user.call("put", thing="passport", place="kitchen drawer")
    runs = await listen(hass, *((kind, {"thing": "passports"}) for kind in kinds))
    await house.user.add("place", place="Kitchen")
    await house.user.call("ask", text="I put the passport in the hall", conversation_id="1")
    await hass.async_block_till_done()
    assert runs() == [f"{n} passport Hall" for n in range(3)]
    assert hass.states.get(EVENT).attributes["from_place"] == "kitchen drawer"
    await house.user.call("ask", text="undo that", conversation_id="1")
    await hass.async_block_till_done()
    assert (runs(), "passport" in str(hass.states.get(EVENT))) == ([], False)


@pytest.mark.parametrize("options", [{"thing": "Mum"}, {"thing": "cup", "kinds": "view_changed"}])
async def test_a_trigger_that_could_never_fire_is_refused(hass, house, options):
    with pytest.raises(probatio.Invalid, match="could never fire"):
        await ChangedTrigger.async_validate_config(hass, {"options": options})


NOTIFYING = {
    "bins_not_out": {"place": "kerb", "weekdays": ["mon"]},
    "leaving_without": {"person": "person.anna", "delay": {"seconds": 0}, "unconfirmed": True},
    "not_worn": {"last_worn": "sensor.mum_s_pendant_last_worn"},
    "room_changed": {},
}


@pytest.mark.parametrize("name", NOTIFYING)
async def test_whoever_can_be_told_is_and_else_it_shows(hass, house, name):
    async def fail(call):
        raise OSError("The mail server is down")

    async def notify():
        await hass.services.async_call("automation", "trigger", {"entity_id": "all"}, True)
        return notifications(hass)

    hass.services.async_register("notify", "failing", fail)
    async_mock_service(hass, "notify", "fussy", probatio.Schema({}))
    actions = ["notify.missing", "no action", "notify.failing", "notify.fussy", "notify.family"]
    await house.user.call("put", thing="keys", place="hall")
    await use(hass, name, phones=["deleted"], notify_actions=actions, **NOTIFYING[name])
    message, _ = await notify()
    family = async_mock_service(hass, "notify", "family")
    [failure] = await notify()
    assert [call.data["message"] for call in family] == [message]
    assert [action in failure for action in actions] == [True] * 4 + [False]


async def test_a_notify_entity_is_told_too(hass, house):
    sent = async_mock_service(hass, "notify", "send_message")
    hass.states.async_set("notify.family", "unknown")
    await use(hass, "room_changed", notify_actions=["notify.family"])
    assert await run(hass) == []
    assert [call.data["entity_id"] for call in sent] == ["notify.family"]


async def test_a_private_space_reaches_no_automation(hass, house):
    runs = await listen(hass, *((kind, {"thing": "cup"}) for kind in ("changed", "left", "seen")))
    await house.user.add("place", place="Kitchen")
    for space, count in [("mum", 0), ("household", 3)]:
        announce(house, space)
        await hass.async_block_till_done()
        assert len(runs()) == count
        assert (hass.states.get(EVENT).state != "unknown") == bool(count)


async def test_the_editor_is_offered_the_triggers(hass, entry):
    await listen(hass, ("changed", {}))
    described = await async_get_all_descriptions(hass)
    texts = await async_get_translations(hass, "en", "triggers", ["loci"])
    for name, trigger in (await async_get_triggers(hass)).items():
        fields = described[f"loci.{name}"]["fields"]
        assert set(fields) == set(map(str, trigger.fields))
        assert all(texts[f"component.loci.triggers.{name}.fields.{f}.name"] for f in fields)


async def test_room_changed_sends_a_phone_one_picture_that_needs_its_link(hass, house):
    app = MockConfigEntry(domain="mobile_app")
    app.add_to_hass(hass)
    phone = dr.async_get(hass).async_get_or_create(
        config_entry_id=app.entry_id, identifiers={("mobile_app", "1")}, name="Anna's phone"
    )
    sent = async_mock_service(hass, "notify", "mobile_app_anna_s_phone")
    other = async_mock_service(hass, "notify", "family")
    await use(
        hass, "room_changed", areas=["kitchen"], phones=[phone.id], notify_actions=["notify.family"]
    )
    house.skip(-3600)  # A link's times are checked against the real clock.
    await house.add_camera()
    await house.show(CUP, BOWL, TABLE, cup=True)
    await house.show(BOWL, TABLE, cup=False)
    [call], [words] = sent, other
    assert call.data["message"] == "A cup is no longer where it was in the kitchen."
    assert words.data["message"] == call.data["message"]
    assert notifications(hass) == []
    link = call.data["data"]["image"]
    await house.show(CUP, BOWL, TABLE, cup=True)
    await house.look(apart_s=120)
    assert (await house.user.client.get(link)).content_type == "image/jpeg"
    assert (await house.user.client.get(link.partition("?")[0])).status == 401
    await house.user.call("forget", thing="cup")
    assert (await house.user.client.get(link)).status == 404


async def test_a_name_stays_text_in_a_notification(hass, house):
    await use(hass, "room_changed")
    announce(house, thing="![x](y) <b> {{ 1 }}")
    await hass.async_block_till_done()
    [message] = notifications(hass)
    assert r"!\[x\](y) \<b\> {{ 1 }}" in message


@pytest.mark.parametrize(
    ("hours", "connected", "spoken"),
    [((1, 2), True, 1), ((2, 1), True, 0), ((-1, 1), True, 0), ((1, -1), True, 1),
     ((0, 0), True, 1), ((1, 2), False, 0)],
)  # fmt: skip
async def test_speak_changes_keeps_quiet_hours(hass, house, hours, connected, spoken):
    [pendant] = hass.states.async_entity_ids("assist_satellite")
    said = async_mock_service(hass, "assist_satellite", "announce")
    start, end = (f"{dt_util.now() + timedelta(hours=h):%H:%M}:00" for h in hours)
    await use(hass, "speak_changes", pendant=pendant, quiet_from=start, quiet_until=end)
    if connected:
        await house.user.show(1)
    announce(house)
    await hass.async_block_till_done()
    assert [call.data["message"][:18] for call in said] == ["A cup is no longer"] * spoken


async def test_leaving_without_tells_only_of_what_is_still_at_home(hass, house):
    async def leave(by="not_home"):
        for state in ("home", by):
            hass.states.async_set("person.anna", state)
            await hass.async_block_till_done()
        return notifications(hass)

    await use(hass, "leaving_without", person="person.anna", delay={"seconds": 0})
    assert await leave() == []
    await house.user.call("put", thing="keys", place="hall")
    assert await leave() == []
    await track(house, "kitchen")
    await house.user.add("thing", name="keys", tracker=TAG)
    await track(house, "kitchen")
    [message] = await leave("Work")
    assert message.startswith("Your keys: in the kitchen, seen")
    assert await leave("unavailable") == []
    await track(house, "not_home")
    assert await leave() == []


@pytest.mark.parametrize(("shows", "reminded"), [("out", [1, 0, 1]), ("in", [1, 1, 0])])
async def test_bins_not_out_reminds_unless_they_were_seen_to_go(hass, house, shows, reminded):
    week = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
    await use(hass, "bins_not_out", thing="cup", place="The kerb", weekdays=week, shows=shows)
    await at_next(house, 20)
    counts = [len(notifications(hass))]
    await house.add_camera(place="kerb")
    for detections in ([CUP, BOWL, TABLE], [BOWL, TABLE]):
        await house.show(*detections, cup=CUP in detections)
        counts.append(len(await run(hass)))
    assert counts == reminded


async def test_not_worn_is_not_fooled_by_a_pendant_on_the_table(hass, house):
    async def send(*frames):
        counts = house.data.frames.counts
        for frame in frames:
            house.skip(60)
            assert (await house.user.frame(frame)).status == 202
            await until(lambda: counts.looked_at == counts.received)

    await use(hass, "not_worn", last_worn="sensor.mum_s_pendant_last_worn")
    await at_next(house, 11)
    assert len(notifications(hass)) == 1
    await send(*[image()] * 4)
    [message] = await run(hass)
    assert "Mum's pendant has been worn today" in message
    await send(*(image() for _ in range(4)))
    assert await hass.config_entries.async_reload(house.user.entry.entry_id)
    assert await run(hass) == []
