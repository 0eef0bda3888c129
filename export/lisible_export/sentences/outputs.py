"""What every teacher says of a sentence, column by column."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

README_SCORE = 0
SECOND_SCORE = 1
"""On the scale of the language's second corpus: the course set, or CEFR-SP."""
SECOND_CLASSES = slice(2, 8)
OUTPUTS = 8
MODEL_LABEL = 8
"""Only teachers have it: the level that the labelling model would give."""
TEACHER_OUTPUTS = 9
FAMILIAR = 9
"""Only the teachers' joint opinion has it: the chance that the sentence comes from ReadMe++."""

CORPUS_COLUMNS = (README_SCORE, SECOND_SCORE)

MIDDLE_SCORE = 3.2


def opinions(outputs: Tensor) -> Tensor:
    """A teacher's raw outputs as three scores and six probabilities."""
    scores = outputs + MIDDLE_SCORE
    scores[:, SECOND_CLASSES] = outputs[:, SECOND_CLASSES].softmax(1)
    return scores


def label_loss(outputs: Tensor, levels: Tensor, columns: Tensor) -> Tensor:
    """Each row teaches one column, and a row of the second corpus teaches the classes too."""
    scores = outputs.gather(1, columns[:, None])[:, 0] + MIDDLE_SCORE
    # A level between two classes, where raters disagreed, is shared between them.
    classes = (1 - (levels[:, None] - torch.arange(1, 7, device=levels.device)).abs()).clamp(min=0)
    class_loss = cross_entropy(outputs[:, SECOND_CLASSES], classes, reduction="none")
    return ((scores - levels) ** 2 + class_loss * (columns == SECOND_SCORE)).mean()
