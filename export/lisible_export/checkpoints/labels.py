"""Which of a checkpoint's outputs is which level."""

import re
from collections.abc import Mapping, Sequence

from lisible.errors import LisibleError
from lisible.rating.levels import LEVELS

_LEVEL = re.compile(r"(?<![A-Z0-9])[ABC][12](?![A-Z0-9+])")


def level_columns(id2label: Mapping[int, str], label2id: Mapping[str, int], given: str | None) -> list[int]:
    """The outputs for A1 to C2. `given` is the user's own list, in the order of the outputs."""
    if given:
        if columns := _columns(list(enumerate(re.split(r"[\s,;]+", given.strip())))):
            return columns
        raise LisibleError("invalid_labels", f"--labels must name each of {', '.join(LEVELS)} once.")
    forward = _columns(list(id2label.items()))
    backward = _columns([(column, label) for label, column in label2id.items()])
    if forward and backward and forward != backward:
        cause = "The checkpoint's id2label and label2id disagree"
    elif columns := forward or backward:
        return columns
    else:
        cause = f"The checkpoint's labels ({', '.join(map(str, id2label.values()))}) are not the six levels"
    fix = f"Give the level of each output in turn, such as --labels {','.join(LEVELS)}"
    raise LisibleError("unknown_labels", f"{cause}, and a wrong order would give wrong levels. {fix}.")


def _columns(labels: Sequence[tuple[int, str]]) -> list[int] | None:
    column_of = {"".join(_LEVEL.findall(str(label).upper())): int(column) for column, label in labels}
    columns = [column_of.get(level, -1) for level in LEVELS]
    return columns if len(labels) == len(LEVELS) and sorted(columns) == list(range(len(LEVELS))) else None
