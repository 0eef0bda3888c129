"""The text of an SVG image, which is how fixed-layout EPUBs often store a page."""

import re
from collections.abc import Iterator
from itertools import groupby

from lxml import etree

from lisible.files.archives import Element
from lisible.files.documents.document import single_spaced
from lisible.files.documents.plain_text import unwrap

_NON_RENDERED_TAGS = frozenset({"desc", "metadata", "script", "style", "title"})
# lxml parses these characters in HTML, but refuses them in a text that is assigned.
_CONTROL = re.compile(r"[\0-\x08\x0b\x0e-\x1f\ufffe\uffff]")
_MIN_WRAP_WIDTH = 20


def extract_svg_paragraphs(svg: Element) -> list[str]:
    """SVG has no paragraphs, so its lines are joined as those of wrapped plain text are."""
    runs_by_line = groupby(_iterate_runs(svg), key=lambda run: run[0])
    lines = [
        line
        for _, runs in runs_by_line
        if (line := single_spaced(_CONTROL.sub("", "".join(text for _, text in runs))))
    ]
    return list(unwrap(lines, max([_MIN_WRAP_WIDTH, *map(len, lines)])))


def _iterate_runs(svg: Element) -> Iterator[tuple[int, str]]:
    """Yield the rendered strings of `svg`, each with its line index."""
    line_index = text_depth = 0
    previous_position = None
    text_element = svg
    walker = etree.iterwalk(svg, events=("start", "end"))
    for event, element in walker:
        # The HTML parser keeps a namespace prefix in the tag.
        tag = element.tag.rpartition(":")[2]
        if event == "end":
            text_depth -= tag in ("text", "foreignobject")
            if text_depth:
                yield line_index, element.tail or ""
            continue
        if tag in ("text", "foreignobject"):
            text_depth += 1
            text_element = element
        if tag in _NON_RENDERED_TAGS or _is_hidden(element):
            walker.skip_subtree()
        elif text_depth:
            # A `tspan` with no vertical offset continues the line, and often the word.
            if element is text_element or element.get("y"):
                position = (text_element.getparent(), text_element.get("transform"), element.get("y"))
                line_index += position != previous_position or element.get("y") is None
                previous_position = position
            line_index += bool(element.get("dy", "").strip("0. empx")) or tag in ("br", "div", "p")
            yield line_index, " " * (element is text_element) + (element.text or "")


def _is_hidden(element: Element) -> bool:
    return element.get("display") == "none" or "display:none" in element.get("style", "").replace(" ", "")
