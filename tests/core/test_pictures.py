import errno
import io
import os
from sqlite3 import SQLITE_DENY, SQLITE_OK

import pytest
from PIL import Image

from harness import samples
from loci_core.errors import StoreError
from loci_core.preferences import Preferences
from tests.core.home import BOWL, CUP, PENDANT, WEAK_CUP, Home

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
    assert home.core.picture(picture_of(home)) == file.read_bytes()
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


def test_forgetting_a_thing_takes_every_picture_that_may_show_it(home, tmp_path):
    home.show(BOWL, place="hall", picture=PICTURE)
    home.wait(seconds=1)
    home.show(CUP, BOWL, place="kitchen", picture=PICTURE)
    home.core.forget("cup")
    assert (len(list(tmp_path.iterdir())), picture_of(home, "bowl")) == (1, None)


def test_a_missing_picture_or_folder_is_no_fault(home, tmp_path):
    home.show(CUP, picture=PICTURE)
    next(tmp_path.iterdir()).unlink()
    assert home.core.picture(picture_of(home)) is None
    tmp_path.rmdir()
    tmp_path.touch()
    assert home.show(BOWL, picture=PICTURE).things
    assert home.core.picture("../memory.db") is None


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
    with home.core._database.reading() as sql, monkeypatch.context() as patch:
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
    assert home.core.picture(picture_of(home))
