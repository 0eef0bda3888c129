"""The BERT regressor as it is published: a state dict, with no configuration that transformers can read."""

import re
from collections.abc import Mapping
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification

from lisible.errors import LisibleError
from lisible_export.checkpoints.classifier import Classifier
from lisible_export.checkpoints.recipes import BERT_REGRESSOR
from lisible_export.hub import load_config, load_tokenizer, loading, some_of

_INSIDE_ENCODER = re.compile(r"\b(?:embeddings|encoder\.layer|pooler)\..*")


def load_bare_regressor(path: Path, base: str, max_tokens: int) -> Classifier:
    """`base` gives the shape of the layers and the tokenizer."""
    with loading(str(path)):
        state = torch.load(path, map_location="cpu", weights_only=True)
    if not isinstance(state, Mapping) or not all(isinstance(each, torch.Tensor) for each in state.values()):
        raise LisibleError("wrong_weights", f"{path} is not a bare state dict, which holds tensors alone.")
    config = load_config(base)
    config.num_hidden_layers, config.num_labels = BERT_REGRESSOR.layers, 1
    model = AutoModelForSequenceClassification.from_config(
        config, attn_implementation="eager", trust_remote_code=False
    )
    expected, weights = model.state_dict(), {}
    faults: dict[str, list[str]] = {"unexpected": [], "of the wrong shape": []}
    for name, tensor in state.items():
        standard = _standard_name(str(name))
        if standard in expected and standard not in weights:
            weights[standard] = tensor
            if tensor.shape != (shape := expected[standard].shape):
                faults["of the wrong shape"].append(f"{name} is {list(tensor.shape)}, not {list(shape)}")
        # Older releases of transformers saved the positions with the weights.
        elif not standard.endswith(".position_ids"):
            faults["unexpected"].append(str(name))
    faults["missing"] = [name for name in expected if name not in weights]
    if found := "; ".join(f"{fault}: {some_of(names)}" for fault, names in faults.items() if names):
        recipe = f"{BERT_REGRESSOR.layers} layers of {base}, its pooler and one linear output"
        raise LisibleError("wrong_weights", f"{path} is not the BERT regressor ({recipe}). Weights {found}.")
    model.load_state_dict(weights)
    return Classifier(model, load_tokenizer(base), max_tokens)


def _standard_name(name: str) -> str:
    """Authors name the encoder and the output layer as they like; the names inside the encoder are fixed."""
    inside = _INSIDE_ENCODER.search(name)
    return f"bert.{inside[0]}" if inside else f"classifier.{name.rpartition('.')[2]}"
