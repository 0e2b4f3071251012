"""Triggers and blueprints as a user saves them, and an assistant's look-alike, in a real home."""

import json

from harness import samples
from harness.process import wait_for
from tests.assistants import over_http
from tests.core.objects.test_observing import AIR_FILTER

EXPECTED_IN_LOG = "A notification did not reach notify.missing"


def messages(home):
    return [each["message"] for each in home.api.command("persistent_notification/get")]


def automate(home, *automations):
    (home.ha.config_folder / "automations.yaml").write_text(json.dumps(automations))
    home.api.action("automation.reload")
    home.api.action("persistent_notification.dismiss_all")


def on_leaving(thing):
    return {
        "triggers": {"trigger": "loci.left", "options": {"thing": thing}},
        "actions": {
            "action": "persistent_notification.create",
            "data": {"message": thing + ": {{ trigger.speech }}"},
        },
    }


def test_a_told_move_fires_left_under_any_name(home):
    automate(home, on_leaving("passport"), on_leaving("water bottle"))
    for place in ("Bedroom", "Garage"):
        home.loci.put("passport", place)
        home.loci.ask(f"I put my water bottle in the {place}")
    wait_for(lambda: len(messages(home)) == 2, "both triggers")
    assert sorted(messages(home)) == [
        f"{thing}: Your {thing} has moved from the bedroom to the garage."
        for thing in ("passport", "water bottle")
    ]


def test_a_camera_that_knows_only_the_label_fires_left_for_a_variety(home):
    automate(home, on_leaving("white cup"))
    empty = samples.picture_of(samples.MOTORCYCLE)
    with_cup = empty.copy()
    with_cup.paste(samples.picture_of(samples.COFFEE, (200, 160)), (440, 320))
    for picture in (with_cup, with_cup):
        home.loci.send_photo(samples.encode(picture), place="Kitchen").raise_for_status()

    def looked_again():
        home.loci.send_photo(samples.encode(empty), place="Kitchen").raise_for_status()
        return messages(home)

    wait_for(looked_again, "the cup to have gone")
    assert messages(home) == ["white cup: A cup is no longer where it was in the kitchen."]


def test_a_trigger_that_could_never_fire_is_not_saved(home):
    refused = home.api.http.post("/api/config/automation/config/1", json=on_leaving("my wife"))
    assert (refused.status_code, "people" in refused.text) == (400, True)


def test_a_missing_notify_action_keeps_nobody_from_being_told(home):
    inputs = {"notify_actions": ["notify.missing", "persistent_notification.create"]}
    automate(home, {"use_blueprint": {"path": "loci/room_changed.yaml", "input": inputs}})
    for place in ("Bedroom", "Garage"):
        home.loci.put("wallet", place)
    wait_for(lambda: len(messages(home)) == 2, "the notifications")
    told, failure = messages(home)
    assert told == "Your wallet has moved from the bedroom to the garage."
    assert "notify.missing" in failure


async def test_an_assistant_is_asked_about_another_machine_s_filter(home):
    home.api.flow({"handler": "mcp_server"}, {})
    async with over_http(f"{home.ha.url}/api/mcp", home.api.token, "loci__") as assistant:
        await assistant.call("observe", **AIR_FILTER)
        statuses = [
            (await assistant.call("ask", description=words, place_label="basement"))["status"]
            for words in ("air purifier filter, white pleated", "the white furnace air filter")
        ]
    assert statuses == ["needs_confirm", "resume"]
