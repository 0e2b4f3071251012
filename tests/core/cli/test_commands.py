"""The command against a stand-in service. tests/system runs it installed, with the real one."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from loci_core.cli.main import main
from tests.core.reading import wire
from tests.fake_vision import image


@pytest.fixture
def loci(tmp_path):
    async def run(*arguments):
        environment = {"LOCI_STORE": str(tmp_path / "data" / "memory.db")}
        return await asyncio.to_thread(
            CliRunner().invoke, main, list(map(str, arguments)), env=environment
        )

    return run


async def test_see_takes_folders_and_goes_on_past_a_bad_file(loci, vision, tmp_path):
    photos = tmp_path / "my photos"
    (photos / "later").mkdir(parents=True)
    for name, data in {
        "a.jpg": b"not a photo",
        "._b.jpg": b"macOS",
        "notes.txt": b"text",
        "later/B.JPG": image(),
    }.items():
        (photos / name).write_bytes(data)
    seen = await loci("see", photos, "--place", "kitchen", "--vision", f"127.0.0.1:{vision.port}")
    assert seen.exit_code == 1
    assert seen.stdout == f"{photos}/later/B.JPG: cup, bowl, dining table\n"
    assert "a.jpg: The photo is not an image" in seen.stderr
    assert "1 of 2 photos could not be used" in seen.stderr

    asked = await loci("ask", "where", "is", "my", "mug")
    assert asked.exit_code == 0
    assert asked.stdout.startswith("In the kitchen, on the dining table, seen")


async def test_see_says_that_it_read_text(loci, vision, tmp_path):
    (tmp_path / "a.jpg").write_bytes(image())
    vision.detections, vision.extra = [], {"text": wire("Fuses", "13 A")}
    seen = await loci("see", tmp_path / "a.jpg", "--vision", f"127.0.0.1:{vision.port}")
    assert seen.stdout.endswith("a.jpg: 2 lines of text\n")


async def test_see_says_when_vision_is_down(loci, vision, tmp_path):
    (tmp_path / "a.jpg").write_bytes(image())
    await vision.stop()
    result = await loci("see", tmp_path / "a.jpg", "--vision", f"127.0.0.1:{vision.port}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cannot be reached" in result.stderr


async def test_see_refuses_a_future_time_before_starting_vision(loci, tmp_path):
    (tmp_path / "a.jpg").write_bytes(image())
    result = await loci("see", tmp_path / "a.jpg", "--taken-at", "2999-01-01T00:00:00Z")
    assert result.exit_code == 1
    assert "in the future" in result.stderr


async def test_put_then_ask_needs_no_vision(loci):
    assert (await loci("put", "passport", "safe")).stdout == "OK, your passport is in the safe.\n"
    found = json.loads((await loci("ask", "--json", "where is the passport?")).stdout)["found"]
    assert (found["status"], found["place"], found["source"]) == ("found", "safe", "told")
    assert (await loci("ask", "sing a song")).exit_code == 1


async def test_a_file_that_is_no_store_is_refused_untouched(loci, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes" * 100)
    result = await loci("put", "cup", "hall", "--store", notes)
    assert result.exit_code == 1
    assert str(notes) in result.stderr
    assert notes.read_text() == "my notes" * 100
