"""Speed and memory measurements."""

# Importing lisible disables ONNX Runtime's telemetry, which must happen before onnxruntime is imported.
import lisible  # noqa: F401
