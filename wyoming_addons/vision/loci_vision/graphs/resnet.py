"""A bottleneck ResNet as ONNX nodes, from weights with timm's names, and its int8 calibration."""

from collections.abc import Callable, Mapping
from itertools import count, takewhile

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from tqdm import tqdm

from .. import runtime
from .builder import RUNTIME_DOMAIN, Floats, Graph, quantise

Ranges = Mapping[str, tuple[float, float]]

PIXELS_INPUT = {"pixels": (1, 3, "height", "width")}

_BATCH_NORM_EPSILON = 1e-5
_LARGEST_BIAS = 2**30

_PICTURES = 8


class ResNet:
    """Float, or int8 when given the ranges of its tensors.

    The float form calls `watch` with each tensor whose range is needed, as it makes it.
    """

    def __init__(
        self,
        graph: Graph,
        weights: Mapping[str, Floats],
        ranges: Ranges | None,
        watch: Callable[[str], str] = str,
    ) -> None:
        self._graph = graph
        self._weights = weights
        self._ranges = dict(ranges or {})
        self._watch = watch
        self._int8 = False

    def features(self, pixels: str, first_int8_stage: int = 0) -> str:
        """The last stage's output. Stages before the one named are float; the stem is 0."""
        graph = self._graph
        x = self._watch(pixels)
        for stage in range(5):
            if self._ranges and stage == first_int8_stage:
                self._int8 = True
                x = self._like(x, graph.op("QuantizeLinear", x, *self._scale_and_zero(x)))
            x = self._stage(x, stage) if stage else self._stem(x)
        return graph.op("DequantizeLinear", x, *self._scale_and_zero(x)) if self._int8 else x

    def _stem(self, x: str) -> str:
        x = self._convolve(x, "conv1", "bn1", stride=2, relu=True)
        pooled = self._graph.op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
        return self._like(x, pooled)

    def _stage(self, x: str, stage: int) -> str:
        names = (f"layer{stage}.{index}" for index in count())
        blocks = takewhile(lambda name: f"{name}.conv1.weight" in self._weights, names)
        for index, block in enumerate(blocks):
            x = self._block(x, block, stride=2 if index == 0 and stage > 1 else 1)
        return x

    def _like(self, source: str, tensor: str) -> str:
        """Give a tensor the range of the one that it was made from."""
        if self._ranges:
            self._ranges[tensor] = self._ranges[source]
        return tensor

    def _block(self, x: str, name: str, stride: int) -> str:
        y = self._convolve(x, f"{name}.conv1", f"{name}.bn1", relu=True)
        y = self._convolve(y, f"{name}.conv2", f"{name}.bn2", stride=stride, relu=True)
        y = self._convolve(y, f"{name}.conv3", f"{name}.bn3")
        if f"{name}.downsample.0.weight" in self._weights:
            x = self._convolve(x, f"{name}.downsample.0", f"{name}.downsample.1", stride=stride)
        if not self._int8:
            return self._watch(self._graph.op("Relu", self._graph.op("Add", y, x), output=name))
        terms = (
            y,
            *self._scale_and_zero(y),
            x,
            *self._scale_and_zero(x),
            *self._scale_and_zero(name),
        )
        return self._graph.op("QLinearAdd", *terms, output=name, domain=RUNTIME_DOMAIN)

    def _convolve(self, x: str, name: str, norm: str, stride: int = 1, relu: bool = False) -> str:
        graph, weights = self._graph, self._weights
        deviation = np.sqrt(weights[f"{norm}.running_var"] + _BATCH_NORM_EPSILON)
        gain = weights[f"{norm}.weight"] / deviation
        kernel = (weights[f"{name}.weight"] * gain[:, None, None, None]).astype(np.float32)
        bias = weights[f"{norm}.bias"] - weights[f"{norm}.running_mean"] * gain
        strides, pads = [stride] * 2, [kernel.shape[-1] // 2] * 4
        if not self._int8:
            inputs = (x, graph.constant(kernel), graph.constant(bias))
            y = graph.op("Conv", *inputs, strides=strides, pads=pads)
            return self._watch(graph.op("Relu" if relu else "Identity", y, output=name))
        # A channel that training left with almost no weights must still fit its bias in an int32.
        x_scale = self._scale(x)
        steps, scales = quantise(kernel, np.abs(bias) / x_scale / _LARGEST_BIAS + 1e-12)
        # A range that starts at zero clips the negatives, which is all that a ReLU does.
        return graph.op(
            "QLinearConv",
            x,
            *self._scale_and_zero(x),
            graph.constant(steps, np.int8),
            graph.constant(scales),
            graph.constant(np.zeros(len(scales)), np.int8),
            *self._scale_and_zero(name),
            graph.constant(np.rint(bias / (x_scale * scales)), np.int32),
            output=name,
            strides=strides,
            pads=pads,
        )

    def _scale(self, tensor: str) -> float:
        low, high = self._ranges[tensor]
        return max(high - low, 1e-6) / 255

    def _scale_and_zero(self, tensor: str) -> tuple[str, str]:
        scale = self._scale(tensor)
        zero = round(-self._ranges[tensor][0] / scale)
        return self._graph.constant(scale), self._graph.constant(zero, np.uint8)


def measure_ranges(
    weights: Mapping[str, Floats], pixels: Callable[[Image.Image], Floats], threads: int
) -> Ranges:
    """Return each tensor's range in the float network, averaged over synthetic pictures."""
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
    """The float backbone, with the minimum and maximum of each tensor as its outputs."""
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
