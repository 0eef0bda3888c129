"""What a reader had to leave out of a file, so that a level is never taken for that of the whole."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Unread:
    code: Literal["scanned_pages", "second_language", "unreadable_words"]
    message: str
    """In English. An interface in another language words it from the other fields."""
    count: int
    total: int
    """`count` of the file's `total` pages, rows of subtitles or words were left out."""
    pages: list[int] = field(default_factory=list)
    """Counted from 1."""
    lang: str | None = None
    """The language that was left out, such as `en` or `es`, or `und` for one that Lisible cannot name."""
    examples: list[str] = field(default_factory=list)
    """The first few distinct unreadable words."""
