"""Seven-segment displays and dot-matrix print whose every digit is known."""

import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from .printed import FRAME, jpeg

Colour = tuple[int, int, int]

# Each segment's ends, in a cell that is 1 wide and 2 high.
_SEGMENTS = {
    "a": (0, 0, 1, 0),
    "b": (1, 0, 1, 1),
    "c": (1, 1, 1, 2),
    "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2),
    "f": (0, 0, 0, 1),
    "g": (0, 1, 1, 1),
}
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
# Ground and ink: two kinds of LCD, two of LED, and a backlit one.
_LOOKS: tuple[tuple[Colour, Colour], ...] = (
    ((170, 182, 160), (25, 30, 30)),
    ((225, 228, 225), (20, 20, 25)),
    ((15, 10, 10), (255, 50, 40)),
    ((10, 12, 15), (235, 245, 255)),
    ((70, 140, 235), (15, 20, 50)),
)
# Seven rows of five dots, each row a digit in base 32.
_DOTS = {
    **dict(zip("01234", ["ehhhhhe", "4c4444e", "eh1248v", "v2421he", "26aiv22"], strict=True)),
    **dict(zip("56789", ["vgu11he", "68guhhe", "v124888", "ehhehhe", "ehhf12c"], strict=True)),
    "/": "01248g0",
    ".": "00000cc",
    "-": "000v000",
    " ": "0000000",
    "E": "vgguggv",
    "X": "hha4ahh",
    "P": "uhhuggg",
    "L": "ggggggv",
    "T": "v444444",
}
_FINE = 3


def seven_segment(
    text: str,
    height: float = 120,
    slant: float = 0.15,
    stroke: float = 0.12,
    gap: float = 0.02,
    look: int = 0,
    width: float = 0.5,
) -> Image.Image:
    """`stroke`, `gap` and `width` are in heights. A point takes no cell of its own."""
    ground, ink = _LOOKS[look]
    image = Image.new("RGB", (FRAME[0] * _FINE, FRAME[1] * _FINE), ground)
    pitch, half = width + 2.6 * stroke, stroke / 2
    left = -(pitch * (sum(map(str.isdigit, text)) - 1) + width) / 2

    def fill(*points: tuple[float, float]) -> None:
        placed = np.array([(x - slant * (y - 0.5), y - 0.5) for x, y in points]) * height * _FINE
        ImageDraw.Draw(image).polygon((placed + np.array(image.size) / 2).ravel().tolist(), ink)

    for char in text:
        if not char.isdigit():
            x = left - 1.3 * stroke
            for y in (1,) if char == "." else (0.3, 0.7):
                turns = np.linspace(0, 2 * np.pi, 12)
                fill(*zip(x + half * np.cos(turns), y + half * np.sin(turns), strict=True))
            continue
        for name in _LIT[int(char)]:
            x0, y0, x1, y1 = _SEGMENTS[name]
            along = np.array([x1 - x0, y1 - y0])
            start = np.array([left + x0 * width, y0 / 2]) + gap * along
            end = np.array([left + x1 * width, y1 / 2]) - gap * along
            tip, side = half * along, half * along[::-1]
            fill(
                start,
                start + tip + side,
                end - tip + side,
                end,
                end - tip - side,
                start + tip - side,
            )
        left += pitch
    return image.reduce(_FINE)


def thermometer(text: str, degrees: float) -> Image.Image:
    """A slanted, backlit display with a small unit, held askew."""
    ground, ink = _LOOKS[4]
    image = seven_segment(text, height=60, slant=0.25, stroke=0.1, gap=0.01, look=4, width=0.55)
    ImageDraw.Draw(image).text((411, 240), "°C", ink, ImageFont.load_default(18))
    return image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=ground)


def dot_matrix(text: str, pitch: float = 6, dot: float = 0.8, seed: int = 0) -> Image.Image:
    """An ink jet's print: its dots stray a little, and now and then one is missing."""
    chance = random.Random(seed)
    image = Image.new("RGB", (FRAME[0] * _FINE, FRAME[1] * _FINE), (235, 232, 222))
    across, slant = pitch * chance.uniform(0.7, 1.1), chance.uniform(-0.1, 0.2)
    left = (FRAME[0] - across * 6.5 * len(text)) / 2
    for index, char in enumerate(text):
        for row, bits in enumerate(_DOTS[char]):
            for column in range(5):
                if int(bits, 32) >> (4 - column) & 1 and chance.random() > 0.02:
                    x = left + across * (6.5 * index + column - slant * row + chance.gauss(0, 0.08))
                    y = FRAME[1] / 2 + pitch * (row - 3 + chance.gauss(0, 0.08))
                    centre, radius = (x * _FINE, y * _FINE), dot * pitch * _FINE / 2
                    ImageDraw.Draw(image).circle(centre, radius, (30, 30, 40))
    return image.reduce(_FINE)


def some_display(seed: int) -> tuple[bytes, str]:
    """Return a photo of a thermometer, a scale, a meter or a clock, and what it shows."""
    chance = random.Random(seed)
    text = chance.choice(
        [
            f"{chance.uniform(10, 42):.1f}",
            f"{chance.uniform(2, 199):.1f}",
            f"{chance.uniform(0, 30):.2f}",
            f"{chance.randint(40, 400)}",
            f"{chance.randint(1, 23)}:{chance.randint(0, 59):02}",
        ]
    )
    image = seven_segment(
        text,
        height=chance.uniform(30, 130),
        slant=chance.choice([0, 0.08, 0.15, 0.22]),
        stroke=chance.uniform(0.08, 0.17),
        gap=chance.uniform(0.005, 0.035),
        look=chance.randrange(len(_LOOKS)),
        width=chance.uniform(0.4, 0.55),
    )
    return _photographed(image, seed), text


def some_date(seed: int) -> tuple[bytes, str]:
    """Return a photo of a packet's date or lot number, and what it says."""
    chance = random.Random(seed)
    day, month, year = chance.randint(1, 28), chance.randint(1, 12), chance.randint(20, 32)
    text = chance.choice(
        [
            f"{month:02}/20{year}",
            f"EXP {month:02}/{year}",
            f"{day:02}.{month:02}.{year}",
            f"20{year}-{month:02}",
            f"L{chance.randrange(10**6):06}",
        ]
    )
    image = dot_matrix(text, chance.uniform(3, 8), chance.uniform(0.5, 1.2), seed)
    return _photographed(image, seed), text


def _photographed(image: Image.Image, seed: int) -> bytes:
    chance = np.random.default_rng(seed)
    image = image.rotate(
        chance.uniform(-8, 8), Image.Resampling.BICUBIC, fillcolor=image.getpixel((0, 0))
    )
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 1.5))))
    noisy = pixels * chance.uniform(0.6, 1) + chance.normal(0, 3, pixels.shape)
    return jpeg(Image.fromarray(noisy.clip(0, 255).astype(np.uint8)), 75)
