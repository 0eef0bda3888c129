"""Trains each language's teachers and has them label sentences."""

import random
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from lisible_export.sentences.encoder_teacher import EncoderTeacher
from lisible_export.sentences.ngram_teacher import NgramTeacher
from lisible_export.sentences.outputs import TEACHER_OUTPUTS
from lisible_export.sentences.tasks import Task
from lisible_export.training import progress

_SENTENCES_PER_STEP = 5000
_NEIGHBOURS = 20


def unlabelled_sample(task: Task, size: int) -> list[str]:
    """Favours small sources and long sentences: most of the pool is short lines from two or three sources."""
    rng = random.Random(0)
    keys = {
        sentence: rng.expovariate(min(len(sentence.split()), 40) ** 1.2 / len(source) ** 0.5)
        for source in task.unlabelled.values()
        for sentence in source
        if sentence
    }
    return sorted(keys, key=keys.__getitem__)[:size]


def spliced_sentences(task: Task, count: int) -> list[str]:
    """The start of a ReadMe++ row and the end of a neighbour: styles that the pool lacks."""
    rng = random.Random(0)
    rows = [row.text.split() for row in task.gold[0]]
    spliced = []
    for _ in range(count):
        at = rng.randrange(len(rows))
        first, second = rows[at], rows[at - rng.randint(1, _NEIGHBOURS)]
        spliced.append(" ".join(first[: rng.randint(1, len(first))] + second[rng.randrange(len(second)) :]))
    return spliced


def teachers_opinions(task: Task, sentences: Sequence[str]) -> NDArray[np.float32]:
    """The mean of both teachers' outputs."""
    encoder = _opinions(task, "minilm", lambda: EncoderTeacher(task).fit(), sentences)
    joint = _opinions(task, "ngrams", lambda: NgramTeacher(task, task.gold, task.model_labelled), sentences)
    joint[:, :TEACHER_OUTPUTS] = (joint[:, :TEACHER_OUTPUTS] + encoder) / 2
    return joint


def _opinions(
    task: Task, name: str, train: Callable[[], EncoderTeacher | NgramTeacher], sentences: Sequence[str]
) -> NDArray[np.float32]:
    """Labels are kept in parts, and the teacher is trained only if a part is missing."""
    teacher = cache(train)

    def label(start: int) -> NDArray[np.float32]:
        progress.print(f"{task.lang}-{name}: labelling from sentence {start}/{len(sentences)}")
        return teacher().predict(sentences[start : start + _SENTENCES_PER_STEP])

    starts = range(0, len(sentences), _SENTENCES_PER_STEP)
    return np.vstack([task.kept(f"{name}-labels-{start}", partial(label, start)) for start in starts])
