"""Make a signature: show the model the cut-out thing as it will later be met."""

import numpy as np
from PIL import Image, ImageFilter

from ..embedding import PATCH, Embedder, Vectors, unit
from . import colours, glimpse
from .drawings import backdrop
from .figure import Cutout
from .pictures import Mask, around, box_of, coverage, cut, mask_in
from .signature import Signature, room_for_parts

_CANVAS = 16 * PATCH, 16 * PATCH
# The cut-out's side in patches, and its turn in degrees, for each finder.
_POSES = ((3.5, 0), (4, 0), (3.5, 100), (7, 0))
# The cut-out's side in pixels, and what is behind it, for each far look.
_FAR_VIEWS = ((84, (205, 198, 192)), (84, None), (56, (80, 72, 68)))
_TURNS = (0, 90, 180, 270)
_NEAR_SHARE = 0.35


def make_signature(embedder: Embedder, cutout: Cutout, light: Vectors) -> Signature:
    window = around(box_of(cutout.mask), cutout.picture.size, glimpse.CROP_MARGIN)
    shown = cut(cutout.picture, window, glimpse.CROP_SIZE)
    mask = mask_in(cutout.mask, window, glimpse.CROP_SIZE)
    thing = shown.copy()
    thing.putalpha(Image.fromarray(mask.astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(1)))
    on_it = _covered_cells(mask, (glimpse.CROP_CELLS, glimpse.CROP_CELLS))

    as_shown = glimpse.crop_features(embedder, shown)
    alone = glimpse.crop_features(
        embedder, _composited(thing, Image.new("RGB", glimpse.CROP_SIZE, "grey"))
    )
    near = unit(as_shown.patches + alone.patches)[on_it.ravel()]
    templates = [_template(embedder, thing, *pose, seed) for seed, pose in enumerate(_POSES, 6)]
    templates.append(unit(near.mean(axis=0)))

    room = room_for_parts(len(alone.whole), len(templates))
    far_parts = min(int(room * (1 - _NEAR_SHARE) / len(_TURNS)), len(near))
    return Signature(
        whole=unit(as_shown.whole + alone.whole),
        templates=np.stack(templates),
        near=_clustered(near, room - far_parts * len(_TURNS)),
        far=np.stack(
            [_clustered(_far_patches(embedder, thing, on_it, turn), far_parts) for turn in _TURNS]
        ),
        histograms=colours.histograms(
            colours.cell_histograms(shown, glimpse.CROP_CELLS, light), _cell_weights(mask)
        ),
    )


def _far_patches(embedder: Embedder, thing: Image.Image, on_it: Mask, turn: int) -> Vectors:
    """The patches on the turned thing, averaged over backgrounds so that none of them counts."""
    views = [_shrunk_and_blurred(thing.rotate(turn), side, colour) for side, colour in _FAR_VIEWS]
    patches = unit(
        np.sum([glimpse.crop_features(embedder, look).patches for look in views], axis=0)
    )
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
    """Cells that are partly the ground count for little."""
    return np.asarray(
        coverage(mask, (glimpse.CROP_CELLS, glimpse.CROP_CELLS)).ravel() ** 3 + 1e-9, np.float32
    )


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
