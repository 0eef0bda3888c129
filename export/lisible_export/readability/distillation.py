"""Teaches the quick scorer to give each token what the deep scorer gives it. No label is read."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from lisible_export.readability.networks import DeepScorer, QuickScorer
from lisible_export.readability.ranking import Encoded
from lisible_export.training import Schedule, batches_by_length, padded, progress, train

_SENTENCES_A_SAVE = 4_000
_BATCH = 32
_EPOCHS = 4
# Predicting these as well as the score makes the score easier to learn.
_MAIN_DIRECTIONS = 31
_SENTENCES_FOR_DIRECTIONS = 300


def distil(deep: DeepScorer, sentences: Encoded, runs: Path) -> QuickScorer:
    torch.manual_seed(0)
    quick = QuickScorer(deep)
    width = quick.widen.out_features
    to_directions = nn.Linear(width, _MAIN_DIRECTIONS)
    lessons = _lessons(deep.eval(), sentences, runs)

    def loss_of(batch: list[int]) -> Tensor:
        ids, mask = padded([sentences[row] for row in batch])
        tokens = quick.read(ids, mask.float())
        guesses = torch.cat([tokens @ quick.head.weight[:, :width].T, to_directions(tokens)], 2)
        errors = (guesses - pad_sequence([lessons[row] for row in batch], batch_first=True)) * mask[..., None]
        of_sentences = (errors[..., 0].sum(1) / mask.sum(1)).square().mean()
        of_tokens = (errors[..., 0].square() + errors[..., 1:].square().mean(2)).sum() / mask.sum()
        return of_sentences + of_tokens

    pupil = nn.ModuleList([quick, to_directions])
    matrices = {
        p for part in (quick.pieces, quick.widen, quick.body) for p in part.parameters() if p.ndim == 2
    }
    optimizers = [
        torch.optim.Muon(
            [p for p in pupil.parameters() if p in matrices], 4e-3, 0.01, adjust_lr_fn="match_rms_adamw"
        ),
        # Without decay, the weights of the sentence's shape stay the deep scorer's.
        torch.optim.AdamW(
            [p for p in pupil.parameters() if p not in matrices],
            3e-3,
            (0.9, 0.98),
            weight_decay=0,
            fused=True,
        ),
    ]
    schedule = Schedule(_EPOCHS, _BATCH, warmup=0.01)
    train(pupil, optimizers, list(map(len, sentences)), loss_of, schedule, runs / "quick.pt")
    quick.tabulate_pieces()
    return quick


@torch.no_grad()
def _lessons(deep: DeepScorer, sentences: Encoded, runs: Path) -> list[Tensor]:
    """For each token of each sentence: its score, then its place along the deep scorer's main directions."""
    sample = torch.cat(_read(deep, sentences[:_SENTENCES_FOR_DIRECTIONS]))
    variances, directions = torch.linalg.eigh(sample.T.cov())
    main = directions[:, -_MAIN_DIRECTIONS:] / variances[-_MAIN_DIRECTIONS:].sqrt().mean()
    projection = torch.cat([deep.head.weight[:, : len(main)].T, main], 1)
    lessons: list[Tensor] = []
    for start in range(0, len(sentences), _SENTENCES_A_SAVE):
        part, saved = sentences[start : start + _SENTENCES_A_SAVE], runs / f"lessons-{start}.pt"
        if not saved.exists():
            partial = saved.with_suffix(".partial")
            torch.save(torch.cat([(tokens @ projection).half() for tokens in _read(deep, part)]), partial)
            partial.replace(saved)
        lessons += torch.load(saved, weights_only=True).split(list(map(len, part)))
        progress.print(f"lessons: {len(lessons)}/{len(sentences)} sentences")
    return lessons


def _read(deep: DeepScorer, sentences: Sequence[list[int]]) -> list[Tensor]:
    lengths = list(map(len, sentences))
    readings = {}
    for batch in batches_by_length(lengths, _BATCH // 2, random.Random(0)):
        ids, mask = padded([sentences[row] for row in batch])
        for row, tokens in zip(batch, deep.read(ids, mask.float()), strict=True):
            readings[row] = tokens[: lengths[row]]
    return [readings[row] for row in range(len(sentences))]
