"""A wall clock that is wrong, or jumps."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from loci_core.clock import DAY_MS, HOUR_MS, MINUTE_MS
from loci_core.language.times import Times
from loci_core.settings import Preferences
from tests.core.home import BOWL, CUP, PENDANT, START_MS
from tests.core.host_mode import Host

AHEAD, IN_1970 = 1100 * DAY_MS, 60_000 - START_MS


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    host.core.put("passport", "desk drawer")
    host.watch("hall", CUP)
    host.wait(days=10)
    host.watch("kitchen", CUP)
    host.wait(minutes=20)
    yield host
    host.core.close()


def minutes_off(host, thing, true_ms):
    return (
        abs(datetime.fromisoformat(host.find(thing)["last_seen"]).timestamp() - true_ms / 1e3) / 60
    )


def latest_time_stored(host):
    with host.core.store.database.reading() as sql:
        # A collection's revision is a random number, and may have as many digits as a time.
        others = 'INSERT INTO "(clock|orders|collections)"'
        rows = (row for row in sql.iterdump() if not re.match(others, row))
        return max(int(n) for row in rows for n in re.findall(r"(?<![\w.])\d{13}\b", row))


@pytest.mark.parametrize("error_ms", [AHEAD, IN_1970, -400 * DAY_MS, -3 * HOUR_MS, 5 * DAY_MS])
@pytest.mark.parametrize("at_boot", [True, False])
def test_what_is_stored_under_a_wrong_clock_keeps_its_order_and_age(host, error_ms, at_boot):
    (host.reboot if at_boot else host.set_clock)(error_ms)
    host.core.set_preferences(Preferences(retention_days=12))
    host.core.tidy_up()
    assert [stay["place"] for stay in host.find()["stays"]] == ["kitchen", "hall"]
    assert re.search(r"(since 4 March 2026|as of 10 days ago)\.", host.say("passport"))
    told = host.details("passport")
    assert re.search(r"told that (on 4 March 2026 at 4:57 PM|10 days ago)\.", told)

    host.wait(minutes=1)
    seen_ms = host.now_ms
    host.watch("garage", CUP)
    host.core.forget("bowl")
    host.ask("make a note about the boiler: it needs bleeding")
    host.wait(minutes=5)
    assert host.find()["place"] == "garage"
    assert "a cup 5 minutes ago." in host.say()
    assert "That was 5 minutes ago." in host.details()

    host.set_clock(0)
    assert not host.core.store.clock_seems_wrong
    assert "That was 5 minutes ago, at " in host.details()
    assert "10 days ago" in host.details("passport")
    assert minutes_off(host, "cup", seen_ms) == 0
    assert latest_time_stored(host) <= host.now_ms
    assert host.problems() == []
    host.wait(minutes=1)
    host.watch("loft", CUP, BOWL)
    assert (host.find()["place"], host.find("bowl")["place"]) == ("loft", "loft")


@pytest.mark.parametrize("error_ms", [AHEAD, IN_1970])
def test_a_clock_that_is_right_only_after_more_boots(host, error_ms):
    host.reboot(error_ms)
    assert host.core.store.clock_seems_wrong
    assert host.hear("what changed yesterday").startswith("My clock may be wrong.")
    host.wait(minutes=1)
    host.watch("garage", CUP)
    host.core.orders.set_paused(PENDANT.id, True)
    number = host.core.orders.pause_or_resume(PENDANT.id).number
    host.core.orders.settle(PENDANT.id, number)
    host.reboot(error_ms)
    host.reboot()
    assert latest_time_stored(host) <= host.now_ms
    assert host.find()["place"] == "garage"
    host.wait(minutes=1)
    host.watch("loft", CUP)
    assert host.find()["place"] == "loft"
    host.core.orders.set_paused(PENDANT.id, True)
    assert host.core.orders.pause_or_resume(PENDANT.id).number > number


@pytest.mark.parametrize("error_ms", [AHEAD, IN_1970])
def test_a_first_start_under_a_wrong_clock(tmp_path, error_ms):
    host = Host(tmp_path, error_ms)
    with host.core:
        host.core.put("keys", "hall")
        host.wait(minutes=5)
        host.set_clock(0)
    with host.core:
        assert minutes_off(host, "keys", START_MS) == 0


def test_a_host_that_boots_at_the_time_it_was_last_on_is_put_right(host):
    host.reboot(-DAY_MS, days=1, minutes=1)
    host.core.put("keys", "hall")
    host.wait(minutes=3)
    host.set_clock(0)
    assert "3 minutes ago" in host.say("keys")
    assert "11 days ago" in host.details("passport")


def test_a_clock_that_was_always_fast_is_believed_a_day_after_it_is_put_right(tmp_path):
    host = Host(tmp_path, 2 * HOUR_MS)
    host.core.put("keys", "hall")
    host.wait(days=30)
    host.set_clock(0)
    assert "as of 4 weeks ago." in host.say("keys")
    host.wait(days=1)
    host.reopen_if_wanted()
    with host.core:
        assert (minutes_off(host, "keys", START_MS), host.core.clock()) == (0, host.now_ms)


def test_a_long_time_switched_off_is_believed_in_the_end(host):
    host.reboot(days=200)
    host.core.set_preferences(Preferences(retention_days=30))
    host.core.tidy_up()
    assert len(host.find()["stays"]) == 2
    host.wait(days=7)
    host.core.tidy_up()
    assert len(host.find()["stays"]) == 1
    assert "7 months ago" in host.details("passport")


def test_a_small_step_back_reorders_nothing(host):
    host.watch("garage", CUP)
    host.set_clock(-40_000)
    host.wait(seconds=5)
    host.watch("loft", CUP)
    assert host.find()["place"] == "loft"
    host.wait(minutes=2)
    assert host.core.clock() == host.now_ms - 40_000


@pytest.mark.parametrize(
    ("now", "minutes", "words"),
    [
        ("2027-03-28T02:10+01:00", 20, "20 minutes ago, at 12:50 AM"),
        ("2027-10-31T01:10+00:00", 20, "20 minutes ago, at 1:50 AM"),
        ("2027-10-31T23:50+00:00", 24 * 60 + 40, "25 hours ago, at 12:10 AM"),
    ],
)
def test_ages_hold_across_summer_time(now, minutes, words):
    now_ms = int(datetime.fromisoformat(now).timestamp() * 1000)
    assert (
        Times("en", now_ms, ZoneInfo("Europe/London")).when(now_ms - minutes * MINUTE_MS) == words
    )
