"""Files and requests of any size, made of the data folder's French sentences."""

import csv
import io
import json
import random
import re
import tarfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import read_lines
from tests.files import makers

DICTIONARY_FILE = "dictionaries/fr-en-wiktionary-stardict.tar.gz"


def french_sentences(data: Path, seed: int = 0) -> Iterator[str]:
    """None comes again until all have come, since a repeated sentence is rated only once."""
    pool = sorted({line for path in data.glob("unlabelled/fr-*.txt.gz") for line in read_lines(path)})
    random.Random(seed).shuffle(pool)
    return cycle(pool)


@dataclass
class Inputs:
    """Each method makes the content of a file or a request, with `size` sentences, words or films."""

    data: Path
    pool: Iterator[str]
    size: int

    @cached_property
    def sentences(self) -> list[str]:
        return list(islice(self.pool, self.size))

    @cached_property
    def paragraphs(self) -> list[str]:
        return [" ".join(group) for group in groups(self.sentences, 5)]

    @cached_property
    def words(self) -> dict[str, str]:
        """Each with a sentence that has it."""
        found: dict[str, str] = {}
        while len(found) < self.size:
            line = next(self.pool)
            found |= dict.fromkeys(re.findall(r"(?<= )[a-zà-ÿ]{3,}(?= )", line), line)
        return dict(islice(found.items(), self.size))

    def text(self) -> bytes:
        return "\n\n".join(self.paragraphs).encode()

    def html(self) -> bytes:
        return f"<nav>Accueil</nav><article><p>{'</p><p>'.join(self.paragraphs)}</p></article>".encode()

    def docx(self) -> bytes:
        return bytes(makers.docx(self.paragraphs))

    def epub(self) -> bytes:
        return bytes(
            makers.epub({f"Chapitre {n}": part for n, part in enumerate(groups(self.paragraphs, 50))})
        )

    def pdf(self) -> bytes:
        printable = [text.encode("cp1252", "ignore").decode("cp1252") for text in self.paragraphs]
        return bytes(makers.pdf(groups(printable, 4)))

    def srt(self) -> bytes:
        return bytes(makers.srt(self.sentences))

    def csv(self) -> bytes:
        return as_csv(numbered(self.sentences))

    def essays(self) -> bytes:
        return as_csv(numbered(self.paragraphs))

    def xlsx(self) -> bytes:
        return bytes(makers.xlsx(numbered(self.sentences)))

    def films(self) -> list[bytes]:
        """Those nearest the median in size."""
        films = _films_by_size(self.data)
        return films[(len(films) - self.size + 1) // 2 :][: self.size]

    def word_list(self) -> bytes:
        return as_csv([[word] for word in self.words])

    def dictionary(self) -> bytes:
        return (self.data / DICTIONARY_FILE).read_bytes()

    def look_ups(self) -> list[bytes]:
        places = ((line, line.index(f" {word} ") + 1, len(word)) for word, line in self.words.items())
        return [body(sentence=line, start=start, end=start + length) for line, start, length in places]

    def backup(self) -> bytes:
        """A tenth of the known words are saved too."""
        marks = [{"lang": "fr", "lemma": word, "mark": "known"} for word in self.words]
        details = {"lang": "fr", "meaning": "", "source": "https://example.org/", "title": "Un livre"}
        saved = [details | {"lemma": word, "sentence": line} for word, line in self.words.items()][::10]
        levels = [{"lang": "fr", "level": "B1"}]
        return body(kind="lisible-learner", format=1, levels=levels, marks=marks, saved=saved, feedback=[])


def groups(items: list[str], size: int) -> list[list[str]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def numbered(texts: list[str]) -> list[list[str]]:
    return [["id", "text", "source"], *([f"{n:06}", text, "livre"] for n, text in enumerate(texts))]


def as_csv(rows: Iterable[list[str]]) -> bytes:
    csv.writer(stream := io.StringIO()).writerows(rows)
    return stream.getvalue().encode()


def body(**fields: object) -> bytes:
    return json.dumps({"lang": "fr", **fields}).encode()


@cache
def _films_by_size(data: Path) -> list[bytes]:
    with tarfile.open(data / "films/subtitles.tar.xz") as archive:
        return sorted((file.read() for each in archive if (file := archive.extractfile(each))), key=len)
