"""Whether the capital on an ordinary word makes it a name."""

import re

# An uppercase word up to this length is treated like any capitalised word, and never as emphasis.
MAX_INITIALISM_LENGTH = 3

_REACH = 30
_OPENS_CLAUSE = re.compile(r"[:!?…«“\"(—–•\n]|(?:^|\s)[-‘']|\.\.\.|\w{5}\.")
_GAP = re.compile(r"(?:\w{5}\.)?[\W\d_]*\Z")
_NAME_FOLLOWS = re.compile(r" [A-ZÀ-Þ][a-zß-ÿ]")
_TITLE_CASE = re.compile(r"(?:(?:(?:with|from|into|[a-zß-ÿ]{1,3})\s++)*+[^\sa-zß-ÿ]\S*+\s*+){3,}+(?<!\.)")


def capitals_are_style(sentence: str) -> bool:
    """In a headline or a shout, every word has a capital."""
    return sentence.isupper() or bool(_TITLE_CASE.fullmatch(sentence))


def capital_marks_name(sentence: str, start: int, end: int, is_hard: bool, is_tagged_name: bool) -> bool:
    """For an ordinary word with a capital: `Mr Thatcher` and `Chase Miller`, but not `Chase them!`."""
    before = sentence[max(0, start - _REACH) : start]
    if before[-2:-1].isalpha() and before[-1] == " ":
        return True
    gap = _GAP.search(before)
    if gap and gap[0] != before and not _OPENS_CLAUSE.search(gap[0]):
        return True
    return is_hard and (is_tagged_name or bool(_NAME_FOLLOWS.match(sentence, end)))
