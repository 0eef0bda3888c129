"""The small tagger that ships: a few layers, each of which mixes a token with two of its neighbours."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from lisible.rating.grammar.tagger import REACHES, UNKNOWN
from lisible_export.training import Schedule, train

UNLABELLED = -100

_WIDTH, _INNER_WIDTH = 96, 160
_BATCH = 96
_RATE, _EMBEDDING_RATE = 4e-3, 1e-2
# So that rare words' shared ids are learnt, a word now and then stands in for its kind, or for no word.
_AS_KIND, _AS_UNKNOWN = 0.12, 0.015


class _Layer(nn.Module):
    def __init__(self, reach: int) -> None:
        super().__init__()
        self.reach = reach
        self.norm = nn.LayerNorm(_WIDTH)
        self.mix = nn.Sequential(
            nn.Linear(3 * _WIDTH, _INNER_WIDTH), nn.ReLU(), nn.Linear(_INNER_WIDTH, _WIDTH)
        )

    def forward(self, hidden: Tensor, mask: Tensor) -> Tensor:
        normed = self.norm(hidden) * mask
        padded = nn.functional.pad(normed, (0, 0, self.reach, self.reach))
        around = [padded[:, : -2 * self.reach], normed, padded[:, 2 * self.reach :]]
        output: Tensor = hidden + self.mix(torch.cat(around, 2))
        return output


class _Body(nn.Module):
    def __init__(self, tags: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(map(_Layer, REACHES))
        self.head = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, tags))

    def forward(self, embedded: Tensor, attention_mask: Tensor) -> Tensor:
        hidden = embedded.sum(0, keepdim=True)
        mask = attention_mask[:1, :, None].to(hidden.dtype)
        for layer in self.layers:
            hidden = layer(hidden, mask)
        logits: Tensor = self.head(hidden)[0]
        return logits


class Student(nn.Module):
    """A common word's embedding is its kind's, plus what an encoder knows of it, plus what is learnt."""

    def __init__(
        self, kind_ids: NDArray[np.int64], meanings: NDArray[np.float32], tags: int, first_rare_id: int
    ) -> None:
        super().__init__()
        self.first_rare_id = first_rare_id
        self.kind_ids = torch.from_numpy(kind_ids)
        self.meanings = torch.from_numpy(meanings)
        self.from_meaning = nn.Linear(meanings.shape[1], _WIDTH, bias=False)
        self.learnt = nn.Embedding(len(kind_ids), _WIDTH, sparse=True)
        nn.init.normal_(self.learnt.weight, std=0.1)
        self.body = _Body(tags)

    def embed(self, ids: Tensor) -> Tensor:
        kinds = self.kind_ids[ids]
        own = self.learnt(ids) + self.from_meaning(self.meanings[ids])
        embedded: Tensor = self.learnt(kinds) + own * (kinds != ids)[:, None]
        return embedded

    def learn(self, sentences: list[NDArray[np.int64]], epochs: int, checkpoint: Path) -> None:
        """A sentence has a row a token, then its gap: three ids, and the number of the tag."""

        def loss_of(batch: list[int]) -> Tensor:
            *columns, labels = torch.from_numpy(np.concatenate([sentences[row] for row in batch])).T
            words, draws = columns[0], torch.rand(len(labels))
            # The commonest words are never met as rare ones.
            may_hide = words >= self.first_rare_id
            words = torch.where(may_hide & (draws < _AS_KIND), self.kind_ids[words], words)
            words = torch.where(may_hide & (draws < _AS_UNKNOWN), UNKNOWN, words)
            ids = torch.stack([words, *columns[1:]])
            distinct, places = ids.unique(return_inverse=True)
            with torch.autocast("cpu", torch.bfloat16):
                logits = self.body(nn.functional.embedding(places, self.embed(distinct).float()), ids != 0)
            return nn.functional.cross_entropy(logits.float(), labels, label_smoothing=0.02)

        dense = [p for name, p in self.named_parameters() if not name.startswith("learnt")]
        optimizers = [
            torch.optim.AdamW(dense, lr=_RATE, weight_decay=0.05, fused=True),
            torch.optim.SparseAdam([self.learnt.weight], lr=_EMBEDDING_RATE),
        ]
        train(self, optimizers, [0] * len(sentences), loss_of, Schedule(epochs, _BATCH, 0.03), checkpoint)


class ServedStudent(nn.Module):
    """The same network with its embeddings worked out once."""

    def __init__(self, student: Student) -> None:
        super().__init__()
        self.embeddings = nn.Embedding.from_pretrained(
            student.embed(torch.arange(len(student.kind_ids))).detach()
        )
        self.body = student.body

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        logits: Tensor = self.body(self.embeddings(input_ids), attention_mask)
        return logits
