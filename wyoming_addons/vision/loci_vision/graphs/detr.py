"""DETR (Carion et al., 2020) as an ONNX graph, from a Hugging Face checkpoint."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ..common.errors import StartupError
from . import resnet
from .builder import Floats, Graph, load_weights
from .resnet import PIXELS_INPUT, Ranges, ResNet

# The graph builds only this architecture. Each value is also transformers' default.
_ARCHITECTURE = {
    "model_type": "detr",
    "activation_function": "relu",
    "dilation": False,
    "position_embedding_type": "sine",
}

_BACKBONE = "model.backbone.conv_encoder.model."


def read_config(path: Path) -> dict[str, Any]:
    config: dict[str, Any] = json.loads(path.read_bytes())
    for key, value in _ARCHITECTURE.items():
        if config.get(key, value) != value:
            raise StartupError(
                f"This model is not a plain DETR: its {key} is {config[key]!r}. "
                "Use facebook/detr-resnet-50, a model trained from it, or a YOLO .onnx file."
            )
    return config


def convert(
    config: Mapping[str, Any],
    weights_file: Path,
    preprocess: Callable[[Image.Image], Floats],
    threads: int,
    int8: bool,
) -> bytes:
    weights = load_weights(weights_file)
    try:
        backbone = _backbone_weights(weights)
        ranges = resnet.measure_ranges(backbone, preprocess, threads) if int8 else None
        return _build(config, weights, ranges)
    except KeyError as error:
        raise StartupError(
            f"This model is not laid out like facebook/detr-resnet-50: it has no {error}. "
            "Use that model, one trained from it, or a YOLO .onnx file."
        ) from error


def _backbone_weights(weights: Mapping[str, Floats]) -> dict[str, Floats]:
    return {
        name.removeprefix(_BACKBONE): weight
        for name, weight in weights.items()
        if name.startswith(_BACKBONE)
    }


def _build(
    config: Mapping[str, Any], weights: Mapping[str, Floats], ranges: Ranges | None
) -> bytes:
    """Inputs `pixels` and `positions`; outputs `logits` and `boxes`, a row for each query.

    With the backbone's `ranges` the graph is int8, and without them float.
    """
    graph = Graph()
    features = ResNet(graph, _backbone_weights(weights), ranges).features("pixels")
    transformer = _Transformer(graph, config, weights, int8=ranges is not None)
    transformer.heads(transformer.decode(transformer.encode(features)))
    classes = len(weights["class_labels_classifier.bias"]) - 1  # The last means "nothing".
    names = [config["id2label"].get(str(index), "N/A") for index in range(classes)]
    return graph.serialise(
        {**PIXELS_INPUT, "positions": ("cells", config["d_model"])},
        ["logits", "boxes"],
        {"names": json.dumps(names)},
    )


class _Transformer:
    """Works on one picture, so that every tensor is rows by channels."""

    def __init__(
        self, graph: Graph, config: Mapping[str, Any], weights: Mapping[str, Floats], int8: bool
    ) -> None:
        self._graph = graph
        self._config = config
        self._weights = weights
        self._int8 = int8

    def encode(self, features: str) -> str:
        graph = self._graph
        channels = self._weights["model.input_projection.weight"].shape[1]
        cells = graph.reshape(graph.op("Transpose", features, perm=[0, 2, 3, 1]), -1, channels)
        x = self._linear(cells, "model.input_projection")
        heads = self._config["encoder_attention_heads"]
        for index in range(self._config["encoder_layers"]):
            layer = f"model.encoder.layers.{index}"
            placed = graph.op("Add", x, "positions")
            x = self._attend(x, placed, placed, x, f"{layer}.self_attn", heads)
            x = self._feed_forward(x, layer)
        return x

    def decode(self, cells: str) -> str:
        graph = self._graph
        embeddings = self._weights["model.query_position_embeddings.weight"]
        queries, x = graph.constant(embeddings), graph.constant(np.zeros_like(embeddings))
        placed_cells = graph.op("Add", cells, "positions")
        heads = self._config["decoder_attention_heads"]
        for index in range(self._config["decoder_layers"]):
            layer = f"model.decoder.layers.{index}"
            placed = graph.op("Add", x, queries)
            x = self._attend(x, placed, placed, x, f"{layer}.self_attn", heads)
            placed = graph.op("Add", x, queries)
            x = self._attend(x, placed, placed_cells, cells, f"{layer}.encoder_attn", heads)
            x = self._feed_forward(x, layer)
        return self._normalise(x, "model.decoder.layernorm")

    def heads(self, x: str) -> None:
        graph = self._graph
        graph.op("Identity", self._linear(x, "class_labels_classifier", True), output="logits")
        for index in (0, 1):
            x = graph.op("Relu", self._linear(x, f"bbox_predictor.layers.{index}", True))
        graph.op("Sigmoid", self._linear(x, "bbox_predictor.layers.2", True), output="boxes")

    def _attend(self, x: str, query: str, key: str, value: str, name: str, heads: int) -> str:
        graph, channels = self._graph, self._config["d_model"]

        def by_head(rows: str, projection: str, order: list[int]) -> str:
            projected = self._linear(rows, f"{name}.{projection}")
            split = graph.reshape(projected, -1, heads, channels // heads)
            return graph.op("Transpose", split, perm=order)

        scores = graph.op(
            "MatMul", by_head(query, "q_proj", [1, 0, 2]), by_head(key, "k_proj", [1, 2, 0])
        )
        scaled = graph.op("Mul", scores, graph.constant((channels // heads) ** -0.5))
        shares = graph.op("Softmax", scaled, axis=-1)
        mixed = graph.op("MatMul", shares, by_head(value, "v_proj", [1, 0, 2]))
        joined = graph.reshape(graph.op("Transpose", mixed, perm=[1, 0, 2]), -1, channels)
        update = self._linear(joined, f"{name}.out_proj")
        return self._normalise(graph.op("Add", x, update), f"{name}_layer_norm")

    def _feed_forward(self, x: str, layer: str) -> str:
        hidden = self._graph.op("Relu", self._linear(x, f"{layer}.fc1"))
        update = self._linear(hidden, f"{layer}.fc2")
        return self._normalise(self._graph.op("Add", x, update), f"{layer}.final_layer_norm")

    def _linear(self, x: str, name: str, exact: bool = False) -> str:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        matrix = weight.reshape(len(weight), -1)  # The input projection is a 1x1 convolution.
        return self._graph.linear(x, matrix, bias, int8=self._int8 and not exact)

    def _normalise(self, x: str, name: str) -> str:
        gain, bias = (self._weights[f"{name}.{part}"] for part in ("weight", "bias"))
        graph = self._graph
        return graph.op("LayerNormalization", x, graph.constant(gain), graph.constant(bias))
