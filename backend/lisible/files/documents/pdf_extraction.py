"""Extracts the lines and bookmarks of a PDF with PDFium. Only `pdf_worker.py` may call this module."""

import math
import random
from collections.abc import Callable
from contextlib import closing

import pypdfium2
import pypdfium2.raw

from lisible.files import limits
from lisible.files.archives import encrypted, naming_damage
from lisible.files.documents.document import single_spaced
from lisible.files.documents.pdf_layout import in_reading_order, lines_of, text_of_line
from lisible.files.documents.pdf_margins import LineNumberFilter, remove_headers_and_footers
from lisible.files.documents.pdf_process import PdfContent

# An image page has at most this many words, and images cover at least this fraction of it.
_MAX_IMAGE_PAGE_WORD_COUNT = 40
_MIN_IMAGE_COVERAGE = 0.3
# Some printer drivers draw each letter as a path.
_MIN_OUTLINED_TEXT_PATH_COUNT = 200
_MIN_SAMPLED_PAGE_COUNT = 300
_MIN_SAMPLE_SIZE = 60
_CONFIDENCE_Z_SCORE = 4


def extract_content(data: bytes, on_page: Callable[[], None]) -> PdfContent:
    """Parse `data`, and call `on_page` before each step that processes one page."""
    with naming_damage("PDF"), closing(_open_document(data)) as pdf:
        limits.refuse_above(len(pdf), limits.MAX_PAGES, "pages")
        if len(pdf) >= _MIN_SAMPLED_PAGE_COUNT:
            _check_estimated_length(pdf, on_page)
        pages, image_page_indexes = [], []
        line_number_filter = LineNumberFilter()
        character_count = 0
        for index, page in enumerate(pdf):
            on_page()
            with closing(page), closing(page.get_textpage()) as layer:
                character_count += layer.count_chars()
                limits.refuse_above(character_count, limits.MAX_CHARACTERS, "characters")
                pages.append(line_number_filter.filter_page(lines_of(layer)))
                word_count = sum(len(text_of_line(line).split()) for line in pages[-1])
                if word_count <= _MAX_IMAGE_PAGE_WORD_COUNT and _is_image_page(page):
                    image_page_indexes.append(index)
        ordered_pages = []
        for lines in remove_headers_and_footers(pages):
            on_page()
            ordered_pages.append(in_reading_order(lines))
        return PdfContent(ordered_pages, image_page_indexes, _read_bookmarks(pdf))


def _open_document(data: bytes) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise encrypted("PDF") from None
        raise


def _check_estimated_length(pdf: pypdfium2.PdfDocument, on_page: Callable[[], None]) -> None:
    """Sample pages until the confidence interval of the character count is on one side of the limit.

    Counting up to the limit takes PDFium about 20 seconds, and extracting that much text takes minutes.
    """
    page_count = len(pdf)
    total = total_of_squares = 0
    for sample_size, index in enumerate(random.Random(0).sample(range(page_count), page_count), 1):
        on_page()
        with closing(pdf[index]) as page, closing(page.get_textpage()) as layer:
            character_count = layer.count_chars()
        total += character_count
        total_of_squares += character_count**2
        limits.refuse_above(total, limits.MAX_CHARACTERS, "characters")
        if sample_size < _MIN_SAMPLE_SIZE:
            continue
        mean = total / sample_size
        variance = max(0, total_of_squares / sample_size - mean**2)
        margin = _CONFIDENCE_Z_SCORE * math.sqrt(variance / sample_size * (1 - sample_size / page_count))
        limits.refuse_above(int((mean - margin) * page_count), limits.MAX_CHARACTERS, "characters")
        if (mean + margin) * page_count <= limits.MAX_CHARACTERS:
            return


def _is_image_page(page: pypdfium2.PdfPage) -> bool:
    image_area, path_count = 0.0, 0
    outer_object = None
    for page_object in page.get_objects():
        # Only a top-level object has its bounds in page coordinates.
        outer_object = page_object if page_object.level == 0 else outer_object
        path_count += page_object.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH
        if path_count >= _MIN_OUTLINED_TEXT_PATH_COUNT:
            return True
        if page_object.type == pypdfium2.raw.FPDF_PAGEOBJ_IMAGE and outer_object:
            left, bottom, right, top = outer_object.get_bounds()
            image_area += (right - left) * (top - bottom)
            outer_object = None
    width, height = page.get_size()
    return bool(image_area >= _MIN_IMAGE_COVERAGE * width * height)


def _read_bookmarks(pdf: pypdfium2.PdfDocument) -> dict[int, str]:
    """Return the titles of the top-level bookmarks, by page index."""
    bookmarks = [(item.get_dest(), item.get_title()) for item in pdf.get_toc(max_depth=15) if item.level == 0]
    titles = [(destination.get_index(), title) for destination, title in bookmarks if destination]
    return {index: single_spaced(title) for index, title in reversed(titles) if index is not None}
