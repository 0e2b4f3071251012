import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter

from harness import samples
from loci_core.vision.gate import Flaw, Motion, thumbnail_of

PHOTOS = pytest.mark.parametrize("photo", samples.PLACES, ids=lambda path: path.stem)


def frame(photo, left=40, turn=0, light=1.0, noise=4, change=lambda picture: picture):
    wide = change(samples.picture_of(photo, (768, 576))).rotate(turn, Image.Resampling.BICUBIC)
    pixels = np.asarray(wide.crop((left, 40, left + 640, 520)), np.float32) * light
    pixels += noise * np.random.default_rng([left, int(light * 100)]).standard_normal(pixels.shape)
    return thumbnail_of(samples.encode(Image.fromarray(pixels.clip(0, 255).astype(np.uint8))))


def with_keys(picture):
    picture.paste(samples.picture_of(samples.MOTORCYCLE, (64, 44)), (420, 130))
    return picture


@PHOTOS
@pytest.mark.parametrize("light", [1.0, 0.3])
def test_an_ordinary_frame_passes_even_in_dim_light(photo, light):
    assert frame(photo, light=light).flaw is None


@PHOTOS
def test_darkness_is_a_flaw_however_noisy(photo):
    assert frame(photo, light=0.04, noise=8).flaw is Flaw.DARK


@PHOTOS
def test_so_is_a_bright_frame_with_nothing_in_it(photo):
    assert frame(photo, change=lambda p: ImageEnhance.Contrast(p).enhance(0.02)).flaw is Flaw.DARK


@PHOTOS
@pytest.mark.parametrize("radius", [(8, 8), (16, 0), (0, 16)], ids=["focus", "turn", "step"])
def test_blur_in_any_direction_is_a_flaw(photo, radius):
    blurred = frame(photo, noise=2, change=lambda p: p.filter(ImageFilter.BoxBlur(radius)))
    assert blurred.sharpness < frame(photo).sharpness / 1.6
    heavier = ImageFilter.GaussianBlur(radius)
    assert frame(photo, noise=2, change=lambda p: p.filter(heavier)).flaw is Flaw.BLURRED


@PHOTOS
def test_sway_and_exposure_are_no_change(photo):
    assert frame(photo, left=58, turn=1, light=0.85).motion_since(frame(photo)) is Motion.NONE


@PHOTOS
def test_a_small_thing_that_comes_or_goes_is_a_change(photo):
    without, there = frame(photo), frame(photo, left=50, change=with_keys)
    assert (there.motion_since(without), without.motion_since(there)) == (Motion.WITHIN,) * 2


def test_turning_away_is_a_move():
    assert frame(samples.CAT, left=0).motion_since(frame(samples.CAT, left=120)) is Motion.MOVED
    assert frame(samples.CAT).motion_since(frame(samples.COFFEE)) is Motion.MOVED


@pytest.mark.parametrize("size", [(1, 1), (2000, 3), (3, 2000)])
@pytest.mark.parametrize("mode", ["RGB", "P", "I;16", "LA"])
def test_any_shape_and_mode_can_be_judged(size, mode):
    thumbnail = thumbnail_of(samples.encode(Image.new(mode, size), "PNG"))
    assert thumbnail.flaw is Flaw.DARK
    assert thumbnail.motion_since(thumbnail) is Motion.NONE
