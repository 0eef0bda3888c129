"""Finds quotation marks and brackets whose counterpart is in another sentence."""

import re

_OPENING_MARKS = {"»": "«", "”": "“", "’": "‘", '"': '"', "'": "'", ")": "(", "]": "["}
# An apostrophe inside a word is not a quotation mark.
_MARK = re.compile(r"""[«»“”"()\[\]]|(?<!\w)['‘’]|['‘’](?!\w)""")


def find_balanced_span(text: str) -> tuple[int, int] | None:
    """Return the span of `text` without unpaired marks at its ends, or None if it has one elsewhere."""
    start, end = 0, len(text)
    unpaired = _find_unpaired_marks(text)
    while unpaired and not text[start : unpaired[0]].strip():
        start = unpaired.pop(0) + 1
    while unpaired and not text[unpaired[-1] + 1 : end].strip():
        end = unpaired.pop()
    if unpaired:
        return None
    return len(text) - len(text[start:].lstrip()), len(text[:end].rstrip())


def _find_unpaired_marks(text: str) -> list[int]:
    opened: list[int] = []
    unopened: list[int] = []
    for match in _MARK.finditer(text):
        mark, offset = match[0], match.start()
        before, after = text[offset - 1 : offset], text[offset + 1 : offset + 2]
        starts_word = (not before.strip() or before in "([:—–") and bool(after.strip())
        if mark not in _OPENING_MARKS or (mark in "\"'" and starts_word):
            opened.append(offset)
        elif opened and text[opened[-1]] == _OPENING_MARKS[mark]:
            opened.pop()
        elif mark == '"' and before.isspace():
            # French puts a space on both sides of a straight quotation mark.
            opened.append(offset)
        elif mark not in "'’" or not (before.isalnum() or after.isalnum()):
            # Otherwise it is an apostrophe, as in "the students' books" and "’em".
            unopened.append(offset)
    return sorted(opened + unopened)
