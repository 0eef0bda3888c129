"""Model folders, ONNX Runtime and threads: what the rating core needs from a computer."""
