"""Frequency lists hold common misspellings. Left out of the table, they are read as the word meant."""

from collections.abc import Mapping

import simplemma
import wordfreq

from lisible.languages import Lang
from lisible.rating.spelling import nearest_common_word
from lisible.rating.words.table import Entry
from lisible_export.languages.word_lists import own_list

_SUSPECT_FROM_SCORE = 4.0
_SHORT_BELOW = 5
# How many times commoner the word meant must be.
_RATIO, _RATIO_IF_SHORT = 80, 1000


def misspellings(entries: Mapping[str, Entry], lang: Lang) -> set[str]:
    frequency = wordfreq.get_frequency_dict(lang, "large")
    real = set(own_list("real-words", lang)["words"])
    found = {
        form
        for form, entry in entries.items()
        if entry.score >= _SUSPECT_FROM_SCORE
        and form in frequency
        and entry.lemma not in real
        and not simplemma.is_known(form, lang)
        and (meant := nearest_common_word(form, entries.get))
        and frequency.get(meant, 0)
        >= frequency[form] * (_RATIO_IF_SHORT if len(form) < _SHORT_BELOW else _RATIO)
    }
    return found - {entry.lemma for form, entry in entries.items() if form not in found}
