import asyncio
import io
import struct
from contextlib import suppress

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from wyoming.event import Event

from loci_core.assistant.vocabulary import send_names
from loci_core.errors import BadInputError
from loci_core.pendants.audio.convert import to_pcm
from loci_core.pendants.audio.wav import SoundReader
from tests.fake_speech import tone, wav
from tests.fuzzing import mutated, seeded


async def converted(data, piece=4097, **options):
    async def pieces():
        for start in range(0, len(data), piece):
            yield data[start : start + piece]

    pcm = b"".join([part async for part in to_pcm(pieces(), max_seconds=30, **options)])
    return np.frombuffer(pcm, "<i2") / 32768


def pitch(samples):
    return np.argmax(abs(np.fft.rfft(samples))) * 16_000 / len(samples)


def chunk(name, body):
    return name + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)


VARIANTS = {
    "raw": wav()[44:],
    **{f"{rate} Hz": wav(rate=rate) for rate in (8000, 11025, 16000, 22050, 44100, 48000, 96000)},
    **{f"{bits} bits": wav(bits=bits) for bits in (8, 24, 32)},
    "float": wav(bits=32, tag=3),
    "double": wav(bits=64, tag=3),
    "stereo": wav(channels=2, rate=44100, bits=24),
    "extensible": wav(bits=24, channels=6, extensible=True),
    **{f"size {size:#x}": wav(size=size) for size in (0, 0xFFFFFFFF, 0x7FFFF000, 0x80000000, 640)},
    "chunks before": wav()[:12] + chunk(b"JUNK", bytes(5001)) + wav()[12:],
    "chunk after": wav() + chunk(b"LIST", b"\x7f" * 999),
    "editor's metadata after": wav() + chunk(b"_PMX", b"<x:xmpmeta/>" * 400),
    "padded": wav(bits=8, samples=tone()[:-1]) + b"\0",
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_wav_reads_the_same_in_tiny_pieces(name):
    def read(piece):
        reader, data = SoundReader(), VARIANTS[name]
        fed = [reader.feed(data[start : start + piece]) for start in range(0, len(data), piece)]
        return np.concatenate([*fed, reader.finish()])

    assert np.array_equal(read(max(7, len(VARIANTS[name]) // 5000)), read(10**7))


@pytest.mark.parametrize("piece", [4097, 10**7])
@pytest.mark.parametrize("name", VARIANTS)
async def test_every_wav_is_heard_like_the_plain_one(name, piece):
    samples = await converted(VARIANTS[name], piece)
    assert abs(len(samples) - 16_000) <= 2
    assert np.abs(samples - tone()[: len(samples)])[200:-200].max() < 0.02


async def test_high_notes_are_filtered_out_and_not_folded_down():
    samples = await converted(wav(rate=48_000, samples=tone(48_000, hertz=15_000)))
    assert np.abs(samples[200:-200]).max() < 0.01


async def test_slower_keeps_the_pitch_and_louder_never_clips():
    slow = await converted(wav(rate=22_050), tempo=0.8)
    assert (len(slow), pitch(slow)) == (pytest.approx(20_000, rel=0.03), pytest.approx(440, abs=3))
    loud = await converted(wav(), gain=3.4)
    assert loud.std() > 1.7 * tone().std()
    assert np.abs(loud).max() < 0.99


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty_audio"),
        (b"where is my cup?", "not_audio"),
        ('{"text": "o\u00f9 est ma tasse"}\n'.encode() * 9, "not_audio"),
        (b"\xff\xd8\xff\xe0" + bytes(999), "not_audio"),
        (b"ID3\x04" + bytes(999), "not_audio"),
        (b"RIFF\0\0\0\0WEBP" + bytes(999), "not_audio"),
        (wav()[:30], "truncated_audio"),
        (wav()[:16_000], "truncated_audio"),
        (wav(tag=2), "bad_audio"),
        (wav()[:24] + bytes(4) + wav()[28:], "bad_audio"),
        (wav()[:12] + wav()[36:], "bad_audio"),
        (wav()[:12] + b"JUNK\xff\xff\xff\x7f" + bytes(99), "bad_audio"),
        (wav()[:12] + chunk(b"JUNK", b"") * 140_000, "bad_audio"),
        (wav() + chunk(b"LIST", bytes(2_000_000)), "bad_audio"),
        (bytes(30 * 32_000 + 2), "audio_too_long"),
        (wav(rate=8000, samples=np.zeros(248_000)), "audio_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_audio_is_named(data, code):
    with pytest.raises(BadInputError) as caught:
        await converted(data)
    assert caught.value.code == code


def recorded(container, codec, rate, **options):
    file = io.BytesIO()
    with av.open(file, "w", container, options) as output:
        stream = output.add_stream(codec, rate, layout="mono", bit_rate=32_000)
        frame = av.AudioFrame.from_ndarray(tone(rate).astype("f4")[None], "flt", "mono")
        frame.sample_rate = rate
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


BARE = {"id3v2_version": "0", "write_xing": "0"}


@pytest.mark.parametrize(
    ("container", "codec", "rate", "options", "named"),
    [
        ("ipod", "aac", 44_100, {}, "M4A"),
        ("adts", "aac", 44_100, {}, "AAC"),
        ("mp3", "mp3", 44_100, {}, "MP3"),
        *(("mp3", "mp3", rate, BARE, "MP3") for rate in (8000, 22_050, 44_100)),
        ("ogg", "libopus", 48_000, {}, "Opus"),
        ("webm", "libopus", 48_000, {}, "WebM"),
        ("asf", "wmav2", 44_100, {}, "WMA"),
        ("flac", "flac", 16_000, {}, "FLAC"),
        ("caf", "pcm_s16le", 16_000, {}, "CAF"),
        ("w64", "pcm_s16le", 16_000, {}, "another kind"),
        ("wav", "pcm_mulaw", 8000, {}, "compressed"),
    ],
)
async def test_a_recorders_own_format_is_named(container, codec, rate, options, named):
    with pytest.raises(BadInputError, match=named):
        await converted(recorded(container, codec, rate, **options), piece=50)


@pytest.mark.parametrize("first", [b"\xff\xfb\x90\x00", b"\xff\xf1\x50\x80", b"\xff\xfb" * 2])
async def test_raw_sound_that_happens_to_begin_like_a_frame_is_heard(first):
    assert len(await converted(first + wav()[48:])) == 16_000


@seeded(150)
@given(
    mutated(wav(rate=8000, samples=tone()[:200], extensible=True), within=80), st.integers(9, 99)
)
def test_a_corrupt_wav_is_sound_or_a_refusal(data, piece):
    with suppress(BadInputError):
        assert len(asyncio.run(converted(data, piece))) <= 16_000


@pytest.mark.parametrize(
    "data", [bytes(30 * 32_000), b"\xff" * 999, wav()[:40] + bytes(4)], ids=len
)
async def test_silence_is_audio(data):
    assert not np.round(await converted(data), 3).any()


@pytest.mark.parametrize(("info", "sent"), [({"loci": {"names": 1}}, True), ({"asr": []}, False)])
async def test_names_go_only_to_a_service_that_asks_for_them(speech, info, sent):
    speech.info = Event("info", info)
    assert await send_names("127.0.0.1", speech.port, ["keys"], ["hall"]) is sent
    assert speech.names == ([{"things": ["keys"], "places": ["hall"]}] if sent else [])
    await speech.stop()
    assert not await send_names("127.0.0.1", speech.port, [], [])
