"""Stickers: the printable sheet, and reading a code in a view as a sighting of its object."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from html import escape
from typing import NamedTuple

from ..language import data
from ..model import Placement, Sighting
from ..positions import PAPERS, check_paper
from ..privacy import Tombstones
from ..readings import SCREENS
from ..text import codes
from ..vision import Box, Detection, Text, View
from .store import ObjectStore

# The layout of a sheet of stickers.
COLUMNS, ROWS = 4, 8
WIDTH_MM, HEIGHT_MM = 45, 28
# The content's height is the same on both papers, and leaves a printer's margins on Letter.
_CONTENT_MM = 255
_HEAD_MM = _CONTENT_MM - ROWS * HEIGHT_MM
_FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif"
# "WW9W" still fits its sticker in the widest of those fonts.
_CODE_MM = 8.5
# Letter spacing, as a longer line is detected from further away. The last symbol is followed by a
# gap too.
_GAP_MM = 2


class Sticker(NamedTuple):
    code: str
    box: Box
    alone: bool
    """The code is alone on its line, as on a sticker and not in a list or on a screen."""


def stickers(text: Text | None) -> list[Sticker]:
    """Return each code once. A line that runs off the side may be part of a longer word."""
    found: dict[str, Sticker] = {}
    for line in text.lines if text else ():
        words = [word.text for word in line.words]
        whole = codes.symbols_of("".join(words))
        alone = codes.is_code(whole) and not line.cut_off & {"left", "right"}
        for code in filter(codes.is_code, (whole, *(word.strip(".,:;()") for word in words))):
            if alone or code not in found:
                found[code] = Sticker(code, Box(*line.box), alone)
    return list(found.values())


def codes_read(text: Text | None) -> list[str]:
    return [sticker.code for sticker in stickers(text)]


def by_stickers(
    store: ObjectStore, view: View, tombstoned: Tombstones
) -> list[tuple[Sighting, Box]]:
    """Return one sighting for each thing whose sticker was read, with where in the view."""
    read = {sticker.code: sticker for sticker in stickers(view.text)}
    if not store.any_with("code", read):
        return []
    objects, found = store.all(), {}
    for one in objects:
        if (sticker := read.get(one.code)) is None or one.thing in tombstoned:
            continue
        is_sure = (
            sticker.alone
            and sum(other.code == one.code for other in objects) == 1
            and (one.thing.name in SCREENS or not _is_on_a_screen(sticker, view.detections))
        )
        # Twins share their stays, so a sighting of one is only of "a" filter, not of this one.
        is_sole = is_sure and sum(other.kind == one.kind for other in objects) == 1
        taught = store.as_individual(one, one.home) if is_sole else None
        box = sticker.box
        setting = Placement(box.x, box.y, strong_count=int(is_sure))
        sighting = Sighting(one.thing, 1.0 if is_sure else 0.5, setting, taught, by_sticker=True)
        if is_sure or (one.thing, taught) not in found:
            found[one.thing, taught] = sighting, box
    return list(found.values())


def joined(seen: Sequence[Sighting], read: Sequence[tuple[Sighting, Box]]) -> list[Sighting]:
    """Merge the detector's sightings with the stickers', keeping one for each thing.

    The detector's is kept unless only the sticker's is strong.
    """
    by_thing = {(each.thing.key, each.taught): each for each in seen}
    for sighting, _ in read:
        other = by_thing.get(key := (sighting.thing.key, sighting.taught))
        if other is None or (sighting.strong and not other.strong):
            by_thing[key] = sighting
        elif sighting.strong:
            by_thing[key] = replace(other, by_sticker=True)
    return list(by_thing.values())


def _is_on_a_screen(sticker: Sticker, detections: Sequence[Detection]) -> bool:
    return any(each.label in SCREENS and each.box.overlap(sticker.box) for each in detections)


def sticker_sheet(
    paper: str, fresh_codes: Callable[[int], list[str]], language: str = data.DEFAULT
) -> bytes:
    """Return a sheet of stickers as SVG.

    The paper is checked first, so an error uses up no codes.
    """
    width, height = PAPERS[check_paper(paper)]
    words = data.load(language, "sheet")["stickers"]
    left, top = (width - COLUMNS * WIDTH_MM) / 2, (height - _CONTENT_MM) / 2
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="0 0 {width:g} {height:g}" font-family="{_FONTS}">',
        f"<title>{escape(words['title'])}</title>",
        f"<style>@page {{ size: {width:g}mm {height:g}mm; margin: 0 }}</style>",
        '<rect width="100%" height="100%" fill="white"/>',
        f'<g transform="translate({left:g} {top:g})">',
        f'<text y="6" font-size="6" font-weight="bold">{escape(words["title"])}</text>',
        *(
            f'<text y="{13 + 5 * number}" font-size="3.3">'
            f"{escape(step.format(width=WIDTH_MM, height=HEIGHT_MM))}</text>"
            for number, step in enumerate(words["steps"])
        ),
        *_stickers(fresh_codes(COLUMNS * ROWS)),
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _stickers(codes: list[str]) -> Iterator[str]:
    """Draw each code alone on its sticker, which is how a camera tells a sticker from a mention."""
    for index, code in enumerate(codes):
        row, column = divmod(index, COLUMNS)
        x, y = column * WIDTH_MM, _HEAD_MM + row * HEIGHT_MM
        yield (
            f'<rect x="{x}" y="{y}" width="{WIDTH_MM}" height="{HEIGHT_MM}" fill="none"'
            ' stroke="#999" stroke-width="0.15"/>'
        )
        baseline = y + HEIGHT_MM / 2 + 0.36 * _CODE_MM
        yield (
            f'<text x="{x + (WIDTH_MM + _GAP_MM) / 2:g}" y="{baseline:g}"'
            f' font-size="{_CODE_MM}" font-weight="bold" letter-spacing="{_GAP_MM}"'
            f' text-anchor="middle">{code}</text>'
        )
