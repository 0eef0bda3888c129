"""Corrects the confusion of `l` and `I` in subtitles that OCR extracted from a disc's images."""

import re
from collections.abc import Sequence

from lisible.files.subtitles.cues import Cue
from lisible.languages import LANGUAGES, Lang, lang_of_tag
from lisible.runtime.frequencies import DETECTOR
from lisible.text.detect import UNLISTED_RARITY, judge_block
from lisible.text.normalise import normalise

_SAMPLED_CUE_COUNT = 50
_MAX_SAMPLE_LENGTH = 300
# A correction must be at least 30 times as frequent as a word that is listed or may be a name.
_MIN_RARITY_GAIN = 150

_LETTER = r"[^\W\d_]"
# The frequency lists split French elisions and keep English contractions whole.
_WORD_WITHOUT_APOSTROPHE = re.compile(rf"\b(?=l|{_LETTER}*?I|[A-ZÀ-Þ]+l){_LETTER}{{1,30}}+\b")
_WORD_WITH_APOSTROPHE = re.compile(
    rf"\b(?<!\w['’])(?=l|[\w'’]{{0,30}}?I|[A-ZÀ-Þ]+l){_LETTER}{{1,30}}+(?:['’]{_LETTER}{{1,30}}+)?+\b"
)
# A Roman numeral, or the symbol of the litre.
_NUMERAL_OR_UNIT = re.compile(r"(?<=\w )I++(?!['’])|I++(?![ '’])|I(?![I'’])|(?<=\d )l(?![\w'’])")


def correct_ocr_errors(cues: Sequence[Cue]) -> list[Cue]:
    """Return `cues` with `ll` as `Il`, `tabIe` as `table`, and so on. Text lengths are preserved."""
    sample = [
        normalise(cue.text[:_MAX_SAMPLE_LENGTH]) for cue in cues[:: len(cues) // _SAMPLED_CUE_COUNT + 1]
    ]
    lang = lang_of_tag(judge_block(DETECTOR.weigh_each(sample), None)) if sample else None
    if lang is None:
        return list(cues)
    pattern = _WORD_WITHOUT_APOSTROPHE if LANGUAGES[lang].elisions else _WORD_WITH_APOSTROPHE
    distinct_chunks = {chunk for cue in cues for chunk in cue.text.split()}
    corrections = {
        word: _correct_word(word, lang) for word in set(pattern.findall(" ".join(distinct_chunks)))
    }
    if all(word == correction for word, correction in corrections.items()):
        return list(cues)

    def correct_match(match: re.Match[str]) -> str:
        word = match[0]
        is_symbol = word == "l" or not word.strip("I")
        return (
            word if is_symbol and _NUMERAL_OR_UNIT.match(match.string, match.start()) else corrections[word]
        )

    return [cue._replace(text=pattern.sub(correct_match, cue.text)) for cue in cues]


def _correct_word(word: str, lang: Lang) -> str:
    lowercase = word.replace("I", "l")
    # A name such as `Al` is no acronym.
    uppercase = word if word.istitle() else word.replace("l", "I")
    candidates = (lowercase, re.sub("^l", "I", lowercase), uppercase)
    best = min(candidates, key=lambda candidate: _get_rarity(candidate, lang))
    may_be_correct = word.istitle() or _get_rarity(word, lang) < UNLISTED_RARITY
    required_gain = _MIN_RARITY_GAIN if may_be_correct else 1
    return best if _get_rarity(word, lang) - _get_rarity(best, lang) >= required_gain else word


def _get_rarity(word: str, lang: Lang) -> int:
    """A word in mixed case, such as `tabIe`, counts as unlisted."""
    has_regular_case = word.isupper() or word[1:] == word[1:].lower()
    return DETECTOR.get_rarity(word.replace("’", "'"), lang) if has_regular_case else UNLISTED_RARITY
