"""Tells an acronym that happens to spell a rare word (`AERES`, `STEM`) from a word in uppercase."""

import re
from collections.abc import Sequence

from lisible.rating.grammar.uses import Use
from lisible.rating.words.table import WordTable

MAX_ACRONYM_LENGTH = 8
# A longer token that spells a dictionary word is seldom a coincidence.
MAX_COINCIDENCE_LENGTH = 5

_UPPERCASE_WORD = re.compile(r"[A-ZÀ-ÞŒ]{2,}\b")


def is_acronym(
    sentence: str, starts: Sequence[int], uses: Sequence[Use], index: int, table: WordTable
) -> bool:
    """Whether the token at `index`, a rare word in uppercase, is an acronym and not emphasis or a heading."""
    start, use = starts[index], uses[index]
    if use.length > MAX_ACRONYM_LENGTH or _is_in_uppercase_run(sentence, starts, uses, index):
        return False
    entry = table.get(use.form)
    if not entry or entry.usage != "word":
        return True
    if use.length > MAX_COINCIDENCE_LENGTH:
        return False
    written = sentence[start : start + use.length].lower()
    # It spells a word only once accents are restored: `AERES`.
    if written.isalpha() and written != use.form and not table.get(written):
        return True
    if use.pos in ("ADJ", "ADV"):
        return False
    # An inflection after a determiner (`l'ANSES`), or a noun before another (`STEM subjects`).
    is_odd_inflection = index > 0 and uses[index - 1].pos == "DET" and use.form != use.lemma
    is_modifier = use.pos != "VERB" and index + 1 < len(uses) and uses[index + 1].pos == "NOUN"
    return is_odd_inflection or is_modifier or sentence[start - 1 : start] == "("


def _is_in_uppercase_run(sentence: str, starts: Sequence[int], uses: Sequence[Use], index: int) -> bool:
    neighbours = (other for other in (index - 1, index + 1) if 0 <= other < len(uses) and uses[other].word)
    return sentence.isupper() or any(_UPPERCASE_WORD.match(sentence, starts[other]) for other in neighbours)
