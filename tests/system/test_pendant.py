"""The firmware's Linux port, with a real Home Assistant, detector and speech."""

import itertools
import re
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest

from harness import samples
from harness.ha_api import http_client
from harness.linux_pendant import LinuxPendant, write_wav
from harness.process import wait_for
from tests.system.proxy import certificates, proxied
from tests.system.sound import pcm, say, silence, transcript, words
from tests.system.support import now_ms

SPEECH = True
OFFLINE_FRAMES = 200
FRAMES_AFTER_RESTART = 10
# The pendant knows the host's clock only to within its quickest reply.
CLOCK_ERROR_MS = 1000
QUICK = ("--interval-ms", "150", "--card-mb", "64")


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    """A light and a dim frame in turn: new to the pendant, and quick for the host to look at."""
    folders = {}
    photos = {"cup": samples.COFFEE, "cat": samples.CAT, "motorcycle": samples.MOTORCYCLE}
    for thing, photo in photos.items():
        folders[thing] = tmp_path_factory.mktemp(thing)
        picture = samples.picture_of(photo, (320, 240))
        for name, frame in (("a", picture), ("b", picture.point(lambda level: level * 0.7))):
            (folders[thing] / f"{name}.jpg").write_bytes(samples.encode(frame))
    folders["dark"] = tmp_path_factory.mktemp("dark")
    (folders["dark"] / "a.jpg").write_bytes(samples.encode(picture.point(lambda _: 0)))
    return folders


@pytest.fixture
def name(home, request):
    """A pendant's, in a home that remembers nothing."""
    yield request.node.name
    home.loci.remove_subentry(request.node.name)
    forget(home, everything=True)


@pytest.fixture
def token(home, name):
    paired = home.loci.add_pendant(name)
    paired.http.close()
    return paired.token


@pytest.fixture
def worn(home, token, tmp_path):
    with LinuxPendant(tmp_path, "--url", home.ha.url, *QUICK, token=token) as pendant:
        pendant.wait_for("link", state="online")
        yield pendant


@pytest.fixture(scope="module")
def question(home, tmp_path_factory):
    return write_wav(tmp_path_factory.mktemp("voice") / "q.wav", pcm(say(home, "Where is my cup?")))


def forget(home, **scope):
    home.api.action("loci.forget", response=True, **scope)


def stream(home, pendant, view, count):
    """One at a time, so that a busy host skips none. Returns when each was taken."""
    times = []
    for _ in range(count):
        [frame] = pendant.show(view, 1)
        assert pendant.events("sent", seq=frame["seq"])
        home.loci.wait_until_idle()
        times.append(pendant.started_ms + frame["taken_ms"])
    return times


def spool(pendant, view, count):
    pendant.do("interval 10")
    frames = pendant.show(view, count)
    pendant.do(f"interval {QUICK[1]}")
    assert {event["seq"] for event in pendant.events("spooled")} >= {f["seq"] for f in frames}
    return [pendant.started_ms + frame["taken_ms"] for frame in frames]


def wait_for_pack(home, pendant, views):
    with http_client(home.ha.url, pendant.token) as http:
        listing = http.get("/api/loci/v1/pack").text
    [cups_line] = (line for line in listing.splitlines() if "\twhere is my cup" in line)
    pendant.show(views["dark"], 1)  # Its reply offers the pack sooner than a status would.
    pendant.wait_for("pack", version=listing.split()[2])
    return cups_line


def offline_answer(home, pendant, question, heard):
    pendant.after([f"hear {heard}", f"ask {question}"], "voice", state="idle")
    return words(transcript(home.speech.whisper.port, pendant.last_played()))


def ms_of(text):
    return datetime.fromisoformat(text).timestamp() * 1000


def assert_remembered(home, thing, times):
    [stay] = home.loci.find(thing)["stays"]
    assert stay["count"] == len(times)
    ends = [ms_of(stay["first_seen"]), ms_of(stay["last_seen"])]
    assert ends == pytest.approx([times[0], times[-1]], abs=CLOCK_ERROR_MS, rel=0)


def on_card(pendant, files="*"):
    return b"".join(path.read_bytes() for path in pendant.card.glob(files))


def live_through_an_outage(home, pendant, views, question, cut, mend):
    """Check that each frame is counted once. Returns when those on the card were taken."""
    pendant.wait_for("link", state="online")
    live = stream(home, pendant, views["cup"], 2)
    assert ", seen " in pendant.ask(question)["answer"]
    assert re.search(
        r"\b(just now|ago)\b", words(transcript(home.speech.whisper.port, pendant.last_played()))
    )
    live += stream(home, pendant, views["cup"], 2)  # Its connection has been idle meanwhile.
    cups_line = wait_for_pack(home, pendant, views)

    cut()
    lost = spool(pendant, views["cat"], OFFLINE_FRAMES)
    pendant.cut_power()
    assert b"JFIF" not in on_card(pendant)
    assert b"where is my cup" not in on_card(pendant)

    pendant.switch_on()
    assert pendant.wait_for("spool")["waiting"] == OFFLINE_FRAMES
    # This boot has not heard the time yet.
    undated = spool(pendant, views["motorcycle"], FRAMES_AFTER_RESTART)
    answer = offline_answer(home, pendant, question, "where is my cup")
    # Whisper may mishear a name that is said alone, so the clip shows whose answer it is.
    assert pendant.events("offline_answer")[-1]["clip"] in cups_line
    assert "seen on" in answer
    assert "ago" not in answer.split()
    assert "not connected" in offline_answer(home, pendant, question, "where is my yak")

    mend()
    pendant.wait_for("stored", OFFLINE_FRAMES // 2, timeout_s=600)
    pendant.cut_power()
    pendant.switch_on()
    pendant.wait_for("stored", timeout_s=600, waiting=0)

    assert_remembered(home, "cup", live)
    assert_remembered(home, "cat", lost)
    assert_remembered(home, "motorcycle", undated)
    assert '"dropped"' not in (pendant.folder / "pendant.log").read_text()
    return lost + undated


def test_no_frame_is_lost_while_home_assistant_is_down(home, worn, views, question):
    def start():
        home.ha.start()
        home.loci.wait_for_vision()

    live_through_an_outage(home, worn, views, question, home.ha.stop, start)


def test_nor_over_tls_through_a_proxy_that_drops_connections(
    home, token, views, question, tmp_path
):
    ca, tls = certificates(tmp_path / "tls")
    with ExitStack() as stack:
        proxy = stack.enter_context(proxied(home.ha.port, tls))
        options = ("--url", proxy.url, "--ca", ca, *QUICK)
        pendant = stack.enter_context(LinuxPendant(tmp_path, *options, token=token))
        # The host has stored these, and the pendant does not hear so.
        backlog = itertools.count(1)
        proxy.loses_reply = lambda head: "X-Loci-Backlog" in head and next(backlog) in (20, 150)
        before = home.loci.diagnostics()["frames"]
        spooled = live_through_an_outage(home, pendant, views, question, proxy.cut, proxy.mend)
    after = home.loci.diagnostics()["frames"]
    assert after["backlog_repeats"] - before["backlog_repeats"] >= 2
    assert proxy.idle_drops > 0
    told = {
        (request["X-Loci-Boot"], request["X-Loci-Seq"]): int(request["X-Loci-Captured-At"])
        for request in proxy.requests
        if "X-Loci-Backlog" in request
    }
    assert list(told.values()) == pytest.approx(spooled, abs=CLOCK_ERROR_MS, rel=0)


def test_a_rejected_token_stops_the_requests_and_keeps_the_frames(
    home, name, token, views, tmp_path
):
    with proxied(home.ha.port) as proxy:
        with LinuxPendant(tmp_path, "--url", proxy.url, *QUICK, token=token) as pendant:
            pendant.wait_for("link", state="online")
            form = {"name": name, "replace_token": True}
            step = home.loci.subentry_flow("pendant", form, {}, title=name)[1]
            taken = spool(pendant, views["cat"], 1)
            pendant.wait_for("tone", name="rejected")
            requests = len(proxy.requests)
            taken += spool(pendant, views["motorcycle"], 5)
            time.sleep(3)  # Longer than its first waits for a host that is down.
            assert len(proxy.requests) == requests
        with LinuxPendant(tmp_path, token=step["description_placeholders"]["token"]) as pendant:
            pendant.wait_for("stored", waiting=0)
    assert_remembered(home, "cat", taken[:1])
    assert_remembered(home, "motorcycle", taken[1:])


def test_pause_follows_the_switch_and_the_button_and_survives_a_restart(home, name, worn, views):
    switch = home.loci.entity_of(name, "switch")

    def wait_for_switch(state):
        wait_for(lambda: home.api.get(f"/api/states/{switch}")["state"] == state, state)

    worn.do(f"photos {views['cup']}", "frames -1")
    worn.wait_for("sent")
    home.api.action("switch.turn_on", entity_id=switch)
    paused_ms = worn.wait_for("light", on=False)["uptime_ms"]
    worn.wait_for("tone", name="paused")
    assert worn.events("frame")[-1]["uptime_ms"] <= paused_ms

    worn.cut_power()
    worn.switch_on()
    worn.do(f"photos {views['cup']}", "frames -1")
    worn.wait_for("link", state="online")
    assert worn.events("light", on=True) == worn.events("frame") == []

    worn.after(["double"], "paused", on=False)
    worn.wait_for("sent")
    wait_for_switch("off")
    worn.after(["double"], "paused", on=True)
    wait_for_switch("on")
    home.api.action("switch.turn_off", entity_id=switch)
    worn.wait_for("paused", 2, on=False)
    worn.after([], "sent")


def test_forgetting_reaches_the_spool_and_the_pack(home, worn, views, question):
    stream(home, worn, views["cup"], 2)
    wait_for_pack(home, worn, views)
    worn.after(["wifi off"], "link", state="no_wifi")
    kept = spool(worn, views["motorcycle"], 4)
    time.sleep(3 * CLOCK_ERROR_MS / 1000)  # It also erases what only may be in the period.
    since = datetime.fromtimestamp(now_ms() / 1000, UTC).isoformat()
    spool(worn, views["cat"], 6)
    assert any(on_card(worn, "S*"))
    forget(home, since=since)
    forget(home, thing="cup")

    assert worn.after(["wifi on"], "forgot")["frames"] == 6
    worn.wait_for("stored", waiting=0)
    assert len(worn.events("stored")) == len(kept)
    assert not any(on_card(worn, "S*"))
    assert_remembered(home, "motorcycle", kept)
    assert home.loci.find("cat")["status"] == "never_seen"

    erased = worn.events("pack").index(worn.wait_for("pack", version="none"))
    assert worn.wait_for("pack", erased + 2)["answers"] > 0
    worn.after(["wifi off"], "link", state="no_wifi")
    assert "not connected" in offline_answer(home, worn, question, "where is my cup")


def test_one_press_and_a_few_words_will_do_for_a_wearer(home, worn, views, tmp_path):
    def press_and_say(text):
        sound = write_wav(tmp_path / "said.wav", pcm(silence(0.5), say(home, text), silence(2)))
        worn.after([f"say {sound}", "tap"], "voice", state="idle")
        return worn.events("answer")[-1]["answer"]

    worn.after([f"photos {views['cup']}", "frames -1"], "sent")
    assert press_and_say("Can you see my cup?").startswith("I can see a cup straight ahead")
    assert press_and_say("I've fallen and I can't get up.").startswith("I cannot get help")
    worn.after(["double"], "paused", on=True)
    assert press_and_say("Are you recording?").startswith("I am paused")


def test_battery_and_faults_reach_home_assistant(home, name, worn):
    entities = home.api.entities(config_subentry_id=home.loci.subentries()[name])

    def state_of(ending):
        [entity] = [each for each in entities if each.endswith(ending)]
        return home.api.get(f"/api/states/{entity}")

    worn.after(["battery 3600"], "tone", name="low_battery")
    wait_for(lambda: state_of("_battery")["state"] == "10", "the battery's level")
    assert state_of("_problem")["attributes"]["faults"] == ["low_battery"]


def test_a_pendant_whose_space_is_deleted_stores_nothing_and_says_why(
    home, name, worn, views, question
):
    home.loci.subentry_flow("space", {"name": "Deleted"})
    form = {"name": name, "space": home.loci.subentries()["Deleted"]}
    home.loci.subentry_flow("pendant", form, title=name)
    home.loci.remove_subentry("Deleted")
    wait_for(lambda: home.api.repairs("loci"), "the repair")
    worn.show(views["cup"], 2)
    assert worn.events("spooled")
    assert worn.ask(question)["answer"].startswith("My memory is closed")

    home.loci.subentry_flow("pendant", form | {"space": "household"}, title=name)
    worn.wait_for("forgot")
    stream(home, worn, views["cat"], 1)
    assert [home.loci.find(each)["status"] for each in ("cup", "cat")] == ["never_seen", "found"]
