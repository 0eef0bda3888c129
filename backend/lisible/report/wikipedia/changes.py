"""Shares the difference between two revisions' grades among the sentences that changed."""

from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from lisible.rating.readability.texts import GRADE_DIGITS
from lisible.report.wikipedia.article import Sentence, pooled


@dataclass(frozen=True)
class Change:
    section: str
    before: list[str]
    after: list[str]
    grade_effect: float
    """Below zero where it made the article easier."""


def changes_between(before: list[Sentence], after: list[Sentence]) -> list[Change]:
    """Largest effect first. The effects add up to the whole difference; a moved sentence has none."""
    old_grade, new_weight = pooled(before).grade, pooled(after).weight

    def pull(sentences: list[Sentence]) -> float:
        return sum(each.reading.weight * (each.reading.grade - old_grade) for each in sentences) / new_weight

    old_texts, new_texts = _texts(before), _texts(after)
    gone, come = Counter(old_texts) - Counter(new_texts), Counter(new_texts) - Counter(old_texts)
    changes = []
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old_texts, new_texts
    ).get_opcodes():
        if kind == "equal":
            continue
        removed, added = _take(before[old_start:old_end], gone), _take(after[new_start:new_end], come)
        for section in dict.fromkeys(each.section for each in removed + added):
            old, new = ([each for each in side if each.section == section] for side in (removed, added))
            changes.append(
                Change(section, _texts(old), _texts(new), round(pull(new) - pull(old), GRADE_DIGITS))
            )
    return sorted(changes, key=lambda change: -abs(change.grade_effect))


def _take(sentences: list[Sentence], remaining: Counter[str]) -> list[Sentence]:
    taken = []
    for sentence in sentences:
        if remaining[sentence.text] > 0:
            remaining[sentence.text] -= 1
            taken.append(sentence)
    return taken


def _texts(sentences: list[Sentence]) -> list[str]:
    return [sentence.text for sentence in sentences]
