"""Where a sentence has its words and expressions."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lisible.rating.grammar.analysis import Span
from lisible.report.types import Sentence


class Item(NamedTuple):
    lemma: str
    spans: Sequence[Span]
    is_expression: bool
    offensive: bool


def items_of(sentence: Sentence) -> list[Item]:
    """In order, with each expression in place of the words that make it."""
    found = [Item(each.lemma, each.words, True, each.offensive) for each in sentence.expressions]
    taken = {start for item in found for start, _ in item.spans}
    found += [
        Item(word.lemma, [(word.start, word.end)], False, word.offensive)
        for word in sentence.words
        if word.offensive or word.start not in taken
    ]
    return sorted(found, key=lambda item: item.spans[0])


def is_offensive(sentence: Sentence) -> bool:
    return any(item.offensive for item in items_of(sentence))


def normalize_words(text: str) -> str:
    """Return the words of `text` in lower case, separated by single spaces."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def hash_sentence(text: str) -> str:
    """Return an id that does not depend on case, punctuation or the rest of the document."""
    return hashlib.blake2s(normalize_words(text).encode(), digest_size=4).hexdigest()


def cut_at(text: str, spans: Iterable[Span]) -> list[str]:
    """Every second piece is inside the spans. Spans with only a space between them become one."""
    edges = [0]
    for start, end in sorted(spans):
        if len(edges) > 1 and (start <= edges[-1] or text[edges[-1] : start].isspace()):
            edges[-1] = max(end, edges[-1])
        else:
            edges += [start, end]
    return [text[start:end] for start, end in zip(edges, [*edges[1:], len(text)], strict=True)]
