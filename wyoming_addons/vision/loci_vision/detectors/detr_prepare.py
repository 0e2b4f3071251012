"""Turn a DETR checkpoint into the ONNX model that the service runs."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from ..common.errors import StartupError
from . import detr_graph, detr_input, resnet_ranges

# The graph builds only this architecture. Each value is also transformers' default.
_ARCHITECTURE = {
    "model_type": "detr",
    "activation_function": "relu",
    "dilation": False,
    "position_embedding_type": "sine",
}


def read_config(path: Path) -> dict[str, Any]:
    config: dict[str, Any] = json.loads(path.read_bytes())
    for key, value in _ARCHITECTURE.items():
        if config.get(key, value) != value:
            raise StartupError(
                f"This model is not a plain DETR: its {key} is {config[key]!r}. "
                "Use facebook/detr-resnet-50, a model trained from it, or a YOLO .onnx file."
            )
    return config


def convert(config: Mapping[str, Any], weights_file: Path, threads: int, int8: bool) -> bytes:
    weights = {
        name: weight.astype(np.float32, copy=False)
        for name, weight in load_file(weights_file).items()
    }
    try:
        backbone = detr_graph.backbone_weights(weights)
        ranges = (
            resnet_ranges.measure_ranges(backbone, detr_input.preprocess, threads) if int8 else None
        )
        return detr_graph.build(config, weights, ranges)
    except KeyError as error:
        raise StartupError(
            f"This model is not laid out like facebook/detr-resnet-50: it has no {error}. "
            "Use that model, one trained from it, or a YOLO .onnx file."
        ) from error
