"""The classic formulas: the grade is fitted to one, and accuracy is compared with the other."""

import re

from lisible.rating.readability.sentences import sentences_of
from lisible_export.languages import english

_WORD = re.compile(r"\w+(?:['’]\w+)*")
_VOWELS = re.compile(r"[aeiouy]+")
_SILENT_ENDING = re.compile(r"(?:(?<![^aeiouy]l)(?<![aeiouy])e|[^aeiouytd]ed|[^aeiouyscgxzhl]es)$")


def automated_readability_index(text: str, lang: str) -> float:
    words = _WORD.findall(text)
    return 4.71 * sum(map(len, words)) / len(words) + 0.5 * len(words) / len(sentences_of(text, lang)) - 21.43


def flesch_kincaid_grade(english_text: str) -> float:
    words = _WORD.findall(english_text.lower())
    syllables = sum(map(count_syllables, words))
    sentences = sentences_of(english_text, english.LANG)
    return 0.39 * len(words) / len(sentences) + 11.8 * syllables / len(words) - 15.59


def count_syllables(word: str) -> int:
    """From spelling: a syllable for each group of vowels, less a silent ending."""
    return max(1, len(_VOWELS.findall(word)) - bool(_SILENT_ENDING.search(word)))
