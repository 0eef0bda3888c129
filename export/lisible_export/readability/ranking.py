"""Teaches a sentence scorer to put the hard text of each pair above the easy one."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from sentencepiece import SentencePieceProcessor
from torch import Tensor, nn

from lisible.rating.readability.sentences import sentences_of
from lisible_export.languages import english
from lisible_export.readability.networks import DeepScorer, WideScorer, length_weight
from lisible_export.training import Schedule, padded, train

MARGIN = 0.5

Encoded = list[list[int]]
"""A text: the ids of each of its sentences."""
EncodedPair = tuple[Encoded, Encoded]

_TRAINING_TOKENS = 128
_DEEP_SENTENCES_A_TEXT = 4
_DEEP_MOST_PAIRS = {"fr-unaligned": 7500, "readme": 600}
_DEEP_REPEATS = {"en-swipe": 2}
_WIDE_REPEATS = {"fr-wivico": 2, "en-swipe": 3, "en-dwikipedia": 3}
# Outside these ratios, sentence length alone settles a pair, and the encoder would learn nothing from it.
_TELLING_RATIOS = (0.55, 1.9)


def encode(vocabulary: SentencePieceProcessor, text: str, lang: str = english.LANG) -> Encoded:
    """Every corpus of more than single sentences is French or English, which split alike."""
    encoded = vocabulary.encode(sentences_of(text, lang), add_bos=True, add_eos=True, num_threads=1)
    return [ids[:_TRAINING_TOKENS] for ids in encoded]


def fit_deep(scorer: DeepScorer, corpora: Mapping[str, list[EncodedPair]], checkpoint: Path) -> None:
    rng = random.Random(0)
    pairs = []
    for name, corpus in corpora.items():
        cut = ((easy[:_DEEP_SENTENCES_A_TEXT], hard[:_DEEP_SENTENCES_A_TEXT]) for easy, hard in corpus)
        telling = [pair for pair in cut if _is_telling(*pair)]
        count = min(len(telling), _DEEP_MOST_PAIRS.get(name, len(telling)))
        pairs += rng.sample(telling, count) * _DEEP_REPEATS.get(name, 1)
    new_parts = [*scorer.fact_embedding.parameters(), *scorer.head.parameters()]
    groups = [{"params": scorer.encoder.parameters(), "lr": 1.5e-4}, {"params": new_parts, "lr": 1e-3}]
    _fit(scorer, torch.optim.AdamW(groups, fused=True), pairs, Schedule(1, 16, warmup=0.06), 6, checkpoint)


def fit_wide(scorer: WideScorer, corpora: Mapping[str, list[EncodedPair]], checkpoint: Path) -> None:
    pairs = [pair for name, corpus in corpora.items() for pair in corpus * _WIDE_REPEATS.get(name, 1)]
    # These sentences were paired by chance, so another draw is new evidence.
    easy, hard = zip(*corpora["fr-unaligned"], strict=True)
    pairs += zip(easy, random.Random(0).sample(hard, len(hard)), strict=True)
    groups = [
        {"params": scorer.grams.parameters(), "lr": 0.3},
        {"params": scorer.head.parameters(), "lr": 0.1},
    ]
    optimizer = torch.optim.Adagrad(groups, initial_accumulator_value=1e-4)
    _fit(scorer, optimizer, pairs, Schedule(2, 128, warmup=0.02), 256, checkpoint)


def sentence_scores(scorer: nn.Module, sentences: Encoded, at_once: int) -> Tensor:
    """Sentences of like length run together, so that little is padding."""
    order = sorted(range(len(sentences)), key=lambda row: len(sentences[row]))
    scores = []
    for start in range(0, len(order), at_once):
        scores.append(scorer(*padded([sentences[row] for row in order[start : start + at_once]]))[:, 0])
    return torch.cat(scores)[torch.tensor(order).argsort()]


def text_scores(scorer: nn.Module, texts: Sequence[Encoded], at_once: int) -> Tensor:
    sentences = [sentence for text in texts for sentence in text]
    owners = torch.tensor([row for row, text in enumerate(texts) for _ in text])
    weights = length_weight(torch.tensor([float(len(sentence)) for sentence in sentences]))
    weighted = weights * sentence_scores(scorer, sentences, at_once)
    zeros = torch.zeros(len(texts))
    return zeros.index_add(0, owners, weighted) / zeros.index_add(0, owners, weights)


def _fit(
    scorer: nn.Module,
    optimizer: torch.optim.Optimizer,
    pairs: list[EncodedPair],
    schedule: Schedule,
    sentences_at_once: int,
    checkpoint: Path,
) -> None:
    def loss_of(batch: list[int]) -> Tensor:
        texts = [text for row in batch for text in pairs[row]]
        easy, hard = text_scores(scorer, texts, sentences_at_once).view(-1, 2).T
        return nn.functional.margin_ranking_loss(hard, easy, torch.ones_like(hard), MARGIN)

    # Equal lengths keep each batch a mixture of the corpora.
    train(scorer, [optimizer], [0] * len(pairs), loss_of, schedule, checkpoint)


def _is_telling(easy: Encoded, hard: Encoded) -> bool:
    easy_length, hard_length = (sum(map(len, text)) / len(text) for text in (easy, hard))
    return easy != hard and _TELLING_RATIOS[0] < hard_length / easy_length < _TELLING_RATIOS[1]
