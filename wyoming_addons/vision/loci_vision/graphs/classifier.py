"""Turn a timm ResNet checkpoint into the ONNX model that the classifier runs."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from . import resnet
from .builder import Floats, Graph, load_weights
from .resnet import PIXELS_INPUT, ResNet

# With the first block in int8 too, the top class changes on half of all crops.
_FIRST_INT8_STAGE = 2


def convert(
    weights_file: Path, pixels: Callable[[Image.Image], Floats], threads: int, int8: bool
) -> bytes:
    """Input `pixels`; output `logits`, one row."""
    weights = load_weights(weights_file)
    ranges = resnet.measure_ranges(weights, pixels, threads) if int8 else None
    graph = Graph()
    features = ResNet(graph, weights, ranges).features("pixels", _FIRST_INT8_STAGE)
    pooled = graph.op("ReduceMean", features, axes=[2, 3], keepdims=0)
    logits = graph.linear(pooled, weights["fc.weight"], weights["fc.bias"], int8=False)
    return graph.serialise(PIXELS_INPUT, [graph.op("Identity", logits, output="logits")])
