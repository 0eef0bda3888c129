"""Writes a handout as DOCX, with named styles, so that a teacher can restyle it in one step."""

import io
import re
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from lisible.report.handout.types import Handout, Paragraph, Section

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"

_NOT_IN_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_STYLES = {"text": "Normal", "heading": "Heading 2", "line": "Line", "item": "Exercise", "bank": "Word box"}
_COLUMNS = (Mm(58), Mm(112))


def as_docx(handout: Handout) -> bytes:
    document = _blank_document(handout)
    if handout.title:
        document.add_paragraph(_writable(handout.title), "Title")
    for section in handout.sections:
        _add_section(document, section)
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def _blank_document(handout: Handout) -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(20)
    styles = document.styles
    styles.element.xpath("w:docDefaults//w:lang")[0].set(qn("w:val"), handout.lang)
    styles["Normal"].font.name, styles["Normal"].font.size = "Calibri", Pt(12)
    styles["Normal"].paragraph_format.space_after = Pt(8)
    for name in ("Title", "Heading 1", "Heading 2"):
        styles[name].font.color.rgb = RGBColor(0, 0, 0)
    styles["Heading 1"].paragraph_format.space_after = Pt(6)
    for name, after in (("Line", 2), ("Exercise", 8), ("Word box", 12), ("Instruction", 8)):
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = styles["Normal"]
        if name == "Word box":
            style.element.get_or_add_pPr().append(_frame())
        style.paragraph_format.space_after = Pt(after)
        style.paragraph_format.keep_together = True
        style.paragraph_format.keep_with_next = name in ("Word box", "Instruction")
    styles["Exercise"].paragraph_format.line_spacing = 1.5
    styles["Instruction"].font.italic = True
    return document


def _frame() -> object:
    """python-docx has no call for a paragraph's border."""
    frame = OxmlElement("w:pBdr")
    line = {qn("w:val"): "single", qn("w:sz"): "4", qn("w:space"): "4", qn("w:color"): "auto"}
    frame.extend(OxmlElement(f"w:{side}", line) for side in ("top", "left", "bottom", "right"))
    return frame


def _add_section(document: Document, section: Section) -> None:
    if section.heading:
        document.add_heading(section.heading).paragraph_format.page_break_before = section.new_page
    if section.instruction:
        document.add_paragraph(section.instruction, "Instruction")
    for paragraph in section.paragraphs:
        _add_paragraph(document, paragraph)
    if section.rows:
        _add_table(document, section)


def _add_paragraph(document: Document, paragraph: Paragraph) -> None:
    written = document.add_paragraph(style=_STYLES[paragraph.style])
    for run in paragraph.runs:
        written.add_run(_writable(run.text), "Strong" if run.bold else None)


def _add_table(document: Document, section: Section) -> None:
    table = document.add_table(0, len(_COLUMNS))
    table.autofit = False
    for column, width in zip(table.columns, _COLUMNS, strict=True):
        column.width = width
    is_glossary = section.kind == "glossary"
    for number, (word, meaning) in enumerate(section.rows, 1):
        left, right = (cell.paragraphs[0] for cell in table.add_row().cells)
        left.add_run(_writable(word), "Strong" if is_glossary else None)
        right.add_run(_writable(meaning) or "_" * 45)
        for paragraph in (left, right):
            paragraph.style = "Line" if is_glossary else "Normal"
            # The table stays on one page, if it fits.
            paragraph.paragraph_format.keep_with_next = number < len(section.rows)


def _writable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
