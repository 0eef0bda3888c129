"""Masks what copying and plain-text conventions leave in prose, without changing any offset."""

import re

from lisible.text.mojibake import GAP_PADDING, LEAD_CHARACTERS, mask_mojibake

# One scan rules out most sentences, which are masked three times on their way to a rating.
_POSSIBLE_ARTIFACT = re.compile(rf"[1-9_*\n{LEAD_CHARACTERS}](?<![\d ][1-9])")
_LOWERCASE = "a-zà-öø-ÿœ"
# `_very_` and `**very**`, but not `snake_case`, `&_id=`, `2*3`, a bullet or a gap such as `____`.
_EMPHASIS_DELIMITER = re.compile(
    r"""(?<![\w*&=])(?:__?|\*{1,3})(?=[«“‘"(]?[^\W\d_])"""
    r"""|(?:(?<=[^\W\d_])|(?<=\w[.,;:!?…»”’")])|(?<=\s[;:!?»]))(?:__?|\*{1,3})(?![\w*])"""
)
# A superscript note number that lost its formatting: `meunier1`, `meunier1,2`, `moulin.3 Il`.
# Technical terms have a shorter stem, or one that ends in two consonants: `mp3`, `utf8`.
_NOTE_NUMBER = re.compile(
    rf"[1-9](?:(?<=\w[{_LOWERCASE}]{{3}}.)|(?<=[{_LOWERCASE}]{{2}}[eiué].)"
    rf"|(?<=[{_LOWERCASE}]{{4}}[.,!?»”].)(?=\d?(?:,\d\d?)*+(?:\s+[^\s\d]|$)))"
    r"\d?(?:,\d\d?)*+(?![\w@/=]|[.,:-]\w)"
)
_TIMESTAMP_LINE = re.compile(r"^[^\w\n]*+\d{1,2}(?::\d\d){1,2}[\])]?(?=\r?\n\s*+\S)", re.MULTILINE)


def mask_artifacts(text: str) -> str:
    """Repair mojibake, and hide emphasis delimiters, note numbers and the timestamps of a transcript.

    The result has the length of `text`: invisible padding replaces what is removed.
    """
    if not _POSSIBLE_ARTIFACT.search(text):
        return text
    text = _NOTE_NUMBER.sub(_pad_match, mask_mojibake(text))
    if "_" in text or "*" in text:
        text = _EMPHASIS_DELIMITER.sub(_pad_match, text)
    return _TIMESTAMP_LINE.sub(_pad_match, text) if "\n" in text else text


def _pad_match(match: re.Match[str]) -> str:
    return GAP_PADDING * len(match[0])
