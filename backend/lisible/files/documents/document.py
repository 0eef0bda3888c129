"""What every document reader returns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lisible.files.unread import Unread


class Paragraph(NamedTuple):
    text: str
    heading: int = 0
    """1 for a top heading, 2 for the next, and 0 for running text."""


@dataclass(frozen=True)
class Part:
    title: str
    paragraphs: list[Paragraph]


@dataclass(frozen=True)
class Document:
    parts: list[Part]
    title: str | None = None
    lang_hint: str | None = None
    by_line: bool = False
    """Lyrics and verse: each paragraph is a stanza, and each of its lines is rated by itself."""
    unread: list[Unread] = field(default_factory=list)


# Any run but a lone space, since replacing each of those with itself is most of the work.
_SPACES = re.compile(r"[ \t\r\n\f](?:[ \t\r\n\f]+|(?<! ))")


def single_spaced(text: str) -> str:
    """No-break spaces stay, since French punctuation needs them."""
    return _SPACES.sub(" ", text).strip()


def mask_digits(line: str) -> str:
    """Replace each number in `line` with 0, so that a running head is equal on every page."""
    return re.sub(r"\d+", "0", line)


def parts_by_heading(paragraphs: Sequence[Paragraph]) -> list[Part]:
    """Cuts at the highest rank of heading that occurs more than once: a lone top heading is the title."""
    ranks = [paragraph.heading for paragraph in paragraphs if paragraph.heading]
    cut_rank = min((rank for rank in set(ranks) if ranks.count(rank) > 1), default=0)
    parts = [Part("", [])]
    has_text = False
    for paragraph in paragraphs:
        if 0 < paragraph.heading <= cut_rank:
            # Headings with no text between them open one chapter, named by the last.
            parts.append(Part(paragraph.text, [] if has_text else parts.pop().paragraphs))
        has_text = not paragraph.heading or (has_text and paragraph.heading > cut_rank)
        parts[-1].paragraphs.append(paragraph)
    return parts


def document_of(
    paragraphs: Sequence[Paragraph], title: str | None = None, hint: str | None = None
) -> Document:
    if not title and paragraphs and paragraphs[0].heading:
        title = paragraphs[0].text
    return Document(parts_by_heading(paragraphs), title, hint)
