import asyncio
import io

import pytest
from homeassistant.components import persistent_notification

from custom_components.loci.loci_core import limits
from custom_components.loci.loci_core.errors import StoreError
from custom_components.loci.routes import base
from tests.glue.user import JPEG, TOKEN


async def refusal(reply):
    body = await reply.json()
    assert body.keys() == {"error", "message"}
    assert body["message"]
    return reply.status, body["error"]


async def chunked(size):
    yield JPEG
    for _ in range(size // 65536):
        yield bytes(65536)


async def test_a_photo_is_answered_with_what_was_stored(user):
    reply = await user.photo(place="the desk drawer", taken_at="2026-01-02T03:04:05+00:00")
    body = await reply.json()
    assert (reply.status, body["place"], body["text"]) == (200, "desk drawer", [])
    assert body["things"][0] == {"name": "cup", "certainty": "sure", "box": [0.3, 0.5, 0.4, 0.62]}
    assert (await user.find())["last_seen"] == "2026-01-01T19:04:05-08:00"


async def test_a_live_frame_may_be_chunked_and_is_told_the_pace(user):
    reply = await user.frame(chunked(200_000), Boot="b", Seq=1, Uptime_Ms=1000)
    body = await reply.json()
    assert (reply.status, body["interval_ms"], body["commands"]) == (202, 500, [])


@pytest.mark.parametrize(
    ("route", "request_", "expected"),
    [
        ("frame", {"data": b""}, (400, "empty_image")),
        ("frame", {"data": JPEG[:-500]}, (400, "damaged_image")),
        ("frame", {"data": b"hello"}, (415, "not_an_image")),
        ("frame", {"token": None}, (401, "missing_token")),
        ("frame", {"token": "wrong"}, (401, "wrong_token")),
        ("frame", {"Seq": "x"}, (400, "bad_header")),
        (
            "frame",
            {"Backlog": 1, "Boot": "b", "Seq": 1, "Captured_At": 10**14},
            (400, "future_time"),
        ),
        ("photo", {"data": b""}, (400, "empty_image")),
        ("photo", {"data": b"hello"}, (415, "not_an_image")),
        ("photo", {"token": None}, (401, "missing_token")),
        ("photo", {"token": TOKEN}, (401, "wrong_token")),
        ("photo", {"taken_at": "2999-01-01T00:00:00Z"}, (400, "future_time")),
        ("photo", {"place": "x" * 501}, (400, "too_long")),
        ("photo", {"room": "kitchen"}, (400, "unknown_parameter")),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else None,
)
async def test_bad_input_is_named_and_never_reaches_vision(user, vision, route, request_, expected):
    assert await refusal(await getattr(user, route)(**request_)) == expected
    assert vision.images == []
    assert (await user.find())["status"] == "never_seen"


@pytest.mark.parametrize(
    ("route", "limit"), [("frame", limits.FRAME_BYTES), ("photo", limits.PHOTO_BYTES)]
)
async def test_the_size_limit_holds_with_and_without_a_declared_length(user, route, limit):
    post = getattr(user, route)
    assert await refusal(await post(io.BytesIO(JPEG.ljust(limit + 1)))) == (413, "too_large")
    assert await refusal(await post(chunked(limit))) == (413, "too_large")
    assert (await post(io.BytesIO(JPEG.ljust(limit)))).ok


async def test_a_users_token_is_not_a_pendants(user):
    assert await refusal(await user.frame(token=user.token)) == (401, "wrong_token")


async def test_only_a_wrong_user_token_counts_as_a_failed_login(hass, user):
    notifications = persistent_notification._async_get_or_create_notifications(hass)
    await user.frame(token="revoked")
    assert not notifications
    await user.photo(token="guessed")
    assert "http-login" in notifications


async def test_a_stalled_upload_is_given_up(user, monkeypatch):
    monkeypatch.setattr(base, "STALLED_UPLOAD_S", 0.05)

    async def stalling():
        yield JPEG[:100]
        await asyncio.Event().wait()

    assert await refusal(await user.frame(stalling())) == (408, "stalled")


async def test_what_cannot_be_stored_is_refused_so_that_it_is_kept(entry, user, monkeypatch):
    def full(*_, **__):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(entry.runtime_data.companion.ingest, "see", full)
    for reply in (await user.photo(), await user.frame(Backlog=1, Boot="b", Seq=1)):
        assert await refusal(reply) == (503, "store_failed")
        assert reply.headers["Retry-After"] == "5"


async def test_while_unloaded_a_good_token_is_not_rejected(hass, entry, user):
    await hass.config_entries.async_unload(entry.entry_id)
    assert await refusal(await user.frame()) == (503, "unavailable")
    await hass.config_entries.async_setup(entry.entry_id)
    assert (await user.frame()).status == 202
