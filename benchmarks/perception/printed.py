"""Printed labels whose every character is known, as a poor camera would see them."""

import io
import random
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FRAME = (640, 480)
_PAPER, _INK = (232, 228, 218), (30, 30, 40)


def label(
    lines: Sequence[str],
    size: float = 30,
    at: tuple[float, float] = (110, 130),
    on: Image.Image | None = None,
    font: str | None = None,
) -> Image.Image:
    image = on or Image.new("RGB", FRAME, _PAPER)
    face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    for index, line in enumerate(lines):
        ImageDraw.Draw(image).text((at[0], at[1] + 1.5 * size * index), line, _INK, face)
    return image


def jpeg(image: Image.Image, quality: int = 90) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def poor_dose(seed: int, font: str | None = None) -> tuple[bytes, list[str]]:
    """Return a small, tilted, blurred and noisy label, and the numbers on it."""
    chance = random.Random(seed)
    numbers = [
        chance.choice(["0.5", "2.5", "7.5", "12.5", "1.25", "25", "75", "125", "300", "850"]),
        str(chance.randint(1, 9)),
        str(chance.randint(10, 99)),
    ]
    lines = ["Strength {} mg", "Take {} every day", "Contains {} tablets"]
    size = chance.uniform(9, 26)
    image = label(
        [a.format(b) for a, b in zip(lines, numbers, strict=True)], size, (180, 170), font=font
    )
    image = image.rotate(chance.uniform(-12, 12), Image.Resampling.BICUBIC, fillcolor=_PAPER)
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(size * chance.uniform(0.02, 0.11))))
    shaken = np.mean([np.roll(pixels, step, 1) for step in range(chance.randint(1, 4))], axis=0)
    noisy = shaken * chance.uniform(0.4, 1) + np.random.default_rng(seed).normal(0, 4, shaken.shape)
    return jpeg(Image.fromarray(noisy.clip(0, 255).astype(np.uint8)), 60), numbers


def clean_print(seed: int) -> tuple[bytes, str]:
    """Return a sharp label or sign, and what it says."""
    chance = random.Random(seed)
    number = chance.randint
    lines = chance.choice(
        [
            [
                f"Warfarin {number(1, 20) / 2:g} mg",
                f"Take {number(1, 4)} tablets daily",
                f"EXP {number(1, 12):02}/{number(2025, 2032)}",
            ],
            [f"Tel 0{number(1000, 9999)} {number(100_000, 999_999)}"],
            [f"Apples {number(1, 9)} x {number(10, 999) / 100:.2f}", f"Total {number(1, 99)}.50"],
            [f"{number(5, 500)} ml", f"LOT A{number(1000, 99_999)}"],
            [f"Room {number(1, 400)}"],
            [f"{number(1, 28):02}/{number(1, 12):02}/{number(2020, 2030)}"],
            [f"{number(10, 2000) / 10}"],
            [f"{number(10, 999)}"],
        ]
    )
    return jpeg(label(lines, chance.uniform(18, 40), (60, 130))), " ".join(lines)
