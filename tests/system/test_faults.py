"""Home Assistant killed, reloaded, backed up, and given a bad disk or a bad clock."""

import json
import re
import shutil
import subprocess
import tarfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from harness.home_assistant import HomeAssistant
from harness.loci import Loci
from harness.process import wait_for
from tests.damage import spoil_all, spoil_page
from tests.system.load import FRAMES, Load, sightings
from tests.system.support import CAT, CUP, TIME_ZONE, assert_refused, now_ms

EXPECTED_IN_LOG = "See the repair|is damaged|disk is full|was closed meanwhile|LOCI is not loaded"
LOST = "I lost some of my memory on "
YEAR_S = 365 * 86_400
SUMMER_TIME = datetime(2030, 3, 31, 1, tzinfo=UTC)
IS_SUMMER = {"template": "{{ now().hour == 2 }}"}


@pytest.fixture(scope="module")
def pendants(home):
    return [home.loci.add_pendant(name) for name in ("First", "Second")]


def is_loaded(api):
    return api.entry("loci")["state"] == "loaded"


def repair(home, key):
    def raised():
        issues = home.api.command("repairs/list_issues")["issues"]
        return next((each for each in issues if each["issue_id"] == key), None)

    found = wait_for(raised, f"the repair {key}")
    home.loci.wait_for_vision()
    texts = home.api.command(
        "frontend/get_translations", language="en", category="issues", integration=["loci"]
    )["resources"]
    words = texts[f"component.loci.issues.{key}.description"]
    return words.format(**found["translation_placeholders"])


def wait_until_well(home):
    wait_for(lambda: not home.api.repairs("loci") and is_loaded(home.api), "the repairs to clear")
    home.loci.wait_for_vision()


@contextmanager
def disabled(home):
    entry_id = home.loci.entry_id
    home.api.command("config_entries/disable", entry_id=entry_id, disabled_by="user")
    yield home.ha.config_folder / "loci/memory.db"
    home.api.command("config_entries/disable", entry_id=entry_id, disabled_by=None)
    home.loci.wait_for_vision()


def back_up(home):
    folder = home.ha.config_folder / "backups"
    before = set(folder.glob("*.tar"))
    home.api.command("backup/generate", agent_ids=["backup.local"], include_database=False)
    wait_for(lambda: home.api.command("backup/info")["state"] == "idle", "the backup")
    [made] = set(folder.glob("*.tar")) - before
    return made


def test_two_backlogs_share_vision_and_lose_nothing_to_reloads_or_a_kill(home, pendants):
    with Load(home, pendants, "box") as load:
        load.go_on(6)
        assert not load.refused
        fewer, more = sorted(load.acknowledged[thing] for thing in FRAMES)
        assert more <= 2 * fewer

        for _ in range(3):
            home.api.post(f"/api/config/config_entries/entry/{home.loci.entry_id}/reload")
        load.go_on()
        refused_in_reloads = load.refused.total()
        assert refused_in_reloads

        home.ha.process.kill()
        home.ha.start()
        load.go_on()
        assert load.refused.total() > refused_in_reloads
    assert home.api.repairs("loci") == []


def test_a_backup_under_load_is_restored_elsewhere(home, pendants, tmp_path):
    with Load(home, pendants, "crate") as load:
        load.go_on()
        at_least = load.acknowledged.copy()
        backup = back_up(home)
        load.go_on()

    ha = HomeAssistant(tmp_path, account=home.ha.account, time_zone=TIME_ZONE)
    order = {"path": str(backup), "password": None, "remove_after_restore": False}
    order |= {"restore_database": False, "restore_homeassistant": True}
    (ha.config_folder / ".HA_RESTORE").write_text(json.dumps(order))
    ha.launch()
    wait_for(lambda: ha.process.exit_code is not None, "the backup to be unpacked")
    ha.stop()
    ha = HomeAssistant(tmp_path, account=home.ha.account)  # It needs a port of its own.
    try:
        ha.start()
        (loci := Loci(ha)).wait_for_vision()
        assert ha.api.repairs("loci") == []
        load.assert_told(loci, at_least["told"])
        restored = sightings(loci) - load.before
        assert all(at_least[each] <= restored[each] <= load.acknowledged[each] for each in FRAMES)
        assert loci.send_photo(CUP, place="Garage").status_code == 200
        assert "In the garage" in ha.api.ask("where is my cup")
    finally:
        ha.stop()


def test_damage_is_set_aside_and_the_repairs_words_restore_a_backup(home, pendants, tmp_path):
    home.loci.put("passport", "desk drawer")
    backup, switch = back_up(home), home.loci.entity_of("First", "switch")
    home.api.action("switch.turn_on", entity_id=switch)

    with disabled(home) as store:
        spoil_all(store)
        spoilt = store.read_bytes()

    words = repair(home, "memory_lost")
    aside = Path(re.search("kept in `(.+?)`", words)[1])
    assert (aside / "memory.db").read_bytes() == spoilt
    assert home.loci.find("passport")["speech"].startswith(LOST)
    assert home.api.ask("where is my cup").startswith(LOST)
    assert home.api.get(f"/api/states/{switch}")["state"] == "on"
    assert pendants[1].send(CAT, pendants[1].backlog_headers(now_ms())).json()["stored"]

    inner = re.search("the `(.+?)` inside it", words)[1]
    source, target = re.search("every file in the backup's `(.+?)` to `(.+?)`", words).groups()
    for archive in (backup, tmp_path / inner):
        with tarfile.open(archive) as tar:
            tar.extractall(tmp_path, filter="data")
    with disabled(home):
        shutil.copytree(tmp_path / source, target, dirs_exist_ok=True)

    assert home.api.ask("where is my passport").startswith("In the desk")
    assert home.api.get(f"/api/states/{switch}")["state"] == "on"
    assert home.api.repairs("loci") == []
    assert (aside / "memory.db").read_bytes() == spoilt
    home.api.action("switch.turn_off", entity_id=switch)


def test_damage_that_is_met_while_running_costs_only_what_it_hit(home, pendants):
    home.loci.put("will", "safe")
    with disabled(home) as store:
        pass
    spoil_page(store, "receipts")  # Nothing has read it since the start.
    kept = pendants[1].backlog_headers(now_ms())

    assert_refused(pendants[1].send(CUP, kept), 503, "store_damaged", "damaged")

    aside = Path(re.search("kept in `(.+?)`", repair(home, "memory_lost"))[1])
    assert pendants[1].send(CUP, kept).json()["stored"]
    assert home.api.ask("where is my will").startswith("In the safe")
    shutil.rmtree(aside)
    wait_until_well(home)


def test_a_clock_that_starts_in_1970_and_then_jumps_years_ahead(home, pendants, tmp_path):
    shim, setting = tmp_path / "wall_clock.so", tmp_path / "error"
    source = Path(__file__).with_name("wall_clock.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, source, "-ldl"], check=True)
    setting.write_bytes(bytes(8))

    def set_clock(error_s):
        with setting.open("r+b") as file:
            file.write(int(error_s).to_bytes(8, "little", signed=True))

    def jump(error_s):
        set_clock(error_s)
        home.ha.connect()  # Home Assistant's tokens are dated too.

    def is_recent(thing):
        last_seen = datetime.fromisoformat(home.loci.find(thing)["last_seen"])
        return 0 <= (datetime.now(UTC) - last_seen).total_seconds() < 600

    home.loci.put("ladder", "shed")
    assert home.loci.send_photo(CUP, place="Kitchen").status_code == 200
    today = f"{datetime.now(UTC):%Y}"
    home.ha.stop()
    set_clock(86_400 - time.time())
    home.ha.wrapper = ("env", f"LD_PRELOAD={shim}", f"WALL_CLOCK_FILE={setting}")
    try:
        home.ha.start()
        assert "1970-01-02" in repair(home, "clock_wrong")
        assert home.loci.send_photo(CUP, place="Garage").status_code == 200
        assert re.search(r"In the garage.* (just now|ago)\.", home.api.ask("where is my cup"))

        kept = pendants[1].backlog_headers(now_ms())
        assert_refused(pendants[1].send(CAT, kept), 503, "unavailable", "clock")

        jump(0)
        wait_until_well(home)
        assert (home.loci.find("cup")["place"], is_recent("cup")) == ("Garage", True)
        assert pendants[1].send(CAT, kept).json()["stored"]

        jump(3 * YEAR_S)
        repair(home, "clock_wrong")
        assert re.search(rf"told that on \d+ \w+ {today} at", home.loci.find("ladder")["details"])
        assert home.loci.send_photo(CUP, place="Bedroom").status_code == 200

        jump(0)
        wait_until_well(home)
        assert (home.loci.find("cup")["place"], is_recent("cup")) == ("Bedroom", True)
        assert home.loci.send_photo(CUP, place="Kitchen").status_code == 200
        assert home.loci.find("cup")["place"] == "Kitchen"

        # A new memory has no cause to doubt the date. London's clocks are about to go forward.
        home.api.command("config/core/update", time_zone="Europe/London")
        with disabled(home) as store:
            store.rename(aside := tmp_path / store.name)
            jump(SUMMER_TIME.timestamp() - 3 - time.time())
        before = (SUMMER_TIME - timedelta(minutes=10)).isoformat()
        assert home.loci.send_photo(CUP, place="Garage", taken_at=before).status_code == 200
        wait_for(lambda: home.api.http.post("/api/template", json=IS_SUMMER).text == "True", "BST")
        home.loci.put("ladder", "shed")
        assert re.search(r"1\d minutes ago, at 12:50 AM", home.loci.find("cup")["details"])
        assert re.search(r"(just now|minute ago), at 2:0\d AM", home.loci.find("ladder")["details"])
        assert home.api.repairs("loci") == []
        with disabled(home) as store:
            aside.replace(store)
            jump(0)
    finally:
        set_clock(0)
        home.ha.wrapper = ()


# The store's folder becomes a small disk that only Home Assistant sees, with no byte free.
ON_A_FULL_DISK = """
cp -r "$0" "$0.copy" && mount -t tmpfs -o size=8m tmpfs "$0" && cp -r "$0.copy/." "$0" || exit
cat /dev/zero >"$0/ballast" 2>/dev/null
exec "$@"
"""


def test_a_disk_that_is_full_at_the_start_and_again_later(home, pendants):
    folder, namespace = home.ha.config_folder / "loci", ("unshare", "-rm")
    trial = [*namespace, "mount", "-t", "tmpfs", "tmpfs", folder]
    if not shutil.which("unshare") or subprocess.run(trial, check=False).returncode:
        pytest.skip("This system lets no user mount a small disk in a namespace")
    home.loci.put("hammer", "shed")
    home.ha.wrapper = (*namespace, "sh", "-c", ON_A_FULL_DISK, folder)
    home.restart()
    ballast = Path(f"/proc/{home.ha.process.pid}/root{folder}/ballast")
    pendant = pendants[1]

    for place in ("loft", "cellar"):
        kept = pendant.backlog_headers(now_ms())
        assert_refused(pendant.send(CAT, kept), 503, "disk_full", "disk is full")
        assert_refused(home.loci.send_photo(CUP, place="Garage"), 503, "disk_full", "Free some")
        told = f"I put my hammer in the {place}"
        assert "because my storage is full" in home.api.ask(told, agent_id="conversation.loci")
        answer = home.api.ask("where is my hammer")
        assert re.match("My storage is full.* In the ", answer)
        assert place not in answer
        assert str(folder) in repair(home, "disk_full")

        ballast.unlink()
        wait_until_well(home)
        assert pendant.send(CAT, kept).json()["stored"]
        assert home.api.ask(told, agent_id="conversation.loci").startswith("OK")
        assert home.api.ask("where is my hammer").startswith(f"In the {place}")

        back_up(home)  # It empties the write-ahead log, which would have room of its own.
        with pytest.raises(OSError, match="No space"):
            ballast.write_bytes(bytes(9_000_000))
