"""The small network that ships."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from lisible_export.sentences.lexicon import Lexicon
from lisible_export.tiny_transformer import TinyTransformer

WIDTH, INNER_WIDTH, LAYERS = 128, 256, 2
_ENDING_LETTERS = 3


class Student(nn.Module):
    """Builds each word's embedding from what is known of it, so that unseen words have one too."""

    def __init__(self, lexicon: Lexicon, meanings: NDArray[np.float32], outputs: int) -> None:
        super().__init__()
        facts = lexicon.scaled_facts()
        self.known = nn.Embedding.from_pretrained(torch.from_numpy(np.hstack([facts, meanings])))
        self.from_known = nn.Sequential(
            nn.Linear(self.known.embedding_dim, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH)
        )
        endings, ending_ids = np.unique(
            [s[-_ENDING_LETTERS:] for s in lexicon.spellings], return_inverse=True
        )
        self.ending_ids = torch.from_numpy(ending_ids + len(facts))
        self.learnt = nn.Embedding(len(facts) + len(endings), WIDTH, sparse=True)
        nn.init.zeros_(self.learnt.weight)
        self.body = TinyTransformer(WIDTH, INNER_WIDTH, LAYERS, outputs)

    def embed(self, ids: Tensor) -> Tensor:
        embedded: Tensor = (
            self.from_known(self.known(ids)) + self.learnt(ids) + self.learnt(self.ending_ids[ids])
        )
        return embedded

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        distinct, positions = input_ids.unique(return_inverse=True)
        embedded = nn.functional.embedding(positions, self.embed(distinct))
        outputs: Tensor = self.body(embedded, attention_mask)
        return outputs


class ServedStudent(nn.Module):
    """The same network with its embeddings worked out once, and a constant added to each output."""

    def __init__(self, student: Student, offsets: Tensor) -> None:
        super().__init__()
        self.embeddings = nn.Embedding.from_pretrained(
            student.embed(torch.arange(student.known.num_embeddings)).detach()
        )
        self.body = student.body
        self.offsets = offsets

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        outputs: Tensor = self.body(self.embeddings(input_ids), attention_mask)
        return outputs[:, : len(self.offsets)] + self.offsets
