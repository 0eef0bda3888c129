"""The one path from a PyTorch network to an int8 model folder."""

import json
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from optimum.exporters.base import ExporterConfig
from optimum.utils import DummyTextInputGenerator, NormalizedTextConfig
from transformers import PreTrainedConfig

from lisible.runtime.encoders import load_encoder
from lisible.runtime.model_folder import NETWORK_FILE, REFERENCE_FILE, SETTINGS_FILE, ModelSettings
from lisible.runtime.network import Network
from lisible_export.quantization import quantize_with_fixed_scales, quantize_with_moving_scales

_OPSET = 18
# Dummy ids stay below this, so that they are valid for every embedding table.
_DUMMY_VOCAB_SIZE = 5


class _KeywordAdapter(torch.nn.Module):
    """Passes the exporter's positional inputs to `network` by keyword."""

    def __init__(self, network: torch.nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.network(input_ids=input_ids, attention_mask=attention_mask)
        return logits


class _TextExporterConfig(ExporterConfig):  # type: ignore[misc]
    """Declares the two inputs that the server provides, and generates dummy values for tracing."""

    NORMALIZED_CONFIG_CLASS = NormalizedTextConfig
    DUMMY_INPUT_GENERATOR_CLASSES = (DummyTextInputGenerator,)

    @property
    def inputs(self) -> dict[str, dict[int, str]]:
        return {name: {0: "batch_size", 1: "sequence_length"} for name in ("input_ids", "attention_mask")}


def write_model_folder(
    network: torch.nn.Module,
    settings: ModelSettings,
    folder: Path,
    reference_texts: Sequence[str],
    calibration_texts: Sequence[str] = (),
) -> None:
    """`network(input_ids=, attention_mask=)` returns a tensor; the encoder's files are already in `folder`.

    With `settings.fixed_scales`, a few hundred varied `calibration_texts` set those scales.
    """
    with tempfile.TemporaryDirectory() as scratch:
        full_precision = Path(scratch) / NETWORK_FILE
        export_onnx(network, full_precision)
        if settings.fixed_scales:
            samples = [
                ids[: settings.max_tokens] for ids in load_encoder(folder, settings)(calibration_texts)
            ]
            quantize_with_fixed_scales(full_precision, folder / NETWORK_FILE, samples)
        else:
            quantize_with_moving_scales(full_precision, folder / NETWORK_FILE)
    write_json(folder / SETTINGS_FILE, vars(settings))
    outputs = Network(folder).run(reference_texts).astype(float).round(4).tolist()
    write_json(folder / REFERENCE_FILE, dict(zip(reference_texts, outputs, strict=True)))


def write_json(path: Path, content: dict[str, Any]) -> None:
    """One entry a line, so that changes read well."""
    entries = (f"  {json.dumps({key: value}, ensure_ascii=False)[1:-1]}" for key, value in content.items())
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")


def export_onnx(network: torch.nn.Module, path: Path) -> None:
    config = _TextExporterConfig(PreTrainedConfig(vocab_size=_DUMMY_VOCAB_SIZE), task="text-classification")
    dummy_inputs = config.generate_dummy_inputs()
    with warnings.catch_warnings(), torch.no_grad():
        # Tracing warns of every shape test; callers compare the result with PyTorch instead.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            _KeywordAdapter(network.cpu()).eval(),
            tuple(dummy_inputs.values()),
            path,
            input_names=list(config.inputs),
            output_names=list(config.outputs),
            dynamic_axes=config.inputs | {name: {0: "batch_size"} for name in config.outputs},
            opset_version=_OPSET,
            dynamo=False,
        )
