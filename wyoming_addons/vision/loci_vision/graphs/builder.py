"""Write ONNX graphs from published weights, in float or with int8 weights, without torch."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import helper, numpy_helper
from safetensors.numpy import load_file

Floats = NDArray[np.float32]
Shape = Sequence[int | str]

RUNTIME_DOMAIN = "com.microsoft"

# Seven bits: x86 without VNNI sums pairs of products in 16 bits, which eight would overflow.
_LARGEST_WEIGHT = 63


class Graph:
    """Builds a graph. Each method adds nodes, and returns the name of their output tensor."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def constant(self, value: ArrayLike, dtype: type = np.float32) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def reshape(self, x: str, *shape: int) -> str:
        return self.op("Reshape", x, self.constant(shape, np.int64))

    def linear(self, x: str, weight: Floats, bias: Floats, *, int8: bool) -> str:
        """A dense layer, with torch's weight layout. With `int8`, `x` is quantised on each run."""
        if not int8:
            return self.op(
                "Add", self.op("MatMul", x, self.constant(weight.T)), self.constant(bias)
            )
        steps, scales = quantise(weight)
        return self.op(
            "DynamicQuantizeMatMul",
            x,
            self.constant(steps.T, np.int8),
            self.constant(scales),
            "",
            self.constant(bias),
            domain=RUNTIME_DOMAIN,
        )

    def serialise(
        self,
        inputs: Mapping[str, Shape],
        outputs: Sequence[str],
        metadata: Mapping[str, str] | None = None,
    ) -> bytes:
        def floats(name: str, shape: Shape | None = None) -> onnx.ValueInfoProto:
            return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

        model = helper.make_model(
            helper.make_graph(
                self._nodes,
                "loci",
                [floats(name, shape) for name, shape in inputs.items()],
                [floats(name) for name in outputs],
            ),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)],
            ir_version=8,  # The onnx package's newest can be ahead of what the runtime reads.
        )
        model.graph.initializer.extend(self._constants)
        helper.set_model_props(model, dict(metadata or {}))
        return bytes(model.SerializeToString())


def load_weights(path: Path) -> dict[str, Floats]:
    return {name: each.astype(np.float32, copy=False) for name, each in load_file(path).items()}


def quantise(weight: Floats, least_scale: ArrayLike = 1e-12) -> tuple[NDArray[np.int8], Floats]:
    """Quantise symmetrically. Return the int8 values, and a scale for each output channel."""
    rows = weight.reshape(len(weight), -1)
    scales = np.maximum(np.abs(rows).max(axis=1) / _LARGEST_WEIGHT, least_scale).astype(np.float32)
    return np.rint(rows / scales[:, None]).astype(np.int8).reshape(weight.shape), scales
