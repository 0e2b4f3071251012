"""ONNX Runtime, set up to share a small host."""

import ctypes
import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import onnxruntime  # type: ignore[import-untyped]

from .common import models
from .common.errors import first_line

onnxruntime.disable_telemetry_events()

_FATAL_ONLY = 4

_LOGGER = logging.getLogger(__name__)
_T = TypeVar("_T")


def open_session(
    model: Path | bytes, threads: int, *, as_written: bool = False
) -> onnxruntime.InferenceSession:
    """`as_written` runs the nodes unfused and in their order: slower, but in less memory."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = _FATAL_ONLY  # Errors reach us as exceptions.
    # Idle threads would spin, and take CPU time from Home Assistant.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.inter_op.allow_spinning", "0")
    # A memory pattern is kept for every input size ever seen, and photos come in many.
    options.enable_mem_pattern = False
    if as_written:
        options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(
        model if isinstance(model, bytes) else str(model),
        options,
        providers=["CPUExecutionProvider"],
    )


def load_prepared(path: Path, load: Callable[[Path], _T], make: Callable[[Path], bytes]) -> _T:
    """Load the model at `path`, first preparing it with `make` if it is missing or damaged."""
    if path.is_file():
        try:
            return load(path)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            _LOGGER.warning("%s is damaged (%s)", path, first_line(error))
            path.unlink(missing_ok=True)
    return load(models.prepared_file(path, make))


def return_freed_memory() -> None:
    """Ask glibc to release freed memory. After preparing a model, that is hundreds of MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
