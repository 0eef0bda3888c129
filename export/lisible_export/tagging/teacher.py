"""A pretrained encoder, fine-tuned on the treebanks, that tags plain text for the small network."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from lisible_export.tagging.conjugations import Conjugations, verb_forms
from lisible_export.tagging.treebanks import Tagged
from lisible_export.training import Schedule, best_device, train

# Parts of speech are settled in an encoder's lower half.
_LAYERS = 6
_MOST_PIECES = 500
_UNLABELLED = -100
_RULED_OUT = -8.0
_BATCH = 32


class Teacher(nn.Module):
    def __init__(self, checkpoint: str, tags: list[str], conjugations: Conjugations) -> None:
        super().__init__()
        self.tags = tags
        self.tokenizer = AutoTokenizer.from_pretrained(checkpoint, add_prefix_space=True)
        self.encoder = AutoModel.from_pretrained(
            checkpoint, num_hidden_layers=_LAYERS, add_pooling_layer=False
        )
        self.encoder.embeddings.requires_grad_(False)
        # A word's first piece holds its meaning, and its last piece its ending.
        self.head = nn.Linear(2 * self.encoder.config.hidden_size, len(tags))
        self._conjugations = conjugations
        self._penalties = cache(self._penalty)
        self.to(best_device())

    def _penalty(self, possible: frozenset[str]) -> list[float]:
        """Rules out the tenses that a listed verb form cannot be."""
        split = (tag.partition(".") for tag in self.tags)
        return [
            _RULED_OUT * (bool(possible) and pos in ("VERB", "AUX") and form not in possible)
            for pos, _, form in split
        ]

    def forward(self, sentences: Sequence[Sequence[str]]) -> Tensor:
        """A row for each token of each sentence."""
        device = self.head.weight.device
        batch = self.tokenizer(
            sentences, is_split_into_words=True, padding=True, truncation=True, max_length=_MOST_PIECES
        )
        places = []
        for row, forms in enumerate(sentences):
            last = {word: piece for piece, word in enumerate(batch.word_ids(row))}
            first = {word: piece for piece, word in reversed(list(enumerate(batch.word_ids(row))))}
            places += [(row, first.get(word, 0), last.get(word, 0)) for word in range(len(forms))]
        rows, firsts, lasts = torch.tensor(places, device=device).T
        ids, mask = (torch.tensor(batch[name], device=device) for name in ("input_ids", "attention_mask"))
        with torch.autocast(device.type, torch.bfloat16):
            hidden = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        penalties = [self._penalties(verb_forms(self._conjugations, f)) for forms in sentences for f in forms]
        logits: Tensor = self.head(torch.cat([hidden[rows, firsts], hidden[rows, lasts]], 1).float())
        return logits + torch.tensor(penalties, device=device)

    def learn(self, sentences: list[list[Tagged]], epochs: int, checkpoint: Path) -> None:
        numbers = {tag: number for number, tag in enumerate(self.tags)}

        def loss_of(batch: list[int]) -> Tensor:
            logits = self([[token.form for token in sentences[row]] for row in batch])
            labels = [numbers.get(token.tag or "", _UNLABELLED) for row in batch for token in sentences[row]]
            return nn.functional.cross_entropy(logits, torch.tensor(labels, device=logits.device))

        groups = [
            {"params": self.encoder.encoder.parameters(), "lr": 1.2e-4},
            {"params": self.head.parameters(), "lr": 1e-3},
        ]
        optimizer = torch.optim.AdamW(groups, fused=True)
        train(self, [optimizer], list(map(len, sentences)), loss_of, Schedule(epochs, _BATCH), checkpoint)

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        order = sorted(
            range(len(sentences)), key=lambda row: len("".join(sentences[row])) + 3 * len(sentences[row])
        )
        tagged: dict[int, list[str]] = {}
        self.encoder.to(torch.bfloat16)
        for start in range(0, len(order), _BATCH):
            rows = order[start : start + _BATCH]
            with torch.inference_mode():
                best = iter(self([sentences[row] for row in rows]).argmax(1).tolist())
            tagged |= {row: [self.tags[next(best)] for _ in sentences[row]] for row in rows}
        return [tagged[row] for row in range(len(sentences))]
