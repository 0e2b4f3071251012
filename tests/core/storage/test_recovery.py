"""A damaged store, and a full one."""

import asyncio
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from loci_core.db.errors import DamagedStoreError, DiskFullError, NewerStoreError
from loci_core.db.health import row_counts
from loci_core.errors import StoreError
from loci_core.pendants.orders import OrderKind
from loci_core.privacy.audience import EVERYONE
from loci_core.settings import Preferences
from loci_core.tools.catalogue import TOOLS
from loci_core.tools.tool import Caller
from tests.core.home import BOWL, CUP, PENDANT, says, says_first
from tests.core.host_mode import Host
from tests.damage import spoil_all, spoil_page

LOST = "I lost some of my memory on "


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    host.core.put("passport", "desk drawer")
    host.watch("kitchen", CUP)
    host.teach_room("bathroom")
    host.ask("make a note about the boiler: it needs bleeding in autumn")
    yield host
    host.core.close()


def rows(host):
    with host.core.store.database.reading() as sql:
        counts = row_counts(sql)
    return {name: n for name, n in counts.items() if not name.endswith(("_data", "_idx", "losses"))}


def order_for(host):
    order = host.core.orders.pause_or_resume(PENDANT.id)
    return order and order.kind


@pytest.mark.parametrize("spoil", [spoil_all, lambda path: path.write_bytes(b"")])
def test_a_ruined_file_is_kept_and_no_answer_hides_the_loss(host, spoil):
    host.reboot(meanwhile=lambda: spoil(host.store))
    expected = host.store.with_name("expected")
    spoil(expected)
    aside = host.store.with_name(host.core.store.kept_aside.folder) / "memory.db"
    assert aside.read_bytes() == expected.read_bytes()
    for question in ("where is my cup", "what is in the kitchen", "read my notes"):
        assert host.hear(question).startswith(LOST)
        assert host.hear("say that again").startswith(LOST)
    recalled = asyncio.run(TOOLS["recall"].call(Caller(host.core, EVERYONE), {"query": "boiler"}))
    assert recalled.data["caution"].startswith(LOST)
    host.wait(days=400)
    assert host.core.caution() == {}
    assert host.say("passport").startswith(LOST)
    assert not host.hear("what is in the kitchen").startswith(LOST)
    host.core.put("passport", "safe")
    assert says_first(host.say("passport"), "short_put", "passport", "safe")

    shutil.rmtree(aside.parent)
    host.reboot()
    assert host.core.store.kept_aside is None
    assert host.say().startswith(LOST)


def test_a_damaged_index_costs_nothing(host):
    before = rows(host)
    host.reboot(meanwhile=lambda: spoil_page(host.store, "stays_by_thing"))
    assert host.core.store.kept_aside.tables == frozenset()
    assert (rows(host), host.problems()) == (before, [])
    assert says_first(host.say("passport"), "short_put", "passport", "desk drawer")
    assert "bleeding" in host.hear("what do I know about the boiler")


def test_rows_on_both_sides_of_a_bad_page_are_saved(host):
    for number in range(200):
        host.core.put(f"box {number}", "loft")
    host.reboot(meanwhile=lambda: spoil_page(host.store, "stays"))
    assert 150 < rows(host)["stays"] < 200
    for thing, place in (("passport", "desk drawer"), ("box 199", "loft")):
        assert host.find(thing)["place"] == place
        assert host.say(thing).startswith(LOST), "A newer place may be among what was lost."


def test_lost_history_is_not_taken_for_absence(host):
    host.wait(minutes=10)
    host.watch("hall", CUP)
    host.reboot(meanwhile=lambda: spoil_page(host.store, "states"))
    assert says_first(host.say(), "short_seen_any", "cup", "hall")
    assert rows(host)["visits"] == 0


def test_a_garbled_row_is_met_while_running_and_stops_all_writing(host):
    host.core.store.database.fetch("UPDATE stays SET newest = '{\"sou' WHERE told")
    with pytest.raises(DamagedStoreError) as failure:
        host.say("passport")
    assert says(host.core.cautions.failure_reply(failure.value).speech, "failed_damaged")
    with pytest.raises(DamagedStoreError):
        host.core.put("keys", "hall")
    host.reopen_if_wanted()
    assert host.say("passport").startswith(LOST)
    assert host.find()["place"] == "kitchen"


def test_nonsense_that_is_not_foreseen_still_leaves_a_working_store(host):
    host.core.orders.set_paused(PENDANT.id, True)
    host.core.store.database.fetch("UPDATE orders SET kind = 'pausf'")
    host.core.close()
    host.open(damaged=True)
    assert host.say("passport").startswith(LOST)
    assert order_for(host) is OrderKind.PAUSE


@pytest.mark.parametrize("seed", range(8))
def test_any_spoilt_pages_leave_a_sound_store_that_is_right_or_says_so(host, seed):
    def spoil():
        data, chance = bytearray(host.store.read_bytes()), random.Random(seed)
        for page in chance.sample(range(1, len(data) // 4096), 25):
            data[page * 4096 : (page + 1) * 4096] = chance.randbytes(4096)
        host.store.write_bytes(data[: len(data) * 3 // 4] if seed % 4 == 0 else data)

    host.reboot(meanwhile=spoil)
    assert host.core.store.kept_aside
    assert host.problems() == []
    for thing, place in (("passport", "desk drawer"), ("cup", "kitchen")):
        assert host.find(thing)["place"] == place or host.say(thing).startswith(LOST)
    host.watch("hall", CUP)
    assert host.find()["place"] == "hall"


@pytest.mark.parametrize("renames", [0, 1, 2])
def test_a_recovery_that_is_cut_off_is_taken_up_again(host, monkeypatch, renames):
    done, rename = [], Path.rename

    def failing(path, target):
        if not path.name.endswith(("-wal", "-shm")):
            if len(done) == renames:
                raise OSError("The power went.")
            done.append(path)
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", failing)
        with pytest.raises(StoreError, match="power"):
            host.reboot(meanwhile=lambda: spoil_page(host.store, "states"))
    host.open()
    assert host.find("passport")["place"] == "desk drawer"
    assert len([*host.store.parent.glob("damaged-*/memory.db")]) == 1


def test_a_newer_releases_file_is_no_damage(host):
    def renew():
        with closing(sqlite3.connect(host.store)) as sql, sql:
            sql.execute("UPDATE schema_versions SET version = 99")

    with pytest.raises(NewerStoreError):
        host.reboot(meanwhile=renew)
    assert {path.name for path in host.store.parent.iterdir()} == {"memory.db", "memory.db-lock"}


@pytest.mark.parametrize("restored", [False, True])
def test_a_pause_and_a_forgetting_outlive_the_file(host, restored):
    host.core.orders.set_paused(PENDANT.id, False)
    host.reboot()
    backup = host.store.read_bytes()
    host.core.orders.set_paused(PENDANT.id, True)
    host.core.forget("bowl")
    assert b"bowl" not in host.spare.read_bytes()
    host.reboot(meanwhile=lambda: host.store.write_bytes(backup if restored else b"junk"))
    host.core.guard_privacy(["another"])
    assert order_for(host) is OrderKind.PAUSE
    assert host.core.orders.pause_or_resume("another") is None
    host.watch("hall", BOWL, ago_s=200)
    assert host.find("bowl")["status"] == "never_seen"


@pytest.mark.parametrize("cause", ["no spare", "private room", None])
def test_pendants_are_paused_only_if_privacy_may_have_been_lost(host, cause):
    def spoil():
        spoil_all(host.store)
        if cause == "no spare":
            host.spare.unlink()

    host.reboot(meanwhile=spoil)
    private = {"bathroom"} if cause == "private room" else ()
    host.core.set_preferences(Preferences(private_areas=frozenset(private)))
    host.core.guard_privacy([PENDANT.id])
    assert host.core.store.kept_aside.paused is bool(cause)
    assert order_for(host) is (cause and OrderKind.PAUSE)
    host.watch("hall", CUP, ago_s=60)
    assert host.find()["status"] == ("never_seen" if cause else "found")

    host.core.orders.set_paused(PENDANT.id, False)
    host.reboot()
    host.core.guard_privacy([PENDANT.id])
    assert order_for(host) is OrderKind.RESUME


def test_a_full_store_says_so_until_it_has_room(host):
    database = host.core.store.database
    database.fetch("PRAGMA max_page_count = 1")
    with pytest.raises(DiskFullError) as failure:
        [host.core.put(f"box {number}", "loft") for number in range(1000)]
    assert says(host.core.cautions.failure_reply(failure.value).speech, "failed_disk_full")
    speech = host.hear("where is my passport")
    assert says_first(speech, "disk_full")
    assert says(speech, "short_put", "desk drawer")
    database.fetch("PRAGMA max_page_count = 100000")
    host.core.store.recheck()
    assert says_first(host.hear("where is my passport"), "short_put", "desk drawer")
