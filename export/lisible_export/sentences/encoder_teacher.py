"""A pretrained encoder that also sees each word's frequency and level, fine-tuned as a teacher."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.ao.quantization import quantize_dynamic
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from lisible.rating.sentences.vocabulary import PADDING, WORD
from lisible_export.corpora import Labelled, fold_of
from lisible_export.sentences.features import sentence_features
from lisible_export.sentences.outputs import (
    CORPUS_COLUMNS,
    MODEL_LABEL,
    TEACHER_OUTPUTS,
    label_loss,
    opinions,
)
from lisible_export.sentences.tasks import FOLDS, Task
from lisible_export.training import Schedule, best_device, train

_MAX_TOKENS = 96
_LAYERS, _EPOCHS, _BATCH_SIZE = 6, 2, 24
_RATE, _NEW_PARTS_RATE = 1.2e-4, 1e-3
_HELD_OUT_FOLD = 0


@dataclass(frozen=True)
class _Input:
    pieces: Tensor
    words: Tensor
    features: Tensor


class EncoderTeacher(nn.Module):
    def __init__(self, task: Task) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.task = task
        self.tokenizer = AutoTokenizer.from_pretrained(task.facts.teacher)
        self.encoder = AutoModel.from_pretrained(
            task.facts.teacher,
            num_hidden_layers=_LAYERS,
            add_pooling_layer=False,
            # Drawing dropout masks for attention is a fifth of the time on a CPU.
            attention_probs_dropout_prob=0.0,
        )
        self.encoder.get_input_embeddings().requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.facts = nn.Embedding.from_pretrained(torch.from_numpy(task.lexicon.scaled_facts()))
        self.fact_embedding = nn.Linear(self.facts.embedding_dim, width, bias=False)
        nn.init.zeros_(self.fact_embedding.weight)
        self.head = nn.Linear(width + sentence_features(task.lexicon, ["a"]).shape[1], TEACHER_OUTPUTS)
        self.to(best_device())

    def forward(self, inputs: Sequence[_Input]) -> Tensor:
        device = self.head.weight.device
        pieces = pad_sequence([i.pieces for i in inputs], batch_first=True, padding_value=-1).to(device)
        words = pad_sequence([i.words for i in inputs], batch_first=True).to(device)
        mask = pieces >= 0
        embedded = self.encoder.get_input_embeddings()(pieces.clamp(min=0))
        embedded = embedded + 0.1 * self.fact_embedding(self.facts(words))
        hidden = self.encoder(inputs_embeds=embedded, attention_mask=mask).last_hidden_state
        pooled = (hidden * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        outputs: Tensor = self.head(
            torch.cat([pooled, torch.stack([i.features for i in inputs]).to(device)], 1)
        )
        return outputs

    def fit(self) -> EncoderTeacher:
        """The model's labels come first, and people's last. Some of the former stay, lest they fade."""
        by_model = self._kept_for_training(self.task.model_labelled, MODEL_LABEL)
        self._learn(by_model, "model-labels")
        with torch.no_grad():
            for weights in self.head.parameters():
                weights[list(CORPUS_COLUMNS)] = weights[MODEL_LABEL].clone()
        by_people = [
            row
            for rows, column in zip(self.task.gold, CORPUS_COLUMNS, strict=True)
            for row in self._kept_for_training(rows, column)
        ]
        self._learn(by_people + by_model[::2], "people-labels")
        if best_device().type == "cpu":
            # Labelling takes half the time in int8.
            quantize_dynamic(self.encoder, {nn.Linear}, inplace=True)
        self._recentre()
        return self

    @torch.no_grad()
    def _recentre(self) -> None:
        """Takes out the mean error on the held-out rows, which in int8 can be half a level."""
        sets = [*self.task.gold, self.task.model_labelled]
        for rows, column in zip(sets, (*CORPUS_COLUMNS, MODEL_LABEL), strict=True):
            held_out = [row for row in rows if fold_of(row.text, FOLDS) == _HELD_OUT_FOLD]
            scores = self.predict([row.text for row in held_out])[:, column]
            self.head.bias[column] += float(np.mean([row.level for row in held_out] - scores))

    def _kept_for_training(self, rows: Sequence[Labelled], column: int) -> list[tuple[Labelled, int]]:
        return [(row, column) for row in rows if fold_of(row.text, FOLDS) != _HELD_OUT_FOLD]

    def _learn(self, rows: Sequence[tuple[Labelled, int]], stage: str) -> None:
        inputs = self._inputs([row.text for row, _ in rows])
        levels = torch.tensor([row.level for row, _ in rows], device=best_device())
        columns = torch.tensor([column for _, column in rows], device=best_device())
        pretrained = [p for p in self.encoder.parameters() if p.requires_grad]
        new = [*self.fact_embedding.parameters(), *self.head.parameters()]
        optimizer = torch.optim.AdamW(
            [{"params": pretrained, "lr": _RATE}, {"params": new, "lr": _NEW_PARTS_RATE}],
            fused=True,
        )

        def loss_of(batch: list[int]) -> Tensor:
            with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
                outputs = self([inputs[i] for i in batch])
            return label_loss(outputs.float(), levels[batch], columns[batch])

        train(
            self,
            [optimizer],
            [len(i.pieces) for i in inputs],
            loss_of,
            Schedule(_EPOCHS, _BATCH_SIZE),
            self.task.file(f"minilm-{stage}.pt"),
        )

    @torch.inference_mode()
    def predict(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        inputs = self._inputs(sentences)
        order = np.argsort([len(i.pieces) for i in inputs])
        outputs = torch.cat(
            [self([inputs[i] for i in order[at : at + 32]]) for at in range(0, len(order), 32)]
        )
        predictions: NDArray[np.float32] = opinions(outputs).cpu().numpy()[np.argsort(order)]
        return predictions

    def _inputs(self, sentences: Sequence[str]) -> list[_Input]:
        lexicon = self.task.lexicon
        encoded = self.tokenizer(
            list(sentences), truncation=True, max_length=_MAX_TOKENS, return_offsets_mapping=True
        )
        inputs = []
        for sentence, pieces, offsets, features in zip(
            sentences,
            encoded.input_ids,
            encoded.offset_mapping,
            sentence_features(lexicon, sentences),
            strict=True,
        ):
            word_ending_at = np.full(len(sentence) + 1, PADDING)
            found = list(WORD.finditer(sentence))
            ids = lexicon.encoder.word_ids([word[0] for word in found], [word.start() > 0 for word in found])
            for word, word_id in zip(found, ids, strict=True):
                word_ending_at[word.start() + 1 : word.end() + 1] = word_id
            words = word_ending_at[[end for _, end in offsets]]
            inputs.append(_Input(torch.tensor(pieces), torch.from_numpy(words), torch.from_numpy(features)))
        return inputs
