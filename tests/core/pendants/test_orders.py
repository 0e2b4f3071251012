"""Pausing, forgetting and offline answers, as a pendant meets them."""

import asyncio
import re

import pytest

from loci_core.errors import BadInputError
from loci_core.ingest.stamps import FrameStamp
from loci_core.pendants import packs as packs_module
from loci_core.pendants.orders import SourceState
from loci_core.pendants.packs import Packs
from loci_core.pendants.pendant import PendantStatus, commands, fitting, status
from loci_core.privacy.audience import Audience
from tests.core.home import CUP, START_MS, Home, says, says_first, says_only
from tests.fake_vision import until


@pytest.fixture
def pendant(home, host):
    pendant = host.frames.pendants["a"]
    pendant.reported(PendantStatus(done=0, paused=False), home.now_ms)
    return pendant


def due(home, pendant):
    return commands(home.core.orders, pendant)


def do_them(home, pendant, **fields):
    pendant.reported(PendantStatus(done=due(home, pendant)[-1]["number"], **fields), home.now_ms)


def backlog(seq, at_ms):
    return FrameStamp("b", seq, backlog=True, captured_ms=at_ms)


async def test_a_pause_holds_until_it_is_done_and_then_the_button_decides(home, host, pendant):
    assert says_first(home.hear("Pause", pendant_id="a"), "paused")
    assert [command["type"] for command in due(home, pendant)] == ["pause"]
    assert due(home, host.frames.pendants["b"]) == []
    await host.send()
    await host.settle()
    assert home.core.memory.things.things() == []
    do_them(home, pendant, paused=True)
    assert (due(home, pendant), host.frames.is_paused(pendant)) == ([], True)
    pendant.reported(PendantStatus(done=pendant.status.done, paused=False), home.now_ms)
    home.wait(seconds=1)
    await host.send()
    await host.settle()
    assert home.find()["status"] == "found"


@pytest.mark.parametrize("then", ["nothing", "resumed", "done"])
async def test_what_a_pendant_took_before_it_heard_of_a_pause_is_not_stored(
    home, host, pendant, then
):
    home.core.orders.set_paused("a", True)
    home.wait(minutes=10)
    if then == "resumed":
        home.core.orders.set_paused("a", False)
    elif then == "done":
        do_them(home, pendant, paused=True)
    assert (await host.send(backlog(2, START_MS + 60_000)))["stored"]
    assert home.core.memory.things.things() == []
    await host.send(backlog(1, START_MS - 60_000))
    assert home.find()["status"] == "found"


async def test_a_pause_ended_by_the_button_bars_nothing_later(home, host, pendant):
    home.core.orders.set_paused("a", True)
    do_them(home, pendant, paused=False)
    await host.frames.hear_from(pendant, FrameStamp())
    home.wait(minutes=10)
    home.core.orders.set_paused("a", True)
    await host.send(backlog(1, START_MS + 60_000))
    assert home.find()["status"] == "found"


def test_a_bare_pause_from_a_speaker_is_for_the_music(home):
    pendants = {"a": "Mum's pendant"}
    assert home.ask("Pause", pendants=pendants).kind == "not_ours"
    assert says_only(
        home.hear("Pause the pendant", pendants=pendants), "paused_of", "Mum's pendant"
    )
    assert says(home.hear("Resume the pendant", pendants=pendants | {"b": "B"}), "no_pendant")


def test_a_pendant_that_is_named_is_the_only_one(home):
    pendants = {"a": "Mum", "b": "Dad's pendant"}

    def paused():
        orders = {id_: home.core.orders.pause_or_resume(id_) for id_ in pendants}
        return [id_ for id_, order in orders.items() if order and order.kind == "pause"]

    home.hear("Pause Gran's pendant", pendants=pendants)
    home.hear("Pause Dad's pendant", pendants=pendants, pendant_id="a")
    assert paused() == []
    home.hear("Pause Dad's pendant", pendants=pendants)
    assert paused() == ["b"]
    home.hear("Pause the pendants", pendants=pendants)
    home.hear("Resume Dad's pendant", pendants=pendants)
    assert paused() == ["a"]
    home.hear("Resume all the pendants", pendants=pendants)
    for words in ("Pause the pendant for Dad", "pause dads pendant for an hour"):
        said = home.hear(words, pendants=pendants)
        assert (paused(), says(said, "stays_paused")) == (["b"], "hour" in words)
        home.hear("Resume the pendant for Dad", pendants=pendants)
        assert paused() == []


def test_orders_survive_a_restart_and_their_numbers_rise_whatever_the_clock(tmp_path):
    first = Home(tmp_path / "memory.db")
    first.core.orders.set_paused("a", True)
    first.core.close()
    second = Home(tmp_path / "memory.db")
    with second.core:
        [pause] = second.core.orders.after("a", 0)
        second.wait(days=-1)
        second.core.orders.note_done(pause.number + 500)
        second.core.orders.set_paused("a", False)
        assert [order.kind for order in second.core.orders.after("a", pause.number + 500)] == [
            "resume"
        ]


async def test_forgetting_tells_the_pendant_which_frames_to_erase(home, host, pendant):
    def periods(of):
        return [(command["since_ms"], command["until_ms"]) for command in due(home, of)]

    private = host.frames.pendants["b"]
    private.space = "mum"
    private.reported(PendantStatus(done=0), home.now_ms)
    home.core.forget("cup")
    assert periods(pendant) == [(1, 0)]
    home.core.forget(since_ms=START_MS - 5000)
    assert (periods(pendant), periods(private)) == ([(START_MS - 5000, START_MS)], [(1, 0)])
    home.core.forget(everything=True, audience=Audience(("mum",), "mum"))
    assert (len(periods(pendant)), periods(private)[-1]) == (1, (0, START_MS))


def test_a_late_frame_cannot_bring_it_back_after_a_restart(tmp_path):
    first = Home(tmp_path / "memory.db")
    first.core.forget("cup")
    first.core.close()
    second = Home(tmp_path / "memory.db")
    with second.core:
        second.wait(minutes=1)
        second.frame("kitchen", CUP, ago_s=120)
        assert second.core.memory.things.things() == []
        second.frame("kitchen", CUP)
        assert second.find()["status"] == "found"


async def test_a_pendants_bounds_narrow_an_undatable_frames_time(home, host):
    bounds = {"not_before_ms": START_MS - 7_200_000, "not_after_ms": START_MS - 3_600_000}
    await host.send(FrameStamp("b", 1, 5, backlog=True, **bounds))
    assert "sometime between 2:57 PM on 4 March and 3:57 PM on 4 March" in home.say()


def test_offline_answers_have_a_date_and_begin_with_the_thing(home):
    home.photo("kitchen", CUP)
    home.core.put("Zoë's key no. 2", "hall")
    home.core.put("鍵", "hall")
    unmatched, key, cup, distress = home.core.offline_pack("a").clips
    assert "i have fallen" in distress.phrases
    assert distress.speech.startswith("I am not connected, and I cannot get help for you.")
    assert (unmatched.phrases, key.phrases[0]) == (("*",), "where is zoes key no two")
    assert cup.phrases[:3] == ("where is my cup", "where is my mug", "where is my coffee mug")
    assert cup.speech == "Cup. In the kitchen, seen on 4 March at 4:57 PM."


def test_the_listing_keeps_to_what_the_board_can_take(home):
    for number in range(130):
        home.core.put(f"thing {number} {'x' * (number % 60)}", "hall")
    pack = home.core.offline_pack("a")
    head, *lines, end = pack.listing().splitlines()
    phrases = [phrase for line in lines for phrase in line.split("\t")[1:]]
    assert (head, end) == (f"loci-pack 1 {pack.version}", f"end {len(lines)}")
    assert len(lines) <= 100 < len(phrases) == len(set(phrases)) <= 200
    assert all(re.fullmatch(r"\*|[a-z ]{2,63}", phrase) for phrase in phrases)


async def test_a_pack_follows_places_at_once_and_times_seldom(home, host, pendant):
    packs = Packs(home.core.offline_pack, home.core.updates, home.core.clock, host.frames.pendants)

    async def version_after(place, minutes):
        home.wait(minutes=minutes)
        home.watch(place, CUP)
        return (await packs.current(pendant)).version

    first = await version_after("kitchen", 0)
    assert await version_after("kitchen", 2) == first
    later = await version_after("kitchen", packs_module.RENEW_TIMES_MS / 60_000)
    assert first != later != await version_after("hall", 0.1)
    pendant.reported(PendantStatus(done=0, pack=first), home.now_ms)
    assert due(home, pendant) == [{"type": "pack", "version": pendant.pack.version}]
    clip = pendant.pack.clips[1]
    assert await packs.speech(pendant, clip.id) == clip.speech
    home.core.forget("cup")
    assert [command["type"] for command in due(home, pendant)] == ["forget"]
    with pytest.raises(BadInputError, match="no longer in the pack"):
        await packs.speech(pendant, clip.id)


def test_a_reply_fits_the_firmwares_buffer():
    assert fitting(["é" * 100, "cup", "é" * 100]) == ["é" * 100, "cup"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Battery", "101"),
        ("Spooled", "-1"),
        ("Paused", "yes"),
        ("Firmware", "v" * 65),
        ("Done", ""),
    ],
)
def test_a_bad_status_header_is_named(name, value):
    with pytest.raises(BadInputError, match=f"X-Loci-{name}"):
        status({f"X-Loci-{name}": value})


def test_a_newer_firmwares_fault_is_kept_without_its_words():
    assert status({"X-Loci-Faults": "no_card, <b>,"}).faults == ("no_card", "other")


async def test_a_pendant_takes_nothing_out_of_a_private_space(home, host, pendant):
    packs = Packs(home.core.offline_pack, home.core.updates, home.core.clock, host.frames.pendants)

    def move_to(space):
        home.core.set_sources({pendant.source.id: SourceState(space)})
        pendant.move_to(space)

    move_to("mum")
    home.core.put("diary", "safe", pendant.audience)
    assert "diary" in (await packs.current(pendant)).listing()
    move_to("household")
    assert "diary" not in (await packs.current(pendant)).listing()
    assert [(c["type"], c["until_ms"]) for c in due(home, pendant)] == [("forget", START_MS)]
    await host.send(backlog(1, START_MS - 1000))
    assert home.core.memory.things.things() == []


async def test_a_live_frame_that_is_still_waiting_when_it_comes_again_counts_once(home, host):
    with host.scheduler.giving_way():
        await host.send(FrameStamp("b", 1))
        again = asyncio.create_task(host.send(backlog(1, START_MS)))
        await until(lambda: host.frames.counts.skipped)
    await again
    await host.settle()
    assert home.find()["stays"][0]["count"] == 1


@pytest.mark.parametrize(
    "words",
    [
        *("Pause the camera", "Stop recording me", "Pause for ten minutes", "Don't record this"),
        *("Turn the pendant off", "Switch off the camera", "Pause Mum's pendant"),
    ],
)
def test_there_are_many_ways_to_pause(home, words):
    assert says_first(home.hear(words, pendant_id="a"), "paused")
