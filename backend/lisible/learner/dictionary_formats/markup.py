"""Splits the HTML, XDXF or Pango markup of a StarDict article into lines."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from lisible.learner.dictionary_formats.articles import MAX_ARTICLE_LENGTH, NON_MEANING_SECTION, Line

_BLOCK_TAGS = frozenset({"br", "hr", "p", "div", "ol", "ul", "li", "dd", "dt", "tr", "def", "blockquote"})
_VOID_TAGS = frozenset({"br", "hr", "img", "link", "meta", "wbr"})
# In XDXF, `k` repeats the headword and `ex` is an example.
_SKIPPED_TAGS = frozenset({"script", "style", "head", "details", "rt", "k", "ex", "rref"})
_SECTION_ATTRIBUTES = frozenset({"class", "data-content", "data-sc-content"})
_MAX_DEPTH = 100
# WikDict's and FreeDict's files are written by PyGlossary, which formats pronunciation and grammar this way.
_FREEDICT_MARKUP = re.compile(r'/<font color="gr[ae]y">|<font [^<>]{0,40}class="grammar"')
_FREEDICT_NOTE = re.compile(r"(?:Related|Usage|Synonyms?|Antonyms?|See(?: also)?): ")


def parse_markup(markup: str, is_freedict: bool) -> list[Line]:
    """`is_freedict` says that the dictionary has FreeDict's layout, which `markup` may also show."""
    parser = _MarkupParser()
    parser.feed(markup[:MAX_ARTICLE_LENGTH])
    parser.close()
    blocks = [block for block in parser.blocks if block.text.strip()]
    if is_freedict or _FREEDICT_MARKUP.search(markup):
        blocks = _select_translations(blocks) or blocks
    return [Line(block.text, block.is_item) for block in blocks]


@dataclass(slots=True)
class _Block:
    text: str = ""
    is_item: bool = False
    is_whole_div: bool = False
    """Whether it is all the content of a `div` inside another element."""
    is_grammar: bool = False


def _select_translations(blocks: list[_Block]) -> list[_Block]:
    """In FreeDict's layout a translation has its own `div`, and a definition is the bare text before it."""
    selected = []
    for block in blocks:
        if block.is_grammar:
            selected.append(_Block(block.text.partition(",")[0]))
        elif block.is_whole_div and not _FREEDICT_NOTE.match(block.text):
            selected.append(_Block(block.text, is_item=True))
    return selected if any(block.is_item for block in selected) else []


@dataclass(slots=True)
class _OpenElement:
    tag: str
    is_skipped: bool = False
    is_in_list: bool = False
    first_block: _Block = field(default_factory=_Block)


class _MarkupParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks = [_Block()]
        self._stack = [_OpenElement("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        parent = self._stack[-1]
        sections = [
            word for name, value in attrs if name in _SECTION_ATTRIBUTES for word in (value or "").split()
        ]
        is_skipped = tag in _SKIPPED_TAGS or any(map(NON_MEANING_SECTION.fullmatch, sections))
        is_in_list = parent.is_in_list or tag in ("ol", "ul")
        if tag in _BLOCK_TAGS:
            self.blocks.append(_Block(is_item=is_in_list))
        self.blocks[-1].is_grammar |= "grammar" in sections
        if tag not in _VOID_TAGS and len(self._stack) < _MAX_DEPTH:
            self._stack.append(
                _OpenElement(tag, parent.is_skipped or is_skipped, is_in_list, self.blocks[-1])
            )

    def handle_endtag(self, tag: str) -> None:
        # An end tag also closes the elements that were left open inside it.
        for depth in range(len(self._stack) - 1, 0, -1):
            if (element := self._stack[depth]).tag == tag:
                del self._stack[depth:]
                if tag == "div" and depth > 1 and element.first_block is self.blocks[-1]:
                    element.first_block.is_whole_div = True
                break
        if tag in _BLOCK_TAGS:
            self.blocks.append(_Block(is_item=self._stack[-1].is_in_list))

    def handle_data(self, data: str) -> None:
        if not self._stack[-1].is_skipped:
            self.blocks[-1].text += data
