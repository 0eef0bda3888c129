"""The one training loop: batches grouped by length, warm-up and decay, progress, and resuming."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from rich.console import Console

_BATCHES_SORTED_TOGETHER = 40
_SECONDS_BETWEEN_SAVES = 120
_SECONDS_BETWEEN_REPORTS = 20

progress = Console(stderr=True, highlight=False, markup=False)


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch_size: int
    warmup: float = 0.1
    """A share of all steps when below 1, otherwise a number of steps."""
    max_gradient_norm: float | None = 1.0
    seed: int = 0


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def batches_by_length(lengths: Sequence[int], batch_size: int, rng: random.Random) -> list[list[int]]:
    """Shuffled batches of row numbers whose rows are about as long, so that little is padding."""
    rows = rng.sample(range(len(lengths)), len(lengths))
    pool_size = batch_size * _BATCHES_SORTED_TOGETHER
    batches = []
    for start in range(0, len(rows), pool_size):
        pool = sorted(rows[start : start + pool_size], key=lengths.__getitem__)
        batches += [pool[i : i + batch_size] for i in range(0, len(pool), batch_size)]
    rng.shuffle(batches)
    return batches


def train(
    model: torch.nn.Module,
    optimizers: Sequence[torch.optim.Optimizer],
    lengths: Sequence[int],
    loss_of: Callable[[list[int]], torch.Tensor],
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """Trains on the rows that `lengths` describes, going on from `checkpoint` where it exists."""
    rng = random.Random(schedule.seed)
    batches = [
        batch
        for _ in range(schedule.epochs)
        for batch in batches_by_length(lengths, schedule.batch_size, rng)
    ]
    warmup = max(1.0, schedule.warmup * len(batches) if schedule.warmup < 1 else schedule.warmup)
    peak_rates = [[group["lr"] for group in optimizer.param_groups] for optimizer in optimizers]
    done = _restore(checkpoint, model, optimizers) if checkpoint.exists() else 0
    model.train()
    saved_at = reported_at = started_at = time.monotonic()
    losses = []
    for step, batch in enumerate(batches[done:], done + 1):
        factor = min(step / warmup, (len(batches) - step + 1) / max(1.0, len(batches) - warmup))
        for optimizer, rates in zip(optimizers, peak_rates, strict=True):
            optimizer.zero_grad()
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * factor
        loss = loss_of(batch)
        torch.autograd.backward(loss)
        if schedule.max_gradient_norm:
            dense = [p for p in model.parameters() if p.grad is not None and not p.grad.is_sparse]
            torch.nn.utils.clip_grad_norm_(dense, schedule.max_gradient_norm)
        for optimizer in optimizers:
            optimizer.step()
        losses.append(loss.item())
        now, last = time.monotonic(), step == len(batches)
        if last or now - reported_at > _SECONDS_BETWEEN_REPORTS:
            minutes_left = (now - started_at) / (step - done) * (len(batches) - step) / 60
            progress.print(
                f"{checkpoint.stem}: step {step}/{len(batches)}, "
                f"loss {sum(losses) / len(losses):.3f}, {minutes_left:.0f} min left"
            )
            reported_at, losses = now, []
        if last or now - saved_at > _SECONDS_BETWEEN_SAVES:
            _save(checkpoint, model, [] if last else optimizers, step)
            saved_at = now
    model.eval()


def _save(path: Path, model: torch.nn.Module, optimizers: Sequence[torch.optim.Optimizer], step: int) -> None:
    state = {
        "step": step,
        "weights": {name: p.detach() for name, p in model.named_parameters() if p.requires_grad},
        "optimizers": [optimizer.state_dict() for optimizer in optimizers],
        "random": torch.get_rng_state(),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    # An interruption while writing must leave the previous checkpoint whole.
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def _restore(path: Path, model: torch.nn.Module, optimizers: Sequence[torch.optim.Optimizer]) -> int:
    state = torch.load(path, map_location="cpu", weights_only=True)
    model.load_state_dict(state["weights"], strict=False)
    for optimizer, optimizer_state in zip(optimizers, state["optimizers"], strict=False):
        optimizer.load_state_dict(optimizer_state)
    torch.set_rng_state(state["random"])
    progress.print(f"{path.stem}: going on from step {state['step']}")
    return int(state["step"])


def padded(encoded: Sequence[list[int]], padding_id: int = 0) -> tuple[torch.Tensor, torch.Tensor]:
    """Their ids and the attention mask."""
    lengths = torch.tensor(list(map(len, encoded)))
    width = int(lengths.max())
    ids = torch.tensor([row + [padding_id] * (width - len(row)) for row in encoded])
    return ids, (torch.arange(width) < lengths[:, None]).long()
