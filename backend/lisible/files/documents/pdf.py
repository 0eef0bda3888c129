"""The text layer of a PDF, without running heads or page numbers, and with its lines joined again."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from lisible.errors import LisibleError
from lisible.files.documents.document import Document, Part, mask_digits
from lisible.files.documents.pdf_process import parse_pdf
from lisible.files.documents.plain_text import ends_sentence, read_plain_text
from lisible.files.unread import Unread

_MOST_WORDS_OF_A_STAMP = 8
_MOST_SCANNED_SHARE = 2 / 3
_PAGES_NAMED = 10


def read_pdf(data: bytes, by_line: bool | None, check_cancelled: Callable[[], None]) -> Document:
    pages, pictured, bookmarks = parse_pdf(data, check_cancelled)
    pages = _without_stamps(pages, pictured)
    scanned = sum(not pages[index] for index in pictured)
    if not any(pages) or scanned > _MOST_SCANNED_SHARE * len(pages):
        share = f" on {scanned} of its {len(pages)} pages" if any(pages) else ""
        advice = "it is probably a scan. Run it through text recognition (OCR)."
        raise LisibleError("scanned_pdf", f"This PDF has no text layer{share}: {advice}", 422)
    unread = [_unread_pages(pictured, len(pages))] if pictured else []
    if len(bookmarks) < 2:
        return replace(read_plain_text(_text(pages), by_line), unread=unread)
    parts = []
    for first, end in pairwise(sorted({0, *bookmarks, len(pages)})):
        chapter = read_plain_text(_text(pages[first:end]), bool(by_line))
        parts.append(
            Part(bookmarks.get(first, ""), [each for part in chapter.parts for each in part.paragraphs])
        )
    return Document(parts, by_line=bool(by_line), unread=unread)


def _without_stamps(pages: list[list[str]], pictured: list[int]) -> list[list[str]]:
    """What a scanner or a library prints on a scan recurs, or is no sentence. A picture book's text stays."""
    shapes = Counter(shape for index in pictured for shape in set(map(mask_digits, pages[index])))
    kept = list(pages)
    for index in pictured:
        lines = [line for line in pages[index] if shapes[mask_digits(line)] < max(2, len(pictured) * 0.8)]
        is_text = any(map(ends_sentence, lines)) or len(" ".join(lines).split()) > _MOST_WORDS_OF_A_STAMP
        kept[index] = lines if is_text else []
    return kept


def _unread_pages(indexes: list[int], total: int) -> Unread:
    numbers = [index + 1 for index in indexes]
    named = ", ".join(map(str, numbers[:_PAGES_NAMED])) + "…" * (len(numbers) > _PAGES_NAMED)
    message = (
        f"Scans or pictures fill {len(numbers)} of {total} page{'s' * (total > 1)} (p. {named}). "
        "Any text in them was not read: that needs text recognition (OCR)."
    )
    return Unread("scanned_pages", message, len(numbers), total, numbers)


def _text(pages: list[list[str]]) -> str:
    return "\n".join(line for page in pages for line in page)
