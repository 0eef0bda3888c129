"""Loads from a Hugging Face name or a folder, and never runs code that comes with it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
import transformers
from transformers import AutoConfig, AutoTokenizer, FlaubertTokenizer

from lisible.errors import LisibleError


@contextmanager
def loading(source: str) -> Iterator[None]:
    # Its warnings about new or unused weights are checked by the callers.
    transformers.logging.set_verbosity_error()
    try:
        yield
    except LisibleError:
        raise
    # The hub client, safetensors, tokenizers and torch each raise classes of their own.
    except Exception as error:
        raise LisibleError("unreadable_checkpoint", _explain(source, error)) from error


def load_config(source: str) -> Any:
    with loading(source):
        return AutoConfig.from_pretrained(source, trust_remote_code=False)


def load_tokenizer(source: str) -> Any:
    try:
        with loading(source):
            tokenizer = AutoTokenizer.from_pretrained(
                source, trust_remote_code=False, truncation_side="right"
            )
    except LisibleError as error:
        message = f"No tokenizer was found: name the encoder that has it with --base. {error.message}"
        raise LisibleError(error.code, message) from error
    if fault := _unsupported(tokenizer):
        raise LisibleError(
            "unsupported_tokenizer", f"The server cannot use the tokenizer of {source}: {fault}."
        )
    return tokenizer


def load_model(kind: Any, source: str, **options: Any) -> tuple[Any, dict[str, list[str]]]:
    """The model, and the names of the weights that it missed or did not use. `kind` is an Auto class."""
    with loading(source):
        model, report = kind.from_pretrained(
            source,
            trust_remote_code=False,
            weights_only=True,
            # Left to the checkpoint, this setting can name a kernel to download and run.
            attn_implementation="eager",
            dtype=torch.float32,
            output_loading_info=True,
            **options,
        )
    return model, {name: sorted(report[name]) for name in ("missing_keys", "unexpected_keys")}


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def _unsupported(tokenizer: Any) -> str | None:
    """Why the server could not give this tokenizer's ids."""
    if tokenizer.pad_token_id is None:
        return "it has no padding token"
    if isinstance(tokenizer, FlaubertTokenizer):
        added = set(tokenizer.get_added_vocab()) - set(tokenizer.all_special_tokens)
        return "words were added to it" if added else None
    return None if tokenizer.is_fast else f"{type(tokenizer).__name__} has no tokenizer.json form"


def _failed_to_unpickle(error: BaseException | None) -> bool:
    return error is not None and (
        isinstance(error, UnpicklingError) or _failed_to_unpickle(error.__context__)
    )


def _explain(source: str, error: Exception) -> str:
    cause = (str(error).strip() or type(error).__name__).splitlines()[0]
    if _failed_to_unpickle(error):
        return f"The weights file of {source} is damaged, or holds code. Lisible loads tensors only."
    if "trust_remote_code" in str(error):
        return f"{source} needs code of its own, and Lisible never runs a checkpoint's code."
    if Path(source).exists():
        return f"{source} cannot be loaded: {cause}"
    return f"{source} is not a folder here, and could not be downloaded from Hugging Face: {cause}"
