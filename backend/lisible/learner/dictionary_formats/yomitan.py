"""Yomitan: an `index.json`, and terms in numbered banks."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from lisible.learner.dictionary_formats.articles import (
    NON_MEANING_SECTION,
    Alias,
    Article,
    Contents,
    Line,
    articles_of,
    class_of_label,
    text_lines,
)

INDEX = "index.json"
BANK = re.compile(r"term_bank_(\d{1,9})\.json$")

_BLOCKS = frozenset({"br", "div", "li", "ol", "ul", "tr"})
_UNREAD_TAGS = frozenset({"details", "img", "rt", "rp"})
_ARRAY_START = re.compile(r"\s*\[\s*")
_ARRAY_SEPARATOR = re.compile(r"\s*(?:,\s*|(?=\]))")


def read_yomitan(files: Mapping[str, bytes], folder: str) -> Contents:
    about = json.loads(files[folder + INDEX])
    numbers = {name: int(found[1]) for name in files if (found := BANK.fullmatch(name.removeprefix(folder)))}
    is_first_format = about.get("format", about.get("version")) == 1

    def parse_entries() -> Iterator[Article | Alias]:
        for bank in sorted(numbers, key=numbers.__getitem__):
            for term, _, tags, rules, _, *rest in _iterate_json_array(files[bank].decode("utf-8-sig")):
                labels = f"{tags or ''} {rules or ''}".split()
                glossary = rest if is_first_format else rest[0]
                # A list in place of a definition says of which word the term is a form.
                yield from dict.fromkeys(Alias(term, item[0]) for item in glossary if isinstance(item, list))
                if "non-lemma" not in labels:
                    its_class = next(filter(None, map(class_of_label, labels)), "")
                    for definition in glossary:
                        yield from articles_of(term, _lines(definition), its_class)

    source, target = about.get("sourceLanguage"), about.get("targetLanguage")
    return Contents(str(about["title"]), parse_entries(), source and target and f"{source}-{target}")


def _iterate_json_array(text: str) -> Iterator[Any]:
    """Parse one item at a time. A whole term bank takes about ten times its size in memory."""
    decoder = json.JSONDecoder()
    separator = _ARRAY_START.match(text)
    while separator and not text.startswith("]", separator.end()):
        item, end = decoder.raw_decode(text, separator.end())
        yield item
        separator = _ARRAY_SEPARATOR.match(text, end)
    if not separator:
        raise ValueError("A term bank must be a JSON array.")


def _get_section_name(node: Any) -> str:
    return str(node.get("data", {}).get("content", "")) if isinstance(node, dict) else ""


def _lines(definition: Any) -> list[Line]:
    match definition:
        case str(text) | {"type": "text", "text": str(text)}:
            return text_lines(text)
        case {"type": "structured-content", "content": content}:
            lines: list[tuple[list[str], bool]] = [([], False)]
            # Dictionaries made from Wiktionary put every meaning in a top-level section named `glosses`.
            nodes = content if isinstance(content, list) else [content]
            glosses = [node for node in nodes if _get_section_name(node) == "glosses"]
            _gather(glosses or nodes, lines, in_list=False)
            return [Line(text, is_item) for pieces, is_item in lines for text in "".join(pieces).splitlines()]
    return []


def _gather(node: Any, lines: list[tuple[list[str], bool]], in_list: bool) -> None:
    if isinstance(node, str):
        lines[-1][0].append(node)
    elif isinstance(node, list):
        for child in node:
            _gather(child, lines, in_list)
    elif (
        node
        and node["tag"] not in _UNREAD_TAGS
        and not NON_MEANING_SECTION.fullmatch(_get_section_name(node))
    ):
        is_block, is_item = node["tag"] in _BLOCKS, in_list or node["tag"] == "li"
        if is_block:
            lines.append(([], is_item))
        _gather(node.get("content"), lines, is_item)
        if is_block:
            lines.append(([], in_list))
