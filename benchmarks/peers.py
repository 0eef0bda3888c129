"""The obvious way to serve each full-size architecture: fused, dynamic int8, sorted batches of 8.

Weights are random, which times the same as trained ones. Each peer is built once, under runs/.
"""

import logging
import re
import tempfile
import time
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

# FlauBERT-base and XLM-RoBERTa-base have BERT-base's shape, and BERT's graph is the one that fuses best.
LAYERS = {"flaubert-base": 12, "xlm-roberta-base": 12, "bert-regressor": 3}
_BUILT = Path(__file__).parent.parent / "runs" / "peers"
_BATCH_SIZE = 8
_MOST_TOKENS = 512
_VOCABULARY_SIZE = 1000
_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|[^\w\s]")


def token_count(text: str) -> int:
    """Generous to the peer: one token for each word or punctuation mark, plus two."""
    return min(len(_TOKEN.findall(text)) + 2, _MOST_TOKENS)


class Peer:
    def __init__(self, name: str, threads: int) -> None:
        path = _BUILT / f"bert-{LAYERS[name]}-layers.onnx"
        if not path.exists():
            _build(LAYERS[name], path)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Otherwise its idle threads would take the cores from whatever is timed next.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        self.seconds([16] * _BATCH_SIZE)

    def seconds(self, token_counts: Sequence[int]) -> float:
        """Bare inference on texts of these lengths."""
        counts = sorted(token_counts)
        batches = [np.array(counts[at : at + _BATCH_SIZE]) for at in range(0, len(counts), _BATCH_SIZE)]
        masks = [(np.arange(batch[-1]) < batch[:, None]).astype(np.int64) for batch in batches]
        rng = np.random.default_rng(0)
        inputs = [
            {"input_ids": rng.integers(_VOCABULARY_SIZE, size=m.shape), "attention_mask": m} for m in masks
        ]
        start = time.perf_counter()
        for batch_inputs in inputs:
            self._session.run(None, batch_inputs)
        return time.perf_counter() - start


def _build(layers: int, path: Path) -> None:
    import onnx
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model
    from transformers import BertConfig, BertForSequenceClassification

    from lisible_export.conversion import export_onnx

    class Logits(BertForSequenceClassification):  # type: ignore[misc]
        def forward(self, input_ids: object, attention_mask: object) -> object:
            return super().forward(input_ids=input_ids, attention_mask=attention_mask).logits

    config = BertConfig(vocab_size=_VOCABULARY_SIZE, num_hidden_layers=layers, attn_implementation="eager")
    path.parent.mkdir(parents=True, exist_ok=True)
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        plain = Path(scratch) / "plain.onnx"
        export_onnx(Logits(config), plain)
        fused = optimize_model(
            str(plain), "bert", config.num_attention_heads, config.hidden_size, opt_level=0
        )
        if fused.get_fused_operator_statistics()["Attention"] != layers:
            raise RuntimeError("The peer's attention did not fuse, so the comparison would flatter Lisible.")
        fused.model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
        quantize_dynamic(fused.model, path, extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT})
