"""A saved web page: the article, not the menus."""

import copy
from collections import Counter

import trafilatura

from lisible.files.archives import Element
from lisible.files.documents.document import Document, Paragraph, document_of, single_spaced
from lisible.files.documents.markup import paragraphs_of, parse_html

# One predicate, because libxml2 takes quadratic time to evaluate a union of paths.
_BOILERPLATE = """descendant::*[
    self::nav or self::aside or self::footer or self::button or self::dialog
    or self::header[not(ancestor::article or ancestor::main)]
    or @role[. = 'navigation' or . = 'banner' or . = 'contentinfo' or . = 'dialog']
    or @role[. = 'doc-bibliography' or . = 'doc-endnotes'] or self::ol[contains(@class, 'references')]
    or self::a[contains(@class, 'headerlink')] or self::span[@class = 'mw-editsection']
]"""
# Trafilatura needs a few paragraphs to judge by, and slows down on a whole book, which has no menus to drop.
_MIN_EXTRACTED_LENGTH = 500
_MAX_EXTRACTED_LENGTH = 300_000
# Trafilatura takes quadratic time in the element count, above all for siblings.
_MAX_ELEMENT_COUNT = 20_000
_MAX_SIBLING_COUNT = 2000
_PROBE = 40


def read_web_page(text: str) -> Document:
    root = parse_html(text)
    title = single_spaced(root.findtext("head/title") or "")
    _clear_boilerplate(root)
    paragraphs = paragraphs_of(root)
    if _MIN_EXTRACTED_LENGTH < _length(paragraphs) < _MAX_EXTRACTED_LENGTH and _is_small_tree(root):
        paragraphs = _keep_article(root, paragraphs)
    else:
        main = root.findall(".//main") or root.findall(".//article")
        paragraphs = (len(main) == 1 and paragraphs_of(main[0])) or paragraphs
    return document_of(paragraphs, title, root.get("lang"))


def _clear_boilerplate(root: Element) -> None:
    """Empty the boilerplate elements. `drop_tree` would copy the preceding text again for each sibling."""
    elements = root.xpath(_BOILERPLATE)
    # Descendants go first: lxml scans a detached subtree whenever a reference into it is released.
    while elements:
        element = elements.pop()
        element.clear(keep_tail=True)
        element.tag = "span"


def _is_small_tree(root: Element) -> bool:
    return all(
        count <= _MAX_ELEMENT_COUNT and len(element) <= _MAX_SIBLING_COUNT
        for count, element in enumerate(root.iter(), 1)
    )


def _keep_article(root: Element, paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Trafilatura says what belongs to the article. The wording stays the page's own, which it may reflow."""
    article = trafilatura.extract(copy.deepcopy(root), include_comments=False) or ""
    lines = article.splitlines()
    letters, unclaimed = _letters(article), Counter(map(_letters, lines))

    def belongs(paragraph: Paragraph) -> bool:
        own = _letters(paragraph.text)
        if len(own) >= _PROBE:
            return own[:_PROBE] in letters or own[-_PROBE:] in letters
        if own and "\n" in paragraph.text:
            return own in letters
        # A short line, such as a date, may also stand many times around the article.
        unclaimed[own] -= 1
        return bool(own) and unclaimed[own] >= 0

    kept = list(filter(belongs, paragraphs))
    # Some pages hold their article only as data for a script, which Trafilatura can read.
    found = [Paragraph(line) for line in dict.fromkeys(lines) if line.strip()]
    return found if _length(kept) * 4 < _length(found) else kept or paragraphs


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _length(paragraphs: list[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs)
