"""What a file may hold. Each limit is above a long novel or a 100,000-row table."""

from lisible.errors import LisibleError

_MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 256 * _MEGABYTE
MAX_UNPACKED_BYTES = 512 * _MEGABYTE
# A dictionary's ZIP archive is unpacked one member at a time.
MAX_UNPACKED_DICTIONARY_BYTES = 4096 * _MEGABYTE
# For what is parsed into a tree, which takes many times its size in memory.
MAX_MARKUP_BYTES = 64 * _MEGABYTE
MAX_TAGS = 2_000_000
# libxml2 takes quadratic time in the attribute count of an HTML tag.
MAX_ATTRIBUTES_PER_TAG = 500
# Markdown's parser is in Python, and keeps several objects for each line and each mark.
MAX_MARKDOWN_MARKS = 250_000
MAX_ARCHIVE_MEMBERS = 20_000
MAX_NESTING = 250
MAX_CHARACTERS = 20_000_000
# Each is kept with its rating, however short it is.
MAX_SENTENCES = 1_000_000
MAX_PAGES = 10_000
# The resident memory and the CPU time of the process that parses a PDF.
MAX_PDF_MEMORY_BYTES = 300 * _MEGABYTE
MAX_PDF_PAGE_SECONDS = 10
MAX_PDF_SECONDS = 600
MAX_ROWS = 500_000
MAX_CELLS = 10_000_000


def refuse_above(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise LisibleError(
            "too_large", f"This file has more than {limit:,} {what}. Split it into parts.", 413
        )


def refuse_above_size(size: int, limit: int, what: str = "This file is") -> None:
    if size > limit:
        raise LisibleError("too_large", f"{what} larger than the limit of {limit // _MEGABYTE} MB.", 413)


def count_lines(text: str) -> int:
    """Whichever system's line ends it has."""
    return max(text.count("\n"), text.count("\r"))
