"""A signature holds the features of one teaching picture: how it is made, and its bytes."""

import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from ..embedding import PATCH, Embedder, Vectors, unit
from . import colours, drawings
from .drawings import backdrop
from .masks import Mask, around, box_of, coverage, cut, mask_in
from .segmentation import Cutout

SIGNATURE_VERSION = 3
"""Raise this when signatures change, so that every thing is learned again from its pictures."""

_MOST_BYTES = 16_000
_HEADER = struct.Struct("<4sHH4B")
_MAGIC = b"LOCI"
_HISTOGRAM_BYTES = colours.BALANCES * colours.BINS
_STEP = 0.38  # In standard deviations.

CROP_CELLS = 12
CROP_SIZE = CROP_CELLS * PATCH, CROP_CELLS * PATCH
CROP_MARGIN = 0.12

_OFF_CENTRE = (
    np.square((np.indices((CROP_CELLS, CROP_CELLS)) + 0.5) / CROP_CELLS - 0.5).sum(axis=0).ravel()
)
_CENTRAL = np.exp(-_OFF_CENTRE / (2 * 0.25**2))

_CANVAS = 16 * PATCH, 16 * PATCH
# The cut-out's side in patches, and its rotation in degrees, for each template.
_POSES = ((3.5, 0), (4, 0), (3.5, 100), (7, 0))
# The cut-out's side in pixels, and its background colour, for each distant view.
_FAR_VIEWS = ((84, (205, 198, 192)), (84, None), (56, (80, 72, 68)))
_TURNS = (0, 90, 180, 270)
_NEAR_SHARE = 0.35


@dataclass(frozen=True)
class Signature:
    whole: Vectors
    """The thing as one vector."""
    templates: Vectors
    """Its mean patch at several sizes and rotations, to match against a frame's patches."""
    near: Vectors
    """Its parts: a row for each of its typical patches."""
    far: Vectors
    """For each rotation, upright first, its parts when it is small and blurred."""
    histograms: Vectors

    def to_bytes(self) -> bytes:
        turns, far, width = self.far.shape
        vectors = np.vstack([self.whole, self.templates, self.near, *self.far])
        return (
            _HEADER.pack(
                _MAGIC, SIGNATURE_VERSION, width, len(self.templates), len(self.near), turns, far
            )
            + np.rint(self.histograms * 255).astype(np.uint8).tobytes()
            + _packed(vectors)
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Signature":
        if len(data) < _HEADER.size or not data.startswith(_MAGIC):
            raise ValueError("This is not the signature of a taught thing.")
        _, version, width, templates, near, turns, far = _HEADER.unpack_from(data)
        if version != SIGNATURE_VERSION:
            raise ValueError(f"The signature follows recipe {version}, not {SIGNATURE_VERSION}.")
        body = np.frombuffer(data, np.uint8, offset=_HEADER.size)
        numbers = (1 + templates + near + turns * far) * width
        if not min(width, templates, near, turns, far) or numbers != 2 * (
            len(body) - _HISTOGRAM_BYTES
        ):
            raise ValueError("The signature is damaged.")
        vectors = _unpacked(body[_HISTOGRAM_BYTES:], width)
        return cls(
            whole=vectors[0],
            templates=vectors[1 : 1 + templates],
            near=vectors[1 + templates :][:near],
            far=vectors[-turns * far :].reshape(turns, far, width),
            histograms=unit(
                body[:_HISTOGRAM_BYTES].reshape(colours.BALANCES, -1).astype(np.float32)
            ),
        )


@dataclass(frozen=True)
class TaughtThing:
    """A taught thing, with a signature for each of its teaching pictures."""

    id: int
    signatures: Sequence[bytes]
    parsed: Sequence[Signature] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "parsed", [Signature.from_bytes(data) for data in self.signatures])
        if not self.parsed:
            raise ValueError("A taught thing needs a signature.")

    def check_width(self, vector: Vectors) -> None:
        if any(len(signature.whole) != vector.shape[-1] for signature in self.parsed):
            raise ValueError("The signature was made by another model.")


def _room_for_parts(width: int, templates: int) -> int:
    """How many parts, near and far together, fit in a signature."""
    return 2 * (_MOST_BYTES - _HEADER.size - _HISTOGRAM_BYTES) // width - 1 - templates


def _packed(vectors: Vectors) -> bytes:
    """Four bits for each number, which keeps 0.99 of a unit vector's direction."""
    steps = np.floor(vectors * math.sqrt(vectors.shape[1]) / _STEP + 8).clip(0, 15).astype(np.uint8)
    return bytes((steps.ravel()[0::2] << 4 | steps.ravel()[1::2]).tobytes())


def _unpacked(data: NDArray[np.uint8], width: int) -> Vectors:
    steps = np.stack([data >> 4, data & 15], axis=-1).reshape(-1, width)
    return unit(steps.astype(np.float32) - 7.5)


@dataclass(frozen=True)
class CropFeatures:
    whole: Vectors
    patches: Vectors
    """A row for each cell."""
    weights: Vectors
    """How likely each cell is to be on the thing and not on the background."""


def crop_features(embedder: Embedder, picture: Image.Image) -> CropFeatures:
    """Embed a close crop of one thing, in the same way for teaching and for searching."""
    whole, patches, attention = embedder.attend(picture, CROP_SIZE)
    flat, blur = patches.reshape(CROP_CELLS**2, -1), drawings.blur_direction(embedder)
    # Remove the blur direction, or all blurred things would look a little alike.
    sharpened = unit(flat - np.outer(flat @ blur, blur))
    return CropFeatures(whole, sharpened, _CENTRAL * np.sqrt(attention.mean(axis=-1).ravel()))


def make_signature(embedder: Embedder, cutout: Cutout, light: Vectors) -> Signature:
    window = around(box_of(cutout.mask), cutout.picture.size, CROP_MARGIN)
    shown = cut(cutout.picture, window, CROP_SIZE)
    mask = mask_in(cutout.mask, window, CROP_SIZE)
    thing = shown.copy()
    thing.putalpha(Image.fromarray(mask.astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(1)))
    on_it = _covered_cells(mask, (CROP_CELLS, CROP_CELLS))

    as_shown = crop_features(embedder, shown)
    alone = crop_features(embedder, _composited(thing, Image.new("RGB", CROP_SIZE, "grey")))
    near = unit(as_shown.patches + alone.patches)[on_it.ravel()]
    templates = [_template(embedder, thing, *pose, seed) for seed, pose in enumerate(_POSES, 6)]
    templates.append(unit(near.mean(axis=0)))

    room = _room_for_parts(len(alone.whole), len(templates))
    far_parts = min(int(room * (1 - _NEAR_SHARE) / len(_TURNS)), len(near))
    return Signature(
        whole=unit(as_shown.whole + alone.whole),
        templates=np.stack(templates),
        near=_clustered(near, room - far_parts * len(_TURNS)),
        far=np.stack(
            [_clustered(_far_patches(embedder, thing, on_it, turn), far_parts) for turn in _TURNS]
        ),
        histograms=colours.histograms(
            colours.cell_histograms(shown, CROP_CELLS, light), _cell_weights(mask)
        ),
    )


def _far_patches(embedder: Embedder, thing: Image.Image, on_it: Mask, turn: int) -> Vectors:
    """The rotated thing's patches, averaged over several backgrounds to cancel those out."""
    views = [_shrunk_and_blurred(thing.rotate(turn), side, colour) for side, colour in _FAR_VIEWS]
    patches = unit(np.sum([crop_features(embedder, look).patches for look in views], axis=0))
    return patches[np.rot90(on_it, turn // 90).ravel()]


def _composited(thing: Image.Image, behind: Image.Image) -> Image.Image:
    return Image.alpha_composite(behind.convert("RGBA"), thing).convert("RGB")


def _shrunk_and_blurred(
    thing: Image.Image, side: int, colour: tuple[int, int, int] | None
) -> Image.Image:
    behind = (
        Image.new("RGB", thing.size, colour)
        if colour
        else cut(backdrop(_CANVAS, seed=1), (0.33, 0.33, 0.67, 0.67), thing.size)
    )
    small = _composited(thing, behind).resize((side, side), Image.Resampling.BICUBIC)
    return small.filter(ImageFilter.GaussianBlur(0.8))


def _template(embedder: Embedder, thing: Image.Image, span: float, turn: int, seed: int) -> Vectors:
    """What sets the thing's patches apart when it is a small part of a cluttered frame."""
    side = round(span * PATCH)
    small = thing.rotate(turn, Image.Resampling.BILINEAR).resize((side, side))
    layer = Image.new("RGBA", _CANVAS)
    layer.paste(small, ((_CANVAS[0] - side) // 2,) * 2)
    _, patches = embedder.embed(_composited(layer, backdrop(_CANVAS, seed)), _CANVAS)
    on_it = _covered_cells(np.asarray(layer.getchannel("A")) > 63, patches.shape)
    return unit(patches[on_it].mean(axis=0) - 0.5 * patches.mean(axis=(0, 1)))


def _covered_cells(mask: Mask, grid: tuple[int, ...]) -> Mask:
    """The cells that the mask covers best. A thin thing covers none of them wholly."""
    covered = coverage(mask, grid)
    return np.asarray(covered >= 0.6 * covered.max())


def _cell_weights(mask: Mask) -> Vectors:
    """Cells that are partly background count for little."""
    return np.asarray(coverage(mask, (CROP_CELLS, CROP_CELLS)).ravel() ** 3 + 1e-9, np.float32)


def _clustered(patches: Vectors, most: int) -> Vectors:
    """Merge the most alike patches, by Ward's rule, until few enough are left."""
    sums, sizes = patches.copy(), np.ones(len(patches))
    while len(sums) > most:
        means = unit(sums)
        cost = (1 - means @ means.T) * np.outer(sizes, sizes) / np.add.outer(sizes, sizes)
        np.fill_diagonal(cost, np.inf)
        one, other = divmod(int(cost.argmin()), len(sums))
        sums[one] += sums[other]
        sizes[one] += sizes[other]
        sums, sizes = np.delete(sums, other, axis=0), np.delete(sizes, other)
    return unit(sums)
