"""Whether a FlauBERT classifier is given `token_type_ids`. The choice is fixed in the exported graph."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lisible.rating.sentences.model import mean_levels
from lisible_export.checkpoints.classifier import Classifier
from lisible_export.corpora import Labelled
from lisible_export.evaluation.metrics import mse

_NAMES = {True: "zeros", False: "none"}


def settle_type_ids(classifier: Classifier, asked: str | None, rows: Sequence[Labelled]) -> str | None:
    """Follows the user, or else the labelled rows, or else the checkpoint's files; and says which."""
    if classifier.model.config.model_type != "flaubert":
        return None
    if asked:
        classifier.zero_type_ids, reason = asked == "zeros", "as asked"
    elif rows:
        errors = {}
        for zeros in _NAMES:
            classifier.zero_type_ids = zeros
            scores = mean_levels(classifier.run([row.text for row in rows]))
            errors[zeros] = mse(np.array([row.level for row in rows]), scores)
        classifier.zero_type_ids = errors[True] <= errors[False]
        reason = f"as the MSE is {errors[True]:.3f} with zeros and {errors[False]:.3f} with none"
    else:
        classifier.zero_type_ids = _tokenizer_gave_them(classifier.model.config, classifier.tokenizer)
        reason = "as its tokenizer gave when it was saved (--test FILE scores it both ways)"
    return f"Its token_type_ids are {_NAMES[classifier.zero_type_ids]}, {reason}."


def _tokenizer_gave_them(config: Any, tokenizer: Any) -> bool:
    """Before transformers 5, FlaubertTokenizer gave zeros unless its settings said otherwise."""
    if names := tokenizer.init_kwargs.get("model_input_names"):
        return "token_type_ids" in names
    return int((config.transformers_version or "4").partition(".")[0]) < 5
