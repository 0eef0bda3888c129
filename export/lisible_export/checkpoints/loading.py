"""Loads a finished checkpoint, and settles what its outputs mean."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import transformers
from transformers import AutoModelForSequenceClassification
from transformers.models.auto.configuration_auto import CONFIG_MAPPING_NAMES
from transformers.utils import CONFIG_NAME, WEIGHTS_NAME, cached_file

from lisible.errors import LisibleError
from lisible.languages import LANGS, Lang
from lisible.rating.levels import HIGHEST_SCORE, LEVELS, LOWEST_SCORE
from lisible_export.checkpoints.bare_weights import load_bare_regressor
from lisible_export.checkpoints.classifier import Classifier
from lisible_export.checkpoints.labels import level_columns
from lisible_export.checkpoints.recipes import BERT_REGRESSOR
from lisible_export.hub import load_model, load_tokenizer, loading, some_of
from lisible_export.languages import TRAINING

_SCORE_MARGIN = 0.5


class Checkpoint(NamedTuple):
    classifier: Classifier
    langs: tuple[Lang, ...]
    is_on_scale: bool
    """False for a regressor, whose files do not say what its numbers mean."""


def load_checkpoint(source: str, base: str | None, labels: str | None, max_tokens: int) -> Checkpoint:
    if bare := _bare_weights(source):
        regressor = load_bare_regressor(bare, base or BERT_REGRESSOR.base, max_tokens)
        return Checkpoint(regressor, (BERT_REGRESSOR.lang,), True)
    model, report = load_model(AutoModelForSequenceClassification, source)
    config = model.config
    if config.num_labels not in (1, len(LEVELS)) and not report["missing_keys"]:
        message = f"{source} has {config.num_labels} outputs. Lisible needs six classes, or one score."
        raise LisibleError("wrong_outputs", message)
    _refuse_other_weights(source, report)
    classifier = Classifier(model, load_tokenizer(base or source), max_tokens)
    if len(classifier.tokenizer) > model.get_input_embeddings().num_embeddings:
        message = f"The tokenizer has more words than {source} knows. Name the right one with --base."
        raise LisibleError("wrong_tokenizer", message)
    if config.num_labels > 1:
        classifier.columns = level_columns(config.id2label, config.label2id or {}, labels)
    langs = tuple(lang for lang in LANGS if config.model_type in TRAINING[lang].model_types) or LANGS
    return Checkpoint(classifier, langs, config.num_labels > 1)


def refuse_other_range(classifier: Classifier, texts: list[str]) -> None:
    """`texts` run from A1 to C2. Regressors are also trained on 0 to 5, 0 to 1 and 0 to 100."""
    scores = classifier.run(texts)
    low, high = scores.min(), scores.max()
    if not (low >= LOWEST_SCORE - _SCORE_MARGIN and high <= HIGHEST_SCORE + 2 * _SCORE_MARGIN):
        message = (
            f"This regressor scores sentences from {low:.1f} to {high:.1f}, so its scale may not be 1 to 6. "
            "Give its scores for A1 and C2, such as --range 0 5, or --range 1 6 if that is right."
        )
        raise LisibleError("unknown_range", message)


def _bare_weights(source: str) -> Path | None:
    """The state dict, unless the configuration names a class of transformers' own."""
    if Path(source).is_file():
        return Path(source)
    with loading(source):
        config_file = cached_file(source, CONFIG_NAME, _raise_exceptions_for_missing_entries=False)
        config = json.loads(Path(config_file).read_bytes()) if config_file else {}
        if _names_stock_class(config) or config.get("model_type") in CONFIG_MAPPING_NAMES.keys() - {"bert"}:
            return None
        weights = cached_file(source, WEIGHTS_NAME, _raise_exceptions_for_missing_entries=False)
    if not weights and not config:
        raise LisibleError("not_a_checkpoint", f"{source} has neither {CONFIG_NAME} nor {WEIGHTS_NAME}.")
    return Path(weights) if weights else None


def _names_stock_class(config: dict[str, Any]) -> bool:
    # A bare state dict often comes with its encoder's configuration, so only a head's name counts.
    names = config.get("architectures") or ()
    return any(name.endswith("ForSequenceClassification") and name in dir(transformers) for name in names)


def _refuse_other_weights(source: str, report: dict[str, list[str]]) -> None:
    if missing := report["missing_keys"]:
        message = (
            f"{source} is not trained to give levels: it has no weights for {some_of(missing)}. "
            f"To fine-tune it, run `lisible-export train flaubert --base {source}`."
        )
        raise LisibleError("untrained_checkpoint", message)
    # RoBERTa's classifier leaves the pooler of its pretraining unused.
    if unused := [name for name in report["unexpected_keys"] if ".pooler." not in name]:
        message = f"{source} has layers that only its own code could run: {some_of(unused)}."
        raise LisibleError("custom_checkpoint", message)
