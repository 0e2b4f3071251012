"""Protection fails closed, and the memory outlives its entry, in a real Home Assistant."""

import re
import secrets
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from harness.errors import HarnessError
from harness.ha_api import HaApi
from harness.process import wait_for
from tests.system.support import CAT, CUP, assert_refused, new_member, show_live, stored

LOCI = [sys.executable, "-c", "from loci_core.cli.main import main; main()"]


def repairs(home):
    issues = home.api.command("repairs/list_issues")["issues"]
    return {each["translation_key"]: each for each in issues if each["domain"] == "loci"}


def raised(home, key):
    return wait_for(lambda: repairs(home).get(key), f"the repair {key}")


def mend(home, key, *answers):
    """An answer that is a word picks from a menu."""
    start = {"handler": "loci", "issue_id": raised(home, key)["issue_id"]}
    step = home.api.post("/api/repairs/issues/fix", start)
    for answer in answers:
        given = {"next_step_id": answer} if isinstance(answer, str) else answer
        step = home.api.post(f"/api/repairs/issues/fix/{step['flow_id']}", given)
    assert step["type"] == "create_entry", step
    wait_for(lambda: key not in repairs(home), f"the repair {key} to clear")


def is_private(home, place):
    try:
        home.api.command(
            "call_service",
            domain="loci",
            service="put",
            service_data={"thing": "soap", "place": place},
        )
    except HarnessError as error:
        return "remember nothing" in str(error)
    return False


def knows(api, thing):
    return api.action("loci.find", response=True, thing=thing)["status"] == "found"


def taken(home, pendant, frame):
    wait_for(lambda: pendant.http.get("/api/loci/v1/pack").is_success, "the pendant to go on")
    show_live(home, pendant, frame)


@contextmanager
def disabled(home):
    entry_id = home.loci.entry_id
    home.api.command("config_entries/disable", entry_id=entry_id, disabled_by="user")
    try:
        yield
    finally:
        home.api.command("config_entries/disable", entry_id=entry_id, disabled_by=None)
        home.loci.wait_for_vision()


def choose_private(home, *area_ids):
    home.api.flow({"handler": home.loci.entry_id}, {"private_areas": area_ids}, kind="options/flow")


def area(home, verb, **fields):
    return home.api.command(f"config/area_registry/{verb}", **fields)


@pytest.fixture(autouse=True)
def fresh_memory(home):
    home.api.action("loci.forget", everything=True)


@pytest.fixture
def washroom(home):
    area_id = area(home, "create", name="Washroom")["area_id"]
    choose_private(home, area_id)
    wait_for(lambda: is_private(home, "washroom"), "the room to be private")
    home.api.action("loci.forget", everything=True)
    yield area_id
    area(home, "delete", area_id=area_id)
    mend(home, "room_deleted", {"keep_names": False})


@pytest.fixture
def sensor(home):
    made = home.api.command("input_text/create", name=f"Room {secrets.token_hex(3)}")
    return f"input_text.{made['id']}"


@pytest.fixture
def wearer(home, sensor):
    pendant = home.loci.add_pendant("Wearer", sensor)
    with pendant.http:
        yield pendant
    if "Wearer" in home.loci.subentries():
        home.loci.remove_subentry("Wearer")


@pytest.fixture
def anna(home):
    """The id and the API of the only member of the space Mum, which holds a diary."""
    user_id, token = new_member(home, f"anna{secrets.token_hex(3)}")
    home.loci.subentry_flow("space", {"name": "Mum", "members": [user_id]})
    api = HaApi(home.ha.url, token)
    with api.http:
        api.action("loci.put", thing="diary", place="floorboard", space="Mum")
        yield user_id, api
    if "Mum" in home.loci.subentries():
        home.loci.remove_subentry("Mum")
        mend(home, "space_closed", "erase", {})


@pytest.mark.parametrize("change", ["renamed", "remade"])
def test_a_private_room_stays_private(home, washroom, sensor, wearer, change):
    if change == "renamed":
        area(home, "update", area_id=washroom, name="Cloakroom")
    else:
        area(home, "delete", area_id=washroom)
        raised(home, "room_deleted")
        assert is_private(home, "washroom")
        area(home, "create", name="Washroom")
    raised(home, f"room_{change}")
    for room in ("Washroom", washroom):
        home.api.action("input_text.set_value", entity_id=sensor, value=room)
        show_live(home, wearer, CUP)
    assert not knows(home.api, "cup")
    mend(home, f"room_{change}", {})
    assert [is_private(home, p) for p in ("washroom", "washroom cabinet", "shed")] == [1, 1, 0]


def test_a_pendant_whose_room_sensor_is_deleted_stores_nothing(home, washroom, sensor, wearer):
    home.api.action("input_text.set_value", entity_id=sensor, value="Kitchen")
    home.api.command("input_text/delete", input_text_id=sensor.partition(".")[2])
    show_live(home, wearer, CUP)
    assert not knows(home.api, "cup")
    mend(home, "room_sensor", "no_sensor", {})
    show_live(home, wearer, CUP)
    assert knows(home.api, "cup")


def test_a_disabled_pendant_is_refused(home, wearer):
    devices = home.api.command("config/device_registry/list")
    [device] = [each["id"] for each in devices if each["name"] == "Wearer"]
    home.api.command("config/device_registry/update", device_id=device, disabled_by="user")
    for reply in (wearer.send(CUP), wearer.http.get("/api/loci/v1/pack")):
        assert_refused(reply, 403, "pendant_disabled", "Enable it")
    assert not knows(home.api, "cup")
    home.restart()
    assert_refused(wearer.send(CUP), 403, "pendant_disabled", "Enable it")
    raised(home, "pendant_disabled")


@pytest.mark.parametrize(
    ("how", "remedy"),
    [("deleted", "erase"), ("deleted while disabled", "hand_over"), ("last member", "hand_over")],
)
def test_a_space_that_nobody_can_reach_is_handed_over_or_erased(home, anna, wearer, how, remedy):
    user_id, annas = anna
    form = {"name": "Wearer", "space": home.loci.subentries()["Mum"]}
    home.loci.subentry_flow("pendant", form, title="Wearer")
    show_live(home, wearer, CUP)
    assert knows(annas, "cup")
    assert not knows(home.api, "cup")
    if how == "deleted":
        home.loci.remove_subentry("Mum")
    elif how == "deleted while disabled":
        with disabled(home):
            home.loci.remove_subentry("Mum")
    else:
        home.api.command("config/auth/delete", user_id=user_id)
    assert raised(home, "space_closed")["translation_placeholders"] == {"space": "Mum"}
    assert_refused(wearer.send(CAT), 409, "space_closed", "Repairs")
    if how.startswith("deleted"):
        assert "space is closed" in annas.ask("I put my diary in the piano")
    assert not knows(home.api, "diary")

    if remedy == "erase":
        mend(home, "space_closed", "erase", {}, {"space": "household"})
        left = re.compile(r'diary|Mum|INSERT INTO "(things|stays|states|pictures)"')
        wait_for(lambda: not any(map(left.search, stored(home))), "no row to be left")
        assert not list(home.ha.config_folder.glob(".cache/loci/pictures/*"))
    else:
        mend(home, "space_closed", "hand_over", {"space": "household"})
        assert home.loci.find("diary")["place"] == "floorboard"
        assert home.api.http.get(home.loci.find("cup")["picture"]).is_success
    taken(home, wearer, CAT)
    assert knows(home.api, "cat")


def test_action_history_has_nothing_that_an_action_was_given(home, anna):
    since = datetime.now(UTC).isoformat()
    anna[1].action("loci.put", thing="locket", place="attic", space="Mum")

    def recorded():
        calls = home.api.command("logbook/get_action_calls", start_time=since)
        return [call for call in calls if (call["domain"], call["service"]) == ("loci", "put")]

    [call] = wait_for(recorded, "the call to be recorded")
    assert call["service_data"] == {}
    assert knows(anna[1], "locket")
    recorder = home.ha.config_folder.glob("home-assistant_v2.db*")
    assert not [path for path in recorder if b"locket" in path.read_bytes()]


def test_the_command_is_refused_on_the_live_file_and_obeys_its_rules_otherwise(home, washroom):
    def loci(*words):
        store = home.ha.config_folder / "loci" / "memory.db"
        command = [*LOCI, *words, "--store", store]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return done.returncode, done.stderr

    home.loci.send_photo(CUP, place="Kitchen").raise_for_status()
    pictures = home.ha.config_folder / ".cache/loci/pictures"
    for words in (["reset", "--yes"], ["put", "soap", "washroom"]):
        code, said = loci(*words)
        assert (code, "disable LOCI" in said) == (1, True)
    assert loci("stats")[0] == 0
    assert knows(home.api, "cup")
    assert not knows(home.api, "soap")
    assert list(pictures.iterdir())

    with disabled(home):
        assert "remember nothing" in loci("put", "soap", "washroom cabinet")[1]
        assert loci("reset", "--yes")[0] == 0
        assert not list(pictures.iterdir())
    assert not knows(home.api, "cup")
    assert is_private(home, "washroom")


def test_deleting_loci_keeps_the_memory_and_adding_it_again_resumes(home, washroom, anna):
    home.loci.put("passport", "desk")
    home.loci.send_photo(CUP, place="Kitchen").raise_for_status()
    entry = f"/api/config/config_entries/entry/{home.loci.entry_id}"
    home.api.http.delete(entry).raise_for_status()
    [notice] = [
        each["message"]
        for each in home.api.command("persistent_notification/get")
        if each["notification_id"] == "loci_memory_kept"
    ]
    assert str(home.ha.config_folder / "loci" / "memory.db") in notice
    assert "To erase" in notice

    home.ha.restart()
    home.loci.connect(home.vision.port)
    assert home.loci.find("passport")["place"] == "desk"
    assert home.api.http.get(home.loci.find("cup")["picture"]).is_success
    assert knows(anna[1], "diary")
    assert not knows(home.api, "diary")
    assert is_private(home, "washroom cabinet")
    assert not repairs(home)
