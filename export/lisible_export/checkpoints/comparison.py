"""Compares an exported folder with the PyTorch model that it came from."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime

from lisible.errors import LisibleError
from lisible.languages import Lang
from lisible.rating.sentences.model import mean_levels, scores_from
from lisible.runtime.model_folder import NETWORK_FILE
from lisible.runtime.network import Network
from lisible_export.checkpoints.classifier import Classifier
from lisible_export.evaluation.metrics import Values, exact, mae
from lisible_export.evaluation.tables import markdown_table
from lisible_export.model_labelled.readers import written_sentences

_SENTENCES = 24
_BATCH_SIZES = (3, 8)


class Agreement(NamedTuple):
    texts: int
    same_level: float
    mean_gap: float
    """In levels. For a classifier, between the means of its probabilities, which a near tie leaves alone."""


@dataclass(frozen=True)
class Comparison:
    cases: dict[str, Agreement]
    megabytes: float
    torch_megabytes: float
    per_second: float
    torch_per_second: float

    def __str__(self) -> str:
        rows = {
            case: {"texts": each.texts, "same level": f"{each.same_level:.0%}", "mean gap": each.mean_gap}
            for case, each in self.cases.items()
        }
        return (
            f"{markdown_table('int8 against PyTorch', rows)}\n\n"
            f"Size: {self.megabytes:.1f} MB (PyTorch: {self.torch_megabytes:.1f}). "
            f"Speed: {self.per_second:.0f} sentences a CPU-second (PyTorch: {self.torch_per_second:.0f})."
        )


def sample_sentences(langs: Sequence[Lang]) -> list[str]:
    """From the easiest to the hardest."""
    rows = sorted((row for lang in langs for row in written_sentences(lang)), key=lambda row: row.level)
    return [rows[index].text for index in np.linspace(0, len(rows) - 1, _SENTENCES, dtype=int)]


def compare(classifier: Classifier, folder: Path, sentences: list[str]) -> Comparison:
    network = Network(folder)
    phrases = [" ".join(sentence.split()[:2]) for sentence in sentences[::3]]
    passages = [" ".join(sentences[start::6]) for start in range(4)]
    overlong = [
        " ".join(order * (1 + classifier.max_tokens // 200)) for order in (sentences, sentences[::-1])
    ]
    _check_ids(classifier, network, [*phrases, *sentences, *passages, *overlong])

    cases, seconds = {}, []
    for texts in (sentences, phrases, passages + overlong):
        lengths = [len(ids) for ids in classifier.encode(texts)]
        started = time.process_time()
        expected = classifier.run(texts, batch_size=1)
        halfway = time.process_time()
        cases[f"as served, {min(lengths)}-{max(lengths)} tokens"] = _agreement(expected, network.run(texts))
        # Windows counts processor time in steps of 16 ms.
        seconds.append((max(time.process_time() - halfway, 1e-3), max(halfway - started, 1e-3)))
    session = onnxruntime.InferenceSession(str(folder / NETWORK_FILE), providers=["CPUExecutionProvider"])
    for size in _BATCH_SIZES:
        texts = sentences[::3] + phrases
        batches = [
            classifier.padded(classifier.encode(texts[at : at + size])) for at in range(0, len(texts), size)
        ]
        found = [
            session.run(None, {"input_ids": i.numpy(), "attention_mask": m.numpy()})[0] for i, m in batches
        ]
        cases[f"padded batches of {size}"] = _agreement(classifier.run(texts, size), np.vstack(found))
    return Comparison(
        cases,
        megabytes=sum(file.stat().st_size for file in folder.iterdir()) / 1e6,
        torch_megabytes=sum(weights.nbytes for weights in classifier.parameters()) / 1e6,
        per_second=len(sentences) / seconds[0][0],
        torch_per_second=len(sentences) / seconds[0][1],
    )


def _agreement(expected: Values, found: Values) -> Agreement:
    same_level = exact(scores_from(expected), scores_from(found))
    return Agreement(len(expected), same_level, mae(mean_levels(expected), mean_levels(found)))


def _check_ids(classifier: Classifier, network: Network, texts: list[str]) -> None:
    for text, theirs, ours in zip(texts, classifier.encode(texts), network.encode(texts), strict=True):
        if ours != theirs:
            message = f"The server would not tokenize as this checkpoint does, for instance in “{text[:60]}”."
            raise LisibleError("unsupported_tokenizer", message)
