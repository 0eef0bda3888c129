"""A sequence classifier or regressor with its tokenizer, as training and export both see it."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from lisible.rating.levels import HIGHEST_SCORE, LOWEST_SCORE
from lisible_export.training import padded


class Classifier(nn.Module):
    """Gives one score from 1 to 6, or six logits from A1 to C2."""

    def __init__(self, model: Any, tokenizer: Any, max_tokens: int) -> None:
        super().__init__()
        self.model, self.tokenizer = model, tokenizer
        # RoBERTa and its kin start counting positions at two.
        positions = getattr(model.config, "max_position_embeddings", max_tokens + 2) - 2
        self.max_tokens: int = min(max_tokens, positions, tokenizer.model_max_length)
        self.columns = list(range(model.config.num_labels))
        """Which of the model's outputs is A1, which is A2, and so on."""
        self.score_range = (LOWEST_SCORE, HIGHEST_SCORE)
        """What a regressor's own output is for A1 and for C2."""
        self.zero_type_ids = False
        """FlauBERT adds the embedding of word 0 to every token when given zeros, so they differ from none."""

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        types = {"token_type_ids": torch.zeros_like(input_ids)} if self.zero_type_ids else {}
        # By keyword: FlauBERT's third parameter is `langs`.
        outputs = self.model(input_ids=input_ids, attention_mask=attention_mask, return_dict=True, **types)
        logits: Tensor = outputs.logits[:, self.columns]
        if len(self.columns) > 1:
            return logits
        low, high = self.score_range
        return LOWEST_SCORE + (logits - low) * ((HIGHEST_SCORE - LOWEST_SCORE) / (high - low))

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        # A typed `</s>` is text, as it is for the server.
        encoded = self.tokenizer(
            list(texts), truncation=True, max_length=self.max_tokens, split_special_tokens=True
        )
        return list(encoded["input_ids"])

    def padded(self, encoded: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """Ids and their mask, on the model's device."""
        ids, mask = padded(encoded, self.tokenizer.pad_token_id)
        return ids.to(self.model.device), mask.to(self.model.device)

    @torch.no_grad()
    def run(self, texts: Sequence[str], batch_size: int = 8) -> Any:
        """A numpy array with a row of outputs for each text."""
        encoded = self.encode(texts)
        self.eval()
        starts = range(0, len(encoded), batch_size)
        return torch.cat([self(*self.padded(encoded[at : at + batch_size])) for at in starts]).cpu().numpy()
