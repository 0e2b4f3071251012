"""Makes dots, segments and faint displays look more like the print that the networks know."""

import cv2
import numpy as np

from .networks import Pixels


def shrunk(pixels: Pixels, most_pixels: int) -> Pixels:
    height, width = pixels.shape[:2]
    scale = min((most_pixels / (width * height)) ** 0.5, 1)
    size = [max(round(side * scale), 1) for side in (width, height)]
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def thickened(pixels: Pixels) -> Pixels:
    """Spread what is dark by a pixel, which joins dots into strokes."""
    return np.asarray(cv2.erode(pixels, np.ones((3, 3), np.uint8)), np.uint8)


def softened(pixels: Pixels, sigma: float = 1) -> Pixels:
    return np.asarray(cv2.GaussianBlur(pixels, (0, 0), sigma), np.uint8)


def equalised(pixels: Pixels) -> Pixels:
    """Raise the contrast of each part by itself, as a dim display on a bright case needs."""
    grey = cv2.createCLAHE(4, (4, 4)).apply(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))
    return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB), np.uint8)


def black_on_white(strip: Pixels) -> Pixels:
    """Redraw a strip as black on white, whatever its colours, shadows and reflections."""
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    wider_than_a_stroke = np.ones((len(strip) // 3 | 1,) * 2, np.uint8)
    middle = slice(len(strip) // 5, -len(strip) // 5)
    contrast = grey[middle].astype(float) - cv2.medianBlur(grey, len(strip) | 1)[middle]
    hat = cv2.MORPH_TOPHAT if (contrast**3).sum() > 0 else cv2.MORPH_BLACKHAT
    ink = cv2.morphologyEx(grey, hat, wider_than_a_stroke).astype(np.float32)
    faint, full = np.percentile(ink[middle], (40, 97))
    drawn = 255 - 255 * np.clip((ink - faint) / max(full - faint, 1), 0, 1)
    return np.asarray(cv2.cvtColor(drawn.astype(np.uint8), cv2.COLOR_GRAY2RGB), np.uint8)


def deslanted(strip: Pixels, slant: float = 0.2) -> Pixels:
    height, width = strip.shape[:2]
    shear = np.array([[1, slant, -slant * height / 2], [0, 1, 0]], np.float32)
    level = cv2.warpAffine(strip, shear, (width, height), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(level, np.uint8)
