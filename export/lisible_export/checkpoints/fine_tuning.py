"""Fine-tunes a pretrained encoder by a recipe."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification

from lisible.rating.levels import LEVELS
from lisible_export.checkpoints.classifier import Classifier
from lisible_export.checkpoints.recipes import Recipe
from lisible_export.corpora import Labelled
from lisible_export.hub import load_config, load_model, load_tokenizer
from lisible_export.training import Schedule, best_device, train


def run_folder(runs: Path, recipe: Recipe, rows: Sequence[Labelled]) -> Path:
    """Named after all that shapes the result, so that only the same job can resume from it."""
    return runs / hashlib.sha256(repr((recipe, list(rows))).encode()).hexdigest()[:12]


def untrained(recipe: Recipe) -> Classifier:
    config = load_config(recipe.base)
    config.num_labels = len(LEVELS) if recipe.head == "classes" else 1
    if recipe.layers:
        config.num_hidden_layers = min(recipe.layers, config.num_hidden_layers)
    torch.manual_seed(0)
    model, _ = load_model(
        AutoModelForSequenceClassification, recipe.base, config=config, ignore_mismatched_sizes=True
    )
    return Classifier(model, load_tokenizer(recipe.base), recipe.max_tokens)


def fine_tune(
    classifier: Classifier,
    recipe: Recipe,
    rows: Sequence[Labelled],
    folder: Path,
    earlier: Sequence[Labelled] = (),
) -> None:
    """Learns `earlier` for one round, then `rows`. Keeps its state in `folder`, and goes on from there."""
    classifier.to(best_device())
    if recipe.head == "score":
        # Starting from the mean spares a short run from spending its steps on getting there.
        *_, output = (module for module in classifier.modules() if isinstance(module, nn.Linear))
        if output.bias is not None:
            nn.init.constant_(output.bias, fmean(row.level for row in earlier or rows))
    if earlier:
        _learn(classifier, recipe, earlier, 0, folder)
    for round_ in range(1, recipe.rounds + 1):
        _learn(classifier, recipe, rows, round_, folder)
    classifier.cpu()


def _learn(
    classifier: Classifier, recipe: Recipe, rows: Sequence[Labelled], round_: int, folder: Path
) -> None:
    encoded = classifier.encode([row.text for row in rows])
    levels = torch.tensor([row.level for row in rows], dtype=torch.float32, device=best_device())

    def loss_of(batch: list[int]) -> Tensor:
        return _loss(classifier(*classifier.padded([encoded[row] for row in batch])), levels[batch])

    schedule = Schedule(recipe.epochs, recipe.batch_size, recipe.warmup, seed=round_)
    lengths, state = [len(ids) for ids in encoded], folder / f"round-{round_}.pt"
    train(classifier, [optimizer_for(classifier, recipe)], lengths, loss_of, schedule, state)


def optimizer_for(model: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    # Biases and LayerNorm's weights are the parameters with one dimension.
    groups = [
        {"params": [p for p in model.parameters() if p.ndim > 1], "weight_decay": recipe.weight_decay},
        {"params": [p for p in model.parameters() if p.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, lr=recipe.rate, fused=True)


def _loss(outputs: Tensor, levels: Tensor) -> Tensor:
    if outputs.shape[1] == 1:
        return nn.functional.mse_loss(outputs[:, 0], levels)
    # A fractional level is shared between the two classes around it.
    distances = (levels[:, None] - torch.arange(1, len(LEVELS) + 1, device=levels.device)).abs()
    return nn.functional.cross_entropy(outputs, (1 - distances).clamp(min=0))
