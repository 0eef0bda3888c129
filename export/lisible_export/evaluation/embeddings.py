"""Sentence embeddings from a frozen encoder."""

from collections.abc import Sequence

import numpy as np
import torch
from rich.progress import track
from transformers import AutoModel

from lisible.errors import LisibleError
from lisible_export.evaluation.metrics import Values
from lisible_export.hub import load_model, load_tokenizer
from lisible_export.training import best_device, progress

_BATCH_SIZE = 32
_MAX_TOKENS = 128


@torch.inference_mode()
def mean_pooled(encoder: str, texts: Sequence[str]) -> Values:
    try:
        model, tokenizer = load_model(AutoModel, encoder)[0].to(best_device()), load_tokenizer(encoder)
    except LisibleError as error:
        raise LisibleError(error.code, f"{error.message} (`--embeddings none` does without it.)") from error
    order, pooled = np.argsort([len(text) for text in texts]), []
    for start in track(range(0, len(texts), _BATCH_SIZE), "Embedding", console=progress, transient=True):
        batch = [texts[row] for row in order[start : start + _BATCH_SIZE].tolist()]
        inputs = tokenizer(batch, padding=True, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt")
        ids, mask = inputs.input_ids.to(model.device), inputs.attention_mask.to(model.device)
        hidden = model(input_ids=ids, attention_mask=mask).last_hidden_state
        pooled.append((hidden * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
    embeddings: Values = torch.cat(pooled).cpu().numpy()[np.argsort(order)]
    return embeddings
