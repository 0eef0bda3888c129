"""Finds dictionary forms that the word table lists only as inflections, as it does `niche` under `nicher`."""

from collections import Counter
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import word_frequency

from lisible.languages import Lang
from lisible.runtime.models import installed_models
from lisible.text.normalise import without_accents
from lisible_export.tagging.treebanks import read_treebanks

# By tag, the share of a form's treebank tokens that must have it as their lemma. Below it, that is usually an
# annotation error, or a participle such as `gone` in the role of an adjective.
_MIN_LEMMA_SHARES = {"NOUN": 0.25, "ADV": 0.25, "ADJ": 0.7}
# A verb's second person has the suffix of a plural, but is rarer than this, relative to the third person.
_MIN_PLURAL_RATIO = 0.08
# simplemma lists most participles as lemmas, so it is no evidence for these suffixes.
_PARTICIPLE_SUFFIXES = ("é", "ée", "i", "u", "t", "ing", "ed")


def find_homographs(data: Path, lang: Lang) -> list[str]:
    """Return the sorted lemmas of the treebanks and of simplemma that the word table would change."""
    words = installed_models().words(lang)
    candidates = _find_treebank_lemmas(data, lang) | _find_dictionary_nouns(lang)
    return sorted(
        form
        for form in candidates
        if form.isalpha()
        and words.model.table.get(form)
        and (headword := words.headword(form))
        and _remove_diacritics(headword[0]) != _remove_diacritics(form)
    )


def _find_treebank_lemmas(data: Path, lang: Lang) -> set[str]:
    token_counts, lemma_counts = Counter[str](), Counter[tuple[str, str]]()
    for sentences in read_treebanks(data, lang, "train").values():
        for sentence in sentences:
            for word in sentence.words:
                form = sentence.text[word.start : word.end].lower()
                token_counts[form] += 1
                lemma_counts[form, word.tag] += form == word.lemma
    return {
        form
        for form, count in token_counts.items()
        if any(lemma_counts[form, tag] >= share * count for tag, share in _MIN_LEMMA_SHARES.items())
    }


def _find_dictionary_nouns(lang: Lang) -> set[str]:
    """Return the simplemma lemmas that have a regular plural in use, except feminines and comparatives."""
    table = installed_models().words(lang).model.table
    return {
        lemma
        for lemma in set(DefaultDictionaryFactory().get_dictionary(lang).values())
        if not lemma.endswith(_PARTICIPLE_SUFFIXES)
        and (entry := table.get(lemma))
        and len(entry.lemma) > len(lemma)
        and word_frequency(f"{lemma}s", lang) > _MIN_PLURAL_RATIO * word_frequency(lemma, lang)
    }


def _remove_diacritics(form: str) -> str:
    return without_accents(form.lower().replace("œ", "oe"))
