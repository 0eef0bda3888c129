"""The running text of a rendered article, by section."""

import re
from typing import NamedTuple

import lxml.html

_UNREAD_TAGS = frozenset(
    {"table", "figure", "style", "script", "math", "pre", "rt", "rp", "audio", "video", "cite", "aside"}
)
_UNREAD_CLASS = re.compile(
    r"(?:^|\s)(?:infobox\S*|navbox\S*|references?|reflist|refbegin|mw-ref|mw-references-wrap|hatnote|dablink"
    r"|thumb|gallery|toc|sidebar|noprint|metadata|mw-editsection|mw-empty-elt|mwe-math-element|IPA|API|error"
    r"|shortdescription|bandeau\S*|homonymie|redirectMsg|geo-default|geo-nondefault|mw-cite-backlink)(?:\s|$)"
)
_HIDDEN = re.compile(r"display:\s*none")


class Section(NamedTuple):
    heading: str
    """Empty for the lead."""
    paragraphs: list[str]


def sections_of(html: str) -> list[Section]:
    """Subsections belong to their section. Lists are left out: most hold links, works or sources."""
    root = lxml.html.fragment_fromstring(html, create_parent="div")
    for element in [each for each in root.iterdescendants("*") if _is_unread(each)]:
        element.drop_tree()
    for line_break in root.iter("br"):
        line_break.tail = " " + (line_break.tail or "")
    sections = [Section("", [])]
    for element in root.iter("h2", "p"):
        text = " ".join(element.text_content().split())
        if element.tag == "h2":
            sections.append(Section(text or "…", []))
        elif text:
            sections[-1].paragraphs.append(text)
    return sections


def _is_unread(element: lxml.html.HtmlElement) -> bool:
    return bool(
        element.tag in _UNREAD_TAGS
        or element.get("id") == "coordinates"
        or _UNREAD_CLASS.search(element.get("class", ""))
        or _HIDDEN.search(element.get("style", ""))
    )
