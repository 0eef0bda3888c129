"""Writes a trained student as a model folder."""

import random
from pathlib import Path

import torch

from lisible.languages import LANGUAGES
from lisible.rating.sentences.vocabulary import PADDING
from lisible.runtime.encoders import VOCABULARY_FILE
from lisible.runtime.model_folder import ModelSettings
from lisible_export.conversion import write_model_folder
from lisible_export.sentences.distillation import MAX_WORDS
from lisible_export.sentences.outputs import MIDDLE_SCORE, OUTPUTS, README_SCORE, SECOND_CLASSES
from lisible_export.sentences.student import ServedStudent, Student
from lisible_export.sentences.tasks import Task

_CALIBRATION_SENTENCES = 1000


def ship(task: Task, student: Student, folder: Path) -> None:
    language = LANGUAGES[task.lang]
    outputs = {"reader": [README_SCORE]}
    if "course" in language.scales:
        outputs["course"] = list(range(OUTPUTS)[SECOND_CLASSES])
    settings = ModelSettings(
        name=f"Lisible {language.name}",
        langs=[task.lang],
        encoder="words",
        max_tokens=MAX_WORDS,
        padding_id=PADDING,
        fixed_scales=True,
        outputs=outputs,
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / VOCABULARY_FILE).write_bytes(task.lexicon.vocabulary)
    offsets = torch.zeros(OUTPUTS)
    offsets[: SECOND_CLASSES.start] = MIDDLE_SCORE
    calibration = random.Random(0).sample(
        [row.text for rows in task.gold for row in rows], _CALIBRATION_SENTENCES
    )
    write_model_folder(
        ServedStudent(student, offsets), settings, folder, task.facts.reference_sentences, calibration
    )
