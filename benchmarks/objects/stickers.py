"""Stickers cut from the real sheet, as Chromium draws it, and held before a poor camera."""

import io
import random
import re
import shutil
from collections import Counter
from dataclasses import asdict

import numpy as np
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

from benchmarks.perception.printed import FRAME, jpeg
from loci_core.objects.stickers import sticker_sheet, stickers
from loci_core.text.codes import in_print_order
from loci_core.vision.view import parse_text
from loci_vision.text.reader import Reader

_GROUND = (150, 145, 135)


def cut_out(sheets: int) -> dict[str, Image.Image]:
    codes, cut = iter(in_print_order(b"bench")), {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=2)
        for _ in range(sheets):
            sheet = sticker_sheet("a4", lambda count: [next(codes) for _ in range(count)]).decode()
            page.set_content(sheet)
            printed = re.findall(r">(\w{4})</text>", sheet)
            for code, outline in zip(printed, page.locator("g rect").all(), strict=True):
                cut[code] = Image.open(io.BytesIO(outline.screenshot())).convert("RGB")
    return cut


def photographed(sticker: Image.Image, width: int, seed: int) -> Image.Image:
    """Return a frame with the sticker so many pixels wide: tilted, blurred, dim and noisy."""
    chance = random.Random(seed)
    frame = Image.new("RGB", FRAME, _GROUND)
    small = sticker.resize((width, width * sticker.height // sticker.width))
    frame.paste(small, (chance.randint(120, 280), chance.randint(110, 220)))
    frame = frame.rotate(chance.uniform(-15, 15), Image.Resampling.BICUBIC, fillcolor=_GROUND)
    pixels = np.asarray(frame.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.2))))
    noisy = pixels * chance.uniform(0.5, 1) + np.random.default_rng(seed).normal(0, 4, pixels.shape)
    return Image.open(io.BytesIO(jpeg(Image.fromarray(noisy.clip(0, 255).astype(np.uint8)), 70)))


def tally(reader: Reader, cut: dict[str, Image.Image], width: int, *, gated: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seed, (code, sticker) in enumerate(cut.items()):
        text = parse_text(asdict(reader.read(photographed(sticker, width, seed), gated=gated)))
        read = [each.code for each in stickers(text) if each.alone]
        counts["read" if read == [code] else "wrong" if read else "missed"] += 1
    return counts
