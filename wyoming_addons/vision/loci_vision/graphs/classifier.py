"""Turn a timm ResNet checkpoint into the ONNX model that the classifier runs."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image
from safetensors.numpy import load_file

from . import resnet
from .builder import Floats, Graph
from .resnet import PIXELS_INPUT, ResNet

# With the first block in int8 too, the top class changes on half of all crops.
_FIRST_INT8_STAGE = 2


def convert(
    weights_file: Path, pixels: Callable[[Image.Image], Floats], threads: int, int8: bool
) -> bytes:
    """Input `pixels`; output `logits`, one row."""
    weights = {
        name: weight.astype(np.float32, copy=False)
        for name, weight in load_file(weights_file).items()
    }
    ranges = resnet.measure_ranges(weights, pixels, threads) if int8 else None
    graph = Graph()
    features = ResNet(graph, weights, ranges).features("pixels", _FIRST_INT8_STAGE)
    pooled = graph.op("ReduceMean", features, axes=[2, 3], keepdims=0)
    logits = graph.linear(pooled, weights["fc.weight"], weights["fc.bias"], int8=False)
    return graph.serialise(PIXELS_INPUT, [graph.op("Identity", logits, output="logits")])
