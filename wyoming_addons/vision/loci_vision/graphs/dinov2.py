"""DINOv2 (Oquab et al., 2023) as an ONNX graph, from a Hugging Face checkpoint's weights."""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError

from ..common.errors import StartupError, first_line
from ..settings import DEFAULT_EMBEDDING_MODEL
from . import DINOV2_PATCH
from .builder import RUNTIME_DOMAIN, Floats, Graph, load_weights

# The graph builds only this architecture. Each value is also transformers' default.
_ARCHITECTURE = {
    "model_type": "dinov2",
    "hidden_act": "gelu",
    "patch_size": DINOV2_PATCH,
    "use_swiglu_ffn": False,
}
_REMEDY = f"Use {DEFAULT_EMBEDDING_MODEL}, or a model laid out like it."


def read_config(path: Path) -> dict[str, Any]:
    try:
        config = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise StartupError(f"Cannot read {path} ({first_line(error)}). {_REMEDY}") from error
    for key, value in _ARCHITECTURE.items():
        if config.get(key, value) != value:
            raise StartupError(
                f"The embedding model is not a plain DINOv2: its {key} is {config[key]!r}. "
                + _REMEDY
            )
    return config


def convert(config: Mapping[str, Any], weights_file: Path, int8: bool) -> bytes:
    """Input `pixels`, of any size. Outputs `tokens`, the class token and then the patches by row,
    and `attention`, the share of each token in each head of the class token's last layer.
    """
    try:
        return _Dinov2(config, load_weights(weights_file), int8).build()
    except SafetensorError as error:
        raise StartupError(
            f"Cannot read {weights_file} ({first_line(error)}). {_REMEDY}"
        ) from error
    except KeyError as error:
        raise StartupError(f"The embedding model has no {error}. {_REMEDY}") from error


class _Dinov2:
    def __init__(
        self, config: Mapping[str, Any], weights: Mapping[str, Floats], int8: bool
    ) -> None:
        self._graph = Graph()
        self._config = config
        self._weights = weights
        self._int8 = int8

    def build(self) -> bytes:
        x = self._tokens("pixels")
        layers = self._config["num_hidden_layers"]
        for index in range(layers):
            layer = f"encoder.layer.{index}"
            x = self._feed_forward(self._attend(x, layer, last=index == layers - 1), layer)
        self._graph.op("Identity", self._normalise(x, "layernorm"), output="tokens")
        return self._graph.serialise({"pixels": (1, 3, "height", "width")}, ["tokens", "attention"])

    def _tokens(self, pixels: str) -> str:
        graph = self._graph
        kernel, bias = self._parts("embeddings.patch_embeddings.projection")
        patches = graph.op(
            "Conv",
            pixels,
            graph.constant(kernel),
            graph.constant(bias),
            strides=[DINOV2_PATCH, DINOV2_PATCH],
        )
        positions = self._weights["embeddings.position_embeddings"][0]
        side = math.isqrt(len(positions) - 1)
        grid = graph.constant(positions[1:].T.reshape(1, -1, side, side))
        # ONNX's cubic is torch's bicubic, with which the reference fits the grid to a picture.
        fitted = graph.op("Resize", grid, "", "", graph.op("Shape", patches), mode="cubic")
        placed = graph.reshape(graph.op("Add", patches, fitted), 1, len(bias), -1)
        whole = graph.constant(self._weights["embeddings.cls_token"] + positions[0])
        return graph.op("Concat", whole, graph.op("Transpose", placed, perm=[0, 2, 1]), axis=1)

    def _attend(self, x: str, layer: str, last: bool) -> str:
        graph, normal = self._graph, self._normalise(x, f"{layer}.norm1")
        projections = [
            graph.linear(normal, *self._parts(f"{layer}.attention.attention.{to}"), int8=self._int8)
            for to in ("query", "key", "value")
        ]
        heads = self._config["num_attention_heads"]
        if last:
            self._show_attention(projections[0], projections[1], heads)
        mixed = graph.op("MultiHeadAttention", *projections, num_heads=heads, domain=RUNTIME_DOMAIN)
        return self._add(x, mixed, f"{layer}.attention.output.dense", f"{layer}.layer_scale1")

    def _show_attention(self, queries: str, keys: str, heads: int) -> None:
        graph, channels = self._graph, self._config["hidden_size"] // heads
        first = graph.op("Gather", queries, graph.constant(0, np.int64), axis=1)
        by_head = graph.op("Transpose", graph.reshape(keys, -1, heads, channels), perm=[1, 2, 0])
        scores = graph.op("MatMul", graph.reshape(first, heads, 1, channels), by_head)
        scaled = graph.op("Mul", graph.reshape(scores, heads, -1), graph.constant(channels**-0.5))
        graph.op("Softmax", scaled, axis=-1, output="attention")

    def _feed_forward(self, x: str, layer: str) -> str:
        graph, normal = self._graph, self._normalise(x, f"{layer}.norm2")
        wide = graph.linear(normal, *self._parts(f"{layer}.mlp.fc1"), int8=self._int8)
        hidden = graph.op("Gelu", wide, domain=RUNTIME_DOMAIN)
        return self._add(x, hidden, f"{layer}.mlp.fc2", f"{layer}.layer_scale2")

    def _add(self, x: str, update: str, dense: str, scale: str) -> str:
        """Add a dense layer's output to `x`, with the layer's scale folded into its weights."""
        (weight, bias), gain = self._parts(dense), self._weights[f"{scale}.lambda1"]
        scaled = self._graph.linear(update, weight * gain[:, None], bias * gain, int8=self._int8)
        return self._graph.op("Add", x, scaled)

    def _normalise(self, x: str, name: str) -> str:
        gain, bias = map(self._graph.constant, self._parts(name))
        epsilon = self._config.get("layer_norm_eps", 1e-6)
        return self._graph.op("LayerNormalization", x, gain, bias, epsilon=epsilon)

    def _parts(self, name: str) -> tuple[Floats, Floats]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
