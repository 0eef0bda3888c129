"""Plain text, where a line break may end a paragraph, a verse, or nothing at all."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lisible.files.documents.broken_words import mend_accents, mend_cut_words, repair_ligatures
from lisible.files.documents.document import Document, Paragraph, Part, document_of, single_spaced
from lisible.text.mojibake import repair_mojibake
from lisible.text.transcripts import remove_timestamps

_STOP_AT_END = re.compile(r"""[.!?…][\s»”"’')\]_*]*$""")
_STOP_INSIDE = re.compile(r"[^\W\d_]{3}[.!?] +[A-ZÀ-Ý]")
_CUT_AT_END = re.compile(r"[^\W\d_][-\u2010\xad¬]$")
_BREAK_AFTER_HYPHEN = re.compile(r"-\n(?<=\w-\n)")
_NEW_ITEM = re.compile(r"\s*(?:[—–•*-]|\d{1,3}[.)])\s")
_CHAPTER = re.compile(
    r"(?i:chapter|chapitre) (?:\d+|[IVXLC]+|(?i:premier|one|two|three|four|five|six|seven|eight|nine|ten))"
    r"(?:\.?|\s*[.:—–-]\s.{1,80}| [A-ZÀ-Ý].{1,80})"
)
# Timings of synchronised lyrics, and labels such as [Chorus].
_LYRIC_MARK = re.compile(r"^(?:\s*\[[^\]\n]{1,60}\])+|<\d+:\d+[.\d]*>")
_BOOK_OF_GUTENBERG = re.compile(r"^\*\*\* ?(?:START|END) OF TH(?:E|IS) PROJECT GUTENBERG.*$", re.M)
_NARROWEST_PAGE = 28
_WIDEST_PAGE = 200
_USUAL_VERSE = 55
_LONGEST_VERSE = 70


def read_plain_text(text: str, by_line: bool | None = None) -> Document:
    """`by_line` forces or forbids reading it as lyrics."""
    text = mend_accents(remove_timestamps(repair_ligatures(repair_mojibake(text))))
    pieces = _BOOK_OF_GUTENBERG.split(text)
    lines = [line.rstrip() for line in (pieces[1] if len(pieces) == 3 else text).splitlines()]
    width = wrapping_width(lines)
    if by_line is None:
        by_line = not width and _is_verse([line for line in lines if line])
    if by_line:
        return verse_document(mend_cut_words("\n".join(lines)))
    paragraphs = [
        Paragraph(each, 1 if _CHAPTER.fullmatch(each) else 0) for each in unwrap(_single_blanks(lines), width)
    ]
    return document_of(paragraphs)


def verse_document(text: str) -> Document:
    stanzas = []
    for stanza in re.split(r"\n\s*\n", text):
        lines = (single_spaced(_LYRIC_MARK.sub("", line)) for line in stanza.splitlines())
        stanzas.append("\n".join(filter(None, lines)))
    return Document([Part("", [Paragraph(stanza) for stanza in stanzas if stanza])], by_line=True)


def wrapping_width(lines: Sequence[str]) -> int | None:
    """The width at which the text was wrapped, if it was: full lines then run on in lower case."""
    filled = [line for line in lines if line]
    open_ended = [(line, after) for line, after in pairwise(filled) if not ends_sentence(line)]
    running_on = sorted(len(line) for line, after in open_ended if after.lstrip()[:1].islower())
    if not running_on or len(running_on) * 4 < len(open_ended):
        return None
    width = running_on[len(running_on) * 3 // 4]
    is_even = sum(length >= width * 0.7 for length in running_on) >= len(running_on) * 0.8
    # Lyrics in lower case can be as even, but they have no full stops.
    stops_inside = sum(len(_STOP_INSIDE.findall(line)) for line in filled)
    has_stops = (stops_inside + sum(map(ends_sentence, filled))) * 600 >= sum(map(len, filled))
    if not (is_even and has_stops and _NARROWEST_PAGE <= width <= _WIDEST_PAGE):
        return None
    # Verse has its stops at the ends of lines, and ends a line where the next word would still fit.
    is_greedy = all(len(f"{line} {after.split()[0]}") > running_on[-1] for line, after in open_ended)
    return width if stops_inside or is_greedy or width > _USUAL_VERSE else None


def unwrap(lines: Sequence[str], width: int | None) -> Iterator[str]:
    """Paragraphs. A line joins the one before when it goes on with its sentence, or that one was full."""
    pieces: list[str] = []
    for before, line in pairwise(["", *lines, ""]):
        if pieces and not (line and _goes_on(before, line, width)):
            yield single_spaced(_BREAK_AFTER_HYPHEN.sub("-", mend_cut_words("\n".join(pieces))))
            pieces = []
        if line:
            pieces.append(line.lstrip())


def _goes_on(before: str, line: str, width: int | None) -> bool:
    text = line.lstrip()
    is_full = width is not None and len(before) + len(text.partition(" ")[0]) >= width * 0.85
    if _NEW_ITEM.match(line) or _CHAPTER.fullmatch(before.strip()):
        return False
    if ends_sentence(before):
        is_indented = len(line) - len(text) > len(before) - len(before.lstrip())
        return is_full and not is_indented
    return is_full or text[:1].islower() or before.endswith(",") or _ends_inside_word(before)


def _single_blanks(lines: Sequence[str]) -> list[str]:
    """Drops the empty line inside a sentence, which double spacing and page breaks leave."""
    around = zip(["", *lines], lines, [*lines[1:], ""], strict=False)
    return [
        line
        for before, line, after in around
        if line or len(before) < _NARROWEST_PAGE or ends_sentence(before) or not after[:1].islower()
    ]


def ends_sentence(line: str) -> bool:
    return bool(_STOP_AT_END.search(line[-8:]))


def _ends_inside_word(line: str) -> bool:
    return bool(_CUT_AT_END.match(line[-2:]))


def _is_verse(lines: Sequence[str]) -> bool:
    short = sum(len(line) <= _LONGEST_VERSE for line in lines)
    stopped = sum(ends_sentence(line) or bool(_STOP_INSIDE.search(line)) for line in lines)
    # In prose, no capital follows a comma so often.
    versified = sum(
        line.endswith((",", ";")) and after.lstrip()[0].isupper() for line, after in pairwise(lines)
    )
    has_shape = stopped * 2 < len(lines) or versified * 4 >= len(lines)
    # A poet cuts no word at the end of a line, where a narrow column cuts many.
    cut = sum(_ends_inside_word(line) and after.lstrip()[0].islower() for line, after in pairwise(lines))
    return len(lines) > 1 and cut * 20 < len(lines) and short >= len(lines) * 0.9 and has_shape
