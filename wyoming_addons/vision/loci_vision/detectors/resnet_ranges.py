"""Measure the ranges that a ResNet's tensors take, which its int8 form needs."""

from collections.abc import Callable, Mapping

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from tqdm import tqdm

from .. import runtime
from ..graph import Floats, Graph
from .resnet_graph import PIXELS_INPUT, Ranges, ResNet

_PICTURES = 8


def measure_ranges(
    weights: Mapping[str, Floats], pixels: Callable[[Image.Image], Floats], threads: int
) -> Ranges:
    """The span of each tensor in the float network: the mean of its extremes on drawn pictures."""
    model, tensors = _measuring_graph(weights)
    runtime.return_freed_memory()
    session = runtime.open_session(model, threads, as_written=True)
    del model
    runtime.return_freed_memory()
    seeds = tqdm(range(_PICTURES), "Preparing the model", unit="step")
    runs = [session.run(None, {"pixels": pixels(_dead_leaves(seed))}) for seed in seeds]
    del session
    runtime.return_freed_memory()
    spans = np.mean(runs, axis=0).reshape(-1, 2).tolist()
    return {
        tensor: (min(low, 0.0), max(high, 0.0))
        for tensor, (low, high) in zip(tensors, spans, strict=True)
    }


def _measuring_graph(weights: Mapping[str, Floats]) -> tuple[bytes, list[str]]:
    """The float backbone, giving out the least and the greatest value of each tensor."""
    graph = Graph()
    tensors: list[str] = []
    extremes: list[str] = []

    def watch(tensor: str) -> str:
        tensors.append(tensor)
        extremes.extend(graph.op(kind, tensor, keepdims=0) for kind in ("ReduceMin", "ReduceMax"))
        return tensor

    ResNet(graph, weights, None, watch).features("pixels")
    return graph.serialise(PIXELS_INPUT, extremes), tensors


def _dead_leaves(seed: int) -> Image.Image:
    """Shapes of all sizes lying over one another, which has the statistics of a photo.

    Calibrating on these needs no files.
    """
    random = np.random.RandomState(seed)  # Unlike default_rng, its stream is frozen.
    picture = Image.new("RGB", (640, 480))
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, *picture.size), "grey")
    for radius in sorted(6 / np.sqrt(random.uniform(0.0005, 1, 600)), reverse=True):
        centre = random.uniform(0, picture.size)
        half = radius * random.uniform(0.3, 1.7, 2)
        colour = (random.uniform(0, 255) + random.normal(0, 35, 3)).clip(0, 255).astype(int)
        shape = draw.ellipse if random.rand() < 0.5 else draw.rectangle
        shape([*(centre - half), *(centre + half)], tuple(colour.tolist()))
    return picture.filter(ImageFilter.GaussianBlur(seed % 3 / 2))
