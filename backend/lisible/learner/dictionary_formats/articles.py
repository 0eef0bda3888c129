"""What every format comes down to, and how an article's lines become short meanings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from lisible.errors import LisibleError

MAX_ARTICLE_LENGTH = 20_000
# The names that dictionaries give to the sections around the meanings, such as lists of related words.
NON_MEANING_SECTION = re.compile(
    r"[a-z]+nyms?|(?:coordinate|derived|related)(?:-(?:terms|words))?|examples?(?:-sentences?)?"
    r"|attribution|backlink|descendants|extra-info|preamble|see-also|tags"
)
_MOST_MEANINGS = 12
_LONGEST_MEANING = 240
_CLASS_OF_LABEL = {
    label: its_class
    for its_class, labels in {
        "n": "n noun nom substantif nm nf",
        "v": "v verb verbe vt vi vr vb vpr v.pr",
        "a": "adj adjective adjectif",
        "r": "adv adverb adverbe",
        "x": "name pn prep preposition pron pronoun conj conjunction intj interj interjection det article "
        "num numeral particle phrase prep_phrase proverb prefix suffix contraction",
    }.items()
    for label in labels.split()
}
_NUMBERED = re.compile(r"\d{1,2}[.)] ")
_SOUND = re.compile(r"(?:(?:/[^/]+/|\[[^\[\]]+\])[,; ]*)+")
_LABEL_IN_HEADING = re.compile(r"<(\w+)[^<>]*>")


class Article(NamedTuple):
    headword: str
    word_class: str
    """Empty where the dictionary does not say."""
    meanings: list[str]


class Alias(NamedTuple):
    spelling: str
    headword: str


@dataclass(frozen=True)
class Contents:
    title: str | None
    """None for WikDict, which has one file for each pair."""
    entries: Iterable[Article | Alias]
    """Parsed lazily, since a large dictionary does not fit in memory."""
    pair: str | None = None
    """If the file states its languages."""


class Line(NamedTuple):
    text: str
    is_item: bool = False


def invalid(message: str) -> LisibleError:
    return LisibleError("invalid_dictionary", message)


def class_of_label(label: str) -> str:
    return _CLASS_OF_LABEL.get(label.strip(" .()<>").lower(), "")


def text_lines(text: str) -> list[Line]:
    return [Line(line) for line in text[:MAX_ARTICLE_LENGTH].splitlines()]


def articles_of(headword: str, lines: Iterable[Line], word_class: str = "") -> Iterator[Article]:
    """A part of speech on a line of its own starts an article. Listed senses push out other lines."""
    sections: list[tuple[str, list[Line]]] = [(word_class, [])]
    tidy = [Line(text, line.is_item) for line in lines if (text := " ".join(line.text.split()))]
    if len(tidy) > 1 and (label := _label_of_heading(tidy[0], headword)) is not None:
        sections, tidy = [(class_of_label(label) or word_class, [])], tidy[1:]
    for line, following in zip(tidy, chain(tidy[1:], [None]), strict=False):
        if number := _NUMBERED.match(line.text):
            sections[-1][1].append(Line(line.text[number.end() :], True))
        elif following and not line.is_item and (named := class_of_label(line.text)):
            sections.append((named, []))
        elif not _SOUND.fullmatch(line.text):
            sections[-1][1].append(line)
    for its_class, own in sections:
        senses = [line for line in own if line.is_item] or own
        if meanings := list(dict.fromkeys(_shortened(line.text) for line in senses[:_MOST_MEANINGS])):
            yield Article(headword, its_class, meanings)


def _label_of_heading(line: Line, headword: str) -> str | None:
    """For a first line such as `porte /pɔʁt/ <n, fem>`. None if the line says more than that."""
    if line.is_item or not line.text.lower().startswith(headword.lower()):
        return None
    rest = line.text[len(headword) :]
    label = _LABEL_IN_HEADING.search(rest)
    if _LABEL_IN_HEADING.sub("", _SOUND.sub("", rest)).strip(" ,"):
        return None
    return label[1] if label else ""


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_MEANING else text[: _LONGEST_MEANING - 1] + "…"
