"""From a full-precision ONNX file to int8.

Weights keep seven bits (`reduce_range`): with eight, sums overflow silently on x86 CPUs without VNNI.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_dynamic, quantize_static


def quantize_with_moving_scales(source: Path, target: Path) -> None:
    """For pretrained encoders, whose outlying activations fixed scales would clip."""
    with _quiet():
        quantize_dynamic(source, target, ["MatMul"], per_channel=True, reduce_range=True)
        _quantize_embeddings(target)


def quantize_with_fixed_scales(source: Path, target: Path, samples: Sequence[ArrayLike]) -> None:
    """For small networks, which are only fast in batches: with fixed scales, a batch changes no result."""
    graph = onnx.load(source).graph
    weights = {tensor.name for tensor in graph.initializer}
    with _quiet():
        quantize_static(
            source,
            target,
            _Samples(samples),
            op_types_to_quantize=["MatMul"],
            nodes_to_quantize=[n.name for n in graph.node if n.op_type == "MatMul" and n.input[1] in weights],
            per_channel=True,
            reduce_range=True,
            activation_type=QuantType.QUInt8,
            extra_options={"OpTypesToExcludeOutputQuantization": ["MatMul"], "DedicatedQDQPair": True},
        )
        _quantize_embeddings(target)


def _quantize_embeddings(path: Path) -> None:
    # Embeddings are looked up, never summed as integers, so they keep all eight bits.
    quantize_dynamic(path, path, ["Gather"])


class _Samples(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, samples: Sequence[ArrayLike]) -> None:
        self._batches = (np.atleast_2d(np.array(ids, np.int64)) for ids in samples)

    def get_next(self) -> dict[str, NDArray[np.int64]] | None:
        ids = next(self._batches, None)
        return None if ids is None else {"input_ids": ids, "attention_mask": np.ones_like(ids)}


@contextmanager
def _quiet() -> Iterator[None]:
    """The quantizer writes a line for each tensor to the root logger."""
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
