"""The paragraphs of Markdown, and of the HTML in web pages and in the chapters of an EPUB."""

import re
from collections.abc import Iterator, Mapping
from textwrap import dedent

from lxml import etree, html
from markdown_it import MarkdownIt

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.archives import Element, too_deep
from lisible.files.documents.broken_words import mend_cut_words
from lisible.files.documents.document import Document, Paragraph, document_of, single_spaced
from lisible.runtime.frequencies import DETECTOR
from lisible.text.reasons import shape_reason

_HEADINGS = {f"h{rank}": rank for rank in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *"address article aside blockquote body caption dd details div dl dt figcaption figure footer".split(),  # noqa: SIM905
    *"header hr li main ol p pre section summary table td th tr ul".split(),  # noqa: SIM905
}
_UNREAD = {"head", "math", "nav", "noscript", "rt", "script", "select", "style", "svg", "template"}
_LINE_BREAK = "\u2028"
_NOTE_CALL = re.compile(r"[\[(]?[\d*†]{1,4}[\])]?")
_PLAIN_WORD = re.compile(r"""[«“"'‘(\[*_—–-]*+([^\W\d_]++(?:['’-][^\W\d_]++)*+)[.,;:!?…»”"'’)\]*_]*+""")
_BLANK_LINE = re.compile(r"\n\s*\n")
_PROSE_SAMPLE = 5000
_XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
# To an HTML parser, XHTML's <title/> would open an element that swallows the rest.
_SELF_CLOSED = re.compile(r"<(?:title|script|style|textarea)\b[^<>]*/>")
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\r?\n(?=[\w-]+ ?[:=]).*?\n\1[ \t]*\r?\n", re.S)
_MARKDOWN_MARKS = (*"*_[<>|`", "- ", "+ ")
_FOOTNOTE_CALL = re.compile(r"\[\^[^\]\s]{1,30}\]:?")


def read_markdown(text: str, keep_lines: bool = False) -> Document:
    """Its prose, without front matter, code or the addresses of links."""
    marks = limits.count_lines(text) + sum(map(text.count, _MARKDOWN_MARKS))
    limits.refuse_above(marks, limits.MAX_MARKDOWN_MARKS, "lines and marks of Markdown")
    source = _FOOTNOTE_CALL.sub("", _FRONT_MATTER.sub("", text))
    parser = MarkdownIt("commonmark", {"maxNesting": 100, "breaks": keep_lines})
    tokens = parser.enable(["table", "strikethrough"]).parse(source, references := dict[str, object]())
    # To Markdown an indented paragraph is code. To many writers it is just a paragraph.
    parser.disable("code")
    for token in tokens:
        if token.type == "code_block":
            page = parser.render(dedent(token.content), references)
            if _reads_as_prose(parse_html(page).text_content()):
                token.type, token.content = "html_block", page
    return document_of(paragraphs_of(parse_html(parser.renderer.render(tokens, parser.options, references))))


class _AttributeCounter:
    """A parser target that enforces the attribute limit. Parsing takes linear time when no tree is built."""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(attributes) > limits.MAX_ATTRIBUTES_PER_TAG:
            message = f"This file has an HTML tag with more than {limits.MAX_ATTRIBUTES_PER_TAG} attributes."
            raise LisibleError("too_large", message, 413)

    def close(self) -> None:
        """Required by lxml."""


def parse_html(text: str) -> Element:
    limits.refuse_above(text.count("<"), limits.MAX_TAGS, "tags")
    source = _SELF_CLOSED.sub("", _XML_DECLARATION.sub("", text)).encode()
    etree.fromstring(source, etree.HTMLParser(target=_AttributeCounter(), no_network=True, encoding="utf-8"))
    parser = html.HTMLParser(remove_comments=True, remove_pis=True, no_network=True, encoding="utf-8")
    root = etree.fromstring(source, parser)
    # Past its limit on depth the parser drops the rest of the page without a word.
    if any("depth" in entry.message for entry in parser.error_log):
        raise too_deep()
    return html.Element("html") if root is None else root


def paragraphs_of(root: Element) -> list[Paragraph]:
    """A `<br>` stays as a line break, which matters when the text is read as verse."""
    texts = ((_tidied(raw), rank) for raw, rank in _blocks(root))
    return [Paragraph(text, rank) for text, rank in texts if text]


def _reads_as_prose(text: str) -> bool:
    """For preformatted or indented text, which may be a poem or a letter as well as a program."""
    lines = [line.strip() for line in text[:_PROSE_SAMPLE].splitlines() if line.strip()]
    reasons = [shape_reason(line) for line in lines]
    # A session at a terminal opens with a command, and goes on with messages in plain English.
    if None not in reasons or reasons[0] == "code" or reasons.count("code") * 5 > len(reasons):
        return False
    chunks = [chunk for line in lines for chunk in line.split() if any(map(str.isalpha, chunk))]
    plain = [found[1].casefold() for chunk in chunks if (found := _PLAIN_WORD.fullmatch(chunk))]
    known = sum(DETECTOR.knows(re.split("['’-]", word)[-1]) for word in plain)
    return len(plain) >= max(1, len(chunks) * 0.8) and known * 2 > len(plain)


def _tidied(raw: str) -> str:
    text = single_spaced(mend_cut_words(raw)).replace(_LINE_BREAK, "\n")
    return mend_cut_words(text).strip()


def _blocks(root: Element) -> Iterator[tuple[str, int]]:
    pieces: list[str] = []
    rank = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS or _is_double_break(element):
            yield "".join(pieces), rank
            pieces = []
            rank = _HEADINGS.get(element.tag, 0) if event == "start" else 0
        if event == "end":
            pieces.append(element.tail or "")
        elif _is_unread(element):
            walk.skip_subtree()
        elif element.tag == "pre":
            stanzas = _BLANK_LINE.split(_preformatted(element).strip())
            yield from ((stanza.replace("\n", _LINE_BREAK), 0) for stanza in stanzas)
            walk.skip_subtree()
        else:
            pieces.append(_LINE_BREAK if element.tag == "br" else element.text or "")
    yield "".join(pieces), rank


def _preformatted(element: Element) -> str:
    return "".join(
        part if isinstance(part, str) else "\n"
        for part in element.xpath("descendant::node()[self::text() or self::br]")
    )


def _is_double_break(element: Element) -> bool:
    if element.tag != "br" or (element.tail or "").strip():
        return False
    return getattr(element.getnext(), "tag", None) == "br"


def _is_unread(element: Element) -> bool:
    if element.tag in _UNREAD or element.get("hidden") is not None:
        return True
    if element.tag == "pre":
        return element.find(".//code") is not None or not _reads_as_prose(_preformatted(element))
    if element.tag == "sup":
        return bool(_NOTE_CALL.fullmatch(element.text_content().strip()))
    return element.get("epub:type") in ("noteref", "pagebreak")
