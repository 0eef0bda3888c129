"""Trains the student to give the teachers' answers."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from lisible.rating.sentences.vocabulary import PADDING
from lisible_export.sentences.outputs import MIDDLE_SCORE, SECOND_CLASSES
from lisible_export.sentences.student import Student
from lisible_export.training import Schedule, padded, train

MAX_WORDS = 128
_BATCH_SIZE = 128
_RATE, _EMBEDDING_RATE = 3e-3, 5e-3


def distil(
    student: Student, encoded: list[list[int]], answers: NDArray[np.float32], epochs: int, checkpoint: Path
) -> None:
    """In `answers`, NaN stands for a column that the row teaches nothing about."""
    targets = torch.from_numpy(answers)
    dense = [p for name, p in student.named_parameters() if p.requires_grad and not name.startswith("learnt")]
    optimizers = [
        torch.optim.AdamW(dense, lr=_RATE, fused=True),
        torch.optim.SparseAdam([student.learnt.weight], lr=_EMBEDDING_RATE),
    ]
    train(
        student,
        optimizers,
        [len(ids) for ids in encoded],
        lambda batch: _loss(
            student(*padded([encoded[row][:MAX_WORDS] for row in batch], PADDING)), targets[batch]
        ),
        Schedule(epochs, _BATCH_SIZE, warmup=0.05),
        checkpoint,
    )


def _loss(outputs: Tensor, targets: Tensor) -> Tensor:
    scores = targets[:, : SECOND_CLASSES.start]
    errors = (outputs[:, : SECOND_CLASSES.start] + MIDDLE_SCORE - scores.nan_to_num()) * ~scores.isnan()
    classes = cross_entropy(outputs[:, SECOND_CLASSES], targets[:, SECOND_CLASSES].nan_to_num())
    return (errors**2).sum(1).mean() + classes
