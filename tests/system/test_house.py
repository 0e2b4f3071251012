"""A fixed camera in a real Home Assistant, with real vision."""

import json
import re
import sqlite3
import tarfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from harness import samples
from harness.process import wait_for

CAMERA = "camera.bench"
CUP_AT = (440, 320)
# Each is checked here against the newest Home Assistant, and run in tests/glue/.
OTHER_BLUEPRINTS = {
    "bins_not_out": {"place": "kerb", "weekdays": ["mon"]},
    "leaving_without": {"person": "person.anna"},
    "not_worn": {"last_worn": "sensor.pendant_last_worn"},
    "speak_changes": {"pendant": "assist_satellite.pendant", "place": "attic"},
}


@pytest.fixture(scope="module")
def show(home):
    file = home.ha.config_folder.parent / "bench.jpg"

    def show(*, cup):
        picture = samples.picture_of(samples.MOTORCYCLE)
        if cup:
            picture.paste(samples.picture_of(samples.COFFEE, (200, 160)), CUP_AT)
        (draft := file.with_suffix(".new")).write_bytes(samples.encode(picture))
        draft.replace(file)

    show(cup=True)
    home.api.flow({"handler": "local_file"}, {"file_path": str(file)})
    wait_for(lambda: home.api.http.get(f"/api/states/{CAMERA}").is_success, "the camera")
    home.loci.subentry_flow("camera", {"entity_id": CAMERA, "place": "Garage", "interval_s": 1})
    wait_for(lambda: home.loci.find("cup")["certainty"] == "sure", "the cup to be seen")
    return show


def looks(home):
    return sum(home.loci.diagnostics()["cameras"][0]["looks"].values())


def look_on(home, count):
    enough = looks(home) + count
    wait_for(lambda: looks(home) >= enough, "more looks")


def test_removing_a_cup_fires_the_blueprints_notification_once(home, show):
    blueprints = {"room_changed": {"areas": ["garage"]}, **OTHER_BLUEPRINTS}
    automations = [
        {"alias": name, "use_blueprint": {"path": f"loci/{name}.yaml", "input": inputs}}
        for name, inputs in blueprints.items()
    ]
    (home.ha.config_folder / "automations.yaml").write_text(json.dumps(automations))
    home.api.action("automation.reload")
    assert {home.api.get(f"/api/states/automation.{name}")["state"] for name in blueprints} == {
        "on"
    }
    assert home.loci.find("cup")["details"].endswith("That is from the bench camera.")
    look_on(home, 3)
    assert home.api.command("persistent_notification/get") == []

    show(cup=False)
    wait_for(lambda: home.api.command("persistent_notification/get"), "the notification")
    look_on(home, 5)
    [notification] = home.api.command("persistent_notification/get")
    assert "A cup is no longer where it was in the garage." in notification["message"]
    assert home.loci.find("cup")["status"] == "gone"
    assert home.api.get("/api/states/event.garage_changes")["attributes"]["event_type"] == "gone"

    link = home.ha.url + re.search(r"!\[\]\((.+)\)", notification["message"])[1]
    assert httpx.get(link, trust_env=False).content.startswith(b"\xff\xd8")
    assert httpx.get(link.partition("?")[0], trust_env=False).status_code == 401


def test_a_thing_taught_by_its_cells_is_known_in_later_looks(home, show):
    show(cup=True)
    fields = {"camera": CAMERA, "response": True}
    taught = home.api.action("loci.teach", thing="parcel", box="L9 to P12", **fields)
    assert taught["learned"]["name"] == "parcel"
    assert "parcel" in [thing["name"] for thing in home.api.action("loci.look", **fields)["things"]]
    show(cup=False)
    things = home.api.action("loci.look", **fields)["things"]
    assert "parcel" not in [thing["name"] for thing in things]


def test_a_backup_is_whole_and_has_what_was_taught_but_no_pictures(home, show, tmp_path):
    show(cup=True)
    home.api.action("loci.teach", thing="parcel", box="L9 to P12", camera=CAMERA, response=True)
    assert list(home.ha.config_folder.rglob("*.jpg")), "there are no evidence pictures"
    home.loci.put("passport", "desk drawer")
    with ThreadPoolExecutor() as pool:
        backing_up, told = pool.submit(home.api.action, "backup.create"), 0
        while not backing_up.done():
            home.loci.put("hat", f"peg {(told := told + 1)}")
        backing_up.result()
    [file] = (home.ha.config_folder / "backups").glob("*.tar")
    with tarfile.open(file) as outer:
        inner = next(member for member in outer if member.name.endswith("homeassistant.tar.gz"))
        with tarfile.open(fileobj=outer.extractfile(inner)) as config:
            ours = [member for member in config if member.name.startswith("data/loci/")]
            assert [name for name in config.getnames() if name.endswith(".jpg")] == []
            config.extractall(tmp_path, ours, filter="data")
    with closing(sqlite3.connect(tmp_path / "data/loci/memory.db")) as restored:
        assert restored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert restored.execute("SELECT 1 FROM things WHERE name = 'passport'").fetchall()
        assert restored.execute("SELECT 1 FROM lessons WHERE length(picture) > 0").fetchall()
