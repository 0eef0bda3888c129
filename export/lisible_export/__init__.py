"""Trains, converts and evaluates the models that Lisible serves."""

import os

# Importing lisible disables ONNX Runtime's telemetry, which must happen before onnxruntime is imported.
import lisible  # noqa: F401

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
