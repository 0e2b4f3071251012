"""Finds the lines in an image, reads each the right way up, and says what stood in the way."""

import math
import re
from bisect import bisect
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from statistics import median

import numpy as np
from PIL import Image

from ..runtime import return_freed_memory
from .ctc import CtcDecoder, Transcript
from .filters import equalised, shrunk, softened, thickened
from .networks import Networks, Pixels
from .order import Piece, headings, in_reading_order
from .orientation import is_number, may_be_number
from .regions import Region, are_apart, combined, is_covered, regions
from .voting import Rereader, least_sure_digit, may_have_number

_GATE_PIXELS = 320 * 256
_GLANCE_PIXELS = 640 * 512
_READ_PIXELS = 1024 * 768
_ENLARGED = 1.5
# At this low resolution, the segments of a display merge into whole digits.
_COARSE_PIXELS = 36_000
_LARGE_LINES = 3
_MOST_FRAGMENTS = 12
# Limits on the time spent. Work is the sum of each line's length in line heights, plus a fixed cost
# for each line. A full page of print comes to about 3,000.
_GLANCE_WORK = 300
_READ_WORK = 3500
_WORK_PER_LINE = 8
_GLANCE_FULL_VOTES = 1
_READ_FULL_VOTES = 2

# Clutter gives a stray character or two, so an image has text only if one line is this good.
_ANCHOR_LETTERS = 3
_ANCHOR_CONFIDENCE = 0.9
_LINE_CONFIDENCE = 0.6
_CLEAR_WORD = 0.97
_TRIED_BOTH_WAYS = 3
# The most width per character, in line heights. Widely spaced capitals take 1.
_WIDEST = 1.4
# In pixels of a region's height, which is about one and a half times that of its capitals.
_SMALL = 14
_TALLER = 1.2
_LOWER = 0.7
# In line heights. If a character is this near the image's edge, more may be cut off.
_EDGE = 0.6
# In line heights. A step between two characters that is in this range could hide a third, and is
# too small to be a gap between columns.
_HIDING_STEPS = (1.0, 3.0)
_CHARACTER = 0.6


@dataclass(frozen=True)
class Line:
    text: str
    confidences: list[float]
    """One for each character."""
    box: tuple[float, float, float, float]
    cut_off: list[str]
    """The sides of the image that it runs into: left, top, right, bottom."""


@dataclass(frozen=True)
class Text:
    lines: list[Line]
    """In reading order."""
    unread: int = 0
    """How many more lines there seem to be."""
    too_small: bool = False


@dataclass(frozen=True)
class _Recognised:
    region: Region
    transcript: Transcript
    may_be_turned: bool = False
    """True if no word shows which way is up."""


class Reader:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._decoder = CtcDecoder(networks.alphabet)

    def read(self, image: Image.Image, *, gated: bool) -> Text:
        """With `gated`, stop early if a low-resolution pass finds no line, and read fewer lines."""
        pixels = np.asarray(image)
        if gated and not any(region.is_long for region in self._find(pixels, _GATE_PIXELS)):
            return Text([])
        found = self._find(pixels, _GLANCE_PIXELS)
        if not gated:  # Small print shows only on a fine grid, and blurred print on a coarse one.
            return_freed_memory()
            found = combined(self._find(pixels, _READ_PIXELS, _ENLARGED), found)
            found = self._with_whole_numbers(pixels, found)
        work = accumulate(region.length / region.height + _WORK_PER_LINE for region in found)
        chosen = found[: bisect(list(work), _GLANCE_WORK if gated else _READ_WORK)]
        angle, reads = self._read_all(pixels, chosen)
        if not gated:
            reads = [self._refined(pixels, read) for read in reads]
        good = [read for read in reads if _is_legible(read.transcript) and _is_whole(read)]
        checked = self._voted(
            pixels, good, found, _GLANCE_FULL_VOTES if gated else _READ_FULL_VOTES
        )
        if not any(_is_anchor(read.transcript) for read in (*good, *checked)):
            good = checked = []
        missed = [read.region for read in reads if read not in good] + found[len(chosen) :]
        unread = [region for region in missed if region.is_long and region.score > 0.75]
        # A display's digits are few, but larger than the words beside them.
        tallest = max((read.region.height for read in good), default=math.inf)
        unread += [r for r in missed if not r.is_long and r.score > 0.85 and r.height > 2 * tallest]
        heights = [region.height for region in (*unread, *(read.region for read in good))]
        return_freed_memory()
        return Text(
            lines=_lines(checked, angle, pixels),
            unread=len(unread),
            too_small=bool(heights) and median(heights) < _SMALL,
        )

    def _find(self, pixels: Pixels, most_pixels: int, most_scale: float = 1) -> list[Region]:
        height, width = pixels.shape[:2]
        return regions(self._networks.text_map(pixels, most_pixels, most_scale), width, height)

    def _with_whole_numbers(self, pixels: Pixels, found: list[Region]) -> list[Region]:
        """Find large dotted or segmented numbers. A fine grid sees only parts: 13 of 113."""
        height, width = pixels.shape[:2]
        small = shrunk(pixels, _GATE_PIXELS)
        for view in (thickened(small), equalised(softened(shrunk(small, _COARSE_PIXELS)))):
            lines = regions(self._networks.text_map(view, _GATE_PIXELS, 1), width, height)
            for line in lines[:_LARGE_LINES]:
                parts = [region for region in found if region.overlaps(line)]
                if len(parts) > _MOST_FRAGMENTS or any(
                    part.length > line.length - line.height / 2 and part.height < 1.5 * line.height
                    for part in parts
                ):
                    continue
                whole = self._recognise(pixels, line.facing(0)).transcript
                if sum(map(str.isdigit, whole.text)) > 1 and _number_score(whole) > sum(
                    _number_score(self._recognise(pixels, part.facing(0)).transcript)
                    for part in parts
                ):
                    found = [line, *(region for region in found if region not in parts)]
        return found

    def _recognise(self, pixels: Pixels, region: Region) -> _Recognised:
        return _Recognised(region, self._recognise_strip(region.strip(pixels)))

    def _recognise_strip(self, strip: Pixels) -> Transcript:
        return self._decoder.decode(self._networks.character_probs(strip))

    def _read_all(self, pixels: Pixels, found: list[Region]) -> tuple[float, list[_Recognised]]:
        """Return the direction in which the page reads, and each line."""
        tried = [self._each_way(pixels, region.facing(0)) for region in found[:_TRIED_BOTH_WAYS]]
        if not tried:
            return 0, []
        # The lines that read much better one way than another decide for those that do not.
        worded = list(filter(_has_words, tried))
        leader = max(
            worded or tried[:1], key=lambda w: w[0].transcript.weight - w[1].transcript.weight
        )
        angle = leader[0].region.angle
        is_settled = bool(worded) and not _is_tied(leader)
        reads = []
        for index, region in enumerate(found):
            along = region.facing(angle)
            ways = tried[index] if index < len(tried) else [self._recognise(pixels, along)]
            read = max(ways, key=lambda way: math.cos(way.region.angle - angle))
            follows = is_settled and math.cos(along.angle - angle) > 0.7
            if not follows or (region.is_long and read.transcript.confidence < _ANCHOR_CONFIDENCE):
                ways = ways if len(ways) > 1 else self._each_way(pixels, along, read)
                is_open = _is_tied(ways) or may_be_number(ways[0].transcript)
                if not _is_tied(ways) and not (follows and is_open):
                    read = ways[0]
                read = replace(read, may_be_turned=is_open and not follows)
            reads.append(read)
        level = [read.region for read in reads if math.cos(read.region.angle - angle) > 0.9]
        slants = [math.sin(region.angle - angle) for region in level if region.is_long]
        return angle + math.asin(median(slants or [0])), reads

    def _each_way(
        self, pixels: Pixels, region: Region, known: _Recognised | None = None
    ) -> list[_Recognised]:
        """Read a line in each direction that its shape allows, and put the best first."""
        others = (region.turned(quarters) for quarters in ((2,) if region.is_long else (1, 2, 3)))
        ways = [
            known or self._recognise(pixels, region),
            *(self._recognise(pixels, r) for r in others),
        ]
        best = max(ways, key=lambda way: way.transcript.weight)
        first = ways[0].transcript
        if (
            _is_number_misread_as_letters(first, best.transcript)
            or best.transcript.weight < 1.1 * first.weight
        ):
            best = ways[0]
        return [
            best,
            *sorted((w for w in ways if w is not best), key=lambda w: -w.transcript.weight),
        ]

    def _refined(self, pixels: Pixels, read: _Recognised) -> _Recognised:
        """Read an unsure line again, cropped in two other ways, and average the probabilities."""
        region, transcript = read.region, read.transcript
        if min(transcript.letters, default=1) >= _ANCHOR_CONFIDENCE or transcript.confidence < 0.5:
            return read
        if region.is_long and transcript.confidence < _ANCHOR_CONFIDENCE:
            # A wavy line, or a stroke that touches it, makes its region too tall.
            lower = self._recognise(pixels, replace(region, height=region.height * _LOWER))
            region = lower.region if lower.transcript.weight > transcript.weight else region
        strip = region.strip(pixels)
        taller = replace(region, height=region.height * _TALLER).strip(pixels, _TALLER)
        # The recogniser was trained on strips padded with grey to this width.
        filling = ((0, 0), (0, max(320 - strip.shape[1], 16)), (0, 0))
        padded = np.pad(strip, filling, constant_values=127)
        probs = [self._networks.character_probs(each) for each in (strip, taller, padded)]
        steps = min(map(len, probs))
        mean = np.mean([each[:steps] for each in probs], axis=0)
        return replace(read, region=region, transcript=self._decoder.decode(mean))

    def _voted(
        self, pixels: Pixels, reads: list[_Recognised], found: list[Region], thorough: int
    ) -> list[_Recognised]:
        """Check each number by a vote.

        Up to `thorough` that may be displays get every rendering.
        """
        rereader = Rereader(self._recognise_strip, pixels, found)
        numbered = [index for index, read in enumerate(reads) if may_have_number(read.transcript)]
        numbered.sort(key=lambda index: least_sure_digit(reads[index].transcript))
        # Displays and date stamps have no words in small letters.
        suspects = [i for i in numbered if not re.search("[a-z]{2}", reads[i].transcript.text)]
        checked = list(reads)
        for index in numbered:
            read = reads[index]
            region, transcript = rereader.checked(
                read.region,
                read.transcript,
                may_be_turned=read.may_be_turned,
                thorough=index in suspects[:thorough],
            )
            checked[index] = _Recognised(region, transcript)
        return checked


def _number_score(transcript: Transcript) -> float:
    """Score a transcript, preferring one number to the same digits split in two."""
    return max(transcript.weight - len(transcript.text.split()) / 2, 0)


def _is_clear_number(transcript: Transcript) -> bool:
    return may_be_number(transcript) and transcript.confidence > _LINE_CONFIDENCE


def _has_words(ways: list[_Recognised]) -> bool:
    """Whether the line shows which way is up. A number or a fragment such as "°C" does not."""
    is_scrap = len(ways[0].transcript.letters) < _ANCHOR_LETTERS
    return not is_scrap and not any(_is_clear_number(way.transcript) for way in ways)


def _is_number_misread_as_letters(upright: Transcript, turned: Transcript) -> bool:
    """Whether a number scores higher upside down only because it is misread as letters."""
    is_word = turned.confidence > _CLEAR_WORD and not may_be_number(turned)
    return _is_clear_number(upright) and is_number(upright) and not (is_word or is_number(turned))


def _is_tied(ways: list[_Recognised]) -> bool:
    return ways[1].transcript.weight >= 0.85 * ways[0].transcript.weight


def _is_legible(transcript: Transcript) -> bool:
    """A doodle is most often taken for one letter, or for a Chinese character or two."""
    is_scrap = len(transcript.letters) < (2 if transcript.text.isascii() else 3)
    return transcript.confidence >= (_ANCHOR_CONFIDENCE if is_scrap else _LINE_CONFIDENCE)


def _is_whole(read: _Recognised) -> bool:
    """False if too few characters fill the line: of Cyrillic, only the digits are recognised."""
    return read.region.length < _WIDEST * read.region.height * (len(read.transcript.text) + 1)


def _is_anchor(transcript: Transcript) -> bool:
    sure = sum(confidence >= _ANCHOR_CONFIDENCE for confidence in transcript.letters)
    # Two clear characters are enough, as in "WC" or "42".
    is_plain = sure == 2 and transcript.text.isascii() and transcript.confidence > 0.99
    return is_plain or (sure >= _ANCHOR_LETTERS and transcript.confidence >= 0.8)


def _lines(reads: list[_Recognised], angle: float, pixels: Pixels) -> list[Line]:
    cos, sin = math.cos(angle), math.sin(angle)
    pieces = []
    for index, read in enumerate(reads):
        region = read.region
        along = [x * cos + y * sin for x, y in region.corners()]
        middle = region.y * cos - region.x * sin
        pieces.append(
            Piece(index, read.transcript.text, min(along), max(along), middle, region.height)
        )

    def apart(one: Piece, other: Piece) -> bool:
        return are_apart(pixels, reads[one.index].region, reads[other.index].region)

    rows = in_reading_order(pieces, apart)
    titles = {cell: reads[title.index].transcript for cell, title in headings(rows).items()}
    return [
        _joined([reads[piece.index] for piece in row], list(map(titles.get, row)), pixels)
        for row in rows
    ]


def _joined(row: list[_Recognised], titles: list[Transcript | None], pixels: Pixels) -> Line:
    height, width = pixels.shape[:2]
    words: list[str] = []
    confidences: list[float] = []
    sides: set[str] = set()
    for read, title, covered in zip(row, titles, _beside_a_cover(row, pixels), strict=True):
        if title:
            words.append(f"{title.text}:")
            confidences += [*title.confidences, 1.0, 1.0]
        cuts = _cuts(read, pixels)
        sides.update(*cuts.values())
        words.append(read.transcript.text)
        confidences += [*read.transcript.doubting({*cuts, *covered}).confidences, 1.0]
    points = np.array([read.region.corners() for read in row]).reshape(-1, 2) / (width, height)
    left, top, right, bottom = np.clip([*points.min(0), *points.max(0)], 0, 1).round(4).tolist()
    return Line(
        text=" ".join(words),
        confidences=[round(confidence, 2) for confidence in confidences[:-1]],
        box=(left, top, right, bottom),
        cut_off=sorted(sides),
    )


def _beside_a_cover(row: list[_Recognised], pixels: Pixels) -> list[set[int]]:
    """Return, for each part of a line, the digits whose neighbour may be under something."""
    characters = [
        (part, index, char, read.region.point((place - 0.5) * read.region.length, 0))
        for part, read in enumerate(row)
        for index, (char, place) in enumerate(
            zip(read.transcript.text, read.transcript.places, strict=True)
        )
        if char != " "
    ]
    found: list[set[int]] = [set() for _ in row]
    for pair in pairwise(characters):
        (one, *_, (x, y)), (other, *_, (to_x, to_y)) = pair
        digits = [(part, index) for part, index, char, _ in pair if char.isdigit()]
        lines = row[one].region, row[other].region
        step, height = math.dist((x, y), (to_x, to_y)), min(line.height for line in lines)
        if digits and _HIDING_STEPS[0] < step / height < _HIDING_STEPS[1]:
            size = _CHARACTER * height
            gap = Region((x + to_x) / 2, (y + to_y) / 2, step - size, size, lines[0].angle, 0)
            for part, index in digits if is_covered(pixels, gap, lines) else ():
                found[part].add(index)
    return found


def _cuts(read: _Recognised, pixels: Pixels) -> dict[int, set[str]]:
    """Return the characters at an edge of the image, which may be cut or have lost a neighbour."""
    region, places = read.region, read.transcript.places
    height, width = pixels.shape[:2]
    # A line's rectangle has a margin, so the edge can cross it without cutting a character.
    half = (0.5 if region.meets_edge_in_ink(pixels) else 0.25) * region.height
    cuts = {}
    for index, place in enumerate(places):
        along, reach = (place - 0.5) * region.length, _EDGE * region.height
        probes = [region.point(along, side * half) for side in (-1, 1)]
        probes += [region.point(along - reach, 0)] * (index == 0)
        probes += [region.point(along + reach, 0)] * (index == len(places) - 1)
        if sides := {
            side
            for x, y in probes
            for side, room in (
                ("left", x),
                ("top", y),
                ("right", width - x),
                ("bottom", height - y),
            )
            if room < 1
        }:
            cuts[index] = sides
    return cuts
