import asyncio
from unittest.mock import Mock

import pytest
from wyoming.event import Event

from loci_core import limits
from loci_core.db.errors import DiskFullError
from loci_core.errors import BadInputError
from loci_core.ingest.stamps import FrameStamp, frame_stamp, photo_time
from loci_core.pendants.pendant import TooFastError
from loci_core.vision import client
from loci_core.vision.client import VisionDownError
from loci_core.vision.scheduler import BusyError
from tests.core.home import START_MS
from tests.fake_vision import image, until

JPEG = image()
HOUR_MS = 3_600_000


def backlog(seq, boot="b1", **fields):
    return FrameStamp(boot=boot, seq=seq, backlog=True, **fields)


async def test_a_live_frame_is_answered_before_it_is_looked_at(home, vision, host):
    host.frames.pendants["a"].presence.enter("living_room", 0)
    vision.may_look.clear()
    assert await host.send() == {
        "labels": [],
        "time_ms": START_MS,
        "interval_ms": 500,
    }
    vision.may_look.set()
    await host.settle()
    assert home.find()["place"] == "living room"
    assert (await host.send())["labels"] == ["cup", "bowl", "dining table"]
    assert (await host.send(pendant="b"))["labels"] == []


async def test_busy_vision_gets_only_each_pendants_newest_frame(home, vision, host):
    vision.may_look.clear()
    await host.send(data=JPEG)
    await until(lambda: vision.images)
    for _ in range(30):
        home.wait(seconds=0.5)
        await host.send(data=(of_a := image()))
        await host.send(data=(of_b := image()), pendant="b")
    vision.may_look.set()
    await host.settle()
    assert vision.images == [JPEG, of_b, of_a]
    assert (host.frames.counts.looked_at, host.frames.counts.skipped) == (3, 58)


async def test_a_slow_host_asks_for_fewer_frames_and_shares_them_out(vision, host):
    vision.delay_s = 0.5
    await host.send()
    await host.settle()
    alone = (await host.send())["interval_ms"]
    assert alone > host.scheduler.look_ms >= 500
    assert (await host.send(pendant="b"))["interval_ms"] > 2 * host.scheduler.look_ms


async def test_frames_wait_while_a_question_is_being_answered(vision, host):
    with host.scheduler.giving_way():
        await host.send()
        late = asyncio.create_task(host.send(backlog(1, captured_ms=START_MS)))
        await host.photo()
        assert len(vision.images) == 1
    assert (await late)["stored"]
    await host.settle()
    assert len(vision.images) == 3


async def test_more_than_ten_live_frames_a_second_are_refused(home, host):
    for _ in range(limits.LIVE_FRAMES_PER_SECOND):
        await host.send()
    with pytest.raises(TooFastError, match="10 live frames a second"):
        await host.send()
    await host.send(pendant="b")
    home.wait(seconds=1)
    await host.send()


async def test_a_backlog_frame_is_stored_once_at_its_own_time_and_room(home, vision, host):
    presence = host.frames.pendants["a"].presence
    presence.enter("hall", START_MS - 2 * HOUR_MS)
    presence.enter("kitchen", START_MS - 60_000)
    stamp = backlog(7, captured_ms=START_MS - HOUR_MS)
    replies = await asyncio.gather(host.send(stamp), host.send(stamp))
    assert sorted(reply["stored"] for reply in replies) == [False, True]
    await vision.stop()
    assert (await host.send(stamp))["stored"] is False
    [stay] = home.find()["stays"]
    assert (stay["place"], stay["last_seen"], stay["count"]) == (
        "hall",
        "2026-03-04T15:57:00-05:00",
        1,
    )


async def test_a_backlog_frame_from_before_any_known_room_has_no_place(home, host):
    host.frames.pendants["a"].presence.enter("kitchen", START_MS - 60_000)
    await host.send(backlog(1, captured_ms=START_MS - HOUR_MS))
    assert (home.find()["status"], home.find()["place"]) == ("found", None)


async def test_a_live_frame_sent_again_from_the_backlog_counts_once(home, host):
    await host.send(FrameStamp("b1", 3, 9000))
    await host.settle()
    assert (await host.send(backlog(3, uptime_ms=9000)))["stored"] is False
    assert home.find()["stays"][0]["count"] == 1


async def test_uptime_dates_a_backlog_frame_once_its_boot_has_been_heard(home, vision, host):
    detections, vision.detections = vision.detections, []
    await host.send(FrameStamp("b1", 900, uptime_ms=HOUR_MS))
    await host.settle()
    vision.detections = detections
    await host.send(backlog(1, uptime_ms=HOUR_MS // 2))
    assert home.find()["last_seen"] == "2026-03-04T16:27:00-05:00"
    assert (await host.send(backlog(2, uptime_ms=2 * HOUR_MS)))["stored"]
    assert home.find()["last_seen"] == "2026-03-04T16:27:00-05:00"


async def test_an_undatable_frame_is_kept_with_bounds_and_displaces_nothing(home, host):
    await host.send(backlog(1, boot="unheard", uptime_ms=5))
    assert "sometime between 4:57 PM on 2 March and 4:57 PM on 4 March." in home.say()
    await host.photo(place="hall", taken_at="2026-03-03T12:00:00-05:00")
    assert home.find()["place"] == "hall"
    assert "I may also have seen a cup" in home.say()


async def test_with_vision_down_senders_keep_their_images_and_it_recovers(home, vision, host):
    await vision.stop()
    await until(lambda: not host.scheduler.available)
    for attempt in (host.send(), host.send(backlog(1, captured_ms=START_MS)), host.photo()):
        with pytest.raises(VisionDownError, match="cannot be reached"):
            await attempt
    assert home.core.memory.things.things() == []

    await vision.start()
    await until(lambda: host.scheduler.available)
    assert (await host.send(backlog(1, captured_ms=START_MS)))["stored"]
    assert [change is None for change in host.changes] == [True, False, True]


async def test_a_service_whose_model_hangs_stays_down_until_it_can_look(vision, host, monkeypatch):
    monkeypatch.setattr(client, "LOOK_TIMEOUT_S", 0.05)
    vision.may_look.clear()
    with pytest.raises(VisionDownError):
        await host.photo()
    await until(lambda: len(vision.images) > 3)
    assert [change is None for change in host.changes] == [True, False]
    monkeypatch.setattr(client, "LOOK_TIMEOUT_S", 20)
    vision.may_look.set()
    await until(lambda: host.scheduler.available)


async def test_a_failed_health_check_ends_the_look_in_progress(vision, host):
    vision.may_look.clear()
    photo = asyncio.create_task(host.photo())
    await until(lambda: vision.images)
    vision.replies["describe"] = b"nonsense\n"
    with pytest.raises(VisionDownError):
        await asyncio.wait_for(photo, 10)


async def test_a_frame_that_vision_cannot_read_is_counted_and_harms_nothing(vision, host):
    vision.replies["look"] = Event("error", {"code": "damaged_image", "text": "corrupt"})
    await host.send()
    await host.settle()
    assert (host.frames.counts.unreadable, host.scheduler.available) == (1, True)


async def test_after_a_failed_write_live_frames_are_refused_until_one_is_stored(
    home, host, monkeypatch
):
    async def refused():
        home.wait(seconds=60)
        with pytest.raises(DiskFullError, match="disk is full"):
            await host.send()
        await host.settle()

    with monkeypatch.context() as patch:
        patch.setattr(home.core.ingest, "see", Mock(side_effect=DiskFullError("The disk is full.")))
        await host.send()
        await host.settle()
        await refused()
        await refused()
    await refused()
    assert home.find()["status"] == "found"
    await host.send()


async def test_only_so_many_photos_wait(home, vision, host):
    vision.may_look.clear()
    photos = [asyncio.create_task(host.photo()) for _ in range(limits.WAITING_IMAGES + 1)]
    [refused], _ = await asyncio.wait(photos, return_when=asyncio.FIRST_COMPLETED)
    assert isinstance(refused.exception(), BusyError)
    await host.send()
    vision.may_look.set()
    await asyncio.wait(photos)
    await host.settle()
    assert home.find()["stays"][0]["count"] == limits.WAITING_IMAGES + 1


@pytest.mark.parametrize(
    ("exif", "taken_at", "last_seen"),
    [
        (None, None, "2026-03-04T16:57:00-05:00"),
        ("2026-03-01T09:00:00", None, "2026-03-01T09:00:00-05:00"),
        ("2026-03-01T09:00:00+01:00", None, "2026-03-01T03:00:00-05:00"),
        ("2026-03-01T09:00:00", "2026-03-02T12:00:00Z", "2026-03-02T07:00:00-05:00"),
        ("1998-12-01T09:00:00", None, "1998-12-01T09:00:00-05:00"),
        ("1955-12-01T09:00:00", None, "1970-01-01T19:00:00-05:00"),
        ("2031-01-01T00:00:00", None, "2026-03-04T16:57:00-05:00"),
        ("0001-01-01T00:00:00", None, "2026-03-04T16:57:00-05:00"),
    ],
)
async def test_a_photo_is_dated_by_the_sender_then_by_exif(
    home, vision, host, exif, taken_at, last_seen
):
    vision.taken_at = exif
    await host.photo(taken_at=taken_at)
    assert home.find()["last_seen"] == last_seen


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04T21:57:00Z",
        "2026-03-04t21:57:00.000z",
        "2026-03-04 22:57:00+01:00",
        "2026-03-04T22:57:00 01:00",
        "2026-03-04T22:57:00.000 0100",
        "2026-03-04T21:57:59Z",
    ],
)
def test_taken_at_is_read_in_its_usual_spellings(text):
    assert photo_time(text, START_MS) == START_MS


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("2026-03-04T16:57:00", "bad_time"),
        ("yesterday", "bad_time"),
        ("0001-01-01T00:00:00+14:00", "bad_time"),
        ("2026-03-04T21:58:01Z", "future_time"),
    ],
)
def test_a_bad_taken_at_is_refused(text, code):
    with pytest.raises(BadInputError, match="taken_at") as caught:
        photo_time(text, START_MS)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("Seq", "-1", "whole number"),
        ("Seq", "9" * 19, "whole number"),
        ("Seq", None, "needs"),
        ("Uptime-Ms", "\u0663", "whole number"),
        ("Boot", "x" * 129, "128"),
        ("Boot", "\udcff", "printable"),
        ("Backlog", "yes", "must be 1"),
        ("Captured-At", str(START_MS + HOUR_MS), "3600 s in the future"),
        ("Captured-At", str(START_MS // 1000), "not seconds"),
    ],
    ids=ascii,
)
def test_a_bad_header_is_named(name, value, cause):
    fields = {"Boot": "b", "Seq": "1", "Backlog": "1", name: value}
    headers = {f"X-Loci-{key}": text for key, text in fields.items() if text is not None}
    with pytest.raises(BadInputError, match=f"X-Loci-{name}") as caught:
        frame_stamp(headers, START_MS)
    assert cause in str(caught.value)
