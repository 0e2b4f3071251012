"""Makes frames from a photo: in other light, shaken, walked through, or with a thing changed."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from harness import samples
from loci_core.vision.view import Box

Pixels = NDArray[np.uint8]
Random = np.random.Generator

WIDTH, HEIGHT = SIZE = 640, 480
# Every frame is enlarged this much, so that a shake brings no border into view.
_ZOOM = 1.06
_SHAKE = 0.02
_Y, _X = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32) / WIDTH


@dataclass(frozen=True)
class Light:
    gain: NDArray[np.float32]
    gamma: float
    noise: float


def light(random: Random, *, shadow: bool = False) -> Light:
    """Another exposure and colour, and a lamp somewhere. A shadow has an edge."""
    x, y = random.uniform(0, 1), random.uniform(0, 0.75)
    lamp = 1 + random.uniform(-0.3, 0.5) * np.exp(-((_X - x) ** 2 + (_Y - y) ** 2) / 0.12)
    if shadow:
        angle = random.uniform(0, 2 * np.pi)
        across = (_X - 0.5) * np.cos(angle) + (_Y - 0.375) * np.sin(angle)
        edge = np.clip((across - random.uniform(-0.2, 0.2)) / random.uniform(0.01, 0.05), 0, 1)
        lamp *= 1 - random.uniform(0.2, 0.45) * edge
    warmth = random.uniform(-0.12, 0.12)
    gain = lamp[..., None] * random.uniform(0.55, 1.35) * np.array([1 + warmth, 1, 1 - warmth])
    return Light(gain.astype(np.float32), random.uniform(0.85, 1.2), random.uniform(2, 7))


def frame(scene: Pixels, lit: Light, random: Random) -> bytes:
    """Shift by up to 2% of the view, turn by up to a degree, and blur by up to 3 pixels."""
    curve = (255 * (np.arange(256) / 255) ** lit.gamma).astype(np.float32)
    turn = cv2.getRotationMatrix2D(
        (WIDTH / 2, HEIGHT / 2), random.uniform(-1, 1), _ZOOM * random.uniform(0.995, 1.005)
    )
    turn[:, 2] = turn[:, 2] + random.uniform(-_SHAKE, _SHAKE, 2) * SIZE
    shaken = cv2.warpAffine(curve[scene] * lit.gain, turn, SIZE, borderMode=cv2.BORDER_REFLECT)
    blurred = cv2.blur(shaken, (int(random.integers(1, 4)), int(random.integers(1, 4))))
    noisy = blurred + lit.noise * random.standard_normal(blurred.shape, np.float32)
    picture = Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
    return samples.encode(picture, quality=int(random.integers(65, 90)))


def still(scene: Pixels) -> bytes:
    """The photo as it is, for finding what the detector sees in it."""
    return samples.encode(Image.fromarray(scene))


def is_always_in_view(box: Box) -> bool:
    margin = (1 - 1 / _ZOOM) / 2 + _SHAKE
    return min(box.left, box.top, 1 - box.right, 1 - box.bottom) > margin


def painted_out(scene: Pixels, box: Box) -> Pixels:
    mask = np.zeros(scene.shape[:2], np.uint8)
    mask[_within(box)] = 1
    return np.asarray(cv2.inpaint(scene, mask, 4, cv2.INPAINT_TELEA), np.uint8)


def shifted(scene: Pixels, box: Box, across: float) -> Pixels:
    """Paint the thing out, and put it down further along."""
    mask = np.zeros(scene.shape[:2], np.float32)
    mask[_within(box)] = 1
    step = round(across * WIDTH)
    soft = np.roll(cv2.blur(mask, (5, 5)), step, axis=1)[..., None]
    return (soft * np.roll(scene, step, axis=1) + (1 - soft) * painted_out(scene, box)).astype("u1")


def walked_through(scene: Pixels, x: float) -> Pixels:
    """Put a person, cut from a portrait, in front of the scene."""
    person = np.asarray(samples.picture_of(samples.COFFEE.with_name("astronaut.png"), (440, 440)))
    cut = np.zeros(person.shape[:2], np.float32)
    cv2.ellipse(cut, (195, 100), (62, 85), 0, 0, 360, 1, -1)
    cv2.ellipse(cut, (175, 380), (135, 215), 0, 0, 360, 1, -1)
    place = np.array([[1, 0, x * WIDTH - 185], [0, 1, 40]], np.float32)
    soft = cv2.warpAffine(cv2.blur(cut, (3, 3)), place, SIZE)[..., None]
    return (soft * cv2.warpAffine(person, place, SIZE) + (1 - soft) * scene).astype(np.uint8)


def _within(box: Box) -> tuple[slice, slice]:
    margin_px = 4
    left, top, right, bottom = (round(edge * n) for edge, n in zip(box, SIZE * 2, strict=True))
    return np.s_[
        max(top - margin_px, 0) : bottom + margin_px, max(left - margin_px, 0) : right + margin_px
    ]
