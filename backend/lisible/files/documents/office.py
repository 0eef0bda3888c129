"""Word (DOCX) and OpenDocument (ODT) texts, with their tables and text boxes, as they read once edited."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from zipfile import ZipFile

from lxml import etree

from lisible.files import limits
from lisible.files.archives import encrypted, naming_damage, open_archive, open_member, read_xml, too_deep
from lisible.files.documents.broken_words import mend_cut_words
from lisible.files.documents.document import Document, Paragraph, document_of
from lisible.files.documents.note_marks import convert_superscript
from lisible.files.documents.office_styles import (
    Attributes,
    StyleSheet,
    TextFormat,
    get_attribute,
    parse_opendocument_properties,
    parse_word_property,
)

_HEADING_STYLE = re.compile(r"heading ([1-9])|title", re.I)
_CHUNK_BYTES = 65_536


def read_docx(data: bytes) -> Document:
    with naming_damage("Word document"):
        archive = open_archive(data)
        name = min(name for name in archive.namelist() if re.fullmatch(r"word/document2?\.xml", name))
        return _WordText(*_read_word_styles(archive)).read(archive, name)


def read_odt(data: bytes) -> Document:
    with naming_damage("OpenDocument text"):
        archive = open_archive(data)
        if read_xml(archive, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
            raise encrypted("document")
        styles = StyleSheet()
        if "styles.xml" in archive.namelist():
            _OpenDocumentText(styles).read(archive, "styles.xml")
        return _OpenDocumentText(styles).read(archive, "content.xml")


@dataclass(slots=True)
class _OpenParagraph:
    pieces: list[str] = field(default_factory=list)
    heading: int = 0
    is_drop_cap: bool = False
    text_boxes: list[Paragraph] = field(default_factory=list)


class _StreamedText:
    """A target for lxml's parser, which then builds no tree: that would take twenty times the file's size."""

    paragraph_tags: tuple[str, ...]
    unread_tags: tuple[str, ...]
    marks: Mapping[str, str]

    def __init__(self, styles: StyleSheet) -> None:
        self.styles = styles
        # The format of the root's parent, then that of each element in `path`.
        self.formats = [TextFormat()]
        self.paragraphs: list[Paragraph] = []
        self.open: list[_OpenParagraph] = []
        self.path: list[str] = []
        self.unread_depth = 0
        self.characters = 0
        self.drop_cap = ""

    def read(self, archive: ZipFile, name: str) -> Document:
        parser = etree.XMLParser(target=self, resolve_entities=False, no_network=True)
        with open_member(archive, name) as member:
            while chunk := member.read(_CHUNK_BYTES):
                parser.feed(chunk)
                limits.refuse_above(self.characters, limits.MAX_CHARACTERS, "characters")
        parser.close()
        return document_of(self.paragraphs)

    def note_style(self, tag: str, attributes: Attributes) -> None:
        """Update `formats`, `styles` and the open paragraph for the start tag `tag`."""
        raise NotImplementedError

    def start(self, name: str, attributes: Attributes) -> None:
        self.path.append(tag := name.rpartition("}")[2])
        self.formats.append(self.formats[-1])
        if len(self.path) > limits.MAX_NESTING:
            raise too_deep()
        if self.unread_depth or tag in self.unread_tags:
            self.unread_depth += 1
            return
        if tag in self.paragraph_tags:
            self.open.append(_OpenParagraph())
        self.note_style(tag, attributes)
        if tag in self.marks:
            self._append_text(self.marks[tag])

    def data(self, text: str) -> None:
        if not self.unread_depth:
            self._append_text(text)

    def _append_text(self, text: str) -> None:
        if not self.open or self.formats[-1].get("is_hidden"):
            return
        pieces = self.open[-1].pieces
        if self.formats[-1].get("is_superscript"):
            text = convert_superscript(text, "".join(pieces[-3:]))
        pieces.append(text)
        self.characters += len(text)

    def end(self, name: str) -> None:
        tag = self.path.pop()
        self.formats.pop()
        if self.unread_depth:
            self.unread_depth -= 1
        elif tag in self.paragraph_tags:
            self._finish(self.open.pop())

    def close(self) -> None:
        """lxml calls this at the end."""

    def _finish(self, paragraph: _OpenParagraph) -> None:
        finished = self.open[-1].text_boxes if self.open else self.paragraphs
        text = "".join(paragraph.pieces)
        if paragraph.is_drop_cap:
            self.drop_cap += text
        elif text.strip():
            if not self.open:
                text, self.drop_cap = self.drop_cap + text, ""
            finished.append(Paragraph(mend_cut_words(text).strip(), paragraph.heading))
        finished += paragraph.text_boxes


class _WordText(_StreamedText):
    paragraph_tags = ("p",)
    # Word stores a text box twice, and keeps moved and deleted text and old styles while changes are tracked.
    unread_tags = ("Fallback", "moveFrom", "del", "pPrChange", "rPrChange", "rt", "tabs")
    marks = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}  # noqa: RUF012

    def __init__(self, styles: StyleSheet, heading_ranks: Mapping[str, int]) -> None:
        super().__init__(styles)
        self.heading_ranks = heading_ranks

    def note_style(self, tag: str, attributes: Attributes) -> None:
        # A property applies to its grandparent. `p/pPr/rPr` formats only the paragraph mark.
        parents = self.path[-3:-1]
        if parents == ["r", "rPr"]:
            is_style = tag == "rStyle"
            self.formats[-3] = self.formats[-3] | (
                self.styles.resolve_format(get_attribute(attributes, "val"))
                if is_style
                else parse_word_property(tag, attributes)
            )
        elif parents == ["p", "pPr"] and tag == "pStyle":
            style_id = get_attribute(attributes, "val")
            self.formats[-3] = self.formats[-3] | self.styles.resolve_format(style_id)
            self.open[-1].heading = self.heading_ranks.get(style_id, 0)
        elif parents == ["p", "pPr"] and tag == "framePr":
            # Word sets a large first letter in a paragraph of its own.
            self.open[-1].is_drop_cap = get_attribute(attributes, "dropCap") in ("drop", "margin")

    def data(self, text: str) -> None:
        if self.path[-1] == "t":
            super().data(text)


class _OpenDocumentText(_StreamedText):
    paragraph_tags = ("p", "h")
    unread_tags = ("note", "annotation", "tracked-changes", "master-styles")
    marks = {"s": " ", "tab": " ", "line-break": "\n"}  # noqa: RUF012

    def __init__(self, styles: StyleSheet) -> None:
        super().__init__(styles)
        self.current_style = TextFormat()

    def note_style(self, tag: str, attributes: Attributes) -> None:
        if tag == "style":
            parent_name = get_attribute(attributes, "parent-style-name")
            self.current_style = self.styles.add_style(get_attribute(attributes, "name"), parent_name)
        elif self.path[-2:] == ["style", "text-properties"]:
            self.current_style.update(parse_opendocument_properties(attributes))
        elif tag in ("p", "h", "span"):
            style_name = get_attribute(attributes, "style-name")
            self.formats[-1] = self.formats[-1] | self.styles.resolve_format(style_name)
        elif tag in ("section", "hidden-text") and (
            get_attribute(attributes, "display") == "none" or get_attribute(attributes, "is-hidden") == "true"
        ):
            self.unread_depth = 1
        if tag == "h":
            self.open[-1].heading = int(get_attribute(attributes, "outline-level") or 1)


def _read_word_styles(archive: ZipFile) -> tuple[StyleSheet, dict[str, int]]:
    """Return the styles, and the heading rank by style id. An id is localized (`Titre1`); a name is not."""
    styles, heading_ranks = StyleSheet(), dict[str, int]()
    if "word/styles.xml" not in archive.namelist():
        return styles, heading_ranks
    for style in read_xml(archive, "word/styles.xml").iterfind("{*}style"):
        style_id = get_attribute(style.attrib, "styleId")
        values = {
            etree.QName(child).localname: get_attribute(child.attrib, "val") for child in style.iterfind("*")
        }
        text_format = styles.add_style(style_id, values.get("basedOn", ""))
        for child in style.iterfind("{*}rPr/*"):
            text_format.update(parse_word_property(etree.QName(child).localname, child.attrib))
        if match := _HEADING_STYLE.fullmatch(values.get("name", "")):
            heading_ranks[style_id] = int(match[1] or 0) + 1
    return styles, heading_ranks
