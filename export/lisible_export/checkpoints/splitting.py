"""Sets test rows apart, and only then augments the rest."""

import re

from lisible.errors import LisibleError
from lisible_export.corpora import Labelled, fold_of, without

_FOLDS = 10
_CLAUSE_BREAK = re.compile(r"\s?[,;:]\s")
_ENDING = " .!?…"


def training_and_test(
    rows: list[Labelled], test: list[Labelled], swap_parts: bool = False
) -> tuple[list[Labelled], list[Labelled]]:
    """Without `test` rows, about a tenth of `rows` become them. No test sentence is left in training."""
    test = test or [row for row in rows if fold_of(row.text, _FOLDS) == 0]
    training = without(rows, test)
    if swap_parts:
        copies = [Labelled(text, row.level) for row in training if (text := swapped(row.text)) != row.text]
        training += without(copies, test)
    if not training:
        raise LisibleError("no_rows", "No row is left to train on once the test rows are set apart.")
    return training, test


def swapped(text: str) -> str:
    """Swaps the parts around the comma, colon or semicolon nearest the middle; failing one, the halves."""
    body = text.rstrip(_ENDING)
    breaks = list(_CLAUSE_BREAK.finditer(body)) or list(re.finditer(" ", body))
    if not breaks:
        return text
    cut = min(breaks, key=lambda each: abs(each.start() - len(body) / 2))
    return body[cut.end() :] + cut[0] + body[: cut.start()] + text[len(body) :]
