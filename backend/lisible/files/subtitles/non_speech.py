"""Blanks what nobody says: sound descriptions, speakers' names and marks, and music signs."""

import re

from lisible.languages import LANGUAGES

# Stands where a new speaker or a new line of a song begins. Cues hold no control characters of their own.
TURN = "\x01"

_SOUND = re.compile(
    r"\b(?:musi[cq]|applau|laugh|chuckl|giggl|sigh(?:s|ing)?\b|gasp|grunt|groan|scream|cough|sob(?:s|bing)"
    r"|cheer(?:s|ing)|whisper|sniff|throat|inaudible|indistinct|unintelligible|crosstalk|silence|bleep|beep"
    r"|speak(?:s|ing)|sing(?:s|ing)|ring(?:s|ing)|knock|slam|door|phone|voice|in (?:french|english)"
    r"|rires?\b|rit\b|soupir|tousse|toux|bruit|cris?\b|sonne|chant|pleur|acclam|voix|porte\b|en anglais)",
    re.IGNORECASE,
)
_GRAMMAR_WORDS = {
    word.lower() for language in LANGUAGES.values() for word in language.openers | language.clause_words
} | {"to", "of", "be", "not", "de", "ne", "pas", "non"}
_WORD = re.compile(r"[^\W\d_]+")
# A description may run on from one cue into the next, but a stray bracket must not cost a whole row.
_BRACKETED = re.compile(
    r"\[[^\[\]]*+\]|\[[^\[\]]{0,25}+(?:\Z|(?=\[))|\A[^\[\]]{0,25}+\]"
    r"|[({][^(){}]*+[)}]|^[- ]*+\*[^*\n]++\* *+$",
    re.M,
)
_CONTEXT = 12

_ROW_START = rf"(?:^|(?<={TURN})|(?<=[.!?] ))[ \t]{{0,40}}+"
_MARK = re.compile(
    rf">>+|[♪♫♬♩¶]+|^[ \t]*+#++(?!\d)|(?<= )#++ *+$|(?:^|(?<={TURN}))[ \t]*+[-–—‐][-–—‐ ]*+(?<!-(?=\d))"
    r"|(?<=[.!?…] )[-–—](?= ?[^\W\d])",
    re.M,
)
# Before a number, a dash is a minus sign unless the cue is a dialogue.
_DASH = re.compile(r"^ *+-", re.M)
# Text recognition often reads a capital I as l.
_CAPITALS = r"[A-ZÀ-Þ](?:[A-ZÀ-Þl\d_.'’-]|c(?=[A-Z])){1,20}+"
_NAME = r"[A-ZÀ-Þ][\w.'’-]{1,20}+"
_LABEL_END = r"(?: ?#?\d{1,2})?[ \xa0]{0,40}+:(?![^\sA-ZÀ-Þ\"«“])"
_LOUD_LABEL_PART = rf"(?:,? {{1,40}}+|/)(?:{_CAPITALS}|[A-Z&]|#?\d{{1,2}}|and|et)"
_LOUD_LABEL = re.compile(rf"{_ROW_START}{_CAPITALS}(?:{_LOUD_LABEL_PART}){{0,5}}{_LABEL_END}", re.M)
# A bracketed speaker name with its colon: `[SPEAKER_00]:`.
_BRACKETED_LABEL = re.compile(r"(?:^|(?<=[.!?] ))[-–—> ]{0,4}+[\[(][^\[\]()\n]{1,40}+[\])][ \xa0]?:", re.M)
_LABEL = re.compile(
    rf"(?:^|(?<={TURN}))[ \t]{{0,40}}+{_NAME}(?: (?:& )?{_NAME})?(?: (?:on|over) \w{{2,10}})?{_LABEL_END}"
    r"(?!\s*+[a-zà-ÿ\d])",
    re.M,
)
_LOUD_ROW = re.compile(r"^[A-ZÀ-Þ ,'-]++$", re.M)


def blank_non_speech(text: str, is_all_capitals: bool) -> str:
    """A text of the same length, so that the offsets of timed words hold."""
    if ":" in text:
        text = _BRACKETED_LABEL.sub(_turn, text)
    if len(_DASH.findall(text)) > 1:
        text = _DASH.sub(_turn, text)
    text = _MARK.sub(_turn, _BRACKETED.sub(_blank_aside, text))
    if not is_all_capitals:
        text = _LOUD_ROW.sub(lambda row: " " * len(row[0]) if _SOUND.search(row[0]) else row[0], text)
    if ":" not in text:
        return text
    text = _LABEL.sub(_turn, text if is_all_capitals else _LOUD_LABEL.sub(_turn, text))
    return _MARK.sub(_turn, text)


def _turn(found: re.Match[str]) -> str:
    return TURN.rjust(len(found[0]))


def _blank_aside(found: re.Match[str]) -> str:
    if not _is_spoken(found):
        return " " * len(found[0])
    return found[0].replace("[", " ").replace("]", " ")


def _is_spoken(found: re.Match[str]) -> bool:
    """Brackets inside a sentence may hold an aside, or words that the speaker swallowed."""
    inside = found[0]
    if inside.isupper() or _SOUND.search(inside):
        return False
    before = found.string[max(0, found.start() - _CONTEXT) : found.start()].rstrip()[-1:]
    after = found.string[found.end() : found.end() + _CONTEXT].lstrip()[:1]
    # A bracket before a colon ends a speaker label: `MAN 2 (on radio):`.
    is_inside_sentence = after != ":" and (before.isalnum() or before == "," or after.islower())
    return is_inside_sentence and not _GRAMMAR_WORDS.isdisjoint(_WORD.findall(inside.lower()))
