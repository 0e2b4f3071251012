import errno
import io
import os
from sqlite3 import SQLITE_DENY, SQLITE_OK

import numpy as np
import pytest
from PIL import Image, ImageColor

from harness import samples
from loci_core.errors import BadInputError, StoreError
from loci_core.ingest.recorder import Arrival
from loci_core.settings import Preferences
from loci_core.things.pictures import UncheckedError
from loci_core.vision.view import TeachingExample, TeachingResult, View
from tests.core.home import BOWL, CUP, PENDANT, WEAK_CUP, Home, looks, seen

PICTURE = samples.frame_of(samples.COFFEE)


@pytest.fixture
def home(tmp_path):
    home = Home(pictures=tmp_path)
    home.core.set_preferences(Preferences())
    with home.core:
        yield home


def picture_of(home, thing="cup"):
    return home.core.find(thing).as_dict(None, lambda picture_id: picture_id)["picture"]


def test_a_stay_has_one_small_picture_and_no_frame_is_kept(home, tmp_path):
    for _ in range(5):
        home.wait(seconds=1)
        home.show(CUP, place="kitchen", picture=PICTURE)
    [file] = tmp_path.iterdir()
    assert home.core.memory.things.pictures.read(picture_of(home)) == file.read_bytes()
    with Image.open(io.BytesIO(file.read_bytes())) as picture:
        assert picture.size == (320, 240)


def test_it_is_renewed_seldom_and_never_by_a_weaker_or_older_one(home):
    def after(seconds, detection):
        home.wait(seconds=seconds)
        home.show(detection, place="kitchen", source=PENDANT, picture=PICTURE)
        return picture_of(home)

    weak, strong = after(0, WEAK_CUP), after(1, CUP)
    assert weak != strong == after(30, CUP) == after(60, WEAK_CUP) == after(-3600, CUP)
    assert after(3600, CUP) != strong


@pytest.mark.long
def test_the_oldest_go_at_the_cap_and_all_go_when_turned_off(home, tmp_path):
    home.core.set_preferences(Preferences(picture_megabytes=1))
    for number in range(90):
        home.wait(seconds=1)
        home.show(CUP, place=f"shelf {number}", picture=PICTURE)
    sizes = [file.stat().st_size for file in tmp_path.iterdir()]
    assert 1_000_000 - max(sizes) < sum(sizes) <= 1_000_000
    stays = home.core.find("cup").as_dict(None, str)["stays"]
    assert (len(stays), bool(stays[0]["picture"]), stays[-1]["picture"]) == (90, True, None)
    home.core.set_preferences(Preferences(picture_megabytes=0))
    home.show(CUP, picture=PICTURE)
    assert list(tmp_path.iterdir()) == []


def painted(*things):
    """Each thing is a patch of one colour on white."""
    picture = Image.new("RGB", (640, 480), "white")
    for box, colour in things:
        picture.paste(colour, [round(e * n) for e, n in zip(box, picture.size * 2, strict=True)])
    return samples.encode(picture)


def colours_in(picture):
    pixels = np.asarray(Image.open(io.BytesIO(picture)), int)
    near = {name: np.abs(pixels - ImageColor.getrgb(name)).max(2) < 50 for name in COLOURS}
    return {name for name, mask in near.items() if mask.any()}


def shown(home, thing):
    return colours_in(home.core.memory.things.pictures.read(picture_of(home, thing)))


def as_stored_by_the_first_release(home):
    home.core.store.database.fetch("UPDATE pictures SET regions = NULL, writing = NULL")


COLOURS = ("red", "blue", "lime")
SINK = seen("sink", box=(0.2, 0.4, 0.45, 0.7))
KITCHEN = painted((SINK.box, "lime"), (CUP.box, "red"), (BOWL.box, "blue"))


@pytest.mark.parametrize(
    ("thing", "left"),
    [("sink", {"red", "blue"}), ("cup", {"lime", "blue"}), ("bowl", {"lime", "red"})],
)
def test_forgetting_a_thing_takes_only_it_out_of_the_others_pictures(home, tmp_path, thing, left):
    home.show(CUP, BOWL, SINK, place="kitchen", picture=KITCHEN)
    other = "cup" if thing == "sink" else "sink"
    assert shown(home, other) == set(COLOURS)
    home.core.forget(thing)
    assert shown(home, other) == left
    files = [colours_in(file.read_bytes()) for file in tmp_path.iterdir()]
    gone = {"sink": "lime", "cup": "red", "bowl": "blue"}[thing]
    assert len(files) == 2
    assert not any(gone in colours for colours in files)


def test_a_picture_that_never_showed_it_is_untouched(home):
    home.show(SINK, place="kitchen", picture=KITCHEN)
    home.wait(seconds=1)
    home.show(BOWL, place="kitchen", picture=PICTURE)
    home.wait(seconds=1)
    home.show(SINK, place="kitchen", picture=KITCHEN)
    before = picture_of(home, "bowl")
    home.core.forget("sink")
    assert picture_of(home, "bowl") == before


@pytest.mark.parametrize(
    ("thing", "other", "left"), [("sink", "bowl", {"blue"}), ("cup", "sink", None)]
)
def test_a_picture_without_regions_keeps_only_its_own_thing(home, thing, other, left):
    home.show(CUP, BOWL, SINK, place="kitchen", picture=KITCHEN)
    as_stored_by_the_first_release(home)
    home.core.forget(thing)
    home.core.store.database.fetch("UPDATE pictures SET writing = '[]'")
    assert shown(home, other) == left if left else shown(home, other) <= {"lime"}


def striped(box):
    picture = Image.new("RGB", (640, 480), "white")
    left, top, right, bottom = (round(e * n) for e, n in zip(box, (640, 480) * 2, strict=True))
    for x in range(left + 8, right - 16, 24):
        picture.paste("blue", (x, top + 8, x + 8, bottom - 8))
    return samples.encode(picture), (box[:2], (box[2], box[1]), box[2:], (box[0], box[3]))


def test_writing_is_in_no_picture_that_is_kept(home, tmp_path):
    picture, line = striped((0.3, 0.3, 0.6, 0.4))
    view = View((CUP,), 0.9, scene=looks("hall"), picture=picture, writing=(line,))
    home.core.ingest.teach_place(view, home.occasion("hall"))
    example = TeachingExample(picture, (0.2, 0.2, 0.7, 0.5), "model", b"signature")
    home.core.ingest.teach_thing(
        "bank card", TeachingResult(example), view, home.occasion(), Arrival()
    )
    query = "SELECT picture FROM lessons UNION ALL SELECT picture FROM room_views WHERE taught"
    kept = [row[0] for row in home.core.store.database.fetch(query)]
    kept += [file.read_bytes() for file in tmp_path.iterdir()]
    assert colours_in(picture) == {"blue"}
    assert [colours_in(each) for each in kept] == [set()] * 4


def test_no_picture_is_kept_of_a_view_that_was_not_searched_for_writing(home, tmp_path):
    assert home.show(CUP, picture=PICTURE, writing=None).things
    assert list(tmp_path.iterdir()) == []
    example = TeachingExample(PICTURE, (0.2, 0.2, 0.7, 0.5), "model", b"signature")
    with pytest.raises(BadInputError, match="cannot blank"):
        home.core.ingest.teach_thing(
            "card", TeachingResult(example), View((), 0.9), home.occasion(), Arrival()
        )


def test_a_picture_that_was_stored_with_its_writing_is_blanked_only_as_it_is_read(home, tmp_path):
    home.show(CUP, picture=striped((0.3, 0.3, 0.6, 0.4))[0])
    as_stored_by_the_first_release(home)
    [file] = tmp_path.iterdir()
    with pytest.raises(UncheckedError) as withheld:
        shown(home, "cup")
    withheld.value.settle([((0.3, 0), (1, 0), (1, 0.4), (0.3, 0.4))])
    assert (shown(home, "cup"), colours_in(file.read_bytes())) == (set(), {"blue"})


def test_a_missing_picture_or_folder_is_no_fault(home, tmp_path):
    home.show(CUP, picture=PICTURE)
    next(tmp_path.iterdir()).unlink()
    assert home.core.memory.things.pictures.read(picture_of(home)) is None
    tmp_path.rmdir()
    tmp_path.touch()
    assert home.show(BOWL, picture=PICTURE).things
    assert home.core.memory.things.pictures.read("../memory.db") is None


def test_files_that_a_crash_left_behind_go_at_the_next_start(home, tmp_path):
    home.show(CUP, picture=PICTURE)
    kept = list(tmp_path.iterdir())
    (tmp_path / f"{'0' * 32}.jpg").write_bytes(PICTURE)
    home.core.set_preferences(Preferences())
    assert list(tmp_path.iterdir()) == kept


@pytest.mark.parametrize("unreadable", ["folder", "store"])
def test_a_clean_up_that_cannot_read_deletes_nothing(home, monkeypatch, unreadable):
    def refuse(*_):
        raise OSError(errno.EIO, "Input/output error")

    home.show(CUP, picture=PICTURE)
    with home.core.store.database.reading() as sql, monkeypatch.context() as patch:
        if unreadable == "folder":
            for name in ("scandir", "listdir"):
                patch.setattr(os, name, refuse)
        else:
            sql.set_authorizer(
                lambda _, *what: SQLITE_DENY if what[:2] == ("pictures", "id") else SQLITE_OK
            )
        with pytest.raises(StoreError):
            home.core.set_preferences(Preferences())
        sql.set_authorizer(None)
    home.core.set_preferences(Preferences())
    assert home.core.memory.things.pictures.read(picture_of(home))
