"""Converts the sources of plain sentences. Each gives a shuffled sample of at most `most`, one a line."""

import hashlib
import re
from collections.abc import Iterable, Sequence

from lisible.text.sentences import split_sentences
from lisible_export.corpora import detokenise
from lisible_export.gathering.downloads import File
from lisible_export.gathering.labelled_formats import columns, treebank, wivico_rows

_MOST_WORDS = 80
_STORY = re.compile(r"^##$(.*)^\* License: \[CC-BY\]", re.MULTILINE | re.DOTALL)


def sentence_lines(files: Sequence[File], column: int = 0, most: int | None = None) -> bytes:
    return _sample((line.split("\t")[column] for file in files for line in file.lines if line), most)


def treebank_sentences(files: Sequence[File], most: int | None = None) -> bytes:
    return _sample((text for text, _ in treebank(files)), most)


def wivico_sentences(files: Sequence[File], side: str, most: int | None = None) -> bytes:
    paired = {row[side].strip() for row in wivico_rows(files, paired=True)}
    texts = (row[side] for row in wivico_rows(files, paired=False))
    return _sample(_sentences(text for text in texts if text.strip() not in paired), most)


def wikisplit(files: Sequence[File], column: int) -> bytes:
    """Lines of a long sentence, and of the two short ones that it was split into."""
    cells = (line.split("\t")[column] for file in files for line in file.lines)
    return _sample(detokenise(sentence) for cell in cells for sentence in cell.split("<::::>"))


def storybooks(files: Sequence[File]) -> bytes:
    """Markdown: a title, pages that each start with `##`, and a last page that names the licence."""
    stories = (story[1] for file in files if (story := _STORY.search(file.text)))
    return _sample(_sentences(page for story in stories for page in story.split("##")))


def prose(files: Sequence[File], most: int | None = None) -> bytes:
    return _sample(_sentences(file.text for file in files), most)


def prose_tables(files: Sequence[File], most: int | None = None) -> bytes:
    return _sample(_sentences(text for file in files for [text] in columns(file, ("text",))), most)


def _sentences(texts: Iterable[str]) -> Iterable[str]:
    for text in (" ".join(text.split()) for text in texts):
        yield from (text[start:end] for start, end in split_sentences(text))


def _sample(sentences: Iterable[str], most: int | None = None) -> bytes:
    """Ordered by a hash, so that every run and every version of Python draws the same sample."""
    kept = {" ".join(words) for sentence in sentences if 0 < len(words := sentence.split()) <= _MOST_WORDS}
    shuffled = sorted(kept, key=lambda sentence: hashlib.sha256(sentence.encode()).digest())
    return "".join(f"{sentence}\n" for sentence in shuffled[:most]).encode()
