"""From corpora to a shipped sentence model, step by step."""

from pathlib import Path

import torch

from lisible_export.sentences.distillation import distil
from lisible_export.sentences.lessons import lessons
from lisible_export.sentences.outputs import OUTPUTS
from lisible_export.sentences.shipping import ship
from lisible_export.sentences.student import Student
from lisible_export.sentences.tasks import Task
from lisible_export.sentences.teachers import spliced_sentences, teachers_opinions, unlabelled_sample

_SENTENCES = 100_000
_SPLICED = 15_000
_EPOCHS = 4


def make_sentence_model(task: Task, folder: Path) -> None:
    sentences = [row.text for corpus in (*task.gold, task.model_labelled) for row in corpus]
    sentences += unlabelled_sample(task, _SENTENCES - len(sentences)) + spliced_sentences(task, _SPLICED)
    opinions = teachers_opinions(task, sentences)
    torch.manual_seed(0)
    student = Student(task.lexicon, task.meanings, OUTPUTS)
    distil(student, *lessons(task, sentences, opinions), _EPOCHS, task.file("student.pt"))
    ship(task, student, folder)
