"""Turns the teachers' opinions into what the student is taught."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lisible.languages import LANGUAGES
from lisible.rating.levels import HIGHEST_SCORE, LOWEST_SCORE
from lisible_export.corpora import Labelled, as_captioned
from lisible_export.languages.facts import ReaderScale
from lisible_export.model_labelled.readers import written_sentences
from lisible_export.sentences import common_sense
from lisible_export.sentences.outputs import (
    FAMILIAR,
    MODEL_LABEL,
    OUTPUTS,
    README_SCORE,
    SECOND_CLASSES,
    SECOND_SCORE,
)
from lisible_export.sentences.tasks import Task

_GOLD_REPEATS, _README_VARIANTS = 3, 4
_GOLD_WEIGHT = 0.4
_EXAMPLE_REPEATS, _EXAMPLE_VARIANTS = 5, 16
_ONE_SPOKEN_IN = 7
_CHAINS_PER_SENTENCE = 0.015
_BEGINNER_SCORE, _BEGINNER_WORD = 1.8, 2.2
_HARD_FOR_PEOPLE = (3, 4)
# Chances of coming from ReadMe++, between which a sentence goes from unlike it to like it.
_HARD_WORDS_FADE_BETWEEN, _SECOND_WEIGHT_BETWEEN = (0.15, 0.45), (0.2, 0.6)
_HIGHEST_RAISED = 5.8
_LABELLED_REPEATS = 2


def lessons(
    task: Task, sentences: Sequence[str], opinions: NDArray[np.float32]
) -> tuple[list[list[int]], NDArray[np.float32]]:
    """Encoded sentences and their answers. `sentences` includes all that have a label."""
    gold, scale = task.gold, task.facts.reader_scale
    encode = task.lexicon.encoder.encode
    hardness = common_sense.word_hardness(task.lexicon)
    encoded = encode(sentences)
    row_of = {sentence: row for row, sentence in enumerate(sentences)}
    gold_rows = [[row_of[labelled.text] for labelled in corpus] for corpus in gold]

    hard_word_weight = common_sense.hard_word_weight(task.lexicon, hardness, encoded)
    hard_word_weight *= np.interp(opinions[:, FAMILIAR], _HARD_WORDS_FADE_BETWEEN, (1, 0))
    # Where people gave a level, it stands: those rows show the student which rare words are harmless.
    hard_word_weight[gold_rows[0]] = 0
    # Photo captions and posts, which open without a capital, often hold names without one too.
    hard_word_weight[[sentence[0].islower() for sentence in sentences]] = 0
    model_rows = [row_of[labelled.text] for labelled in task.model_labelled]
    by_model = opinions[:, MODEL_LABEL].copy()
    by_model[model_rows] += _GOLD_WEIGHT * ([row.level for row in task.model_labelled] - by_model[model_rows])
    answers = opinions[:, :OUTPUTS].copy()
    by_people = reader_scores(scale, opinions, hard_word_weight)
    answers[:, README_SCORE] = with_other_genres(scale, by_people, by_model, opinions[:, FAMILIAR])
    for column, rows, corpus in zip((README_SCORE, SECOND_SCORE), gold_rows, gold, strict=True):
        answers[rows, column] += _GOLD_WEIGHT * (
            [labelled.level for labelled in corpus] - answers[rows, column]
        )
    if "course" not in LANGUAGES[task.lang].scales:
        answers[:, SECOND_CLASSES] = np.nan
    taught = [*range(len(sentences)), *(row for rows in gold_rows for row in rows * (_GOLD_REPEATS - 1))]
    taught += model_rows * (_LABELLED_REPEATS - 1)

    beginner_sentences = [
        sentence
        for sentence, ids, opinion in zip(sentences, encoded, opinions, strict=True)
        if opinion[: SECOND_CLASSES.start].max() < _BEGINNER_SCORE and hardness[ids].max() < _BEGINNER_WORD
    ]
    chains = common_sense.beginner_chains(
        task.facts.links, beginner_sentences, int(len(sentences) * _CHAINS_PER_SENTENCE)
    )
    examples = written_sentences(task.lang)
    readme = [Labelled(sentences[row], answers[row, README_SCORE]) for row in gold_rows[0]]
    exact, varied = (
        chains + examples * _EXAMPLE_REPEATS,
        examples * _EXAMPLE_VARIANTS + readme * _README_VARIANTS,
    )
    variants = common_sense.with_words_swapped(
        task.lexicon, hardness, encode([row.text for row in varied]), random.Random(0)
    )
    # Automatic captions have no capitals or punctuation, and are no easier or harder for it.
    spoken = taught[::_ONE_SPOKEN_IN]
    reader_only = np.full((len(exact) + len(varied), OUTPUTS), np.nan, np.float32)
    reader_only[:, README_SCORE] = [row.level for row in exact + varied]
    return (
        [encoded[row] for row in taught]
        + encode([as_captioned(sentences[row]) for row in spoken])
        + encode([row.text for row in exact])
        + variants,
        np.vstack([answers[taught], answers[spoken], reader_only]),
    )


def reader_scores(
    scale: ReaderScale, opinions: NDArray[np.float32], hard_word_weight: NDArray[np.float32]
) -> NDArray[np.float64]:
    readme, second = opinions[:, README_SCORE], opinions[:, SECOND_SCORE]
    weight = np.interp(opinions[:, FAMILIAR], _SECOND_WEIGHT_BETWEEN, scale.second_weights)
    blended = readme + weight * (second + scale.second_offset - readme)
    stretched = np.interp(blended, scale.taught_scores, scale.shown_scores)
    by_vocabulary = np.clip(second + scale.hard_word_offset, LOWEST_SCORE, HIGHEST_SCORE)
    scores: NDArray[np.float64] = stretched + hard_word_weight * np.maximum(0, by_vocabulary - stretched)
    return scores


def with_other_genres(
    scale: ReaderScale,
    by_people: NDArray[np.float64],
    by_model: NDArray[np.float32],
    familiar: NDArray[np.float32],
) -> NDArray[np.float64]:
    """People's labels stand for text like theirs. The model's raise other genres, and the scale's top."""
    unfamiliar = np.interp(familiar, (0, scale.unfamiliar_below), (1, 0))
    for_genre = unfamiliar * np.maximum(0, by_model - by_people - scale.tolerance)
    # Each scale is timid at its top, so a sentence that both find hard is harder than either says.
    for_top = np.interp(by_model, scale.top_labels, (0, scale.top_lift))
    for_top *= np.interp(by_people, _HARD_FOR_PEOPLE, (0, 1))
    raised = np.minimum(by_people + np.maximum(for_genre, for_top), _HIGHEST_RAISED)
    scores: NDArray[np.float64] = np.maximum(by_people, raised)
    return scores
