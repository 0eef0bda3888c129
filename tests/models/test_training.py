import random

import pytest
import torch

from lisible_export import training
from lisible_export.training import Schedule, batches_by_length, train


def test_every_row_is_in_exactly_one_batch():
    rng = random.Random(0)
    for _ in range(30):
        lengths = [rng.randint(1, 60) for _ in range(rng.randint(1, 900))]
        batches = batches_by_length(lengths, rng.randint(1, 33), rng)
        assert sorted(row for batch in batches for row in batch) == list(range(len(lengths)))


def fitted_weights(checkpoint, interrupt_at=None):
    torch.manual_seed(0)
    inputs, model = torch.randn(40, 3), torch.nn.Sequential(torch.nn.Dropout(0.2), torch.nn.Linear(3, 1))
    steps = iter(range(1000))

    def loss_of(batch):
        if next(steps) == interrupt_at:
            raise KeyboardInterrupt
        return (model(inputs[batch]) - 1).square().mean()

    train(
        model, [torch.optim.AdamW(model.parameters(), lr=0.1)], [1] * 40, loss_of, Schedule(3, 8), checkpoint
    )
    return model[1].weight


def test_an_interrupted_run_ends_where_an_unbroken_one_does(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_SECONDS_BETWEEN_SAVES", -1)
    with pytest.raises(KeyboardInterrupt):
        fitted_weights(tmp_path / "broken.pt", interrupt_at=7)
    resumed = fitted_weights(tmp_path / "broken.pt", interrupt_at=8)
    assert torch.equal(resumed, fitted_weights(tmp_path / "whole.pt"))
