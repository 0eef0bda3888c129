"""The one way in for documents. Each reader is imported when needed, since some take a second to load."""

from collections.abc import Callable

from lisible.files import limits
from lisible.files.decoding import decode_page
from lisible.files.documents.document import Document
from lisible.files.documents.plain_text import read_plain_text, verse_document
from lisible.files.formats import FileFormat, text_of

_SENTENCE_ENDS = (". ", "! ", "? ", "… ")


def read_document(
    data: bytes,
    kind: FileFormat,
    by_line: bool | None = None,
    check_cancelled: Callable[[], None] = lambda: None,
) -> Document:
    """Parse `data`. A slow parser polls `check_cancelled`, which raises an exception to stop it."""
    if kind == "text":
        return read_plain_text(_text_within_limit(data), by_line)
    document = _read_structured(data, kind, by_line, check_cancelled)
    texts = [paragraph.text for part in document.parts for paragraph in part.paragraphs]
    _refuse_above_limits(texts)
    return verse_document("\n\n".join(texts)) if by_line and not document.by_line else document


def read_text(text: str, by_line: bool | None = None) -> Document:
    _refuse_above_limits([text])
    return read_plain_text(text, by_line)


def _text_within_limit(data: bytes) -> str:
    # No character takes more than four bytes, so the largest files are refused before they are decoded.
    limits.refuse_above(len(data) // 4, limits.MAX_CHARACTERS, "characters")
    text = text_of(data)
    _refuse_above_limits([text])
    return text


def _refuse_above_limits(texts: list[str]) -> None:
    limits.refuse_above(sum(map(len, texts)), limits.MAX_CHARACTERS, "characters")
    ends = sum(limits.count_lines(text) + sum(map(text.count, _SENTENCE_ENDS)) for text in texts)
    limits.refuse_above(len(texts) + ends, limits.MAX_SENTENCES, "lines and sentences")


def _read_structured(
    data: bytes, kind: FileFormat, by_line: bool | None, check_cancelled: Callable[[], None]
) -> Document:
    if kind == "pdf":
        from lisible.files.documents.pdf import read_pdf

        return read_pdf(data, by_line, check_cancelled)
    if kind == "markdown":
        from lisible.files.documents.markup import read_markdown

        return read_markdown(_text_within_limit(data), bool(by_line))
    if kind == "html":
        from lisible.files.documents.web_page import read_web_page

        limits.refuse_above_size(len(data), limits.MAX_MARKUP_BYTES)
        return read_web_page(decode_page(data))
    if kind == "epub":
        from lisible.files.documents.epub import read_epub

        return read_epub(data)
    from lisible.files.documents.office import read_docx, read_odt

    return read_docx(data) if kind == "docx" else read_odt(data)
